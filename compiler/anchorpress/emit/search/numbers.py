"""Write lists of numbers as strings, in half the room of JSON. search-index.js reads them.

A number is any count of `LEADING` digits and then one `LAST` digit, which also ends it.
"""

from collections.abc import Iterable
from string import ascii_letters, digits

# 64 of them. The site lists them, and in their usual order a search for a leaked number would hit.
LAST = f"{digits[::2]}{digits[1::2]}{ascii_letters}-_"
LEADING = "!#$%&'()*+,./:;=>?@[]^`{|}~"


class _Leading(dict[int, str]):
    def __missing__(self, number: int) -> str:
        """Digits count from 1, so that no string of them is wasted on leading zeros."""
        higher, digit = divmod(number - 1, len(LEADING))
        self[number] = written = self[higher] + LEADING[digit]
        return written


_LEADING = _Leading({0: ""})
_SHORT = [leading + last for leading in ("", *LEADING) for last in LAST]


def packed(numbers: Iterable[int]) -> str:
    short = len(_SHORT)
    return "".join([_SHORT[n] if n < short else _LEADING[n >> 6] + LAST[n & 63] for n in numbers])
