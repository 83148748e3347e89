"""Give a text one spelling for its digits, spaces and dashes, and mask what holds no figure."""

import re
import unicodedata
from collections.abc import Iterable

from anchorpress.parsing.figures.tex import MASK, Edit, formula_edits
from anchorpress.support.patterns import regex

THIN_SPACE = "\u202f"  # any narrow or no-break space between two digits

Origins = list[tuple[int, int]]  # of each character, its place in the text as it was given

_SAME = {
    **dict.fromkeys("‐‑﹣", "-"),
    **dict.fromkeys("’ʼ‘", "'"),
    "‒": "–",
    "－": "−",
    "＋": "+",
    "％": "%",
    "٪": "%",
    "﹪": "%",
    "٫": "·",
    "٬": "'",
    "＄": "$",
    "￥": "¥",
    "￡": "£",
    "⁄": "/",
    "∕": "/",
    "／": "/",
    "⋅": "·",
    "～": "~",
    "＜": "<",
    "＞": ">",
    "İ": "I",  # in lower case, "İ" would be two characters
}
_SPACES = "\u00a0\u2000-\u200a\u202f\u205f\u3000"
_VARIANT = regex(rf"[{''.join(_SAME)}{_SPACES}]|(?![0-9])\d|(?<=\d)[，．：](?=\d)")
_UNEVEN = regex(r"[\u00ad\u200b-\u200f\u2060\ufeff]+|[^\W\d][\u0300-\u036f]{1,4}| {2,}")
# A raised number may be a power or a note's mark instead, as in 10²/4 and m²⁄4.
_ABOVE = r"(?<![^\W\d])(?<![)\]⁻.,%])[⁰¹²³⁴-⁹]{1,3}"
_FRACTION = regex(
    rf"{_ABOVE}(?:⁄\d+|[⁄∕/][₀-₉]+)|(?<!\d){_ABOVE}[∕/]\d+|(?<!\d)\d{{1,3}}[⁄∕/][₀-₉]+"
)

# HTML that the Markdown reader leaves as it is. Its ">" would be read as "more than".
_TAG = regex(r"</?(?:[abiu]|em|strong|span|mark|small|font|abbr|ins)(?: [\w-]+=[^<>]{0,200})?>")

_EXTENSIONS = (
    "md|txt|csv|tsv|json|jsonl|ya?ml|toml|xml|html?|pdf|docx?|xlsx?|pptx?|odt|ods|png|jpe?g|gif|svg"
    "|tiff?|zip|gz|tar|py|js|ts|sh|sql|ipynb|log|bib|tex|mp[34]|com|org|net|gov|edu|io"
)
_ADDRESS_SIGN = regex(rf"://|www\.|@\w|10\.\d{{4,9}}/|\.(?:{_EXTENSIONS})\b")
_WORD = regex(r"[!#-'*-;=?-Z^-z~À-ɏ]+")  # up to a space, a bracket or another script
_STRUCK = regex(r"~~(?=\S)[^~]*+(?:~[^~]++)*+~~")
_CITATION = regex(r"(?<!CI )\[(?:\^[\w-]{1,40}|[1-9]\d{0,2}(?: ?[,;–-] ?[1-9]\d{0,2}(?<!000))*)\]")


def respelled(text: str) -> tuple[str, Origins | None]:
    """The origins are None if no character has moved."""
    origins = None
    if "$" in text:
        text, origins = _edited(text, formula_edits(text), origins)
    if "<" in text:
        text, origins = _edited(text, ((*tag.span(), "") for tag in _TAG.finditer(text)), origins)
    if not text.isascii():
        text, origins = _edited(text, map(_on_the_line, _FRACTION.finditer(text)), origins)
        text = _VARIANT.sub(_usual, text)
    if "  " in text or not text.isascii():
        edits = ((*match.span(), _even(match)) for match in _UNEVEN.finditer(text))
        text, origins = _edited(text, edits, origins)
    return text, origins


def masked(text: str, *, output: bool) -> str:
    """Masks struck words, addresses, file names and citations. In `output`, [3, 4] is a list."""
    if "~~" in text:
        text = _STRUCK.sub(_mask, text)
    if "[" in text and not output:
        text = _CITATION.sub(_mask, text)
    if _ADDRESS_SIGN.search(text):
        text = _WORD.sub(_mask_address, text)
    return text


def _on_the_line(fraction: re.Match[str]) -> Edit:
    """1¹⁄₂ becomes 1 1/2."""
    start, end = fraction.span()
    space = " " * fraction.string[start - 1 : start].isdecimal()
    return start, end, space + unicodedata.normalize("NFKC", fraction[0])


def _usual(match: re.Match[str]) -> str:
    character, (start, end) = match[0], match.span()
    if character.isspace():
        between_digits = (match.string[start - 1 : start] + match.string[end : end + 1]).isdecimal()
        return THIN_SPACE if between_digits and 0 < start < len(match.string) - 1 else " "
    if character.isdecimal():
        return str(int(character))
    return _SAME.get(character) or unicodedata.normalize("NFKC", character)


def _even(match: re.Match[str]) -> str:
    if match[0][0] == " ":
        # Columns that spaces keep apart must not become one number.
        return "\t" if match.string[match.end() : match.end() + 1].isdecimal() else " "
    return unicodedata.normalize("NFC", match[0]).replace("İ", "I") if match[0][0].isalnum() else ""


def _edited(
    text: str, edits: Iterable[Edit], earlier: Origins | None
) -> tuple[str, Origins | None]:
    changes = list(edits)
    if not changes:
        return text, earlier
    places = earlier or [(index, index + 1) for index in range(len(text))]
    pieces, origins, position = [], [], 0
    for start, end, new in changes:
        pieces += [text[position:start], new]
        origins += places[position:start] + [(places[start][0], places[end - 1][1])] * len(new)
        position = end
    return "".join(pieces) + text[position:], origins + places[position:]


def _mask(match: re.Match[str]) -> str:
    return MASK * len(match[0])


def _mask_address(word: re.Match[str]) -> str:
    if not _ADDRESS_SIGN.search(word[0]):
        return word[0]
    if "/" in word[0] and "," not in word[0].partition("/")[0]:
        return _mask(word)
    fields = word[0].split(",")  # a row of a CSV file
    return ",".join(MASK * len(each) if _ADDRESS_SIGN.search(each) else each for each in fields)
