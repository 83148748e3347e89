"""Parse YAML, keeping every scalar as a string and every value's line number.

A normal loader would turn `no` into false and `0123` into 83, let the last of two equal keys win,
and expand aliases. Reading the parser's events avoids that; each field gets its type later.
"""

import sys
from collections.abc import Iterator
from typing import Any

import yaml
from msgspec import Struct

from anchorpress.parsing.problems import Problem
from anchorpress.support import limits

NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_UNSEEN = "\u00a0\u202f"  # no-break spaces, which YAML does not trim
_BOOLEANS = {"true": True, "false": False}


class Value(Struct, frozen=True, gc=False, array_like=True):
    data: "str | list[Value] | dict[str, Value] | None"
    line: int  # in a mapping, that of the key

    @property
    def text(self) -> str | None:
        """A scalar's text; None for an empty one or a collection."""
        return (self.data.strip() or None) if isinstance(self.data, str) else None

    @property
    def boolean(self) -> bool | None:
        return _BOOLEANS.get((self.text or "").lower())

    @property
    def mapping(self) -> "dict[str, Value]":
        return self.data if isinstance(self.data, dict) else {}

    @property
    def items(self) -> "list[Value]":
        """A list's items. A lone value counts as a list of one, as it does in Obsidian."""
        if isinstance(self.data, list):
            return [item for item in self.data if item.data]
        return [self] if self.data else []

    def get(self, key: str) -> "Value":
        return self.data.get(key, ABSENT) if type(self.data) is dict else ABSENT

    def text_of(self, key: str) -> str | None:
        """A faster `get(key).text`, since rules call it very often."""
        value = self.data.get(key) if type(self.data) is dict else None
        return (value.data.strip() or None) if value and type(value.data) is str else None

    def plain(self) -> Any:
        """As plain Python values, without the keys that were left empty."""
        if isinstance(self.data, dict):
            return {key: v.plain() for key, v in self.data.items() if v.data is not None}
        if isinstance(self.data, list):
            return [item.plain() for item in self.data]
        return self.data and self.data.strip(_UNSEEN)


ABSENT = Value(None, 1)


class RepeatedKey(Struct, frozen=True, gc=False, array_like=True):
    key: str
    first_line: int
    line: int


class YamlError(Exception):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.message)
        self.problem = problem


class NotYamlError(Exception):
    """The parser gave up at this character. The mistake is often on an earlier line."""

    def __init__(self, position: int) -> None:
        super().__init__(position)
        self.position = position


def read_values(text: str, first_line: int = 1) -> tuple[Value, list[RepeatedKey]]:
    """The document and its repeated keys. Of two equal keys, the first is kept."""
    reader = _Reader(text, first_line)
    try:
        return reader.document(), reader.repeated
    except yaml.MarkedYAMLError as error:
        raise NotYamlError(error.problem_mark.index if error.problem_mark else 0) from error
    except yaml.reader.ReaderError as error:  # which counts bytes
        raise NotYamlError(len(text.encode()[: error.position].decode(errors="ignore"))) from error
    except ValueError as error:  # an escape in a tag that is not UTF-8
        raise NotYamlError(text.rfind("!")) from error


def events_of(text: str) -> Iterator[Any]:
    return iter(yaml.CBaseLoader(text).get_event, None)


class _Reader:
    def __init__(self, text: str, first_line: int) -> None:
        self._events = events_of(text)
        self._first_line = first_line
        self.repeated: list[RepeatedKey] = []

    def document(self) -> Value:
        root = None
        for event in self._events:
            start = event.start_mark.index
            if root is not None and isinstance(event, yaml.DocumentStartEvent):
                raise NotYamlError(start)
            if isinstance(event, yaml.NodeEvent):
                root = self._value(event, self._line(event), 0)
        return root or Value(None, self._first_line)

    def _line(self, event: Any) -> int:
        line: int = self._first_line + event.start_mark.line
        return line

    def _value(self, event: Any, line: int, depth: int) -> Value:
        kind = type(event)
        if kind is yaml.ScalarEvent:
            return Value(None if not event.style and event.value in NULLS else event.value, line)
        if kind is yaml.AliasEvent:
            raise NotYamlError(event.start_mark.index)
        if depth >= limits.NESTING:
            raise limits.too_deep()
        if kind is yaml.MappingStartEvent:
            return Value(self._mapping(depth + 1), line)
        items = []
        while type(event := next(self._events)) is not yaml.SequenceEndEvent:
            items.append(self._value(event, self._line(event), depth + 1))
        return Value(items, line)

    def _mapping(self, depth: int) -> dict[str, Value]:
        mapping: dict[str, Value] = {}
        while type(event := next(self._events)) is not yaml.MappingEndEvent:
            line = self._first_line + event.start_mark.line
            if type(event) is yaml.ScalarEvent:
                key = sys.intern(event.value)
            else:  # as in an unfilled {{date}}
                key = str(self._value(event, line, depth).plain())
            value = self._value(next(self._events), line, depth)
            if mapping.setdefault(key, value) is not value:
                self.repeated.append(RepeatedKey(key, mapping[key].line, line))
        return mapping
