"""Read plain text, a line to a segment. Form feeds part its pages, as `pdftotext` writes them."""

import re
from collections.abc import Iterator
from itertools import chain, count

from anchorpress.originals import refusals
from anchorpress.originals.document import Document, Page, Segment, Span
from anchorpress.originals.readers.transcript import refuse_excess
from anchorpress.support import limits

# Footnotes have lost their raised type: "as agreed.3 Then", and "3 See the minutes." further down.
_MARK = re.compile(r"[1-9](?<=[^\W\d_]{3}.)\d?(?!\S)|[1-9](?<=[^\W\d_]{3}[.,;:”)].)\d?(?!\S)")
_LABEL = re.compile(r"[1-9]\d?(?= [^\W\d_a-z]\w* \S+ \S|$)")


def read_text(content: bytes) -> Document:
    pages = decoded(content).rstrip().split("\f")
    if len(pages) > limits.ORIGINAL_PAGES:
        raise refusals.too_many("pages", limits.ORIGINAL_PAGES)
    paged = b"\f" in content
    # Blank lines stay, since they tell a running head from the text under it.
    segments = tuple(
        chain.from_iterable(map(_page, pages, count(1)))
        if paged
        else (Segment(line.strip(), typed=_indented(line)) for line in pages[0].splitlines())
    )
    labels = map(str, range(1, len(pages) + 1)) if paged else ()
    return Document(segments, tuple(map(Page, labels)))


def _page(text: str, number: int) -> Iterator[Segment]:
    lines = [line.strip() for line in text.splitlines()]
    referred: dict[str, tuple[int, re.Match[str]]] = {}  # the last mark with each label, so far
    labels: dict[int, tuple[Span, ...]] = {}
    marks: dict[int, tuple[Span, ...]] = {}
    for index, line in enumerate(lines):
        if (label := _LABEL.match(line)) and label[0] in referred:
            labels[index] = (label.span(),)
            where, mark = referred.pop(label[0])
            if not lines[where][mark.start() - 1].isalpha():  # else it may be part of a name
                marks[where] = tuple(sorted((*marks.get(where, ()), mark.span())))
        referred |= {mark[0]: (index, mark) for mark in _MARK.finditer(line)}
    for index, typed in enumerate(map(_indented, text.splitlines())):
        own = marks.get(index, ())
        yield Segment(lines[index], labels.get(index, ()), marks=own, page=number, typed=typed)


def _indented(line: str) -> str:
    return line.rstrip() if line[:1].isspace() else ""


def decoded(content: bytes) -> str:
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise refusals.not_utf8() from error
    if "\0" in text:  # as in UTF-16
        raise refusals.not_utf8()
    refuse_excess(text.count("\n"), len(text))
    return text
