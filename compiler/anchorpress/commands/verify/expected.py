"""Work out from the bundle the texts, labels and links that each page must contain."""

import posixpath
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product
from urllib.parse import unquote

from anchorpress.bundle.originals import is_copy, predates_originals
from anchorpress.bundle.queries import is_queried, verdicts_of
from anchorpress.bundle.reading import Bundle
from anchorpress.bundle.schema import Node
from anchorpress.commands.verify.interface_text import Wording
from anchorpress.emit.statuses import BESIDE, Standing
from anchorpress.model.addresses import path_of
from anchorpress.model.nodes import MARKER_KINDS
from anchorpress.model.verdicts import Verdict

# Their text is a whole note, which a chain links to and does not repeat.
LINKED_KINDS = frozenset({"chapter", "source", "distillate", "topic"})


class Expected:
    def __init__(self, bundle: Bundle, wording: Wording) -> None:
        self.bundle = bundle
        self.nodes = bundle.nodes
        # A template override may omit anything, but what it shows must be right.
        self.complete = not bundle.build.templates
        self.by_page: dict[str, list[Node]] = defaultdict(list)
        for node in bundle.nodes.values():
            self.by_page[page_of(node)].append(node)
        self._by_address = {unquote(node.url): node for node in bundle.nodes.values()}
        self.dates = cache(wording.dates)
        self.predates_originals = predates_originals(bundle)
        self.pieces_under = lru_cache(10_000)(self._pieces_under)
        self.words = cache(wording.words)
        self._needs = {record.status: record.needs for record in bundle.project.statuses}
        self.status = cache(bundle.status)
        self.standing = cache(self._standing)
        self.labels = cache(self._labels)
        self.badges = cache(self._badges)

    def node_at(self, page: str, address: str) -> Node | None:
        """The node that a link on a page points to."""
        return self._by_address.get(self.resolved(page, address))

    @staticmethod
    def resolved(page: str, address: str) -> str:
        """A link's address from the site's root, not percent-encoded."""
        path, mark, fragment = unquote(address).partition("#")
        return (_joined(page.rpartition("/")[0], path) if path else page) + mark + fragment

    def verdict_labels(self, word: str) -> set[str]:
        return self.words(f"verdict.{word}", word)

    def marks(self, marker: Node) -> set[str]:
        """The labels that a marker may have."""
        return self.labels(self.standing(marker.id))

    def has_badge(self, node: Node) -> bool:
        standing = self.standing(node.id)
        return bool(standing.status) or standing.queried

    def markers(self, chapter: Node) -> list[Node]:
        return [part for part in self.bundle.parts(chapter.id) if part.kind in MARKER_KINDS]

    def beneath(self, node: Node) -> list[str]:
        return [edge.target for edge in self.bundle.edges_from(node.id, "rests-on")]

    def rivals(self, names: Iterable[str]) -> set[str]:
        bundle, found = self.bundle, set[str]()
        for name in names:
            found.update(edge.target for edge in bundle.edges_from(name, "contests"))
            found.update(edge.source for edge in bundle.edges_to(name, "contests"))
        return found

    def verdicts(self, upper: Node) -> list[Verdict]:
        """Those on all of a node's links."""
        edges = self.bundle.edges_from(upper.id, "rests-on")
        return [verdict for edge in edges for verdict in verdicts_of(edge)]

    def is_uncompared(self, citation: Node) -> bool:
        edges = self.bundle.edges_from(citation.id, "rests-on")
        dead = {node.id for node in self.bundle.beneath(citation.id) if node.kind == "missing"}
        live = (edge for edge in edges if edge.target not in dead)
        return any(all(v.binding != "bound" for v in edge.verdicts) for edge in live)

    def _pieces_under(self, node_id: str) -> dict[str, list[Node]]:
        """By source, the passages and quotations under a node, or under a chapter's markers."""
        bundle, node = self.bundle, self.nodes.get(node_id)
        tops = [] if node is None else self.markers(node) if node.kind == "chapter" else [node]
        reached = {n.id: n for top in tops for n in (top, *bundle.all_beneath(top.id))}
        pieces = defaultdict(list)
        for piece in filter(is_copy, reached.values()):
            if source := bundle.part_of(piece.id):
                pieces[source.id].append(piece)
        return pieces

    def _standing(self, node_id: str) -> Standing:
        return _standing_in(self.bundle, self.nodes[node_id])

    def _labels(self, standing: Standing) -> set[str]:
        keys = standing.label_keys(self.bundle.project.query_status)
        spellings = (self.words(key, standing.status or "") for key in keys)
        return set(map(BESIDE.strip().join, product(*spellings)))

    def _badges(self, node_id: str) -> set[str]:
        """The texts that a node's badge may have: its label, with or without its check date."""
        standing, node = self.standing(node_id), self.nodes[node_id]
        if standing.queried or (status := standing.status) is None:
            return self.labels(standing)
        dated: list[Node | None] = [node]
        if node.kind == "statement":
            dated.append(self.bundle.part_of(node_id))
        elif node.kind == "citation":
            dated += (lower for lower in self.bundle.beneath(node_id) if lower.status == status)
        needs, dates = self._needs.get(status, ()), set()
        for checked in (n.checked for n in dated if n and n.checked):
            dates.add(max((date for check, date in checked.items() if check in needs), default=""))
        days = {day for date in dates for day in self.dates(date)}
        return {label + day for label in self.labels(standing) for day in ("", *days)}


@lru_cache(maxsize=50_000)
def _joined(folder: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(folder, path))


def is_chapter(node: Node) -> bool:
    """The stand-in for one that is withheld has no page."""
    return node.kind == "chapter" and "#" not in node.url


def page_of(node: Node) -> str:
    return path_of(node.url)


def sidecar_path(chapter: Node, suffix: str) -> str:
    return page_of(chapter).removesuffix(".html") + suffix


def _standing_in(bundle: Bundle, node: Node) -> Standing:
    """What `standing_of` gives for the edition that the bundle was written from."""
    status, unranked = bundle.status(node.id), ""
    if node.kind == "posit":
        unranked = "mark.posit"
    elif node.kind == "citation" and not status:
        beneath = bundle.beneath(node.id)
        broken = not beneath or any(lower.kind == "missing" for lower in beneath)
        unranked = "mark.broken" if broken else ""
    return Standing(status, node.basis, is_queried(node), unranked)
