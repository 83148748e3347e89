"""List the open warnings of a footnote. Every view of its sentence shows this one list."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from anchorpress.emit.cautions import cautions_of
from anchorpress.emit.interface_text import Text
from anchorpress.emit.labels import Labels
from anchorpress.emit.queries import describe_query, in_groups
from anchorpress.emit.verdicts import unqueried_warnings, verdict_text
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Node

WarningKind = Literal[
    "query", "objection", "broken", "failed", "withdrawn", "contested", "superseded", "withheld"
]


class OpenWarning(NamedTuple):
    """Plain text, to be read as "label: words place", and then the remarks."""

    kind: WarningKind
    label: str
    words: str
    place: Node | None  # what it is about, to be named by `Labels.place` and linked
    remarks: tuple[str, ...] = ()


def warnings_of(edition: Edition, text: Text, markers: Iterable[Node]) -> list[OpenWarning]:
    """On the markers, or other nodes, and on all that they rest on. Each is given once."""
    markers = list(markers)
    queries = (query for marker in markers for query in marker.queries if query.open)
    found = []
    for group in in_groups(edition, queries):
        query = describe_query(edition, text, *group, comments=True)
        found.append(OpenWarning("query", query.label, query.words, query.place, (*query.remarks,)))
    for node in edition.all_beneath(markers):
        found += _on_node(edition, text, node)
    return list({(w.kind, w.words, w.place and w.place.id): w for w in found}.values())


def _on_node(edition: Edition, text: Text, node: Node) -> Iterator[OpenWarning]:
    def warning(kind: WarningKind, words: str, place: Node | None) -> OpenWarning:
        return OpenWarning(kind, text(f"warning.{kind}"), words, place)

    for verdict in unqueried_warnings(edition, node):
        said = verdict_text(text, verdict)
        yield warning("objection", f"{said.verdict} ({said.detail}).", node)
    if node.kind == "citation" and not node.rests_on:
        yield warning("broken", text("card.nothing"), None)
    if node.computation and node.computation.outcome == "failed":
        yield warning("failed", text("outcome.failed"), node)
    if absence := Labels(edition, text).absence(node):
        gone: WarningKind = "withdrawn" if node.withheld == "withdrawn" else "withheld"
        yield warning("broken" if node.kind == "missing" else gone, absence, node)
    for relation, other in cautions_of(edition).of(node):
        kind: WarningKind = "contested" if relation == "contests" else "superseded"
        yield warning(kind, text(f"warning.{kind}.words"), other)
