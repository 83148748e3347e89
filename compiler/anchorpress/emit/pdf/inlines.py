"""Write the words within a block."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from anchorpress.emit.pdf.content import Content, element, emphasis, site_link
from anchorpress.emit.pdf.context import TEXT_WIDTH, Context
from anchorpress.emit.pdf.formulas import formula
from anchorpress.emit.pdf.marks import Marks
from anchorpress.emit.site.render.prose import WEB_ADDRESS
from anchorpress.model import prose
from anchorpress.model.prose import Aside, Flag, Image, Inline, Link, Marker, Mention, Run, Span

_STYLES = {
    prose.CODE: "code",
    prose.SUPERSCRIPT: "raised",
    prose.SUBSCRIPT: "lowered",
    prose.EMPHASIS: "emphasis",
    prose.STRONG: "strong",
    prose.SMALL_CAPS: "small-caps",
    prose.UNDERLINE: "underlined",
    prose.STRIKE: "struck",
    prose.HIGHLIGHT: "highlighted",
}
_SCRIPTS = prose.SUPERSCRIPT | prose.SUBSCRIPT
_SPACES = re.compile(r"[ \t\r]+")
_LONGEST_ADDRESS = 8000  # in bytes, that Typst will link to
_POINTS_PER_PIXEL = 0.75


class InlineWriter:
    def __init__(self, context: Context, room: float = TEXT_WIDTH) -> None:
        self.context = context
        self.room = room  # the width of the present block, in points
        self._marks: Marks | None = None

    @contextmanager
    def marking(self, marks: Marks | None) -> Iterator[None]:
        outer, self._marks = self._marks, marks
        yield
        self._marks = outer

    def inlines(self, inlines: Iterable[Inline]) -> list[Content]:
        return [*map(self._piece, inlines)]

    def literal(self, words: str) -> list[Content]:
        parts = self._marks.split(words) if self._marks else [(words, False)]
        spaced = ((_SPACES.sub(" ", part), marked) for part, marked in parts)
        return [element("marked", part) if marked else part for part, marked in spaced]

    def picture(self, address: str | None, name: str, alt: str, size: tuple[int, int]) -> Content:
        """`size` is in pixels, and 0 where the picture's own is meant."""
        text, alt = self.context.text, alt.strip()
        if not (file := address and self.context.pictures.file(address, name)):
            return emphasis(text("pdf.picture.absent", description=alt or text("pdf.picture")))
        width, height = (pixels * _POINTS_PER_PIXEL or None for pixels in size)
        alt = alt or text("pdf.picture")
        return element("picture", file=file, alt=alt, width=width, height=height, room=self.room)

    def _piece(self, piece: Inline) -> Content:
        if isinstance(piece, str):
            return self._with_addresses(piece)
        if isinstance(piece, Run):
            return self._run(piece)
        if isinstance(piece, Link):
            return _styled(self._link(piece), piece.style)
        if isinstance(piece, Span):
            return self._span(piece)
        if isinstance(piece, Marker):
            return self._marker(piece)
        if isinstance(piece, Aside):
            return element("aside-mark", piece.label)
        if isinstance(piece, Mention):
            return self._whole(piece, self._mention(piece))
        return self._whole(
            piece, self._image(piece) if isinstance(piece, Image) else self._flag(piece)
        )

    def _whole(self, piece: Inline, content: Content) -> Content:
        """A piece that cannot be cut is marked if any of it is."""
        parts = [*self._marks.split(prose.piece_text(piece))] if self._marks else []
        return element("marked", content) if any(marked for _, marked in parts) else content

    def _with_addresses(self, words: str) -> list[Content]:
        return [
            web_link(self.literal(part), part) if n % 2 else self.literal(part)
            for n, part in enumerate(WEB_ADDRESS.split(words))
        ]

    def _run(self, run: Run) -> Content:
        style, content = run.style, list[Content]()
        if style & prose.FORMULA:
            content.append(self._whole(run, formula(run.text, self.room)))
        elif style & _SCRIPTS and len(signs := prose.piece_text(run)) == len(run.text):
            # Copied from a PDF or searched for, a 10 with a raised 3 would be 103.
            style &= ~_SCRIPTS
            content.append(self._whole(run, signs))
        elif style & _SCRIPTS:
            content.append(self._whole(run, run.text))
        elif run.href or style & prose.CODE:
            content = self.literal(run.text)
        else:
            content = self._with_addresses(run.text)
        styled = _styled(content, style)
        return web_link(styled, run.href) if run.href else styled

    def _link(self, link: Link) -> Content:
        return site_link(self.literal(link.text), self.context.edition.link_url(link), shown=True)

    def _span(self, span: Span) -> Content:
        return self.inlines(span.inlines)

    def _marker(self, marker: Marker) -> Content:
        return ""

    def _mention(self, mention: Mention) -> Content:
        return f"[{mention.number}]"

    def _image(self, image: Image) -> Content:
        if not (address := self.context.edition.images.get(image.source)):
            return image.text
        return self.picture(address, image.source, image.text, (image.width, image.height))

    def _flag(self, flag: Flag) -> Content:
        label = self.context.text.word("flag", flag.kind)
        only_label = flag.text.lower() in (label.lower(), prose.WITHHELD_WORD)
        return element("flag", "" if only_label else flag.text, label)


def web_link(content: Content, address: str) -> Content:
    if not 0 < len(address.encode()) <= _LONGEST_ADDRESS:
        return content
    return element("link", content, address=address, shown=True)


def _styled(content: Content, style: int) -> Content:
    styles = [name for bit, name in _STYLES.items() if style & bit]
    return element("styled", content, styles=styles) if styles else content
