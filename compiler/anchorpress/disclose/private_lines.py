"""Show the form of a mistyped YAML line without the words of a private note."""

import re
from collections.abc import Iterator

from anchorpress.parsing.yaml_mistakes.fences import end_of_fields
from anchorpress.parsing.yaml_values import Value
from anchorpress.project.folder import UnreadableError
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.project.other_publishers import private_part_of
from anchorpress.project.privacy_keys import privacy_keys, withholds
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.patterns import regex

_KEY = regex(r"[\s-]*+(?:([a-z][\w-]*+)\s*+[:：=])?")
_LOOSE_KEY = regex(r"([^\W\d][\w-]*+)[\s\"':：=;]*+")
_WORDS = regex(r"\w++(?:[ ./-]\w++)*+")


def without_words(line: str) -> str:
    """The indentation, the key and the punctuation, which is where a mistake would be."""
    key = _KEY.match(line)
    start = key.end() if key else 0
    return line[:start] + _WORDS.sub("…", line[start:])


def unread_but_open(project: LoadedProject) -> set[str | None]:
    """The notes that are withheld only because their frontmatter cannot be read."""
    unread = (note for note in project.graph.pages() if note.privacy.unreadable)
    return {
        note.path
        for note in unread
        if note.path and not (note.privacy.takedown or _seems_private(project, note.path))
    }


def _seems_private(project: LoadedProject, path: str) -> bool:
    if path not in project.folder or private_part_of(path):
        return True
    try:
        lines = project.folder.text(path).lstrip().split("\n")
    except (UnreadableError, AnchorpressError):
        return True
    fields = _loose_fields(lines[: end_of_fields(lines)])
    return any(withholds(key) for field in fields for key in privacy_keys(field))


def _loose_fields(lines: list[str]) -> Iterator[Value]:
    """Each line's first word as a key, with the words after it and any list beneath it."""
    fields: list[tuple[str, list[str]]] = []
    for line in map(str.strip, lines):
        if key := _LOOSE_KEY.match(line):
            fields.append((key[1], []))
        if fields:
            fields[-1][1].extend(re.findall(r"[\w-]*\w", line[key.end() if key else 0 :]))
        fields += [(inner, [word]) for inner, word in re.findall(r"[{,]\W*(\w+)\W*:\W*(\w+)", line)]
    for name, words in fields:
        items = [Value(word, 1) for word in words]
        yield Value({name: items[0] if len(items) == 1 else Value(items, 1)}, 1)
