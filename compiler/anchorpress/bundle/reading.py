"""Load a bundle and walk it.

A bundle comes from someone else and may have been tampered with, so nothing here assumes that its
edges resolve or that they are free of cycles.
"""

import codecs
import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from types import MappingProxyType

import msgspec

from anchorpress.bundle import schema
from anchorpress.bundle.schema import BundleRecord, Edge, Node
from anchorpress.model.statuses import citation_status
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.limits import too_large

_Index = Mapping[str, Sequence[Edge]]


class Bundle:
    """The anchor graph of one edition. Methods take a node's ID.

    An ID that names no node has no edges. Walks skip an edge whose other end is missing.
    """

    def __init__(self, record: BundleRecord) -> None:
        self.build = record.build
        self.project = record.project
        self.nodes: Mapping[str, Node] = MappingProxyType({node.id: node for node in record.nodes})
        self.edges: Sequence[Edge] = record.edges
        self.findings: Sequence[schema.FindingRecord] = record.findings
        self.waivers: Sequence[schema.WaiverRecord] = record.waivers

    def __repr__(self) -> str:
        return f"<Bundle {self.project.title!r} {self.build.id}>"

    def edges_from(self, node_id: str, kind: str | None = None) -> list[Edge]:
        """The edges that start at a node, of one kind or of all."""
        return [edge for edge in self._from.get(node_id, ()) if kind in (None, edge.kind)]

    def edges_to(self, node_id: str, kind: str | None = None) -> list[Edge]:
        """The edges that end at a node, of one kind or of all."""
        return [edge for edge in self._to.get(node_id, ()) if kind in (None, edge.kind)]

    def beneath(self, node_id: str) -> list[Node]:
        """What a node rests on directly."""
        return self._found(edge.target for edge in self.edges_from(node_id, "rests-on"))

    def above(self, node_id: str) -> list[Node]:
        """What rests directly on a node."""
        return self._found(edge.source for edge in self.edges_to(node_id, "rests-on"))

    def all_beneath(self, node_id: str) -> list[Node]:
        """All that a node rests on, to any depth: each once, depth first, without the node."""
        return _reached(node_id, self.beneath)

    def all_above(self, node_id: str) -> list[Node]:
        """All that rests on a node, to any height: each once, depth first, without the node."""
        return _reached(node_id, self.above)

    def parts(self, node_id: str) -> list[Node]:
        """A chapter's markers, a distillate's statements or a source's evidence, in order."""
        return self._found(edge.source for edge in self.edges_to(node_id, "part-of"))

    def part_of(self, node_id: str) -> Node | None:
        """The chapter, distillate or source that a node is a part of."""
        wholes = self._found(edge.target for edge in self.edges_from(node_id, "part-of"))
        return wholes[0] if wholes else None

    def status(self, node_id: str) -> str | None:
        """The status that the site shows for a node.

        That is its own, or for a citation without one, the lowest among what it cites. A citation
        of anything that has no status has none.
        """
        node = self.nodes.get(node_id)
        if node is None or node.status or node.kind != "citation":
            return node.status if node else None
        return cited_status(self, node_id)

    def _found(self, ids: Iterable[str]) -> list[Node]:
        return [self.nodes[node_id] for node_id in dict.fromkeys(ids) if node_id in self.nodes]

    @cached_property
    def _from(self) -> _Index:
        return _indexed(self.edges, lambda edge: edge.source)

    @cached_property
    def _to(self) -> _Index:
        return _indexed(self.edges, lambda edge: edge.target)


def with_graph(bundle: Bundle, nodes: Iterable[Node], edges: Iterable[Edge]) -> Bundle:
    """A bundle of the same build with other nodes and edges, and without findings."""
    record = BundleRecord(
        format=schema.FORMAT,
        version=schema.VERSION,
        build=bundle.build,
        project=bundle.project,
        nodes=list(nodes),
        edges=list(edges),
        findings=[],
        waivers=[],
    )
    return Bundle(record)


def cited_status(bundle: Bundle, citation: str) -> str | None:
    """The lowest status among what a citation cites, whatever it has itself."""
    cited = [bundle.nodes.get(edge.target) for edge in bundle.edges_from(citation, "rests-on")]
    order = [record.status for record in bundle.project.statuses]
    return citation_status([lower.status if lower else None for lower in cited], order)


def load_bundle(path: str | os.PathLike[str]) -> Bundle:
    """Load the bundle of a site folder or its zip, or a bundle or sidecar that is a JSON file.

    Fields that this release does not know are ignored, and unknown kinds are kept as they are.
    Digests are not checked: `anchorpress verify` does that.
    """
    path = Path(path)
    try:
        content = _content(path)
    except OSError as error:
        raise AnchorpressError(f"{path} cannot be read: {error.strerror or error}.") from error
    return Bundle(decode_bundle(content, str(path)))


class _Header(msgspec.Struct):
    format: object = None
    version: object = None


def decode_bundle(content: bytes, name: str) -> BundleRecord:
    """The raw records, with any repeated IDs. `name` is for the error message."""
    content = content.removeprefix(codecs.BOM_UTF8)
    try:
        return msgspec.json.decode(content, type=BundleRecord)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise AnchorpressError(f"{name} {_diagnosis(content, error)}") from error


def _diagnosis(content: bytes, error: Exception) -> str:
    try:
        header = msgspec.json.decode(content, type=_Header)
    except msgspec.ValidationError:
        header = _Header()
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return f"holds no readable bundle: it is not well-formed JSON in UTF-8 ({error})."
    if header.format != schema.FORMAT:
        return f"is not an Anchorpress bundle: its `format` is not {schema.FORMAT}."
    if isinstance(header.version, int) and header.version > schema.VERSION:
        return (
            f"holds a bundle of version {header.version}, and this release reads up to version "
            f"{schema.VERSION}. Upgrade Anchorpress."
        )
    return f"holds a damaged bundle: {error}."


def _content(path: Path) -> bytes:
    from anchorpress.bundle.site_files import FILE_BYTES, open_site  # a build needs no zipfile

    if path.suffix.lower() == ".json" and path.is_file():
        if path.stat().st_size > FILE_BYTES:
            raise too_large(str(path), FILE_BYTES)
        return path.read_bytes()
    if not path.exists():
        raise AnchorpressError(f"There is no site or bundle at {path}.")
    with open_site(path) as site:
        return site.read(schema.BUNDLE_PATH)


def _indexed(edges: Iterable[Edge], end: Callable[[Edge], str]) -> _Index:
    index = defaultdict(list)
    for edge in edges:
        index[end(edge)].append(edge)
    return dict(index)


def _reached(start: str, step: Callable[[str], list[Node]]) -> list[Node]:
    found: dict[str, Node] = {}
    pending = step(start)[::-1]
    while pending:
        node = pending.pop()
        if node.id != start and node.id not in found:
            found[node.id] = node
            pending += step(node.id)[::-1]
    return list(found.values())
