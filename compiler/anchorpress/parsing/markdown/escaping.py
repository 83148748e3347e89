"""Write a line of text for a note, so that our parser and Obsidian both read exactly that text.

An author reads and searches the note, so a sign is escaped only where it could be markup.
"""

import html
import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Literal

from anchorpress.support.patterns import regex

Place = Literal["block", "heading", "cell"]

_LINE_BREAKS = regex(r"[ \t\n\r\v\f\x1c-\x1e\x85\u2028\u2029]+")
_ALPHANUMERIC = r"[^\W_]"
# The first character of each match is escaped.
_SIGNS = regex(
    "|".join(
        (
            r"`",
            r"\*(?:(?<! .)|(?! ))",
            r"\[(?=[\[^])|\[(?<=[\[^].)|\((?<=\].)",  # links, footnotes and asides
            r"<(?=[A-Za-z/!?%]|[^\s<>]*@)",
            rf"#(?<!{_ALPHANUMERIC}.)(?<!/.)(?=\d*+[^\s\d.,;:)])|#(?<![^ ].)(?=#*$)",
            r"~(?=~)|~(?<=~.)",
            r"=(?<==.)",
            rf"\^(?<!{_ALPHANUMERIC}.)(?=[A-Za-z0-9-]+$)",
            r"\{(?=\{|>>|--)|\{(?<=[{\]].)",  # placeholders, CriticMarkup and attributes
            r":(?<=\w:.)(?= |true|false|\[)",  # a field of Dataview's
        )
    )
)
_OPENING = regex(
    r"[#>|:]|[-+](?= |$)|-(?=[- ]*$)|\d{1,9}[.)](?= |$)|\[(?=!|.\](?: |$)|.*\]:)|\*(?= )"
)
_UNDERSCORES = regex(r"_+")
_ENTITY = regex(r"&(?:#|\w{1,32};?)")
# In a source, `\%` keeps its backslash. A tag that hides its text counts even if it is escaped.
_AS_ENTITY = regex(r"%(?<=%.)|<(?=\w+\s[^<>]{0,200}?(?:hidden|display:))")
_ENTITIES = {"%": "&#37;", "<": "&lt;", "\\": "&#92;"}
_WORD = regex(r"\S+")
_ESCAPES_SOMETHING = regex(r"\\(?![^\W_])")
_ADDRESS = regex(r":(?=//)|(?<=www)\.|(?<=mailto):", re.IGNORECASE)


def escaped(line: str) -> str:
    """For a paragraph, an item or a heading. Line breaks become spaces."""
    return escaped_around([(_LINE_BREAKS.sub(" ", line).strip(), False)])


def escaped_around(pieces: Sequence[tuple[str, bool]], place: Place = "block") -> str:
    """The pieces make one line. Those with True are markup, and stay as they are."""
    line, markup = "", set[int]()
    for text, is_markup in pieces:
        markup.update(range(len(line), len(line) + len(text)) if is_markup else ())
        line += text
    signs = {n: f"\\{line[n]}" for n in _signs(line, markup, place)}
    signs |= {found.start(): _ENTITIES[found[0]] for found in _AS_ENTITY.finditer(line)}
    signs |= {n: f"&#{ord(line[n])};" for n in _against_strokes(line, markup)}
    signs = {n: sign for n, sign in signs.items() if n not in markup}
    for word in _WORD.finditer(line) if signs or markup or "\\" in line else ():
        signs |= _in_word(word, signs, markup)
    return "".join(signs.get(n, sign) for n, sign in enumerate(line)) if signs else line


def _signs(line: str, markup: set[int], place: Place) -> Iterator[int]:
    yield from (found.start() for found in _SIGNS.finditer(line))
    if place == "block" and (opening := _OPENING.match(line)):
        yield opening.end() - 1
    for run in _UNDERSCORES.finditer(line):
        start, end = run.span()
        if not (line[start - 1 : start].isalnum() and line[end : end + 1].isalnum()):
            yield from range(start, end)
    for found in _ENTITY.finditer(line):
        if found[0] == "&#" or html.unescape(found[0]) != found[0]:
            yield found.start()
    always = "|$" if place == "cell" else ""  # a formula may close in a later cell
    for sign in "$~":  # one that follows a space closes nothing, as in "$5 to $10"
        rest = line.partition(sign)[2]
        always += sign if rest.count(sign) > rest.count(f" {sign}") else ""
    if any(line[n] == "~" for n in markup):
        always += "~_"
    yield from (n for n, sign in enumerate(line) if sign in always) if always else ()


def _against_strokes(line: str, markup: set[int]) -> Iterator[int]:
    """In `a~~(b)~~c` the marks do not count, unless `a` and `c` are written as entities."""
    strokes = sorted(n for n in markup if line[n] == "~")
    for opening, closing in zip(strokes[::4], strokes[2::4], strict=True):
        for inner, outer in ((opening + 2, opening - 1), (closing - 1, closing + 2)):
            beside = line[outer : outer + 1] or " "
            if unicodedata.category(beside)[0] not in "PSZ" and not line[inner].isalnum():
                yield outer


def _in_word(word: re.Match[str], signs: dict[int, str], markup: set[int]) -> dict[int, str]:
    r"""A source's word escapes all of its backslashes or none, so `C:\Users` can stay."""
    line, places = word.string, range(*word.span())
    touched = any(place in signs or place in markup for place in places)
    own = {}
    if touched or _ESCAPES_SOMETHING.search(word[0]):
        own = {
            place: _ENTITIES["\\"] if place + 1 in markup else "\\\\"
            for place in places
            if line[place] == "\\"
        }
    if touched or own:  # Obsidian would make a link of it, and show the backslashes in that
        own |= {found.start(): f"\\{found[0]}" for found in _ADDRESS.finditer(line, *word.span())}
    return own
