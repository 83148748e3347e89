"""Indexes of a graph's structure: its nodes and edges, without their words or statuses."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import count, filterfalse
from operator import attrgetter
from typing import Any

from anchorpress.model.nodes import OPEN, Kind, Node, Relation
from anchorpress.support.caching import same_order

structure_of: Callable[[Node], object] = attrgetter(
    *("id", "kind", "owner", "part_of", "slug", "path", "lang", "rests_on", "relations"),
    *("privacy", "withheld", "source", "posit"),
)

# By key, its entries in the order of the graph. An entry is a node's ID, or a tuple that starts
# with one. The keys themselves are in no particular order.
_Lists = dict[Any, list[Any]]


class GraphIndex:
    """It outlives edits to wording and status, so read only `structure_of` from its `nodes`.

    The same holds for a `cached` function of an index, whose result lasts as long.
    """

    def __init__(self, nodes: Mapping[str, Node]) -> None:
        self.nodes = nodes

    @cached_property
    def by_kind(self) -> Mapping[Kind, Sequence[str]]:
        return _by_kind(self.nodes.values())

    @cached_property
    def parts(self) -> Mapping[str, Sequence[str]]:
        return _parts(self.nodes.values())

    @cached_property
    def owned(self) -> Mapping[str, Sequence[str]]:
        """By note, all its nodes, itself among them."""
        return _owned(self.nodes.values())

    @cached_property
    def above(self) -> Mapping[str, Sequence[str]]:
        return _above(self.nodes.values())

    @cached_property
    def incoming(self) -> Mapping[str, Sequence[tuple[str, Relation]]]:
        return _incoming(self.nodes.values())

    @cached_property
    def relating(self) -> Mapping[str, Sequence[str]]:
        """By the kind of a relation, the nodes at which one starts."""
        return _relating(self.nodes.values())

    @cached_property
    def unplaced(self) -> Mapping[str, Sequence[str]]:
        """By their owner, the nodes that are neither a page nor a part, as stand-ins are."""
        return _unplaced(self.nodes.values())

    @property
    def pages(self) -> Sequence[str]:
        return self._sorts.get("pages", ())

    @property
    def limited(self) -> Sequence[str]:
        """The nodes whose `privacy` sets any limit."""
        return self._sorts.get("limited", ())

    @cached_property
    def _sorts(self) -> Mapping[str, Sequence[str]]:
        return _sorts(self.nodes.values())

    @cached_property
    def _places(self) -> Mapping[str, int]:
        return dict(zip(self.nodes, count()))

    def after_edit(self, nodes: Mapping[str, Node], changed: Iterable[str]) -> "GraphIndex":
        """The index of these nodes: this very one, unless their structure is another."""
        old = self.nodes
        moved = {
            name
            for name in changed
            if not (name in old and name in nodes)
            or structure_of(old[name]) != structure_of(nodes[name])
        }
        in_place = same_order(old, nodes)
        if in_place and not moved:
            self.nodes = nodes
            return self
        index = GraphIndex(nodes)
        if in_place or _without(moved, old) == _without(moved, nodes):
            # Making the lists anew would be most of what `serve` does for a new link.
            gone, come = ([own[name] for name in moved if name in own] for own in (old, nodes))
            if in_place:
                index._places = self._places
            for name, make in _MAKERS.items():
                if (lists := vars(self).get(name)) is not None:
                    vars(index)[name] = _amended(lists, make(gone), make(come), index._places)
        return index


def _without(names: set[str], nodes: Iterable[str]) -> list[str]:
    return list(filterfalse(names.__contains__, nodes))


def _amended(lists: _Lists, gone: _Lists, come: _Lists, places: Mapping[str, int]) -> _Lists:
    lists = lists.copy()
    for key in gone.keys() | come.keys():
        entries = _without(set(gone.get(key, ())), lists.pop(key, ()))
        if entries := entries + come.get(key, []):
            plain = isinstance(entries[0], str)
            entries.sort(key=places.__getitem__ if plain else lambda entry: places[entry[0]])
            lists[key] = entries
    return lists


def _by_kind(nodes: Iterable[Node]) -> _Lists:
    index = defaultdict(list)
    for node in nodes:
        index[node.kind].append(node.id)
    return dict(index)


def _parts(nodes: Iterable[Node]) -> _Lists:
    index = defaultdict(list)
    for node in nodes:
        if node.part_of:
            index[node.part_of].append(node.id)
    return dict(index)


def _owned(nodes: Iterable[Node]) -> _Lists:
    index = defaultdict(list)
    for node in nodes:
        index[node.owner].append(node.id)
    return dict(index)


def _above(nodes: Iterable[Node]) -> _Lists:
    index = defaultdict(list)
    for node in nodes:
        for target in node.rests_on:
            index[target].append(node.id)
    return dict(index)


def _incoming(nodes: Iterable[Node]) -> _Lists:
    index = defaultdict(list)
    for node in nodes:
        for relation in node.relations:
            index[relation.target].append((node.id, relation))
    return dict(index)


def _relating(nodes: Iterable[Node]) -> _Lists:
    index = defaultdict(list)
    for node in nodes:
        for kind in {relation.kind for relation in node.relations} if node.relations else ():
            index[kind].append(node.id)
    return dict(index)


def _unplaced(nodes: Iterable[Node]) -> _Lists:
    index = defaultdict(list)
    for node in nodes:
        if node.slug is None and not node.part_of:
            index[node.owner].append(node.id)
    return dict(index)


def _sorts(nodes: Iterable[Node]) -> _Lists:
    index = defaultdict(list)
    for node in nodes:
        if node.slug is not None:
            index["pages"].append(node.id)
        if node.privacy is not OPEN and node.privacy != OPEN:
            index["limited"].append(node.id)
    return dict(index)


_MAKERS = {
    "by_kind": _by_kind,
    "parts": _parts,
    "owned": _owned,
    "above": _above,
    "incoming": _incoming,
    "relating": _relating,
    "unplaced": _unplaced,
    "_sorts": _sorts,
}
