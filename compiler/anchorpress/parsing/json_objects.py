"""Cut a file into its JSON objects: one on each line, indented, in an array, or in a code fence."""

import re
from collections.abc import Iterator

from anchorpress.support.patterns import regex

_STRING = r'"(?:[^"\\]|\\.)*+"'
_BRACES = regex(rf'{_STRING}|".*|([{{}}])')  # an open string runs to the end of its line
_BETWEEN = regex(r"[\s\ufeff\u200b,\[\]]*+")
_NEIGHBOURS = regex(r"\}[\s,]*+\{")
_FENCE = regex(r"^[ \t]*+(?:```|~~~)[\w`~ ]*+$", re.MULTILINE)
_WRAPPER = regex(r'\A\s*+\{\s*+"\w++"\s*+:\s*+(\[\s*+\{.*\}\s*\])\s*+\}\s*+\Z', re.DOTALL)
_ODD_SPACES = regex(rf'({_STRING}|".*)|[^\S \t\r\n]|[\ufeff\u200b]')


def object_texts(text: str) -> Iterator[tuple[int, str]]:
    """Each object with its first line. Whatever else is there comes too, to be reported.

    A damaged object ends where the next one starts, so that it takes no other with it.
    """
    start, margin, depth, parts = 0, 0, 0, list[str]()
    for number, line in enumerate(_unwrapped(_unfenced(text)).split("\n"), 1):
        if depth and line.lstrip().startswith("{") and line.index("{") <= margin:
            yield start, "\n".join(parts)
            depth = 0
        if not depth and line[:1] + line[-1:] == "{}" and not _NEIGHBOURS.search(line):
            yield number, line
            continue
        position = 0
        while position < len(line):
            if not depth:
                position = _end_of_gap(line, position)
                if not line.startswith("{", position):
                    yield from [(number, line[position:])] if position < len(line) else ()
                    break
                start, margin, parts = number, position, []
            end, depth = _end_of_object(line, position, depth)
            parts.append(line[position:end])
            position = end
            if not depth:
                yield start, "\n".join(parts)
    if depth:
        yield start, "\n".join(parts)


def with_plain_spaces(text: str) -> str:
    """Text that was pasted from a page has no-break spaces, which JSON allows only in strings."""
    return _ODD_SPACES.sub(lambda found: found[1] or " ", text)


def _end_of_gap(line: str, position: int) -> int:
    gap = _BETWEEN.match(line, position)
    return gap.end() if gap else position


def _end_of_object(line: str, position: int, depth: int) -> tuple[int, int]:
    """Where it ends in this line, and how many braces are then open."""
    for token in _BRACES.finditer(line, position):
        if token[1] and not (depth := depth + (1 if token[1] == "{" else -1)):
            return token.end(), 0
    return len(line), depth


def _unfenced(text: str) -> str:
    """Without the fences and the words round them, but with every line."""
    if "```" not in text and "~~~" not in text:
        return text
    parts = _FENCE.split(text)
    remarks = range(0, len(parts), 2) if len(parts) > 1 else ()
    for n in (n for n in remarks if "{" not in parts[n]):
        parts[n] = "\n" * parts[n].count("\n")
    return "".join(parts)


def _unwrapped(text: str) -> str:
    """The array in `{"verdicts": […]}`, on the lines that it had."""
    wrapper = _WRAPPER.match(text)
    return "\n" * text.count("\n", 0, wrapper.start(1)) + wrapper[1] if wrapper else text
