"""Move a large edition out of the memory that its vault took, so that this can be given back.

What an edition keeps lies scattered among all that was parsed and linked, and Python returns memory
only in whole blocks. The second writing process would come to copy every one of them.
"""

import gc
from contextlib import suppress
from dataclasses import replace as replace_fields
from sys import intern
from typing import Any

from msgspec import msgpack
from msgspec.structs import replace

from anchorpress.model.edition import Edition
from anchorpress.model.nodes import OPEN, Node
from anchorpress.support.caching import clear_module_caches

_MANY_NODES = 40_000  # at 10,000 notes this saves a sixth of the peak memory, in 0.6 s
_FOR_BOTH_WRITERS = ("above", "parts", "incoming")  # indexes, which would else be made twice
_BATCH = 2_000


class PackedEdition:
    """Let go of the edition and of all that it came from, and then call `unpacked`."""

    def __init__(self, edition: Edition) -> None:
        self._rest = edition
        self._batches: list[bytes] = []
        if len(edition.nodes) > _MANY_NODES:
            nodes = list(edition.nodes.values())
            starts = range(0, len(nodes), _BATCH)
            with suppress(OverflowError):  # a library's record may hold a number of any length
                self._batches = [msgpack.encode(nodes[start : start + _BATCH]) for start in starts]
        if self._batches:
            # Chapters stay as they are, since their sentences hold their very blocks.
            self._rest = replace_fields(edition, nodes={c: edition[c] for c in edition.sentences})

    def unpacked(self) -> Edition:
        if self._batches:
            clear_module_caches()
            gc.collect()  # this also empties Python's own lists of spare objects
            nodes: dict[str, Node] = {}
            known: dict[Any, Any] = {}
            while self._batches:
                batch = msgpack.decode(self._batches.pop(0), type=list[Node])
                nodes |= {intern(node.id): _sharing(node, known) for node in batch}
            self._rest = replace_fields(self._rest, nodes=nodes | dict(self._rest.nodes))
            for name in _FOR_BOTH_WRITERS:
                getattr(self._rest.index, name)
        return self._rest


def _sharing(node: Node, known: dict[Any, Any]) -> Node:
    """With one copy of each value that packing has made several of."""
    shared, words = known.setdefault, node.prose[0].inlines if node.prose else ()
    return replace(
        node,
        id=intern(node.id),
        owner=intern(node.owner),
        part_of=node.part_of and intern(node.part_of),
        rests_on=tuple(map(intern, node.rests_on)),
        text=words[0] if words == (node.text,) else node.text,
        heading_path=shared(node.heading_path, node.heading_path),
        relations=node.relations and tuple(map(shared, node.relations, node.relations)),
        facts=shared(node.facts, node.facts),
        status_info=shared(node.status_info, node.status_info),
        privacy=OPEN if node.privacy == OPEN else node.privacy,
    )
