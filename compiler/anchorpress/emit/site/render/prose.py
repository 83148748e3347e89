"""Write prose as HTML, with all text escaped."""

from collections.abc import Iterable
from html import escape
from itertools import groupby

from markupsafe import Markup

from anchorpress.emit.interface_text import Text
from anchorpress.emit.labels import aside_label, callout_label
from anchorpress.emit.site.render.code_colours import coloured_code
from anchorpress.emit.site.render.diagrams import diagram_html, is_diagram
from anchorpress.emit.site.render.urls import image_url, link_url, node_url
from anchorpress.model import prose as pieces
from anchorpress.model.edition import Edition
from anchorpress.model.prose import (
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
from anchorpress.model.traces import Cell
from anchorpress.support.mathml import FormulaError, mathml
from anchorpress.support.patterns import regex

_STYLES = (
    (pieces.CODE, "code"),
    (pieces.SUPERSCRIPT, "sup"),
    (pieces.SUBSCRIPT, "sub"),
    (pieces.UNDERLINE, "u"),
    (pieces.EMPHASIS, "em"),
    (pieces.STRONG, "strong"),
    (pieces.HIGHLIGHT, "mark"),
)

# Without the punctuation of the sentence around it, or a bracket that it did not open.
WEB_ADDRESS = regex(
    r"""(\bhttps?://(?:[^\s<>"“”„«»()\[\]]|\([^\s<>"()]{0,200}+\)){1,2000}(?<![.,;:!?'’*~]))"""
)


class ProseWriter:
    """Writes a node's own words: the text of the result is the node's `text`, white space aside.

    Labels of our own therefore go into attributes, from which the style sheet shows them. Only the
    word for a removed link is translated in place.
    """

    def __init__(self, edition: Edition, text: Text, *, own_text: bool = True) -> None:
        self._edition, self._text = edition, text
        self._own_text = own_text  # else a source's, whose code is neither coloured nor drawn

    def write(self, prose: Iterable[Block]) -> Markup:
        return Markup(self.html(prose))

    def html(self, prose: Iterable[Block]) -> str:
        return "\n".join(map(self._standalone, prose))

    def inlines(self, inlines: Iterable[Inline]) -> str:
        html = ""
        for struck, group in groupby(inlines, pieces.is_struck):
            words = "".join(map(self._piece, group))
            html += f"<del data-struck>{words}</del>" if struck else words
        return html

    def row_under(self, header: Iterable[str], row: Block, node_id: str) -> str:
        """A cited row under its header's cells, which are HTML and no part of the node's text."""
        cells = "".join(f'<th scope="col">{cell}</th>' for cell in header)
        head = f'<tr data-header="{escape(node_id)}">{cells}</tr>'
        return self._scrolling("", head + self._row(row, "td"))

    def _standalone(self, block: Block) -> str:
        """A passage may be one item of a list, or one row of a table."""
        if block.kind == "paragraph":
            return self._container(block, self._attributes(block))
        if block.kind == "item":
            return f'<ul class="ap-lone">{self._block(block)}</ul>'
        if block.kind == "row":
            return self._scrolling("", self._row(block, "td"))
        return self._block(block)

    def _block(self, block: Block) -> str:
        if block.kind == "heading":
            return self._heading(block)
        at = self._attributes(block)
        if block.kind == "table":
            rows = (self._row(row, "td" if n else "th", n) for n, row in enumerate(block.children))
            return self._scrolling(at, "\n".join(rows))
        if block.kind == "code":
            return self._code(block, at)
        return self._container(block, at)

    def _code(self, block: Block, at: str) -> str:
        drawn = self._own_text and is_diagram(block)
        language = block.info if self._own_text and not drawn else ""
        code = coloured_code(pieces.inline_text(block.inlines), language)
        html = f'<pre{at}><code tabindex="0">{code}</code></pre>'
        return diagram_html(html, self._text) if drawn else html

    def _container(self, block: Block, at: str) -> str:
        words = self._words(block)
        inner = "\n".join(["", *map(self._block, block.children)]) if block.children else ""
        if block.kind == "paragraph" and block.info == pieces.CAPTION:
            return f"<figcaption{at}>{words}{inner}</figcaption>"
        if block.kind == "paragraph":
            return f"<p{at}>{words}</p>{inner}"
        info = escape(block.info)
        match block.kind:
            case "list":
                return f'<ol{at} start="{info}">{inner}</ol>' if info else f"<ul{at}>{inner}</ul>"
            case "item":
                return f"<li{at}{' data-numbered' * bool(info)}>{words}{inner}</li>"
            case "quote":
                return f"<blockquote{at}>{words}{inner}</blockquote>"
            case "callout":
                return self._callout(block, at, words, inner)
            case "figure":
                return f"<figure{at}>{inner}</figure>"
            case "aside":
                label = escape(aside_label(block, self._text))
                return f'<p{at} class="ap-aside" role="note" data-label="{label}">{words}</p>'
            case "footnote":
                return f'<div{at} data-footnote="{info}">{words}{inner}</div>'
            case "rule":
                return f"<hr{at}>"
            case "withdrawn":
                return f'<p{at} class="ap-notice">{escape(self._text("withheld.withdrawn"))}</p>'
        return f"<p{at}>{words}</p>{inner}"

    def _callout(self, block: Block, at: str, title: str, inner: str) -> str:
        kind, label = escape(block.info), escape(callout_label(block, self._text))
        box, head = ("details", "summary") if block.level else ("div", "p")
        at += " open" * (block.level == Fold.OPEN)
        name = f' aria-label="{label}"' if block.level and not title else ""
        title = f'<{head} data-label="{label}"{name}>{title}</{head}>'
        return f'<{box}{at} data-callout="{kind}">{title}{inner}</{box}>'

    def _heading(self, block: Block) -> str:
        return f"<p><strong>{self.inlines(block.inlines)}</strong></p>"

    def _row(self, row: Block, tag: str, number: int = 0) -> str:
        cells: list[str] = []
        for column, cell in enumerate(row.children):
            if cell.span == pieces.COVERED:
                cells.append(f"<{tag} hidden>{' | ' if cells else ''}</{tag}>")
                continue
            at = f' class="ap-{escape(cell.info)}"' if cell.info else ""
            at += ' colspan="{}" rowspan="{}"'.format(*cell.span) if cell.span != (1, 1) else ""
            bar = "<span hidden> | </span>" if cells else ""
            cells.append(f"<{tag}{at}>{bar}{self._cell(cell, tag, (number, column))}</{tag}>")
        return f"<tr{self._attributes(row)}>{''.join(cells)}</tr>"

    def _cell(self, cell: Block, tag: str, place: Cell) -> str:
        return self._words(cell) if tag == "td" else self.inlines(cell.inlines)

    def _scrolling(self, at: str, rows: str) -> str:
        return (
            f'<div{at} class="ap-scroll" tabindex="0"><table class="ap-table">{rows}</table></div>'
        )

    def _attributes(self, block: Block) -> str:
        return ""

    def _words(self, block: Block) -> str:
        return self.inlines(block.inlines)

    def _piece(self, piece: Inline) -> str:
        if isinstance(piece, str):
            return self._with_addresses(piece) if "://" in piece else self._literal(piece)
        if isinstance(piece, Aside):
            return f'<span class="ap-aside-mark" data-label="{escape(piece.label)}"></span>'
        if isinstance(piece, Run):
            return self._run(piece)
        if isinstance(piece, Link):
            return _styled(self._link(piece), piece.style)
        if isinstance(piece, Span):
            return self._span(piece)
        if isinstance(piece, Marker):
            return self._marker(piece)
        if isinstance(piece, Mention):
            return self._mention(piece)
        return self._image(piece) if isinstance(piece, Image) else self._flag(piece)

    def _literal(self, words: str) -> str:
        return text_html(words)

    def _with_addresses(self, text: str) -> str:
        """A bare web address is a link, as in Obsidian."""
        return "".join(
            f'<a href="{escape(part)}" rel="noreferrer">{self._literal(part)}</a>'
            if n % 2
            else self._literal(part)
            for n, part in enumerate(WEB_ADDRESS.split(text))
        )

    def _run(self, run: Run) -> str:
        if run.style & pieces.FORMULA:
            html = _formula(run.text)
        elif run.href or run.style & pieces.CODE:
            html = self._literal(run.text)
        else:
            html = self._piece(run.text)
        html = _styled(html, run.style)
        if run.style & pieces.SMALL_CAPS:
            html = f'<span class="ap-small-caps">{html}</span>'
        return f'<a href="{escape(run.href)}" rel="noreferrer">{html}</a>' if run.href else html

    def _link(self, link: Link) -> str:
        return f'<a href="{link_url(self._edition, link)}">{self._literal(link.text)}</a>'

    def _span(self, span: Span) -> str:
        return self.inlines(span.inlines)

    def _marker(self, marker: Marker) -> str:
        return ""

    def _mention(self, mention: Mention) -> str:
        if not mention.targets:
            return f"[{mention.number}]"
        return f'<a href="{node_url(self._edition, mention.targets[0])}">[{mention.number}]</a>'

    def _image(self, image: Image) -> str:
        words = escape(image.text)
        if not (address := image_url(self._edition, image.source)):
            return words
        size = f' width="{image.width}"' if image.width else ""
        size += f' height="{image.height}"' if image.height else ""
        return f'<img src="{address}" alt="{words}"{size}><span hidden>{words}</span>'

    def _flag(self, flag: Flag) -> str:
        label = self._text.word("flag", flag.kind)
        words = label if flag == pieces.WITHHELD else flag.text
        shown = "" if label.lower() == words.lower() else f' data-label="{escape(label)}"'
        return f'<span data-flag="{escape(flag.kind)}"{shown}>{escape(words)}</span>'


def _styled(html: str, style: int) -> str:
    for bit, tag in _STYLES if style else ():
        html = f"<{tag}>{html}</{tag}>" if style & bit else html
    return html


def _formula(typed: str) -> str:
    try:
        return mathml(typed)
    except FormulaError:
        return f"<code>{escape(typed)}</code>"


def text_html(text: str) -> str:
    """Escaped, with its line breaks."""
    return escape(text).replace("\n", "<br>\n")
