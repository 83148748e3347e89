"""Make a representation's body of Markdown that someone else wrote, with as few edits as can be."""

import re
from typing import NamedTuple

from anchorpress.model.headings import take_title
from anchorpress.model.prose import inline_text
from anchorpress.originals.conversion.block_ids import new_ids
from anchorpress.originals.conversion.comments import without_comments
from anchorpress.originals.conversion.markdown_places import Place, places_in
from anchorpress.parsing.frontmatter import split_document
from anchorpress.parsing.markdown.parser import parse_markdown

_PRIVACY_KEYS = ("confidential", "private", "audience", "publish", "draft")
_ID_ALONE = re.compile(r"[ \t>]*\^[A-Za-z0-9-]+[ \t]*")
_BAR = re.compile(r"(?<!\\)\|")


class Stamped(NamedTuple):
    body: str
    title: str | None
    warnings: list[str]


def stamped(markdown: str, original: str) -> Stamped:
    """`original` is the original's text, which tells a comment from signs that look like one."""
    document = split_document(re.sub(r"\r\n?", "\n", markdown.removeprefix("\ufeff")))
    text, warnings = without_comments(document.body, original)
    if keys := [key for key in _PRIVACY_KEYS if document.fields.get(key).data is not None]:
        warnings.append(f"The Markdown's frontmatter was left out, with its `{'`, `'.join(keys)}`.")
    parsed = parse_markdown(text, 0, verbatim=True)
    lines = text.split("\n")
    marked = _with_unique_ids(lines, parsed.anchors)
    ids = new_ids(name for name, _ in parsed.anchors)
    heading, _ = take_title(parsed.prose)
    title = None if heading.anchor else " ".join(inline_text(heading.inlines).split()) or None
    dropped: set[int] = set()
    for place in places_in(text):
        if place.kind == "heading" and title and place.first == heading.line:
            dropped.update(range(place.first, place.last + 1))
        elif place.kind == "heading":
            _demote(lines, place)
        elif not _has_id(lines, place, marked):
            lines[place.last] = _with_id(
                lines[place.last], place, next(ids), lines[place.last + 1 :][:1]
            )
    if dropped and not "".join(lines[max(dropped) + 1 :][:1]).strip():
        dropped.add(max(dropped) + 1)
    body = "\n".join(line for number, line in enumerate(lines) if number not in dropped)
    return Stamped(re.sub(r"\A(?:[ \t]*\n)+", "", body).rstrip("\n") + "\n", title, warnings)


def _with_unique_ids(lines: list[str], anchors: list[tuple[str, int]]) -> set[int]:
    """Takes out each ID that came before, and gives the lines that still have one."""
    first: dict[str, int] = {}
    for name, line in anchors:
        if first.setdefault(name.lower(), line) != line:
            lines[line] = re.sub(rf"[ \t]*\^{name}\s*$", "", lines[line])
    return set(first.values())


def _demote(lines: list[str], place: Place) -> None:
    """The note's title is its only heading of level 1."""
    if place.first == place.last:
        lines[place.first] = lines[place.first].replace("#", "##", 1)
    else:
        lines[place.last] = lines[place.last].replace("=", "-")


def _has_id(lines: list[str], place: Place, marked: set[int]) -> bool:
    """A table that has IDs keeps them as they are, since a new one would change what they name."""
    if not marked.isdisjoint(place.table or (place.last,)):
        return True
    after = range(place.table.stop if place.table else place.last + 1, len(lines))
    below = next((number for number in after if lines[number].strip(" \t>")), None)
    return place.kind != "item" and below in marked and bool(_ID_ALONE.fullmatch(lines[below]))


def _with_id(line: str, place: Place, name: str, below: list[str]) -> str:
    words = line.rstrip(" \t")
    spaces = line[len(words) :]
    if place.kind == "code":
        margin = line[: len(line) - len(line.lstrip(" \t>"))] if place.nested else ""
        gap = f"\n{margin.rstrip()}"
        return f"{line}{gap}\n{margin}{name}" + (gap if "".join(below).strip(" \t>") else "")
    if place.kind == "row":  # the ID stands after the last column, even in a row that is short
        bars = len(_BAR.findall(words.lstrip(" \t>").removeprefix("|")))
        words += " |" * max(place.columns - bars, not re.search(r"(?<!\\)\|$", words))
    return f"{words} {name}{spaces}"
