"""`add` takes the records of an export that the vault lacks."""

import json

import pytest

from helpers.adding import add, saved
from helpers.vaults import files_of
from helpers.zotero import WORKS

RECORDS = [work | {"id": f"work{number}"} for number, work in enumerate(WORKS)]


def export(vault, records):
    return saved(vault, json.dumps(records, indent="\t"), "Exported Items.json")


def test_an_export_is_kept_as_it_is(vault):
    file = export(vault, RECORDS)
    assert "10 added" in add(vault, file)
    assert (vault.root / "references/exported-items.json").read_bytes() == file.read_bytes()
    assert vault.findings() == []


def test_a_later_export_adds_only_what_is_new(vault):
    add(vault, export(vault, RECORDS[:3]))
    file = export(vault, RECORDS[:5])
    assert "2 added, 3 in the vault already" in add(vault, file)
    assert json.loads(vault.read("references/exported-items-2.json")) == RECORDS[3:5]
    before = files_of(vault.root)
    add(vault, file)
    assert files_of(vault.root) == before and vault.findings() == []


def test_a_changed_record_is_named_and_not_taken(vault):
    before = files_of(vault.root)
    shown = add(vault, export(vault, [{"id": "guide2024", "title": "Another"}]), expect=1)
    assert "Left out: `guide2024`" in shown and files_of(vault.root) == before


def test_missing_fields_are_named(vault):
    shown = add(vault, export(vault, {"id": 7, "type": "book", "title": "Pipes"}))
    assert "Missing in `7`: creator, date." in shown


@pytest.mark.parametrize(
    ("records", "flags", "words"),
    [
        ([{"itemType": "book"}], [], "Zotero's own JSON"),
        ([{"title": "Pipes"}], [], "no usable `id`"),
        ([RECORDS[0], RECORDS[0]], [], "Keep one of the records"),
        ([{"id": 1, "visits": 96}], [], "save it as CSV"),
        ([], [], "no bibliographic record"),
        (RECORDS, ["--confidential"], "in its distillate"),
        (RECORDS, ["--title", "Pipes"], "--title does not apply"),
    ],
)
def test_what_is_no_export_changes_nothing(vault, records, flags, words):
    before = files_of(vault.root)
    assert words in add(vault, export(vault, records), *flags, expect=2)
    assert files_of(vault.root) == before
