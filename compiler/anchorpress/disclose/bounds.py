"""All that the published form of a text depends on, apart from that text itself."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import dataclass

from anchorpress.disclose.policy import Policy
from anchorpress.graph.graph import Graph
from anchorpress.graph.nodes import Node
from anchorpress.graph.prose import Image, pieces


@dataclass(frozen=True)
class Bounds:
    published: Set[str]
    hidden_names: Set[str]  # each way of linking to a note that is not published, in lower case
    terms: Set[str]  # the glossary entries that a selection leaves out, though anyone may see them
    private_images: Set[str]
    withdrawn_blocks: Mapping[str, Set[str | None]]  # block IDs by note
    withdrawn_headings: Mapping[str, Set[str]]  # by note
    withdrawn_titles: Mapping[str, str]  # of assertions and chapters


def bounds_of(graph: Graph, policy: Policy, published: Set[str]) -> Bounds:
    blocks: dict[str, set[str | None]] = defaultdict(set)
    headings: dict[str, set[str]] = defaultdict(set)
    titles = {}
    for node in policy.withdrawn:
        if node.kind == "passage":
            blocks[node.owner].add(node.id.rpartition("#^")[2])
            if node.text and node.prose and node.prose[0].kind == "heading":
                headings[node.owner].add(node.text)
        elif node.kind in ("assertion", "chapter") and node.title:
            titles[node.id] = node.title
    # Not those of hidden notes: an edit to one of them would then show in the site.
    closed = [
        *(node for node in policy.withdrawn if node.owner not in policy.hidden),
        *map(graph.__getitem__, policy.confidential - policy.hidden - policy.released),
    ]
    absent = [note for note in policy.notes if note.id not in published]
    terms = {n.id for n in absent if n.kind == "term" and not policy.is_closed(n)}
    return Bounds(
        published=published,
        hidden_names={name for n in absent if n.id not in terms for name in _endings(n.id.lower())},
        terms=terms,
        private_images=set(_images(closed)),
        withdrawn_blocks=dict(blocks),
        withdrawn_headings=dict(headings),
        withdrawn_titles=titles,
    )


def _endings(path: str) -> Iterator[str]:
    while path:
        yield path
        path = path.partition("/")[2]


def _images(nodes: Iterable[Node]) -> Iterator[str]:
    for node in nodes:
        prose = (*node.prose, *(block for part in node.sections for block in part.prose))
        yield from (piece.source for piece in pieces(prose) if isinstance(piece, Image))
