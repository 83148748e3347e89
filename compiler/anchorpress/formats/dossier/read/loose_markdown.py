"""Parse a dossier's informal Markdown line by line, into sections, fields and tables.

There is no schema, and a Markdown parser would lose a table at the first stray blank line.
"""

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from typing import NamedTuple

from anchorpress.parsing.comments.strip import strip_comments
from anchorpress.support.patterns import regex

_HEADING = regex(r" {0,3}(#{1,6})[ \t]+(.*)")
_FENCE = regex(r"\s*(`{3,}(?!.*`)|~{3,})")
_FIELD = regex(
    r"[\s>]*+(?P<bullet>(?:[-*+•–]|\d{1,3}[.)])\s++)?[-*_`]{0,3}"
    r"(?P<name>[A-Za-z][A-Za-z ]{0,30}?)(?:(?<=[Cc]laim) \d\d?)?"
    r"(?: ?\([^()]{0,60}\))?[*_`]{0,3} ?:(?:[*_`]{1,3}(?=\s|$))?"
)
_TOKEN = regex(r"`@?([^`\s]+)`|(?<![\w@])@(\w+(?:[:.+/-]\w+)*)")
_KEY_SHAPE = regex(r"[^\W\d_][^\W_]*[_:-]+[^\W_][\w:-]*")
# Common in pasted text. One could hide a field's label, and merge its value into the field above.
_SPACES = str.maketrans("\u00a0\u202f", "  ", "\u200b\ufeff")
_CELL_EDGE = regex(r"(?<!\\)\|")


class Line(NamedTuple):
    number: int
    text: str
    fenced: bool


class HeadedBlock(NamedTuple):
    title: str
    level: int  # 0 for the text before the first heading
    line: int
    lines: list[Line]


class Row(NamedTuple):
    line: int
    cells: list[str]
    header: list[str]  # the first row, if no separator line marks one


def lines_of(text: str) -> list[Line]:
    source, fence = strip_comments(text), ""
    lines = []
    for index, line in enumerate(source.text.translate(_SPACES).split("\n")):
        mark = _FENCE.match(line)
        lines.append(Line((source.lines[index] if source.lines else index) + 1, line, bool(fence)))
        if mark and (not fence or mark[1].startswith(fence)):
            fence = "" if fence else mark[1]
    return lines


def split_at_headings(lines: Iterable[Line]) -> list[HeadedBlock]:
    blocks = [HeadedBlock("", 0, 1, [])]
    for line in lines:
        if not line.fenced and (heading := _HEADING.match(line.text)):
            blocks.append(HeadedBlock(heading[2].strip(" \t#"), len(heading[1]), line.number, []))
        else:
            blocks[-1].lines.append(line)
    return blocks


def fields(lines: Iterable[Line], names: Mapping[str, str]) -> dict[str, str]:
    """The first value of each field, by its name in `names`. "" has the text before any field.

    A value runs until the next field. A bullet opens a field even if its name is unknown. In a
    fence or a block quote, a field ends the value before it but has none: it may be source text.
    """
    values: dict[str, list[str]] = {"": []}
    current = values[""]
    for line in lines:
        field = _FIELD.match(line.text)
        name = names.get(field["name"].lower().strip()) if field else None
        if field and (name or field["bullet"]):
            current = [line.text[field.end() :]]
            if name and not line.fenced and ">" not in field[0]:
                values.setdefault(name, current)
        else:
            current.append(line.text)
    return {name: "\n".join(value).strip() for name, value in values.items()}


def field_lines(lines: Iterable[Line], names: Mapping[str, str]) -> Iterator[tuple[int, str]]:
    """The position and name of each field that `fields` could take a value from."""
    for position, line in enumerate(lines):
        field = None if line.fenced else _FIELD.match(line.text)
        if field and ">" not in field[0] and (name := names.get(field["name"].lower().strip())):
            yield position, name


def rows(lines: Iterable[Line]) -> Iterator[Row]:
    """Each row of each table, except headers and their separator lines."""
    table = [line for line in lines if not line.fenced and _CELL_EDGE.search(line.text)]
    ruled = {line.number for line in table if not line.text.strip("|:- \t") and "-" in line.text}
    header = _cells(table[0]) if table else []
    for line, following in zip(table, [*table[1:], None], strict=False):
        if following and following.number in ruled:
            header = _cells(line)
        elif line.number not in ruled and (ruled or line.text.lstrip().startswith("|")):
            yield Row(line.number, _cells(line), header)


def _cells(line: Line) -> list[str]:
    cells = _CELL_EDGE.split(line.text.strip().removeprefix("|"))
    return [cell.strip().replace("\\|", "|") for cell in cells]


def keys_in(text: str, known: Container[str]) -> list[str]:
    """A token is a key if it has the shape of one, or is known to be one."""
    tokens = (quoted or cited for quoted, cited in _TOKEN.findall(text))
    return [token for token in tokens if token in known or _KEY_SHAPE.fullmatch(token)]


def opening_key(text: str, known: Container[str]) -> str | None:
    """The key that starts a heading or a cell. After `@` or in backticks, any form is a key."""
    text = re.sub(r"^(?:\d{1,4}[.)]\s+)?[*\[]*", "", text)
    if marked := _TOKEN.match(text):
        return marked[1] or marked[2]
    word = text.partition(" ")[0].rstrip("*:,")
    return word if word in known or ("_" in word and _KEY_SHAPE.fullmatch(word)) else None
