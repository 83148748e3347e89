"""Enter assertions in a topic map, and leave every other byte as it is.

The parser says where a list begins, but not where it ends. So the entries are tried after one line
and the next, until the map reads as it did with just those entries more.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from anchorpress.commands.editing.body import Reading, prose_of, reading
from anchorpress.commands.editing.lines import (
    TRIES,
    Place,
    after_list,
    inserted,
    is_blank,
    without_line,
)
from anchorpress.commands.editing.text import UneditableError, decoded, lines_of
from anchorpress.formats.vault.layout import CONTENT_FOLDERS, FOLDERS, NEVER_PUBLISHED
from anchorpress.formats.vault.read.sections import split_sections
from anchorpress.model.headings import take_title
from anchorpress.model.prose import Block, Link, Prose, inline_text
from anchorpress.parsing.markdown.inlines import link_name

_HEADING = "assertions"
_BARE_ENTRY = re.compile(r"\s*(?:[-+*]|\d+[.)])\s+\[\[[^\[\]]+\]\]\s*")
_OTHER_FOLDERS = tuple({*CONTENT_FOLDERS, *NEVER_PUBLISHED} - {f"{FOLDERS['assertion']}/"})


def with_entries(content: bytes, assertions: Sequence[str]) -> bytes:
    """Link each assertion, by its ID, at the end of the map's list of assertions.

    A map without such a list gets one. An entry has no alias, so that it holds no title.
    """
    text = decoded(content)
    lines, prose = lines_of(text), prose_of(text)
    links = [f"[[{assertion}]]" for assertion in assertions]
    if any("#" in link for link in links):  # it would name a heading
        raise UneditableError
    present = _list_of_assertions(prose)
    places = after_list(lines, present, links) if present else _for_new_list(lines, prose, links)
    before = reading(prose)
    for place in islice(places, TRIES):
        edited = inserted(lines, *place)
        if _gained(before, reading(prose_of(edited)), assertions):
            return edited.encode()
    raise UneditableError


def without_entry(content: bytes, line: int) -> bytes:
    """Remove the item on a line, if it is one link and no more."""
    lines = lines_of(decoded(content))
    if not _BARE_ENTRY.fullmatch(lines[line - 1]):
        raise UneditableError
    edited = without_line(lines, line - 1)
    if len(reading(prose_of(edited))) != len(reading(prose_of("".join(lines)))) - 1:
        raise UneditableError
    return edited.encode()


def _list_of_assertions(prose: Prose) -> Block | None:
    """A list whose items begin with the link comes before one that only mentions assertions.

    Where lists sort them under headings or labels, such as "Confirmed", the author has to choose.
    """
    sections = split_sections(take_title(prose, ())[1])
    lists = [
        (found, found in section.prose and section.title.lower() in ("", _HEADING))
        for section in sections
        if section.role in ("lead", "other")
        for found in _lists(section.prose)
    ]
    for within in (1, None):
        own = [each for each in lists if any(_lists_assertion(i, within) for i in each[0].children)]
        if own:
            return next((found for found, is_general in own if is_general or len(own) == 1), None)
    return None


def _lists(prose: Prose) -> Iterator[Block]:
    for block in prose:
        if block.kind == "list":
            yield block
        if block.kind != "quote" and not (block.kind == "callout" and block.info == "question"):
            yield from _lists(block.children)


def _lists_assertion(item: Block, within: int | None = None) -> bool:
    if within is None and inline_text(item.inlines).rstrip().endswith("?"):
        return False
    return any(
        isinstance(piece, Link)
        and "#" not in piece.target
        and not piece.target.startswith(_OTHER_FOLDERS)
        and not link_name(piece.target).startswith("MOC-")
        for piece in item.inlines[:within]
    )


def _for_new_list(lines: list[str], prose: Prose, links: list[str]) -> Iterator[Place]:
    """At the end of a section named Assertions, or else of the text under the title."""
    headings = [block for block in take_title(prose, ())[1] if block.kind == "heading"]
    names = [inline_text(heading.inlines).strip().lower() for heading in headings]
    following = headings[names.index(_HEADING) + 1 :] if _HEADING in names else headings
    end = following[0].line - 1 if following else len(lines)
    for after in range(end, 0, -1):
        if not is_blank(lines[after - 1]):
            gap = [""] * (after < len(lines) and not is_blank(lines[after]))
            yield Place(after, ["", *(f"- {link}" for link in links), *gap])


def _gained(before: Reading, after: Reading, assertions: Sequence[str]) -> bool:
    pairs = enumerate(zip(before, after, strict=False))
    start = next((n for n, (old, new) in pairs if old != new), len(before))
    end = start + len(assertions)
    entries = [("item", (Link(assertion, link_name(assertion)),)) for assertion in assertions]
    return [read[:2] for read in after[start:end]] == entries and after[end:] == before[start:]
