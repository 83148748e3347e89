"""Find the places in a note's frontmatter, and make sure that an edit there did only its job.

The YAML parser gives positions, the edit is made on the text, and the result is read back as
`check` would read it. An edit that changed anything else is refused.
"""

import re
from collections.abc import Mapping
from typing import Any

import yaml

from anchorpress.commands.editing.text import LINE_END, UneditableError, as_read, decoded
from anchorpress.parsing.yaml_documents import without_idle_tabs

_FRONTMATTER = re.compile(
    r"\ufeff?-{3,}[^\S\r\n]*(?P<end>\r\n|\r|\n)(?P<yaml>.*?[\r\n])-{3,}[^\S\r\n]*(?:[\r\n]|\Z)",
    re.DOTALL,
)
_EMPTY = re.compile(r"|~|null|Null|NULL|''|\"\"|\{[ \t]*\}|\[[ \t]*\]")
_COMMA_AFTER = re.compile(r"(?:\s|#[^\r\n]*+)*+,[ \t]*")
_COMMA_BEFORE = re.compile(r",[ \t]*\Z")


class Header:
    """The frontmatter of one note. Each method that edits returns a new `text` for `saved`."""

    def __init__(self, content: bytes) -> None:
        self._note = decoded(content)
        self._read = as_read(self._note)  # first, since it limits nesting and the composer does not
        match = _FRONTMATTER.match(self._note)
        try:
            root = match and yaml.compose(without_idle_tabs(match["yaml"]), yaml.CBaseLoader)
        except yaml.YAMLError as error:
            raise UneditableError from error
        if not match or not isinstance(root, yaml.MappingNode):
            raise UneditableError
        self._span = match.span("yaml")
        self.fields = self._read.fields
        self.root = root
        self.text = match["yaml"]
        self.line_end = match["end"]
        self.margin = " " * root.start_mark.column

    def saved(self, text: str, new_fields: Mapping[str, Any]) -> bytes:
        """The note with this frontmatter, if that differs from the old by `new_fields` alone."""
        edited = self._note[: self._span[0]] + text + self._note[self._span[1] :]
        read = as_read(edited)
        if (read.fields.plain(), read.body) != (self.fields.plain() | new_fields, self._read.body):
            raise UneditableError
        return edited.encode()

    def span(self, value: yaml.Node) -> tuple[int, int]:
        """A folded value takes in the line ends after it, and those have to stay."""
        start = value.start_mark.index
        return start, max(start, len(self.text[: value.end_mark.index].rstrip("\r\n")))

    def line_before(self, position: int) -> str:
        return self.text[_line_start(self.text, position) : position]

    def with_field(self, key: str, written: str) -> str:
        return f"{self.text}{self.margin}{key}: {written}{self.line_end}"

    def with_value(self, old: yaml.Node | None, written: str) -> str:
        if not isinstance(old, yaml.ScalarNode):
            raise UneditableError
        start, end = self.span(old)
        if self.text[start] in "&!":  # an anchor or a tag, which would go with the old value
            raise UneditableError
        return f"{self.text[:start]}{' ' * (start == end)}{written}{self.text[end:]}"

    def with_first_entry(self, key: str, entry: str, indent: str = "  ") -> str:
        """Begin a list or a mapping under a key that is absent or empty."""
        name, value = lookup(self.root, key)
        line = f"{self.margin}{indent}{entry}"
        if value is None:
            return f"{self.text}{self.margin}{key}:{self.line_end}{line}{self.line_end}"
        start, end = value.start_mark.index, value.end_mark.index
        if not _EMPTY.fullmatch(self.text, start, end):
            raise UneditableError
        if start < end and value.start_mark.line > name.start_mark.line:
            return self.text[:start] + entry + self.text[end:]
        before = self.text[:start].rstrip(" \t") if start < end else self.text[:start]
        return with_line_after(before + self.text[end:], len(before), line)

    def without_entry(self, key: str, start: int, end: int) -> str:
        """Take one entry out of the list or mapping under a key. A comment beside it stays."""
        name, value = lookup(self.root, key)
        if value.flow_style:
            return _cut(*_without_comma(self.text, start, end))
        text = _cut(self.text, start, end)
        if len(value.value) > 1:
            return text
        colon = text.index(":", name.end_mark.index) + 1
        return f"{text[:colon]} {'[]' if value.id == 'sequence' else '{}'}{text[colon:]}"


def lookup(mapping: yaml.MappingNode, name: str) -> tuple[Any, Any]:
    return next(((key, value) for key, value in mapping.value if key.value == name), (None, None))


def with_line_after(text: str, position: int, line: str) -> str:
    """The new line ends as the one before it does."""
    if not (end := LINE_END.search(text, position)):
        raise UneditableError
    return text[: end.end()] + line + end[0] + text[end.end() :]


def _line_start(text: str, position: int) -> int:
    return max(text.rfind("\n", 0, position), text.rfind("\r", 0, position)) + 1


def _without_comma(text: str, start: int, end: int) -> tuple[str, int, int]:
    """An entry between brackets takes the comma after it along, or else the one before it."""
    if comma := _COMMA_AFTER.match(text, end):
        return text[:end] + comma[0].rstrip(" \t")[:-1] + text[comma.end() :], start, end
    comma = _COMMA_BEFORE.search(text, _line_start(text, start), start)
    leads_line = comma and not text[_line_start(text, start) : comma.start()].strip()
    return text, comma.start() if comma and not leads_line else start, end


def _cut(text: str, start: int, end: int) -> str:
    """A line that is left blank goes too."""
    first, line_end = _line_start(text, start), LINE_END.search(text, end)
    if text[first:start].strip() or not line_end:
        rest = text[end:]
        return text[:start] + " " * (rest[:1] == "#" and text[start - 1] != " ") + rest
    if text[end : line_end.start()].strip():
        return text[:start] + text[end:].lstrip(" \t")
    return text[:first] + text[line_end.end() :]
