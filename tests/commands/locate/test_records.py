"""The records that `locate --apply` keeps, and when a build takes their word."""

import hashlib
import json
import shutil

import pytest

from helpers.compared import *  # noqa: F403
from helpers.specimens import DISTILLATE, MANIFEST, PUBLICATION, SOURCE, edit, manifest
from helpers.systems import make_link
from helpers.vaults import files_of, interrupted_after, nodes_of, run

# ruff: noqa: F405

APRIL, MAY = "1775044800", "1777636800"
TABLE = "\n| Site | Litres |\n|---|---|\n| North | 120 | ^t1\n"


@pytest.fixture(autouse=True)
def _first_of_april(monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", APRIL)


@pytest.fixture
def recorded(vault):
    """As a host has it: with the records, and without the originals."""
    add_originals(vault, leaks="41")
    keep(vault)
    remove_originals(vault)
    return vault


def relink(vault, old, new):
    for file in (vault.root / "30_assertions").iterdir():
        vault.write(file, vault.read(file).replace(old, new))


def pointer_to(content):
    digest = hashlib.sha256(content).hexdigest()
    return f"version https://git-lfs.github.com/spec/v1\noid sha256:{digest}\nsize {len(content)}\n"


def test_a_record_gives_what_the_original_gave(vault):
    add_originals(vault, leaks="41")
    vault.edit(PUBLICATION, "went in, leaks", "[…] leaks [soon]")
    by_build = published(vault)
    keep(vault)
    remove_originals(vault)
    dated = {"by": "record", "date": "2026-04-01"}
    assert published(vault) == {name: result | dated for name, result in by_build.items()}
    assert by_build[LEAKS]["differences"] and len(by_build[QUOTATION]["alterations"]) == 2
    assert [f["code"] for f in vault.findings()] == ["W-DIFFERS"]
    assert located(vault, expect=1)[LEAKS]["differences"] == [{"ours": "14"}]


@pytest.mark.parametrize(
    ("change", "dropped"),
    [
        (edit(SOURCE, "12%", "13%"), {USE}),
        (edit(SOURCE, "fell", "~~fell~~"), {USE}),
        (edit(SOURCE, "meter-log.pdf", "other.pdf"), {USE, LEAKS, UNCITED}),
        (edit(PUBLICATION, "rarer", "larger"), {QUOTATION}),
        (edit(PUBLICATION, "reference: guide2024", "reference: other"), {QUOTATION}),
        (manifest(SOURCE, LOG), {USE, LEAKS, UNCITED}),
        (edit(SOURCE, "## Use", "An added line.\n\n## Use"), set()),
        (edit(SOURCE, "[[00_sources/meter-log.pdf]]", "[[Meter-log.pdf#page=2|Log]]"), set()),
        (edit(PUBLICATION, "p. 4", "p. 3"), set()),
        (lambda v: v.write(LOG_RECORD, "\ufeff" + v.read(LOG_RECORD).replace("\n", "\r\n")), set()),
    ],
)
def test_a_record_is_dropped_for_what_has_changed(recorded, change, dropped):
    change(recorded)
    assert {name for name, o in outcomes(recorded).items() if o == "not-compared"} == dropped


def test_a_row_is_bound_to_its_header(vault):
    row = f"{SOURCE[:-3]}#^t1"
    vault.append(SOURCE, TABLE)
    vault.edit(SOURCE, "meter-log.pdf", "meter-log.html")
    table = "<table><tr><th>Site<th>Gallons<tr><td>North<td>120</table>"
    vault.write("00_sources/meter-log.html", table)
    assert located(vault)[row]["differences"] == [{"ours": "Litres", "theirs": "Gallons"}]
    keep(vault)
    remove_originals(vault)
    assert located(vault)[row]["differences"] == [{"ours": "Litres"}]
    assert "Litres" not in vault.read(LOG_RECORD)
    vault.edit(SOURCE, "Litres", "Pints")
    assert outcomes(vault)[row] == "not-compared"


def test_an_original_at_hand_wins(recorded):
    recorded.write(LOG, log_pdf())
    assert (published(recorded)[LEAKS]["outcome"], recorded.codes()) == ("found", set())


@pytest.mark.parametrize(
    ("content", "outcome"),
    [
        (lambda: pointer_to(log_pdf("41")), "differs"),
        (lambda: pointer_to(log_pdf("15")), "unreadable"),
        (lambda: "broken", "unreadable"),
    ],
)
def test_a_file_that_cannot_be_read_takes_only_its_own_record(recorded, content, outcome):
    before = recorded.read(LOG_RECORD)
    recorded.write(LOG, content())
    assert published(recorded)[LEAKS]["outcome"] == outcome
    keep(recorded)
    assert recorded.read(LOG_RECORD) == before


def test_a_manifest_may_list_the_original_with_other_line_ends(vault):
    vault.write("00_sources/guide.txt", "Wherever meters went in,\nleaks grew rarer.\n")
    manifest("00_sources/guide.txt")(vault)
    vault.edit("00_sources/guide.txt", ",\nleaks grew rarer.\n", ",\r\nleaks grew rarer.\r\n")
    keep(vault)
    remove_originals(vault)
    assert outcomes(vault)[QUOTATION] == "found"
    vault.write(
        MANIFEST, json.dumps({"files": [{"path": "00_sources/guide.txt", "sha256": "0" * 64}]})
    )
    assert outcomes(vault)[QUOTATION] == "not-compared"
    assert "another file" in findings_of(vault, "N-RECORD")[0]["message"]


def test_a_date_in_the_future_drops_a_find_but_no_difference(recorded):
    recorded.write(LOG_RECORD, recorded.read(LOG_RECORD).replace("2026-04", "2962-04"))
    assert published(recorded).keys() == {LEAKS, QUOTATION}
    assert recorded.codes() == {"W-DIFFERS", "N-RECORD"}


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('    {"id"', '<<<<<<< HEAD\n    {"id"', "merge conflict"),
        ("  ]\n}", "", "damaged"),
        ('"found"', '"fine"', "damaged"),
        ("2026-04-01", "April", "damaged"),
        ('"version": 1', '"version": 2', "later release"),
    ],
)
def test_a_damaged_record_is_a_warning_unless_the_original_is_at_hand(recorded, old, new, said):
    recorded.edit(LOG_RECORD, old, new)
    (finding,) = recorded.findings()
    assert (finding["code"], finding["path"]) == ("W-RECORD", LOG_RECORD)
    assert said in finding["message"] and published(recorded).keys() == {QUOTATION}
    add_originals(recorded)
    assert recorded.codes() == {"N-RECORD"}
    is_later = said == "later release"
    run("locate", recorded.root, "--apply", expect=2 if is_later else 0)
    assert recorded.codes() == ({"N-RECORD"} if is_later else set())


def test_a_second_run_changes_nothing_even_on_a_later_day(vault, monkeypatch):
    add_originals(vault, leaks="41")
    keep(vault)
    before = files_of(vault.root)
    monkeypatch.setenv("SOURCE_DATE_EPOCH", MAY)
    assert "No record has changed." in keep(vault)
    assert files_of(vault.root) == before
    vault.edit(SOURCE, "14 leaks", "41 leaks")
    keep(vault)
    old = set(before[LOG_RECORD].decode().splitlines())
    (line,) = (line for line in vault.read(LOG_RECORD).splitlines() if line not in old)
    assert '"^a2"' in line and "2026-05-01" in line


@pytest.mark.parametrize("files", [0, 1, 2])
def test_a_second_run_finishes_an_interrupted_one(vault, files):
    add_originals(vault)
    twin = type(vault)(shutil.copytree(vault.root, vault.root.with_name("twin")))
    with interrupted_after(files):
        run("locate", vault.root, "--apply", expect=2)
    assert vault.codes() == set()
    keep(vault), keep(twin)
    assert files_of(vault.root) == files_of(twin.root)


def test_a_record_follows_a_renamed_note(recorded):
    renamed = PUBLICATION.replace("guide", "handbook")
    (recorded.root / PUBLICATION).rename(recorded.root / renamed)
    relink(recorded, "guide#", "handbook#")
    assert outcomes(recorded)[QUOTATION.replace("guide", "handbook")] == "found"
    keep(recorded)
    paths = {f"checks/{path}" for path in files_of(recorded.root / "checks")}
    assert paths == {LOG_RECORD, GUIDE_RECORD.replace("guide", "handbook")}


def test_a_run_without_originals_or_on_a_part_loses_no_record(recorded):
    before = files_of(recorded.root / "checks")
    keep(recorded)
    (recorded.root / SOURCE).unlink()
    keep(recorded)  # an anchor still names it, so it may only be kept out of this checkout
    (recorded.root / DISTILLATE).unlink()
    relink(recorded, "documents/meter-log#", "publications/guide#")
    keep(recorded, "--path", PUBLICATION)
    assert files_of(recorded.root / "checks") == before
    assert "Removed 1 record" in keep(recorded)
    assert not (recorded.root / "checks/originals/10_markdown").exists()


def test_a_confidential_notes_record_confirms_no_guess_at_one_passage(vault):
    def digests():
        keep(vault)
        return [result["text_sha256"] for result in json.loads(vault.read(LOG_RECORD))["results"]]

    add_originals(vault)
    open_digests = digests()
    vault.edit(SOURCE, "confidential: false", "confidential: true")
    sealed = digests()
    vault.edit(SOURCE, "gatehouse", "cellar")
    assert len({*open_digests, *sealed, *digests()}) == 9
    remove_originals(vault)
    assert published(vault)[USE] == {"outcome": "found"}


def test_nothing_is_written_through_a_symbolic_link(vault):
    add_originals(vault)
    (outside := vault.root.with_name("outside")).mkdir()
    make_link(vault.root / "checks", outside)
    assert "symbolic link" in run("locate", vault.root, "--apply", expect=2).output
    assert not list(outside.iterdir())


def test_a_file_of_another_kind_does_not_hide_a_recorded_difference(vault):
    add_originals(vault, word="commoner")
    keep(vault)
    remove_originals(vault)
    vault.write("00_sources/guide.bib", "@book{guide}")
    assert published(vault)[QUOTATION]["outcome"] == "differs"


def dates_of_the_quote_check(vault):
    """Of the first quotation, and of its note."""
    nodes = nodes_of(vault.build("--no-computations"))
    note = nodes[PUBLICATION.removesuffix(".md")]
    return nodes[QUOTATION]["facts"].get("quote-checked"), note.get("checked", {}).get("quote")


@pytest.mark.parametrize("booked_again", [False, True])
def test_a_booked_check_does_not_cover_a_later_edit(vault, monkeypatch, booked_again):
    add_originals(vault)
    keep(vault)
    monkeypatch.setenv("SOURCE_DATE_EPOCH", MAY)
    if booked_again:
        vault.edit(PUBLICATION, "updated: 2026-01-05", "updated: 2026-04-20")
        keep(vault)
    remove_originals(vault)
    date = "2026-05-01" if booked_again else "2026-04-01"
    assert dates_of_the_quote_check(vault) == (date, date)
    vault.edit(PUBLICATION, "grew rarer", "grew commoner")
    keep(vault)
    assert dates_of_the_quote_check(vault) == (None, None)
    assert nodes_of(vault.site)[QUOTATION]["facts"] == {"citation": "guide2024, p. 4"}
    vault.write(GUIDE, guide_pdf("commoner"))
    run("verify", vault.site, "--vault", vault.root, expect=0)
    keep(vault)
    assert dates_of_the_quote_check(vault) == ("2026-05-01", "2026-05-01")


def test_a_later_check_by_eye_covers_an_edit(recorded, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", MAY)
    recorded.edit(PUBLICATION, "grew rarer", "grew commoner")
    recorded.edit(PUBLICATION, "quote: 2026-04-01", "quote: 2026-04-02")
    assert dates_of_the_quote_check(recorded) == ("2026-04-02", "2026-04-02")
