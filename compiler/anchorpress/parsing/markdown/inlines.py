"""Gather the inline pieces of one block from the parser's events."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import Any
from urllib.parse import unquote

from anchorpress.model.prose import Image, Inline, Link, Run, inline_text
from anchorpress.parsing.markdown.paired_marks import styled
from anchorpress.parsing.web_addresses import safe_address
from anchorpress.support.patterns import regex

IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".svg")

_OUTSIDE = regex(r"[\x00-\x20]*(?:[a-z][a-z0-9+.\t\n-]*:|//)", re.IGNORECASE)
_IMAGE_SIZE = regex(r"(?:^|\|) ?(\d{1,9})(?:x(\d{1,9}))?$")
_TAIL = 1000  # longer than any block ID


def link_name(target: str) -> str:
    """The text of a link without an alias: its note's slug, or a heading of the same note."""
    path, _, fragment = target.partition("#")
    return path.rstrip("/").rpartition("/")[2].removesuffix(".md") or fragment


class Inlines:
    """`text` buffers the text that is not a piece yet; if that is long, only its end."""

    def __init__(self, finish_label: Callable[[Sequence[Inline]], Sequence[Inline]]) -> None:
        self._finish_label = finish_label
        self.linked_pictures: list[int] = []  # lines
        self.titles: dict[Image, str] = {}
        self.pieces: list[Inline] = []
        self.text = ""
        self._earlier: list[str] = []
        self._styles = [0]
        self._links: list[tuple[dict[str, Any], bool, int, int]] = []

    def __bool__(self) -> bool:
        return bool(self.text or self.pieces)

    @property
    def is_open(self) -> bool:
        """Whether a link has begun and not ended."""
        return bool(self._links)

    def write(self, text: str) -> None:
        self.text += text
        if len(self.text) > 2 * _TAIL:  # or a text without blank lines is copied for every line
            self._earlier.append(self.text[:-_TAIL])
            self.text = self.text[-_TAIL:]

    def add(self, piece: Inline) -> None:
        self._flush()
        self.pieces.append(piece)

    def add_run(self, text: str, style: int) -> None:
        self.add(Run(text, self._styles[-1] | style))

    def open_style(self, style: int) -> None:
        self._flush()
        self._styles.append(self._styles[-1] | style)

    def close_style(self) -> None:
        self._flush()
        self._styles.pop()

    def open_link(self, link: dict[str, Any], *, embed: bool, line: int) -> None:
        self._flush()
        self._links.append((link, embed, line, len(self.pieces)))

    def close_link(self) -> None:
        self._flush()
        link, embed, line, start = self._links.pop()
        inner = self.pieces[start:]
        del self.pieces[start:]
        style = self._styles[-1]
        words = (Run(p.text, p.style & ~style) if type(p) is Run else p for p in inner)
        piece = _link_piece(
            link, inline_text(tuple(self._finish_label([*words]))), embed, line, style
        )
        if isinstance(piece, Image) and link["title"].strip():
            self.titles[piece] = link["title"].strip()
        if any(isinstance(own, Image) for own in inner):
            self.linked_pictures.append(line)
        self.pieces += styled(piece, style)

    def take(self) -> tuple[Inline, ...]:
        self._flush()
        pieces = tuple(self.pieces)
        self.pieces.clear()
        return pieces

    def _flush(self) -> None:
        text, self.text = self.text, ""
        if self._earlier:
            text, self._earlier = "".join([*self._earlier, text]), []
        if text:
            self.pieces.append(Run(text, style) if (style := self._styles[-1]) else text)


def _link_piece(link: dict[str, Any], label: str, embed: bool, line: int, style: int) -> Inline:
    kind, address = link["link_type"], link["dest_url"]
    wiki = isinstance(kind, dict)
    if wiki:
        aliased = kind["WikiLink"]["has_pothole"] and bool(label.strip())
        address = address.rstrip("\\").strip()  # the parser leaves the backslash of \| in a table
    elif kind == "Email":
        return Run(label, style, safe_address(f"mailto:{address}"))
    elif outside := _OUTSIDE.match(address):
        # A remote image too becomes a link, since no page may ask another host for anything.
        label = _IMAGE_SIZE.sub("", label) if embed else label
        href = safe_address(address)
        refused = "!" if embed else "" if href else outside[0].strip()
        return Run(label or href or "", style, href, refused)
    else:
        aliased, address = bool(label), unicodedata.normalize("NFC", unquote(address))
    if embed and (file := address.partition("#")[0]).lower().endswith(IMAGE_SUFFIXES):
        return _picture(file, label if aliased else "", line)
    text = label.strip() if aliased else link_name(address)
    return Link(address, text, aliased, embed, line, wiki)


def _picture(file: str, label: str, line: int) -> Image:
    if size := _IMAGE_SIZE.search(label):
        return Image(file, label[: size.start()], line, int(size[1]), int(size[2] or 0))
    return Image(file, label, line)


def as_typed(wikilink: Link) -> str:
    label = f"|{wikilink.text}" if wikilink.aliased else ""
    return f"[[{wikilink.target}{label}]]"
