"""What a language's words mean in a figure. Each attribute is a key of the files in `words/`."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeVar, cast

from anchorpress.parsing.figures.figure import Kind, Qualifier
from anchorpress.parsing.figures.phrases import LETTER, Phrases, any_of, listed
from anchorpress.parsing.figures.word_lists import (
    LANGUAGES,
    WordLists,
    lists_from_babel,
    word_lists,
)

T = TypeVar("T")

FRACTION_SIGNS = "¼-¾⅐-⅞"
_MONTH_FIRST_REGIONS = ("us", "ph")


class Unit(NamedTuple):
    """A sign or word that gives a number its kind. A cent is money with a factor of 1/100."""

    kind: Kind
    factor: Fraction = Fraction(1)
    currency: frozenset[str] = frozenset()


class Lexicon:
    def __init__(self, own: WordLists, region: str = "") -> None:
        self._own = own
        self._files = [word_lists("common"), own]
        # Beside digits these are plain in any text, and a short text's language may be mistaken.
        self._with_borrowed = [word_lists("de"), word_lists("en"), *self._files]
        regional = self._table("regional_decimal_marks", str)
        # The marks that are decimal even before three digits
        self.decimal_marks: str = regional.get(region) or own.get("decimal_mark", ".")
        self.compounds: bool = own.get("compounds", False)  # a number is written as one word
        self.units_first: bool = own.get("units_first", False)  # "dreiundzwanzig"
        self.bare_magnitudes: bool = own.get("bare_magnitudes", False)  # "hundert" needs no "ein"
        self.capital_nouns: bool = own.get("capital_nouns", False)
        self.month_first: bool = own.get("month_first", False)  # "June 6" occurs
        self.reads_day_month = not (self.month_first and region in _MONTH_FIRST_REGIONS)
        self.reads_month_day = self.month_first and region in ("", "ca", *_MONTH_FIRST_REGIONS)
        self._read_numbers()
        self._read_shares()
        self._read_units()
        self._read_dates()
        self._read_comparisons()
        self._read_names()

    def _read_numbers(self) -> None:
        self.numbers = self._table("numbers", int)
        self.magnitudes = self._table("magnitudes", int)
        self.mixed_numbers = self._table("mixed_numbers", Fraction)  # "anderthalb"
        self.weak_numbers = self._table("weak_numbers", Fraction)
        self.ordinals = self._table("ordinals", int)
        self.ordinal_endings = self._list("ordinal_endings")  # after digits
        self.number_endings = self._list("number_endings")  # "fold"
        self.articles = self._list("articles")  # 1, but only before a magnitude or a denominator
        self.joiners = self._list("joiners")  # "two hundred and six"
        self.joins_after: int | None = self._own.get(
            "joins_after"
        )  # the least that a joiner follows
        self.decimal_words = self._list("decimal_words")
        self.and_a_half = self._list("and_a_half")
        self.vague = self._list("vague")  # before a magnitude
        self.doubtful_numbers = self._list("doubtful_numbers")  # also other words, so weak
        self.idioms = self._list("idioms")  # a number word in one is weak

    def _read_shares(self) -> None:
        self.denominators = Phrases(self._table("denominators", int))
        self.halves = self._list("halves")
        self.half_adjectives = self._list("half_adjectives")
        self.definite_articles = self._list("definite_articles")
        self.not_before_share = self._list("not_before_share")  # "the first half"
        self.after_share = self._list("after_share")  # beside function words and verbs
        self.of = self._list("of")
        self.ratio = self._list("ratio")
        self.every = self._list("every")

    def _read_units(self) -> None:
        def money(factor: Fraction) -> Callable[[str], Unit]:
            return lambda codes: Unit("money", factor, frozenset(codes.split()))

        def share(kind: Kind) -> Callable[[str], Unit]:
            return lambda factor: Unit(kind, Fraction(factor))

        self.durations = self._list("durations")
        self.measures = Phrases({**self._list("measures").meanings, **self.durations.meanings})
        self.measure_names = self._table("measure_names", str)  # the same in every language
        signs = self._table("currency_signs", money(Fraction(1)))
        signs |= self._table("currency_thousands", money(Fraction(1000)))
        self.currency_signs = Phrases(signs)  # these may also stand before their number
        self.units = Phrases(
            self._table("currency_words", money(Fraction(1)), borrow=True)
            | self._table("cents", money(Fraction(1, 100)), borrow=True)
            | self._table("percent", share("percent"), borrow=True)
            | self._table("points", share("points"), borrow=True)
            | signs
        )
        scales = self._table("short_magnitudes", int, borrow=True)
        scales |= self._table("magnitudes", int, borrow=True)
        self.scales = Phrases({word: n for word, n in scales.items() if word not in self.measures})
        self.header_scales = Phrases(scales | self._table("header_magnitudes", int, borrow=True))

    def _read_dates(self) -> None:
        self.months = Phrases(self._table("months", int, borrow=True))
        self.own_months = self._table("months", int)
        self.doubtful_months = self._list("doubtful_months", borrow=True)  # they need their capital
        self.date_joiners = self._list("date_joiners")
        self.before_day = self._list("before_day")
        self.before_year = self._list("before_year")
        self.before_decade = self._list("before_decade")
        self.decade_endings = self._list("decade_endings", borrow=True)
        self.morning = self._list("morning")
        self.afternoon = self._list("afternoon")
        self.clock = self._list("clock")

    def _read_comparisons(self) -> None:
        def qualifiers(key: str) -> Phrases[Qualifier]:
            return Phrases(self._table(key, lambda name: cast(Qualifier, name), without="loose"))

        self.qualifiers = qualifiers("qualifiers")
        self.later_qualifiers = qualifiers("later_qualifiers")
        self.loose = frozenset(listed(self._own.get("qualifiers", {}).get("loose", "")))
        self.than = self._list("than")
        self.links = self._list("links")  # between a qualifier and its figure: "a limit of 5"
        self.negations = self._list("negations")
        self.minus = self._list("minus")
        self.falls = self._list("falls")
        self.by = self._list("by")
        self.range = self._list("range")
        self.between = self._list("between")
        self.list = self._list("list")

    def _read_names(self) -> None:
        self.names = self._list("names")  # they begin with a digit
        self.labels = self._list("labels")  # the number after one is no figure
        self.doubtful_labels = self._list("doubtful_labels")  # the number after one is weak
        self.label_columns = self._list("label_columns", borrow=True)
        self.label_column_endings = self._list("label_column_endings", borrow=True)
        self.year_columns = self._list("year_columns", borrow=True)
        self.hyphen_prefixes = self._list("hyphen_prefixes")  # "mid-2025" is no name
        self.quantities = self._list("quantities")  # "SD 1.2" is no name
        self.streets = self._list("streets")
        self.determiners = self._list("determiners")
        self.function_words = self._list("function_words")
        self.plural_endings = tuple(self._list("plural_endings").meanings)
        self.verb_endings = tuple(self._list("verb_endings").meanings)

    @cached_property
    def number_part(self) -> re.Pattern[str]:
        """One word of a number, or one part of a compound."""
        return re.compile(any_of([*self.numbers, *self.magnitudes]))

    @cached_property
    def figure_start(self) -> re.Pattern[str]:
        """Finds a digit or a word that may begin a figure, in a text in lower case."""
        part = self.number_part.pattern
        more = rf"(?:{any_of(self.joiners.meanings)}?{part}){{0,12}}" if self.compounds else ""
        endings = [*self.number_endings.meanings]
        if self.compounds:
            endings += [*self.and_a_half.meanings, *self.denominators.meanings]
            endings += (word for word in self.units.meanings if word.startswith("prozentig"))
        others = [*self.mixed_numbers, *self.weak_numbers, *self.ordinals, *self.own_months]
        for phrases in (self.halves, self.half_adjectives, self.denominators, self.every):
            others += phrases.meanings
        word = f"(?P<number>{part}{more}){any_of(endings)}?|{any_of(others)}"
        return re.compile(rf"[0-9{FRACTION_SIGNS}]|(?<!{LETTER})(?:{word})(?!{LETTER})")

    def _list(self, key: str, *, borrow: bool = False) -> Phrases[None]:
        files = self._with_borrowed if borrow else self._files
        return Phrases({phrase: None for file in files for phrase in listed(file.get(key, ""))})

    def _table(
        self, key: str, meaning: Callable[[str], T], *, borrow: bool = False, without: str = ""
    ) -> dict[str, T]:
        table: dict[str, T] = {}
        for file in self._with_borrowed if borrow else self._files:
            for name, phrases in file.get(key, {}).items():
                if name != without:
                    table |= dict.fromkeys(listed(phrases), meaning(name))
        return table


@lru_cache(maxsize=64)
def lexicon_for(language: str) -> Lexicon:
    tag = language.strip().replace("_", "-") or "en"
    code, *subtags = tag.lower().split("-")
    region = next((subtag for subtag in subtags if len(subtag) in (2, 3)), "")
    return Lexicon(word_lists(code) if code in LANGUAGES else lists_from_babel(tag), region)
