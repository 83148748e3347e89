"""What `locate` reports, and what it books."""

import hashlib

import pytest

from helpers.compared import *  # noqa: F403
from helpers.reviewing import book, changed_notes
from helpers.specimens import DISTILLATE, PUBLICATION, SCRIPT, SETTINGS, SOURCE, manifest
from helpers.vaults import PROJECT, files_of, nodes_of, run

# ruff: noqa: F405

UNCHECKED = "checked:\n  quote: 2026-02-02\n"


@pytest.fixture(autouse=True)
def _first_of_april(monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1775044800")


def test_every_passage_and_quotation_has_a_result(vault):
    vault.write(LOG, log_pdf("41"))
    before, results = files_of(vault.root), located(vault, expect=1)
    assert results[LEAKS] == {
        "outcome": "differs",
        "page": 2,
        "label": "2",
        "differences": [{"ours": "14", "theirs": "41"}],
        "sha256": hashlib.sha256(log_pdf("41")).hexdigest(),
        "by": "build",
    }
    assert results[USE]["outcome"] == results[UNCITED]["outcome"] == "found"
    assert results[QUOTATION] == {"outcome": "not-compared"}
    assert files_of(vault.root) == before


def test_the_report_is_one_line_when_all_is_found(vault):
    add_originals(vault)
    assert run("locate", vault.root, expect=0).stdout == "Passages and quotations: 4 found.\n"


def test_the_report_says_what_to_do(vault):
    vault.write(GUIDE, guide_pdf("larger"))
    report = run("locate", vault.root, expect=1).stdout
    assert f"{SOURCE}: 3 passages not compared: {LOG} is not in the vault." in report
    assert f"{PUBLICATION}:20: The quotation under ^s1 differs from {GUIDE}, p. 4." in report
    assert "copy:     “rarer" in report and "original: “larger" in report
    assert "fix: Correct the quotation." in report


def test_other_errors_do_not_stop_it_and_no_script_runs(vault):
    add_originals(vault)
    vault.write(SCRIPT, f"open({str(vault.root / 'ran')!r}, 'w')")
    vault.write(SETTINGS, "sources: [")
    vault.edit(DISTILLATE, "type: distillate", "type: [")
    assert set(outcomes(vault).values()) == {"found"}
    assert not (vault.root / "ran").exists()


@pytest.mark.parametrize(
    ("prefix", "names"),
    [("20_d", {QUOTATION}), (SOURCE, {USE, LEAKS, UNCITED}), (DISTILLATE, {USE, LEAKS, UNCITED})],
)
def test_a_path_selects_notes(vault, prefix, names):
    assert located(vault, "--path", prefix, expect=0).keys() == names


def test_a_mistyped_path_and_another_format_are_refused(vault):
    assert "No note's path" in run("locate", vault.root, "--path", "guide", expect=2).output
    assert "Only a Grounded Vault" in run("locate", PROJECT / "examples/ksor", expect=2).output


@pytest.mark.parametrize("path", ["", "20_distillates", SOURCE, DISTILLATE, "lost"])
def test_a_file_from_outside_is_for_one_publication(vault, path):
    (file := vault.root.with_name("book.pdf")).write_bytes(guide_pdf())
    assert (
        "--original"
        in run("locate", vault.root, "--original", file, "--path", path, expect=2).output
    )


def test_a_file_from_outside_gives_a_record_that_builds_use(vault):
    (file := vault.root.with_name("book.pdf")).write_bytes(guide_pdf())
    vault.write(
        PUBLICATION.replace("guide", "guide-2"), vault.read(PUBLICATION).replace("second", "x")
    )
    keep(vault, "--original", file, "--path", PUBLICATION[:-3])
    assert {name: o["by"] for name, o in published(vault).items()} == {QUOTATION: "record"}


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("empty", [' ""', "", " ''", " null"])
def test_booking_changes_no_other_byte(vault, empty, line_end):
    add_originals(vault)
    text = vault.read(PUBLICATION)
    blank = text.replace(" second edition", empty).replace(UNCHECKED, "checked: {}\n")
    vault.write(PUBLICATION, blank.replace("\n", line_end))
    keep(vault)
    booked = text.replace("second edition", '"guide.pdf as of 2026-04-01"')
    booked = booked.replace("2026-02-02", "2026-04-01").replace("\n", line_end)
    assert (vault.root / PUBLICATION).read_bytes() == booked.encode()
    assert vault.codes() == set()


def test_booking_adds_absent_fields_and_keeps_a_named_version(vault):
    add_originals(vault)
    keep(vault)
    assert "checked-against: second edition\n" in vault.read(PUBLICATION)
    vault.edit(PUBLICATION, "checked-against: second edition\n", "")
    vault.edit(PUBLICATION, "checked:\n  quote: 2026-04-01\n", "")
    keep(vault)
    assert not vault.codes() & {"E-QUOTE", "W-VERSION"}


@pytest.mark.parametrize(
    "change",
    [
        lambda vault: vault.write(GUIDE, guide_pdf("larger")),
        lambda vault: vault.write(GUIDE, "broken"),
        lambda vault: vault.append(
            PUBLICATION, '\n- Without an ID.\n  > "Invented." (guide, p. 1)'
        ),
        lambda vault: vault.append(PUBLICATION, "\n- Misshapen. ^s2\n  > Invented."),
        lambda vault: (vault.root / PUBLICATION).chmod(0o444),
        manifest(PUBLICATION),
    ],
)
def test_no_check_is_booked_in_doubt(vault, change):
    add_originals(vault)
    change(vault)
    before = vault.read(PUBLICATION)
    keep(vault)
    assert vault.read(PUBLICATION) == before


def test_booking_unbinds_no_verdict_and_lowers_no_status(vault):
    def statuses():
        nodes = nodes_of(vault.build()).items()
        return {name: (node.get("status"), node.get("basis")) for name, node in nodes}

    vault.edit(PUBLICATION, "second edition", '""')
    book(vault, reviewer="a model", reviewer_kind="machine")
    run("promote", vault.root, "--apply", expect=0)
    before = statuses()
    assert before[PUBLICATION[:-3]] == ("validated", "recorded")
    add_originals(vault)
    assert "Booked" in keep(vault)
    assert statuses() == before and not changed_notes(vault)


def test_promote_names_the_command_that_books_the_quotations(vault):
    vault.edit(PUBLICATION, UNCHECKED, "checked: {}\n")
    lines = map(str.strip, run("promote", vault.root).stdout.splitlines())
    (command,) = (line for line in lines if line.startswith("anchorpress locate"))
    assert command.endswith(f"--path {PUBLICATION} --apply")


def test_promote_raises_nothing_over_a_difference_and_names_it(vault):
    add_originals(vault, leaks="41")
    vault.edit(DISTILLATE, "status: verified", "status: grounded")
    vault.edit("30_assertions/metering-cut-use.md", "status: verified", "status: grounded")
    report = run("promote", vault.root, "--apply").stdout
    assert "A query is open" in report and f"W-DIFFERS at {SOURCE}:25" in report
    assert "status: grounded" in vault.read(DISTILLATE)


def test_a_note_is_refused_as_an_original(vault):
    before, flags = files_of(vault.root), ("--original", vault.root / PUBLICATION, "--apply")
    result = run("locate", vault.root, "--path", PUBLICATION, *flags, expect=2)
    assert f"names the note {PUBLICATION}" in result.output
    assert files_of(vault.root) == before


def test_faulty_settings_stop_it_before_any_change(vault):
    add_originals(vault)
    vault.write(SETTINGS, "facsimiles: [")
    before = files_of(vault.root)
    run("locate", vault.root, "--apply", expect=2)
    assert files_of(vault.root) == before
