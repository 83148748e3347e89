"""`locate --apply` keeps snips, and a build without the originals shows only sound ones."""

import shutil

import pytest

from helpers.facsimiles import (
    CITED,
    GUIDE,
    LOG,
    NOTE,
    kept_in,
    remove_originals,
    snips_in,
    with_originals,
)
from helpers.pdfs import Text, pdf_of
from helpers.vaults import run


def apply(vault, *flags):
    return run("locate", vault.root, "--apply", *flags).output


@pytest.fixture
def kept(vault):
    assert "Wrote 4 snips" in apply(with_originals(vault))
    return vault


def pictures(vault):
    return sorted((vault.root / "checks/originals" / f"{NOTE}.snips").iterdir())


def test_a_build_without_the_originals_has_the_same_snips(kept):
    cut = snips_in(kept.build())
    remove_originals(kept)
    site = kept.build()
    assert snips_in(site) == cut and len(cut) == 3
    run("verify", site, "--vault", kept.root, expect=0)
    assert kept.codes() <= {"N-ORIGINAL-ABSENT"}


@pytest.mark.parametrize("at_hand", [True, False])
def test_a_second_run_changes_nothing(kept, at_hand):
    before = kept_in(kept)
    if not at_hand:
        remove_originals(kept)
    assert "snip" not in apply(kept) and kept_in(kept) == before


def test_nothing_is_kept_with_the_setting_off(kept):
    kept.write("anchorpress.yml", "facsimiles: none")
    assert "Removed 4 snips" in apply(kept) and kept_in(kept) == {}


def test_a_text_that_changed_loses_its_snip(kept):
    remove_originals(kept)
    kept.edit(f"{NOTE}.md", "by 12%", "by 21%")
    assert CITED[0] not in snips_in(kept.build())
    assert "Removed 1 snip" in apply(kept)


def test_another_original_replaces_the_snips(kept):
    before = kept_in(kept)
    kept.write(GUIDE, pdf_of([Text("Wherever meters went in, leaks grew rarer.", size=12)]))
    apply(kept)
    assert len(kept_in(kept).keys() - before.keys()) == 1 and len(kept_in(kept)) == 4


def swapped(files):
    contents = [file.read_bytes() for file in files]
    for file, content in zip(files, contents[1:] + contents[:1], strict=True):
        file.write_bytes(content)


def renamed(files):
    """Each under another passage's key, with its own seal."""
    keys = sorted({file.name[:20] for file in files})
    for file in files:
        file.rename(file.with_name(keys[file.name[:20] == keys[0]] + file.name[20:]))


def pointers(files):
    for file in files:
        file.write_text("version https://git-lfs.github.com/spec/v1\n")


@pytest.mark.parametrize("harm", [swapped, renamed, pointers])
def test_a_file_that_was_changed_is_never_shown(kept, harm):
    sound = kept_in(kept)
    harm(pictures(kept))
    shutil.move(kept.root / LOG, aside := kept.root.parent / "aside.pdf")
    result = run("build", kept.root, "-o", kept.site, expect=0)
    assert not snips_in(kept.site).keys() & set(CITED)
    assert "the kept snip has been changed" in result.output
    shutil.move(aside, kept.root / LOG)
    apply(kept)
    assert kept_in(kept) == sound


def test_half_of_a_passage_is_never_shown(kept):
    remove_originals(kept)
    next(file for file in pictures(kept) if "-2-" in file.name).unlink()
    assert CITED[1] not in snips_in(kept.build())


def test_an_original_from_outside_the_vault_gives_snips(vault, tmp_path):
    outside = shutil.move(with_originals(vault).root / GUIDE, tmp_path / "library.pdf")
    apply(vault, "--path", "20_distillates/publications/guide", "--original", outside)
    assert len(kept_in(vault)) == 1 and len(snips_in(vault.build())) == 3


def test_none_is_cut_while_privacy_is_in_doubt(vault):
    with_originals(vault).edit(f"{NOTE}.md", "confidential: false", "Confidential: true")
    assert "E-AUDIENCE" in apply(vault) and kept_in(vault) == {}


def test_a_record_with_a_merge_conflict_costs_no_snip(kept):
    before = kept_in(kept)
    remove_originals(kept)
    kept.edit(f"checks/originals/{NOTE}.json", '  "results"', '<<<<<<< ours\n  "results"')
    apply(kept)
    assert kept_in(kept) == before
