"""Parse a distillate's core statements, with the quotations or computations under them."""

import re
from collections.abc import Iterator, Mapping

from msgspec import Struct

from anchorpress.formats.vault.read.quotations import Quotation, parse_quotations
from anchorpress.model.prose import CODE, Block, Inline, Prose, Run, inline_text, walk
from anchorpress.support.patterns import regex

_COMPUTATION = regex(r"\s*computation\s*:\s*", re.IGNORECASE)
_ARROW = regex(r"→|->|⇒|=>")


class Declared(Struct, frozen=True):
    """A computation as a note declares it. `result` is None where none is stated."""

    command: str
    result: str | None
    line: int


class Statement(Struct, frozen=True, gc=False, array_like=True):
    id: str | None
    line: int
    inlines: tuple[Inline, ...]
    quotations: tuple[Quotation, ...] = ()
    misshapen_quotations: tuple[int, ...] = ()  # lines
    computations: tuple[Declared, ...] = ()


def read_statements(section: Prose, quotes: Mapping[int, str]) -> list[Statement]:
    return [
        _statement(item, under, quotes)
        if under
        else Statement(item.anchor, item.line, item.inlines)
        for item, under in _items(section)
    ]


def _items(section: Prose) -> Iterator[tuple[Block, list[Block]]]:
    """Each statement's block and the blocks under it, even if those are not indented."""
    found: list[tuple[Block, list[Block]]] = []
    for block in section:
        if block.kind == "list":
            for item in block.children:
                if found and _is_computation(item):
                    found[-1][1].append(item)
                else:
                    found += _with_nested(item) if item.children else [(item, [])]
        elif block.kind == "paragraph" and block.anchor:
            found.append((block, []))
        elif block.kind == "quote" and found:
            found[-1][1].append(block)
    return iter(found)


def _with_nested(item: Block) -> Iterator[tuple[Block, list[Block]]]:
    """An item, and those in its sub-lists that have IDs of their own."""
    under: list[Block] = []
    nested: list[Block] = []
    for child in item.children:
        if child.kind != "list":
            under.append(child)
            continue
        for inner in child.children:
            (nested if inner.anchor else under).append(inner)
    yield item, under
    for inner in nested:
        yield from _with_nested(inner)


def _statement(item: Block, under: list[Block], quotes: Mapping[int, str]) -> Statement:
    statement_id, inlines = item.anchor, item.inlines
    quotations: list[Quotation] = []
    misshapen, computations = [], []
    for block in under:
        if block.kind == "quote":
            parsed = parse_quotations(quotes.get(block.line, ""), block.line)
            quotations += parsed or []
            if parsed is None:
                misshapen.append(block.line)
        elif declared := [_declared(b) for b in walk([block]) if _is_computation(b)]:
            computations += declared
        elif block.kind in ("paragraph", "item"):
            # Further lines belong to the statement: left out, they would escape review.
            for part in walk([block]):
                inlines = (*inlines, " ", *part.inlines)
            statement_id = statement_id or block.anchor
    anchors = tuple(quotations), tuple(misshapen), tuple(computations)
    return Statement(statement_id, item.line, inlines, *anchors)


def _is_computation(block: Block) -> bool:
    first = block.inlines[0] if block.inlines else ""
    if type(first) is str and first[:1] not in "cC" and not first[0].isspace():
        return False
    return bool(_COMPUTATION.match(inline_text(block.inlines)))


def _declared(block: Block) -> Declared:
    code = [p.text for p in block.inlines if isinstance(p, Run) and p.style & CODE]
    if len(code) == 2:
        return Declared(code[0].strip(), code[1].strip(), block.line)
    command, *result = _ARROW.split(_COMPUTATION.sub("", inline_text(block.inlines), 1), 1)
    return Declared(command.strip(), result[0].strip() if result else None, block.line)
