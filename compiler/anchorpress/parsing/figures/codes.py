"""Find digits that their spelling shows to be no figure: GPT-4, a hash, a telephone number."""

from anchorpress.parsing.figures.phrases import LETTER
from anchorpress.parsing.figures.text import Text, is_letter
from anchorpress.support.patterns import regex

_REST = regex(rf"(?:[\d_]|{LETTER})*(?:[-.](?:[\d_]|{LETTER})+)*")
_MORE_MARKS = regex(r"(?:[,–]\d\d?(?![\d%]|\.\d))+")  # "as it cites12,13,18"
_SIZE = regex(r"\d{1,3}(?:\.\d)?[bm]\b")
_CODE = regex(
    r"(?<=\+)\d{1,3}(?:[ -]?\(?\d{1,5}\)?){2,6}(?<=\d{3})(?<![ -]000)(?<=[\d ()-]{10})(?![.,]?\d)"
    r"|(?<=\()\d{3,5}\) ?\d{3,4}[ -]\d{3,4}"  # telephone numbers
    r"|0\d{2,4}[ /-]\d{3,8}(?:[ -]\d{2,6})*"
    r"|\d++(?:-\d++){2,}+(?:-x\b)?(?![%.,]\d|%)"  # an ISBN, a part number
    r"|(?:10|127|172|192)(?:\.(?:1?\d?\d|2[0-5]\d)){3}(?![.,]?\d)(?<!000)(?::\d+)?"
    r"|\d\d(?:0[1-9]|1[0-2])\.\d{4,5}v\d+"  # arXiv
    r"|(?:19|20)\d\d/\d{3}\b|\d{2,4}/\d+/e[cugw]+\b"  # a law
    r"|0x[\da-f]+|(?=\d*+[a-f]++\d)[\da-f]{7,}+(?![g-z+-])|[\da-f]{8}(?:-[\da-f]{4,12}){4}"
)


def end_of_word(text: Text, start: int) -> int:
    match = _REST.match(text.lower, start)
    end = max(match.end() if match else 0, start + 1)
    marks = None if text.output else _MORE_MARKS.match(text.lower, end)
    return marks.end() if marks else end


def is_inside_name(text: Text, start: int) -> bool:
    """CO2, GPT-4, x^2, or a footnote mark that has lost its height: "fell.12 The"."""
    before = text.at(start - 1)
    if before in " \n(" or start == text.taken:
        return False
    words = text.words
    if any((text.before(words.currency_signs, start), text.before(words.qualifiers, start))):
        return False
    if before == "-":
        prefix = text.previous(start - 1)
        is_word = prefix.end == start - 1 and is_letter(prefix.word) and prefix.end > text.taken
        is_sign = text.before(words.currency_signs, start - 1)
        return bool(is_word and not is_sign) and prefix.word not in words.hyphen_prefixes
    if before == ".":
        return bool(is_letter(text.at(start - 2))) or text.at(start - 2) in tuple(')]%"”')
    is_times = before == "x" and start - 1 == text.taken > 0  # 1920x1080
    return bool(is_letter(before) or before in "_^") and not is_times


def is_size_in_name(text: Text, start: int) -> bool:
    """The 13B of "Vicuna-13B" is evidence of a size."""
    return text.at(start - 1) == "-" and bool(_SIZE.match(text.lower, start))


def end_of_code(text: Text, start: int) -> int | None:
    """Telephone numbers, hashes and the like, and names that begin with a digit."""
    name = text.after(text.words.names, start)
    if name and not text.at(name.end).isdigit():
        return name.end
    match = _CODE.match(text.lower, start)
    return match.end() if match else None
