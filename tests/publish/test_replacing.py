"""A build never replaces another audience's site, empties a site, or overwrites vault files."""

import shutil

import pytest

from anchorpress import AnchorpressError, build_site

from helpers.specimens import CHAPTER, SETTINGS, TERM
from helpers.vaults import PROJECT, files_of, run

pytestmark = pytest.mark.slow


@pytest.fixture
def vault(vault):
    vault.write(SETTINGS, "audiences: {board: The board, staff: The staff}\n")
    return vault


def build(vault, output, audience=None, *flags, expect=0):
    flags += ("--audience", audience) if audience else ()
    return run("build", vault, "-o", output, *flags, expect=expect).output


@pytest.mark.parametrize(
    ("first", "second"), [(None, "board"), ("board", None), ("board", "staff")]
)
def test_a_folder_and_a_zip_keep_their_audience(vault, tmp_path, first, second):
    archive = tmp_path / "site.zip"
    closing = build(vault.root, vault.site, first, "--zip", archive).partition("Built ")[2]
    assert ("for the audience “board”" if first else "for everyone") in closing
    before = files_of(tmp_path)
    assert "a separate output" in build(vault.root, vault.site, second, expect=2)
    assert "a separate output" in build(
        vault.root, tmp_path / "other", second, "--zip", archive, expect=2
    )
    with pytest.raises(AnchorpressError, match="a separate output"):
        build_site(vault.root, vault.site, audience=second)
    assert files_of(tmp_path) == before
    build(vault.root, vault.site, first, "--zip", archive)


def test_nothing_private_is_written_into_a_site(vault):
    before = files_of(vault.build())
    assert "within another site" in build(vault.root, vault.site / "board", "board", expect=2)
    run("review", "emit", vault.root, "--out", vault.site / "prompts.jsonl", expect=2)
    assert files_of(vault.site) == before


@pytest.mark.parametrize(
    "files", [[], ["report.pdf"], ["00_sources/a.pdf", "README.md"], [TERM], ["40_output/a.md"]]
)
def test_a_good_site_is_never_replaced_by_an_empty_one(vault, tmp_path, files):
    archive, empty = tmp_path / "site.zip", tmp_path / "empty"
    vault.build("--zip", archive)
    empty.mkdir()
    for path in files:
        (empty / path).parent.mkdir(exist_ok=True)
        (empty / path).write_text(vault.read(TERM) if path == TERM else "No frontmatter.")
    before = files_of(tmp_path)
    assert "would be empty" in build(empty, vault.site, None, "--draft", expect=2)
    assert "would be empty" in build(
        empty, tmp_path / "new", None, "--draft", "--zip", archive, expect=2
    )
    assert files_of(tmp_path) == before
    for _ in range(2):
        build(empty, tmp_path / "new", None, "--draft")


def test_a_floor_that_no_chapter_reaches_does_not_empty_a_site(vault):
    before = files_of(vault.build())
    assert "status: grounded" in vault.read(CHAPTER)
    assert files_of(vault.build("--min-status", "verified", expect=2)) == before


@pytest.mark.parametrize("name", ["checks", "Checks", "checks/site", "takedowns.yml", "HOME.md"])
def test_no_output_takes_a_place_that_the_vault_reads(vault, name):
    before = files_of(vault.root)
    assert "within the vault's" in build(vault.root, vault.root / name, expect=2)
    build(vault.root, vault.site, None, "--zip", vault.root / name, expect=2)
    assert files_of(vault.root) == before


@pytest.mark.parametrize(
    ("example", "name"),
    [("ard/flat", ".research/precis"), ("dossier", "content/drafts/site"), ("ksor", ".ksor/site")],
)
def test_no_output_takes_a_place_that_another_format_reads(tmp_path, example, name):
    root = shutil.copytree(PROJECT / "examples" / example, tmp_path / "other")
    assert "within the vault's" in build(root, root / name, expect=2)
    build(root, root / "site")


def test_a_site_that_is_already_in_checks_does_not_hide_the_verdicts(vault):
    vault.build().rename(vault.root / "checks")
    assert "checks/ holds a built site" in run("check", vault.root, expect=2).output
