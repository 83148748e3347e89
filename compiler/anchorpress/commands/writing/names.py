"""Name new files as the format asks: lower-case ASCII words, joined by hyphens."""

import re
import textwrap
from collections.abc import Callable
from itertools import chain, count

from anyascii import anyascii

_LONGEST = 60
_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")  # no file on Windows may have such a name


def slug(text: str, otherwise: str = "note") -> str:
    """`otherwise` serves a text with no letter or digit."""
    words = re.findall(r"[a-z0-9]+", anyascii(text).lower().replace("'", ""))
    name = "-".join(textwrap.wrap(" ".join(words) or otherwise, _LONGEST)[0].split())
    return f"{name}-{otherwise}" if _DEVICE.fullmatch(name) else name


def free_name(name: str, is_taken: Callable[[str], bool]) -> str:
    numbered = (f"{name}-{number}" for number in count(2))
    return next(each for each in chain([name], numbered) if not is_taken(each))
