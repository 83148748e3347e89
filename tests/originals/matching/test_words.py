"""Typesetting makes no difference. Any word, digit, decimal mark or sign does."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from anchorpress.model.prose import paragraph, plain_text
from anchorpress.originals.document import Document, Segment
from anchorpress.originals.match import Sought
from anchorpress.originals.matching.finder import Finder
from anchorpress.parsing.markdown.parser import parse_markdown

from helpers.pdfs import find, words_of

BEFORE, AFTER = "The survey of the northern district says", "according to the crews who walked it."


def finder_of(text):
    return Finder(Document(tuple(map(Segment, text.split("\n")))))


def compared(theirs, ours):
    return find(finder_of(f"{BEFORE} {theirs} {AFTER}"), f"{BEFORE} {ours} {AFTER}")


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("leaks were\nfound", "leaks were found"),
        ("under-regis-\ntration", "under-registration"),
        ("regis\u00adtration", "registration"),
        ("eﬃcient ﬂow", "efficient flow"),
        ("eficient", "efficient"),
        ("efficient", "eficient"),
        ("efficient", "e ffi cient"),
        ("e\0cient \ufffdow", "efficient flow"),
        ("significant", "signicant"),
        ("„so“ and it’s «this»", '"so" and it\'s “this”'),
        ("10–15 days — or more", "10-15 days - or more"),
        ("10-\n15 days", "10–15 days"),
        ("a 10-\nfold rise", "a 10-fold rise"),
        ("−3 °C", "-3 °C"),
        ("3\u202f264\u202f000", "3264000"),
        ("3 264 000", "3\u00a0264\u00a0000"),
        ("20 %", "20%"),
        ("version 2.\n6", "version 2.6"),
        ("WATER LOSS", "Water loss"),
        ("L E A K S", "Leaks"),
        ("re\u0301sume\u0301", "résumé"),
        ("Straße", "STRASSE"),
        ("H₂O in m³", "H2O in m3"),
        ("10³ litres", "10<sup>3</sup> litres"),
        ("10⁻³ litres", "10^-3 litres"),
        ("a ¹⁄₄ inch and 1¹/₂ feet", "a 1/4 inch and 1 1/2 feet"),
        ("a loss \u0336 or more", "a loss — or more"),
        ("1½ hours", "1 1/2 hours"),
        ("± 2 and ≤ 5", "+/- 2 and <= 5"),
        ("COVID-19", "COVID‑19"),
        ("the **net** loss", "the *net* `loss`"),
        ("a loss", "a ![chart of losses](x.png) loss"),
        ("α = 0.05", r"$\alpha = 0.05$"),
        ("漏水は ５ 件", "漏水は5件"),
        ("أيضًا", "أيضا"),
        ("losses.³ Then", "losses. Then"),
        ("losses.³ Then", "losses.3 Then"),
        ("losses.³ Then", "losses.[7] Then"),
        ("losses.³ Then", "losses.<sup>12</sup> Then"),
        ("losses.³ Then", "losses. 3 Then"),
        ("losses.3 Then", "losses.³ Then"),
        ("losses. Then", "losses.[^3] Then"),
        ("漏水³は", "漏水は"),
        ("in 2019.³ Then", "in 2019.3 Then"),
        ("in 2019³ and", "in 2019 and"),
    ],
)
def test_typesetting_is_no_difference(theirs, ours):
    assert compared(theirs, ours).outcome == "found"


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("0755", "0777"),
        ("1.5", "15"),
        ("15", "1.5"),
        ("1,500", "1.500"),
        ("1,500", "1500"),
        (".5", "5"),
        ("1 5", "15"),
        ("−3", "3"),
        ("3", "-3"),
        ("+3", "−3"),
        ("-$3", "$3"),
        ("10–15", "1015"),
        ("10–15", "10, 15"),
        ("10:30", "10.30"),
        ("1/2", "12"),
        ("¹⁄₄", "³⁄₄"),
        ("(1,200)", "1,200"),
        ("20%", "20"),
        ("20%", "20‰"),
        ("£20", "€20"),
        ("<5", ">5"),
        ("≤5", "<5"),
        ("~40", "40"),
        ("↑5", "↓5"),
        ("10³", "103"),
        ("10³", "10"),
        ("10³", "10⁴"),
        ("10⁻³", "10³"),
        ("m³", "m²"),
        ("m³", "m"),
        ("5mW", "5MW"),
        ("notable", "not able"),
        ("now here", "nowhere"),
        ("résumé", "resume"),
        ("off", "of"),
        ("flight", "light"),
        ("can't", "can"),
        ("legal", "illegal"),
        ("15", "~~15~~"),
        ("काम", "कम"),
    ],
)
def test_the_differing_words_are_named(theirs, ours):
    match = compared(theirs, ours)
    assert match.outcome == "differs"
    ((mine, its),) = words_of(match)
    assert ours in mine and len(mine) < len(ours) + 16
    assert theirs in its and len(its) < len(theirs) + 16


def test_a_dropped_or_added_word_is_shown_between_its_neighbours():
    assert words_of(compared("it must not run", "it must run")) == [("must run", "must not run")]
    assert words_of(compared("it must run", "it must not run")) == [("must not run", "must run")]


def test_each_of_several_differences_is_named():
    match = compared(
        "61 leaks on the old mains cost 4.5 days", "16 leaks on the old mains cost 45 days"
    )
    assert words_of(match) == [("16", "61"), ("45", "4.5")]


def test_a_difference_in_the_first_or_last_word():
    finder = finder_of(f"Earlier words. {BEFORE} {AFTER} Later words.")
    assert words_of(find(finder, f"One{BEFORE[3:]} {AFTER}")) == [("One", "The")]
    assert words_of(find(finder, f"{BEFORE} {AFTER[:-3]}them.")) == [("them.", "it.")]


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("illegal use of the hydrants", "legal use of the hydrants"),
        ("non-compliant meters in the north", "compliant meters in the north"),
        ("by −5 points in the last year", "5 points in the last year"),
        ("by 15 points in the last year", "5 points in the last year"),
        ("by 1.5 points in the last year", "5 points in the last year"),
        ("for $5 a day in the last year", "5 a day in the last year"),
        ("of 3 264 000 litres in the last year", "264 000 litres in the last year"),
        ("the night flow rose by 5.5 points", "the night flow rose by 5"),
        ("the night flow rose by 50 points", "the night flow rose by 5"),
        ("the night flow rose by 5 % again", "the night flow rose by 5"),
        ("the crews say that they can't", "the crews say that they can"),
        ("the crews were called by the café", "the crews were called by the cafe"),
    ],
)
def test_a_copy_may_not_start_or_end_inside_a_word_or_number(theirs, ours):
    assert find(finder_of(theirs), ours).outcome == "differs"


@pytest.mark.parametrize("ours", ["the board", "losses fell", "eau", "5 points", "Then"])
def test_a_part_of_a_sentence_is_found(ours):
    finder = finder_of("In the board's view, losses fell by 5 points—l'eau. Then no more.")
    assert find(finder, ours).outcome == "found"


def test_an_invented_text_is_not_found():
    match = find(finder_of(f"{BEFORE} {AFTER}"), "Repairs were always made within a single day.")
    assert (match.outcome, match.differences, match.pages) == ("not-found", (), ())


def test_a_number_beside_a_footnote_mark_does_not_take_it_in():
    finder = finder_of("The repair of the main cost 120³ in all.\n³ Without tax.")
    assert find(finder, "The repair of the main cost 120 in all.").outcome == "found"
    assert find(finder, "The repair of the main cost 1203 in all.").outcome == "differs"


def test_a_struck_word_of_the_original_must_be_struck_in_the_copy():
    finder = Finder(Document((Segment("The target is 15 12 per cent.", struck=((14, 16),)),)))
    assert find(finder, "The target is ~~15~~ 12 per cent.").outcome == "found"
    assert words_of(find(finder, "The target is 15 12 per cent.")) == [("15", "15")]


def test_a_lists_labels_are_not_its_words():
    finder = finder_of("The board resolves:\n(a) to meter all hydrants;\n(b) to report yearly.")
    copy = "The board resolves:\n\n1. to meter all hydrants;\n2. to report yearly."
    assert find(finder, copy).outcome == "found"
    assert find(finder, copy.replace("1. to meter all hydrants;\n2.", "1.")).outcome == "differs"


def test_labels_of_several_parts_are_no_words_either():
    finder = finder_of("3.1 The tenant pays.\n3.2 The owner repairs.\n4. i. Both sign.")
    assert find(finder, "The tenant pays.\n\nThe owner repairs.\n\nBoth sign.").outcome == "found"


def test_marks_may_be_kept_side_by_side_and_at_the_end():
    noted = Segment("Use no links, 1 2 nor devices at all. 3", marks=((14, 15), (16, 17), (38, 39)))
    finder = Finder(Document((noted, Segment("3.5. Ownership"))))
    assert find(finder, noted.text).outcome == "found"
    assert find(finder, "Use no links, nor devices at all. [↑](#back)").outcome == "found"
    assert find(finder, noted.text.replace("1 2", "1 7")).outcome == "differs"


def test_a_span_counts_in_the_plain_text():
    copy = "- The *first* of ~~two~~ items\n  - a **nested** item of 16 words"
    finder = Finder(
        Document(
            (
                Segment("The first of two items", struck=((13, 16),)),
                Segment("a nested item of 61 words"),
            )
        )
    )
    (difference,) = find(finder, copy).differences
    assert plain_text(parse_markdown(copy).prose)[slice(*difference.span)] == "16"


def test_a_formula_on_several_levels_accuses_no_one():
    match = compared("the share x 1 + x of", r"the share $\frac{1+x}{x}$ of")
    assert match.outcome == "unreadable" and "formula" in match.obstacle
    assert compared("that x = 2 holds", "that $x = 3$ holds").outcome == "differs"


def test_a_text_without_words_is_not_compared():
    assert find(finder_of(BEFORE), "![A chart](chart.png)").outcome == "not-compared"


WORDS = st.lists(st.text("ab1.,-−%( )²[]…fi\u0301漏", max_size=6), max_size=14).map(" ".join)


@settings(deadline=None, max_examples=400, derandomize=True)
@given(WORDS, WORDS, WORDS, st.booleans())
def test_any_text_is_found_in_itself_and_compared_with_any_other(one, other, third, quotation):
    one = f"say {one}"
    finder = finder_of(f"{one}\nwords that part them\n{other}")
    for text in (one, f"{one} {third}", f"{third} words that part them {other}"):
        match = finder.find(Sought(paragraph(text), quotation))
        assert (match.outcome == "differs") == bool(match.differences)
        for difference in match.differences:
            assert difference.ours and text.strip()[slice(*difference.span)] == difference.ours
    assert finder.find(Sought(paragraph(one))).outcome == "found"


def test_many_passages_at_once_give_what_each_gives_alone():
    finder = finder_of("\n".join(f"Meter {n} {BEFORE} {n * 7} litres." for n in range(400)))
    sought = [Sought(paragraph(f"Meter {n} {BEFORE} {n * 7 + n % 2} litres.")) for n in range(400)]
    matches = finder.find_all(sought)
    assert matches == list(map(finder.find, sought))
    assert [match.outcome for match in matches] == ["found", "differs"] * 200


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("significant influence first", "signifcant infuence frst"),
        ("signifcant infuence frst", "significant influence first"),
        ("a loss – 5 days – of", "a loss (5 days) of"),
        ("A DOSE OF 5 MG", "a dose of 5 mg"),
        ("Scope . . . . .5", "Scope 5"),
        ("増加は−3％", "増加は-3%"),
    ],
)
def test_what_only_looks_like_a_sign_or_a_slip_is_no_difference(theirs, ours):
    assert compared(theirs, ours).outcome == "found"


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("by – 5 points", "by 5 points"),
        ("by 5 points", "by - 5 points"),
        ("温度为−5度", "温度为5度"),
        ("増加は-3％", "増加は3％"),
        ("利益は△500円", "利益は500円"),
        ("1e-5", "1e5"),
        ("(1 200)", "1 200"),
        ("x != y", "x = y"),
        ("C#", "C"),
        ("--force", "force"),
        ("we're", "were"),
        ("5 mM", "5 mm"),
        ("5 Mbps", "5 MBps"),
        ("5 in²", "5 in"),
        ("flour", "four"),
        ("filed", "fled"),
        ("it rose³ then", "it rose (not) then"),
    ],
)
def test_no_sign_is_lost_as_punctuation(theirs, ours):
    assert compared(theirs, ours).outcome == "differs"


@pytest.mark.parametrize(
    ("one", "between", "other"),
    [
        ("1", ",", "500"),
        ("10", ":", "30"),
        ("2019", "–", "2020"),
        ("un", "\u00ad", "safe"),
        ("un", "\u00ad\n", "safe"),
        ("कम", "", "ीज"),
    ],
)
def test_neither_half_of_a_word_or_number_is_found(one, between, other):
    finder = finder_of(f"{BEFORE} {one}{between}{other} {AFTER}")
    assert find(finder, f"{BEFORE} {one}").outcome == "differs"
    assert find(finder, f"{other} {AFTER}").outcome == "differs"


@pytest.mark.parametrize(("theirs", "ours"), [("m³", "m3"), ("m3", "m³")])
def test_a_copy_may_end_with_a_digit_that_one_side_raises(theirs, ours):
    finder = finder_of(f"{BEFORE} 5 {theirs} {AFTER}")
    assert find(finder, f"{BEFORE} 5 {ours}").outcome == "found"


def test_a_copy_may_end_at_a_year_but_not_start_after_a_minus():
    finder = finder_of(f"{BEFORE} that in 2019 100 meters lost -$5 {AFTER}")
    assert find(finder, f"{BEFORE} that in 2019").outcome == "found"
    assert find(finder, f"$5 {AFTER}").outcome == "differs"


def test_a_lists_dash_is_no_sign_and_a_decimal_is_no_label():
    finder = finder_of("- pumps: 3\n- 6 valves\n12.5 per cent leak")
    assert find(finder, "- pumps: 3\n- 6 valves").outcome == "found"
    assert find(finder, "- 6 valves\n- per cent leak").outcome == "differs"


def test_a_short_word_near_the_start_is_marked_alone():
    finder = finder_of("It rained. The crews logged all the hours that they had worked.")
    assert words_of(find(finder, "The X logged all the hours that they had")) == [("X", "crews")]


def test_a_word_without_end_is_shown_in_part():
    (ours, theirs), *_ = words_of(find(finder_of("ab" * 20_000), "abab abab ab"))
    assert ours in "abab abab ab" and len(theirs) < 250
