"""Convert a LaTeX draft to plain prose: headings, paragraphs and citations.

That is enough to show each citation under its sentence. Nothing is typeset.
"""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from anchorpress.formats.dossier.read.latex_scan import ASIDE, Scan, group_end
from anchorpress.formats.dossier.read.latex_words import latex_words
from anchorpress.model.prose import Block, Inline, Prose
from anchorpress.support.patterns import regex

_LEVELS = {"title": 1, "chapter": 1, "section": 2, "subsection": 3, "subsubsection": 4}
_HEADING = regex(rf"\\({'|'.join(_LEVELS)})\*?\s*(?:\[[^\[\]]{{0,300}}\]\s*)?(?=\{{)")
_BREAK = regex(
    r"\n[ \t]*\n|\\par\b|(?=\\(?:item|paragraph)\b)"
    r"|\\(?:begin|end)\{(?:itemize|enumerate|description|abstract|quote|quotation)\}"
)


def latex_prose(scan: Scan) -> Prose:
    preamble, opening, body = scan.text.partition("\\begin{document}")
    if not opening:
        return _with_one_title(tuple(_blocks(preamble, scan)))
    titles = [block for block in _blocks(preamble, scan, headings_only=True) if block.level == 1]
    return _with_one_title((*titles[:1], *_blocks(body.partition("\\end{document}")[0], scan)))


def _blocks(latex: str, scan: Scan, *, headings_only: bool = False) -> Iterator[Block]:
    position = 0
    while position < len(latex):
        heading = _HEADING.search(latex, position)
        if not headings_only:
            for part in _BREAK.split(latex[position : heading.start() if heading else None]):
                yield from _paragraph(part, scan)
        if heading is None:
            return
        end = group_end(latex, heading.end())
        words = _inlines(latex[heading.end() + 1 : end], scan)
        yield Block("heading", words, level=_LEVELS[heading[1]])
        position = end + 1


def _paragraph(latex: str, scan: Scan) -> Iterator[Block]:
    alone = ASIDE.fullmatch(latex.strip())
    if alone and isinstance(code := scan.aside[int(alone[1])], Block):
        yield code
    elif inlines := _inlines(re.sub(r"^\\item\b", "• ", latex), scan):
        yield Block("paragraph", inlines)


def _inlines(latex: str, scan: Scan) -> tuple[Inline, ...]:
    inlines: list[Inline] = []
    # A command may print its argument twice, but each citation must appear only once.
    aside = {number: scan.aside[int(number)] for number in ASIDE.findall(latex)}
    for position, part in enumerate(ASIDE.split(latex_words(latex))):
        pieces = aside.pop(part, ()) if position % 2 else (part,) if part else ()
        inlines += pieces.inlines if isinstance(pieces, Block) else pieces
    return tuple(inlines)


def _with_one_title(prose: Prose) -> Prose:
    """If the first heading outranks all the others, make it the title."""
    levels = [block.level for block in prose if block.kind == "heading"]
    if prose and prose[0].kind == "heading" and all(level > levels[0] for level in levels[1:]):
        return (replace(prose[0], level=1), *prose[1:])
    return prose
