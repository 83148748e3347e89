"""Render the paged indexes that group the report's claims by topic and by source."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from html import escape
from typing import NamedTuple

from markupsafe import Markup

from anchorpress.emit.output import Output
from anchorpress.emit.site.explore.node_links import href, row
from anchorpress.emit.site.navigation import index_path
from anchorpress.emit.site.render.nodes import NodeView
from anchorpress.emit.site.render.urls import file_url
from anchorpress.emit.site.site import Site
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import MARKER_KINDS, Kind, Node
from anchorpress.support.caching import cached

MOST_ROWS = 200  # of one group; its own page has them all
_MOST_PLACES = 3


class Group(NamedTuple):
    title: str
    url: Markup
    total: int
    rows: Markup
    head: NodeView | None = None


@dataclass(frozen=True)
class GroupedIndex:
    """Pages hold a fixed number of groups, so that they can be listed without any grouping."""

    kind: Kind
    groups_on_a_page: int
    members: Callable[[Edition, Node], list[Node]]
    ungrouped: Callable[[Edition], list[Node]] = lambda _: []

    def path(self, number: int) -> str:
        return f"contents/by-{self.kind}{'' if number == 1 else f'-{number}'}.html"

    def outputs(self, site: Site) -> Iterator[Output]:
        groups = sum(node.slug is not None for node in site.edition.of_kind(self.kind))
        last = -(-groups // self.groups_on_a_page)
        for number in range(1, last + 1):
            yield Output(self.path(number), partial(self._page, site, number, last))

    def _page(self, site: Site, number: int, last: int) -> bytes:
        edition, size = site.edition, self.groups_on_a_page
        groups = [
            _group(site, head, self.members(edition, head))
            for head in _sorted_pages(edition)[self.kind][(number - 1) * size : number * size]
        ]
        if number == last and (rest := self.ungrouped(edition)):
            groups.append(_group(site, None, rest))
        near = {number + sign * step for sign in (-1, 1) for step in (0, 1, 2, 10, 100)}
        numbers = sorted(n for n in {1, last, *near} if 1 <= n <= last)
        values = {
            "name": self.kind,
            "groups": groups,
            "most_rows": MOST_ROWS,
            "number": number,
            "pages": [(n, file_url(self.path(n))) for n in numbers],
        }
        title = site.text(f"groups.{self.kind}")
        return site.page(
            self.path(number), "groups.html", values, title=title, current=self.path(1)
        )


@cached
def _sorted_pages(edition: Edition) -> dict[str, list[Node]]:
    return {
        kind: sorted((n for n in edition.of_kind(kind) if n.slug is not None), key=_by_title)
        for kind in ("topic", "source")
    }


def _group(site: Site, head: Node | None, members: Sequence[Node]) -> Group:
    rows = Markup("".join([_entry(site, member) for member in members[:MOST_ROWS]]))
    if head is None:
        everything = file_url(index_path("assertion"))
        return Group(site.text("groups.no-topic"), everything, len(members), rows)
    return Group(site.labels.name(head), site.view(head).url, len(members), rows, site.view(head))


def _entry(site: Site, node: Node) -> str:
    """A row, and under it the places at which the report uses it."""
    edition, text = site.edition, site.text
    uses = [n for n in (node, *edition.above(node.id)) if n.kind in MARKER_KINDS]
    # A footnote that is used twice is one place.
    markers = list({(marker.owner, marker.number): marker for marker in uses}.values())
    places = [
        f"<a {href(site, marker)}>{escape(_place(site, marker))}</a>"
        for marker in markers[:_MOST_PLACES]
    ]
    if len(markers) > _MOST_PLACES:
        places.append(escape(text.count("chain.more", len(markers) - _MOST_PLACES)))
    if node.kind != "assertion" and not places:
        places = [escape(text.word("kind", node.label))]
    where = f'<p class="ap-origin">{" · ".join(places)}</p>' if places else ""
    return f"<li>{row(site, node)}{site.html.caution_lines(node)}{where}</li>"


def _place(site: Site, marker: Node) -> str:
    chapter = site.labels.name(site.edition[marker.owner])
    return site.text("groups.place", chapter=chapter, number=marker.number)


def _in_topic(edition: Edition, topic: Node) -> list[Node]:
    members = {n.id: n for n, edge in edition.incoming(topic.id) if edge.kind == "in-topic"}
    return sorted(members.values(), key=lambda node: (node.kind != "assertion", _by_title(node)))


def _without_topic(edition: Edition) -> list[Node]:
    assertions = (node for node in edition.of_kind("assertion") if node.slug is not None)
    return sorted((node for node in assertions if not node.related("in-topic")), key=_by_title)


def _resting_on(edition: Edition, source: Node) -> list[Node]:
    """The nearest notes and sentences above a source, in the order of the source's text."""
    nodes, above = edition.nodes, edition.index.above
    found: dict[str, Node] = {}
    pending = [source.id, *edition.index.parts.get(source.id, ())]
    for lower in pending:
        for name in above.get(lower, ()):
            if name not in found:
                upper = found[name] = nodes[name]
                if upper.slug is None:
                    pending.append(name)
    claims = [node for node in found.values() if node.slug is not None]
    cited = {marker for claim in claims for marker in above.get(claim.id, ())}
    return claims + [n for n in found.values() if n.kind in MARKER_KINDS and n.id not in cited]


def _by_title(node: Node) -> tuple[str, str]:
    return (node.title or "").casefold(), node.id


BY_TOPIC = GroupedIndex("topic", 8, _in_topic, _without_topic)
BY_SOURCE = GroupedIndex("source", 30, _resting_on)
