"""Check what a review page says of figures and quoted words, since a pass there closes queries."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from unicodedata import is_normalized, normalize

from msgspec import Struct
from msgspec.structs import replace

from anchorpress.analysis.spans import Composition
from anchorpress.bundle.reading import Bundle
from anchorpress.bundle.schema import Node

_Span = tuple[int, int] | None


class Traced(Struct, array_like=True):
    kind: str
    text: str
    outcome: str
    span: _Span
    cell: _Span
    in_title: bool
    open: bool
    occurrences: list[tuple[str, str, str, _Span, _Span]]


class Holdings(Struct, array_like=True):
    starts: dict[str, int]
    sources: list[str]


def are_traces_of(node: Node, shown: Sequence[Traced], texts: Mapping[str, str]) -> bool:
    """`texts` are the page's, by node. Unlike the bundle's they may not be in NFC."""
    composed = {
        name: Composition(text)
        for name in {node.id, *(place[0] for own in shown for place in own.occurrences)}
        if not is_normalized("NFC", text := texts.get(name, ""))
    }
    ours = [_comparable(own, node.id, texts, composed) for own in _in_order(shown)]
    return ours == [_comparable(own, node.id, texts, {}) for own in _in_order(_traces(node))]


def _in_order(traces: Iterable[Traced]) -> list[Traced]:
    """The bundle lists those that were not compared apart from the others."""
    return sorted(traces, key=lambda own: own.outcome == "not-compared")


def _comparable(
    own: Traced, holder: str, texts: Container[str], composed: Mapping[str, Composition]
) -> Traced:
    def moved(name: str, span: _Span) -> _Span:
        if name not in texts:
            return None  # the page has no words to mark there
        return composed[name].span(span) if span and name in composed else span

    places = [
        (name, part, normalize("NFC", words), moved(name, span) if part == "text" else span, cell)
        for name, part, words, span, cell in own.occurrences
    ]
    span = own.span if own.in_title or own.cell else moved(holder, own.span)
    return replace(own, text=normalize("NFC", own.text), span=span, occurrences=places)


def _traces(node: Node) -> Iterator[Traced]:
    figures = (*node.figures, *node.uncited_figures)  # the latter of a chapter that is cited
    lists = figures, node.quotes, node.uncompared_figures, node.uncompared_quotes
    for kind, traces in zip(("figure", "quote") * 2, lists, strict=True):
        for own in traces:
            is_open = own.outcome == "missing" and not own.explained
            places = [(o.node, o.part, o.text, o.span, o.cell) for o in own.occurrences]
            yield Traced(
                kind, own.text, own.outcome, own.span, own.cell, own.in_title, is_open, places
            )


def are_holdings_of(nodes: Sequence[Node], shown: Holdings, text: str, bundle: Bundle) -> bool:
    cited_whole = [node for node in nodes if node.source]
    parts = {n.id: n for n in (*nodes, *(p for n in cited_whole for p in bundle.beneath(n.id)))}
    sources = {whole.id for n in nodes if (whole := n if n.source else bundle.part_of(n.id))}
    return set(shown.sources) == sources and all(
        name in parts
        and start >= 0
        and normalize("NFC", text[start:]).startswith(parts[name].text or "")
        for name, start in shown.starts.items()
    )
