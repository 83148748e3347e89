"""Write prose as GitHub's Markdown, with the vault's text escaped."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from anchorpress.emit.exports.scope import is_exported
from anchorpress.emit.interface_text import Text
from anchorpress.emit.labels import aside_label, callout_label
from anchorpress.emit.markdown_text import address, literal
from anchorpress.model import prose as styles
from anchorpress.model.addresses import to_url
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Node
from anchorpress.model.prose import (
    HOME_PAGE,
    Aside,
    Block,
    Flag,
    Fold,
    Image,
    Inline,
    Link,
    Marker,
    Mention,
    Run,
    Span,
)
from anchorpress.support.patterns import regex

_STYLES = (
    (styles.EMPHASIS, "*", "em"),
    (styles.STRONG, "**", "strong"),
    (styles.STRIKE, "~~", "del"),
)

_TAGS = ((styles.SUPERSCRIPT, "sup"), (styles.SUBSCRIPT, "sub"), (styles.UNDERLINE, "u"))
_FOLDS = {Fold.OPEN.value: "+", Fold.CLOSED.value: "-"}
# What a reader that knows no formulas would take for a tag, a link, a comment or a cell's edge.
_SAFE_TEX = {"<": r"\lt ", ">": r"\gt ", "\\|": r"\Vert ", "|": r"\vert "}
_IN_TEX = regex(r"\\\||[<>|]|(?<=\])(?=[(:\[])|(?<=\[)(?=[\[^])|(?<=%)(?=%)|(?<=&)(?=[\w#]+;)")
_ALIGNMENTS = {"left": ":--", "center": ":-:", "right": "--:"}
# Between these, delimiters open and close whatever they enclose. Elsewhere a tag has to do.
_BOUNDARIES = frozenset(" \n.,;:!?()[]\"'/-–—“”‘’")


class _Piece(NamedTuple):
    markdown: str
    tagged: str | None = None  # of a styled run: the same with tags in place of delimiters


@dataclass
class MarkdownWriter:
    edition: Edition
    text: Text
    root: str = ""  # leads from the file to the site's root
    heading_shift: int = 0
    footnote: Callable[[Node], str] | None = None  # gives the label of a marker

    def blocks(self, prose: Iterable[Block]) -> str:
        return joined(map(self._block, prose))

    def heading(self, level: int, words: str) -> str:
        return f"{'#' * min(level + self.heading_shift, 6)} {words}"

    def line(self, inlines: tuple[Inline, ...]) -> str:
        return self._inlines(inlines).replace("\\\n", " ")

    def link(self, words: str, node: Node) -> str:
        """Plain text if the node is left out of the exports."""
        if not is_exported(self.edition, node):
            return literal(words)
        return f"[{literal(words)}]({self.root}{self.edition.addresses.url(node.id)})"

    def _link(self, words: str, link: Link) -> str:
        if link.target != HOME_PAGE and not is_exported(self.edition, self.edition[link.target]):
            return literal(words)
        return f"[{literal(words)}]({self.root}{self.edition.link_url(link)})"

    def _block(self, block: Block) -> str:
        match block.kind:
            case "heading":
                return self.heading(max(block.level, 2), self.line(block.inlines))
            case "list":
                return "\n".join(self._items(block))
            case "table":
                return "\n".join(self._rows(block))
            case "code":
                return _fenced(styles.inline_text(block.inlines), block.info)
            case "rule":
                return "***"
            case "withdrawn":
                return f"*{literal(self.text('withheld.withdrawn'))}*"
        return self._container(block)

    def _container(self, block: Block) -> str:
        words = self._inlines(block.inlines)
        if block.kind == "callout":
            if not words and self.text.is_translated(f"callout.{block.info}"):
                words = literal(callout_label(block, self.text))
            words = f"[!{literal(block.info)}]{_FOLDS.get(block.level, '')} {words}".rstrip()
        elif block.kind == "aside":
            words = f"*{literal(aside_label(block, self.text))}* {words}"
        elif block.kind == "footnote":
            words = f"{literal(f'[{block.info}]')} {words}".rstrip()
        whole = joined([words, self.blocks(block.children)])
        if block.kind in ("quote", "callout"):
            return "\n".join(f"> {line}" if line else ">" for line in whole.split("\n"))
        return whole

    def _items(self, block: Block) -> Iterator[str]:
        for number, item in enumerate(block.children, int(block.info or 0)):
            bullet = f"{number}. " if block.info else "- "
            yield bullet + indented(self._container(item), len(bullet))

    def _rows(self, table: Block) -> Iterator[str]:
        for number, row in enumerate(table.children):
            cells = (
                self._inlines(c.inlines, cell=True).replace("\\\n", "<br>") for c in row.children
            )
            yield f"| {' | '.join(cells)} |"
            if not number:
                yield f"|{'|'.join(_ALIGNMENTS.get(cell.info, '---') for cell in row.children)}|"

    def _inlines(self, inlines: tuple[Inline, ...], *, cell: bool = False) -> str:
        if len(inlines) == 1 and isinstance(inlines[0], str) and "\n" not in inlines[0]:
            return literal(inlines[0])
        pieces = [p for inline in _flat(inlines) for p in self._pieces(inline, cell) if p.markdown]
        written: list[str] = []
        for position, (markdown, tagged) in enumerate(pieces):
            before = written[-1][-1] if written else " "
            if tagged:
                after = pieces[position + 1].markdown[0] if position + 1 < len(pieces) else " "
                markdown = markdown if before in _BOUNDARIES and after in _BOUNDARIES else tagged
            if before == "!" and markdown[0] == "[":  # would make a picture
                written[-1] = written[-1][:-1] + "\\!"
            elif before == "]" and markdown[0] == "(":  # would make a link
                markdown = "\\" + markdown
            written.append(markdown)
        return "\\\n".join(filter(None, (line.strip() for line in "".join(written).split("\n"))))

    def _pieces(self, piece: Inline, cell: bool) -> Iterator[_Piece]:
        """The white space around a piece stands apart, since no delimiter may enclose it."""
        if isinstance(piece, Marker):
            if self.footnote:
                yield _Piece(f"[^{self.footnote(self.edition[piece.node])}]")
            return
        if isinstance(piece, Aside):
            yield _Piece(f"<sup>{piece.label}</sup>")
            return
        if isinstance(piece, str) and "\n" not in piece:
            before, after = " " * piece[:1].isspace(), " " * piece[-1:].isspace()
            yield _Piece(f"{before}{words}{after}" if (words := literal(piece)) else before)
            return
        text = piece.text if isinstance(piece, Run) else styles.piece_text(piece)
        for number, line in enumerate(text.split("\n")):
            yield _Piece("\n" if number else " " if line[:1].isspace() else "")
            if line.strip() or isinstance(piece, Image | Flag):
                yield self._piece(piece, line.strip(), cell)
                yield _Piece(" " if line[-1:].isspace() else "")

    def _piece(self, piece: Inline, words: str, cell: bool) -> _Piece:
        edition = self.edition
        if isinstance(piece, Run):
            return _run(piece, words, cell)
        if isinstance(piece, Link):
            return _Piece(self._link(words, piece))
        if isinstance(piece, Mention) and piece.targets:
            return _Piece(self.link(words, edition[piece.targets[0]]))
        if isinstance(piece, Image) and (path := edition.images.get(piece.source)) in edition.files:
            return _Piece(f"![{literal(words)}]({self.root}{to_url(path or '')})")
        if isinstance(piece, Image):
            words = f"[{self.text('exports.picture', description=words).strip(': ')}]"
        if isinstance(piece, Flag):
            label = self.text.word("flag", piece.kind)
            alone = piece == styles.WITHHELD or label.lower() == words.lower()
            words = f"[{label}]" if alone else f"{words} [{label}]"
        return _Piece(literal(words))


def joined(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks))


def indented(text: str, width: int) -> str:
    """All lines but the first."""
    return re.sub(r"\n(?=.)", "\n" + " " * width, text) if "\n" in text else text


def _flat(inlines: tuple[Inline, ...]) -> list[Inline]:
    """With spans opened, and neighbouring plain texts as one."""
    flat: list[Inline] = []
    for outer in inlines:
        for piece in outer.inlines if isinstance(outer, Span) else (outer,):
            if isinstance(piece, str) and flat and isinstance(flat[-1], str):
                flat[-1] += piece
            else:
                flat.append(piece)
    return flat


def _run(run: Run, words: str, cell: bool) -> _Piece:
    markdown = tagged = literal(words)
    if run.style & styles.CODE:
        fence = _backticks(words, 1)
        code = f" {words} " if "`" in words else words
        tagged = f"<code>{tagged}</code>"
        # In a table a bar ends the cell, even in code.
        markdown = tagged if cell and "|" in words else f"{fence}{code}{fence}"
    elif run.style & styles.FORMULA:
        markdown = tagged = _IN_TEX.sub(lambda sign: _SAFE_TEX.get(sign[0], " "), words)
    for style, tag in _TAGS:
        if run.style & style:
            markdown = tagged = f"<{tag}>{tagged}</{tag}>"
    for style, delimiter, tag in _STYLES:
        if run.style & style:
            markdown, tagged = f"{delimiter}{markdown}{delimiter}", f"<{tag}>{tagged}</{tag}>"
    if run.href:
        return _Piece(f"[{markdown}]({address(run.href)})")
    return _Piece(markdown, tagged)


def _fenced(code: str, language: str) -> str:
    fence, lines = _backticks(code, 3), code.splitlines()
    return "\n".join([fence + re.sub(r"[^\w+#.-].*", "", language, flags=re.DOTALL), *lines, fence])


def _backticks(code: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", code))])
