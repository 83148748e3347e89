"""Add to the settings or the ledger, and leave every other byte as it is."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import yaml

from anchorpress.commands.editing.header import lookup
from anchorpress.commands.editing.lines import inserted
from anchorpress.commands.editing.text import UneditableError, as_plain, decoded, lines_of, quoted
from anchorpress.parsing.yaml_documents import parse_yaml, without_idle_tabs
from anchorpress.parsing.yaml_values import YamlError

_PLAIN = re.compile(r"\w[\w./-]*")


def with_entry_like(content: bytes, setting: str, model: str, key: str) -> bytes:
    """Give `key` the value that `model` has in a setting's mapping."""
    mark, text, root = _composed(content)
    mapping = lookup(root, setting)[1]
    name, value = lookup(mapping, model)
    if not isinstance(value, yaml.ScalarNode):
        raise UneditableError
    written = key if _PLAIN.fullmatch(key) and not name.style else quoted(key)
    entry, end = f"{written}: {value.value}", value.end_mark.index
    if mapping.flow_style:
        edited = f"{text[:end]}, {entry}{text[end:]}"
    else:
        line = " " * name.start_mark.column + entry
        edited = inserted(lines_of(text), value.end_mark.line + 1, [line])
    before = _values(text)
    return _saved(mark, edited, before | {setting: before[setting] | {key: value.value}})


def with_entries_after(content: bytes, entries: Sequence[Mapping[str, str]]) -> bytes:
    """Append mappings to a file that is one list, and is not empty."""
    mark, text, root = _composed(content)
    fields = [[f"{key}: {quoted(value)}" for key, value in entry.items()] for entry in entries]
    if root.flow_style:
        end = root.value[-1].end_mark.index
        edited = text[:end] + "".join(f", {{{', '.join(own)}}}" for own in fields) + text[end:]
    else:
        margin, lines = " " * root.start_mark.column, lines_of(text)
        new = [f"{margin}{' ' if n else '-'} {f}" for own in fields for n, f in enumerate(own)]
        edited = inserted(lines, len(lines), new)
    return _saved(mark, edited, [*_values(text), *entries])


def _composed(content: bytes) -> tuple[str, str, Any]:
    """The byte-order mark if there is one, the text after it, and the places in that."""
    whole = decoded(content)
    text = whole.removeprefix("\ufeff")
    try:
        root = yaml.compose(without_idle_tabs(text), yaml.CBaseLoader)
    except yaml.YAMLError as error:
        raise UneditableError from error
    return whole.removesuffix(text), text, root


def _saved(mark: str, text: str, expected: object) -> bytes:
    if _values(text) != expected:
        raise UneditableError
    return (mark + text).encode()


def _values(text: str) -> Any:
    try:
        return parse_yaml(as_plain(text))[0].plain()
    except YamlError as error:
        raise UneditableError from error
