"""Write the number of a list's item as a word processor or a browser does."""

from string import ascii_lowercase

_ROMAN = (
    *((1000, "m"), (900, "cm"), (500, "d"), (400, "cd"), (100, "c"), (90, "xc"), (50, "l")),
    *((40, "xl"), (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i")),
)
_ALPHABETS = {
    "a": ascii_lowercase,
    "а": "абвгдежзиклмнопрстуфхцчшщыэюя",
    "α": "αβγδεζηθικλμνξοπρστυφχψω",
    "①": "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳",
}
_CHINESE = ("", *"一二三四五六七八九")
_LARGEST = 3999


def numeral(number: int, first: str, *, doubling: bool = False) -> str:
    """`first` is how the series starts: 1, 01, 1st, a, A, i, I and so on.

    After z come aa and ab, or with `doubling` aa and bb. An unknown series gives nothing, so that
    no number is made up.
    """
    series = first.lower()
    if series in ("1", "01") or (series and not 0 < number <= _LARGEST):
        return str(number).zfill(len(series))
    if series == "1st":
        endings = {} if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}
        return f"{number}{endings.get(number % 10, 'th')}"
    if series == "一":
        return _chinese(number)
    if series == "i":
        text = _roman(number)
    elif alphabet := _ALPHABETS.get(series):
        text = _letters(number, alphabet, doubling)
    else:
        return ""
    return text.upper() if first.isupper() else text


def _roman(number: int) -> str:
    text = ""
    for value, letters in _ROMAN:
        times, number = divmod(number, value)
        text += letters * times
    return text


def _letters(number: int, alphabet: str, doubling: bool) -> str:
    rounds, place = divmod(number - 1, len(alphabet))
    if doubling or not rounds:
        return alphabet[place] * (rounds + 1)
    return _letters(rounds, alphabet, doubling) + alphabet[place]


def _chinese(number: int) -> str:
    if number < 100:
        tens, ones = divmod(number, 10)
        return _CHINESE[tens] * (tens > 1) + "十" * (tens > 0) + _CHINESE[ones]
    if number >= 1000:
        return str(number)
    hundreds, rest = divmod(number, 100)
    joint = "零" if 0 < rest < 10 else "一" if 10 <= rest < 20 else ""
    return f"{_CHINESE[hundreds]}百{joint}{_chinese(rest)}"
