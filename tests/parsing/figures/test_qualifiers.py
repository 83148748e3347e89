"""Hedges and comparisons before and after a figure."""

import pytest

from anchorpress.parsing.figures.reading import read_figures

ENGLISH = {
    "about": "roughly 5; approx. 5; ~5; ≈ $5; circa 1900; an estimated 5; 5 or so; c.1900",
    "nearly": "nearly 5; almost half; just under a fifth",
    "just-over": "just over 5; slightly more than 5",
    "more-than": "more than £5m; exceeding 5; in excess of 5; >5; older than 5",
    "at-least": "at least 5; 5 or more; 5 years or more; 500+; ≥ 5; no fewer than 5",
    "less-than": "less than 5; fewer than five; p < .05",
    "at-most": "at most 5; no more than 5; not exceeding 5; ≤5; 5% or less",
    "bounded": "before 2020; a limit of 5; the 5% threshold; wider than 5; it never rose above 5",
    None: "5; a -> 5; the cover 5",
}
GERMAN = {
    "about": "rund 5; etwa 5; ca. 5 €",
    "nearly": "fast 5; knapp die Hälfte; knapp unter 5",
    "just-over": "gut 5; knapp über 5",
    "more-than": "mehr als die Hälfte; über 5",
    "at-least": "mindestens 5; 5 oder mehr",
    "less-than": "weniger als 5; unter 5",
    "at-most": "höchstens 5; bis zu 5; nicht mehr als 5",
    None: "gilt als 5",
}


@pytest.mark.parametrize(
    ("language", "text", "qualifier"),
    [
        (language, text, qualifier)
        for language, cases in (("en", ENGLISH), ("de", GERMAN))
        for qualifier, texts in cases.items()
        for text in texts.split("; ")
    ],
)
def test_qualifier(language, text, qualifier):
    (figure,) = read_figures(text, language)
    assert figure.qualifier == qualifier


def test_a_preposition_is_loose():
    figures = read_figures("over six years, more than six, within 6", "en")
    assert [figure.loose for figure in figures] == [True, False, True]


def test_a_hedge_reaches_across_a_range():
    assert [each.qualifier for each in read_figures("about 12–19%", "en")] == ["about", "about"]


def test_a_word_between_two_figures_goes_with_the_second():
    figures = read_figures("12 and over 30", "en")
    assert [figure.qualifier for figure in figures] == [None, "more-than"]
