"""Find valid YAML that does not mean what it seems to, such as a title that ends at ` #2`."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise
from typing import Any, Literal, NamedTuple

import yaml
from msgspec import Struct

from anchorpress.parsing.problems import Problem
from anchorpress.parsing.yaml_mistakes.indentation import indentation_message
from anchorpress.parsing.yaml_mistakes.lines import ODD_SPACES, Mend, Parts, parts_of, quoted
from anchorpress.parsing.yaml_mistakes.search import mend_line
from anchorpress.parsing.yaml_mistakes.values import (
    CURLY,
    mend_backslashes,
    mend_curly_quotes,
    mend_links,
)
from anchorpress.parsing.yaml_values import events_of
from anchorpress.support.patterns import regex

Effect = Literal[
    "cuts",  # characters of a text are lost
    "lists",  # it is in brackets, which is wrong only where text is due
    "links",  # a wikilink is not in straight quotes
    "quotes",  # curly ones are part of the value
    "reshapes",  # a list or a mapping is read as text
    "misplaces",  # a key is not the one that it looks like
]
_Found = tuple[Effect, Mend] | None

_HIDDEN = f"{ODD_SPACES}\u200b\u2060"
# Most frontmatter has none of these, and is then not read a second time. Each starts with a fixed
# character, which is found much faster than the start of a line or one of several patterns.
_SUSPECTS = [
    regex(pattern)
    for pattern in (
        r"\\",
        r"#(?<=[ \t]#)",
        r"\[\[(?<=[ \[]\[\[)",
        r"\{(?!\})",
        r": +[&!\[][^\"\]]",
        r"- +(?:[&!\[]|[^\"\n]*+\n +- )",
        r"\n *+(?:-[^ \n]|(?:- +)?[\w-]++(?::[^ \n]| *+=))",
    )
]
_SUSPECT_SIGN = regex(f"[{_HIDDEN}{CURLY}：–—•]")
_CUT = regex(r"[ \t]+#(?: ?\d|[^\s#])")
# Writers of YAML use \n, \t and \_ in text too, so those count only in a path.
_LOST_BACKSLASH = regex(r"(?<!\\)(?:\\\\)*+\\(?:[abefv0]|r(?!\\n))")
_PATH = regex(r"\b[A-Za-z]:\\(?!\\)|^\"[^\s\\]++\\(?!\\)\S*\.\w{1,5}\"$")
_COMMENT = "From the `#` on, the line is a comment and not part of the value."
_MOST_DOUBTS = 200
_LONGEST_LINE = 5000


class Doubt(Struct, frozen=True, gc=False, array_like=True):
    keys: tuple[str, ...]  # from the outermost to the one whose value it is
    key_line: int
    effect: Effect
    problem: Problem


class _Node(NamedTuple):
    event: Any
    line: int
    keys: tuple[str, ...]
    key_line: int
    is_key: bool
    in_flow: bool


def doubts_in(text: str, first_line: int) -> list[Doubt]:
    if not _is_suspect(f"\n{text}"):
        return []
    # Filled up, so that a line's index is its number.
    lines = [""] * first_line + re.split("[\n\x85\u2028\u2029]", text) + [""]
    found: dict[tuple[int, Effect], Doubt] = {}
    nodes = chain([None], _nodes(events_of(text), first_line))
    for before, node in pairwise(nodes):
        if node and (doubt := _of_node(before, node, lines)):
            found.setdefault((doubt.problem.line, doubt.effect), doubt)
        if len(found) >= _MOST_DOUBTS:
            break
    return list(found.values())


def _is_suspect(text: str) -> bool:
    has_sign = not text.isascii() and _SUSPECT_SIGN.search(text)
    return bool(has_sign) or any(pattern.search(text) for pattern in _SUSPECTS)


def _of_node(before: _Node | None, node: _Node, lines: list[str]) -> Doubt | None:
    line = lines[node.line]
    if len(line) > _LONGEST_LINE:
        return None
    if node.in_flow:
        mend = before and _cut_by_comma(before, node, line)
        return (
            Doubt(before.keys, node.line, "cuts", mend.at(node.line)) if before and mend else None
        )
    if found := (_of_key if node.is_key else _of_value)(node.event, line):
        return Doubt(node.keys, node.key_line, found[0], found[1].at(node.line))
    if problem := _cut_on_last_line(node.event, lines, node.line):
        return Doubt(node.keys, node.key_line, "cuts", problem)
    if mend := _run_in_item(node.event, line, lines[node.line + 1]):
        return Doubt(node.keys, node.line, "reshapes", mend.at(node.line + 1))
    return None


def doubt_on(doubts: Iterable[Doubt], line: int, *effects: Effect) -> Problem | None:
    """The likely cause, if the value on this line, or under the key on it, has been refused."""
    near = (d for d in doubts if d.effect in effects and line in (d.key_line, d.problem.line))
    return next((doubt.problem for doubt in near), None)


def _nodes(
    events: Iterator[Any], first_line: int, parent: _Node | None = None, *, mapping: bool = False
) -> Iterator[_Node]:
    """Every key and value up to the end of `parent`, with the keys that lead to it."""
    keys, key_line = (parent.keys, parent.key_line) if parent else ((), first_line)
    in_flow = bool(parent and parent.event.flow_style)
    own: tuple[str, ...] = ()
    for event in events:
        if isinstance(event, yaml.CollectionEndEvent):
            return
        line = first_line + event.start_mark.line
        if not isinstance(event, yaml.NodeEvent):
            continue
        if is_key := mapping and not own:
            own, key_line = (getattr(event, "value", "").partition(":")[0],), line
        yield (node := _Node(event, line, keys + own, key_line, is_key, in_flow))
        if isinstance(event, yaml.CollectionStartEvent):
            yield from _nodes(
                events, first_line, node, mapping=isinstance(event, yaml.MappingStartEvent)
            )
        own = own if is_key else ()


def _is_plain(event: Any) -> bool:
    """Whether it is text without quotes."""
    return isinstance(event, yaml.ScalarEvent) and not event.style


def _of_key(event: Any, line: str) -> _Found:
    if not _is_plain(event):
        return None
    key = event.value
    if key != key.strip(_HIDDEN):
        start, end = event.start_mark.column, event.end_mark.column
        margin = key[: len(key) - len(key.lstrip(f" {_HIDDEN}"))]
        spaces = " " * sum(map(str.isspace, margin))
        correction = line[:start] + spaces + key.strip(f" {_HIDDEN}") + line[end:]
        if spaces:
            return "misplaces", Mend(indentation_message(line), "Type them again.", correction)
        message = "The key has a no-break space or an invisible character beside it."
        return "misplaces", Mend(message, "Delete it.", correction)
    # `title:Leak log: 2025` has the key `title:Leak log`, and `-id: a` the key `-id`.
    mend = mend_line(line) if re.match(r"-|[\w-]+[:：].* ", key) else None
    return ("reshapes", mend) if mend else None


def _of_value(event: Any, line: str) -> _Found:
    parts = parts_of(line)
    if _is_plain(event) and not line[: event.start_mark.column].strip():
        mend = mend_line(line)
        return ("reshapes", mend) if mend else None
    if _is_plain(event) and (cut := _cut_by_comment(event, line)):
        return "cuts", cut
    if not parts.value or event.start_mark.column != len(parts.lead):
        return None
    if hasattr(event, "value"):
        return _of_scalar(event, parts)
    if not event.flow_style or event.end_mark.line != event.start_mark.line:
        return None
    if re.search(rf"(?:^|[\[,{CURLY}] *)\[\[", parts.value) and (mend := mend_links(parts)):
        return "links", mend
    message = f"A value that starts with `{parts.value[0]}` is not read as text."
    return "lists", Mend(message, "If it is text, add quotes.", parts.holding(quoted(parts.value)))


def _of_scalar(event: Any, parts: Parts) -> _Found:
    value = parts.value
    if value[0] in "&!" and not value.startswith("!!"):
        message = f"A first word that starts with `{value[0]}` is left out of the value."
        return "cuts", Mend(message, "Put the value in quotes.", parts.holding(quoted(value)))
    if event.end_mark.line != event.start_mark.line:
        return None
    if event.style and re.fullmatch(r'\{".*\}', event.value):
        message = "The value is text, not a mapping. Obsidian's Properties editor does that."
        return "reshapes", Mend(message, "Remove the outer quotes.", parts.holding(event.value))
    if event.style == '"' and (_LOST_BACKSLASH.search(value) or _PATH.search(value)):
        return "cuts", mend_backslashes(parts)
    if not event.style and (mend := mend_links(parts)):
        return "links", mend
    mend = None if event.style else mend_curly_quotes(parts)
    return ("quotes", mend) if mend else None


def _cut_by_comment(event: Any, line: str) -> Mend | None:
    """`# ` before a word is a comment beyond doubt. What else follows ` #` may be text."""
    start, end = event.start_mark.column, event.end_mark.column
    if event.end_mark.line != event.start_mark.line or not _CUT.match(line, end):
        return None
    text, comment = re.split(r"(?=[ \t]# (?!\d)|$)", line[start:].strip(), maxsplit=1)
    correction = f"{line[:start].rstrip()} {quoted(text.rstrip())}{comment}"
    fix = "Start a comment with `# ` and a word. If it is text, put the value in quotes."
    return Mend(_COMMENT, fix, correction)


def _cut_on_last_line(event: Any, lines: list[str], first: int) -> Problem | None:
    """The same for a value that is wrapped over several lines."""
    last = first + event.end_mark.line - event.start_mark.line
    if last > first and _is_plain(event) and _CUT.match(lines[last], event.end_mark.column):
        return Problem(last, _COMMENT, "If it is text, put the whole value in quotes.", "")
    return None


def _cut_by_comma(before: _Node, node: _Node, line: str) -> Mend | None:
    """In `{reason: Small, and known}` the last words are a key without a value."""
    value, words = before.event, node.event
    plain = _is_plain(value) and _is_plain(words)
    if not (plain and node.is_key and not before.is_key and before.line == node.line):
        return None
    start = value.start_mark.column
    if not (text := re.match(r"[^,{}]++(?:,[^,{}:]++(?=[,}]|$))++", line[start:])):
        return None
    correction = line[:start] + quoted(text[0].rstrip()) + line[start + text.end() :]
    return Mend("Within braces, a comma ends the value.", "Put the value in quotes.", correction)


def _run_in_item(event: Any, line: str, following: str) -> Mend | None:
    """An item that is indented too far becomes part of the one above."""
    one_line = event.end_mark.line == event.start_mark.line
    if not _is_plain(event) or one_line:
        return None
    lead, item = line[: event.start_mark.column], following.strip()
    if lead.strip() != "-" or not item.startswith("- "):
        return None
    message = "The item is indented further than the one above, and is read as part of it."
    return Mend(message, "Indent both alike.", lead + item[2:])
