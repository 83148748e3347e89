"""E-COPY: a copy of a private note must not be published."""

import pytest

from helpers.leaks import found_in, marker
from helpers.specimens import CHAPTER, SETTINGS, SOURCE, field
from helpers.vaults import files_of, run

pytestmark = pytest.mark.slow

BOARD = "40_output/02-board.md"
SECRET = marker("secret")
OTHER = "# Other\n\nNothing here stands in any other chapter of the report.\n"


@pytest.fixture
def vault(vault):
    vault.write(SETTINGS, "audiences: {board: The board, staff: The staff}\n")
    vault.write(BOARD, vault.read(CHAPTER).replace("We looked", SECRET))
    return vault


def flagged(vault):
    return [f["path"] for f in vault.findings() if f["code"] == "E-COPY"]


def rewrite(vault, path):
    vault.write(path, vault.read(path).partition("# Findings")[0] + OTHER)


@pytest.mark.parametrize(
    "name",
    [
        *("02-board 2", "02-board 12", "02-board (1)", "02-board copy 2", "02-board - Copy (2)"),
        *("Copy of 02-board", "02-board (another copy)", "02-board_Kopie", "02-board.bak"),
        *("02-board-DESKTOP-4F7", "02-board-old", "02-board-2", "drafts/02-board v1"),
        *("Archive/02-board", "2026-01-05 02-board"),
    ],
)
def test_a_copy_that_lacks_the_later_restriction_stops_a_draft(vault, name):
    copy = f"40_output/{name}.md"
    vault.write(copy, vault.read(BOARD))
    assert flagged(vault) == []
    field(BOARD, "audience: [board]")(vault)
    assert flagged(vault) == [copy]
    output = run("build", vault.root, "-o", vault.site, "--draft", expect=1).output
    assert "E-COPY" in output and not vault.site.exists()
    field(copy, "audience: [board, staff]")(vault)
    assert flagged(vault) == [copy]
    vault.edit(copy, ", staff", "")
    assert flagged(vault) == []


@pytest.mark.parametrize("guard", ["publish: false", "confidential: true", "", "#^a3"])
def test_every_way_of_withholding_counts(vault, guard):
    copy = SOURCE.replace(".md", " 2.md")
    vault.write(copy, vault.read(SOURCE) + "\nMore.\n")
    if ":" in guard:
        field(SOURCE, guard)(vault)
    else:
        entry = f"id: '{SOURCE}{guard}', by: Editor, date: 2026-03-01, reason: Asked."
        vault.write("takedowns.yml", f"- {{{entry}}}")
    assert flagged(vault) == [copy]


@pytest.mark.parametrize("name", ["02-board 2", "02-board (conflicted copy 2026-03-01)"])
def test_a_restriction_that_is_in_the_copy_alone_stops_a_draft(vault, name):
    vault.write(f"40_output/{name}.md", vault.read(BOARD))
    field(f"40_output/{name}.md", "audience: [board]")(vault)
    assert flagged(vault) == [BOARD]


@pytest.mark.parametrize(
    ("restricted", "public"), [("Part 1", "Part 2"), ("Part 2", "Part"), ("part", "part-two")]
)
def test_notes_that_only_have_like_names_pass(vault, restricted, public):
    (vault.root / BOARD).rename(vault.root / f"40_output/{restricted}.md")
    vault.write(f"40_output/{public}.md", vault.read(CHAPTER))
    rewrite(vault, f"40_output/{public}.md")
    field(f"40_output/{restricted}.md", "audience: [board]")(vault)
    assert flagged(vault) == []


def test_a_waiver_lets_one_note_through_and_reveals_nothing_of_the_other(vault):
    copy = "40_output/02-board 2.md"
    vault.write(copy, vault.read(CHAPTER))
    field(BOARD, "audience: [board]")(vault)
    vault.append(SETTINGS, f"allow: [{{code: E-COPY, path: {copy}, reason: {SECRET}}}]\n")
    site = files_of(vault.build())
    assert found_in(site, [SECRET]) == {}
    (vault.root / BOARD).unlink()
    assert files_of(vault.build()) == site


@pytest.mark.parametrize(
    ("settings", "stops"),
    [("", False), ("sources: full", True), (f"disclose: {{{SOURCE[:-3]}-old: full}}", False)],
)
def test_another_version_of_a_confidential_source_is_published_only_if_named(
    vault, settings, stops
):
    old = SOURCE.replace(".md", "-old.md")
    vault.write(old, vault.read(SOURCE))
    vault.edit(SOURCE, "confidential: false", "confidential: true")
    vault.write(SETTINGS, settings)
    assert flagged(vault) == [old] * stops
