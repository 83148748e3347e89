"""Declared and recorded statuses, and what a chapter's sign-off binds."""

import json

import pytest

from helpers.reviewing import (
    CHAPTER,
    CUT,
    LOG,
    PASS,
    PASSAGES,
    answers,
    book,
    changed_notes,
    judge,
    kept,
    prompts,
)
from helpers.signed import (
    ANNUAL,
    AUDITOR,
    BODY,
    MODEL,
    SECOND,
    declare,
    edition_of,
    give,
    rename,
    sign,
    standing,
)
from helpers.vaults import nodes_of

FILE = f"{CHAPTER}.md"
RECORDED, DECLARED = ("verified", "recorded"), ("verified", "declared")
RICH = (
    f"{BODY}\n\n## Sites\n\n| Site | Use |\n|---|---|\n| North | 190 |\n\n![Use](use.svg)\n\n"
    f"![[{PASSAGES[:-3]}#^a2]]\n\nSee [the rules](https://example.org/a).\n\n```\ntotal 310\n```"
    "\n\n1998. The first meter."
)
VERSION_2_KEYS = ("context_sha256", "place", "whole_chapter", "serial", "unseen")


def test_the_example_has_a_recorded_status_a_declared_one_and_an_open_objection(example_edition):
    _, first, second, third = map(example_edition.__getitem__, example_edition.chapters)
    assert (example_edition.status(first), example_edition.basis(first)) == RECORDED
    assert (example_edition.basis(second), third.queried) == ("declared", True)
    assert [finding.code for finding in example_edition.findings] == ["W-OBJECTION"]


@pytest.fixture
def signed(vault):
    vault.write("40_output/use.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="9"/>')
    sign(vault, RICH)
    return vault


def test_typed_dates_are_declared_and_verdicts_make_them_recorded(vault):
    declare(vault)
    assert standing(vault, LOG, CUT, CHAPTER) == [DECLARED] * 3
    book(vault, **AUDITOR)
    book(vault, "--scope", "chapter", **AUDITOR)
    assert standing(vault, LOG, CUT, CHAPTER) == [DECLARED] * 3
    book(vault, "--scope", "assertion", **MODEL)
    assert standing(vault, LOG, CUT, CHAPTER) == [DECLARED] * 3
    book(vault, "--path", LOG, **MODEL)
    assert standing(vault, LOG, CUT, CHAPTER) == [RECORDED, RECORDED, DECLARED]
    book(vault, **MODEL)
    nodes = nodes_of(vault.build())
    assert {n["basis"] for n in nodes.values() if n["kind"] == "citation"} == {"recorded"}
    assert (nodes[CHAPTER]["basis"], nodes[f"{LOG}#^s1"]["basis"]) == ("recorded", "recorded")
    assert nodes[CHAPTER]["reviews"] == [
        AUDITOR | {"date": "2026-03-01", "passed": 2, "pairs": 2, "whole_chapter": True}
    ]


def test_a_persons_passes_show_before_a_model_has_judged(vault):
    give(vault, ANNUAL, PASS, **AUDITOR)
    node = nodes_of(vault.build())[ANNUAL]
    assert (node["status"], "basis" in node) == ("grounded", False)
    assert node["reviews"] == [AUDITOR | {"date": "2026-03-02", "passed": 1, "pairs": 1}]


@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        (FILE, "## Sites", "The manager took bribes.\n\n## Sites"),
        (FILE, "We looked at two sites. ", ""),
        (FILE, " Together they drew 310 m³.[^2]", " Together they drew 310 m³.[^2][^2]"),
        (FILE, "| 190 |", "| 910 |"),
        (FILE, "We looked", "> We looked"),
        (FILE, "1998.", "2008."),
        (FILE, "# Findings", "# Frauds"),
        (FILE, "## Sites", "## Suspects"),
        (FILE, "at two sites", "at ~~two~~ sites"),
        (FILE, "needs one too", "needs none"),
        (FILE, "it worked twice", "it never worked"),
        (FILE, "what that site uses", "nothing"),
        (FILE, f"[[{CUT}]].", f"[[{CUT}]], which is forged."),
        (FILE, "example.org/a", "example.org/b"),
        (FILE, "total 310", "total 130"),
        (FILE, "![Use]", "![Theft]"),
        (
            FILE,
            BODY,
            "We looked at two sites. Together they drew 310 m³.[^2] Meters cut use on both.[^1]",
        ),
        ("40_output/use.svg", 'width="9"', 'width="90"'),
    ],
)
@pytest.mark.slow
def test_any_change_to_a_signed_chapter_lowers_it(signed, path, old, new):
    assert standing(signed, CHAPTER) == RECORDED
    signed.edit(path, old, new)
    assert set(changed_notes(signed)) == {CHAPTER}
    assert standing(signed, CHAPTER) == ("validated", "recorded")
    book(signed, "--scope", "chapter", date="2026-03-05", **AUDITOR)
    assert (changed_notes(signed), standing(signed, CHAPTER)) == ([], RECORDED)


def test_an_embedded_passage_is_part_of_the_chapter(signed):
    signed.edit(PASSAGES, "14 leaks", "41 leaks")
    assert CHAPTER in changed_notes(signed)


def test_what_changes_no_word_keeps_the_sign_off(signed):
    signed.edit(FILE, "at two sites.", "at **two**\nsites. %% Ask the board. %%")
    signed.write(FILE, signed.read(FILE).replace("[^1]", "[^use]").replace("\n", "\r\n"))
    rename(signed, CUT, "30_assertions/use-fell")
    rename(signed, CHAPTER, "40_output/02-results")
    assert (changed_notes(signed), standing(signed, "40_output/02-results")) == ([], RECORDED)


def test_a_renamed_chapter_is_still_bound(signed):
    signed.edit(FILE, "| 190 |", "| 910 |")
    rename(signed, CHAPTER, "40_output/02-results")
    assert changed_notes(signed) == ["40_output/02-results"]


def test_judging_a_corrected_sentence_renews_the_sign_off(signed):
    signed.edit(FILE, "Meters cut use", "Meters lowered use")
    book(signed, "--scope", "chapter", "--pending", date="2026-03-05", **AUDITOR)
    assert (changed_notes(signed), standing(signed, CHAPTER)) == ([], RECORDED)


@pytest.mark.parametrize("reviewer", [AUDITOR, SECOND])
def test_judging_one_sentence_signs_nothing_that_was_added_elsewhere(signed, reviewer):
    signed.edit(FILE, "Meters cut use", "The manager took bribes. Meters lowered use")
    output = book(signed, "--scope", "chapter", "--pending", date="2026-03-05", **reviewer)
    assert "the chapter has changed since its reviewer read it" in output
    assert (changed_notes(signed), standing(signed, CHAPTER)[0]) == ([CHAPTER], "validated")


def test_verdicts_on_an_earlier_chapter_do_not_sign_the_present_one(vault):
    declare(vault)
    given = [p | AUDITOR | {"verdict": PASS} for p in prompts(vault, "--scope", "chapter")]
    vault.edit(FILE, "We looked", "The manager took bribes. We looked")
    assert "the chapter has changed since" in judge(vault, given, "--apply")
    assert "the chapter has changed since" in judge(vault, kept(vault), "--apply")
    assert "verification: 2026-02-02" in vault.read(FILE)


def test_two_people_may_share_a_chapter(signed):
    signed.edit(FILE, "| 190 |", "| 910 |")
    first, second = answers(signed, "--scope", "chapter")
    third = SECOND | {"reviewer": "The clerk"}
    judge(signed, [first | SECOND], "--apply")
    assert standing(signed, CHAPTER)[0] == "validated"
    judge(signed, [second | third], "--apply")
    assert standing(signed, CHAPTER) == RECORDED


@pytest.mark.parametrize("reviewer", [AUDITOR, SECOND])
def test_a_version_1_sign_off_stays_and_is_declared(signed, reviewer):
    for file in (signed.root / "checks").iterdir():
        lines = map(json.loads, file.read_text("utf-8").splitlines())
        old = ({k: v for k, v in line.items() if k not in VERSION_2_KEYS} for line in lines)
        file.write_text("".join(json.dumps(line | {"version": 1}) + "\n" for line in old), "utf-8")
    assert (standing(signed, CUT, CHAPTER), signed.codes()) == (
        [RECORDED, DECLARED],
        {"W-UNANCHORED", "N-UNCITED"},  # both for the sentence without a footnote
    )
    signed.edit(FILE, "Meters cut use", "Meters lowered use")
    assert standing(signed, CHAPTER)[0] == "validated"
    book(signed, "--scope", "chapter", "--pending", date="2026-03-05", **reviewer)
    assert (changed_notes(signed), standing(signed, CHAPTER)) == ([], DECLARED)


def sample_of(given, **fields):
    rule = {"method": "fnv1a-fmix32", "seed": "7", "size": len(given), "of": 9, "chapter": CHAPTER}
    return [answer | {"sample": rule} | fields for answer in given]


@pytest.mark.parametrize(
    ("note", "path", "old", "new"),
    [(LOG, PASSAGES, "14 leaks", "41 leaks"), (CHAPTER, FILE, "310 m³", "130 m³")],
)
def test_an_accepted_sample_binds_the_pairs_that_were_not_drawn(vault, note, path, old, new):
    declare(vault)
    book(vault, **MODEL)
    others = [a | AUDITOR for a in answers(vault) if not a["id"].startswith(LOG)]
    judge(vault, others, "--apply")
    drawn = [answers(vault, "--path", LOG)[0], answers(vault, "--scope", "chapter")[0]]
    judge(vault, sample_of(drawn, **AUDITOR), "--apply", "--accept-sample")
    assert standing(vault, note) == RECORDED
    review = edition_of(vault)[note].status_info.reviews[-1]
    assert (review.reviewer, review.passed, review.pairs) == ("The auditor", 1, 2)
    vault.edit(path, old, new)
    assert note in changed_notes(vault) and standing(vault, note)[0] != "verified"


def test_an_undated_repeat_renews_a_stale_check(vault):
    book(vault, "--path", CUT, **MODEL)
    vault.edit(f"{CUT}.md", "updated: 2026-01-05", "updated: 2026-03-05")
    assert "1 recorded" in judge(vault, answers(vault, "--path", CUT, **MODEL), "--apply")


def test_a_picture_in_a_posit_is_part_of_the_chapter(vault):
    declare(vault)
    vault.write("40_output/plan.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="9"/>')
    vault.edit(FILE, "worked twice", "worked twice ![Plan](plan.svg)")
    book(vault, "--scope", "chapter", **AUDITOR)
    vault.edit("40_output/plan.svg", '"9"', '"90"')
    assert changed_notes(vault) == [CHAPTER]


def test_chapters_that_swap_their_names_keep_their_sign_offs(vault):
    declare(vault)
    other = "40_output/02-more"
    text = vault.read(FILE).replace("Meters cut", "Meters lowered").replace("drew", "took")
    vault.write(f"{other}.md", text)
    book(vault, "--scope", "chapter", **AUDITOR)
    first, second = vault.read(FILE), vault.read(f"{other}.md")
    vault.write(FILE, second)
    vault.write(f"{other}.md", first)
    assert changed_notes(vault) == []


def test_a_pass_on_one_sentence_does_not_renew_a_sampled_sign_off(vault):
    declare(vault)
    drawn = answers(vault, "--scope", "chapter")[:1]
    judge(vault, sample_of(drawn, **AUDITOR), "--apply", "--accept-sample")
    vault.edit(FILE, "We looked", "The manager took bribes. We looked")
    judge(vault, [drawn[0] | SECOND], "--apply")
    assert (changed_notes(vault), standing(vault, CHAPTER)[0]) == ([CHAPTER], "validated")


@pytest.mark.parametrize("objection_first", [False, True])
def test_an_objection_within_a_sample_voids_it_for_the_other_notes(vault, objection_first):
    declare(vault)
    drawn = sample_of([*answers(vault, "--path", LOG)[:1], *answers(vault, "--path", ANNUAL)])
    steps = [
        lambda: judge(vault, [a | AUDITOR for a in drawn], "--apply", "--accept-sample"),
        lambda: give(vault, ANNUAL, "contradicts", **SECOND),
    ]
    for step in steps[::-1] if objection_first else steps:
        step()
    status_info = edition_of(vault)[LOG].status_info
    assert (status_info.status, status_info.reasons[0].code) == ("validated", "failed-sample")
    give(vault, ANNUAL, PASS, date="2026-03-03", **SECOND)
    assert standing(vault, LOG)[0] == "verified"
