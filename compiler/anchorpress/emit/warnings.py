"""List the open warnings of a footnote. Every view of its sentence shows this one list.

A warning is a reason to trust the sentence less that a reader could not tell from its words. These
are mere remarks: a script that was not run, a source that is cited whole, a copy that was never
compared, and a guess at a negation. A query that a waiver has closed is history.
"""

from collections.abc import Callable, Container, Iterable, Iterator
from functools import cache, lru_cache, partial
from typing import Literal, NamedTuple, get_args

from anchorpress.emit.cautions import cautions_of
from anchorpress.emit.interface_text import Text
from anchorpress.emit.labels import Labels
from anchorpress.emit.markdown_text import literal
from anchorpress.emit.queries import describe_query, in_groups
from anchorpress.emit.verdicts import comment_words, unqueried_warnings, who_and_when
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import EVIDENCE_KINDS, MARKER_KINDS, Node
from anchorpress.model.queries import Query
from anchorpress.model.statuses import Reason, StatusInfo
from anchorpress.support.caching import cached

# The gravest first, which is the order of every list.
WarningKind = Literal[
    "query",  # open, of any code
    "objection",  # an adverse verdict that raises no query, such as another tool's
    "failed",  # a computation did not give its stated result
    "broken",
    "withdrawn",
    "contested",
    "superseded",
    "lowered",  # a status is below the declared one, for a cause that no other warning gives
    "caution",  # any other caveat on a status, such as a format's own diagnosis
    "withheld",
]
KINDS: tuple[WarningKind, ...] = get_args(WarningKind)

# By a reason's code, or the status that it passes on: the kind of warning that says the same.
_SAID_BY: dict[str, WarningKind] = {
    "dead-anchor": "broken",
    "failed-computation": "failed",
    "adverse-verdict": "objection",
    **{kind: kind for kind in ("withdrawn", "contested", "superseded")},
}


class OpenWarning(NamedTuple):
    """Plain text, to be read as "label: words place", and then the remarks."""

    kind: WarningKind
    label: str
    words: str  # whole sentences, which also read well without the place
    place: Node | None  # what it is about, to be named by `place_name` and linked
    remarks: tuple[str, ...] = ()
    code: str = ""  # of a query


def warnings_of(edition: Graph, text: Text, markers: Iterable[Node]) -> list[OpenWarning]:
    """On the markers, or other nodes, and on all that they rest on. Each is given once."""
    return [*_finders(edition)(text).of(*[node.id for node in markers])]


def place_name(labels: Labels, warning: OpenWarning, beside: Container[str] = ()) -> str:
    """Empty if it has none, or is about one of the nodes `beside` which it is shown."""
    place = warning.place
    return labels.place(place) if place and place.id not in beside else ""


def warning_line(labels: Labels, warning: OpenWarning, beside: Container[str] = ()) -> str:
    """All of it as plain text."""
    name = place_name(labels, warning, beside)
    parts = f"{warning.label}:", warning.words, name and f"({name})", *warning.remarks
    return " ".join(filter(None, parts))


def warning_markdown(warning: OpenWarning, place: str) -> str:
    """One line. `place` is the link to it, if there is one."""
    parts = literal(warning.words), place and f"({place})", *map(literal, warning.remarks)
    return " ".join([f"**{literal(warning.label)}:**", *filter(None, parts)])


def concealed(text: Text, warning: OpenWarning) -> OpenWarning:
    """For a view that may not show its place: it keeps no word of the vault's."""
    words = text.get(f"warning.{warning.kind}.concealed", warning.words)
    return warning._replace(words=words, place=None, remarks=())


@cached
def _finders(graph: Graph) -> Callable[[Text], "_Finder"]:
    return cache(partial(_Finder, graph))


class _Finder:
    def __init__(self, graph: Graph, text: Text) -> None:
        self._graph, self._text, self._cautions = graph, text, cautions_of(graph)
        self._cautioned = self._cautions.nodes
        self._sound_statuses = {
            status
            for status in graph.vocabulary.words
            if status not in _SAID_BY and graph.vocabulary.tone(status) not in ("caution", "broken")
        }
        # Many views show one sentence, and many sentences cite one node.
        self.of = lru_cache(10_000)(self._of)
        self._cited = cache(self._from_cited)
        self._query = lru_cache(10_000)(self._from_queries)

    def _of(self, *ids: str) -> tuple[OpenWarning, ...]:
        nodes = [self._graph.nodes[name] for name in ids]
        queries = [query for node in nodes for query in node.queries if query.open]
        found = [*map(self._query, in_groups(self._graph, queries))] if queries else []
        for node in nodes:
            if node.kind in MARKER_KINDS:
                beneath = [warning for lower in node.rests_on for warning in self._cited(lower)]
                found += self._with_own([node], beneath) if self.may_warn(node) else beneath
            else:
                found += self._cited(node.id)
        if not found:
            return ()
        return tuple(sorted(_distinct(found), key=lambda warning: KINDS.index(warning.kind)))

    def may_warn(self, node: Node) -> bool:
        """False for most nodes, which are then spared each question that `_with_own` asks."""
        own = node.status_info
        return bool(
            (own and (own.reasons or own.status not in self._sound_statuses))
            or (self._graph.verdicts if node.rests_on else node.kind in ("citation", "missing"))
            or node.withheld
            or node.privacy.takedown
            or node.computation
            or node.context
            or node.id in self._cautioned
            or node.part_of in self._cautioned
        )

    def _from_queries(self, group: tuple[Query, ...]) -> OpenWarning:
        said = describe_query(self._graph, self._text, *group, comments=True)
        return OpenWarning("query", said.label, said.words, said.place, (*said.remarks,), said.code)

    def _from_cited(self, node_id: str) -> tuple[OpenWarning, ...]:
        nodes = [*filter(self.may_warn, self._graph.all_beneath([self._graph.nodes[node_id]]))]
        return tuple(_distinct(self._with_own(nodes, []))) if nodes else ()

    def _with_own(self, nodes: list[Node], found: list[OpenWarning]) -> list[OpenWarning]:
        """Statuses come last, since they add only what nothing else has said."""
        for node in nodes:
            found += (*self._objections(node), *self._gaps(node), *self._relations(node))
        said = {warning.kind for warning in found}
        for node in nodes:
            if node.status_info:
                found += self._from_status(node, node.status_info, said)
        return found

    def _warning(
        self, kind: WarningKind, words: str, place: Node | None, *remarks: str
    ) -> OpenWarning:
        nameless = place is not None and place.withheld and not (place.title or place.part_of)
        label = self._text(f"warning.{kind}")
        return OpenWarning(kind, label, words, None if nameless else place, remarks)

    def _objections(self, node: Node) -> Iterator[OpenWarning]:
        text = self._text
        for verdict in unqueried_warnings(self._graph, node):
            word = text.word("verdict", verdict.verdict)
            words = text.get(f"query.adverse-verdict.{verdict.verdict}")
            remarks = (
                text("warning.objection.by", verdict=word, who=who_and_when(text, verdict)),
                text.get(f"warning.objection.{verdict.binding}"),
                comment_words(text, verdict),
            )
            words = words or text("query.adverse-verdict")
            yield self._warning("objection", words, node, *filter(None, remarks))

    def _gaps(self, node: Node) -> Iterator[OpenWarning]:
        text = self._text
        if node.kind == "citation" and not node.rests_on:
            yield self._warning("broken", text("card.nothing"), None)
        if node.computation and node.computation.outcome == "failed":
            yield self._warning("failed", text("warning.failed.words"), node)
        if node.kind == "missing":
            yield self._warning("broken", text("warning.broken.words"), node)
        elif (node.withheld or node.privacy.takedown) and not self._follows_its_evidence(node):
            yield self._absence(node)
        if node.context and node.header_withheld:
            yield self._warning("withheld", text("warning.withheld.header"), self._whole(node))

    def _follows_its_evidence(self, node: Node) -> bool:
        """Whether it is absent for the same reason as something beneath it, which says so."""
        why = node.withheld, node.privacy.takedown
        return any((n.withheld, n.privacy.takedown) == why for n in self._graph.beneath(node))

    def _absence(self, node: Node) -> OpenWarning:
        text, place = self._text, self._whole(node)
        if takedown := node.privacy.takedown:
            who = text("warning.withdrawn.by", by=takedown.by, date=text.date(takedown.date))
            reason = text("warning.withdrawn.reason", reason=takedown.reason)
            return self._warning("withdrawn", text("warning.withdrawn.words"), place, who, reason)
        if node.withheld == "withdrawn":
            return self._warning("withdrawn", text("warning.withdrawn.words"), place)
        words = text.get(f"warning.withheld.{node.withheld}")  # a later release may know others
        return self._warning("withheld", words or text("warning.withheld.undisclosed"), place)

    def _whole(self, node: Node) -> Node:
        """Evidence goes by its source, so that ten withheld passages give one warning."""
        return self._graph[node.part_of] if node.part_of and node.kind in EVIDENCE_KINDS else node

    def _relations(self, node: Node) -> Iterator[OpenWarning]:
        found = self._cautions.of(node)
        if node.kind == "statement" and node.part_of:  # its own evidence may be withheld
            found = [*found, *self._cautions.of(self._graph[node.part_of])]
        for relation, other in found:
            kind: WarningKind = "contested" if relation == "contests" else "superseded"
            warning = self._warning(kind, self._text(f"warning.{kind}.words"), other)
            unseen = () if warning.place else (self._text(f"warning.{kind}.unseen"),)
            yield warning._replace(remarks=unseen)

    def _from_status(
        self, node: Node, own: StatusInfo, said: set[WarningKind]
    ) -> list[OpenWarning]:
        text, found = self._text, []
        tone = self._graph.vocabulary.tone(own.status)
        if kind := _SAID_BY.get(own.status):
            if kind not in said:
                found.append(self._warning(kind, text(f"warning.{kind}.words"), None))
        elif tone == "caution" or (tone == "broken" and said.isdisjoint(("broken", "withdrawn"))):
            words = text.get(f"status.{own.status}.meaning", own.status)
            found.append(self._warning("caution", words, node))
        fresh = (reason for reason in own.reasons if not self._is_said(node, reason, said))
        causes = [*dict.fromkeys(map(self._cause, fresh))]
        if causes and own.declared and own.declared != own.status:
            status = text.word("status", own.declared, ".label")
            words = text("warning.lowered.words", status=status)
            found.append(self._warning("lowered", words, node, *causes))
        else:
            found += (self._warning("caution", cause, node) for cause in causes)
        return found

    def _is_said(self, node: Node, reason: Reason, said: set[WarningKind]) -> bool:
        if reason.code != "lower-anchor":
            return _SAID_BY.get(reason.code) in said
        if reason.detail == self._graph.vocabulary.floor:
            return node.queried or not said.isdisjoint(("failed", "broken", "withdrawn"))
        return _SAID_BY.get(reason.detail or "") in said

    def _cause(self, reason: Reason) -> str:
        text, detail = self._text, reason.detail or ""
        about = self._graph.nodes.get(reason.node or "")
        variant = "queried" if about and about.queried else detail
        key = f"warning.cause.{reason.code}"
        words = text.get(f"{key}.{variant}") or text.get(key) or text.get(f"reason.{reason.code}")
        named = text.get(f"check.{detail}") or text.word("status", detail, ".label")
        return words.format(detail=named) if words else reason.code


def _distinct(warnings: list[OpenWarning]) -> list[OpenWarning]:
    return [*{(w.kind, w.words, w.place and w.place.id, w.remarks): w for w in warnings}.values()]
