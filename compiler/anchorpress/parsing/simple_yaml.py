"""Read the YAML that nearly all frontmatter is, line by line and without the parser.

This takes a quarter of the parser's time, which saves 6% of `check`. It must give exactly what
`yaml_values.py` would, so at anything else it gives up. It knows:

    key: plain words
    key: ["quoted", "words"]
    key:
      - "an item"
    key:
      inner: "quoted words, without escapes"
"""

from functools import lru_cache

from anchorpress.parsing.yaml_values import NULLS, Value
from anchorpress.support.patterns import regex

_QUOTED = r'"[^"\\]*+"'
_PLAIN = r"[^\W_](?:[\w.,;()/+%&'?!@=-]++|:(?=\w|/)| (?=[\w(&/-]))*+"
_LINE = regex(
    rf"( *)(?:-|([A-Za-z][\w-]{{0,100}}):)"
    rf"(?: (?:({_PLAIN})|({_QUOTED})|(\[(?:{_QUOTED}(?:, ?{_QUOTED})*)?\])))?"
)

# Its indentation, its key (None for an item), and its text or the texts in its brackets.
_Line = tuple[int, str | None, str | tuple[str, ...] | None]


def read_simple(text: str, first_line: int) -> Value | None:
    """None if the text needs the parser."""
    fields: dict[str, Value] = {}
    opener = None  # the last key, if its value may stand on the lines under it
    inner: list[Value] | dict[str, Value] | None = None
    margin = 0
    for number, line in enumerate(text.split("\n"), first_line):
        if not line:
            continue
        if (parts := _parts(line)) is None:
            return None
        indent, key, data = parts
        value = Value([Value(t, number) for t in data] if type(data) is tuple else data, number)  # type: ignore[arg-type]
        if key and not indent:
            if fields.setdefault(key, value) is not value:
                return None
            opener, inner = key if data is None else None, None
            continue
        if opener is None or data is None:
            return None
        if inner is None:
            inner, margin = {} if key else [], indent
            fields[opener] = Value(inner, fields[opener].line)
        if indent != margin:
            return None
        if type(inner) is list and not key:
            inner.append(value)
        elif not (type(inner) is dict and key and inner.setdefault(key, value) is value):
            return None
    return Value(fields, next(iter(fields.values())).line) if fields else None


@lru_cache(maxsize=4096)  # most lines recur from note to note, and then share their strings
def _parts(line: str) -> _Line | None:
    match = _LINE.fullmatch(line)
    if not (match and line.isprintable()):
        return None
    indent, key, plain, quoted, listed = match.groups()
    if plain in NULLS:
        return None
    if listed:
        return (len(indent), key, tuple(listed.split('"')[1::2])) if key else None
    return len(indent), key, quoted[1:-1] if quoted else plain
