"""One node of a map, as SVG."""

import unicodedata

from anchorpress.emit.explore.grounds import gap_at
from anchorpress.emit.explore.labels import href, shortened
from anchorpress.emit.explore.layout import LINE, Box
from anchorpress.emit.site import Site
from anchorpress.emit.site.markup import escaped
from anchorpress.emit.site.standing import mark_of
from anchorpress.graph.nodes import MARKER_KINDS, Node

MARGIN = 6
# The shapes that badges have, as characters.
SHAPES = {
    "low": "○", "middle": "◐", "high": "●", "caution": "▲", "broken": "✕", "posit": "◇",
    "plain": "–",
}  # fmt: skip
SIGNS = {"passage": "¶", "quotation": "❝", "computation": "="}
_LETTER = 6.1  # a generous mean width; a line that is wider still is clipped by its box
_TOOLTIP_LENGTH = 160


class BoxWriter:
    """Writes the boxes of one page, and notes what its key has to explain."""

    def __init__(self, site: Site, wide: int) -> None:
        self._site, self._wide = site, wide
        self._letters = int((wide - 2 * MARGIN) / _LETTER)
        self.marks: set[tuple[str, str]] = set()
        self.kinds: set[str] = set()
        self.met_withheld = False

    def write(self, box: Box, left: int, width: int) -> str:
        site, node = self._site, box.node
        self.kinds.add(node.kind)
        self.met_withheld |= bool(node.withheld)
        label = site.text.word("kind", node.label)
        if node.kind in MARKER_KINDS:
            label = site.text("card.note", number=node.number)
        words = self._words(node)
        tone, status = self._mark(node)
        sign = SHAPES[tone] if status else SIGNS.get(node.kind, "")
        if width < self._wide:
            lines = [sign]
        elif box.lines > 2:
            head = f"{sign} {status}" if node.slug is not None else f"{sign} {status} · {label}"
            lines = [head, *wrapped(words, self._letters, box.lines - 1)]
        else:
            lines = wrapped(f"{sign} {words}".lstrip(), self._letters, box.lines)
        if box.continued:
            words = f"{site.text('map.continued')} {words}"
        texts = "".join(
            [
                f'<text x="{MARGIN}" y="{n * LINE}">{escaped(s)}</text>'
                for n, s in enumerate(lines, 1)
            ]
        )
        tooltip = f"{label}{f' ({status})' if status else ''}: {shortened(words, _TOOLTIP_LENGTH)}"
        at = f' data-tone="{tone}"' if status else ""
        at += " data-withheld" if node.withheld else ""
        onward = (
            f'<text x="{left + width + 2}" y="{box.y + LINE}">⋯</text>' if box.continued else ""
        )
        return (
            f"<a {href(site, node)}{at}><title>{escaped(tooltip)}</title>"
            f'<svg x="{left}" y="{box.y}" width="{width}" height="{box.height}">'
            f'<rect width="100%" height="100%" rx="3"/>{texts}</svg>{onward}</a>\n'
        )

    def _words(self, node: Node) -> str:
        site = self._site
        if node.withheld and not node.title:
            return site.text("gap.withdrawn" if node.withheld == "withdrawn" else "gap.withheld")
        return node.title or (node.text or "").replace("\n", " ") or site.labels.name(node)

    def _mark(self, node: Node) -> tuple[str, str]:
        """The tone and the label. A chain that fails here says so in place of any status."""
        site, gap = self._site, gap_at(node)
        if gap and gap != "withheld":
            tone, label = "broken", site.text(f"gap.{gap}")
        elif node.kind in MARKER_KINDS or site.edition.status(node):
            _, tone, label = mark_of(site, node)
        else:
            return "", ""
        self.marks.add((label, tone))
        return tone, label


def wrapped(words: str, letters: int, most: int) -> list[str]:
    """At most `most` lines. `textwrap` is too slow for every node, and blind to wide scripts."""
    if not words.isascii():
        start = words[:letters]
        wide = sum(unicodedata.east_asian_width(letter) in "WF" for letter in start)
        letters = letters * len(start) // (len(start) + wide)
    lines: list[str] = []
    while len(words) > letters and len(lines) < most - 1:
        end = words.rfind(" ", letters // 3, letters + 1)
        end = end if end > 0 else letters
        lines.append(words[:end])
        words = words[end:].lstrip()
    return [*lines, words if len(words) <= letters else f"{words[: letters - 1].rstrip()}…"]
