"""Which value in the evidence bears out which figure."""

import pytest

from anchorpress.checks.tracing.holdings import Held, Holdings
from anchorpress.checks.tracing.lookup import look_up
from anchorpress.checks.tracing.text_index import TextIndex
from anchorpress.model.traces import Occurrence
from anchorpress.parsing.figures.reading import read_figures


def match_of(claim, *evidence, language="en", bare=False):
    (figure,) = (figure for figure in read_figures(claim, language) if not figure.weak)
    holdings = [
        Holdings(
            Held(given, Occurrence("passage", "text", text, given.span), "en", bare)
            for given in read_figures(text, "en")
        )
        for text in evidence
    ]
    return look_up(figure, language, TextIndex(holdings))


def outcome(claim, *evidence, **options):
    match = match_of(claim, *evidence, **options)
    return match.outcome if match else "missing"


FOUND = [
    ("3,264,000 m³", "billed 3264000"),
    ("3.264 million", "3,264,000"),
    ("sixty-one leaks", "61 leaks"),
    ("20%", "20.0 per cent"),
    ("a fifth of it", "20.0%"),
    ("one litre in five", "a fifth of the water"),
    ("20.1%", "a share of 0.201"),
    ("186,000", "$186,000"),
    ("US$1.85", "$1.85"),
    ("it fell by 3.2%", "a change of −3.2%"),
    ("3 percentage points", "3 points"),
    ("more than fifteen years", "older than 15 years"),
    ("more than 500", "over 500 leaks"),
    ("at least 61", "61 leaks"),
    ("over six years", "an exchange that takes six years"),
    ("in 2025", "on 6 June 2025"),
    ("in June 2025", "2025-06-06"),
    ("at 2.30 pm", "at 14:30"),
    ("nine out of ten", "9 of the 10 pumps"),
    ("9 pumps", "nine out of ten"),
    ("the 19th century", "the nineteenth century"),
    ("ten years", "for a decade"),
    ("two pumps", "both pumps"),
    ("2000 pumps", "2,000 pumps"),
    ("30 feet", "a 30-foot mast"),
    ("30 meters", "30 m"),
    ("5 kilowatts", "5 kilo watts"),
    ("5 kg", "5 kilos"),
    ("30 seconds", "30 s"),
    ("40 litres", "40 l"),
    ("25 hectares", "25 ha"),
    ("16 gigabytes", "16 GB"),
    ("a 1/2-mile walk", "a walk of 1/2 mile"),
    ("the 3rd largest", "the third biggest"),
    ("it rose by 0.25 points", "0.25 percentage points"),
    ("a loss of $4.1 million", "net result: $(4.1) million"),
    ("−3.2%", "growth of (3.2)%"),
    ("<b>12</b>%", "12%"),
    ('<span class="key">12%</span>', "12%"),
    ("the dispute over £40,000", "£40,000"),
    ("41 km", "41 kilometres"),
    ("1e400", "10e399"),
]
ROUNDED = [
    ("about 3.3 million", "3,264,000"),
    ("3.3 million", "3,264,000"),
    ("3,300,000", "3,264,000"),
    ("about 3,000,000", "3,264,000"),
    ("a fifth of it", "20.1%"),
    ("a third of it", "34%"),
    ("about half of it", "46%"),
    ("more than half of it", "68%"),
    ("18%", "17.8%"),
    ("about 20%", "17.8%"),
    ("about 60 leaks", "61 leaks"),
    ("41 m³", "41.3 m³"),
    ("13%", "12.5%"),
    ("more than 3 million", "3,264,000"),
    ("over 100 km", "142 km"),
    ("under 4 million", "3,264,000"),
    ("nearly 5%", "4.8%"),
    ("just over 60", "61"),
    ("up to 19%", "19.2%"),
    ("more than 500", "more than 512"),
    ("in the 1990s", "in 1994"),
    ("it fell by more than 3%", "a change of −3.2%"),
    ("it fell by nearly 3%", "a change of −2.9%"),
    ("p < 0.05", "p = 0.003"),
    ("p < .05", "p < 0.001"),
    ("about 2,000 pumps", "it has 2021 pumps"),
]
MISSING = [
    ("2,264,000", "3,264,000"),
    ("3,264,000", "3.3 million"),
    ("3.2 million", "3,264,000"),
    ("3.30 million", "3,264,000"),
    ("3.3 billion", "3,264,000"),
    ("3,000,000", "3,264,000"),
    ("about 3.4 million", "3,264,000"),
    ("about 100", "149"),
    ("60 leaks", "61 leaks"),
    ("400 leaks", "402 leaks"),
    ("20%", "17.8%"),
    ("18.0%", "17.8%"),
    ("12%", "12 pumps"),
    ("12 pumps", "12%"),
    ("12%", "12.0 km"),
    ("3 percentage points", "3%"),
    ("$61", "61 leaks"),
    ("€186,000", "$186,000"),
    ("a margin of 3.2", "a margin of −3.2"),
    ("a quarter of it", "20.1%"),
    ("half of it", "44%"),
    ("3 districts", "3.2 km"),
    ("three districts", "3.2"),
    ("more than 3.3 million", "3,264,000"),
    ("under 3 million", "3,264,000"),
    ("under 20%", "20.1%"),
    ("under 20%", "20.0%"),
    ("more than 61", "61 leaks"),
    ("more than 100", "3,264,000"),
    ("fewer than 500", "more than 500"),
    ("more than 500", "fewer than 512"),
    ("nearly 3 million", "3,264,000"),
    ("in 2024", "in 2025"),
    ("in 2000", "in 2025"),
    ("in 2025", "2,025 leaks"),
    ("about 2,000 leaks", "in 2025"),
    ("on 7 June 2025", "on 6 June 2025"),
    ("on 6 June 2025", "in June 2025"),
    ("in the 1990s", "in 2000"),
    ("12 pumps", "see Section 12"),
    ("over five years", "six years"),
    ("nine out of ten", "9 of the 11 pumps"),
    ("at most 107", "at most 100"),
    ("three tools", "Third, the tools fail"),
    ("3 sites", "the third site"),
    ("10 pumps", "for a decade"),
    ("less than 5.001", "4.85"),
    ("spread over 44 documents", "46 documents"),
    ("4 tools", "GPT-4"),
    ("2 gases", "NO2"),
    ("it fell by more than 3%", "a change of −2.9%"),
    ("it fell by less than 3%", "a change of −3.4%"),
    ("at least 3.3 million", "3,264,000"),
    ("no more than £3 million", "£3.4 million"),
    ("exactly 1,200", "1,187"),
    ("exactly half of it", "51%"),
    ("p < 0.05", "p = 0.06"),
    ("p < 0.05", "a dose of 0.003"),
    ("p < 0.01", "p < 0.001"),
    ("5%", "p = 0.05"),
    ("45%", "0.45 m wide"),
    ("5 GW", "5 MW"),
    ("6 months", "six years"),
    ("3 inches", "3 miles"),
    ("30 feet", "30 meters"),
    ("30 seconds", "30 minutes"),
    ("30 hrs", "30 days"),
    ("30 s", "30 ms"),
    ("30 min", "30 h"),
    ("40 litres", "40 gallons"),
    ("40 ml", "40 liters"),
    ("12 oz", "12 kilos"),
    ("25 acres", "25 ha"),
    ("16 gigabytes", "16 MB"),
    ("a 1/2-day walk", "a 1/2-hour walk"),
    ("a 1/2-mile walk", "a 1/2-km walk"),
    ("2,000 staff", "the 2021 report"),
    ("around 2020", "2,021 staff"),
    ("1e400", "1e399"),
]


@pytest.mark.parametrize(("claim", "evidence"), FOUND)
def test_the_same_value_is_found(claim, evidence):
    assert outcome(claim, evidence) == "found"


@pytest.mark.parametrize(("claim", "evidence"), ROUNDED)
def test_an_honest_rounding_is_rounded(claim, evidence):
    assert outcome(claim, evidence) == "rounded"


@pytest.mark.parametrize(("claim", "evidence"), MISSING)
def test_anything_else_is_missing(claim, evidence):
    assert outcome(claim, evidence) == "missing"


def test_each_text_is_read_in_its_own_language():
    assert outcome("3.264 Zähler", "3,264 meters", language="de") == "found"
    assert outcome("3,264 Zähler", "3,264 meters", language="de") == "missing"
    assert outcome("74,5 Prozent", "74.5%", language="de") == "found"


@pytest.mark.parametrize(
    ("language", "months", "litres"),
    [
        ("de", "6 Monate", "40 Liter"),
        ("es", "6 meses", "40 litros"),
        ("fr", "6 mois", "40 litres"),
        ("it", "6 mesi", "40 litri"),
        ("nl", "6 maanden", "40 liter"),
        ("pt", "6 meses", "40 litros"),
    ],
)
def test_a_unit_is_the_same_in_any_language(language, months, litres):
    assert outcome(months, "six months", language=language) == "found"
    assert outcome(months, "six years", language=language) == "missing"
    assert outcome(litres, "40 liters", language=language) == "found"
    assert outcome(litres, "40 gallons", language=language) == "missing"


@pytest.mark.parametrize("claim", ["im 3. Quartal 40 Fälle", "Tz. 4.2 nennt 40 Fälle"])
def test_a_quarter_or_a_paragraph_is_no_figure(claim):
    assert outcome(claim, "40 cases", language="de") == "found"


def test_a_bare_number_may_leave_its_unit_unsaid_but_a_count_is_no_share():
    assert outcome("20.1%", "20.1", bare=True) == "found"
    assert outcome("$186,000", "186000", bare=True) == "found"
    assert outcome("20%", "20", bare=True) == "missing"


def test_a_day_may_take_its_year_from_another_text():
    assert outcome("on 6 June 2025", "It closed on 6 June.", "Survey of 2025") == "found"
    assert outcome("on 6 June 2024", "It closed on 6 June.", "Survey of 2025") == "missing"
    assert outcome("on 6 June 2025", "on 6 June 2024", "Survey of 2025") == "missing"


@pytest.mark.parametrize(("claim", "evidence"), [*FOUND, *ROUNDED, *MISSING])
def test_many_other_texts_change_no_match(claim, evidence):
    others = [f"at 03:{minute} on site" for minute in range(10, 50)]
    assert match_of(claim, *others[:20], evidence, *others[20:]) == match_of(claim, evidence)


def test_among_many_texts_a_large_one_and_a_small_one_are_found_in_order():
    large = ", ".join(f"{number} valves" for number in range(300, 500))
    others = [f"{number} pumps" for number in range(600, 640)]
    places = match_of("412 valves", *others, large, "412 valves").occurrences
    assert [place.text for place in places] == [large, "412 valves"]


def test_among_many_texts_a_day_still_takes_its_year_from_another():
    others = [f"{number} pumps" for number in range(600, 640)]
    assert outcome("6 June 2025", "on 6 June", *others, "in 2025") == "found"
