"""Find the figures in a text."""

import re
from fractions import Fraction

from anchorpress.parsing.figures.figure import Amount, Date, Figure, Kind, Qualifier, Value

_WORDS = "two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_POWERS = {"thousand": 3, "million": 6, "millionen": 6, "billion": 9, "milliarden": 9}
_QUALIFIERS: dict[str, Qualifier] = {
    "about": "about",
    "rund": "about",
    "nearly": "nearly",
    "more than": "more-than",
    "at least": "at-least",
    "less than": "less-than",
    "up to": "at-most",
}
_FIGURE = re.compile(
    rf"(?:\b(?P<qualifier>{'|'.join(_QUALIFIERS)}) )?(?<![\w.,])(?<![A-Z]-)(?P<figure>"
    rf"(?P<number>\d{{1,20}}(?:[.,]\d{{1,9}}){{0,5}}|(?:{'|'.join(_WORDS)})\b)"
    rf"(?: (?P<power>{'|'.join(_POWERS)})\b)?(?P<percent> ?(?:%|per ?cent|prozent))?)",
    re.IGNORECASE,
)


def read_figures(text: str, language: str, *, output: bool = False) -> list[Figure]:
    """The figures of a text, in order. In a program's `output`, label words hide nothing."""
    figures = []
    for match in _FIGURE.finditer(text):
        written = match["number"].lower()
        in_words = written in _WORDS
        digits = str(_WORDS.index(written) + 2) if in_words else written
        group = r"\." if language.startswith("de") else ","
        digits = re.sub(group + r"(?=\d{3}\b)", "", digits).replace(",", ".")
        if digits.count(".") > 1:
            continue
        scale = 10 ** _POWERS.get((match["power"] or "").lower(), 0)
        step = Fraction(scale, 10 ** len(digits.partition(".")[2]))
        kind: Kind = "percent" if match["percent"] else "number"
        values: tuple[Value, ...] = (Amount(Fraction(digits) * scale, step, kind),)
        if re.fullmatch(r"(19|20)\d\d", match["figure"]):
            values = (Date(int(written)), *values)
        qualifier = _QUALIFIERS.get((match["qualifier"] or "").lower())
        figures.append(
            Figure(span=match.span("figure"), values=values, qualifier=qualifier, in_words=in_words)
        )
    return figures
