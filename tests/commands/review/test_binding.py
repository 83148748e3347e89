"""Stored verdicts against the texts as they stand: N-CHANGED, badges, cards and the bundle."""

import json
from pathlib import Path

import pytest

from anchorpress.project import review_prompts as prompts
from anchorpress.project.options import BuildOptions

from helpers.leaks import found_in, marker
from helpers.reviewing import (
    CHAPTER,
    CUT,
    LOG,
    PASS,
    PASSAGES,
    ROSE,
    answers,
    book,
    changed_notes,
    judge,
)
from helpers.vaults import bundle_of, make_edition, nodes_of

SAMPLES = Path(__file__).parent / "samples"
AUDITOR = {"reviewer": "The auditor", "reviewer_kind": "person"}


def edition_of(vault):
    return make_edition(vault.root, BuildOptions(computations=False))


def status(vault, note):
    return edition_of(vault)[note].status_info.status


def verdicts_under(site, upper):
    return [
        v for e in bundle_of(site)["edges"] if e["from"] == upper for v in e.get("verdicts", [])
    ]


@pytest.mark.parametrize(
    ("path", "old", "new", "notes"),
    [
        (PASSAGES, "fell by 12%", "rose by 12%", [LOG]),
        (PASSAGES, "## Use", "## Forecast", [LOG]),
        (f"{LOG}.md", "Use fell on both", "Use fell on all", [LOG, CUT]),
        (f"{CUT}.md", "less water", "no water", [CUT]),
        (
            "20_distillates/publications/guide.md",
            "rarer",
            "rife",
            ["20_distillates/publications/guide"],
        ),
        ("20_distillates/data/readings.md", "`310`", "`311`", ["20_distillates/data/readings"]),
        (f"{CUT}.md", "#^s1", "#^s2", [CUT]),
        (f"{LOG}.md", " ^s2\n", f" ^s2\n- It is new. [[{PASSAGES[:-3]}#^a3]] ^s3\n", [LOG]),
        (PASSAGES, "the gatehouse", "the office", []),
        (PASSAGES, "fell by 12%", "fell by **12%**", []),
        (PASSAGES, "fell by 12%", "fell\nby 12%", []),
        (f"{LOG}.md", "look harder", "look at all", []),
    ],
)
def test_an_edit_is_noted_on_the_notes_of_its_pairs_alone(vault, path, old, new, notes):
    judge(vault, answers(vault), "--apply", "--no-computations")
    vault.edit(path, old, new)
    assert changed_notes(vault) == notes


def test_reviewing_part_of_a_note_does_not_put_the_rest_in_doubt(vault):
    judge(vault, answers(vault, "--path", LOG)[:1], "--apply")
    assert (changed_notes(vault), status(vault, LOG)) == ([], "verified")


def test_a_verdict_outlives_a_reworded_prompt_and_other_line_ends(vault, monkeypatch):
    book(vault, "--path", LOG)
    monkeypatch.setattr(prompts, "_PROMPT", "Does {lower} support {upper}?")
    vault.write(PASSAGES, "\ufeff" + vault.read(PASSAGES).replace("\n", "\r\n"))
    assert [v.binding for v in edition_of(vault).verdicts[f"{LOG}#^s1"]] == ["bound"]


def test_a_change_lowers_the_badge_and_the_site_says_why(vault):
    book(vault, "--path", LOG, **AUDITOR)
    vault.edit(PASSAGES, "fell by 12%", "rose by 12%")
    site = vault.build("--no-computations")
    nodes = nodes_of(site)
    for note in (LOG, CUT):
        assert (nodes[note]["status"], nodes[note]["declared_status"]) == ("grounded", "verified")
    assert "A text has changed since it was reviewed." in (site / nodes[LOG]["url"]).read_text(
        "utf-8"
    )
    assert [v["binding"] for v in verdicts_under(site, f"{LOG}#^s1")] == ["changed"]


def test_each_kind_of_reviewer_restores_its_own_rung(vault):
    book(vault, "--path", LOG, **AUDITOR)
    vault.edit(PASSAGES, "fell by 12%", "fell by 13%")
    book(vault, "--pending", "--path", LOG, date="2026-03-02")
    assert (status(vault, LOG), changed_notes(vault)) == ("validated", [LOG])
    book(vault, "--path", LOG, date="2026-03-03", **AUDITOR)
    assert (status(vault, LOG), changed_notes(vault)) == ("verified", [])


def test_an_objection_to_the_new_text_restores_nothing(vault):
    book(vault, "--path", LOG)
    vault.edit(PASSAGES, "fell by 12%", "rose by 12%")
    book(vault, "--pending", "--path", LOG, verdict="contradicts", **AUDITOR)
    assert status(vault, LOG) == "grounded"


def test_verdicts_are_published_and_comments_are_not(vault):
    secret = marker("comment")
    response = f"overreaches\n{secret}"
    book(vault, "--path", CUT, verdict="overreaches", response=response, reviewer="m1")
    book(vault, "--path", CUT, date="2026-03-02", comment=secret, **AUDITOR)
    site = vault.build("--no-computations")
    shown = [(v["verdict"], v["reviewer"], v["date"]) for v in verdicts_under(site, CUT)]
    assert shown == [("overreaches", "m1", "2026-03-01"), (PASS, "The auditor", "2026-03-02")]
    chapter = (site / "chapters" / "01-findings.html").read_text("utf-8")
    assert "overreaches" in chapter and "self-declared as “The auditor”" in chapter
    project = (site / "method.html").read_text("utf-8")
    assert "By a person" in project and "By a model" in project
    assert found_in(site, [secret]) == {}


def test_another_tools_record_shows_but_is_not_bound(vault):
    record = {"id": f"{LOG}#^s1", "prompt_hash": "0" * 64, "response": "overreaches\nToo wide."}
    vault.write("checks/2026-02-02-review.jsonl", f"{json.dumps(record)}\nnot JSON\n")
    vault.edit(PASSAGES, "fell by 12%", "rose by 12%")
    assert [(f["code"], f["line"]) for f in vault.findings()] == [("N-RECORD", 2)]
    (verdict,) = edition_of(vault).verdicts[f"{LOG}#^s1"]
    assert (verdict.binding, verdict.date) == ("unbound", "2026-02-02")


def test_a_batch_that_also_lies_there_as_returned_shows_once(vault):
    (record,) = answers(vault, "--path", ROSE)
    vault.write("checks/returned.jsonl", json.dumps(record))
    judge(vault, [record], "--apply")
    assert [v.binding for v in edition_of(vault).verdicts[record["id"]]] == ["bound"]


def sentence_verdicts(vault):
    edition = edition_of(vault)
    pairs = edition.pairs(edition.parts(CHAPTER))
    cited = (pair for pair in pairs if pair.lower[0].id == CUT)
    return [[v.binding for v in edition.verdicts.get(p.id, ())[-1:]] for p in cited]


def test_a_reviewed_sentence_is_followed_through_its_edits(vault):
    vault.edit(f"{CHAPTER}.md", "We looked at two sites.", "Use went down.[^1]")
    book(vault, "--scope", "chapter")
    for old, new in (("Meters cut", "Meters halved"), ("Meters halved", "Meters lowered")):
        vault.edit(f"{CHAPTER}.md", old, new)
        assert changed_notes(vault) == [CHAPTER]
        assert sentence_verdicts(vault) == [["bound"], ["changed"]]
        book(vault, "--scope", "chapter", "--pending")
        assert (changed_notes(vault), sentence_verdicts(vault)) == ([], [["bound"], ["bound"]])
    vault.edit(f"{CHAPTER}.md", "## Leaks\n", "## Leaks\n\nIt worked.[^1]\n")
    assert sentence_verdicts(vault) == [["bound"], ["bound"], []]


def test_a_sentence_keeps_its_verdict_when_its_marker_cites_more(vault):
    book(vault, "--scope", "chapter")
    vault.edit(f"{CHAPTER}.md", "two sites]].", f"two sites]] and [[{ROSE}]].")
    assert sentence_verdicts(vault) == [["bound"]]


@pytest.mark.parametrize("fields", [AUDITOR, {}])
def test_an_edit_to_a_reviewed_sentence_voids_the_sign_off(vault, fields):
    vault.write(
        f"{CHAPTER}.md",
        "---\ntype: chapter\nstatus: verified\n"
        "checked: {validation: 2026-02-02, verification: 2026-02-02}\n"
        f'assertions: ["[[{CUT}]]"]\nposits: 0\ncreated: 2026-01-05\nupdated: 2026-01-05\n---\n\n'
        f"# Findings\n\nMeters cut use.[^1]\n\n[^1]: Grounded in [[{CUT}]].\n",
    )
    book(vault, "--scope", "chapter", **fields)
    assert status(vault, CHAPTER) == "verified"
    vault.edit(f"{CHAPTER}.md", "cut use.", "ended use.")
    assert status(vault, CHAPTER) == "validated"


def test_version_1_records_still_bind(vault):
    vault.write("checks/2026-03-01-review-001.jsonl", (SAMPLES / "booked-v1.jsonl").read_bytes())
    verdicts = edition_of(vault).verdicts
    assert [v.binding for own in verdicts.values() for v in own] == ["bound"] * 12
    assert vault.codes() == set()


def test_a_version_1_export_still_records(vault):
    lines = (SAMPLES / "export-v1.jsonl").read_text("utf-8").splitlines()
    assert "3 verdicts on 3 notes" in judge(vault, lines, "--apply", "--accept-sample")
    assert "verification: 2026-03-01" in vault.read(f"{CUT}.md")
