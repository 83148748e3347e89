"""Enter assertions in a topic map, and leave every other byte as it is.

The parser says where a list begins, but not where it ends. So the entries are tried after one line
and the next, until the map reads as it did with just those entries more.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from anchorpress.commands.editing.text import LINE_END, UneditableError, as_read, decoded, lines_of
from anchorpress.formats.vault.layout import CONTENT_FOLDERS, FOLDERS, NEVER_PUBLISHED
from anchorpress.formats.vault.read.sections import split_sections
from anchorpress.model.headings import take_title
from anchorpress.model.prose import Block, Image, Inline, Link, Marker, Prose, inline_text, walk
from anchorpress.parsing.comments.strip import strip_comments
from anchorpress.parsing.markdown.inlines import link_name
from anchorpress.parsing.markdown.parser import parse_markdown

_ITEM = re.compile(r"(?P<margin>[ \t>]*)(?P<number>\d*)(?P<mark>(?:[-+*]|(?<=\d)[.)])[ \t]+)")
_MARGIN = re.compile(r"[ \t>]*")
_OTHER_FOLDERS = tuple({*CONTENT_FOLDERS, *NEVER_PUBLISHED} - {f"{FOLDERS['assertion']}/"})
_TRIES = 200

_Reading = list[tuple[object, ...]]


class _Place(NamedTuple):
    after: int  # the number of lines before it
    lines: list[str]


def with_entries(content: bytes, assertions: Sequence[str]) -> bytes:
    """Link each assertion, by its ID, at the end of the map's first list of assertions.

    A map without such a list gets one. An entry has no alias, so that it holds no title.
    """
    text = decoded(content)
    lines, prose = lines_of(text), _prose(text)
    links = [f"[[{assertion}]]" for assertion in assertions]
    if any("#" in link for link in links):  # it would name a heading
        raise UneditableError
    present = _list_of_assertions(prose)
    places = _after_list(lines, present, links) if present else _for_new_list(lines, prose, links)
    before = _reading(prose)
    for place in islice(places, _TRIES):
        edited = _inserted(lines, place)
        if _gained(before, _reading(_prose(edited)), assertions):
            return edited.encode()
    raise UneditableError


def _prose(text: str) -> Prose:
    document = as_read(text)
    return parse_markdown(strip_comments(document.body), document.body_line).prose


def _list_of_assertions(prose: Prose) -> Block | None:
    """A list whose items begin with the link comes before one that only mentions assertions."""
    sections = split_sections(take_title(prose, ())[1])
    lists = [
        found
        for section in sections
        if section.role in ("lead", "other")
        for found in _lists(section.prose)
    ]
    leading = (found for found in lists if any(_lists_assertion(i, 1) for i in found.children))
    others = (found for found in lists if any(map(_lists_assertion, found.children)))
    return next(leading, None) or next(others, None)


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


def _after_list(lines: list[str], present: Block, links: list[str]) -> Iterator[_Place]:
    last = present.children[-1]
    # The parser puts an item that a tab indents on the line above, but not the links in it.
    linked = (piece.line for piece in last.inlines if isinstance(piece, Link))
    first = next((n for n in linked if _ITEM.match(lines[n - 1])), last.line)
    if not (item := _ITEM.match(lines[first - 1].rstrip("\r\n") + " " * (not last.inlines))):
        return
    margin, number = item["margin"], item["number"]
    is_spaced = len(present.children) > 1 and _is_blank(lines[first - 2])
    step = len(present.children) == 1 or number != present.info  # or each item has the same
    new: list[str] = []
    for count, link in enumerate(links, 1):
        label = number and str(int(number) + count * step)
        new += [margin.rstrip()] * is_spaced + [f"{margin}{label}{item['mark']}{link}"]
    end = max(first, *(block.line for block in walk([last])))
    while end < len(lines) and not _is_blank(lines[end]) and _depth(lines[end]) > len(margin):
        end += 1  # an indented comment belongs to the item above it
    for after in range(end, len(lines) + 1):
        yield _Place(after, new)


def _for_new_list(lines: list[str], prose: Prose, links: list[str]) -> Iterator[_Place]:
    """At the end of a section named Assertions, or else of the text under the title."""
    headings = [block for block in take_title(prose, ())[1] if block.kind == "heading"]
    names = [inline_text(heading.inlines).strip().lower() for heading in headings]
    following = headings[names.index("assertions") + 1 :] if "assertions" in names else headings
    end = following[0].line - 1 if following else len(lines)
    for after in range(end, 0, -1):
        if not _is_blank(lines[after - 1]):
            gap = [""] * (after < len(lines) and not _is_blank(lines[after]))
            yield _Place(after, ["", *(f"- {link}" for link in links), *gap])


def _is_blank(line: str) -> bool:
    return not line.strip(" \t>\r\n")


def _depth(line: str) -> int:
    return len(line) - len(_MARGIN.sub("", line, count=1))


def _inserted(lines: list[str], place: _Place) -> str:
    """New lines end as the one before them does, and the file ends as it did."""
    above, below = lines[: place.after], lines[place.after :]
    end = next(found[0] for line in reversed(above) if (found := LINE_END.search(line)))
    if not LINE_END.search(above[-1]):
        return "".join([*above, *(end + line for line in place.lines)])
    return "".join([*above, *(line + end for line in place.lines), *below])


def _reading(prose: Prose, depth: int = 0) -> _Reading:
    """What each block says and how deep it lies, without its line."""
    read: _Reading = []
    for block in prose:
        if block.kind != "list" or block.anchor:
            words = tuple(map(_without_line, block.inlines))
            read.append((block.kind, words, depth, block.anchor, block.level, block.info))
        read += _reading(block.children, depth + 1)
    return read


def _without_line(piece: Inline) -> Inline:
    return replace(piece, line=0) if isinstance(piece, Link | Image | Marker) else piece


def _gained(before: _Reading, after: _Reading, assertions: Sequence[str]) -> bool:
    pairs = enumerate(zip(before, after, strict=False))
    start = next((n for n, (old, new) in pairs if old != new), len(before))
    end = start + len(assertions)
    entries = [("item", (Link(assertion, link_name(assertion)),)) for assertion in assertions]
    return [read[:2] for read in after[start:end]] == entries and after[end:] == before[start:]
