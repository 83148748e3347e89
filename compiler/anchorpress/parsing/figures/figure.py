"""A figure as it was read: its place, what it may mean, and how exact it claims to be."""

from fractions import Fraction
from typing import Literal

from msgspec import Struct

Kind = Literal["number", "percent", "points", "money"]
# `nearly` and `just-over` round from one side. `bounded` is a comparison of unknown direction.
Qualifier = Literal[
    "exactly",
    "about",
    "nearly",
    "just-over",
    "more-than",
    "at-least",
    "less-than",
    "at-most",
    "bounded",
]


class Amount(Struct, frozen=True, gc=False):
    """3.3 million is 3,300,000 with a `step` of 100,000. A fifth is 20 percent, with no step."""

    value: Fraction
    step: Fraction | None  # the worth of the last digit that is written
    kind: Kind = "number"
    currency: frozenset[str] = frozenset()  # the ISO codes that its sign or word may stand for


class Date(Struct, frozen=True, gc=False):
    year: int | None = None
    month: int | None = None
    day: int | None = None
    decade: bool = False  # the ten years from `year`


class Time(Struct, frozen=True, gc=False):
    hour: int  # from 0 to 23
    minute: int


Value = Amount | Date | Time
P_VALUE = "p ="  # the unit of the 0.03 in "p = 0.03"


class Figure(Struct, frozen=True, gc=False, kw_only=True):
    """Each end of a range is a figure, with the magnitude, kind and sign that the two share."""

    span: tuple[int, int]  # with its sign, currency, magnitude and "%", but no qualifier or unit
    values: tuple[Value, ...]  # several if it can be read in several ways; the likeliest first
    qualifier: Qualifier | None = None
    loose: bool = False  # the qualifier may be a mere preposition: "over six years"
    unit: str = ""  # the word or symbol after it, in lower case, or `P_VALUE`
    in_words: bool = False  # written without digits
    # Evidence may hold a figure in this form, but a claim is not asked for one: "one", "twice",
    # "third", a month's name.
    weak: bool = False
    ordinal: bool = False  # a rank: "third", "3rd"
    # The two numbers of a ratio such as "nine out of ten", whose value is the share.
    parts: tuple[Amount, ...] = ()
    # Those of a cell's values that ignore what its column plainly says: the mere 45 under "£m".
    unheaded: tuple[Value, ...] = ()
