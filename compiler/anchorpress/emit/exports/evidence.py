"""Describe a node's status, sources and warnings in a few lines of Markdown."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache

from anchorpress.emit.exports.figures import figures_line, meaning_of_found
from anchorpress.emit.exports.markdown import MarkdownWriter
from anchorpress.emit.exports.scope import is_exported
from anchorpress.emit.labels import FILE_FACTS
from anchorpress.emit.locators import cited_sources, unpaged_locator
from anchorpress.emit.markdown_text import literal, recurring
from anchorpress.emit.originals import summaries
from anchorpress.emit.queries import describe_query, in_groups
from anchorpress.emit.site.site import Site
from anchorpress.emit.statuses import standing_of
from anchorpress.emit.verdicts import review_words
from anchorpress.emit.warnings import concealed, place_name, warning_markdown, warnings_of
from anchorpress.model.nodes import Node
from anchorpress.model.queries import Query
from anchorpress.model.statuses import StatusInfo
from anchorpress.support.caching import cached

# Stands for the way to the site's root. No text can give it, since `literal` escapes both signs.
_ROOT = "<root>"


class Evidence:
    """Each method gives whole sentences, or nothing. Pass them through `rooted`."""

    def __init__(self, site: Site) -> None:
        self._site, self._edition, self._text = site, site.edition, site.text
        self._writer = MarkdownWriter(site.edition, site.text, _ROOT)
        # Many sentences cite one node, and many notes were checked on one day.
        self.support, self._cites = cache(self._support), cache(self._describe_cited)
        self._checks = lru_cache(1000)(self._describe_checks)
        self._source_names = cache(lambda source: self.name(self._edition[source]))

    def citation(self, marker: Node) -> str:
        parts = [*self.status_and_warnings(marker), self.checks(marker), self.figures(marker)]
        if marker.facts and (place := marker.fact("locator")):
            parts.append(literal(f"{self._text.word('fact', 'locator')}: {place}."))
        for cited in marker.rests_on:
            parts += self._cites(cited), self.support(cited)
        return sentences(parts)

    def status(self, node: Node) -> str:
        return f"**{self._label(node)}.**"

    def status_and_warnings(self, node: Node) -> Iterator[str]:
        """A warning begins with its label, so the same one before it would only repeat it."""
        warnings, label = [*self.warnings(node)], self._label(node)
        if not any(warning.startswith(f"**{label}:**") for warning in warnings):
            yield self.status(node)
        yield from warnings

    def warnings(self, node: Node) -> Iterator[str]:
        """The open ones, and then the authors' reasons for the queries that they have waived."""
        edition = self._edition
        for warning in warnings_of(edition, self._text, [node]):
            if warning.place and not is_exported(edition, warning.place):
                warning = concealed(self._text, warning)
            name = place_name(self._site.labels, warning, {node.id})
            link = self._writer.link(name, warning.place) if name and warning.place else ""
            yield warning_markdown(warning, link)
        if waived := [query for query in node.queries if not query.open]:
            yield from (self._query(*group) for group in in_groups(edition, waived))

    def name(self, node: Node) -> str:
        """A link, with the node's status."""
        labels = self._site.labels
        if not is_exported(self._edition, node):
            return literal(self._text("exports.pages-only", kind=labels.kind(node)))
        link = self._writer.link(labels.name(node), node)
        labelled = self._edition.status(node) or node.queried
        return f"{link} ({self._label(node)})" if labelled else link

    def checks(self, node: Node) -> str:
        return self._checks(node.kind, node.status_info) if node.status_info else ""

    def figures(self, node: Node) -> str:
        return figures_line(self._edition, self._text, node) if node.figures or node.quotes else ""

    def reviews(self, node: Node) -> str:
        """Who passed how much of a note."""
        if not (node.status_info and node.status_info.reviews and is_exported(self._edition, node)):
            return ""
        return literal(review_words(self._text, node.status_info.reviews))

    def queries(self, node: Node) -> Iterator[str]:
        return (self._query(*group) for group in in_groups(self._edition, node.queries))

    def facts(self, node: Node) -> Iterator[str]:
        """Such as who is responsible for a note. The dates of its file are left to its page."""
        for fact in node.facts:
            if fact.key not in FILE_FACTS:
                yield literal(": ".join(self._text.fact(fact)))

    def causes(self, node: Node) -> Iterator[str]:
        """What lowers a node's status."""
        if node.status_info and node.status_info.reasons:
            for cause in self._site.statuses.details(node.kind, node.status_info, False).causes:
                nodes = "; ".join(map(self.name, cause.nodes))
                yield sentences([literal(cause.words), nodes and f"{nodes}."])

    def cautions(self, node: Node) -> Iterator[str]:
        """What contests a node or has replaced it."""
        for kind, other in self._site.cautions.of(node):
            yield f"{literal(self._text(f'relation.{kind}'))}: {self.name(other)}."

    def _query(self, query: Query, *alike: Query) -> str:
        edition = self._edition
        if query.node and not is_exported(edition, edition[query.node]):
            query, alike = Query(query.code, query.reason, None, open=query.open), ()
        described = describe_query(edition, self._text, query, *alike, comments=True)
        place = described.place
        link = self._writer.link(self._site.labels.place(place), place) if place else ""
        return described.markdown(link)

    def _describe_cited(self, node_id: str) -> str:
        text, node = self._text, self._edition[node_id]
        whole = text("card.whole-source") if node.kind == "source" else ""
        return sentences([text("exports.cites", link=self.name(node)), self.reviews(node), whole])

    def _support(self, node_id: str) -> str:
        """The sources under a node, each with its page or heading, and remarks on the way."""
        edition, text, node = self._edition, self._text, self._edition[node_id]
        if not is_exported(edition, node):
            return ""
        chain = edition.all_beneath([node])
        outcomes = summaries(text, (lower for lower in chain if is_exported(edition, lower)))
        named = [
            self._source(source, pieces, outcomes.get(source.id, ""))
            for source, pieces, _ in cited_sources(edition, text, [node])
            if source is not node or pieces
        ]
        label = text(f"chapter.sources.{'one' if len(named) == 1 else 'other'}")
        remarks = (
            f"{self.name(lower)}: {text('outcome.skipped')}"
            for lower in chain
            if lower.computation and lower.computation.outcome == "skipped"
        )
        return sentences([f"{label}: {'; '.join(named)}." if named else "", *remarks])

    def _source(self, source: Node, pieces: list[Node], outcomes: str) -> str:
        shown = [piece for piece in pieces if is_exported(self._edition, piece)]
        place = recurring(unpaged_locator(self._text, source, shown))
        name = ", ".join(filter(None, (self._source_names(source.id), place)))
        return f"{name} ({literal(outcomes)})" if outcomes else name

    def _describe_checks(self, kind: str, status_info: StatusInfo) -> str:
        described = self._site.statuses.details(kind, status_info, False)
        return literal(f"{described.reviews} {described.checks} {described.declared}")

    def _label(self, node: Node) -> str:
        return recurring(self._site.statuses.of(node).label)


evidence_of = cached(Evidence)  # a chapter's own file and `llms-full.txt` say the same


def rooted(markdown: str, root: str) -> str:
    """With its links made to start from `root`."""
    return markdown.replace(_ROOT, root)


def sentences(parts: Iterable[str]) -> str:
    return " ".join(filter(None, parts))


def legend(site: Site, nodes: Sequence[Node]) -> str:
    """The meaning of each status that the nodes have, highest first, and of a figure's outcome."""
    text, statuses = site.text, site.statuses
    shown = {(standing_of(site.edition, node), node.kind) for node in nodes}
    lines = []
    for entry in statuses.explained({standing for standing, _ in shown}):
        label, general = statuses.label(entry).label, statuses.meaning(entry)
        for kind in sorted(kind for found, kind in shown if entry in statuses.explained({found})):
            meaning = statuses.meaning(entry, kind)
            name = label if meaning == general else f"{label} ({text.word('kind', kind)})"
            lines.append(f"- **{literal(name)}**: {literal(meaning)}")
    if any(kind == "posit" for _, kind in shown):
        lines.append(f"- **{text('mark.posit')}**: {text('posit.meaning')}")
    if meaning := meaning_of_found(text, nodes):
        lines.append(f"- {meaning}")
    intro = f"{text('legend.no-truth')} {text('legend.dates')}"
    return "\n".join([intro, "", *dict.fromkeys(lines)]) if lines else ""
