"""Render a chapter's map: its evidence as SVG diagrams, in which every node is a link."""

from html import escape
from itertools import accumulate

from markupsafe import Markup

from anchorpress.emit.site.chapters import chapter_head
from anchorpress.emit.site.explore.chain_ends import gap_at
from anchorpress.emit.site.explore.map_layout import LINE, PADDING, Box, Picture, pictures
from anchorpress.emit.site.explore.map_nodes import NARROW, SYMBOLS, WIDE, BoxWriter
from anchorpress.emit.site.explore.map_sentences import mapped_sentences
from anchorpress.emit.site.site import Site
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import EVIDENCE_KINDS, MARKER_KINDS, Node

_GUTTER, _LAST_GUTTER = 26, 84  # lines cross on their way to the sources, and need the room
_HEAD = 26
_Line = tuple[str, str]  # its course, and the numbers of the two boxes that it joins
_LAYERS = {
    **dict.fromkeys(MARKER_KINDS, "sentences"),
    "assertion": "assertions",
    "statement": "statements",
    **dict.fromkeys(EVIDENCE_KINDS, "evidence"),
    "source": "sources",
    "chapter": "sources",
}


def map_page(site: Site, chapter: Node, path: str) -> bytes:
    writer = BoxWriter(site)
    figures = [
        _draw(site, picture, writer)
        for picture in pictures(site.edition, mapped_sentences(site, chapter))
    ]
    styles = writer.styles.values()
    key = {
        (style.tone, style.symbol, Markup(style.status or style.kind))
        for style in styles
        if style.symbol
    }
    values = {
        **chapter_head(site, chapter, path),
        "figures": figures,
        "adverse": any("<path data-adverse " in figure for figure in figures),
        "withheld": any(style.withheld for style in styles),
        "key": sorted(key, key=lambda entry: (not entry[0], entry[2])),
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
    edition, boxes = site.edition, picture.boxes.values()
    columns: list[list[Box]] = [[] for _ in range(1 + max(box.column for box in boxes))]
    for box in boxes:
        columns[box.column].append(box)
    widths = [NARROW if all(map(_has_symbol_only, column)) else WIDE for column in columns]
    steps = [width + (_LAST_GUTTER if width == NARROW else _GUTTER) for width in widths]
    lefts = list(accumulate(steps[:-1], initial=0))
    heads = [
        f'<text x="{left}" y="-10">{escape(_heading(site, column))}</text>'
        for left, column in zip(lefts, columns, strict=True)
    ]
    level = (LINE + PADDING) // 2
    sound: list[_Line] = []
    adverse: list[_Line] = []
    nodes = []
    for box in boxes:
        left, width = lefts[box.column], widths[box.column]
        nodes.append(writer.write(box, left, width))
        for lower in box.beneath:
            run, fall = lefts[lower.column] - left - width, lower.y - box.y
            course = f"c{run // 2} 0 {run // 2} {fall} {run} {fall}" if fall else f"h{run}"
            line = f"M{left + width} {box.y + level}{course}", f"{box.number} {lower.number}"
            (adverse if edition.verdicts and _adverse(edition, box, lower) else sound).append(line)
    lines = _path(sound, "") + _path(adverse, " data-adverse")
    width, height = lefts[-1] + max(widths[-1], _LAST_GUTTER), picture.height + _HEAD
    return Markup(
        f'<svg class="ap-map" width="{width}" height="{height}" '
        f'viewBox="0 -{_HEAD} {width} {height}">'
        f'<g class="ap-map__heads">{"".join(heads)}</g>'
        f'<g class="ap-map__lines">{lines}</g>\n{"".join(nodes)}</svg>'
    )


def _path(lines: list[_Line], attribute: str) -> str:
    """One element for many lines. The script parts them again to highlight some."""
    if not lines:
        return ""
    courses, ends = zip(*lines, strict=True)
    return f'<path{attribute} d="{"".join(courses)}" data-ends="{",".join(ends)}"/>'


def _adverse(edition: Edition, upper: Box, lower: Box) -> bool:
    """Whether a reviewer has found the link between two boxes less than fully supportive."""
    citing = (node for node in upper.uppers if lower.node.id in node.rests_on)
    return any(v.warns for node in citing for v in edition.verdicts_on(node, lower.node.id))


def _has_symbol_only(box: Box) -> bool:
    return box.node.kind in SYMBOLS and not gap_at(box.node)


def _heading(site: Site, column: list[Box]) -> str:
    """What a column holds, if it holds one kind of node. Dead ends stand in any column."""
    layers = {_LAYERS.get(box.node.kind) for box in column} - {None}
    return site.text(f"layer.{layers.pop()}") if len(layers) == 1 else ""
