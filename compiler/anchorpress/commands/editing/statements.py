"""Add or remove a core statement of a distillate, and leave every other byte as it is."""

from collections.abc import Iterator, Sequence
from itertools import islice

from anchorpress.commands.editing.body import reading
from anchorpress.commands.editing.lines import (
    TRIES,
    Place,
    after_list,
    inserted,
    is_blank,
    without_line,
)
from anchorpress.commands.editing.text import UneditableError, as_plain, decoded, lines_of
from anchorpress.formats.vault.read.notes import VaultNote, parse_note
from anchorpress.formats.vault.read.sections import ROLES
from anchorpress.model.prose import Block, inline_text, walk
from anchorpress.parsing.comments.ranges import has_comment
from anchorpress.parsing.markdown.parser import parse_markdown


def with_statements(content: bytes, path: str, statements: Sequence[str]) -> bytes:
    """Each is one line of Markdown, with its anchor and its ID. They follow the last statement."""
    text = decoded(content)
    lines, before = lines_of(text), parse_note(path, as_plain(text))
    items = [("item", *each) for each in map(_as_item, statements)]
    for place in islice(_places(lines, before, statements), TRIES):
        edited = inserted(lines, *place)
        after = parse_note(path, as_plain(edited))
        if _core(after) == [*_core(before), *items] and _rest(after) == _rest(before):
            return edited.encode()
    raise UneditableError


def without_statement(content: bytes, path: str, block_id: str) -> bytes:
    """Only one that has a line to itself, and no comment on it."""
    text = decoded(content)
    lines, before = lines_of(text), parse_note(path, as_plain(text))
    at = dict(before.block_ids)[block_id] - 1
    edited = without_line(lines, at)
    after = parse_note(path, as_plain(edited))
    kept = [block for block in _core(before) if block[-1] != block_id]
    if _core(after) != kept or _rest(after) != _rest(before) or has_comment(lines[at]):
        raise UneditableError
    return edited.encode()


def _places(lines: list[str], note: VaultNote, statements: Sequence[str]) -> Iterator[Place]:
    core = [block for part in note.sections if part.role == "statements" for block in part.prose]
    if present := [block for block in core if block.kind == "list"]:
        yield from islice(after_list(lines, present[-1], statements), TRIES // 2)
    items = ["", *(f"- {statement}" for statement in statements)]
    headings = [n for n, line in enumerate(lines, 1) if _is_core_heading(line)]
    start = max((block.line for block in walk(core)), default=headings[-1] if headings else 0)
    for after in range(start, len(lines) + 1) if start else ():
        gap = [""] * (after < len(lines) and not is_blank(lines[after]))
        yield Place(after, [*items, *gap])
    if not start:
        yield Place(len(lines), ["", "## Core statements", *items])


def _is_core_heading(line: str) -> bool:
    return line.startswith("#") and ROLES.get(line.strip("#: \t\r\n").lower()) == "statements"


def _as_item(statement: str) -> tuple[object, ...]:
    item = parse_markdown(f"- {statement}").prose[0].children[0]
    return _words(item), item.anchor


def _core(note: VaultNote) -> list[tuple[object, ...]]:
    blocks = walk(b for part in note.sections if part.role == "statements" for b in part.prose)
    return [(b.kind, _words(b), b.anchor) for b in blocks if b.kind != "list"]


def _words(block: Block) -> str:
    return inline_text(block.inlines)


def _rest(note: VaultNote) -> object:
    parts = (part for part in note.sections if part.role != "statements")
    return note.problem, note.heading, [(part.title, reading(part.prose)) for part in parts]
