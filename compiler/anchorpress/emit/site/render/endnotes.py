"""A chapter's endnotes: where its markers lead without JavaScript, and on paper."""

from collections import Counter
from dataclasses import dataclass, field

from markupsafe import Markup

from anchorpress.emit.site.render.chains import adverse_verdicts, sources_under, verdict_list
from anchorpress.emit.site.render.markup import escaped
from anchorpress.emit.site.site import Site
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
    def __init__(self, site: Site) -> None:
        self._site = site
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
            note.badge = self._site.labels.badge(citation)
        if citation.sections and not note.markers:
            note.remarks.append(self._site.steps.sections(citation))
        note.remarks.append(self._adverse([citation]))

    def html(self) -> Markup:
        back = escaped(self._site.text("chapter.back"))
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
        site, node = self._site, self._site.edition[node_id]
        link = site.labels.link
        html = [f"<p>{site.labels.row(node_id)}</p>\n"]
        if absence := site.view(node).absence:
            html.append(f'<p class="ap-notice">{escaped(absence)}</p>\n')
        if sources := [link(found) for found in sources_under(site, [node]) if found is not node]:
            label = escaped(site.text.count("chapter.sources", len(sources)))
            html.append(f'<p class="ap-standing">{label}: {"; ".join(sources)}</p>\n')
        for relation, other in site.cautions.of(node):
            label = escaped(site.text(f"relation.{relation}"))
            html.append(f'<p class="ap-standing">{label}: {link(other)}</p>\n')
        if site.edition.verdicts:
            html.append(self._adverse(site.edition.all_beneath([node])))
        return self._targets.setdefault(node_id, "".join(html))

    def _adverse(self, uppers: list[Node]) -> str:
        return verdict_list(self._site, tuple(adverse_verdicts(self._site, uppers)))
