"""Read the HTML tables that converters write where a Markdown table will not do.

Only their structure is taken. The parser has already read their text as a paragraph, so links and
footnote markers work in it, and any other tag or attribute is text or is left out.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from anchorpress.model.prose import CAPTION, CODE, COVERED, FORMULA, Block, Inline, Run
from anchorpress.parsing.markdown.masks import Masks, margin_at
from anchorpress.support import limits
from anchorpress.support.patterns import regex

_TABLE = regex(
    r"(?<![\\`])<table(?:\s[^<>]{0,1000})?>(?:[^<`~]|`(?!``)|~(?!~~)|<(?!/?table[\s>]))*+</table>",
    re.IGNORECASE,
)
_BLOCK_ID = regex(r"\s\^[A-Za-z0-9-]++[ \t]*+$", re.MULTILINE)
_STRUCTURE = "table|thead|tbody|tfoot|tr|td|th|caption|colgroup|col|html|body"
_LINES = "p|div|ul|li|blockquote"
_SPAN = regex(r"\b(col|row)span\s*=\s*[\"']?(\d{1,4})\b", re.IGNORECASE)
_ALIGNMENT = regex(r"\balign\s*[=:]\s*[\"']?(left|center|right)", re.IGNORECASE)
_MARKDOWN = regex(r"[*_`]|\\\$?")
_SPACES = regex(r"[ \t]{2,}")

Finish = Callable[[Sequence[Inline]], list[Inline]]


def mask_tables(text: str, masks: Masks, *, verbatim: bool) -> str:
    """Keep each table in one paragraph, whatever blank lines and indentation it has.

    A converter that writes HTML writes no Markdown in it, and so escapes none.
    """

    def joined(table: re.Match[str]) -> str:
        html, margin = table[0], margin_at(text, table.start())
        if margin is None or _BLOCK_ID.search(html):
            return html
        if verbatim:
            html = _MARKDOWN.sub(lambda signs: "".join(map(masks.of, signs[0])), html)
        return masks.joined(html, margin)

    return _TABLE.sub(joined, text)


class _Tag(NamedTuple):
    name: str  # with the slash of an end tag
    attributes: str
    typed: str


@dataclass
class _Cell:
    attributes: str
    pieces: list[Inline] = field(default_factory=list)


def read_tables(
    pieces: Sequence[Inline], angle: str, line: int, finish: Finish
) -> list[Block | list[Inline]] | None:
    """The tables in a paragraph, and the text around them. None unless each is well formed.

    `angle` stands for each `<` that was not escaped.
    """
    if not any(type(piece) is str and f"{angle}table" in piece.lower() for piece in pieces):
        return None
    found: list[Block | list[Inline]] = []
    text: list[Inline] = []
    parts = _parts(pieces, angle)
    for part in parts:
        if not isinstance(part, _Tag):
            text.append(part)
        elif part.name == "table":
            if (table := _table(parts, line, finish)) is None:
                return None
            found += [text, table]
            text = []
        elif part.name.lstrip("/") not in ("html", "body"):  # some converters wrap each table
            text.append(part.typed)
    return [*found, text] if found else None


def _parts(pieces: Sequence[Inline], angle: str) -> Iterator[Inline | _Tag]:
    tag = re.compile(
        rf"{angle}(/?(?:{_STRUCTURE}|{_LINES}))(\s[^{angle}>]{{0,1000}})?/?>", re.IGNORECASE
    )
    for piece in pieces:
        done = 0
        for match in tag.finditer(piece) if isinstance(piece, str) else ():
            yield match.string[done : match.start()]
            yield _Tag(match[1].lower(), match[2] or "", match[0])
            done = match.end()
        yield piece[done:] if isinstance(piece, str) else piece


def _table(parts: Iterator[Inline | _Tag], line: int, finish: Finish) -> Block | None:
    rows: list[list[_Cell]] = []
    caption, between = _Cell(""), _Cell("")
    into = between
    for part in parts:
        if not isinstance(part, _Tag):
            into.pieces.append(part)
        elif part.name in ("table", "/table"):
            break
        elif re.fullmatch(_LINES, part.name.lstrip("/")):
            into.pieces.append("\n")
        elif part.name in ("td", "th") and rows:
            rows[-1].append(into := _Cell(part.attributes))
        else:
            into = caption if part.name == "caption" else between
            rows += [[]] * (part.name == "tr")
    else:
        return None
    if part.name == "table" or not any(rows) or tidied(finish(between.pieces)):
        return None
    table = Block("table", children=tuple(_rows(rows, line, finish)), line=line)
    if not (words := tidied(finish(caption.pieces))):
        return table
    return Block("figure", (), (Block("paragraph", words, (), line, info=CAPTION), table), line)


def _rows(rows: list[list[_Cell]], line: int, finish: Finish) -> Iterator[Block]:
    """Each place under a merged cell gets an empty one, so that a figure keeps its column."""
    grid: list[dict[int, Block]] = [{} for _ in rows]
    covered, width = Block("cell", line=line, span=COVERED), 0
    for top, cells in enumerate(rows):
        left = 0
        for cell in cells:
            while left in grid[top]:
                left += 1
            spans = {way.lower(): max(int(n), 1) for way, n in _SPAN.findall(cell.attributes)}
            across, down = spans.get("col", 1), min(spans.get("row", 1), len(rows) - top)
            width = max(width, left + across)
            if width * len(rows) > limits.HTML_TABLE_CELLS:
                raise limits.LimitError(
                    f"an HTML table has more cells than the limit of {limits.HTML_TABLE_CELLS:,}."
                )
            for row in grid[top : top + down]:
                row |= dict.fromkeys({*range(left, left + across)} - row.keys(), covered)
            alignment = _ALIGNMENT.search(cell.attributes)
            grid[top][left] = Block(
                "cell",
                tidied(finish(cell.pieces)),
                line=line,
                info=alignment[1].lower() if alignment else "",
                span=(across, down),
            )
    empty = Block("cell", line=line)
    for row in grid:
        yield Block("row", (), tuple(row.get(column, empty) for column in range(width)), line)


def tidied(pieces: Sequence[Inline]) -> tuple[Inline, ...]:
    """Without the white space that only lays out the HTML."""
    tidy = [
        re.sub(r"[ \t]*+\n\s*", "\n", _SPACES.sub(" ", p)) if type(p) is str else p for p in pieces
    ]
    for end, strip in ((0, str.lstrip), (-1, str.rstrip)) if tidy else ():
        if isinstance(piece := tidy[end], str):
            tidy[end] = strip(piece)
        elif isinstance(piece, Run) and not piece.style & (CODE | FORMULA):
            tidy[end] = replace(piece, text=strip(piece.text))
    return tuple(piece for piece in tidy if piece != "")
