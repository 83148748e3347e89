"""A pair shows all that is needed to judge it, and its verdict binds all that it shows."""

import json
from pathlib import Path

import pytest

from helpers.leaks import found_in, marker
from helpers.reviewing import (
    CHAPTER,
    CUT,
    LOG,
    PASSAGES,
    answers,
    book,
    changed_notes,
    judge,
    kept,
    prompts,
)
from helpers.signed import (
    AUDITOR,
    BODY,
    GUIDE,
    READINGS,
    edition_of,
    rename,
    sign,
    standing,
)
from helpers.vaults import nodes_of

SAMPLES = Path(__file__).parent / "samples"
SCRIPT, DATA = "tools/analysis/total.py", "10_markdown/data/readings.csv"
LIBRARY = "references/library.json"
TABLE = "| Site | 2024 | 2025 |\n|---|---|---|\n| North | 9 | 14 | ^a2\n| South | 2 | 1 | ^a4\n"
CELLS = "| Site | 2024 | 2025 |\n|---|---|---|\n| North | 530 | 421[^1] |\n| South | 421[^1] | 7 |"
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg"><rect width="9" height="4"/></svg>\n'


@pytest.fixture
def rich(vault):
    """With a cited table row, pictures, and a script that has a module and a second dataset."""
    old = "The crews logged 14 leaks in 2025, against 9 in the year before. ^a2\n"
    vault.edit(PASSAGES, old, TABLE)
    vault.edit(PASSAGES, "south site. ^a1", "south site. ![Use](use.svg) ^a1")
    vault.write("10_markdown/documents/use.svg", PICTURE)
    vault.write("tools/analysis/shared_sums.py", 'RATES = "10_markdown/data/rates.csv"\n')
    vault.write("10_markdown/data/rates.csv", "rate\n1\n")
    vault.edit(SCRIPT, "import csv", "import csv\nimport shared_sums")
    (other,) = json.loads(vault.read(LIBRARY))
    vault.write(LIBRARY, json.dumps([other, other | {"id": "guide2025"}]))
    return vault


def prompt_of(vault, pair):
    return next(p["prompt"] for p in prompts(vault) if p["id"].startswith(pair))


@pytest.mark.parametrize(
    ("path", "old", "new", "notes"),
    [
        (f"{CUT}.md", "# Metering cut", "# Metering raised", [CUT, CHAPTER]),
        (f"{CUT}.md", "used less water", "used ~~less~~ water", [CUT, CHAPTER]),
        (f"{LOG}.md", "on both sites", "on ~~both~~ sites", [LOG, CUT]),
        (f"{CHAPTER}.md", "drew 310", "drew ~~310~~", [CHAPTER]),
        (PASSAGES, "by 12%", "by ~~12%~~", [LOG]),
        (PASSAGES, "| 2024 | 2025 |", "| 2025 | 2024 |", [LOG]),
        (PASSAGES, "| 2024 |", "| ~~2024~~ |", [LOG]),
        ("10_markdown/documents/use.svg", 'width="9"', 'width="2"', [LOG]),
        (f"{GUIDE}.md", "p. 4", "p. 40", [GUIDE]),
        (f"{GUIDE}.md", "reference: guide2024", "reference: guide2025", [GUIDE]),
        (LIBRARY, "A guide to metering", "A guide to piping", [GUIDE]),
        (SCRIPT, "print(sum(", "print(310 or sum(", [READINGS]),
        ("tools/analysis/shared_sums.py", "RATES", "import os\nRATES", [READINGS]),
        (DATA, "site,", "place,", [READINGS]),
        ("10_markdown/data/rates.csv", "1", "2", [READINGS]),
    ],
)
@pytest.mark.slow
def test_a_change_to_what_a_pair_showed_voids_its_review(rich, path, old, new, notes):
    sign(rich)
    assert standing(rich, notes[0]) == ("verified", "recorded")
    rich.edit(path, old, new)
    assert sorted(set(changed_notes(rich))) == notes
    assert standing(rich, notes[0])[0] != "verified"


@pytest.mark.parametrize("path", [SCRIPT, DATA, "10_markdown/documents/use.svg"])
def test_a_file_saved_on_windows_is_the_same_file(rich, path):
    sign(rich)
    rich.write(path, "\ufeff" + rich.read(path).replace("\n", "\r\n"))
    assert (changed_notes(rich), standing(rich, CHAPTER)) == ([], ("verified", "recorded"))


def test_changes_beside_a_pair_void_nothing(rich):
    sign(rich)
    rich.edit(PASSAGES, "| South | 2 |", "| South | 3 |")
    rich.edit(LIBRARY, "example.org/guide", "example.org/books")
    rich.write("tools/analysis/other.py", "print(1)\n")
    rich.write("10_markdown/data/more-readings.csv", "m3\n1\n")
    (rich.root / "10_markdown/documents/use.svg").rename(rich.root / "10_markdown/use-2025.svg")
    rich.edit(PASSAGES, "(use.svg)", "(../use-2025.svg)")
    assert changed_notes(rich) == []


@pytest.mark.parametrize(
    ("pair", "shown"),
    [
        (CUT, ["Metering cut use on two sites"]),
        (f"{LOG}#^s2", ["Site | 2024 | 2025", "North | 9 | 14"]),
        (f"{LOG}#^s1", ["10_markdown/documents/use.svg"]),
        (GUIDE, ["Example Water Institute, 2024, A guide to metering", "p. 4"]),
        (READINGS, ["csv.DictReader", "RATES =", "site,m3", "rate\n1"]),
    ],
)
def test_a_prompt_shows_the_context(rich, pair, shown):
    assert [text for text in shown if text not in prompt_of(rich, pair)] == []


def test_a_cell_is_judged_with_its_row_and_column(vault):
    sign(vault, f"{BODY}\n\n{CELLS}")
    north, south = (p["prompt"] for p in prompts(vault, "--scope", "chapter")[2:])
    assert "North | 530 | 421\n" in north and "Its column:\n~~~\n2025\n" in north
    assert "South | 421 | 7\n" in south and "Its column:\n~~~\n2024\n" in south
    vault.edit(f"{CHAPTER}.md", "| 2024 | 2025 |", "| 2025 | 2024 |")
    assert changed_notes(vault) == [CHAPTER, CHAPTER]


def test_a_confidential_dataset_is_bound_but_in_no_prompt_or_site(vault):
    secret = marker("row")
    vault.append(DATA, f"{secret},0\n")
    vault.edit("10_markdown/data/readings.md", "confidential: false", "confidential: true")
    vault.write("anchorpress.yml", f"sources: full\nrelease: [{READINGS}]")
    book(vault, "--path", READINGS)
    assert secret not in prompt_of(vault, READINGS)
    (record,) = kept(vault)
    assert record["unseen"] == ["lower.data"]
    assert found_in(vault.build(), [secret, *record["context_sha256"].values()]) == {}
    vault.edit(DATA, secret, "other")
    assert changed_notes(vault) == [READINGS]


@pytest.mark.parametrize(
    ("level", "shown"), [("cited", []), ("full", ["lower.script", "lower.data"])]
)
def test_an_edition_has_a_file_or_its_digest_only_if_it_publishes_the_file(rich, level, shown):
    rich.write("anchorpress.yml", f"sources: {level}")
    edition = edition_of(rich)
    (pair,) = edition.pairs([edition[f"{READINGS}#^s1"]])
    assert [key for key, digest in pair.context_digests.items() if digest] == shown
    assert "shared_sums.py" not in repr(pair) and "rates.csv" not in repr(pair)


def test_a_cited_row_is_published_with_its_header_unless_that_is_withheld(rich):
    row = f"{PASSAGES[:-3]}#^a2"
    assert nodes_of(rich.build())[row]["table_header"] == ["Site", "2024", "2025"]
    secret = marker("title")
    rich.write("glossary/plan.md", "---\ntype: glossary\nterm: P\npublish: false\n---\n\nText.\n")
    rich.edit(PASSAGES, "| Site |", f"| [[glossary/plan\\|{secret}]] |")
    site = rich.build("--draft")
    assert "table_header" not in nodes_of(site)[row] and found_in(site, [secret]) == {}


def with_version_1(vault):
    vault.write("checks/2026-03-01-review-001.jsonl", (SAMPLES / "booked-v1.jsonl").read_bytes())


def test_a_version_1_record_binds_its_two_texts_alone(vault):
    with_version_1(vault)
    vault.edit(f"{CUT}.md", "# Metering cut", "# Meters cut")
    assert (changed_notes(vault), standing(vault, CUT)[0]) == ([], "verified")


def test_a_version_1_record_does_not_hide_a_change_that_a_later_one_shows(vault):
    with_version_1(vault)
    book(vault, "--path", CUT, date="2026-03-02", **AUDITOR)
    vault.edit(f"{CUT}.md", "# Metering cut", "# Metering raised")
    assert (changed_notes(vault), standing(vault, CUT)[0]) == ([CUT], "grounded")


def test_an_answer_to_a_prompt_whose_context_has_changed_is_skipped(vault):
    given = answers(vault, "--path", CUT)
    vault.edit(f"{CUT}.md", "# Metering cut", "# Metering raised")
    assert "its text has changed" in judge(vault, given, expect=1)


def test_a_title_is_bound_even_if_the_file_is_named_after_it(vault):
    sign(vault)
    cut, raised = (f"30_assertions/Metering {verb} use on two sites" for verb in ("cut", "raised"))
    rename(vault, CUT, cut)
    assert changed_notes(vault) == []
    rename(vault, cut, raised)
    vault.edit(f"{raised}.md", "# Metering cut", "# Metering raised")
    assert raised in changed_notes(vault)


def test_a_copy_of_a_confidential_dataset_is_in_no_prompt(vault):
    secret = marker("row")
    vault.append(DATA, f"{secret},0\n")
    source = vault.read("10_markdown/data/readings.md").replace("readings.csv", "payroll.csv")
    vault.write("10_markdown/data/payroll.csv", vault.read(DATA))
    vault.write("10_markdown/data/payroll.md", source.replace("ential: false", "ential: true"))
    assert secret not in prompt_of(vault, READINGS)
