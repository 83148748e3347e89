"""Verdicts of earlier releases stay bound where the same Markdown is now read in other signs."""

import json
from pathlib import Path

import pytest

from helpers.reviewing import CHAPTER, CUT, LOG, PASSAGES, book, changed_notes, judge
from helpers.rich_text import write_rich_text
from helpers.signed import AUDITOR, GUIDE, MODEL, declare, sentences, sign, standing

SAMPLE = Path(__file__).with_name("samples") / "booked-0.4.jsonl"
RECORDS = "checks/2026-03-01-review-001.jsonl"
NOTES = (CHAPTER, CUT, LOG, GUIDE)


@pytest.fixture
def reviewed(vault):
    write_rich_text(vault)
    vault.write(RECORDS, SAMPLE.read_bytes())
    for note in (*NOTES, "30_assertions/annual-use", "20_distillates/data/readings"):
        text = vault.read(f"{note}.md").replace("review: 2026-02-02", "review: 2026-03-01")
        vault.write(f"{note}.md", text.replace("cation: 2026-02-02", "cation: 2026-03-01"))
    return vault


def test_an_unchanged_vault_keeps_its_statuses(reviewed):
    assert changed_notes(reviewed) == []
    assert standing(reviewed, *NOTES) == [("verified", "recorded")] * 4
    assert reviewed.read(RECORDS) == SAMPLE.read_text("utf-8")


def test_records_of_version_1_are_carried_too(reviewed):
    added = ("context_sha256", "place", "whole_chapter", "unseen")
    lines = [json.loads(line) for line in SAMPLE.read_bytes().splitlines()]
    old = ({k: v for k, v in line.items() if k not in added} | {"version": 1} for line in lines)
    reviewed.write(RECORDS, "".join(f"{json.dumps(line)}\n" for line in old))
    assert changed_notes(reviewed) == []
    assert standing(reviewed, CHAPTER)[0] == "verified"


def test_an_earlier_export_is_booked_whole(vault):
    write_rich_text(vault)
    lines = [json.loads(line) for line in SAMPLE.read_bytes().splitlines()]
    for kind in ("machine", "person"):
        judge(vault, [line for line in lines if line["reviewer_kind"] == kind], "--apply")
    assert standing(vault, *NOTES) == [("verified", "recorded")] * 4


@pytest.mark.parametrize(
    ("path", "old", "new", "note"),
    [
        (PASSAGES, "<td>14</td>", "<td>41</td>", LOG),
        (PASSAGES, "~~15~~ 12%", "15 ~~12%~~", LOG),
        (PASSAGES, "m<sup>3</sup>", "m<sup>2</sup>", LOG),
        (f"{GUIDE}.md", "10<sup>2</sup>", "102", GUIDE),
        (f"{CHAPTER}.md", "The third was closed.", "The third was open.", CHAPTER),
        (f"{CHAPTER}.md", "Table 1: Use", "Table 1: Waste", CHAPTER),
        (f"{CHAPTER}.md", "again](use.svg)", 'again](use.svg "Use tripled")', CHAPTER),
    ],
)
def test_an_edit_still_unbinds_them(reviewed, path, old, new, note):
    reviewed.edit(path, old, new)
    assert note in changed_notes(reviewed)
    assert standing(reviewed, note)[0] != "verified"


def test_a_verdict_on_a_text_that_had_lost_characters_is_not_carried(vault):
    vault.edit(PASSAGES, "by 12%", "by 234")
    sign(vault)
    vault.edit(PASSAGES, "by 234", "by 2*3*4")
    assert changed_notes(vault) == [LOG]


STARRED = (
    "We looked at *two* sites. Meters **cut use on *both***[^1] as we hoped. "
    "Together they drew **310 m³**[^2]. They drew it **in all.**[^2]"
)


def test_verdicts_that_were_shown_asterisks_before_a_marker_stay_bound(vault):
    vault.edit(PASSAGES, "by 12%", "by ***12%***[^n]")
    vault.append(PASSAGES, "\n[^n]: Rounded.\n")
    declare(vault, STARRED)
    vault.write(RECORDS, SAMPLE.with_name("booked-0.7.jsonl").read_bytes())
    for note in (CHAPTER, CUT, LOG, "30_assertions/annual-use", "20_distillates/data/readings"):
        text = vault.read(f"{note}.md").replace("review: 2026-02-02", "review: 2026-03-01")
        vault.write(f"{note}.md", text.replace("cation: 2026-02-02", "cation: 2026-03-01"))
    assert [words for words, _ in sentences(vault) if "*" in words] == []
    assert changed_notes(vault) == []
    assert standing(vault, CHAPTER, LOG) == [("verified", "recorded")] * 2
    vault.edit(f"{CHAPTER}.md", "**310 m³**", "**310 l**")
    assert changed_notes(vault) == [CHAPTER]


def test_new_verdicts_bind_the_present_reading(vault):
    write_rich_text(vault)
    book(vault, **MODEL)
    book(vault, **AUDITOR)
    book(vault, "--scope", "chapter", **AUDITOR)
    assert standing(vault, *NOTES) == [("verified", "recorded")] * 4
    vault.edit(f"{CHAPTER}.md", "^[The third was closed.]", " The third was closed.")
    assert changed_notes(vault) == [CHAPTER]


@pytest.mark.parametrize("part", ["", "#Support", "#^logs"])
def test_a_sign_off_binds_what_an_embed_shows(vault, part):
    vault.append(f"{CUT}.md", "\n## Support\n\nBoth logs agree. ^logs\n")
    sign(vault, f"Meters cut use on both.[^1] Together they drew 310 m³.[^2]\n\n![[{CUT}{part}]]")
    assert standing(vault, CHAPTER) == ("verified", "recorded")
    vault.edit(f"{CUT}.md", "Both logs agree.", "Both logs are forged.")
    assert changed_notes(vault) == [CHAPTER]
