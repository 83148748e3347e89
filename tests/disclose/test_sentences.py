"""A chapter is divided into whole sentences, whatever markers they have."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from anchorpress.emit.interface_text import text_for
from anchorpress.emit.sentences import all_sentences, sentence_label, sentence_url
from anchorpress.emit.statuses import Statuses
from anchorpress.model.prose import STRONG, Marker, Run, Span, inline_text
from anchorpress.parsing.sentences import split_sentences, wrap_inlines

from helpers.vaults import make_edition

CHAPTER = "40_output/01-findings.md"


def described(vault, text):
    vault.edit(CHAPTER, "## Leaks", f"## Tried\n\n{text}\n\n## Leaks")
    edition = make_edition(vault.root)
    statuses = Statuses(edition, text_for("en", edition.vocabulary.format))
    own = (s for s in all_sentences(edition) if s.heading_path[-1:] == ("Tried",))
    return [(s.text, sentence_label(statuses, s).label, s.counts) for s in own]


BARE, PARTLY = "No footnote", "Verified (declared) · partly without a footnote"
CITED = "Verified (declared)"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Use fell.[^1] It may rise.", [("Use fell.", CITED), ("It may rise.", BARE)]),
        ("Use fell[^1]. It may rise.", [("Use fell.", CITED), ("It may rise.", BARE)]),
        ("Use fell. [^1] It may rise.", [("Use fell.", CITED), ("It may rise.", BARE)]),
        ("Use fell.[^1], [^2] So be it.", [("Use fell.,", "Grounded"), ("So be it.", BARE)]),
        ("Use fell,[^1] and will again.[^4]", [("Use fell, and will again.", "Posit")]),
        ("Use fell,[^1] and will again.", [("Use fell, and will again.", PARTLY)]),
        ("It is **done. Use** fell.[^1]", [("It is done.", BARE), ("Use fell.", CITED)]),
        ("Run `a. B` now. Then stop.", [("Run a. B now.", BARE), ("Then stop.", BARE)]),
        ("用量下降。[^1]可能回升。", [("用量下降。", CITED), ("可能回升。", BARE)]),
        ("- Use fell[^1]\n- It may rise", [("Use fell", CITED), ("It may rise", BARE)]),
    ],
)
def test_each_sentence_has_its_own_label(vault, text, expected):
    assert described(vault, text) == [(*each, True) for each in expected]


def test_a_row_is_covered_by_its_caption_and_counts_only_with_a_marker_of_its_own(vault):
    table = "| Site | Use |\n|---|---|\n| North | low |\n| South | high[^4] |"
    assert described(vault, f"Table 1: Use[^1]\n\n{table}") == [
        ("Table 1: Use", CITED, True),
        ("Site | Use", CITED, False),
        ("North | low", CITED, False),
        ("South | high", "Posit", True),
    ]


def test_a_sentence_keeps_its_address_through_edits_elsewhere_and_a_repeat_has_its_own(vault):
    def addresses():
        edition = make_edition(vault.root)
        statuses = Statuses(edition, text_for("en", edition.vocabulary.format))
        return [(s.text, sentence_url(statuses, s)) for s in all_sentences(edition)]

    before = addresses()
    vault.edit(CHAPTER, "## Leaks\n", "## Leaks\n\nA new one. We looked at two sites.\n")
    after = addresses()
    assert set(before) < set(after)
    assert len({url for _, url in after}) == len(before) + 2


WORDS = st.text("aA1 .,?。\n", max_size=12)
PIECES = st.one_of(WORDS, WORDS.map(lambda words: Run(words, STRONG)), st.just(Marker("1")))


@given(st.lists(PIECES, max_size=12))
def test_division_loses_no_word_and_parts_no_marker_from_its_words(pieces):
    inlines = wrap_inlines(tuple(pieces))
    sentences = split_sentences(inlines)
    assert "".join(map(inline_text, sentences)) == inline_text(inlines)
    for sentence in sentences:
        covering = sum(len(piece.markers) for piece in sentence if isinstance(piece, Span))
        assert covering == sum(isinstance(piece, Marker) for piece in sentence)
