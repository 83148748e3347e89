"""Give a bundle's nodes all that their pages show of them, with each text as one paragraph."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Set
from typing import Any

from msgspec.structs import asdict, replace

from anchorpress.bundle import schema
from anchorpress.bundle.graph import graph_of
from anchorpress.bundle.queries import is_query, queries_of
from anchorpress.bundle.reading import Bundle
from anchorpress.bundle.sentences import BAR
from anchorpress.bundle.traces import figures_of, quotes_of
from anchorpress.commands.verify.expected import page_of
from anchorpress.model.addresses import path_of
from anchorpress.model.context import Context
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import MARKER_KINDS, Node, Posit, Relation, Section, Source
from anchorpress.model.originals import Snip
from anchorpress.model.prose import WITHHELD, WITHHELD_WORD, Block, Prose, paragraph
from anchorpress.model.queries import Query
from anchorpress.model.statuses import Vocabulary
from anchorpress.model.verdicts import Review


def nodes_of(
    bundle: Bundle, vocabulary: Vocabulary, scripts: Mapping[str, str], unplaced: Set[str]
) -> Graph:
    """`scripts` has the text of each by its digest. `unplaced` are not in their source's text."""
    graph, relations = graph_of(bundle, vocabulary), _relations(bundle)
    notes = {page_of(node): name for name, node in bundle.nodes.items() if "#" not in node.url}
    places = {name: place for place, name in enumerate(bundle.nodes)}
    nodes = {}
    for name, record in bundle.nodes.items():
        node = replace(
            graph[name],
            slug=None if "#" in record.url else name.rpartition("/")[2],
            owner=graph[name].part_of or notes[page_of(record)],
            prose=_prose(bundle, record, unplaced),
            sections=tuple(
                Section(part.role, part.title, paragraph(part.text or " "))
                for part in record.sections
            ),
            relations=tuple(relations[name]),
            queries=tuple(_queries(record)),
            lang=record.lang,
            redacted=record.redacted,
            line=places[record.stacked_on or name],  # which is how emitters tell a stack
            handle=record.handle,
            figures=figures_of(record),
            quotes=quotes_of(record),
            negates=tuple(edge.target for edge in bundle.edges_from(name) if edge.negates),
        )
        if node.kind == "citation" and not vocabulary.ranks_citations:
            node = replace(node, status_info=None)  # the bundle only repeats that of its evidence
        nodes[name] = replace(node, **_details(node, record, scripts))
    return Graph(nodes, vocabulary, graph.verdicts)


def _queries(record: schema.Node) -> Iterator[Query]:
    """Unlike other readers of a bundle, pages say what a closed query was about."""
    for reason, query in zip(filter(is_query, record.reasons), queries_of(record), strict=True):
        yield replace(query, reason=reason.was[0], detail=reason.was[1]) if reason.was else query


def _relations(bundle: Bundle) -> dict[str, list[Relation]]:
    found = defaultdict(list)
    for edge in bundle.edges:
        if edge.kind == "supersedes" and not edge.one_sided:
            found[edge.target].append(Relation("superseded-by", edge.source, edge.note))
        elif edge.kind not in ("rests-on", "part-of"):
            found[edge.source].append(Relation(edge.kind, edge.target, edge.note))
    return found


def _prose(bundle: Bundle, record: schema.Node, unplaced: Set[str]) -> Prose:
    text = record.text or ""
    if record.kind in MARKER_KINDS:
        return ()
    if record.table_header:
        return (Block("row", children=tuple(Block("cell", (cell,)) for cell in text.split(BAR))),)
    if record.kind != "source" or not text:
        first, *others = text.split(WITHHELD_WORD)
        inlines = (first, *(piece for rest in others for piece in (WITHHELD, rest)))
        is_flagged = others and record.redacted and record.formatting
        return (Block("paragraph", inlines),) if is_flagged else paragraph(text)
    # A source's whole text holds the addresses of its passages.
    parts = (part.id for part in bundle.parts(record.id) if part.kind == "passage")
    places = (
        Block("rule", anchor=name.rpartition("#^")[2]) for name in parts if name not in unplaced
    )
    return (*paragraph(text), *places)


def _details(node: Node, record: schema.Node, scripts: Mapping[str, str]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    if record.table_header:
        header = record.table_header
        found["context"] = (Context("table-header", BAR.join(header), header),)
    if node.status_info:
        found["status_info"] = replace(
            node.status_info,
            checked=tuple((record.checked or {}).items()),
            basis=record.basis,
            reviews=tuple(Review(**asdict(review)) for review in record.reviews),
        )
    if source := record.source:
        same = ("type", "level", "licence", "blocks", "anchored_blocks")
        found["source"] = Source(
            record=source.reference,
            dataset=source.dataset and path_of(source.dataset),
            **{name: getattr(source, name) for name in same},
        )
    if node.computation and record.computation:
        code = scripts.get(record.computation.sha256 or "")
        found["computation"] = replace(node.computation, code=code)
    if node.original and record.original:
        snips = tuple(Snip(path_of(url), 0, 0) for url in record.original.snips)
        found["original"] = replace(node.original, snips=snips, url=record.original.url)
    if posit := record.posit:
        found["posit"] = Posit(paragraph(posit.rationale), paragraph(posit.question or ""))
    return found
