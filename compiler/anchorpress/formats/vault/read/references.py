"""Read bibliographic records from CSL JSON files."""

import hashlib
import json
import re
import unicodedata
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from msgspec import Struct

from anchorpress.csl.rich_text import plain
from anchorpress.csl.values import text_of
from anchorpress.formats.vault.read.json_files import JsonError, read_json
from anchorpress.formats.vault.read.zotero import as_csl, item_key, without_libraries
from anchorpress.parsing.problems import Problem
from anchorpress.project.folder import Folder
from anchorpress.support.patterns import regex

SOURCE_PREFIX = "references/"
_ID_FIELD = regex(r'"id"\s*:\s*("(?:[^"\\]|\\.)*"|-?\d+)')
_STRING_OR_BRACKET = regex(r'"(?:[^"\\]|\\.)*"|[\[\]{}]')
_WRAPPERS = ("items", "references")  # as Zotero's API and pandoc write a list of records


class Record(Struct, frozen=True, dict=True):
    id: str
    path: str
    line: int
    fields: dict[str, Any]  # as the file has them

    @cached_property
    def csl(self) -> dict[str, Any]:
        return as_csl(self.fields)

    @property
    def title(self) -> str:
        return unicodedata.normalize("NFC", plain(text_of(self.csl.get("title")))).strip()


class Library(Struct, frozen=True, eq=False, dict=True):
    records: dict[str, list[Record]]  # a duplicate ID resolves to no record
    problems: list[tuple[str, Problem]]
    unread: list[str | None]  # the text of each file that is no CSL JSON, if it is text

    def find(self, key: str | None) -> Record | None:
        records = self.records.get(key or "", [])
        return records[0] if len(records) == 1 else None

    def is_unread(self, key: str) -> bool:
        """Whether the record seems to be in a file that cannot be read."""
        return key not in self.records and any(text is None or key in text for text in self.unread)

    def public_key(self, key: str) -> str:
        """A record's `id` as it may be published: without the number of a Zotero library."""
        if (short := item_key(key)) is None:
            return key
        if key not in self.records:
            return f"{short}-missing" if short in self._sharing else short
        sharing = self._sharing[short]
        if len(sharing) == 1:
            return short
        # By the title, since a digest of the `id` would confirm a guess at the library's number.
        title = self.records[key][0].title
        alike = sorted(other for other in sharing if self.records[other][0].title == title)
        place = f"-{alike.index(key) + 1}" if len(alike) > 1 else ""
        return f"{short}-{hashlib.sha256(title.encode()).hexdigest()[:8]}{place}"

    def public_citation(self, citation: str, key: str) -> str:
        """A quotation's citation, which by the format starts with its record's `id`."""
        return without_libraries(citation.replace(key, self.public_key(key)))

    def source_id(self, key: str) -> str:
        return SOURCE_PREFIX + self.public_key(key)

    def resolved(self, name: str) -> str:
        """The ID for a name in the settings or the ledger, which may have a record's whole `id`."""
        key = name.removeprefix(SOURCE_PREFIX)
        return name if key == name else self.source_id(key)

    @cached_property
    def _sharing(self) -> dict[str, list[str]]:
        """The IDs that have each item key."""
        sharing: dict[str, list[str]] = {}
        for key in self.records:
            sharing.setdefault(item_key(key) or key, []).append(key)
        return sharing


def read_library(folder: Folder, paths: list[str]) -> Library:
    library = Library({}, [], [])
    for path in paths:
        try:
            for found in _records(path, *read_json(folder, path)):
                if isinstance(found, Record):
                    library.records.setdefault(found.id, []).append(found)
                else:
                    library.problems.append((path, found))
        except JsonError as error:
            library.problems.append((path, error.problem))
            library.unread.append(error.text)
    return library


def _records(path: str, content: Any, text: str) -> Iterator[Record | Problem]:
    entries, depth = _entries(content)
    if any(isinstance(entry, dict) and _is_zoteros_own(entry) for entry in entries):
        raise JsonError(Problem(1, "This is Zotero's own JSON, and not CSL JSON."), text)
    lines, starts = _id_lines(text), None
    for number, fields in enumerate(entries):
        key = fields.get("id") if isinstance(fields, dict) else None
        if type(key) is float and key.is_integer():
            key = int(key)
        if type(key) in (str, int) and str(key).strip():
            line = (lines.get(str(key)) or [1]).pop()
            yield Record(unicodedata.normalize("NFC", str(key).strip()), path, line, fields)
        else:
            starts = _object_lines(text, depth) if starts is None else starts
            line = starts[number] if len(starts) == len(entries) else 1
            yield Problem(line, f"Record {number + 1} has no usable `id` (a string or an integer).")


def _entries(content: Any) -> tuple[list[Any], int]:
    """What should be records, and within how many brackets they stand."""
    if isinstance(content, list):
        return content, 1
    if isinstance(content, dict) and "id" not in content:
        for wrapper in _WRAPPERS:
            if isinstance(content.get(wrapper), list):
                return content[wrapper], 2
        if content and all(isinstance(v, dict) and "id" in v for v in content.values()):
            return list(content.values()), 1  # each under its ID
    return [content], 0


def _is_zoteros_own(entry: dict[str, Any]) -> bool:
    return "id" not in entry and ("itemType" in entry or {"library", "data"} <= entry.keys())


def _id_lines(text: str) -> dict[str, list[int]]:
    """The lines on which each ID appears, last first."""
    lines: dict[str, list[int]] = {}
    for match, line in _with_lines(_ID_FIELD, text):
        lines.setdefault(str(json.loads(match[1])), []).append(line)
    return {key: found[::-1] for key, found in lines.items()}


def _object_lines(text: str, depth: int) -> list[int]:
    """The lines on which an object opens within this many brackets."""
    lines = []
    for match, line in _with_lines(_STRING_OR_BRACKET, text):
        if match[0] == "{" and depth == 0:
            lines.append(line)
        depth += (match[0] in "]}") - (match[0] in "[{")
    return lines


def _with_lines(pattern: re.Pattern[str], text: str) -> Iterator[tuple[re.Match[str], int]]:
    line, position = 1, 0
    for match in pattern.finditer(text):
        line, position = line + text.count("\n", position, match.start()), match.start()
        yield match, line
