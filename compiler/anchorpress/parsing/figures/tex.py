"""Turn the numbers in simple TeX formulas into plain text, and mask the rest of each formula."""

import re
from collections.abc import Iterator

from anchorpress.support.patterns import regex

MASK = "\ufffc"
Edit = tuple[int, int, str]  # start, end and what takes their place

# As in Pandoc, so that "$5 and $10" and "$5-$10" are prices.
_FORMULA = regex(
    r"\$\$(?P<display>[^$]{1,2000})\$\$"
    r"|(?<![\w\\$])\$(?P<inline>(?![\s$])(?:\\.|[^$\\\n]){1,500}+)(?<![\s(])\$(?!\d)"
)
_PRICES = regex(r"(?![^\\]*\\)(?:\d.*[A-Za-z]{2}|.* \| |.*\bUS$)")  # "$5 or US$ 6"
_SIGNS = {
    r"\%": "%",
    r"\$": "$",
    r"\times": "×",
    r"\cdot": "×",
    r"\pm": "±",
    r"\approx": "≈",
    r"\sim": "~",
    r"\le": "≤",
    r"\leq": "≤",
    r"\ge": "≥",
    r"\geq": "≥",
    r"\lt": "<",
    r"\gt": ">",
    r"\,": "\u202f",
    r"\;": " ",
    "\\ ": " ",
    "~": " ",
    r"\!": "",
    "{,}": ",",
    "{.}": ".",
    r"^\circ": "°",
    r"^{\circ}": "°",
    "{": "",
    "}": "",
}
_RELATION = regex(r"([=<>]|\\(?:approx|sim|leq?|geq?|lt|gt)(?![a-z]))")
_PIECE = regex(
    r"\\(?:text|textrm|mathrm|mathbf|textbf)\{(?P<text>[^{}]*)\}"
    r"|\\[td]?frac\{(?P<above>\d+)\}\{(?P<below>\d+)\}"
    r"|\^\{(?P<power>[-+]?\d+)\}"
    r"|\^\\circ|\^\{\\circ\}|\{[,.]\}|\\[A-Za-z]+|\\.|[{}~]"
)
_NO_NUMBER = regex(r"[^\d\s.,%^+−–×±()\[\]-]")


def formula_edits(text: str) -> Iterator[Edit]:
    for formula in _FORMULA.finditer(text):
        if _PRICES.match(formula["inline"] or ""):
            continue
        start, end = formula.span("display" if formula["display"] else "inline")
        yield formula.start(), start, ""
        for index, side in enumerate(_RELATION.split(text[start:end])):
            if index % 2 or _is_number(side):
                for piece in _PIECE.finditer(text, start, start + len(side)):
                    yield *piece.span(), _plain(piece)
            elif side:
                yield start, start + len(side), MASK
            start += len(side)
        yield end, formula.end(), ""


def _is_number(side: str) -> bool:
    """The 2 in `2x + 1` is no figure, but one side of `n = 42` is."""
    known = all(_plain(piece) != MASK for piece in _PIECE.finditer(side))
    has_digit = any(character.isdigit() for character in side)
    return known and has_digit and not _NO_NUMBER.search(_PIECE.sub("", side))


def _plain(piece: re.Match[str]) -> str:
    if piece["text"] is not None:
        return piece["text"]
    if piece["above"]:
        return f"{piece['above']}/{piece['below']}"
    return f"^{piece['power']}" if piece["power"] else _SIGNS.get(piece[0], MASK)
