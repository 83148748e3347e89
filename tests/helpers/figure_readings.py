"""A short notation for figures as they were read, so that a test's expectation fits on a line."""

from decimal import Decimal

from anchorpress.parsing.figures.figure import Date, Time
from anchorpress.parsing.figures.reading import read_figures

KINDS = {"number": "", "percent": "%", "points": "pp"}


def shown_value(value):
    if isinstance(value, Time):
        return f"{value.hour}:{value.minute:02}"
    if isinstance(value, Date):
        parts = [value.year or "", value.month, value.day]
        return "@" + "-".join(str(part) for part in parts if part is not None) + "s" * value.decade
    digits = Decimal(value.value.numerator) / value.value.denominator
    number = f"{round(digits, 2) if len(str(digits)) > 25 else digits:f}"
    if value.kind != "money":
        return number + KINDS[value.kind]
    return number + ("USD" if "USD" in value.currency else min(value.currency))


def shown(figures):
    """`12% ?3 @2025|2025` is a percentage, a weak 3, and a figure that is a year or an amount."""
    return " ".join("?" * each.weak + "|".join(map(shown_value, each.values)) for each in figures)


def reading(text, language="en", **options):
    return shown(read_figures(text, language, **options))
