"""Check the bundle on its own: its schema, its ID, the digests of its texts, and its edges."""

import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import partial
from graphlib import CycleError, TopologicalSorter

import msgspec

from anchorpress.bundle import schema
from anchorpress.bundle.originals import is_copy
from anchorpress.bundle.queries import queries_of
from anchorpress.bundle.reading import Bundle
from anchorpress.bundle.schema import BUNDLE_PATH, SCHEMA_PATH, BundleRecord
from anchorpress.bundle.site_files import SiteFiles, UnreadableFileError
from anchorpress.commands.verify.expected import is_chapter
from anchorpress.commands.verify.result import Problem
from anchorpress.model.originals import DIFFERS
from anchorpress.model.pairs import text_digest
from anchorpress.support.version import GENERATOR

_edge = partial(Problem, "edges", BUNDLE_PATH)


def check_schema(record: BundleRecord, content: bytes, files: SiteFiles) -> Iterator[Problem]:
    """Decoding has validated the bundle already, by this release's schema and not the site's."""
    blank = content.replace(record.build.id.encode(), schema.BLANK_ID.encode(), 1)
    if schema.identify(blank) != record.build.id:
        yield Problem("schema", BUNDLE_PATH, "The build ID is not the digest of this bundle.")
    for name, uses in Counter(node.id for node in record.nodes).items():
        if uses > 1:
            yield Problem("schema", BUNDLE_PATH, f"{uses} nodes have the ID {name}.")
    chapters = sorted(node.id for node in record.nodes if is_chapter(node))
    if chapters != sorted(record.project.chapters):
        yield Problem("schema", BUNDLE_PATH, "`project.chapters` is not the list of its chapters.")
    try:
        published = msgspec.json.decode(files.read(SCHEMA_PATH))
    except (UnreadableFileError, ValueError, msgspec.DecodeError, RecursionError):
        yield Problem("schema", SCHEMA_PATH, "It is missing, or is not JSON.")
        return
    own = msgspec.json.decode(schema.SCHEMA_FILE.read_bytes())
    if record.build.generator == GENERATOR and published != own:
        yield Problem("schema", SCHEMA_PATH, f"It is not the schema that {GENERATOR} publishes.")


def check_texts(bundle: Bundle) -> Iterator[Problem]:
    for node in bundle.nodes.values():
        if fault := _text_fault(node) or _original_fault(bundle, node):
            yield Problem("texts", BUNDLE_PATH, f"{node.id} {fault}.")


def _text_fault(node: schema.Node) -> str | None:
    if node.withheld and (node.text is not None or node.sha256 or node.selector):
        return "is withheld, yet has a text or the digest of one"
    if node.sha256 != (None if node.text is None else text_digest(node.text)):
        return "has a text that does not match its digest"
    if node.text and not unicodedata.is_normalized("NFC", node.text):
        return "has a text that is not in NFC"
    if node.selector and node.selector.exact != node.text:
        return "has a selector that quotes another text"
    return None


def _original_fault(bundle: Bundle, node: schema.Node) -> str | None:
    if (original := node.original) is None:
        return None
    if node.withheld in ("restricted", "withdrawn") or not is_copy(node):
        return "may not say how it compares with an original, yet does"
    if node.withheld and original != schema.OriginalRecord(outcome=original.outcome):
        return "is withheld, yet has more of its original than the outcome"
    if any(d.span and (node.text or "")[slice(*d.span)] != d.ours for d in original.differences):
        return "has a difference whose words are not at that place in its text"
    queried = any(q.code == DIFFERS and q.node == node.id for q in queries_of(node))
    differs = original.outcome in ("differs", "not-found")
    # A superseded statement that no assertion cites raises no query.
    if queried != differs and (
        queried or any(n.kind == "assertion" for n in bundle.all_above(node.id))
    ):
        return f"has the outcome `{original.outcome}`, and its queries do not agree"
    return None


def check_edges(bundle: Bundle) -> Iterator[Problem]:
    nodes = bundle.nodes
    orders = {kind: TopologicalSorter[str]() for kind in ("rests-on", "part-of")}
    for edge in bundle.edges:
        for end in (edge.source, edge.target):
            if end not in nodes:
                yield _edge(f"The edge from {edge.source} to {edge.target} has no node {end}.")
        if edge.kind in orders:
            orders[edge.kind].add(edge.source, edge.target)
        if edge.kind == "rests-on" and edge.source in nodes and nodes[edge.source].kind == "posit":
            yield _edge(f"The posit {edge.source} rests on something.")
    for kind, order in orders.items():
        try:
            order.prepare()
        except CycleError as error:
            yield _edge(f"`{kind}` edges form a cycle: {' → '.join(error.args[1][::-1][:8])}.")
