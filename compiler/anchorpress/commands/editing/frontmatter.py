"""Set a field of a note, or one date under `checked`, and leave every other byte as it is."""

import json

import yaml

from anchorpress.commands.editing.header import Header, lookup, with_line_after
from anchorpress.commands.editing.text import UneditableError, quoted


def with_scalar(content: bytes, key: str, value: str) -> bytes:
    """Set or add a value that needs no quotes, such as a date or a number. Present quotes stay."""
    header = Header(content)
    old = lookup(header.root, key)[1]
    text = header.with_field(key, value) if old is None else _in_own_quotes(header, old, value)
    return header.saved(text, {key: value})


def with_empty_field(content: bytes, key: str, brackets: str) -> bytes:
    """Add a field that is absent, as `[]` or `{}`."""
    header = Header(content)
    return header.saved(header.with_field(key, brackets), {key: json.loads(brackets)})


def with_status(content: bytes, status: str) -> bytes:
    header = Header(content)
    text = _in_own_quotes(header, lookup(header.root, "status")[1], status)
    return header.saved(text, {"status": status})


def with_text(content: bytes, key: str, text: str) -> bytes:
    header = Header(content)
    written, old = quoted(text), lookup(header.root, key)[1]
    edited = header.with_field(key, written) if old is None else header.with_value(old, written)
    return header.saved(edited, {key: text})


def with_check(content: bytes, check: str, date: str) -> bytes:
    header = Header(content)
    text = _dated(header, check, date)
    checks = header.fields.get("checked").plain() or {}
    return header.saved(text, {"checked": checks | {check: date}})


def without_check(content: bytes, check: str) -> bytes:
    """The last check leaves `checked: {}`. A note that lacks the check is returned as it is."""
    header = Header(content)
    if check not in header.fields.get("checked").mapping:
        return content
    name, date = lookup(lookup(header.root, "checked")[1], check)
    if not isinstance(date, yaml.ScalarNode):
        raise UneditableError
    text = header.without_entry("checked", name.start_mark.index, header.span(date)[1])
    checks = header.fields.get("checked").plain()
    return header.saved(text, {"checked": {key: checks[key] for key in checks if key != check}})


def _dated(header: Header, check: str, date: str) -> str:
    entry, checked = f"{check}: {date}", lookup(header.root, "checked")[1]
    if not (isinstance(checked, yaml.MappingNode) and checked.value):
        return header.with_first_entry("checked", entry)
    if (present := lookup(checked, check)[1]) is not None:
        return _in_own_quotes(header, present, date)
    last_key, last_value = checked.value[-1]
    end = header.span(last_value)[1]
    if checked.flow_style:
        return f"{header.text[:end]}, {entry}{header.text[end:]}"
    return with_line_after(header.text, end, " " * last_key.start_mark.column + entry)


def _in_own_quotes(header: Header, old: yaml.Node | None, new: str) -> str:
    quote = old.style if isinstance(old, yaml.ScalarNode) and old.style in ("'", '"') else ""
    return header.with_value(old, f"{quote}{new}{quote}")
