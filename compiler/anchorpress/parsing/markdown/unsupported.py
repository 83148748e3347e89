"""Find the syntax in an author's note that Obsidian knows and a site shows as typed."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from anchorpress.model.prose import (
    CAPTION,
    CODE,
    FORMULA,
    Block,
    Image,
    Inline,
    Marker,
    Origin,
    Prose,
    Run,
    walk,
)
from anchorpress.support.patterns import regex

Construct = Literal[
    "html", "formula", "query", "task", "footnote", "aside", "title", "linked-picture", "marker"
]

# HTML's own names only: other XML is text in Obsidian too, or a placeholder such as <name>.
_ELEMENTS = (
    "a abbr audio b big blockquote center cite code dd del details div dl dt em embed figcaption "
    "figure font h[1-6] hr i iframe img ins kbd li mark object ol p pre q s script small span "
    "strike strong style sub summary sup svg table u ul video"
)
_TAG = regex(rf"<({'|'.join(_ELEMENTS.split())})(?=[\s/>])[^<>]{{0,2000}}>", re.IGNORECASE)
_QUERIES = frozenset({"query", "base", "dataview", "dataviewjs", "tasks"})
_TASK = regex(r"\[[^\w\s\[\]]\](?= )")
_ASIDE = regex(r"\^\[[^\[\]]{1,2000}\]")


class Unsupported(NamedTuple):
    construct: Construct
    line: int
    text: str  # the name of a tag, a language or a TeX command: never the note's own words


def tags_left(
    masked: Sequence[Inline], finished: Sequence[Inline], angle: str, line: int
) -> Iterator[Unsupported]:
    """`masked` has `angle` for each `<` that the author did not escape."""
    unescaped = _TAG.findall(_running_text(masked).replace("<", " ").replace(angle, "<"))
    for tag in sorted({*unescaped} & {*_TAG.findall(_running_text(finished))}) if unescaped else ():
        yield Unsupported("html", line, tag.lower())


def _running_text(pieces: Sequence[Inline]) -> str:
    runs = (p.text if isinstance(p, Run) and not p.style & (CODE | FORMULA) else p for p in pieces)
    return "".join(run if isinstance(run, str) else " " for run in runs)


def in_pictures(titled: Iterable[Image], linked: Iterable[int]) -> Iterator[Unsupported]:
    """Pictures whose titles did not become captions, and the lines of those within links."""
    yield from (Unsupported("title", picture.line, "") for picture in titled)
    yield from (Unsupported("linked-picture", line, "") for line in linked)


def in_prose(prose: Prose, *, markers: bool) -> Iterator[Unsupported]:
    for block in walk(prose):
        if block.kind == "code":
            if block.info.lower() in _QUERIES:
                yield Unsupported("query", block.line, block.info.lower())
        elif block.kind == "footnote" and not markers:
            yield Unsupported("footnote", block.line, "")
        elif (
            len(block.inlines) != 1 or type(block.inlines[0]) is not str or "[" in block.inlines[0]
        ):
            yield from _in_block(block)
            if not markers and _ASIDE.search(_running_text(block.inlines)):
                yield Unsupported("aside", block.line, "")


def _in_block(block: Block) -> Iterator[Unsupported]:
    for position, piece in enumerate(block.inlines):
        if isinstance(piece, Run) and piece.style & FORMULA:
            yield from _in_formula(piece.text, block.line)
        elif isinstance(piece, str) and _has_marker_in_label(block, position, piece):
            yield Unsupported("marker", block.line, "")
        elif position == 0 and block.kind == "item" and (task := _TASK.match(str(piece))):
            yield Unsupported("task", block.line, task[0])


def _in_formula(tex: str, line: int) -> Iterator[Unsupported]:
    from anchorpress.support.mathml import FormulaError, mathml  # most vaults have no formula

    try:
        mathml(tex)
    except FormulaError as error:
        yield Unsupported("formula", line, error.command)


def _has_marker_in_label(block: Block, position: int, text: str) -> bool:
    if block.info == CAPTION and block.level == Origin.TITLE:
        return "[^" in text
    return (
        text.startswith("](") and position > 0 and isinstance(block.inlines[position - 1], Marker)
    )
