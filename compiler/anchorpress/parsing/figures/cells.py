"""Read a cell of a table or a dataset, under its headers."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec.structs import replace

from anchorpress.parsing.figures.figure import Amount, Date, Figure
from anchorpress.parsing.figures.headers import Header, read_header
from anchorpress.parsing.figures.lexicon import Unit, lexicon_for
from anchorpress.parsing.figures.reading import read_figures
from anchorpress.support.patterns import regex

# Too long for a year, a time or part of a name, and too short for a code.
_MEASUREMENT = regex(r"[1-9][0-9]{4,14}|(?:0|[1-9][0-9]{0,14})\.([0-9]{3,20})")


def read_cell(text: str, headers: Sequence[str], language: str) -> list[Figure]:
    """`headers` are the column's header, the row's label, and then any others, nearest first."""
    figures = _read(text, language)
    if not figures or not headers:
        return figures
    column, *others = (read_header(header, language) for header in headers)
    if column.of_labels:
        return [figure for figure in figures if not _is_plain(text, figure)]
    if column.of_years:
        return [_as_year(figure) for figure in figures]
    if others and others[0].of_labels:  # a row "Version", or a row that counts pages
        return [replace(each, weak=True) if _is_plain(text, each) else each for each in figures]
    unit, scale = _unit_and_scale([column, *others])
    is_own = bool(column.unit or column.scale > 1)
    if not unit and scale == 1:
        return figures
    counts = int(column.of_counts_first)
    return figures[:counts] + [
        _measured(text, figure, unit, scale, is_sure=column.is_plain and len(figures) == 1)
        if _takes_unit(figure, language, is_own=is_own)
        else figure
        for figure in figures[counts:]
    ]


def _read(text: str, language: str) -> list[Figure]:
    """A dataset may hold half a million numbers, and most need no closer look."""
    match = _MEASUREMENT.fullmatch(text)
    if not match or (match[1] and "." not in lexicon_for(language).decimal_marks):
        return read_figures(text, language)
    scale = 10 ** len(match[1] or "")
    amount = Amount(Fraction(int(text.replace(".", "")), scale), Fraction(1, scale))
    return [Figure(span=(0, len(text)), values=(amount,))]


def _is_plain(text: str, figure: Figure) -> bool:
    """A number without a unit or a magnitude, as labels are."""
    written = text[slice(*figure.span)]
    is_number = any(isinstance(each, Amount) and each.kind == "number" for each in figure.values)
    return is_number and (figure.in_words or not any(map(str.isalpha, written)))


def _as_year(figure: Figure) -> Figure:
    dates = tuple(value for value in figure.values if isinstance(value, Date))
    return replace(figure, values=dates) if dates else figure


def _unit_and_scale(headers: Sequence[Header]) -> tuple[Unit | None, int]:
    """The nearest header decides. A caption's "£ thousand" says nothing of a column of shares."""
    unit = next((header.unit for header in headers if header.unit), None)
    if unit and unit.kind != "money":
        return unit, 1
    scales = (each.scale for each in headers if not each.unit or each.unit.kind == "money")
    return unit, next((scale for scale in scales if scale > 1), 1)


def _takes_unit(figure: Figure, language: str, *, is_own: bool) -> bool:
    """Not "12 pumps", nor a year under a header that is not its column's own."""
    words = lexicon_for(language)
    names_its_unit = (
        figure.unit and figure.unit not in words.range and figure.unit not in words.list
    )
    is_year = isinstance(figure.values[0], Date) and not is_own
    return not (names_its_unit or is_year or figure.in_words)


def _measured(text: str, figure: Figure, unit: Unit | None, scale: int, *, is_sure: bool) -> Figure:
    """The amounts in the header's terms come first."""
    has_magnitude = text[figure.span[1] - 1].isalpha()
    measured = []
    for value in figure.values:
        if not isinstance(value, Amount) or value.kind not in ("number", "money"):
            continue
        amount, factor = value, 1 if has_magnitude else scale
        if unit and value.kind == "number":
            amount = Amount(value.value * unit.factor, value.step and value.step * unit.factor)
            amount = replace(amount, kind=unit.kind, currency=unit.currency)
        measured.append(
            replace(amount, value=amount.value * factor, step=amount.step and amount.step * factor)
        )
    written = tuple(value for value in figure.values if value not in measured)
    return replace(figure, values=(*measured, *written), unheaded=written if is_sure else ())
