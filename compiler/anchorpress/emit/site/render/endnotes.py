"""Collect a chapter's endnotes, which its markers lead to without JavaScript and on paper."""

from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache, partial

from markupsafe import Markup

from anchorpress.emit.site.render.nodes import NodeHtml
from anchorpress.emit.site.render.source_lines import source_line
from anchorpress.emit.verdicts import review_words
from anchorpress.model.nodes import MARKER_KINDS, Node


@dataclass
class Endnote:
    id: str
    number: int
    cited: list[Markup]
    badge: str = ""
    posit: Markup = field(default_factory=Markup)
    about: dict[str, Node] = field(default_factory=dict)  # its markers, and what they cite
    remarks: list[str] = field(default_factory=list)
    markers: list[str] = field(default_factory=list)

    def add(self, node: Node) -> None:
        self.about[node.id] = node


class Endnotes:
    def __init__(self, html: NodeHtml, after: "Endnotes | None" = None) -> None:
        """`after` are another chapter's on the same page, whose IDs are taken."""
        self._html, self._edition = html, html.edition
        self._notes: dict[tuple[int, tuple[str, ...]], Endnote] = {}
        self._numbers: Counter[int] = after._numbers if after else Counter()
        # Not a method: that cycle would keep each chapter's notes until a collection.
        self._cited = lru_cache(1000)(partial(_render_cited, html))

    def of(self, number: int, targets: tuple[str, ...]) -> Endnote:
        if (number, targets) not in self._notes:
            self._numbers[number] += 1
            repeat = f"_{self._numbers[number]}" if self._numbers[number] > 1 else ""
            cited = [*map(self._cited, targets)]
            note = self._notes[number, targets] = Endnote(f"note_{number}{repeat}", number, cited)
            for target in targets:
                note.add(self._edition[target])
        return self._notes[number, targets]

    def add_citation(self, note: Endnote, citation: Node) -> None:
        html = self._html
        if citation.status_info:
            note.badge = html.view(citation).badge
        if citation.sections and not note.markers:
            note.remarks.append(html.view(citation).sections)
        if place := citation.fact("locator"):
            line = html.macro("endnotes", "pointer", place)
            note.remarks += [] if line in note.remarks else [line]

    def html(self) -> Markup:
        notes = sorted(self._notes.values(), key=lambda note: note.number)
        return self._html.macro("endnotes", "items", [(n, self._doubts(n)) for n in notes])

    def _doubts(self, note: Endnote) -> Markup:
        """Where sentences share a note, a warning on one of them says which."""
        nodes = note.about.values()
        markers = [node for node in nodes if node.kind in MARKER_KINDS]
        beside = {markers[0].id} if len(markers) == 1 else ()
        return self._html.warnings(markers or nodes, beside=beside) + self._html.waivers(nodes)


def _render_cited(html: NodeHtml, node_id: str) -> Markup:
    edition, node = html.edition, html.edition[node_id]
    remarks = [review_words(html.text, node.status_info.reviews) if node.status_info else ""]
    if node.kind == "source":
        remarks.append(html.text("card.whole-source"))
    runs = (lower.computation for lower in edition.all_beneath([node]))
    if any(run and run.outcome == "skipped" for run in runs):
        remarks.append(html.text("outcome.skipped"))
    said = " ".join(filter(None, remarks))
    return html.macro("endnotes", "cited", html.view(node), source_line(html, node_id), said)
