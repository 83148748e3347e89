"""A number while it is being read. It grows by its sign, magnitude and unit, and by its range."""

from fractions import Fraction
from typing import Literal

from msgspec import Struct

from anchorpress.parsing.figures.figure import Amount, Kind, Qualifier, Value
from anchorpress.parsing.figures.lexicon import Unit

ONE = Fraction(1)


class Number(Struct, gc=False):
    start: int
    end: int
    value: Fraction
    step: Fraction | None = ONE
    # `whole` is digits alone, and `decimal` has one decimal mark. A name may hold either.
    form: Literal["whole", "decimal", "words", "other"] = "other"
    factor: Fraction | int = 1  # what a magnitude or a unit has multiplied it by
    kind: Kind = "number"
    currency: frozenset[str] = frozenset()
    signed: bool = False
    maybe_negative: bool = False
    others: tuple[Value, ...] = ()  # less likely readings
    parts: tuple[Amount, ...] = ()
    weak: bool = False
    ordinal: bool = False
    qualifier: Qualifier | None = None
    loose: bool = False
    unit: str = ""

    @property
    def is_bare(self) -> bool:
        return self.kind == "number" and self.factor == 1 and not self.signed

    @property
    def may_be_year(self) -> bool:
        is_short = self.form == "whole" and self.end - self.start == 4
        return is_short and self.is_bare and 1000 <= self.value.numerator < 2200

    def amount(self) -> Amount:
        return Amount(self.value, self.step, self.kind, self.currency)

    def multiply(self, factor: Fraction | int) -> None:
        if factor != 1:
            self.value *= factor
            self.step = self.step and self.step * factor
            self.factor *= factor

    def measure_in(self, unit: Unit) -> None:
        self.kind, self.currency = unit.kind, unit.currency
        self.multiply(unit.factor)
