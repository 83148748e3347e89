"""Make a representation's body of Markdown that someone else wrote, with as few edits as can be."""

import re
from itertools import dropwhile
from typing import NamedTuple

from anchorpress.model.headings import take_title
from anchorpress.model.prose import Image, inline_text, pieces
from anchorpress.originals.conversion.block_ids import new_ids
from anchorpress.originals.conversion.comments import without_comments
from anchorpress.originals.conversion.links import detached
from anchorpress.originals.conversion.markdown_places import Place, places_in
from anchorpress.originals.readers.markdown import split_frontmatter
from anchorpress.parsing.markdown.parser import parse_markdown

_DEEPEST_HEADING = 6
_ID_ALONE = re.compile(r"[ \t>]*\^[A-Za-z0-9-]+[ \t]*")
_TAGS_ALONE = re.compile(r"(?:[\s>]*+</?[A-Za-z]\w*+(?:\s[^<>]*+|/)?>)++\s*+")
_SIGN_ALONE = re.compile(r" *(?:[-+*#]|\d+[.)])")
_BAR = re.compile(r"(?<!\\)\|")


class Stamped(NamedTuple):
    body: str
    title: str | None
    warnings: list[str]


def stamped(markdown: str, original: str | None = None, *, by_program: bool = False) -> Stamped:
    """`original` is the original's text, which tells markup from signs that look like it.

    It is None if the original is Markdown too.
    """
    whole = re.sub(r"\r\n?", "\n", markdown.removeprefix("\ufeff"))
    document = split_frontmatter(whole)
    text, warnings = without_comments(document.body, original or "", by_program=by_program)
    if document.problem and document.body != whole:
        warnings.append("The Markdown's frontmatter cannot be read, and was left out.")
    parsed = parse_markdown(text, 0, verbatim=True)
    if any(isinstance(piece, Image) for piece in pieces(parsed.prose)):
        warnings.append("The pictures that the Markdown links to were not copied.")
    if (own := detached(text, parsed.prose, shows_links=original is None)) != text:
        text, parsed = own, parse_markdown(own, 0, verbatim=True)
    places = places_in(text)
    lines = text.split("\n")
    marked = _with_unique_ids(lines, parsed.anchors)
    ids = new_ids(name for name, _ in parsed.anchors)
    # A table that has IDs keeps them as they are, since a new one would change what they name.
    named = {table for table in {place.table for place in places} if not marked.isdisjoint(table)}
    for place in places:
        if not (place.table in named or _is_markup(lines, place) or _has_id(lines, place, marked)):
            below = "".join(lines[place.last + 1 : place.last + 2])
            lines[place.last] = _with_id(lines[place.last], place, next(ids), below)
    headings = [place for place in places if place.kind == "heading"]
    heading, _ = take_title(parsed.prose)
    title = "" if heading.anchor else _one_line(inline_text(heading.inlines))
    stated = _one_line(document.fields.get("title").text or "")
    if title and title != stated and _is_section(places, bool(stated), by_program):
        title = ""
    dropped = set(_lines_of(headings.pop(0), lines) if title else ())
    for place in dropwhile(lambda place: place.level > 1, headings):
        dropped.update(_demote(lines, place))
    body = "\n".join(line for number, line in enumerate(lines) if number not in dropped)
    body = re.sub(r"\A(?:[ \t]*\n)+", "", body).rstrip("\n") + "\n"
    return Stamped(body, title or stated or None, warnings)


def _is_section(places: list[Place], has_title: bool, by_program: bool) -> bool:
    """Of the first heading. A program may write each section of a Word file at level 1."""
    has_peers = sum(place.level == 1 for place in places) > 1
    if by_program:
        return has_peers or has_title or places[0].kind != "heading"
    return has_peers and has_title


def _is_markup(lines: list[str], place: Place) -> bool:
    text = " ".join(lines[place.first : place.last + 1])
    return place.kind == "heading" or (place.kind != "code" and bool(_TAGS_ALONE.fullmatch(text)))


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _lines_of(heading: Place, lines: list[str]) -> range:
    """With the blank line under it, if one above it still parts its neighbours."""
    around = (
        *lines[heading.first - 1 : heading.first],
        *lines[heading.last + 1 : heading.last + 2],
    )
    if "".join(around).strip():
        lines[heading.last] = ""
        return range(heading.first, heading.last)
    return range(heading.first, heading.last + 2)


def _with_unique_ids(lines: list[str], anchors: list[tuple[str, int]]) -> set[int]:
    """Takes out each ID that came before, and gives the lines that still have one."""
    first: dict[str, int] = {}
    for name, line in anchors:
        if first.setdefault(name.lower(), line) != line:
            lines[line] = re.sub(rf"[ \t]*\^{name}\s*$", "", lines[line])
    return set(first.values())


def _demote(lines: list[str], place: Place) -> range:
    """One level down, since the title is a note's only heading of level 1. Gives lines to drop."""
    if place.first == place.last:
        if place.level < _DEEPEST_HEADING:
            lines[place.first] = lines[place.first].replace("#", "##", 1)
        return range(0)
    words = _one_line(" ".join(line.lstrip(" \t>") for line in lines[place.first : place.last]))
    margin = re.split("[-=]", lines[place.last])[0]
    lines[place.first] = f"{margin}{'#' * (place.level + 1)} {words}"
    return range(place.first + 1, place.last + 1)


def _has_id(lines: list[str], place: Place, marked: set[int]) -> bool:
    if place.last in marked:
        return True
    after = range(place.table.stop if place.table else place.last + 1, len(lines))
    below = next((number for number in after if lines[number].strip(" \t>")), None)
    return place.kind != "item" and below in marked and bool(_ID_ALONE.fullmatch(lines[below]))


def _with_id(line: str, place: Place, name: str, below: str) -> str:
    words = line.rstrip(" \t")
    spaces = line[len(words) :]
    if place.kind == "code":
        margin = line[: len(line) - len(line.lstrip(" \t>"))] if place.nested else ""
        gap = f"\n{margin.rstrip()}"
        return f"{line}{gap}\n{margin}{name}" + (gap if below.strip(" \t>") else "")
    if _SIGN_ALONE.fullmatch(words):  # with a word after it, it would open a block
        words = f"{words[:-1]}\\{words[-1]}"
    if place.kind == "row":  # the ID stands after the last column, even in a row that is short
        bars = len(_BAR.findall(words.lstrip(" \t>").removeprefix("|")))
        words += " |" * max(place.columns - bars, not re.search(r"(?<!\\)\|$", words))
    return f"{words} {name}{spaces}"
