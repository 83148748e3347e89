"""Packing changes nothing in an edition, and nothing else of the vault outlives a compile."""

import gc
import weakref

import pytest

from anchorpress.model import packed_edition
from anchorpress.pipeline import compile_vault
from anchorpress.project.options import BuildOptions

from helpers import handmade
from helpers.specimens import LIBRARY
from helpers.vaults import EXAMPLE, PROJECT, SMALL, files_of, make_edition

SAMPLES = [EXAMPLE, SMALL, *(PROJECT / "examples" / name for name in ("dossier", "ksor"))]
SAMPLES += sorted((PROJECT / "examples/ard").iterdir())


@pytest.mark.parametrize("sample", [*SAMPLES, None], ids=lambda path: path and path.name)
def test_the_nodes_come_back_as_they_were(sample, monkeypatch):
    monkeypatch.setattr(packed_edition, "_MANY_NODES", 0)
    options = BuildOptions(computations=False)
    edition = make_edition(sample, options) if sample else handmade.every_state()
    unpacked = packed_edition.PackedEdition(edition).unpacked()
    assert unpacked is not edition
    assert list(unpacked.nodes.items()) == list(edition.nodes.items())


@pytest.mark.slow
def test_the_site_is_the_same(example, monkeypatch):
    whole = files_of(example.build())["SHA256SUMS"]
    monkeypatch.setattr(packed_edition, "_MANY_NODES", 0)
    assert files_of(example.build())["SHA256SUMS"] == whole


def test_an_edition_that_cannot_be_packed_stays_as_it_is(vault, monkeypatch):
    monkeypatch.setattr(packed_edition, "_MANY_NODES", 0)
    vault.edit(LIBRARY, '"type"', f'"volume": {10**30}, "type"')
    edition = make_edition(vault.root)
    assert packed_edition.PackedEdition(edition).unpacked().nodes == edition.nodes


def test_no_cycle_keeps_the_graph_of_the_vault_alive():
    gc.disable()
    try:
        compiled = compile_vault(SMALL, BuildOptions(computations=False))
        graph, edition = weakref.ref(compiled.project.graph.index), compiled.edition
        del compiled
        assert edition and graph() is None
    finally:
        gc.enable()
