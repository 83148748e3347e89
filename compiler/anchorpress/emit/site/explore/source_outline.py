"""Render the outline of a long source, with its cited passages marked."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape
from itertools import count

from markupsafe import Markup

from anchorpress.emit.site.site import Site
from anchorpress.model.fragments import fragments_of
from anchorpress.model.nodes import Node
from anchorpress.model.prose import inline_text, walk

SHORTEST_SOURCE = 8  # passages; a shorter source needs no outline


@dataclass(slots=True)
class _Entry:
    title: str
    level: int
    fragment: str | None = None
    cited: list[Node] = field(default_factory=list)


def source_outline(site: Site, source: Node) -> Markup:
    """A `details` element to put above the source's text or passages, or nothing."""
    if not source.source or source.source.blocks < SHORTEST_SOURCE:
        return Markup()
    opening = _Entry(site.text("sidecar.opening"), 0)
    headings = list(
        (_from_whole_text if source.prose else _from_cited_passages)(site, source, opening)
    )
    if len(headings) < 2:
        return Markup()
    top = min(entry.level for entry in headings)
    numbers, label = count(1), escape(site.text("kind.passage"))
    rows = []
    for entry in [opening, *headings] if opening.cited else headings:
        title = escape(entry.title)
        title = f'<a href="#{entry.fragment}">{title}</a>' if entry.fragment else title
        marks = [
            f'<a href="#{site.edition.addresses.fragment(passage.id)}" '
            f'aria-label="{label} {number}">{number}</a>'
            for passage, number in zip(entry.cited, numbers, strict=False)
        ]
        depth = max(0, entry.level - top)
        rows.append(f'<li data-depth="{depth}"><span>{title}</span>{"".join(marks)}</li>')
    hint = site.text("outline.whole" if source.prose else "outline.cited")
    return Markup(
        f'<details class="ap-fold ap-contents" open>'
        f"<summary>{escape(site.text('source.outline'))}</summary>"
        f'<p class="ap-hint">{escape(hint)}</p><ul>{"".join(rows)}</ul></details>'
    )


def _from_whole_text(site: Site, source: Node, current: _Entry) -> Iterator[_Entry]:
    fragments = fragments_of(source, site.edition)
    for block in walk(source.prose):
        passage = site.edition.nodes.get(f"{source.id}#^{block.anchor}") if block.anchor else None
        if block.kind == "heading" and (title := inline_text(block.inlines).strip()):
            current = _Entry(title, block.level, fragments.element_id(block))
            yield current
        if passage and _is_cited(site, passage):
            current.cited.append(passage)


def _from_cited_passages(site: Site, source: Node, current: _Entry) -> Iterator[_Entry]:
    """The edition knows only the headings above the passages that it shows."""
    trail = [current]
    for passage in site.edition.parts(source.id):
        if not _is_cited(site, passage):
            continue
        path = [title for title in passage.heading_path if title != source.title]
        for level, title in enumerate(path, 1):
            if level == len(trail) or trail[level].title != title:
                trail[level:] = [_Entry(title, level)]
                yield trail[level]
        del trail[len(path) + 1 :]
        trail[-1].cited.append(passage)


def _is_cited(site: Site, node: Node) -> bool:
    return node.kind == "passage" and not node.withheld and node.id in site.edition.index.above
