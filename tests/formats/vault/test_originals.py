"""Which file is whose original, and what `check` and `build` make of a comparison."""

import json

import pytest

from anchorpress import api
from anchorpress.commands.serve.preview import Preview
from anchorpress.project.options import BuildOptions
from anchorpress.support import limits

from helpers.compared import *  # noqa: F403
from helpers.specimens import DISTILLATE, PUBLICATION, SETTINGS, SOURCE, VERIFIED
from helpers.systems import make_link
from helpers.vaults import files_of, nodes_of, run

# ruff: noqa: F405

LINK = '"[[00_sources/meter-log.pdf]]"'
THEIRS = "wombats"


@pytest.mark.parametrize(
    ("typed", "path"),
    [
        ('"[[00_sources/meter-log.pdf|The log]]"', LOG),
        ('"[[00_sources/meter-log.pdf#page=2]]"', LOG),
        ('"![[meter-log.pdf]]"', LOG),
        ("[[meter-log.pdf]]", LOG),
        ("00_sources/meter-log.pdf", LOG),
        ("00_sources\\Meter-Log.PDF", LOG),
        ("../../00_sources/meter-log.pdf", LOG),
        ('"[[00_sources/meter-log]]"', LOG),
        ('"[[meter-log]]"', LOG),
        ('"[The log](00_sources/meter%20log.pdf)"', "00_sources/meter log.pdf"),
        ('"[[meter-log.pdf]]"', "00_sources/2025/meter-log.pdf"),
        ('"[[00_sources/log #2.pdf]]"', "00_sources/log #2.pdf"),
        ('"[[attachments/log.pdf]]"', "attachments/log.pdf"),
    ],
)
def test_a_source_is_found_as_people_type_it(vault, typed, path):
    vault.edit(SOURCE, LINK, typed)
    vault.write(path, log_pdf())
    assert outcomes(vault)[USE] == "found"


@pytest.mark.parametrize(
    "typed",
    [
        "../../../meter-log.pdf",
        "{outside}",
        "https://example.org/00_sources/other.pdf",
        '"[[10_markdown/documents/meter-log]]"',
        '"[[meter-log.md]]"',
        '""',
    ],
)
def test_no_note_and_no_file_outside_the_vault_is_an_original(vault, typed):
    (outside := vault.root.with_name("meter-log.pdf")).write_bytes(log_pdf())
    vault.write("00_sources/other.pdf", log_pdf())
    vault.edit(SOURCE, LINK, typed.format(outside=outside))
    assert outcomes(vault)[USE] == "not-compared"


def test_a_symbolic_link_is_not_followed(vault):
    (outside := vault.root.with_name("log.pdf")).write_bytes(log_pdf())
    (vault.root / "00_sources").mkdir()
    for path in (LOG, GUIDE):
        make_link(vault.root / path, outside)
    assert ["symbolic link" in f["message"] for f in findings_of(vault, "N-UNREADABLE")] == [1, 1]


def test_a_name_that_fits_two_files_is_not_guessed(vault):
    vault.edit(SOURCE, LINK, "meter-log.pdf")
    vault.write("00_sources/a/meter-log.pdf", log_pdf())
    vault.write("00_sources/b/meter-log.pdf", log_pdf("41"))
    (finding,) = vault.findings("--no-computations")
    assert "may be 00_sources/a/meter-log.pdf or 00_sources/b/" in finding["message"]


def test_of_several_files_of_a_publication_the_pdf_is_taken(vault):
    vault.write("00_sources/guide.bib", "@book{guide}")
    vault.write("00_sources/guide.md", "Wherever meters went in, leaks grew larger.")
    assert outcomes(vault)[QUOTATION] == "differs"
    vault.write("00_sources/Guide.PDF", guide_pdf())
    assert located(vault)[QUOTATION]["page"] == 4


def test_a_build_compares_only_what_statements_anchor(vault):
    add_originals(vault)
    vault.write(SETTINGS, "sources: full")
    vault.edit(SOURCE, "gatehouse", "cellar")
    vault.append("glossary/meter.md", f"\nSee ![[{UNCITED}]] and [[{UNCITED}]].\n")
    assert published(vault).keys() == {USE, LEAKS, QUOTATION}
    assert not findings_of(vault, "W-DIFFERS")


def test_a_difference_holds_down_all_that_rests_on_it(vault):
    add_originals(vault, leaks="41")
    (finding,) = findings_of(vault, "W-DIFFERS")
    assert (finding["path"], finding["line"]) == (SOURCE, 25)
    assert "p. 2" in finding["message"] and "“14”" in finding["message"]
    assert "never edited" in finding["fix"]
    run("check", vault.root, "--strict", expect=1)
    nodes = nodes_of(vault.build())
    assert nodes[DISTILLATE[:-3]]["status"] == nodes[VERIFIED[:-3]]["status"] == "grounded"


def test_a_difference_voids_the_check_of_the_quotations(vault):
    def standing():
        nodes = nodes_of(vault.build("--no-computations"))
        checked, facts = nodes[PUBLICATION[:-3]].get("checked", {}), nodes[QUOTATION]["facts"]
        return "quote" in checked, "quote-checked" in facts

    add_originals(vault, word="larger")
    assert standing() == (False, False)
    vault.write(SETTINGS, "allow: [{code: W-DIFFERS, reason: A misprint.}]")
    assert standing() == (True, True)


@pytest.mark.parametrize(
    ("narrowed", "left"),
    [
        (f"path: {SOURCE}", [PUBLICATION]),
        (f"path: {SOURCE}, text: a2", [PUBLICATION]),
        (f"path: {DISTILLATE}, text: ^s2", [PUBLICATION]),
        (f"path: '{LEAKS}'", [PUBLICATION]),
        (f"path: {SOURCE}, text: a1", [SOURCE, PUBLICATION]),
        ("path: 20_distillates", [SOURCE]),
        (f"path: {PUBLICATION}, text: s1", [SOURCE]),
        ("text: '“Wherever meters went in, leaks grew rarer.”'", [SOURCE]),
    ],
)
def test_a_waiver_can_be_narrowed(vault, narrowed, left):
    add_originals(vault, leaks="41", word="larger")
    vault.write(SETTINGS, f"allow: [{{code: W-DIFFERS, {narrowed}, reason: A misprint.}}]")
    assert [finding["path"] for finding in findings_of(vault, "W-DIFFERS")] == left


def test_a_new_representation_closes_the_query_once_nothing_cites_the_old_one(vault):
    add_originals(vault, leaks="41")
    vault.write(SOURCE.replace("log", "log-2"), vault.read(SOURCE).replace("14 l", "41 l"))
    successor = DISTILLATE.replace("log", "log-2")
    vault.write(successor, vault.read(DISTILLATE).replace("meter-log", "meter-log-2"))
    vault.edit(DISTILLATE, "verified", f'superseded\nsuperseded-by: "[[{successor[:-3]}]]"')
    assert len(findings_of(vault, "W-DIFFERS")) == 1
    for file in (vault.root / "30_assertions").iterdir():
        vault.write(file, vault.read(file).replace("meter-log#", "meter-log-2#"))
    assert vault.codes() == set()
    run("verify", vault.build(), "--vault", vault.root, expect=0)


def test_the_originals_words_reach_the_terminal_alone(vault):
    add_originals(vault, word=THEIRS)
    assert f"original: “{THEIRS}" in run("check", vault.root).stdout
    reports = [run("check", vault.root, "--format", f).output for f in ("json", "sarif", "github")]
    preview = Preview(vault.root, BuildOptions())
    preview.refresh()
    reports += [repr(preview.state), repr(api.check_vault(vault.root))]
    assert all("W-DIFFERS" in report and THEIRS not in report for report in reports)
    keep(vault)
    files = files_of(vault.build("--draft")) | files_of(vault.root / "checks")
    assert not [path for path, content in files.items() if THEIRS.encode() in content]


def test_a_finding_quotes_neither_side_of_a_confidential_source(vault):
    add_originals(vault, leaks=THEIRS)
    vault.edit(SOURCE, "confidential: false", "confidential: true")
    report = run("check", vault.root).stdout
    assert "W-DIFFERS" in report and THEIRS not in report and "“14”" not in report


def test_an_originals_escapes_do_not_reach_the_terminal(vault):
    vault.write("00_sources/guide.txt", "Wherever meters went in, leaks grew \x1b]0;x\x07larger.")
    for command in (["check"], ["locate"], ["locate", "--format", "json"]):
        report = run(*command, vault.root).stdout
        assert "larger" in report and not {"\x1b", "\x07"} & set(report)


def test_a_withdrawn_passage_is_not_compared(vault):
    add_originals(vault, leaks="41")
    entry = {"id": LEAKS, "by": "Legal", "date": "2026-03-01", "reason": "Asked for."}
    vault.write("takedowns.yml", json.dumps([entry]))
    assert not findings_of(vault, "W-DIFFERS")
    assert outcomes(vault)[LEAKS] == "not-compared"


def test_a_chapter_answers_only_for_what_it_rests_on(vault):
    add_originals(vault, leaks="41")
    other = PUBLICATION.replace("guide", "other")
    vault.write(other, vault.read(PUBLICATION).replace("second", "third"))
    vault.write("00_sources/other.pdf", guide_pdf("larger"))
    assert [f["path"] for f in findings_of(vault, "W-DIFFERS")] == [SOURCE, other]
    assert [f["path"] for f in findings_of(vault, "W-DIFFERS", "--chapter", "01-findings")] == [
        SOURCE
    ]


@pytest.mark.parametrize(
    ("cited", "noted"),
    [
        ("p. 4", False),
        ("pp. 3–5", False),
        ("S. 3f.", False),
        ("sec. 2", False),
        ("p. 347", False),
        ("p. xii", False),
        ("p. 2", True),
        ("p. 9", True),
        ("2024: 3", True),
    ],
)
def test_another_page_is_noted(vault, cited, noted):
    add_originals(vault)
    vault.edit(PUBLICATION, "p. 4", cited)
    assert ["is on p. 4" in f["message"] for f in findings_of(vault, "N-PAGE")] == [True] * noted


@pytest.mark.parametrize(("cited", "noted"), [("p. 104", False), ("p. 4", False), ("p. 347", True)])
def test_a_printed_number_names_a_page_too(vault, cited, noted):
    lines = ["Pipes.", "Pumps.", "Valves.", "Wherever meters went in, leaks grew rarer."]
    pages = ([Text(line), Text(str(n), top=800)] for n, line in enumerate(lines, 101))
    vault.write(GUIDE, pdf_of(*pages))
    vault.edit(PUBLICATION, "p. 4", cited)
    notes = findings_of(vault, "N-PAGE")
    assert ["p. 104 (page 4 of the file)" in f["message"] for f in notes] == [True] * noted


@pytest.mark.parametrize("content", [b"", b"%PDF-1.7 and no more", b"x" * 2000])
def test_a_bad_original_gives_one_note_and_lowers_nothing(vault, content, monkeypatch):
    monkeypatch.setattr(limits, "ORIGINAL_BYTES", 1000)
    vault.write(LOG, content)
    assert [(f["code"], f["path"]) for f in vault.findings()] == [("N-UNREADABLE", SOURCE)]
    nodes = nodes_of(vault.build())
    assert nodes[USE]["original"]["outcome"] == "unreadable"
    assert nodes[DISTILLATE[:-3]]["status"] == "verified"


def test_the_inventory_lists_no_original_as_new(vault):
    before = run("inventory", vault.root, expect=0).stdout
    add_originals(vault)
    assert run("inventory", vault.root, expect=0).stdout == before


@pytest.mark.parametrize("suffix", [".text", ".markdown", ".log"])
def test_a_file_that_can_be_read_goes_before_any_other(vault, suffix):
    vault.write("00_sources/guide.bib", "@book{guide}")
    vault.write(f"00_sources/guide{suffix}", "Wherever meters went in, leaks grew rarer.")
    assert outcomes(vault)[QUOTATION] == "found"
