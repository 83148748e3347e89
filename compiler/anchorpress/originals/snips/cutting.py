"""Make the snips of a PDF. Call it in the worker: a bad file may crash PDFium."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image, ImageChops

from anchorpress.originals.match import Characters
from anchorpress.originals.snips.geometry import Rect, Window
from anchorpress.originals.snips.glyphs import Glyph, PageGlyphs
from anchorpress.originals.snips.layout import Layout, stacked
from anchorpress.originals.snips.page_objects import PageObject, draw, objects_of
from anchorpress.originals.snips.request import Cut, NoSnipError
from anchorpress.originals.snips.text_runs import TextRun
from anchorpress.originals.snips.visibility import change, require_shown


def cut_snips(content: bytes, passages: list[tuple[Characters, ...]]) -> list[Cut]:
    """One for each passage. None depends on which others are asked for."""
    raw.FPDF_SetSystemFontInfo(None)  # as in reading, so that no installed font makes a difference
    by_page: dict[int, dict[int, list[Characters]]] = defaultdict(lambda: defaultdict(list))
    for number, runs in enumerate(passages):
        for run in runs:
            by_page[run.page][number].append(run)
    pictures: dict[int, list[bytes]] = defaultdict(list)
    refusals: dict[int, str] = {}
    with pdfium.PdfDocument(content) as pdf:
        pdf.init_forms()  # a field may cover words
        for index in sorted(by_page):
            page = pdf[index - 1]
            for number, picture in _Page(page, refusals).cut(by_page[index]):
                pictures[number].append(picture)
            page.close()
    return [
        Cut(refusal=refusals[number]) if number in refusals else Cut(tuple(pictures[number]))
        for number in range(len(passages))
    ]


class _Page:
    """Each step is taken for all passages before the next, as each alters the page further."""

    def __init__(self, page: pdfium.PdfPage, refusals: dict[int, str]) -> None:
        self._page, self._refusals = page, refusals
        self._objects = list(objects_of(page))
        self._glyphs = PageGlyphs(page, self._objects)
        self._lines = [(drawn, drawn.bounds) for drawn in self._objects if drawn.is_dark_line()]
        self._runs: dict[PageObject, TextRun | NoSnipError] = {}

    def cut(self, passages: Mapping[int, Sequence[Characters]]) -> Iterator[tuple[int, bytes]]:
        sheet, layouts = Rect(*self._page.get_bbox()), {}
        for number, runs in passages.items():
            with self._refusing(number):
                layouts[number] = Layout(sheet, self._glyphs, runs)
        changes = {number: self._changes(layout) for number, layout in layouts.items()}
        for drawn in self._objects:
            drawn.switch(on=False)
        wholes = {n: self._draw(layout, self._parts(layout)[0]) for n, layout in layouts.items()}
        for number, layout in layouts.items():
            with self._refusing(number):
                blocks = self._with_shared(layout, wholes[number])
                _require_all_shown(layout, blocks, changes[number])
                yield number, stacked(self._with_rules(layout, blocks))

    @contextmanager
    def _refusing(self, number: int) -> Iterator[None]:
        try:
            yield
        except NoSnipError as error:
            self._refusals.setdefault(number, str(error))

    def _changes(self, layout: Layout) -> list[Image.Image]:
        """What the passage's text adds to the real page."""
        own = {glyph.drawn_by for glyph in layout.glyphs}
        # An underline hides no underscore, since the snip has it too.
        with _switched([drawn for drawn, _ in layout.rules(self._lines)], on=False):
            real = [draw(self._page, window, annotations=True) for window in layout.windows]
            with _switched([*own, *self._glyphs.unread()], on=False):
                bare = [draw(self._page, window, annotations=True) for window in layout.windows]
        return list(map(change, real, bare))

    def _parts(self, layout: Layout) -> tuple[list[PageObject], list[PageObject]]:
        """The text objects that draw only this passage, and those that it shares."""
        whole: list[PageObject] = []
        shared: list[PageObject] = []
        for drawn in dict.fromkeys(glyph.drawn_by for glyph in layout.glyphs):
            is_whole = all(glyph in layout.glyphs for glyph in self._glyphs.of_object[drawn])
            (whole if is_whole else shared).append(drawn)
        return whole, shared

    def _draw(self, layout: Layout, objects: Sequence[PageObject]) -> list[Image.Image]:
        for drawn in objects:
            drawn.darken()
        with _switched(objects, on=True):
            return [draw(self._page, window) for window in layout.windows]

    def _with_shared(self, layout: Layout, blocks: list[Image.Image]) -> list[Image.Image]:
        if not (shared := self._parts(layout)[1]):
            return blocks
        for drawn in shared:
            self._run(drawn).show_only(layout.glyphs)
        return list(map(ImageChops.darker, blocks, self._draw(layout, shared)))

    def _run(self, drawn: PageObject) -> TextRun:
        if drawn not in self._runs:
            try:
                self._runs[drawn] = TextRun(self._page, drawn, self._glyphs.of_object[drawn])
            except NoSnipError as error:
                self._runs[drawn] = error
        if isinstance(run := self._runs[drawn], NoSnipError):
            raise run
        return run

    def _with_rules(self, layout: Layout, blocks: list[Image.Image]) -> list[Image.Image]:
        if rules := list(layout.rules(self._lines)):
            layers = self._draw(layout, [drawn for drawn, _ in rules])
            for block, layer, window in zip(blocks, layers, layout.windows, strict=True):
                for box in (window.pixels(part) for _, part in rules):
                    if _is_within(box, window):
                        block.paste(ImageChops.darker(block.crop(box), layer.crop(box)), box)
        return blocks


def _require_all_shown(
    layout: Layout, blocks: Sequence[Image.Image], changes: Sequence[Image.Image]
) -> None:
    inked = [glyph.box.upright(layout.turn) for glyph in layout.glyphs if _has_ink(glyph)]
    for window, block, changed in zip(layout.windows, blocks, changes, strict=True):
        boxes = (window.pixels(box) for box in inked)
        require_shown(block, changed, [box for box in boxes if _is_within(box, window)])


def _has_ink(glyph: Glyph) -> bool:
    """Joiners, soft hyphens and marks of direction have none."""
    return any(unicodedata.category(letter) != "Cf" for letter in glyph.text)


def _is_within(box: tuple[int, int, int, int], window: Window) -> bool:
    return min(box) >= 0 and box[2] <= window.size[0] and box[3] <= window.size[1]


@contextmanager
def _switched(objects: Sequence[PageObject], *, on: bool) -> Iterator[None]:
    for drawn in objects:
        drawn.switch(on=on)
    yield
    for drawn in objects:
        drawn.switch(on=not on)
