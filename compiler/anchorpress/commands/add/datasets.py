"""Describe a table by what its file shows. What a column means is for its owner to say."""

import csv
import io
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from anchorpress.parsing.csv_tables import read_rows
from anchorpress.parsing.markdown.escaping import escaped
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.printing import counted

_SOUGHT_ROWS = 1000  # among which the header stands


def describe(text: str, name: str, *, has_mark: bool = False) -> tuple[str, list[str]]:
    """The body of its representation, and warnings. `has_mark` is for a byte-order mark."""
    try:
        delimiter, rows = read_rows(text)
        header, count = next(rows, None), sum(1 for _ in rows)
    except csv.Error as error:
        raise AnchorpressError(f"{name} cannot be read as a table: {error}.") from error
    if header is None:
        raise AnchorpressError(f"{name} has no rows.")
    columns = "".join(f"- {escaped(cell)}\n" for cell in header if cell.strip())
    body = f"The dataset has {counted(count, 'row')} and these columns:\n\n{columns}"
    warnings = []
    if steps := list(_to_read(text, delimiter, header, has_mark)):
        warnings.append(f"To read it with Python's csv module: {'; '.join(steps)}.")
    if twice := [cell for cell, times in Counter(header).items() if cell.strip() and times > 1]:
        words = f"Several columns are named “{escaped(twice[0])}”."
        warnings.append(f"{words} `csv.DictReader` gives only the last.")
    return body, warnings


def _to_read(text: str, delimiter: str, header: list[str], has_mark: bool) -> Iterator[str]:
    """What a script must do beyond `csv.DictReader(open(path))`."""
    if has_mark:
        yield 'open it with `encoding="utf-8-sig"`'
    rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    above = 0
    for row in islice(rows, _SOUGHT_ROWS):
        if row == header:
            yield from [f"skip {counted(above, 'line')} above the header"] * bool(above)
            break
        above = rows.line_num
    if delimiter != "," and header[1:]:
        yield f"pass `delimiter={delimiter!r}`"
    if f"{delimiter} " in "".join(islice(io.StringIO(text), above, above + 1)) and not any(
        f"{delimiter} " in cell for cell in header
    ):
        yield "pass `skipinitialspace=True`"
    if any(row and not any(map(str.strip, row)) for row in rows):
        yield "leave out the rows whose cells are all empty"
