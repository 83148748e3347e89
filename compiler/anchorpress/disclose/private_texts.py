"""Collect the private texts, and for each the kinds of note that must not repeat it.

Authors copy words upwards, from a source through statements and assertions into a chapter, so a
private text must not be repeated in the layers above it. Its own layer and those below may be where
it came from: a chapter for the board may repeat the public one. Withdrawn text is for nobody, so it
must not be repeated in its own layer either.
"""

from collections.abc import Iterator
from typing import NamedTuple

from anchorpress.disclose.visibility import Policy
from anchorpress.model.nodes import Node
from anchorpress.model.prose import Block, Prose, paragraph
from anchorpress.project.folder import Folder, UnreadableError
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.support import limits
from anchorpress.support.caching import Memo

SOURCES, DISTILLATES, ASSERTIONS, TERMS, CHAPTERS, OVERVIEWS = range(6)
_LAYERS = {
    "assertion": ASSERTIONS,
    "term": TERMS,
    "chapter": CHAPTERS,
    "citation": CHAPTERS,
    "posit": CHAPTERS,
    "topic": OVERVIEWS,
}
_SPACES_IN_A_SENTENCE = 8


class PrivateText(NamedTuple):
    note: str
    prose: Prose
    lowest_layer: int  # from this layer up, it must not be repeated
    confidential: bool  # only confidential, so a released distillate may repeat it


def layer_of(node: Node) -> int:
    """The layer of the authors' text in a node. A source's own words are in `SOURCES`."""
    return DISTILLATES if node.related("distils") else _LAYERS.get(node.kind, DISTILLATES)


def is_source_text(node: Node) -> bool:
    return node.source is not None or node.kind in ("passage", "quotation")


def secondary_text(node: Node) -> Iterator[Block]:
    if node.posit:
        yield from (*node.posit.rationale, *node.posit.question)
    for part in node.sections:
        yield from (*paragraph(part.title), *part.prose)
    for relation in node.relations:
        yield from paragraph(relation.note or "")


def private_texts(project: LoadedProject, policy: Policy, memo: Memo) -> Iterator[PrivateText]:
    if not (policy.hidden or policy.confidential or policy.withdrawn):
        return
    datasets = memo.table("private datasets")
    for node in filter(policy.is_private, project.graph.nodes.values()):
        note = project.graph[node.owner]
        only_confidential = not (node.privacy.takedown or note.id in policy.hidden)
        released = only_confidential and note.id in policy.released and not is_source_text(node)
        if released or node.kind == "missing":
            continue
        for prose, lowest_layer in _parts(node, note):
            if prose:
                yield PrivateText(note.id, prose, lowest_layer, only_confidential)
        if node.source and (path := node.source.dataset):
            sentences = datasets(
                path, project.folder.version(path), _sentences, project.folder, path
            )
            yield PrivateText(note.id, sentences, DISTILLATES, only_confidential)
    for name, footnotes in policy.withdrawn_footnotes.items():
        yield PrivateText(name, tuple(footnotes), DISTILLATES, False)


def _parts(node: Node, note: Node) -> Iterator[tuple[Prose, int]]:
    # A whole source or distillate that is withdrawn may have a successor with the same words.
    withdrawn_alone = node.privacy.takedown is not None and note.privacy.takedown is None
    if is_source_text(node):
        if node.kind == "passage" and withdrawn_alone:
            yield node.prose, SOURCES
        elif node.kind != "passage" or not note.prose:  # else the source's text includes it
            yield node.prose, DISTILLATES
        return
    layer = layer_of(node)
    for_nobody = withdrawn_alone or (node.privacy.takedown is not None and layer > DISTILLATES)
    yield (*paragraph(node.title or ""), *node.prose), layer if for_nobody else layer + 1
    yield tuple(secondary_text(node)), layer + 1


def _sentences(folder: Folder, dataset: str) -> Prose:
    """The lines of a dataset that hold running text, such as the answers to a survey."""
    try:
        lines = (
            folder.text(dataset).split("\n") if folder.size(dataset) <= limits.TEXT_BYTES else ()
        )
    except UnreadableError:
        return ()
    return tuple(Block("paragraph", (s,)) for s in lines if s.count(" ") >= _SPACES_IN_A_SENTENCE)
