"""Set a note's status, a text, or one date under `checked`, and leave every other byte as it is.

The YAML parser gives positions, the edit is made on the text, and the result is read back as
`check` would read it. An edit that changed anything else is refused.
"""

import io
import json
import re
from collections.abc import Callable
from typing import Any

import yaml

from anchorpress.parsing.frontmatter import split_document
from anchorpress.parsing.yaml_documents import without_idle_tabs

_FRONTMATTER = re.compile(
    r"\ufeff?-{3,}[^\S\r\n]*(?P<end>\r\n|\r|\n)(?P<yaml>.*?[\r\n])-{3,}[^\S\r\n]*(?:[\r\n]|\Z)",
    re.DOTALL,
)
_LINE_END = re.compile(r"\r\n|\r|\n")


class UneditableError(Exception):
    """The frontmatter is written in a way that leaves no safe place for the change."""


def with_check(content: bytes, check: str, date: str) -> bytes:
    return _changed(
        content,
        lambda header, root, line_end: _dated(header, root, check, date, line_end),
        lambda fields: {"checked": {**(fields.get("checked") or {}), check: date}},
    )


def with_status(content: bytes, status: str) -> bytes:
    return _changed(
        content,
        lambda header, root, _: _with_value(header, _lookup(root, "status")[1], status),
        lambda _: {"status": status},
    )


def with_text(content: bytes, key: str, text: str) -> bytes:
    return _changed(
        content,
        lambda header, root, line_end: _with_text(header, root, key, text, line_end),
        lambda _: {key: text},
    )


def _changed(
    content: bytes,
    edit: Callable[[str, yaml.MappingNode, str], str],
    new_fields: Callable[[Any], Any],
) -> bytes:
    try:
        text = content.decode()
        fields, body = _as_read(text)  # first, since it limits nesting and the composer does not
        match = _FRONTMATTER.match(text)
        root = match and yaml.compose(without_idle_tabs(match["yaml"]), yaml.CBaseLoader)
    except (UnicodeDecodeError, yaml.YAMLError) as error:
        raise UneditableError from error
    if not match or not isinstance(root, yaml.MappingNode):
        raise UneditableError
    header = edit(match["yaml"], root, match["end"])
    edited = text[: match.start("yaml")] + header + text[match.end("yaml") :]
    if _as_read(edited) != (fields | new_fields(fields), body):
        raise UneditableError
    return edited.encode()


def _as_read(text: str) -> tuple[Any, str]:
    document = split_document(io.StringIO(text.removeprefix("\ufeff"), newline=None).read())
    if document.problem or document.repeated:
        raise UneditableError
    return document.fields.plain(), document.body


def _dated(header: str, root: yaml.MappingNode, check: str, date: str, line_end: str) -> str:
    entry = f"{check}: {date}"
    margin = " " * root.start_mark.column
    key, checked = _lookup(root, "checked")
    if checked is None:
        return f"{header}{margin}checked:{line_end}{margin}  {entry}{line_end}"
    if isinstance(checked, yaml.MappingNode) and checked.value:
        return _in_mapping(header, checked, check, date)
    start, end = checked.start_mark.index, checked.end_mark.index
    written = header[start:end]
    if not re.fullmatch(r"|~|null|Null|NULL|''|\"\"|\{[ \t]*\}", written):
        raise UneditableError
    if written and checked.start_mark.line > key.start_mark.line:
        return header[:start] + entry + header[end:]
    before = header[:start].rstrip(" \t") if written else header[:start]
    return _with_line_after(before + header[end:], len(before), f"{margin}  {entry}")


def _with_text(header: str, root: yaml.MappingNode, key: str, text: str, line_end: str) -> str:
    quoted, old = json.dumps(text, ensure_ascii=False), _lookup(root, key)[1]
    if old is None:
        return f"{header}{' ' * root.start_mark.column}{key}: {quoted}{line_end}"
    if not isinstance(old, yaml.ScalarNode):
        raise UneditableError
    start, end = old.start_mark.index, _end_of(old, header)
    return f"{header[:start]}{' ' * (start == end)}{quoted}{header[end:]}"


def _in_mapping(header: str, checked: yaml.MappingNode, check: str, date: str) -> str:
    _, present = _lookup(checked, check)
    if present is not None:
        return _with_value(header, present, date)
    last_key, last_value = checked.value[-1]
    end = _end_of(last_value, header)
    if checked.flow_style:
        return f"{header[:end]}, {check}: {date}{header[end:]}"
    return _with_line_after(header, end, f"{' ' * last_key.start_mark.column}{check}: {date}")


def _with_value(header: str, old: yaml.Node | None, new: str) -> str:
    if not isinstance(old, yaml.ScalarNode):
        raise UneditableError
    start, end = old.start_mark.index, _end_of(old, header)
    if header[start] in "&!":  # an anchor or a tag, which would go with the old value
        raise UneditableError
    quote = header[start] if header[start] in "'\"" else ""
    gap = " " if start == end else ""
    return f"{header[:start]}{gap}{quote}{new}{quote}{header[end:]}"


def _end_of(value: yaml.Node, header: str) -> int:
    """A folded value takes in the line ends after it, and those have to stay."""
    return len(header[: value.end_mark.index].rstrip("\r\n"))


def _lookup(mapping: yaml.MappingNode, name: str) -> tuple[Any, Any]:
    return next(((key, value) for key, value in mapping.value if key.value == name), (None, None))


def _with_line_after(header: str, position: int, line: str) -> str:
    """The new line ends as the one before it does."""
    if not (end := _LINE_END.search(header, position)):
        raise UneditableError
    return header[: end.end()] + line + end[0] + header[end.end() :]
