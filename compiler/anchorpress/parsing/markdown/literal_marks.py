"""Tell the marks of a style from signs that mean themselves, as in `2*3*4`.

Markdown takes any two for a pair, and drops both. In doubt they are kept: a stray sign is seen at
once, and a lost one is not.
"""

from anchorpress.support.patterns import regex

_OPERAND = r"[0-9A-Za-zÀ-ɏͰ-ӿ²³]"  # scripts with spaces between words, where emphasis has them too
_ENDS_OPERAND = regex(rf"{_OPERAND}|[)\]}}%]")
_STARTS_OPERAND = regex(rf"{_OPERAND}|[(\[{{]")
_NO_START = regex(r"[/)\]},]|\.[A-Za-z*]|[\"'’”]\W")
_NO_END = tuple("/([{")
_IDENTIFIER = regex(r"[a-z0-9_]+|[A-Z0-9_]+")
# A footnote's or a citation's marker, which is no operand: [^1], [@key], [handle]{1}.
_MARKER = regex(rb"[*_]{0,3}\[(?:\^[^\[\]]{1,200}\]|-?@|[\w-]{1,200}\]\{)")
_CLOSING_QUOTE = regex("'|’".encode())


def literal_mark(style: str, data: bytes, start: int, end: int, *, verbatim: bool) -> str:
    """The sign at both ends of what the parser took for this style, if it is only a sign."""
    if style == "Strikethrough":  # Obsidian strikes only between two: "~5 to ~10" is an estimate
        return "" if data.startswith(b"~~", start) else "~"
    mark = data[start : start + (2 if style == "Strong" else 1)].decode()
    before = data[max(start - 6, 0) : start].decode(errors="ignore").rstrip("*_")[-1:]
    after = data[end : end + 6].decode(errors="ignore").lstrip("*_")[:1]
    after = "" if _MARKER.match(data, end) else after
    inner = data[start + len(mark) : end - len(mark)].decode()
    return "" if _is_emphasis(before, mark, inner, after, verbatim=verbatim) else mark


def opens_two_quotations(data: bytes, start: int, end: int) -> bool:
    """Of what the parser took for code, as in `this' and `that'. Or they are apostrophes."""
    inner = data[start:end].strip(b"`")
    if b" " in inner and (data[start - 1 : start].isalpha() or data[end : end + 1].isalpha()):
        return True  # it`s
    opens_again = inner[-1:] in b" \n(" and data[end : end + 1] not in b" \n,)"
    return opens_again and inner[:1] != b" " and bool(_CLOSING_QUOTE.search(inner))


def _is_emphasis(before: str, mark: str, inner: str, after: str, *, verbatim: bool) -> bool:
    """`before` and `after` are the characters around the two marks, and `inner` is between them."""
    if before == inner[0] and not before.isalnum():  # between two of a sign, as in %*%
        return False
    inner = inner.strip("*_") or inner
    if _NO_START.match(inner) or (inner.endswith(_NO_END) and "://" not in inner):
        return False
    if mark[0] == "_":
        name = "_" in inner or (len(mark) == 2 and _IDENTIFIER.fullmatch(inner))
        return not (before.isalnum() or (verbatim and (name or "/" in (before, after))))
    opens_within = bool(_ENDS_OPERAND.match(before) and _STARTS_OPERAND.match(inner))
    closes_within = bool(_ENDS_OPERAND.match(inner[-1]) and _STARTS_OPERAND.match(after))
    if len(mark) == 1 and before.isalnum() and inner[0].isdigit():  # in any script: 3个*4个*5
        return False
    if inner[-1].isalnum() and after.isdigit() and before.isalnum():
        return False
    if not (opens_within or closes_within):
        return not (verbatim and len(mark) == 1 and before in ("/", "."))
    if not opens_within and inner.isalpha() and len(inner) == 1:  # a variable, as in *F*7
        return True
    if (opens_within and not before.isalpha()) or (closes_within and not after.isalpha()):
        return False
    if len(mark) == 2 and not (opens_within and closes_within):
        return not (opens_within and inner[0].isdigit())
    return inner.isalpha() and not (
        opens_within and ((verbatim and len(mark) == 1) or len(inner) == 1)
    )
