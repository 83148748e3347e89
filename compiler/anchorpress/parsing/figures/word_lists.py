"""Load the files in `words/`. `lexicon.py` says what their keys mean."""

from functools import cache
from pathlib import Path
from typing import Any

LANGUAGES = ("en", "de", "fr", "es", "it", "pt", "nl")

WordLists = dict[str, Any]


@cache
def word_lists(name: str) -> WordLists:
    """`name` is one of `LANGUAGES`, or `common`."""
    import tomllib  # a command that traces nothing has no use for it

    return tomllib.loads((Path(__file__).with_name("words") / f"{name}.toml").read_text("utf-8"))


def lists_from_babel(tag: str) -> WordLists:
    """The decimal mark and the months of a language that has no file."""
    from babel import Locale, UnknownLocaleError  # slow to import, and seldom needed

    for name in (tag, tag.partition("-")[0]):
        try:
            locale = Locale.parse(name, sep="-")
        except (ValueError, UnknownLocaleError):
            continue
        forms = [
            locale.months[use][width]
            for use in ("format", "stand-alone")
            for width in ("wide", "abbreviated")
        ]
        names = {month: [form[month].lower() for form in forms] for month in range(1, 13)}
        return {
            "decimal_mark": "," if locale.number_symbols["latn"]["decimal"] == "," else ".",
            "months": {
                str(month): ",".join(name for name in spellings if name[0].isalpha())
                for month, spellings in names.items()
            },
        }
    return {}
