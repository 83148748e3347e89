"""Add, remove or replace a link in a field such as `grounding`, in the file's own manner.

A link is named by its address as typed, without brackets or alias: an anchor's `address`.
"""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from anchorpress.commands.editing.header import Header, lookup, with_line_after
from anchorpress.commands.editing.text import UneditableError, quoted
from anchorpress.formats.vault.link.anchors import unquoted
from anchorpress.parsing.comments.ranges import has_comment
from anchorpress.parsing.fields import wikilink
from anchorpress.parsing.yaml_values import Value

_DASH = re.compile(r"([ \t]*)-[ \t]+")
_COMMA = re.compile(r"[ \t]*,")


def with_link(content: bytes, key: str, address: str) -> bytes:
    """Add a link at the end of the list, unless it is there. An absent or empty list is begun."""
    header = Header(content)
    if _position(header, key, address) is not None:
        return content
    link, value = _link(address), lookup(header.root, key)[1]
    written = _quoted(link, _own_quote(header, value))
    items = [item.plain() for item in _values(header, key)]
    if not items:
        text = header.with_first_entry(key, f"- {written}", _own_indent(header))
    elif isinstance(value, yaml.SequenceNode):
        text = (_in_brackets if value.flow_style else _on_new_line)(header, value, written)
    else:  # a lone link, which counts as a list of one
        text = header.with_value(value, f"[{header.text[slice(*header.span(value))]}, {written}]")
    return header.saved(text, {key: [*items, link]})


def without_link(content: bytes, key: str, address: str) -> bytes:
    """Remove each link with this address. The last one leaves `[]`."""
    while (position := _position(header := Header(content), key, address)) is not None:
        value = lookup(header.root, key)[1]
        if isinstance(value, yaml.SequenceNode):
            start, end = header.span(value.value[position])
            start = start if value.flow_style else _dash_of(header, value.value[position])
            text = header.without_entry(key, start, end)
        else:
            text = header.with_value(value, "[]")
        kept = [item.plain() for n, item in enumerate(_values(header, key)) if n != position]
        content = header.saved(text, {key: kept})
    return content


def with_link_replaced(content: bytes, key: str, old: str, new: str) -> bytes:
    """Point each link to `old` at `new`. Its place, its quotes and its alias stay."""
    while old != new and (position := _position(header := Header(content), key, old)) is not None:
        value = lookup(header.root, key)[1]
        is_list = isinstance(value, yaml.SequenceNode)
        node, items = value.value[position] if is_list else value, _values(header, key)
        start, end = header.span(node)
        if has_comment(header.text[start:end]):  # within the quotes, where it would be lost
            raise UneditableError
        link = _link(new)
        if wikilink(items[position]):
            link = items[position].plain().replace(old, new, 1)
        text = header.text[:start] + _quoted(link, _own_quote(header, node)) + header.text[end:]
        plain = [link if n == position else item.plain() for n, item in enumerate(items)]
        content = header.saved(text, {key: plain if is_list else link})
    return content


def with_quoted_links(content: bytes, key: str, *, is_list: bool) -> bytes:
    """Put in quotes each link that lacks them, which YAML reads as a list within a list."""
    header = Header(content)
    text, value = header.text, lookup(header.root, key)[1]
    if not isinstance(value, yaml.SequenceNode):
        raise UneditableError
    quote, (start, end) = _own_quote(header, value), header.span(value)
    if wikilink(Value(lone := text[start:end], 1)):
        written = f"[{_quoted(lone, quote)}]" if is_list else _quoted(lone, quote)
        return header.saved(text[:start] + written + text[end:], {key: [lone] if is_list else lone})
    items = header.fields.get(key).plain()
    for position, item in reversed([*enumerate(value.value)]):
        start, end = header.span(item)
        if isinstance(item, yaml.SequenceNode) and wikilink(Value(link := text[start:end], 1)):
            text, items[position] = text[:start] + _quoted(link, quote) + text[end:], link
    return header.saved(text, {key: items})


def _link(address: str) -> str:
    link = f"[[{address}]]"
    if wikilink(Value(link, 1)) != address:
        raise UneditableError
    return link


def _values(header: Header, key: str) -> list[Value]:
    """The field's items, empty ones too, so that each has the position of its YAML node."""
    field = header.fields.get(key)
    if isinstance(field.data, dict) and field.data:
        raise UneditableError
    if not isinstance(field.data, list):
        return field.items
    start = lookup(header.root, key)[1].start_mark.index
    if header.text.startswith("[[", start):  # one link without quotes, which an edit would break up
        raise UneditableError
    return field.data


def _position(header: Header, key: str, address: str) -> int | None:
    addresses = [wikilink(item) or unquoted(item) for item in _values(header, key)]
    return addresses.index(address) if address in addresses else None


def _in_brackets(header: Header, value: yaml.SequenceNode, written: str) -> str:
    text, (start, end) = header.text, header.span(value.value[-1])
    indent = header.line_before(start)
    if indent.strip():
        return f"{text[:end]}, {written}{text[end:]}"
    if value.end_mark.line == value.value[-1].end_mark.line:
        return f"{text[:end]},{header.line_end}{indent}{written}{text[end:]}"
    if _COMMA.match(text, end):
        return with_line_after(text, end, f"{indent}{written},")
    return with_line_after(f"{text[:end]},{text[end:]}", end, indent + written)


def _on_new_line(header: Header, value: yaml.SequenceNode, written: str) -> str:
    last = value.value[-1]
    dash = _DASH.fullmatch(header.line_before(last.start_mark.index))
    start = dash[0] if dash else f"{' ' * value.start_mark.column}- "
    return with_line_after(header.text, header.span(last)[1], start + written)


def _dash_of(header: Header, item: yaml.Node) -> int:
    before = header.line_before(item.start_mark.index)
    if not (dash := _DASH.fullmatch(before)):
        raise UneditableError
    return int(item.start_mark.index) - len(before) + dash.end(1)


def _own_indent(header: Header) -> str:
    lists = (value for _, value in header.root.value if isinstance(value, yaml.SequenceNode))
    columns = (value.start_mark.column for value in lists if not value.flow_style)
    return " " * (next(columns, len(header.margin) + 2) - len(header.margin))


def _own_quote(header: Header, value: yaml.Node | None) -> str:
    """That of the field's last link, or else of any other link in the frontmatter."""
    fields = (*(other for _, other in header.root.value), value)
    quotes = [link.style for field in fields for link in _quoted_links(field)]
    return quotes[-1] if quotes else '"'


def _quoted_links(field: yaml.Node | None) -> Iterator[Any]:
    for node in field.value if isinstance(field, yaml.SequenceNode) else [field]:
        if isinstance(node, yaml.ScalarNode) and node.style in ("'", '"') and "[[" in node.value:
            yield node


def _quoted(text: str, quote: str) -> str:
    if quote == "'":
        return "'" + text.replace("'", "''") + "'"
    return quoted(text)
