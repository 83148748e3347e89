"""A chapter's endnotes: where its markers lead without JavaScript, and on paper."""

from collections import Counter
from dataclasses import dataclass, field
from html import escape

from markupsafe import Markup

from anchorpress.emit.cautions import cautions_of
from anchorpress.emit.site.render.chains import adverse_verdicts, sources_under
from anchorpress.emit.site.render.nodes import NodeHtml
from anchorpress.model.nodes import Node


@dataclass
class Endnote:
    id: str
    number: int
    targets: tuple[str, ...]
    badge: str = ""
    posit: Markup = field(default_factory=Markup)
    remarks: list[str] = field(default_factory=list)
    markers: list[str] = field(default_factory=list)


class Endnotes:
    def __init__(self, html: NodeHtml) -> None:
        self._html, self._edition = html, html.edition
        self._notes: dict[tuple[int, tuple[str, ...]], Endnote] = {}
        self._numbers: Counter[int] = Counter()
        self._targets: dict[str, str] = {}

    def of(self, number: int, targets: tuple[str, ...]) -> Endnote:
        if (number, targets) not in self._notes:
            self._numbers[number] += 1
            repeat = f"_{self._numbers[number]}" if self._numbers[number] > 1 else ""
            self._notes[number, targets] = Endnote(f"note_{number}{repeat}", number, targets)
        return self._notes[number, targets]

    def add_citation(self, note: Endnote, citation: Node) -> None:
        if citation.standing:
            note.badge = self._html.badge(citation)
        if citation.sections and not note.markers:
            note.remarks.append(self._html.sections(citation))
        note.remarks.append(self._adverse([citation]))

    def html(self) -> Markup:
        back = escape(self._html.text("chapter.back"))
        html = []
        for note in sorted(self._notes.values(), key=lambda note: note.number):
            html.append(f'<li id="{note.id}" value="{note.number}">{note.badge}{note.posit}')
            html += note.remarks
            html += map(self._target, note.targets)
            for marker in note.markers:
                html.append(f'<a class="ap-back" href="#{marker}" aria-label="{back}">↑</a>\n')
            html.append("</li>\n")
        return Markup("".join(html))

    def _target(self, node_id: str) -> str:
        """What a note cites: its status, its sources, and all that speaks against it."""
        if node_id in self._targets:
            return self._targets[node_id]
        node = self._edition[node_id]
        link = self._html.link
        html = [f"<p>{self._html.row(node_id)}</p>\n"]
        if absence := self._html.labels.absence(node):
            html.append(f'<p class="ap-notice">{escape(absence)}</p>\n')
        if sources := [
            link(found) for found in sources_under(self._edition, [node]) if found is not node
        ]:
            label = escape(self._html.text.count("chapter.sources", len(sources)))
            html.append(f'<p class="ap-standing">{label}: {"; ".join(sources)}</p>\n')
        for relation, other in cautions_of(self._edition).of(node):
            label = escape(self._html.text(f"relation.{relation}"))
            html.append(f'<p class="ap-standing">{label}: {link(other)}</p>\n')
        if self._edition.verdicts:
            html.append(self._adverse(self._edition.all_beneath([node])))
        return self._targets.setdefault(node_id, "".join(html))

    def _adverse(self, uppers: list[Node]) -> str:
        return self._html.verdicts(tuple(adverse_verdicts(self._edition, uppers)))
