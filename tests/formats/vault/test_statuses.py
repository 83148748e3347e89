"""Dates and fields that keep a note from the status that it declares."""

from datetime import date, timedelta

import pytest

from anchorpress.pipeline import compile_vault
from anchorpress.project.options import BuildOptions
from anchorpress.support.caching import Memo

from helpers.reviewing import book
from helpers.specimens import CHAPTER, DISTILLATE, PUBLICATION, SOURCE, VERIFIED, field
from helpers.vaults import bundle_of, files_of, make_edition, nodes_of, run

LOG, CUT = DISTILLATE[:-3], VERIFIED[:-3]
AUDITOR = {"reviewer": "The auditor", "reviewer_kind": "person"}


def updated(vault, path, day):
    vault.edit(path, "updated: 2026-01-05", f"updated: {day}")


def reasons(node):
    return [(r["code"], r.get("node"), r.get("detail")) for r in node.get("reasons", ())]


@pytest.mark.parametrize(
    ("check", "status"),
    [("validation", "grounded"), ("machine-review", "grounded"), ("verification", "validated")],
)
def test_a_check_in_the_future_does_not_count(vault, check, status):
    vault.edit(DISTILLATE, f"{check}: 2026", f"{check}: 2962")
    assert vault.codes() == {"W-FUTURE"}
    nodes = nodes_of(vault.build())
    assert (nodes[LOG]["status"], nodes[CUT]["status"]) == (status, status)
    assert reasons(nodes[LOG]) == [("future-check", None, check)]
    assert check not in nodes[LOG]["checked"]
    run("verify", vault.site, expect=0)


def test_no_output_shows_a_check_in_the_future(vault):
    vault.edit(VERIFIED, "verification: 2026-02-02", "verification: 2962-07-07")
    vault.edit(PUBLICATION, "quote: 2026-02-02", "quote: 2962-07-07")
    files = files_of(vault.build())
    assert bundle_of(vault.site)["build"]["date"] == "2026-02-02"
    assert [p for p, text in files.items() if b"2962-07" in text or b"July 2962" in text] == []


def test_the_future_begins_after_tomorrow_or_after_the_source_date(vault, monkeypatch):
    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)
    tomorrow = date.today() + timedelta(days=1)
    vault.edit(VERIFIED, "verification: 2026-02-02", f"verification: {tomorrow}")
    assert vault.codes() == set()
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1769990400")  # the start of 2026-02-02
    assert [(f["code"], f["path"]) for f in vault.findings()] == [("W-FUTURE", VERIFIED)]


def test_an_edited_source_makes_the_checks_of_its_distillate_stale(vault):
    updated(vault, SOURCE, "2026-03-01T09:30")
    found = [(f["code"], f["path"]) for f in vault.findings()]
    assert found == [("W-STALE", DISTILLATE)] * 3
    nodes = nodes_of(vault.build())
    assert (nodes[LOG]["status"], nodes[CUT]["status"]) == ("grounded", "grounded")
    assert ("edited-source", SOURCE[:-3], "machine-review") in reasons(nodes[LOG])
    page = (vault.site / nodes[LOG]["url"]).read_text("utf-8")
    assert "Its source was edited after a check" in page
    run("verify", vault.site, expect=0)


def test_only_the_checks_before_the_edit_of_a_source_are_stale(vault):
    updated(vault, SOURCE, "2026-03-01")
    for check in ("validation", "machine-review"):
        vault.edit(DISTILLATE, f"{check}: 2026-02-02", f"{check}: 2026-03-01")
    assert nodes_of(vault.build())[LOG]["status"] == "validated"


def test_a_check_that_is_stale_twice_is_reported_once(vault):
    updated(vault, SOURCE, "2026-03-01")
    updated(vault, DISTILLATE, "2026-03-01")
    assert [f["code"] for f in vault.findings() if f["path"] == DISTILLATE] == ["W-STALE"] * 3


def edit_and_recheck(vault, path):
    updated(vault, path, "2026-04-01")
    vault.write(path, vault.read(path).replace("2026-02-02", "2026-04-01"))


def stale(vault, path):
    found = (f for f in vault.findings() if (f["code"], f["path"]) == ("W-STALE", path))
    return [f["message"].split("`")[3] for f in found]


def test_an_edited_distillate_makes_the_typed_reviews_above_it_stale(vault):
    edit_and_recheck(vault, DISTILLATE)
    assert stale(vault, VERIFIED) == ["machine-review", "verification"]
    nodes = nodes_of(vault.build())
    assert (nodes[LOG]["status"], nodes[CUT]["status"]) == ("verified", "grounded")
    assert ("edited-evidence", LOG, "machine-review") in reasons(nodes[CUT])
    run("verify", vault.site, expect=0)


@pytest.mark.parametrize(
    ("reviewer", "remaining", "status"),
    [({}, ["verification"], "validated"), (AUDITOR, [], "verified")],
)
def test_bound_verdicts_outlast_an_edit_elsewhere_in_a_distillate(
    vault, reviewer, remaining, status
):
    book(vault, "--path", CUT, **reviewer)
    edit_and_recheck(vault, DISTILLATE)
    assert stale(vault, VERIFIED) == remaining
    assert nodes_of(vault.build())[CUT]["status"] == status


def test_an_edited_assertion_makes_a_typed_sign_off_of_its_chapter_stale(vault):
    vault.edit(
        CHAPTER, "checked: {}", "checked: {validation: 2026-03-01, verification: 2026-03-01}"
    )
    edit_and_recheck(vault, VERIFIED)
    assert stale(vault, CHAPTER) == ["verification"]
    book(vault, "--scope", "chapter", **AUDITOR)
    assert "verification: 2026-03-01" in vault.read(CHAPTER) and stale(vault, CHAPTER) == []


def test_a_rebuild_follows_the_dates_and_the_clock(vault, monkeypatch):
    def outcome(memo):
        compiled = compile_vault(vault.root, BuildOptions(computations=False), memo)
        return compiled.findings, dict(compiled.edition.nodes)

    memo = Memo()
    seen = [outcome(memo)]
    for change in (
        lambda: updated(vault, SOURCE, "2026-03-01"),
        lambda: vault.edit(DISTILLATE, "checked:", "checked:\n  # moves the dates down a line"),
        lambda: vault.edit(DISTILLATE, "validation: 2026-02-02", "validation: 2026-03-02"),
        lambda: monkeypatch.setenv("SOURCE_DATE_EPOCH", "1769990400"),
    ):
        change()
        seen.append(outcome(memo))
        assert seen[-1] == outcome(None) != seen[-2]


@pytest.mark.parametrize(
    ("path", "line", "status"),
    [
        (DISTILLATE, 'superseded-by: "[[guide]]"', "superseded"),
        (VERIFIED, 'contested-with: ["[[leaks-rose]]"]', "contested"),
    ],
)
def test_a_successor_or_a_counterpart_takes_a_note_off_the_ladder(vault, path, line, status):
    field(path, line)(vault)
    assert [(f["code"], f["path"]) for f in vault.findings()] == [("W-STATUS", path)]
    nodes = nodes_of(vault.build())
    assert (nodes[path[:-3]]["status"], nodes[path[:-3]]["declared_status"]) == (status, "verified")
    assert nodes[CUT]["status"] == ("contested" if path == VERIFIED else "grounded")
    run("verify", vault.site, expect=0)


def test_an_edit_dated_in_the_future_does_not_date_the_edition(vault):
    vault.edit("glossary/meter.md", "updated: 2026", "updated: 2926")
    assert make_edition(vault.root).date == "2026-02-02"
