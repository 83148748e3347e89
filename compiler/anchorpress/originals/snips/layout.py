"""Where a passage stands on its page, and how its parts are put together in one picture."""

import io
from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil, sqrt

from PIL import Image

from anchorpress.originals.match import Characters
from anchorpress.originals.snips.geometry import Rect, Window, around
from anchorpress.originals.snips.glyphs import Glyph, PageGlyphs, baseline
from anchorpress.originals.snips.page_objects import PageObject
from anchorpress.originals.snips.request import (
    DENSITY,
    INSEPARABLE,
    NOT_SHOWN,
    TOO_LARGE,
    NoSnipError,
)
from anchorpress.support import limits

_SCALE = 3  # pixels to a point
_USUAL = 8, 16  # sizes of type, in points
_SMALLEST_TYPE = 12  # pixels
_SIXTEEN_SHADES = [round(shade / 17) * 17 for shade in range(256)] * 3

# In sizes of the type.
_MARGIN = 0.4
_BLOCK_GAP = 2.5
_WIDEST_LETTER = 3


class Layout:
    """`windows` has one for each block of lines: two, if a passage goes on in the next column."""

    def __init__(self, page: Rect, glyphs: PageGlyphs, runs: Sequence[Characters]) -> None:
        lines = glyphs.lines(runs)
        letters = [glyph for line in lines for glyph in line]
        self.turn = turn = _direction(letters)
        # From the ink, since the size that a font declares may be in any unit.
        heights = sorted(glyph.box.upright(turn).height for glyph in letters)
        self.size = size = 1.35 * heights[len(heights) * 9 // 10]
        if not size:
            raise NoSnipError(NOT_SHOWN)
        if any(g.box.upright(turn).width > _WIDEST_LETTER * size * len(g.text) for g in letters):
            raise NoSnipError(INSEPARABLE)  # it draws more than the text layer says
        self.lines = [[*line, *glyphs.accents(line, turn, size)] for line in lines]
        self.glyphs = dict.fromkeys(glyph for line in self.lines for glyph in line)
        self._boxes = [around(glyph.box for glyph in line).upright(turn) for line in self.lines]
        blocks = _blocks(self._boxes, size)
        scale = _scale(blocks, size)
        self.windows = [Window(page, turn, scale, block) for block in blocks]

    def rules(self, lines: Sequence[tuple[PageObject, Rect]]) -> Iterator[tuple[PageObject, Rect]]:
        """Underlines, fraction bars and strokes through its words, each cut to those words."""
        for line, box in zip(self.lines, self._boxes, strict=True):
            level = baseline(line[0], self.turn)
            band = Rect(box.left, level - 0.2 * self.size, box.right, level + 0.5 * self.size)
            for drawn, bounds in lines:
                rule = bounds.upright(self.turn)
                if rule.height < min(0.3 * self.size, rule.width / 2) and rule.meets(band):
                    yield drawn, Rect(box.left, rule.bottom, box.right, rule.top)


def _direction(glyphs: Sequence[Glyph]) -> int:
    turns: Counter[int] = Counter()
    for drawn, count in Counter(glyph.drawn_by for glyph in glyphs).items():
        matrix = drawn.matrix.multiply(drawn.outer)
        a, b = (matrix.a, matrix.b) if drawn.font_size >= 0 else (-matrix.a, -matrix.b)
        turns[(0 if a >= 0 else 2) if abs(a) >= abs(b) else (1 if b > 0 else 3)] += count
    return turns.most_common(1)[0][0]


def _blocks(lines: Sequence[Rect], size: float) -> list[Rect]:
    """Lines stay as they stand to each other while the next is near, or in the same table row."""
    blocks: list[Rect] = []
    for line in lines:
        block, place = line.grown(_MARGIN * size, _MARGIN * size), len(blocks)
        if blocks and blocks[-1].grown(float("inf"), _BLOCK_GAP * size).meets(line):
            block, place = around([blocks.pop(), block]), place - 1
        while met := next((other for other in blocks if other.meets(block)), None):
            place = min(place, blocks.index(met))
            blocks.remove(met)
            block = around([met, block])
        blocks.insert(place, block)
    return blocks


def _scale(blocks: Sequence[Rect], size: float) -> float:
    """Type keeps its size, unless that is very small or large."""
    area = max(block.width for block in blocks) * sum(block.height for block in blocks)
    scale = min(
        _SCALE * min(max(size, _USUAL[0]), _USUAL[1]) / size, sqrt(limits.SNIP_PIXELS / area)
    )
    if scale * size < _SMALLEST_TYPE:
        raise NoSnipError(TOO_LARGE)
    return scale


def stacked(blocks: Sequence[Image.Image]) -> bytes:
    width = ceil(max(block.width for block in blocks) / DENSITY)
    height = ceil(sum(block.height for block in blocks) / DENSITY)
    sheet, top = Image.new("RGB", (width * DENSITY, height * DENSITY), "white"), 0
    for block in blocks:
        sheet.paste(block, (0, top))
        top += block.height
    sheet = sheet.point(_SIXTEEN_SHADES)
    colours = len(sheet.getcolors(16**3) or ())
    file = io.BytesIO()
    (sheet.quantize(colours) if colours <= 256 else sheet).save(file, "PNG")
    return file.getvalue()
