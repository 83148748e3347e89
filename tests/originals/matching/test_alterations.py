"""A quotation may hold `[…]` and `[an insertion]`."""

import pytest

from anchorpress.originals.document import Document, Segment
from anchorpress.originals.matching.finder import Finder

from helpers.pdfs import Text, find, finder_of, words_of

PAGE = """In the end, the committee, which met twice in March, found that it must not
wait for the tender. It set a limit of 15 days for each repair [sic] and
asked the crews to report… whatever they found."""


@pytest.fixture(scope="module")
def finder():
    return finder_of([Text(PAGE)])


@pytest.mark.parametrize(
    ("quotation", "marked"),
    [
        ("the committee […] found that it must not wait", [("omission", "[…]")]),
        (
            "the committee [...] must not wait […] for each repair",
            [("omission", "[...]"), ("omission", "[…]")],
        ),
        ("the committee … found that", [("omission", "…")]),
        ("[…] a limit of 15 days […]", [("omission", "[…]")] * 2),
        ("[The committee] set a limit of 15 days", [("insertion", "[The committee]")]),
        ("found that [the board] must not wait", [("insertion", "[the board]")]),
        ("a limit of 15 [working] days", [("insertion", "[working]")]),
        ("[T]he committee, which met twice", [("insertion", "[T]")]),
        ("which met twice in March, f[inds] that it", [("insertion", "[inds]")]),
        ("for each repair [sic] and asked the crews to report… whatever", []),
        ("a limit […] for each repair [sic] and asked", [("omission", "[…]")]),
    ],
)
def test_what_the_quoter_marked_is_found_and_named(finder, quotation, marked):
    match = find(finder, quotation, quotation=True)
    assert match.outcome == "found"
    assert [(a.kind, quotation[slice(*a.span)]) for a in match.alterations] == marked


@pytest.mark.parametrize(
    ("quotation", "ours"),
    [
        ("the committee […] found that it must wait for the tender", "must wait"),
        ("found that it must [now] wait for the tender", "[now]"),
        ("It set a limit of [30] days for each repair", "[30]"),
        ("In the end, the committee [also] wait for the tender", "[also]"),
        ("a limit of 15 days […] the committee, which met twice", "[…]"),
        ("the committee, which met twice in March […] gave up all hope", "gave up all hope"),
        ("the committee found that it must not wait for the tender", "committee found"),
    ],
)
def test_brackets_hide_no_other_change(finder, quotation, ours):
    match = find(finder, quotation, quotation=True)
    assert match.outcome == "differs"
    assert [mine for mine, _ in words_of(match)] == [ours]


def test_a_passage_may_leave_nothing_out(finder):
    assert (
        find(finder, "the committee […] found that it must not wait for the tender").outcome
        == "differs"
    )


def test_an_insertion_alone_is_no_quotation(finder):
    assert find(finder, "[The board gave up.]", quotation=True).outcome == "not-found"


def test_the_parts_must_be_close_together():
    filler = [
        Text("\n".join(["Nothing that matters here is said on any of these many lines."] * 55))
    ]
    finder = finder_of([Text("The board has agreed")], *[filler] * 6, [Text("to close the works.")])
    assert (
        find(finder, "The board has agreed […] to close the works.", quotation=True).outcome
        == "differs"
    )


@pytest.mark.parametrize(
    "quotation",
    [
        "[L]ikely to pass the board",
        "It is []likely to pass",
        "they can[] agree on it",
        "这[确实]是问题的关键",
    ],
)
def test_brackets_hide_no_negation_within_a_word(quotation):
    text = "It is unlikely to pass the board, as they can't agree on it. 这不是问题的关键"
    assert find(Finder(Document((Segment(text),))), quotation, quotation=True).outcome == "differs"


def test_a_quotation_may_have_any_number_of_parts():
    words = [f"meter{n}" for n in range(2_400)]
    finder = Finder(Document((Segment(" ".join(words)),)))
    match = find(finder, " […] ".join(words[::2]), quotation=True)
    assert (match.outcome, len(match.alterations)) == ("found", 1_199)
