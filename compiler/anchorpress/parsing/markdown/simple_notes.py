"""Read a text that has only the plainest Markdown, line by line and without the parser.

Most assertions, distillates and topic maps are such, and so is running text from a converter. This
takes a fifth of the parser's time, which saves a quarter of `check`. It must give exactly what
`parser.py` would, so at anything else it gives up. It knows:

    # A heading
    A paragraph on one line, with [[links|aliases]], `code` and markers.[^1] ^id
    - **An item** on *one* line, for $5 ^id
      > One line quoted under it
    [^1]: A footnote on one line
"""

from msgspec.structs import replace

from anchorpress.model.prose import CODE, EMPHASIS, STRONG, Block, Inline, Link, Marker, Run
from anchorpress.parsing.markdown.inlines import link_name
from anchorpress.parsing.markdown.parsed import Parsed
from anchorpress.support.patterns import regex

_OTHER_SIGNS = "\\<~\t\r\0\v\f"
# By their first character: an underscore that is not within a word, a highlight, an entity,
# and a dollar sign that does not open a price.
_OTHER_MARKUP = {
    "_": regex(r"_(?:(?<![^\W_]_)|(?![^\W_]))"),
    "=": regex("=="),
    "&": regex(r"&#?\w+;"),
    "$": regex(r"\$(?:(?<=[^ \n]\$)|(?![0-9]))"),
}
_OPENS_NO_BLOCK = regex(r"""["'(“„‘«§`$]|\[\[|\*\*?\w|\d++(?![.)])""")
_HEADING = regex(r"(#{1,6}) (.*[^#])")
_FOOTNOTE = regex(r"\[\^([A-Za-z0-9-]{1,200})\]: (.+)")
_ID = regex(r"[A-Za-z0-9-]{1,200}")
_PIECE = regex(
    r"\[(?<!!\[)(?:\[([^\[\]|`*]++)(?:\|([^\[\]|`*]++))?\]\]|\^([A-Za-z0-9-]{1,200})\])(?![(:])"
    r"|`([^` ][^`]*+)(?<! )`(?!`)"
    r"|\*(?<![^ ]\*)(\*?)([^\W\d_][^\[\]`*^]*+)(?<=[\w)])\*\5(?![^ :,.;])"
)
_STEP = 7  # in what `_PIECE.split` gives: words, and then a piece's six groups


class _NotSimpleError(Exception):
    pass


def read_simple(text: str, first_line: int, *, markers: bool, verbatim: bool) -> Parsed | None:
    """None if the text needs the parser."""
    for sign in f"{_OTHER_SIGNS}[`*" if verbatim else _OTHER_SIGNS:
        if sign in text:
            return None
    for sign, markup in _OTHER_MARKUP.items():
        if sign in text and markup.search(text):
            return None
    try:
        return _Reader(markers).read(text, first_line)
    except _NotSimpleError:
        return None


class _Reader:
    def __init__(self, markers: bool) -> None:
        self._markers = markers
        self._anchors: list[tuple[str, int]] = []

    def read(self, text: str, first_line: int) -> Parsed:
        blocks: list[Block] = []
        items: list[Block] = []  # of the list that is still open
        quotes: dict[int, str] = {}
        lines, above = text.split("\n"), ""  # the kind of block on the line above
        for number, line in enumerate(lines, first_line):
            if not line:
                above = ""
            elif above == "paragraph":
                raise _NotSimpleError
            elif line[0] == "-" and line[1:2] == " " and above != "footnote":
                inlines, anchor = self._content(line[2:], number)
                items.append(Block(above := "item", inlines, (), number, anchor))
            elif above == "item" and line.startswith("  > "):
                quoted = (self._paragraph(line[4:], number),)
                quote = Block(above := "quote", (), quoted, number)
                items[-1] = replace(items[-1], children=(quote,))
                quotes[number] = line[2:] + "\n" * (number - first_line + 1 < len(lines))
            else:
                if items:
                    blocks.append(Block("list", (), tuple(items), items[0].line))
                    items = []
                blocks.append(block := self._outer_block(line, number, above))
                above = block.kind
        if items:
            blocks.append(Block("list", (), tuple(items), items[0].line))
        return Parsed(tuple(blocks), self._anchors, quotes, [])

    def _outer_block(self, line: str, number: int, above: str) -> Block:
        if line[0] == "#" and (heading := _HEADING.fullmatch(line)):
            inlines, anchor = self._content(heading[2], number)
            return Block("heading", inlines, (), number, anchor, len(heading[1]))
        if self._markers and above in ("", "footnote") and (footnote := _FOOTNOTE.fullmatch(line)):
            words = (self._paragraph(footnote[2], number),)
            return Block("footnote", (), words, number, info=footnote[1])
        if above and above != "heading":  # it would continue the line above
            raise _NotSimpleError
        inlines, anchor = self._content(line, number)
        return Block("paragraph", inlines, (), number, anchor)

    def _paragraph(self, text: str, number: int) -> Block:
        inlines, anchor = self._content(text, number)
        return Block("paragraph", inlines, (), number, anchor)

    def _content(self, text: str, number: int) -> tuple[tuple[Inline, ...], str | None]:
        """The pieces of a line's text, and the block ID at its end."""
        anchor = None
        if "^" in text:
            before, space, last = text.rpartition(" ^")
            if space and _ID.fullmatch(last):
                text, anchor = before, last
                self._anchors.append((last, number))
        if not (text[:1].isalpha() or _OPENS_NO_BLOCK.match(text)) or text[-1].isspace():
            raise _NotSimpleError
        if "[" in text or "`" in text or "^" in text or "*" in text:
            return self._pieces(text, number), anchor
        return (text,), anchor

    def _pieces(self, text: str, number: int) -> tuple[Inline, ...]:
        pieces: list[Inline] = []
        parts = _PIECE.split(text)
        for place in range(0, len(parts), _STEP):
            if words := parts[place]:
                if "[" in words or "]" in words or "`" in words or "^" in words or "*" in words:
                    raise _NotSimpleError
                pieces.append(words)
            if groups := parts[place + 1 : place + _STEP]:
                target, alias, label, code, second_star, styled = groups
                if target and target.strip() == target and not (alias and alias.isspace()):
                    shown = alias.strip() if alias else link_name(target)
                    pieces.append(Link(target, shown, bool(alias), False, number))
                elif label and self._markers:
                    pieces.append(Marker(label.lower(), number))
                elif code:
                    pieces.append(Run(code, CODE))
                elif styled:
                    pieces.append(Run(styled, STRONG if second_star else EMPHASIS))
                else:
                    raise _NotSimpleError
        return tuple(pieces)
