"""What holds for every text."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from anchorpress.parsing.figures.cells import read_cell
from anchorpress.parsing.figures.phrases import listed
from anchorpress.parsing.figures.quick import may_hold_figures
from anchorpress.parsing.figures.reading import read_figures
from anchorpress.parsing.figures.word_lists import LANGUAGES, word_lists

SIGNS = [*"0123456789.,'-–−+±%$€()[]/:^~|\n¾²⁻·×eEmkT_İ\u00a0\u00ad\u0308\ufffc٣万", "~~", "  "]
SIGNS += ["2025", "000", "10", "12", r"\%", r"\frac{1}{2}", "^{3}", "FY", "Q3"]


def texts(language):
    """Each list is as likely as another, so that the short ones meet."""
    entries = [*word_lists("common").values(), *word_lists(language).values()]
    lists = [",".join(each.values()) if isinstance(each, dict) else each for each in entries]
    words = st.one_of(
        [st.sampled_from(listed(each) or [","]) for each in lists if type(each) is str]
    )
    piece = st.one_of(words, words.map(str.title), st.sampled_from(SIGNS), st.text(max_size=2))
    spaced = st.tuples(piece, st.sampled_from(["", " ", " ", "-"])).map("".join)
    return st.lists(spaced, max_size=10).map("".join)


@pytest.mark.parametrize("language", LANGUAGES)
def test_figures_are_in_order_and_the_quick_test_misses_none(language):
    @settings(max_examples=100, deadline=None, derandomize=True, database=None)
    @given(texts(language), texts(language), st.booleans())
    def check(text, header, output):
        figures = read_figures(text, language, output=output)
        position = 0
        for figure in figures:
            start, end = figure.span
            assert position <= start < end <= len(text)
            assert figure.values
            position = end
        assert may_hold_figures(text) or all(figure.weak for figure in figures)
        spans = {figure.span for figure in read_figures(text, language)}
        assert {figure.span for figure in read_cell(text, [header], language)} <= spans

    check()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_number_word_is_read_and_passes_the_quick_test(language):
    for value, words in word_lists(language)["numbers"].items():
        for word in listed(words):
            (figure,) = read_figures(word, language)
            assert figure.values[0].value == int(value)
            assert figure.weak or may_hold_figures(word)


@pytest.mark.parametrize(
    "text", ["", "No one reads the first log.", "Eine Pumpe fiel aus, und beide stehen."]
)
def test_the_quick_test_turns_away_plain_sentences(text):
    assert not may_hold_figures(text)


def test_a_number_word_within_a_tag_is_not_remembered_as_harmless():
    may_hold_figures("<abbr title=about ninety, roughly>")
    assert may_hold_figures("ninety,")


def test_the_quick_test_remembers_only_harmless_words():
    assert not may_hold_figures("the pumps failed")
    assert may_hold_figures("the twelve pumps failed")
    assert may_hold_figures("twelve")
