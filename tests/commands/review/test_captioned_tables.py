"""A caption's pair shows its table and binds it. Earlier verdicts keep what they earned."""

import json

import pytest

from helpers.captioned import (
    BODY,
    CAPTION,
    SAMPLES,
    TABLE,
    caption_pair,
    declare_captioned,
    declare_withheld_table,
)
from helpers.reviewing import CHAPTER, book, changed_notes, judge, kept, prompts, records_in
from helpers.signed import AUDITOR, MODEL, declare, give, sentences, sign, standing
from helpers.tampering import Forgery, problems

FILE = f"{CHAPTER}.md"
STORED = "checks/2026-03-01-review-001.jsonl"


def caption_prompt(vault):
    return next(p["prompt"] for p in prompts(vault, "--scope", "chapter") if CAPTION in p["prompt"])


def verdicts(vault):
    return [(v.binding, v.partial) for v in caption_pair(vault)[1]]


def store_earlier_records(vault, version=2):
    declare_captioned(vault)
    records = records_in(SAMPLES / "captioned-booked.jsonl")
    if version == 1:
        added = ("context_sha256", "place", "whole_chapter", "unseen")
        records = [{k: v for k, v in r.items() if k not in added} | {"version": 1} for r in records]
    vault.write(STORED, "".join(f"{json.dumps(record)}\n" for record in records))
    for file in vault.root.glob("[234]0_*/**/*.md"):
        dated = file.read_text("utf-8").replace("review: 2026-02-02", "review: 2026-03-01")
        file.write_text(dated.replace("cation: 2026-02-02", "cation: 2026-03-01"), "utf-8")
    return records


@pytest.mark.parametrize(
    "body", [f"{CAPTION}[^2]\n\n{TABLE}", f"{TABLE}\n\n{CAPTION}[^2]", f"{TABLE}\n{CAPTION}[^2]"]
)
def test_the_prompt_has_the_table_wherever_its_caption_stands(vault, body):
    declare(vault, f"Meters cut use on both.[^1]\n\n{body}")
    assert "~~~\nSites | Drawn\nBoth | 310 m³\n~~~" in caption_prompt(vault)
    assert sum("Drawn" in p["prompt"] for p in prompts(vault, "--scope", "chapter")) == 1


def test_a_merged_cell_shows_what_it_covers(vault):
    rows = '<tr><th colspan="2">Use</th></tr><tr><td rowspan="2">Both</td><td>a</td></tr>'
    table = f"<table>{rows}<tr><td>b</td></tr></table>"
    declare(vault, f"Meters cut use on both.[^1]\n\n{CAPTION}[^2]\n\n{table}")
    assert "Use | ←\nBoth | a\n↑ | b" in caption_prompt(vault)


def test_a_changed_cell_unbinds_the_verdict_on_its_caption_alone(vault):
    sign(vault, BODY)
    assert verdicts(vault) == [("bound", False)]
    vault.edit(FILE, "| Both |", "| North |")
    assert verdicts(vault) == [("changed", False)]
    assert len(prompts(vault, "--scope", "chapter", "--pending")) == 1


def test_a_table_that_names_a_hidden_note_is_withheld_whole(vault):
    declare_withheld_table(vault)
    [table] = caption_pair(vault)[0].upper.context
    assert (table.key, table.text, table.rows) == ("table", None, ())


@pytest.mark.parametrize(("version", "basis"), [(1, "declared"), (2, "recorded")])
def test_earlier_records_keep_the_status_as_verdicts_without_the_table(vault, version, basis):
    store_earlier_records(vault, version)
    assert changed_notes(vault) == []
    assert standing(vault, CHAPTER) == ("verified", basis)
    assert verdicts(vault) == [("bound", True)]
    assert problems(vault.build("--no-computations")) == []


def test_an_earlier_sign_off_still_binds_the_cells(vault):
    store_earlier_records(vault)
    vault.edit(FILE, "| Both |", "| North |")
    assert changed_notes(vault) == [CHAPTER]


def test_an_earlier_verdict_still_follows_a_rewording_of_its_caption(vault):
    store_earlier_records(vault)
    vault.edit(FILE, CAPTION, reworded := "Table 1: What both sites drew.")
    assert dict(sentences(vault))[reworded] == [("changed", "fully supports")]


def test_booking_earlier_records_again_adds_nothing(vault):
    records = store_earlier_records(vault)
    judge(vault, [record for record in records if CHAPTER in record["id"]], "--apply")
    assert kept(vault) == records


@pytest.mark.parametrize("sample", ["export", "answers"])
def test_what_an_earlier_release_asked_for_is_booked_without_the_table(vault, sample):
    declare_captioned(vault)
    book(vault, **MODEL)
    book(vault, **AUDITOR)
    lines = [line | AUDITOR for line in records_in(SAMPLES / f"captioned-{sample}.jsonl")]
    judge(vault, lines, "--apply")
    assert standing(vault, CHAPTER) == ("verified", "recorded")
    assert verdicts(vault) == [("bound", True)]


def test_an_objection_to_an_earlier_prompt_is_not_lost(vault):
    declare_captioned(vault)
    answer = records_in(SAMPLES / "captioned-answers.jsonl")[1] | {"verdict": "contradicts"}
    vault.write(STORED, json.dumps(answer))
    assert "W-OBJECTION" in vault.codes("--no-computations")
    assert verdicts(vault) == [("bound", True)]


def test_an_earlier_pass_does_not_return_when_the_table_changes_after_an_objection(vault):
    store_earlier_records(vault)
    give(vault, CAPTION, "contradicts", **AUDITOR)
    vault.edit(FILE, "| Both |", "| North |")
    assert [binding for binding, _ in verdicts(vault)] == ["changed", "changed"]


def test_only_a_pass_that_saw_the_table_closes_a_query_on_a_cell(vault):
    store_earlier_records(vault)
    vault.edit(FILE, "| 310 m³ |", "| 870 m³ |")
    assert "W-FIGURE" in vault.codes()
    give(vault, CAPTION, "fully supports", **AUDITOR)
    assert "W-FIGURE" not in vault.codes()


@pytest.mark.parametrize(
    ("old", "new"), [('"Both","310 m³"', '"Both","130 m³"'), (r"Both \| 310", "Both | 130")]
)
def test_verify_notices_a_table_other_than_the_bound_one(vault, tmp_path, old, new):
    declare_captioned(vault)
    forgery = Forgery(vault.build("--no-computations"), tmp_path / "forged")
    forgery.edit("chapters/01-findings.review.html", f"(data-sheet.*?){old}", rf"\g<1>{new}")
    assert "does not match its digests" in problems(forgery.seal())[0][2]
