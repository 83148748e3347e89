"""Read what a table's header says of its numbers: "Share (%)", `cost_usd`, "£m", "(000s)"."""

import re
from functools import lru_cache
from typing import NamedTuple

from anchorpress.parsing.figures.affixes import LETTER_SCALES
from anchorpress.parsing.figures.lexicon import Unit
from anchorpress.parsing.figures.reading import read_figures
from anchorpress.parsing.figures.text import Hit, Text
from anchorpress.support.patterns import regex

_WORD_BREAK = regex(r"_|(?<=[a-z]{2})(?=[A-Z][a-z]|ID\b)")
_THOUSANDS = regex(
    r"(?:(?<=[(\[£$€'’])|(?<=[x×] )|(?<=[x×])|(?<=\bin )|(?<=[(,] ))"
    r"(?:1[,.' ]?)?000(?:'?s)?(?![\d,.])"
    r"|(?<![\d,.'])000s?\b"
)
# Without one, "Euro area" and "Dollar stores" only may be columns of money.
_UNIT_MARK = regex(r"[%‰£$€¥(\[_]|000|\bin ")
_COUNT_AND_SHARE = regex(r"\b(?:n|no\.?|number|anzahl) ?\(%\)")
_PER = ("per", "pro", "je", "par", "por", "/")
_LONGEST = 400  # characters


class Header(NamedTuple):
    unit: Unit | None = None
    scale: int = 1
    of_labels: bool = False
    of_years: bool = False
    is_plain: bool = False  # it leaves no doubt of its unit or scale
    of_counts_first: bool = False  # "n (%)"


@lru_cache(maxsize=4096)
def read_header(header: str, language: str) -> Header:
    plain = _WORD_BREAK.sub(" ", header[:_LONGEST]).strip()
    thousands = _THOUSANDS.search(plain)
    if thousands:
        plain = plain[: thousands.start()] + plain[thousands.end() :]
    text = Text(_without_figures(plain, language), language)
    unit, scale = _unit_and_scale(text)
    words, name = text.words, plain.lower()
    ending = text.before(words.label_column_endings, len(text.lower))
    return Header(
        unit,
        1000 if thousands else scale,
        of_labels=name in words.label_columns or bool(ending),
        of_years=name.rpartition(" ")[2] in words.year_columns and not _is_rate(text),
        is_plain=bool((unit or thousands or scale > 1) and _UNIT_MARK.search(header)),
        of_counts_first=bool(_COUNT_AND_SHARE.search(name)),
    )


def _without_figures(header: str, language: str) -> str:
    """The cells are percentages under "2025 %", but not under "Losses above 15%"."""
    for figure in reversed(read_figures(header, language)):
        start, end = figure.span
        if not figure.weak and not re.match(r"(?:19|20)\d\d\b", header[start:end]):
            header = f"{header[:start]} {header[end:]}"
    return header


def _is_rate(text: Text) -> bool:
    return any(word in _PER for word in text.lower.replace("/", " / ").split())


def _unit_and_scale(text: Text) -> tuple[Unit | None, int]:
    words, unit, scale = text.words, None, 1
    token = text.next(0)
    while token.word:
        end = token.end
        is_divisor = text.previous(token.start).word in _PER  # "cost per million litres"
        if hit := text.after(words.units, token.start):
            end = hit.end
            if not unit and not is_divisor:
                unit, scale = hit.meaning, _letter_scale(text, hit) or scale
        elif (size := text.after(words.header_scales, token.start)) and not is_divisor:
            scale = size.meaning if size.meaning >= 1000 else scale
        token = text.next(end)
    return unit, scale


def _letter_scale(text: Text, currency: Hit[Unit]) -> int | None:
    """Beside a currency, "m" is no metre."""
    if currency.meaning.kind != "money":
        return None
    following, previous = text.next(currency.end), text.previous(currency.start)
    is_unit = text.at(following.end) in ("²", "³", "2", "3")
    return (None if is_unit else LETTER_SCALES.get(following.word)) or LETTER_SCALES.get(
        previous.word
    )
