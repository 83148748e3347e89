"""Collect a chapter's endnotes, which its markers lead to without JavaScript and on paper."""

from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache

from markupsafe import Markup

from anchorpress.emit.site.render.chains import sources_under
from anchorpress.emit.site.render.nodes import NodeHtml
from anchorpress.emit.verdicts import review_words, unqueried_warnings
from anchorpress.model.nodes import Node
from anchorpress.model.queries import Query


@dataclass
class Endnote:
    id: str
    number: int
    cited: list[Markup]
    badge: str = ""
    posit: Markup = field(default_factory=Markup)
    queries: dict[Query, None] = field(default_factory=dict)  # of all its markers, each once
    remarks: list[str] = field(default_factory=list)
    markers: list[str] = field(default_factory=list)

    def add_queries(self, node: Node) -> None:
        self.queries.update(dict.fromkeys(node.queries))


class Endnotes:
    def __init__(self, html: NodeHtml, after: "Endnotes | None" = None) -> None:
        """`after` are another chapter's on the same page, whose IDs are taken."""
        self._html, self._edition = html, html.edition
        self._notes: dict[tuple[int, tuple[str, ...]], Endnote] = {}
        self._numbers: Counter[int] = after._numbers if after else Counter()
        self._cited = lru_cache(1000)(self._render_cited)

    def of(self, number: int, targets: tuple[str, ...]) -> Endnote:
        if (number, targets) not in self._notes:
            self._numbers[number] += 1
            repeat = f"_{self._numbers[number]}" if self._numbers[number] > 1 else ""
            cited = [*map(self._cited, targets)]
            note = self._notes[number, targets] = Endnote(f"note_{number}{repeat}", number, cited)
            for target in targets:
                note.add_queries(self._edition[target])
        return self._notes[number, targets]

    def add_citation(self, note: Endnote, citation: Node) -> None:
        if citation.status_info:
            note.badge = self._html.view(citation).badge
        if citation.sections and not note.markers:
            note.remarks.append(self._html.view(citation).sections)
        note.remarks.append(self._adverse([citation]))

    def html(self) -> Markup:
        notes = sorted(self._notes.values(), key=lambda note: note.number)
        shown = [(note, self._html.queries(note.queries)) for note in notes]
        return self._html.macro("endnotes", "items", shown)

    def _render_cited(self, node_id: str) -> Markup:
        html, edition, node = self._html, self._edition, self._edition[node_id]
        chain = edition.all_beneath([node])
        pages = html.summaries(node, chain)
        others = (source for source in sources_under(edition, [node]) if source is not node)
        sources = [html.view(source).link + pages.get(source.id, "") for source in others]
        adverse = self._adverse(chain) if edition.verdicts else ""
        reviews = review_words(html.text, node.status_info.reviews) if node.status_info else ""
        return html.macro("endnotes", "cited", html.view(node), reviews, sources, adverse)

    def _adverse(self, uppers: list[Node]) -> str:
        found = [v for upper in uppers for v in unqueried_warnings(self._edition, upper)]
        return self._html.verdicts(found)
