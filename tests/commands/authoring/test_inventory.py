import pytest

from helpers.vaults import files_of, run

STATE = "knowledge/state.md"
BEGIN, END = "<!-- inventory:begin -->", "<!-- inventory:end -->"


def rows(vault):
    lines = run("inventory", vault.root, expect=0).stdout.splitlines()[2:]
    return {cells[0]: cells[1:] for cells in (line[2:-2].split(" | ") for line in lines)}


def test_each_source_has_its_processing_status_and_coverage(vault):
    log = vault.read("10_markdown/documents/meter-log.md")
    vault.write("10_markdown/documents/later.md", log.replace("title: Meter log", "title: A | b"))
    vault.write("00_sources/meter-log.pdf", "stands behind a representation")
    vault.write("00_sources/arrived.pdf", "has none yet")
    vault.write("references/more.json", '{"id": 7, "title": "Unread"}')
    before, found = files_of(vault.root), rows(vault)
    assert {source: cells[-2:] for source, cells in found.items()} == {
        "Readings": ["—", "distilled"],
        r"A \| b": ["0/3 (0%)", "ingested"],
        "Meter log": ["2/3 (67%)", "distilled"],
        "A guide to metering": ["—", "distilled"],
        "Unread": ["—", "new"],
        "arrived.pdf": ["—", "new"],
    }
    assert found["Meter log"][:4] == [
        "document",
        "handover",
        "[[10_markdown/documents/meter-log]]",
        "[[20_distillates/documents/meter-log]]",
    ]
    assert files_of(vault.root) == before


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_writing_changes_only_what_stands_between_the_markers(vault, newline):
    head, tail = f"\ufeff# State  \n\n{BEGIN}\n", f"{END}\nCafe\u0301"
    vault.write(STATE, f"{head}old\n{tail}".replace("\n", newline))
    table = run("inventory", vault.root).stdout
    run("inventory", vault.root, "--write", expect=0)
    assert files_of(vault.root)[STATE] == (head + table + tail).replace("\n", newline).encode()
    assert "is up to date" in run("inventory", vault.root, "--write", expect=0).stdout


@pytest.mark.parametrize("existing", [None, "# Ours"])
def test_a_file_without_the_section_gains_it(vault, existing):
    if existing:
        vault.write(STATE, existing)
    run("inventory", vault.root, "--write", expect=0)
    assert vault.read(STATE).startswith(
        f"{existing or '# State'}\n\n## Source inventory\n\n{BEGIN}"
    )
    assert vault.findings() == []


@pytest.mark.parametrize(
    "content",
    [f"{BEGIN}\nMy notes.\n".encode(), f"{END}\n{BEGIN}\n".encode(), "ü".encode("utf-16")],
)
def test_a_file_in_doubt_is_left_alone(vault, content):
    vault.write(STATE, content)
    assert "Nothing was written" in run("inventory", vault.root, "--write", expect=2).stderr
    assert files_of(vault.root)[STATE] == content
