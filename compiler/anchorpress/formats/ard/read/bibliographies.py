"""Read the bibliographies, which describe the source for each handle."""

from collections.abc import Iterator

from msgspec import Struct

from anchorpress.model.prose import CODE, Block, Link, Run, inline_text
from anchorpress.parsing.comments.strip import strip_comments
from anchorpress.parsing.markdown.parser import parse_markdown
from anchorpress.project.folder import Folder, UnreadableError
from anchorpress.support.limits import LimitError
from anchorpress.support.patterns import regex

_NUMBER = regex(r"\d+\.\s+")


class Entry(Struct, frozen=True):
    title: str
    fields: dict[str, str]  # by label, in lower case


def read_bibliography(folder: Folder, path: str) -> dict[str, Entry]:
    """Return the entries by handle. They are optional, so an unreadable file gives none."""
    try:
        prose = parse_markdown(strip_comments(folder.text(path))).prose
    except UnreadableError:
        return {}
    except LimitError as error:
        raise error.at(path) from None
    entries: dict[str, Entry] = {}
    fields: dict[str, str] = {}
    for block in prose:
        if block.kind == "heading":
            fields = {}
            if named := _named(block):
                entries.setdefault(named[0], Entry(named[1], fields))
        elif block.kind == "list":
            fields.update(_fields(block))
    return entries


def _named(heading: Block) -> tuple[str, str] | None:
    """The handle and the title in "3. Title — `handle`"."""
    last = heading.inlines[-1] if heading.inlines else None
    words = inline_text(tuple(p for p in heading.inlines[:-1] if not isinstance(p, Link)))
    number = _NUMBER.match(words)
    if not (number and isinstance(last, Run) and last.style & CODE):
        return None
    return last.text, words[number.end() :].rstrip(" —–-")


def _fields(bullets: Block) -> Iterator[tuple[str, str]]:
    for item in bullets.children:
        words = inline_text(tuple(p for p in item.inlines if not isinstance(p, Link)))
        label, _, value = words.partition(":")
        if value.strip():
            yield label.strip().lower(), value.strip()
