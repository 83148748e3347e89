"""Look up interface text, and write dates, numbers and plurals in its language."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache, partial
from importlib import resources

import yaml
from babel import Locale
from babel.dates import get_month_names
from babel.numbers import format_decimal

from anchorpress.model.nodes import Fact

_ISO_DATE = re.compile(r"(\d{4})-(0[1-9]|1[0-2])-(\d\d)")
_FOLDER = resources.files("anchorpress.site_config") / "text"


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
    entries: dict[str, str] = yaml.load(
        (_FOLDER / f"{language}.yml").read_bytes(), yaml.CBaseLoader
    )
    return entries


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
        locale = Locale.parse(language, sep="-")
        # Babel's names can change with its release, so a language's own come first.
        own = catalogue(language).get("date.months", "").split()
        self._months = own or [
            get_month_names("abbreviated", locale=locale)[n] for n in range(1, 13)
        ]
        # Stored in the site with `date.format`, so that it verifies after either has changed.
        self._entries["date.months"] = " ".join(self._months)
        self._plural = locale.plural_form
        # Babel takes microseconds for each, and pages repeat the same few values.
        self.number = lru_cache(10_000)(partial(format_decimal, locale=locale))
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
        words = self.get(f"{key}.{self._plural(count)}") or self(f"{key}.other")
        return words.format(count=self.number(count), **values)

    def listed(self, items: Sequence[str]) -> str:
        """As in "a, b and c"."""
        if len(items) < 2:
            return "".join(items)
        return self("queried.list", others=", ".join(items[:-1]), last=items[-1])

    def date(self, value: str) -> str:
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
