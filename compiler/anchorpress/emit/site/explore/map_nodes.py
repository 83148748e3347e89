"""Draw one node of a map as SVG."""

import unicodedata
from html import escape
from typing import NamedTuple

from anchorpress.emit.site.chapter_prose import tone_attributes
from anchorpress.emit.site.explore.chain_ends import Gap, gap_at
from anchorpress.emit.site.explore.map_layout import LINE, Box
from anchorpress.emit.site.render.urls import ROOT
from anchorpress.emit.site.site import Site
from anchorpress.emit.statuses import Standing, StatusLabel, standing_of
from anchorpress.model.nodes import MARKER_KINDS, Node

WIDE, NARROW = 196, 26
# The shapes that badges have, as characters. A small box has no room for a status in words, so
# further statuses of one tone get further shapes.
_SHAPES = {
    "low": "○□◌", "middle": "◐◧◑", "high": "●■◉", "caution": "▲▼►", "broken": "✕", "posit": "◇",
    "plain": "–", "queried": "?",
}  # fmt: skip
_DECLARED_SHAPES = {"middle": "◔", "high": "◎"}
SYMBOLS = {"passage": "¶", "quotation": "❝", "computation": "=", "paraphrase": "≈"}
_COLUMNS = 30  # to a line, at a generous width; a line that is wider still is clipped by its box
_TOOLTIP_LENGTH = 160
# A map has hundreds of boxes, so their numbers go without the quotes that HTML does not need.
_LINES = [f"<text x=6 y={number * LINE}>" for number in range(1, 5)]
# A status or a note's number must not be clipped.
_CONDENSED = f'<text x=6 y={LINE} textLength={WIDE - 12} lengthAdjust="spacingAndGlyphs">'


class BoxStyle(NamedTuple):
    """What all nodes of one kind and state have in common."""

    kind: str
    symbol: str
    tone: str
    status: str
    withheld: bool
    attributes: str


class BoxWriter:
    """Writes the boxes of one page. `styles` holds what the page's key has to explain."""

    def __init__(self, site: Site) -> None:
        self._site = site
        self._url = site.edition.addresses.url
        self.styles: dict[tuple[object, ...], BoxStyle] = {}

    def write(self, box: Box, left: int, width: int) -> str:
        node, sentence = box.node, box.sentence
        kind, symbol, _, status, _, attributes = self._style_of(node)
        words = (sentence and sentence.text) or self._words(node)
        head = status
        if node.kind in MARKER_KINDS:
            kind = escape(self._notes(box.uppers))
            head = f"{status} · {kind}"
        if width == NARROW:
            texts = f"{_LINES[0]}{symbol}</text>"
        elif box.lines == 1:
            texts = f"{_LINES[0]}{symbol} {_as_text(wrapped(words, _COLUMNS - 2, 1)[0])}</text>"
        else:
            start = _CONDENSED if len(head) > _COLUMNS else _LINES[0]
            texts = f"{start}{symbol} {head}</text>" if status else ""
            first = bool(status)
            for number, line in enumerate(wrapped(words, _COLUMNS, box.lines - first), first):
                texts += f"{_LINES[number]}{_as_text(line)}</text>"
        remarks = onward = ""
        if sentence:
            attributes += " data-counted"
            for number, remark in enumerate(map(_as_text, sentence.remarks), box.lines + 1):
                texts += f"<text x=6 y={number * LINE} data-remark>{remark}</text>"
                remarks += f" {remark}"
        if box.continued:
            onward = f"<text x={left + width + 2} y={box.y + LINE}>⋯</text>"
            words = f"{self._site.text('map.continued')} {words}"
        if len(words) > _TOOLTIP_LENGTH:
            words = f"{words[:_TOOLTIP_LENGTH]}…"
        return (
            f'<a href="{ROOT}{self._url(node.id)}"{attributes}>'
            f"<title>{kind}{status and f' · {status}'}: {_as_text(words)}{remarks}</title>"
            f"<svg x={left} y={box.y} width={width} height={box.height}>"
            f"<rect width=100% height=100% />{texts}</svg>{onward}</a>"
        )

    def _style_of(self, node: Node) -> BoxStyle:
        gap, standing = gap_at(node), standing_of(self._site.edition, node)
        key = node.label, standing, gap, node.withheld
        if (style := self.styles.get(key)) is None:
            style = self.styles[key] = self._style(node, standing, gap)
        return style

    def _notes(self, markers: list[Node]) -> str:
        numbers = [*map(str, sorted({marker.number for marker in markers}))]
        if len(numbers) == 1:
            return self._site.text("card.note", number=numbers[0])
        return self._site.text("map.notes", numbers=", ".join(numbers))

    def _words(self, node: Node) -> str:
        if node.text and not node.title:
            return self._site.labels.words(node)
        if node.withheld and not node.title:
            return self._site.text(
                f"gap.{'withdrawn' if node.withheld == 'withdrawn' else 'withheld'}"
            )
        return self._site.labels.name(node)

    def _style(self, node: Node, standing: Standing, gap: Gap | None) -> BoxStyle:
        """A chain that fails at this node says so in place of any status."""
        site, mark = self._site, None
        if gap and gap != "withheld":
            mark = StatusLabel(None, "broken", site.text(f"gap.{gap}"))
        elif node.kind in MARKER_KINDS or standing.status or standing.queried:
            mark = site.statuses.label(standing)
        kind, withheld = escape(site.text.word("kind", node.label)), bool(node.withheld)
        attributes = " data-withheld" * withheld
        if mark is None:
            return BoxStyle(kind, SYMBOLS.get(node.label, ""), "", "", withheld, attributes)
        attributes = f" {tone_attributes(mark)}{attributes}"
        return BoxStyle(
            kind, self._shape(mark), mark.tone, escape(mark.label), withheld, attributes
        )

    def _shape(self, mark: StatusLabel) -> str:
        if mark.declared and mark.tone in _DECLARED_SHAPES:
            return _DECLARED_SHAPES[mark.tone]
        words = self._site.edition.vocabulary.words
        alike = [name for name, word in words.items() if word.tone == mark.tone]
        shapes = _SHAPES[mark.tone]
        return shapes[alike.index(mark.status) % len(shapes) if mark.status in alike else 0]


def _as_text(words: str) -> str:
    return words.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def wrapped(words: str, columns: int, most: int) -> list[str]:
    """At most `most` lines. `textwrap` is too slow for every node, and blind to wide scripts."""
    words = unicodedata.normalize("NFC", words)
    if not (start := words[:columns]).isascii():
        wide = sum(unicodedata.east_asian_width(letter) in "WF" for letter in start)
        columns = columns * len(start) // (len(start) + wide)
    lines: list[str] = []
    while len(words) > columns and len(lines) < most - 1:
        end = words.rfind(" ", columns // 3, columns + 1)
        end = end if end > 0 else columns
        lines.append(words[:end])
        words = words[end:].lstrip()
    lines.append(words if len(words) <= columns else f"{words[: columns - 1].rstrip()}…")
    return lines
