"""Describe queries in plain text: what is in doubt, who said so, and what the authors reply."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from anchorpress.emit.interface_text import Text
from anchorpress.emit.markdown_text import literal
from anchorpress.emit.verdicts import comment_words, warnings_on, who_and_when
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node
from anchorpress.model.objections import OBJECTION, is_raised_by
from anchorpress.model.originals import DIFFERS
from anchorpress.model.queries import Query
from anchorpress.model.traces import FIGURE, QUOTE


class QueryText(NamedTuple):
    code: str
    open: bool
    label: str
    words: str
    place: Node | None
    remarks: list[str]  # whole sentences: each objector with their comment, then the authors

    def markdown(self, place: str) -> str:
        """One line. `place` is the link to it, if there is one."""
        parts = literal(self.words), place and f"{place}.", *map(literal, self.remarks)
        return " ".join([f"**{literal(self.label)}:**", *filter(None, parts)])


def query_keys(query: Query) -> list[str]:
    """Where to look for its wording, best first. The second has no detail to fill in."""
    key = f"query.{query.reason}"
    return [f"{key}.{query.detail}", key, f"rule.{query.code}", "queried.meaning"]


def query_words(text: Text, query: Query) -> str:
    """`query.<reason>.detail` is for a detail that is no fixed word, such as a figure."""
    if query.detail and text.get(key := f"query.{query.reason}.detail"):
        return text(key, detail=_named(text, query) if query.code == FIGURE else query.detail)
    return next(filter(None, map(text.get, query_keys(query))))


def describe_query(
    edition: Graph, text: Text, query: Query, *alike: Query, comments: bool
) -> QueryText:
    """Leave `comments` out where the verdicts are shown too, since those have them."""
    place = edition.nodes.get(query.node or "")
    remarks = [] if place else [text("queried.unpublished")]
    for verdict in warnings_on(edition, place) if place else ():
        if is_raised_by(query, verdict):
            judged = text("queried.by", who=who_and_when(text, verdict))
            remarks.append(f"{judged} {comment_words(text, verdict) if comments else ''}".strip())
    if query.reply:
        remarks.append(text("queried.reply" if query.open else "waived.reason", reply=query.reply))
    label = text("mark.queried" if query.open else "mark.waived")
    words = _listed(text, (query, *alike)) if alike else query_words(text, query)
    return QueryText(query.code, query.open, label, words, place, [*dict.fromkeys(remarks)])


def open_first(queries: Iterable[Query]) -> list[Query]:
    return sorted(dict.fromkeys(queries), key=lambda query: not query.open)


def in_groups(edition: Graph, queries: Iterable[Query]) -> list[tuple[Query, ...]]:
    """What `describe_query` says at once, such as all the missing figures of one sentence."""
    groups: dict[object, dict[str | None, Query]] = {}
    for query in open_first(queries):
        key: object = query
        if query.code in (FIGURE, QUOTE) and query.detail:
            key = query.code, _words_at(edition, query), query.open, query.reply
        groups.setdefault(key, {}).setdefault(query.detail, query)
    return [tuple(group.values()) for group in groups.values()]


def _words_at(edition: Graph, query: Query) -> object:
    """Markers that are stacked on one sentence each have its queries."""
    place = edition.nodes.get(query.node or "")
    if place and place.kind == "citation":
        return place.owner, place.line, place.text
    return query.node


def own_queries(node: Node) -> list[Query]:
    """What a step in a chain shows. An objection is there already, as the verdict on its link,
    and a difference from the original as the step's outcome."""
    own = (query for query in node.queries if query.node == node.id)
    return [query for query in own if not (query.open and _is_in_step(query, node))]


def _listed(text: Text, queries: Sequence[Query]) -> str:
    details = [_named(text, query) for query in queries]
    listed = text("queried.list", others=", ".join(details[:-1]), last=details[-1])
    return text(f"query.{queries[0].reason}.details", detail=listed)


def _named(text: Text, query: Query) -> str:
    """A figure in words would not stand out from the sentence about it."""
    words = query.detail or ""
    in_digits = query.code == FIGURE and any(map(str.isdigit, words))
    return words if in_digits else text("trace.quoted", words=words)


def _is_in_step(query: Query, node: Node) -> bool:
    if query.code == DIFFERS:
        return node.original is not None
    return query.code == OBJECTION and query.reason == "adverse-verdict"
