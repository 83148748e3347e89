"""List the passages and quotations that each note copies from an original, and compare them."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import partial

from anchorpress.formats.vault.link.distillates import source_type
from anchorpress.formats.vault.link.original_files import OriginalFiles
from anchorpress.formats.vault.link.vault import LinkedNote, LinkedVault
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node
from anchorpress.project.comparisons.compare import Comparer
from anchorpress.project.comparisons.located import Compared, Copies, Original
from anchorpress.project.options import Options
from anchorpress.support.caching import Memo


def compare_anchored(
    vault: LinkedVault, graph: Graph, scope: Sequence[LinkedNote], options: Options, memo: Memo
) -> list[Compared]:
    """Compare what the statements of the notes in scope rest on."""
    files, amend = vault.files, options.amend_comparisons
    originals = originals_of(vault, scope, memo)
    if not (files.records.read or amend):
        originals = {note: o for note, o in originals.items() if o.path or o.obstacle}
    distillates = (linked for linked in scope if originals and linked.note.type == "distillate")
    anchored = {name for linked in distillates for node in linked.nodes for name in node.rests_on}
    copies = list(copies_in(vault, graph.nodes, originals, anchored))
    comparer = Comparer(files.folder, files.records, vault.notes, memo)
    compared = [each for each in comparer.compare(copies, options.track) if each.copies.wanted]
    return list(map(amend, compared)) if amend else compared


def originals_of(
    vault: LinkedVault, notes: Iterable[LinkedNote], memo: Memo
) -> dict[str, Original]:
    """By the ID of a document's representation, or of a publication's distillate."""
    files = vault.files
    inputs = files.folder.paths, files.manifest, files.folder.links
    find = partial(_original, files=OriginalFiles(files, vault.resolver))
    candidates = {n.note.id: n for n in notes if n.note.type in ("representation", "distillate")}
    found = memo.each("whose originals", candidates, find, inputs)
    return {note: original for note, original in found.items() if original}


def _original(linked: LinkedNote, files: OriginalFiles) -> Original | None:
    note, node = linked.note, linked.nodes[0]
    if not note.readable:
        return None
    if node.source:
        return files.of_document(note) if node.source.type == "document" else None
    is_publication = source_type(note) == "publication"
    return files.of_publication(note, node.related("distils")[0]) if is_publication else None


def copies_in(
    vault: LinkedVault,
    nodes: Mapping[str, Node],
    originals: Mapping[str, Original],
    only: Container[str] | None = None,
) -> Iterator[Copies]:
    """`nodes` have the ledger's takedowns. What it withdraws is never compared."""
    secret = _secret_notes(vault) if originals else set()
    for note, original in originals.items():
        every = tuple([nodes[name] for name in _quoted(vault.notes[note])])
        kept = [node for node in every if not node.privacy.takedown]
        yield Copies(
            note=note,
            original=original,
            every=every,
            wanted=tuple([n for n in kept if n.text and (only is None or n.id in only)]),
            secret=note in secret,
            withdrawn=len(kept) < len(every),
        )


def _quoted(linked: LinkedNote) -> list[str]:
    return [node.id for node in linked.nodes if node.kind in ("passage", "quotation")]


def _secret_notes(vault: LinkedVault) -> set[str]:
    """Those that are confidential or restricted, and their sources."""
    secret = set()
    for linked in vault.notes.values():
        node = linked.nodes[0]
        if node.privacy.confidential or node.privacy.audiences is not None:
            secret |= {node.id, *node.related("distils")}
    return secret
