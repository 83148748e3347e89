"""Look up interface text, and write dates, numbers and plurals in its language."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache, partial
from hashlib import sha256
from importlib import resources
from pathlib import Path
from typing import NamedTuple

import msgspec

from anchorpress.model.nodes import Fact
from anchorpress.support import limits
from anchorpress.support.patterns import regex
from anchorpress.support.user_cache import UserCache, code_digest

_ISO_DATE = regex(r"(\d{4})-(0[1-9]|1[0-2])-(\d\d)")
_FOLDER = resources.files("anchorpress.site_config") / "text"
# Babel takes 20 ms to load. These languages need nothing of it: they group digits in threes, with
# this sign, and only 1 is singular.
_THOUSANDS = {"en": ",", "de": "."}


@cache
def languages() -> frozenset[str]:
    names = (file.name for file in _FOLDER.iterdir())
    return frozenset(name.removesuffix(".yml") for name in names if name.endswith(".yml"))


def interface_language(tag: str) -> str:
    """The language that we have text for and that comes closest to a tag such as `de-AT`."""
    tag = tag.lower().replace("_", "-")
    return next((name for name in (tag, tag.partition("-")[0]) if name in languages()), "en")


@cache
def catalogue(language: str) -> Mapping[str, str]:
    """Kept as JSON between runs, which is read in a twentieth of the time."""
    source = (_FOLDER / f"{language}.yml").read_bytes()
    kept = UserCache("interface", _reader_digest, limits.THEME_CACHE_BYTES)
    key = sha256(source).hexdigest()
    if stored := kept.load(key):
        return msgspec.json.decode(stored, type=dict[str, str])
    import yaml

    entries: dict[str, str] = yaml.load(source, yaml.CBaseLoader)
    kept.store(key, msgspec.json.encode(entries))
    return entries


@cache
def _reader_digest() -> bytes:
    return code_digest([Path(__file__)], ["yaml"])


class Counting(NamedTuple):
    """How a language writes a whole number, and the plural category of that number."""

    digits: Callable[[int], str]
    plural: Callable[[int], str]


def counting_in(language: str) -> Counting:
    if sign := _THOUSANDS.get(language):
        return Counting(
            lambda count: f"{count:,}".replace(",", sign),
            lambda count: "one" if count == 1 else "other",
        )
    return counting_by_babel(language)


def counting_by_babel(language: str) -> Counting:
    from babel import Locale
    from babel.numbers import format_decimal

    locale = Locale.parse(language, sep="-")
    return Counting(partial(format_decimal, locale=locale), locale.plural_form)


def _months_by_babel(language: str) -> list[str]:
    from babel.dates import get_month_names

    names = get_month_names("abbreviated", locale=language.replace("-", "_"))
    return [names[month] for month in range(1, 13)]


class Text:
    """The words of one language for one format. All that it returns is plain text."""

    def __init__(self, language: str, source_format: str) -> None:
        self.language, self._format = language, source_format
        general = {**catalogue("en"), **catalogue(language)}
        # A format's own wording wins even in English: another format's meaning would mislead.
        prefix = f"{source_format}."
        self._entries = general | {
            key.removeprefix(prefix): words
            for key, words in general.items()
            if key.startswith(prefix)
        }
        # Babel's names can change with its release, so a language's own come first.
        own = catalogue(language).get("date.months", "").split()
        self._months = own or _months_by_babel(language)
        # Stored in the site with `date.format`, so that it verifies after either has changed.
        self._entries["date.months"] = " ".join(self._months)
        digits, self._plural = counting_in(language)
        # Pages repeat the same few values.
        self.number = lru_cache(10_000)(digits)
        self.date = lru_cache(10_000)(self._date)
        self._counted = lru_cache(10_000)(self._count)
        self.fact = lru_cache(10_000)(self._fact)  # the label and the value of each, in words

    def __call__(self, key: str, /, **values: object) -> str:
        return self._entries[key].format_map(values) if values else self._entries[key]

    def get(self, key: str, default: str = "") -> str:
        return self._entries.get(key, default)

    def english(self, key: str) -> str:
        return text_for("en", self._format).get(key)

    def is_translated(self, key: str) -> bool:
        return self.get(key) != self.english(key)

    def word(self, group: str, word: str, suffix: str = "") -> str:
        """The label of a word from the graph, or the word itself where we have none."""
        return self._entries.get(f"{group}.{word}{suffix}", word)

    def count(self, key: str, count: int, /, **values: object) -> str:
        """The key ends in the number's plural category, or in `other` where it has no text."""
        return self._count(key, count, **values) if values else self._counted(key, count)

    def _count(self, key: str, count: int, /, **values: object) -> str:
        words = self.get(f"{key}.{self._plural(count)}") or self(f"{key}.other")
        return words.format(count=self.number(count), **values)

    def listed(self, items: Sequence[str]) -> str:
        """As in "a, b and c"."""
        if len(items) < 2:
            return "".join(items)
        return self("queried.list", others=", ".join(items[:-1]), last=items[-1])

    def _date(self, value: str) -> str:
        """An ISO date as people write it. Anything else is left as it is."""
        if not (match := _ISO_DATE.fullmatch(value)):
            return value
        year, month, day = match.groups()
        return self("date.format", day=int(day), month=self._months[int(month) - 1], year=year)

    def _fact(self, fact: Fact) -> tuple[str, str]:
        value = self.get(f"fact.{fact.key}.{fact.value}") or self.date(fact.value)
        return self.word("fact", fact.key), value

    def matching(self, pattern: str) -> dict[str, str]:
        """The entries whose whole key matches a regular expression."""
        keys = sorted(filter(re.compile(pattern).fullmatch, self._entries))
        return {key: self._entries[key] for key in keys}


@cache
def text_for(language: str, source_format: str) -> Text:
    return Text(language, source_format)
