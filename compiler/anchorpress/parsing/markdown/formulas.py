"""Tell the dollar signs around a formula from those of prices and shell variables."""

import re

from anchorpress.parsing.markdown.masks import Masks, margin_at
from anchorpress.support.patterns import regex

_DOLLARS = regex(r"\\.|\$++", re.DOTALL)
_INLINE = regex(r"\$(?!\s)((?:\\.|[^\\$`\n]){1,2000}+)(?<!\s)\$")
_DISPLAY = regex(r"\$\$((?:\\[^`]|[^\\$`~]|\$(?!\$)|~(?!~~))++)\$\$(?!\$)")
_BLANK_LINE = regex(r"\n[ \t>]*+\n")
_BLOCK_ID = regex(r"\s\^[A-Za-z0-9-]++[ \t]*+\n[ \t>]*+\n")
_OWN_LINES = regex(r"[ \t]*+\n.*\n[ \t>]*+", re.DOTALL)
_LINE_END = regex(r"[ \t.,]*+(?:\^[\w-]+[ \t]*+)?(?:\n|\Z)")
# What no price or variable opens with, so that it may touch a word or a number: H$_2$O, $\pm$5.
_SURELY_TEX = regex(r"[\\^_]|[<>=+-]\Z")
_TEX_SIGN = regex(r"[\\^_=]")
_PRICE_AND_WORDS = regex(r"[\d.,)]++\S*+ .*?(?<![^\W\d])[^\W\d]{2}")
_WORDS = regex(r"[^\W\d]{3},? [^\W\d]{2}")
# Within a formula, a footnote would not count and a hidden note's name would not be withheld.
_MARKDOWN = regex(r"\[\^[^\[\]\s]{1,200}\]|\[\[[^\[\]]{1,500}\]\]|\]\([^()]{0,500}[^\W\d]{3}")
_OTHER_CODE = regex(r"</[A-Za-z]+>|^\{\w\w++\}(?![\^_]|\Z)")  # HTML, or a ${variable}
_ESCAPE = regex(r"\\([!-/:-@\[-`{-~])")
_WITHIN = regex(r"[{}$]|\\(?!\|)")  # a table needs to see the escape of a bar


def mask_formulas(text: str, masks: Masks, *, verbatim: bool) -> str:
    """Leave the parser only the dollar signs of formulas, and nothing to misread within them."""
    parts: list[str] = []
    done = position = 0
    while sign := _DOLLARS.search(text, position):
        start, position = sign.span()
        if sign[0][0] == "\\":
            continue
        dollars = sign[0]
        formula = _formula_at(text, start, dollars, verbatim)
        if formula is None:
            masked = masks.of("$") * len(dollars)
        else:
            tex = _WITHIN.sub(lambda match: masks.of(match[0]), formula[1])
            if "\n" in tex:
                line = text[max(start - 200, 0) : start].rpartition("\n")[2]
                tex = masks.joined(tex, margin_at(text, start) or _quote_marks(line))
            masked, position = f"{dollars}{tex}{dollars}", formula.end()
        parts += text[done:start], masked
        done = position
    return "".join((*parts, text[done:]))


def tex_of(typed: str, *, verbatim: bool) -> str:
    """On one line, and without the escapes that some converters write even within a formula."""
    tex = re.sub(r"\s+", lambda space: " " if "\n" in space[0] else space[0], typed)
    if not verbatim:
        return tex
    if re.search(r"\\\\[A-Za-z]{2}", tex) and "\\" not in _ESCAPE.sub("", tex):  # pandoc, in GFM
        return _ESCAPE.sub(r"\1", tex)
    return re.sub(r"\\([_*])", r"\1", tex) if re.search(r"\\_\{|\\\*", tex) else tex  # markitdown


def _quote_marks(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t>"))]


def _formula_at(text: str, start: int, dollars: str, verbatim: bool) -> re.Match[str] | None:
    if len(dollars) > 2:
        return None
    pattern, is_formula = (_INLINE, _is_inline) if dollars == "$" else (_DISPLAY, _is_display)
    found = pattern.match(text, start)
    return (
        found if found and not _MARKDOWN.search(found[1]) and is_formula(found, verbatim) else None
    )


def _is_inline(found: re.Match[str], verbatim: bool) -> bool:
    tex, text, (start, end) = found[1], found.string, found.span()
    before, after = text[start - 1 : start], text[end : end + 1]
    if _OTHER_CODE.search(tex) or (after == "{" and tex[0] == "{"):
        return False
    if _SURELY_TEX.match(tex):
        return not (verbatim and tex[0] == "_" and tex[1:2].isalpha() and tex[2:3].isalpha())
    if after.isdecimal() or before.isdecimal() or _is_latin(before, upper=not verbatim):
        return False
    if not _TEX_SIGN.search(tex) and _PRICE_AND_WORDS.match(tex):
        return False
    if "\\" not in tex and (_WORDS.search(tex) or (tex[0] == ")" and tex[-1] == "(")):
        return False
    if not verbatim:
        return not (_is_latin(after, upper=True) and tex[-1] in "/:")
    in_command = before == "/" or _is_latin(after) or after in ("(", "{", "_", "$")
    return not (in_command or tex[-1] in '/:("=,;-' or not tex.strip(".,;:'\"()"))


def _is_latin(character: str, *, upper: bool = False) -> bool:
    return character.isascii() and (character.isupper() if upper else character.isalpha())


def _is_display(found: re.Match[str], verbatim: bool) -> bool:
    tex, text, (start, end) = found[1], found.string, found.span()
    if tex.isspace() or text[end : end + 1].isdecimal() or _BLOCK_ID.search(tex):
        return False
    alone = margin_at(text, start) is not None and bool(_LINE_END.match(text, end))
    if _BLANK_LINE.search(tex):
        return alone and bool(_OWN_LINES.fullmatch(tex))
    return alone or not verbatim or bool(_TEX_SIGN.search(tex)) or not re.search(r"\s", tex)
