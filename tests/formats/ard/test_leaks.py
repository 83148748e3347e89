"""Marker words are planted in the research, and looked for in all that a build writes."""

import pytest

from helpers.ard import BRIEF, GAUGE, LOG, POSITION, PRECIS, PROBE, SURVEY
from helpers.leaks import found_in, marker
from helpers.links import dead_links
from helpers.tampering import problems
from helpers.vaults import files_of, run

SUMMARY, PASSAGE, LOCATOR, NOTES, RETOLD, NOTE = ALL = [
    marker(name) for name in ("summary", "passage", "locator", "notes", "precis", "relation")
]
BOARD = "audiences: {board: The harbour board}\n"


def shown(site, words=ALL):
    assert dead_links(site) == []
    return {word for word in words if found_in(site, [word])}


@pytest.fixture
def planted(classic):
    classic.edit(SURVEY, "Soundings", f"Soundings {SUMMARY}")
    classic.edit(SURVEY, "surveys. — §2", f"surveys {PASSAGE}. — §2 {LOCATOR}")
    classic.edit(SURVEY, "Depths are", f"Depths {NOTE} are")
    classic.append(SURVEY, f"\n## Reading notes\n\n{NOTES}\n")
    classic.append(PRECIS, f"\n{RETOLD}\n")
    return classic


@pytest.mark.parametrize(
    ("level", "expected"),
    [("none", {RETOLD}), ("cited", set(ALL) - {NOTES}), ("full", set(ALL))],
)
def test_levels(planted, level, expected):
    planted.write("anchorpress.yml", f"sources: {level}\n")
    assert shown(planted.build()) == expected


def test_a_confidential_attestation_takes_its_precis_along(planted):
    planted.add_field(SURVEY, "confidential: true")
    planted.write("anchorpress.yml", "sources: full\n")
    assert shown(planted.build()) == set()


@pytest.mark.parametrize(
    ("block", "expected"), [("", set()), ("#^p1", set(ALL) - {PASSAGE, LOCATOR})]
)
def test_takedowns(planted, block, expected):
    entry = f"- {{id: '{SURVEY}{block}', by: the editor, date: 2026-05-01, reason: Retracted.}}\n"
    planted.write("takedowns.yml", entry)
    if block:
        assert "only a position" in run("check", planted.root, expect=2).output
        planted.edit(SURVEY, LOCATOR, f"{LOCATOR} ^p1")
    planted.write("anchorpress.yml", "sources: full\n")
    assert shown(planted.build()) == expected
    assert "Retracted." in (planted.site / "chapters/briefs/berth-depth.html").read_text("utf-8")


def test_uncited_passages_and_details_stay_out(classic, flat):
    uncited = classic.read(GAUGE).replace("tide-gauge", "spare").replace("At low", PASSAGE)
    in_summary = uncited.replace("berth.\n", f"berth.\n\n> {NOTES}\n\n- So:\n  > {NOTE}\n", 1)
    classic.write(".research/attestation/spare.md", in_summary)
    flat.edit(LOG, "The crew", PASSAGE)
    flat.edit(LOG, "Boarding", SUMMARY)
    assert shown(classic.build()) == set()
    assert shown(flat.build()) == {SUMMARY}


def test_what_is_never_published(classic):
    names = ("path", "login", "key", "raw", "image", "comment", "readme", "entry")
    path, login, key, raw, image, comment, readme, entry = words = list(map(marker, names))
    classic.edit(GAUGE, "https://", f"https://reader:{login}@")
    classic.add_field(GAUGE, f"source_path: /home/{path}/gauge.pdf\nremark: {key}")
    classic.write(".research/reference/harbour/raw/gauge.md", raw)
    classic.write(".research/reference/harbour/scan.png", b"\x89PNG" + image.encode())
    classic.append(".research/reference/harbour/BIBLIOGRAPHY.md", f"\n- **Remark:** {entry}\n")
    classic.append(BRIEF, "\n![A scan](../../reference/harbour/scan.png)\n")
    classic.append(GAUGE, f"\n<!-- {comment} -->\n")
    classic.append(BRIEF, f"\n<!-- {comment} -->\n")
    classic.write("README.md", f"# {readme}\n")
    classic.write("anchorpress.yml", "sources: full\n")
    assert shown(classic.build(), words) == set()


def test_restricted_documents_change_no_public_byte(classic):
    classic.write("anchorpress.yml", BOARD)
    before = files_of(classic.build())
    attestation = classic.read(GAUGE).replace("tide-gauge", NOTES).replace("At low", PASSAGE)
    classic.write(f".research/attestation/{NOTES}.md", attestation)
    classic.add_field(f".research/attestation/{NOTES}.md", "audience: [board]")
    classic.write(f".research/precis/{NOTES}.md", f"{RETOLD} [{NOTES}]{{1}}.\n")
    classic.write(
        ".research/analysis/campaigns/closed/specialists/f1-costs.md",
        f"---\naudience: [board]\n---\n{SUMMARY}\n",
    )
    classic.probe(
        f"## Contradictions\n\n- High [tide-gauge]{{1}}, but low [{NOTES}]{{2}} (tension).",
        f"audience: [board]\nsupersedes: berth-depth\n"
        f"related: [{{to: tide-gauge, note: {NOTE}}}]\n",
    )
    assert files_of(classic.build()) == before
    assert shown(classic.for_audience().build("--audience", "board")) == set(ALL) - {LOCATOR}
    assert problems(classic.for_audience().site) == []


@pytest.mark.parametrize(
    ("path", "field"),
    [
        (GAUGE, "audience: [board]"),  # a public brief cites it
        (POSITION, "audience: [board]"),
        (PRECIS, "audience: [bored]"),
        (GAUGE, "Confidential: true"),
        (BRIEF, "confidential: true"),
    ],
)
def test_doubt_about_readers_stops_even_a_draft(classic, path, field):
    classic.write("anchorpress.yml", BOARD)
    classic.add_field(path, field)
    assert "E-AUDIENCE" in classic.codes()
    classic.build("--draft", expect=1)


def test_a_brief_may_not_repeat_a_confidential_passage(classic):
    classic.add_field(GAUGE, "confidential: true")
    classic.probe("At low water on spring tides, 2.1 metres remained over the berth.")
    assert classic.found_at(PROBE) == [("E-DISCLOSURE", 4)]
