"""A chapter's map: its evidence as layered pictures, in which every node is a link."""

from itertools import accumulate

from markupsafe import Markup

from anchorpress.edition import Edition
from anchorpress.emit.explore.boxes import MARGIN, SHAPES, SIGNS, BoxWriter
from anchorpress.emit.explore.grounds import gap_at
from anchorpress.emit.explore.layout import LINE, PADDING, Box, Picture, pictures
from anchorpress.emit.site import Site
from anchorpress.emit.site.chapters import chapter_head, markers_of
from anchorpress.emit.site.markup import escaped
from anchorpress.graph.nodes import Node

_WIDE, _NARROW = 196, 2 * MARGIN + 14
_GUTTER, _LAST_GUTTER = 26, 84  # lines cross on their way to the sources, and need the room
_HEAD = 26


def map_page(site: Site, chapter: Node, path: str) -> bytes:
    writer = BoxWriter(site, _WIDE)
    figures = [
        _draw(site, picture, writer)
        for picture in pictures(site.edition, markers_of(site, chapter))
    ]
    values = {
        **chapter_head(site, chapter, path),
        "figures": figures,
        "adverse": any('" data-adverse/>' in figure for figure in figures),
        "withheld": writer.met_withheld,
        "marks": [(SHAPES[tone], tone, label) for label, tone in sorted(writer.marks)],
        "signs": [(sign, kind) for kind, sign in SIGNS.items() if kind in writer.kinds],
    }
    return site.page(
        path,
        "map.html",
        values,
        title=site.text("map.title", chapter=site.labels.name(chapter)),
        current=site.edition.addresses.path(chapter.id),
        scripts=["assets/js/map.js"],
        styles=["assets/css/explore.css"],
    )


def _draw(site: Site, picture: Picture, writer: BoxWriter) -> Markup:
    boxes = picture.boxes.values()
    columns: list[list[Box]] = [[] for _ in range(1 + max(box.column for box in boxes))]
    for box in boxes:
        columns[box.column].append(box)
    widths = [_NARROW if all(map(_needs_no_words, column)) else _WIDE for column in columns]
    steps = [width + (_LAST_GUTTER if width == _NARROW else _GUTTER) for width in widths]
    lefts = list(accumulate(steps[:-1], initial=0))
    heads = [
        f'<text x="{left}" y="-10">{escaped(_heading(site, column))}</text>'
        for left, column in zip(lefts, columns, strict=True)
    ]
    level = (LINE + PADDING) // 2
    lines, nodes = [], []
    for box in boxes:
        left, width = lefts[box.column], widths[box.column]
        nodes.append(writer.write(box, left, width))
        for lower in box.beneath:
            run, fall = lefts[lower.column] - left - width, lower.y - box.y
            course = f"c{run // 2} 0 {run // 2} {fall} {run} {fall}" if fall else f"h{run}"
            adverse = " data-adverse" if _adverse(site.edition, box, lower) else ""
            lines.append(
                f'<path d="M{left + width} {box.y + level}{course}" '
                f'data-ends="{box.number} {lower.number}"{adverse}/>'
            )
    width, height = lefts[-1] + max(widths[-1], _LAST_GUTTER), picture.height + _HEAD
    return Markup(
        f'<svg class="ap-map" width="{width}" height="{height}" '
        f'viewBox="0 -{_HEAD} {width} {height}">'
        f'<g class="ap-map__heads">{"".join(heads)}</g>'
        f'<g class="ap-map__lines">{"".join(lines)}</g>\n{"".join(nodes)}</svg>'
    )


def _adverse(edition: Edition, upper: Box, lower: Box) -> bool:
    """Whether a reviewer has found the link between two boxes less than fully supportive."""
    return bool(edition.verdicts) and any(
        verdict.adverse for verdict in edition.verdicts_on(upper.node, lower.node.id)
    )


def _needs_no_words(box: Box) -> bool:
    return box.node.kind in SIGNS and not gap_at(box.node)


def _heading(site: Site, column: list[Box]) -> str:
    """What a column holds, if it holds one kind of thing. Dead ends stand in any column."""
    layers = {site.text.get(f"map.layer.{box.node.kind}") for box in column} - {""}
    return layers.pop() if len(layers) == 1 else ""
