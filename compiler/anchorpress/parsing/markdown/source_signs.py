"""Keep the signs in a source that only look like Markdown.

Some converters escape such signs and others, `pdftotext` among them, do not. Where no converter
would have written a sign as markup, it is the source's own.
"""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from anchorpress.model.prose import SUPERSCRIPT, Inline, Run
from anchorpress.parsing.markdown.masks import Masks
from anchorpress.support.patterns import regex

_DEFINITION = regex(r"^([ \t>*+.)\d-]*+\[(?!\^)([^\[\]\n]++)\]):(?=\s*+(\S*+))", re.MULTILINE)
_LABEL = regex(r"\[([^\[\]\n]++)\](?!:)")
_ADDRESS = regex(r"<?(?:[a-z]+://|mailto:|\.{0,2}/|#)|.*\.[a-z]{2,4}>?$", re.IGNORECASE)
_LINK = regex(r"\]\((?<!\\\]\()((?:[^()\s]|\([^()\s]{0,200}+\)){0,200}+)(?=\))")
_NO_WIKILINK = regex(r"(\w(?=\[\[)|(?<!\\)(?=\[\[[\s:\]]))\[\[")  # x[[1]], [[ -f a ]]
_NOTE_MARK = regex(r"\[\[(\d{1,4}\]\])\((?=#(?:foot|end)note-\d+\))")  # as markitdown has it
_NO_FENCE = regex(r"^( {0,3})(~{3,}+)(?=[^\n~]*+~)", re.MULTILINE)  # ~~~ Part 2 ~~~
_LINK_TARGET = regex(r"[a-z]{3,}:|<|.*[/#%]|.*\.[a-z]\w{1,4}$", re.IGNORECASE)
_WORD_WITH_BACKSLASH = regex(r"(?<!\S)[^\s\\]*+\\\S*+")
_ESCAPE = regex(r"\\[!-$&-+\-.:<->@\[-`{-~]|\\\Z")  # none escapes , ; / ? or %
_BACKSLASH = regex(r"\\(?!\|)(\$?)")
_CONTINUED = regex(r"(?<=\S )\\$", re.MULTILINE)
_SIGN_ALONE = regex(r"(\n {0,3})([-=+*#])(?=\2?[ \t]*+$)", re.MULTILINE)
_MORE_THAN = regex(r"(\n {0,3})(>)(?=[=\d.]|>\d)")
# A converter leaves a blank line before a block, and none after a line that breaks off.
_WRAPPED = regex(r"\n(?:> |[-+*] [\d.]|#{1,6} [\da-z])")
_BLOCK_START = regex(r"[-*+] |[\s>#|]|\d{1,9}[.)] ")
_BREAKS_OFF = regex(r"(?:(?<![\^\w-])[\w-]*[^\W\d]|[,=({])\Z")


def mask_source_signs(text: str, masks: Masks) -> str:
    def with_sign_masked(match: re.Match[str]) -> str:
        return match[1] + masks.of(match[2])

    if "\\" in text:
        text = _WORD_WITH_BACKSLASH.sub(lambda word: _with_backslashes(word[0], masks), text)
        text = _CONTINUED.sub(lambda _: masks.of("\\"), text)
    if "]:" in text:
        text = _mask_unused_definitions(text, masks)
    if "~~~" in text:
        text = _NO_FENCE.sub(lambda line: line[1] + masks.of("~") * len(line[2]), text)
    if "[[" in text:
        text = _NOTE_MARK.sub(lambda m: f"{masks.of('[[', 'note')}{m[1]}{masks.of('(')}", text)
        text = _NO_WIKILINK.sub(lambda match: match[1] + masks.of("[") + "[", text)
    if "](" in text:
        text = _LINK.sub(lambda link: _unless_address(link, masks), text)
    # A line's end is found many times faster than a line's start.
    text = _MORE_THAN.sub(with_sign_masked, _SIGN_ALONE.sub(with_sign_masked, f"\n{text}"))[1:]
    return _mask_wrapped_signs(text, masks) if _WRAPPED.search(text) else text


def with_note_marks(pieces: Sequence[Inline], masks: Masks) -> Sequence[Inline]:
    """Raised and in brackets, so that a note's number is no part of the figure before it."""
    if not (opening := masks.used("note")):
        return pieces
    mark = re.compile(rf"{opening}(\d+)\]\].#\w+-\d+\)")
    result: list[Inline] = []
    for piece in pieces:
        if not isinstance(piece, str | Run):
            result.append(piece)
            continue
        run = Run(piece) if isinstance(piece, str) else piece
        for position, text in enumerate(mark.split(run.text)):
            if position % 2:
                result.append(Run(f"({text})", run.style | SUPERSCRIPT))
            elif text:
                result.append(text if isinstance(piece, str) else replace(run, text=text))
    return result


def _mask_wrapped_signs(text: str, masks: Masks) -> str:
    """As in "a rise of" / "+ 3 points", or a command after its prompt."""
    lines = text.split("\n")
    continued = False
    for number, (line, below) in enumerate(zip(lines[1:], [*lines[2:], ""], strict=True), 1):
        above = lines[number - 1]
        runs_on = continued or (not _BLOCK_START.match(above) and _BREAKS_OFF.search(above[-40:]))
        in_list = line[:1] in "-+*" and below[:2] == line[:2]
        if continued := bool(runs_on and not in_list and _WRAPPED.match(f"\n{line[:8]}")):
            lines[number] = masks.of(line[0]) + line[1:]
    return "\n".join(lines)


def _with_backslashes(word: str, masks: Masks) -> str:
    r"""One backslash that escapes nothing, as in `C:\Users\*.txt`, shows that none was escaped."""
    if "\\" not in _ESCAPE.sub("", word):
        return word
    return _BACKSLASH.sub(lambda m: masks.of("\\") + (m[1] and masks.of("$")), word)


def _unless_address(link: re.Match[str], masks: Masks) -> str:
    """`f[0](x)` is a call."""
    return link[0] if _LINK_TARGET.match(link[1]) else f"]{masks.of('(')}{link[1]}"


def _mask_unused_definitions(text: str, masks: Masks) -> str:
    """`[Chair]: Agreed.` is a line of a transcript. It defines a link only if it gives an address
    that the text uses."""
    used = {label.casefold() for label in _LABEL.findall(text)}

    def masked(line: re.Match[str]) -> str:
        defines = line[2].casefold() in used and _ADDRESS.match(line[3])
        return line[0] if defines else line[1] + masks.of(":")

    return _DEFINITION.sub(masked, text)
