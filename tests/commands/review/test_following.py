"""A verdict follows its text through edits, or goes to no pair and lowers what it may be about."""

import pytest

from helpers.reviewing import CHAPTER, CUT, LOG, PASS, answers, book, changed_notes, judge, kept
from helpers.signed import (
    AUDITOR,
    MODEL,
    declare,
    edition_of,
    give,
    rename,
    sentences,
    sign,
    standing,
)

FILE = f"{CHAPTER}.md"
NORTH, SOUTH = "Use fell on the north site.", "Use rose on the south site."
TOTAL = "Together they drew 310 m³."
BODY = f"{NORTH}[^1] {SOUTH}[^1] {TOTAL}[^2]"
PASSED, OBJECTED = [("bound", PASS)], [("bound", "contradicts")]


def rewrite(vault, *cited, old=BODY):
    body = " ".join(f"{words}[^{2 if words == TOTAL else 1}]" for words in cited)
    vault.edit(FILE, old, body)
    return dict(sentences(vault))


@pytest.fixture
def judged(vault):
    declare(vault, BODY)
    give(vault, NORTH, PASS, **AUDITOR)
    give(vault, SOUTH, "contradicts", **AUDITOR)
    return vault


def test_verdicts_move_with_their_sentences(judged):
    assert rewrite(judged, TOTAL, "It is new.", SOUTH, NORTH) == {
        TOTAL: [],
        "It is new.": [],
        SOUTH: OBJECTED,
        NORTH: PASSED,
    }


def test_a_reworded_sentence_keeps_its_verdict_as_history(judged):
    now = rewrite(judged, NORTH, "Use fell on the south site.", TOTAL)
    assert (now[NORTH], now["Use fell on the south site."]) == (
        PASSED,
        [("changed", "contradicts")],
    )
    assert (judged.codes(), standing(judged, CHAPTER)[0]) == ({"N-CHANGED"}, "validated")


@pytest.mark.parametrize(
    "cited",
    [
        ("Use rose sharply on the north site.", "Use fell sharply on the south site.", TOTAL),
        ("Use rose sharply on the south site.", "Use fell sharply on the north site.", TOTAL),
        (NORTH, "Nobody read a meter.", TOTAL),
        ("Use rose on the east site.", NORTH, TOTAL, "Use rose on the west site."),
    ],
)
def test_where_it_is_unclear_a_verdict_goes_to_none(judged, cited):
    now = rewrite(judged, *cited)
    assert [words for words in cited if now[words]] == [NORTH] * (NORTH in cited)
    assert set(changed_notes(judged)) == {CHAPTER}
    status_info = edition_of(judged)[CHAPTER].status_info
    assert status_info.status == "validated"
    assert {reason.code for reason in status_info.reasons} == {"unplaced-verdict"}
    book(judged, "--scope", "chapter", date="2026-03-03", **AUDITOR)
    assert (judged.codes(), standing(judged, CHAPTER)[0]) == (set(), "verified")


@pytest.mark.parametrize("reviewer", [AUDITOR, MODEL])
def test_the_only_judged_sentence_of_a_footnote_is_edited(vault, reviewer):
    declare(vault, BODY)
    give(vault, SOUTH, PASS, **reviewer)
    now = rewrite(vault, NORTH, "Use doubled on the south site.", TOTAL)
    assert (now[NORTH], now["Use doubled on the south site."]) == ([], [("changed", PASS)])
    assert (changed_notes(vault), standing(vault, CHAPTER)[0]) == ([CHAPTER], "validated")


def test_a_deleted_sentence_leaves_its_verdict_to_no_other(vault):
    declare(vault, BODY)
    give(vault, SOUTH, "contradicts", **AUDITOR)
    assert (rewrite(vault, NORTH, TOTAL), vault.codes()) == ({NORTH: [], TOTAL: []}, set())


def test_an_objection_follows_its_sentence_into_another_chapter(judged):
    judged.write("40_output/02-more.md", judged.read(FILE).replace(f"{NORTH}[^1] ", ""))
    rewrite(judged, NORTH, TOTAL)
    assert [(f["code"], f["path"]) for f in judged.findings()] == [
        ("W-OBJECTION", "40_output/02-more.md")
    ]


def test_a_copy_in_another_chapter_does_not_inherit_from_a_deleted_sentence(vault):
    declare(vault, BODY)
    vault.write("40_output/02-more.md", vault.read(FILE))
    give(vault, SOUTH, PASS, **AUDITOR)
    rewrite(vault, NORTH, TOTAL)
    assert not any(verdicts for _, verdicts in sentences(vault))


def test_identical_sentences_are_told_apart_by_their_neighbours(vault):
    body = f"{NORTH}[^1] {TOTAL}[^2] {NORTH}[^1]"
    declare(vault, body)
    first, _, second = answers(vault, "--scope", "chapter", **AUDITOR)
    judge(vault, [first, second | {"verdict": "contradicts"}], "--apply")
    assert rewrite(vault, TOTAL, NORTH, old=body)[NORTH] == OBJECTED


@pytest.mark.parametrize(
    ("edited", "expected"),
    [
        ([NORTH, SOUTH, TOTAL, NORTH], [PASS, "contradicts"]),
        ([NORTH, "Together they drew some 310 m³.", NORTH], [PASS, "contradicts"]),
        ([TOTAL, NORTH, NORTH], []),
    ],
)
def test_the_order_of_identical_sentences_counts_only_if_none_can_have_moved(
    vault, edited, expected
):
    declare(vault, body := f"{NORTH}[^1] {TOTAL}[^2] {NORTH}[^1]")
    first, _, second = answers(vault, "--scope", "chapter", **AUDITOR)
    judge(vault, [first, second | {"verdict": "contradicts"}], "--apply")
    vault.edit(FILE, body, " ".join(f"{text}[^{1 if text == NORTH else 2}]" for text in edited))
    assert [v for text, given in sentences(vault) if text == NORTH for _, v in given] == expected


def test_copying_a_sentence_sheds_no_objection(judged):
    assert rewrite(judged, NORTH, SOUTH, SOUTH, TOTAL)[SOUTH] == []
    edition = edition_of(judged)
    assert [node.queried for node in edition.of_kind("citation")] == [False, True, True, False]
    book(judged, "--scope", "chapter", date="2026-03-03", **AUDITOR)
    assert judged.codes() == set()


@pytest.mark.parametrize("booked", [True, False])
@pytest.mark.parametrize(
    ("note", "new", "old_words", "new_words"),
    [
        (CUT, "30_assertions/use-rose", "less water", "more water"),
        (CUT, "30_assertions/use-rose", "# Metering cut", "# Metering raised"),
        (LOG, "20_distillates/documents/log", "Use fell", "Use rose"),
        (CHAPTER, "40_output/02-results", "Meters cut use", "Meters raised use"),
    ],
)
def test_a_note_that_is_renamed_and_reworded_is_lowered(
    vault, booked, note, new, old_words, new_words
):
    if booked:
        sign(vault)
    else:
        declare(vault)
        give(vault, note, "overreaches", **AUDITOR)
    vault.edit(f"{note}.md", old_words, new_words)
    rename(vault, note, new)
    assert new in changed_notes(vault) and standing(vault, new)[0] != "verified"


def test_an_objection_is_not_shed_by_citing_something_else(vault):
    declare(vault)
    give(vault, CUT, "contradicts", **AUDITOR)
    vault.edit(f"{CUT}.md", "#^s1", "#^s2")
    assert (changed_notes(vault), standing(vault, CUT)[0]) == ([CUT], "grounded")


def test_statements_that_swap_their_ids_keep_their_verdicts(vault):
    give(vault, f"{LOG}#^s1", "contradicts", **AUDITOR)
    text = vault.read(f"{LOG}.md")
    vault.write(
        f"{LOG}.md", text.replace(" ^s1", " ^x").replace(" ^s2", " ^s1").replace("^x", "^s2")
    )
    (objection,) = (f for f in vault.findings() if f["code"] == "W-OBJECTION")
    assert f"{LOG}#^s2" in objection["message"]
    assert list(edition_of(vault).verdicts) == [f"{LOG}#^s2"]


@pytest.mark.parametrize("exported", [False, True])
def test_a_batch_follows_a_rename_and_leaves_out_a_removed_link(vault, exported):
    vault.edit(f"{CUT}.md", '#^s1]]"', f'#^s1]]", "[[{LOG}#^s2]]"')
    batch = answers(vault, **AUDITOR)
    if exported:
        judge(vault, batch, "--apply", "--date", "2026-02-03")
        batch = kept(vault)
        next((vault.root / "checks").iterdir()).unlink()
    vault.edit(f"{CUT}.md", f', "[[{LOG}#^s2]]"', "")
    rename(vault, "30_assertions/annual-use", "30_assertions/total")
    output = judge(vault, batch, "--apply", "--date", "2026-03-01")
    assert f"{CUT}<-{LOG}#^s2: skipped, since the vault no longer has this pair" in output
    assert "8 verdicts on 7 notes: 7 recorded" in output
    assert "verification: 2026-03-01" in vault.read("30_assertions/total.md")
