"""Say in one line what became of a text's figures and quoted phrases."""

from collections.abc import Iterable

from anchorpress.emit.exports.scope import is_exported
from anchorpress.emit.interface_text import Text
from anchorpress.emit.markdown_text import literal
from anchorpress.emit.traces import traces_of
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Node
from anchorpress.model.traces import Trace

_MOST_LISTED = 10  # with one outcome, since a table may have thousands


def figures_line(edition: Edition, text: Text, node: Node) -> str:
    """Those with one outcome stand together."""
    groups: dict[str, dict[str, None]] = {}
    for trace, quoted in traces_of(node):
        words = text("trace.quoted", words=trace.text) if quoted else trace.text
        groups.setdefault(_outcome(edition, text, trace), {})[words] = None
    listed = (
        f"{words} ({outcome})" for outcome, own in groups.items() for words in _few(text, [*own])
    )
    return literal(f"{text('trace.list')}: {'; '.join(listed)}.") if groups else ""


def meaning_of_found(text: Text, nodes: Iterable[Node]) -> str:
    has_any = any(node.kind != "chapter" and (node.figures or node.quotes) for node in nodes)
    return f"**{text('trace.list')}**: {text('trace.meaning')}" if has_any else ""


def _outcome(edition: Edition, text: Text, trace: Trace) -> str:
    if trace.outcome == "rounded":
        found = trace.occurrences[0]
        value = found.text if is_exported(edition, edition[found.node]) else "…"
        return text("trace.rounded", **{"from": value})
    return text(f"trace.{trace.explained or trace.outcome}")


def _few(text: Text, words: list[str]) -> list[str]:
    more = len(words) - _MOST_LISTED
    if more < 2:
        return words
    return [*words[:_MOST_LISTED], text("chain.more.other", count=text.number(more))]
