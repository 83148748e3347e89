"""A preview reads an original once, and follows each change to it or to its record."""

import shutil
import weakref

import platformdirs
import pytest

from anchorpress.commands.serve.preview import Preview
from anchorpress.formats.vault.read import manifest as manifest_reader
from anchorpress.originals import reading
from anchorpress.originals.matching.finder import Finder
from anchorpress.pipeline import check_vault
from anchorpress.project.options import BuildOptions, CheckOptions

from helpers.compared import *  # noqa: F403
from helpers.specimens import CHAPTER, DISTILLATE, PUBLICATION, SOURCE, edit, manifest, write
from helpers.vaults import files_of

# ruff: noqa: F405


def calls_of(monkeypatch, owner, name):
    calls, function = [], getattr(owner, name)

    def counted(*arguments, **keywords):
        calls.append(keywords)
        return function(*arguments, **keywords)

    monkeypatch.setattr(owner, name, counted)
    return calls


def test_an_edit_reads_no_original_and_looks_only_for_changed_words(vault, monkeypatch):
    add_originals(vault)
    manifest(LOG, GUIDE)(vault)
    preview = Preview(vault.root, BuildOptions(computations=False))
    preview.refresh()
    reads = calls_of(monkeypatch, reading, "read_original")
    hashes = calls_of(monkeypatch, manifest_reader, "_compared")
    searches = calls_of(monkeypatch, Finder, "find")
    vault.append(CHAPTER, "\n")
    vault.edit(SOURCE, "## Use", "A line that moves the others.\n\n## Use")
    vault.edit(PUBLICATION, "rarer", "larger")
    assert "W-DIFFERS" in {finding.code for finding in preview.refresh().findings}
    assert (len(reads), len(hashes), len(searches)) == (0, 0, 1)


def test_each_change_ends_in_the_bytes_of_a_cold_build(vault):
    preview = Preview(vault.root, BuildOptions(computations=False))
    preview.refresh()
    for change in (
        add_originals,
        write(LOG, log_pdf("41")),
        keep,
        remove_originals,
        edit(SOURCE, "12%", "13%"),
        edit(LOG_RECORD, '"differs"', '"not-found"'),
        lambda vault: shutil.rmtree(vault.root / "checks"),
    ):
        change(vault)
        preview.refresh()
        cold = files_of(vault.build("--no-computations"))
        assert preview.snapshot.content("SHA256SUMS") == cold["SHA256SUMS"]


def test_a_single_run_holds_one_original_at_a_time(vault, monkeypatch):
    add_originals(vault)
    alive, held, create = weakref.WeakSet(), [], Finder.__init__

    def noted(finder, document):
        held.append(len(alive))
        alive.add(finder)
        create(finder, document)

    monkeypatch.setattr(Finder, "__init__", noted)
    check_vault(vault.root, CheckOptions(computations=False))
    assert held == [0, 0]


@pytest.mark.parametrize("confidential", [False, True])
def test_a_confidential_original_is_not_cached(vault, monkeypatch, confidential):
    vault.write(LOG, log_pdf())
    vault.edit(SOURCE, "confidential: false", f"confidential: {str(confidential).lower()}")
    reads = calls_of(monkeypatch, reading, "read_original")
    vault.findings("--no-computations")
    assert reads == [{"keep": not confidential}]


@pytest.mark.parametrize("withdrawn", [False, True])
def test_the_cache_loses_a_private_source_that_is_not_compared(vault, monkeypatch, withdrawn):
    cache = vault.root.with_name("cache")
    monkeypatch.setattr(platformdirs, "user_cache_path", lambda *_, **__: cache)
    vault.write(LOG, log_pdf())
    vault.findings("--no-computations")
    assert len(files_of(cache)) == 1
    if withdrawn:
        entry = f"id: {SOURCE.removesuffix('.md')}, by: Office, date: 2026-03-01, reason: Asked."
        vault.write("takedowns.yml", f"- {{{entry}}}")
    else:
        vault.edit(SOURCE, "confidential: false", "confidential: true")
        (vault.root / DISTILLATE).unlink()
    vault.findings("--no-computations")
    assert files_of(cache) == {}
