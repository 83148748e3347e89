"""Take `checked.quote` from a publication whose record shows that a quotation has changed since."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from anchorpress.formats.vault.link.check_dates import QUOTE
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node
from anchorpress.project.comparisons.located import Compared, Copies
from anchorpress.project.comparisons.recorded import from_record
from anchorpress.project.comparisons.records import Record

QUOTE_FACT = "quote-checked"
_FACTS = (QUOTE_FACT, "checked-against")


def without_outdated_checks(
    graph: Graph, compared: Sequence[Compared], records: Mapping[str, Record]
) -> Graph:
    """The original plays no part, so a build gives the same dates with it and without it."""
    recorded = (each.copies for each in compared if each.copies.note in records)
    changed = {n.id: n for c in recorded for n in _outdated(graph, c, records[c.note])}
    return Graph({**graph.nodes, **changed}, graph.vocabulary, graph.verdicts) if changed else graph


def _outdated(graph: Graph, copies: Copies, record: Record) -> Iterator[Node]:
    note = graph[copies.note]
    date = note.check_date(QUOTE)
    # A check that is later than the record was made by eye, perhaps of the present text.
    if not (date and note.status_info and any(date <= each.date for each in record.results)):
        return
    known = from_record(copies, record)
    if new := [graph[node.id] for node in copies.wanted if node.id not in known]:
        others = tuple(entry for entry in note.status_info.checked if entry[0] != QUOTE)
        yield replace(note, status_info=replace(note.status_info, checked=others))
    for node in new:
        yield replace(node, facts=tuple(fact for fact in node.facts if fact.key not in _FACTS))
