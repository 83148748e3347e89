"""Mask the characters that would make the Markdown parser drop or split text.

Each is replaced by a character that the text does not use, and restored after parsing.
"""

import re

from anchorpress.parsing.markdown_limits import TABLE_BODY

_TAG_START = re.compile(
    r"(?<!\\)(?<!\]\()<(?!(?:https?://|mailto:)[^\s<>]*>|[\w.+-]+@[\w.-]+>)", re.IGNORECASE
)
_DEFINITION = re.compile(r"^([ \t>*+.)\d-]*+\[(?!\^)([^\[\]\n]++)\]):(?=\s*+(\S*+))", re.MULTILINE)
_LABEL = re.compile(r"\[([^\[\]\n]++)\](?!:)")
_ADDRESS = re.compile(r"<?(?:[a-z]+://|mailto:|\.{0,2}/|#)|.*\.[a-z]{2,4}>?$", re.IGNORECASE)
_BARE_ALIAS = re.compile(r"(\[\[[^\[\]|\n]++)(?<!\\)(\|[^\[\]|\n]*+\]\])")
# Rare punctuation, which emphasis treats as it treats "<" and ":".
_STAND_INS = [chr(code) for code in range(0x2E00, 0x2E2F)]


def mask_syntax(text: str, *, verbatim: bool) -> tuple[str, dict[str, str]]:
    """The masked text, and a map from each stand-in to the character that it replaces."""
    marks: dict[str, str] = {}
    # HTML would hide links and IDs from us.
    if "<" in text and (angle := _unused(text)):
        text, marks[angle] = _TAG_START.sub(angle, text), "<"
    if verbatim and "]:" in text and (colon := _unused(text + "".join(marks))):
        text = _mask_unused_definitions(text, colon)
        if colon in text:
            marks[colon] = ":"
    aliased = "|" in text and _BARE_ALIAS.search(text) and TABLE_BODY.search(text)
    if aliased and (flag := _unused(text + "".join(marks))):
        text = _with_escaped_aliases(text, flag)
        marks |= {f"{flag}\\": "", flag: ""}
    return text, marks


def _with_escaped_aliases(text: str, flag: str) -> str:
    """In a table, `[[note|alias]]` would be cut in two and show the name of a hidden note as text.

    The flag tells our backslash from the author's, should the table prove to be code.
    """
    parts: list[str] = []
    done = 0
    for table in TABLE_BODY.finditer(text):
        header = max(done, text.rfind("\n", 0, max(table.start() - 1, 0)))
        rows = _BARE_ALIAS.sub(rf"\1{flag}\\\2", text[header : table.end()])
        parts += (text[done:header], rows)
        done = table.end()
    return "".join((*parts, text[done:]))


def _unused(text: str) -> str | None:
    return next((character for character in _STAND_INS if character not in text), None)


def _mask_unused_definitions(text: str, colon: str) -> str:
    """`[Chair]: Agreed.` is a line of a transcript. It defines a link only if it gives an address
    that the text uses."""
    used = {label.casefold() for label in _LABEL.findall(text)}

    def masked(line: re.Match[str]) -> str:
        defines = line[2].casefold() in used and _ADDRESS.match(line[3])
        return line[0] if defines else line[1] + colon

    return _DEFINITION.sub(masked, text)
