"""Read each sheet of a spreadsheet as CSV."""

import csv
import io
from datetime import date, time, timedelta
from typing import Literal

from msgspec import Struct

from anchorpress.originals import refusals
from anchorpress.originals.document import UnreadableOriginalError
from anchorpress.support import limits
from anchorpress.support.version import GENERATOR

SPREADSHEETS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
SHEET_CONVERTER = f"{GENERATOR}, with calamine"
_MOST_TITLES = 10
_SHOWN_DIGITS = 15  # as spreadsheets show a number, so that 0.1 + 0.2 is 0.3


class Sheet(Struct, frozen=True):
    name: str
    csv: str = ""
    titles: tuple[str, ...] = ()  # the rows above its header, which the CSV lacks
    hidden: bool = False  # its cells are not read


def read_sheets(content: bytes) -> list[Sheet]:
    """Without the empty ones. Raises `UnreadableOriginalError`."""
    from anchorpress.originals.worker import run_job

    sheets = run_job(sheets_of, content)
    if all(sheet.hidden for sheet in sheets):
        raise UnreadableOriginalError("has no visible sheet with cells", refusals.GET_AGAIN)
    return sheets


def sheets_of(content: bytes) -> list[Sheet]:
    """The worker's job."""
    import python_calamine as calamine

    sheets = []
    try:
        book = calamine.load_workbook(io.BytesIO(content))
        for about in book.sheets_metadata:
            if about.visible != calamine.SheetVisibleEnum.Visible:
                sheets.append(Sheet(about.name, hidden=True))
            elif about.typ == calamine.SheetTypeEnum.WorkSheet:
                sheet = book.get_sheet_by_name(about.name)
                if sheet.height * sheet.width > limits.SHEET_CELLS:
                    raise refusals.too_many("cells in a sheet", limits.SHEET_CELLS)
                rows = [
                    [c.value if isinstance(c, calamine.CellError) else _text(c) for c in row]
                    for row in sheet.to_python(preserve_errors=True)
                ]
                if rows := [row for row in rows if _filled(row)]:
                    sheets.append(_sheet(about.name, rows))
    except calamine.PasswordError as error:
        raise refusals.locked() from error
    except calamine.CalamineError as error:
        if "limit exceeded" in str(error):  # one cell far from the others is enough
            raise refusals.too_many("cells in a sheet", limits.SHEET_CELLS) from error
        raise refusals.damaged("a spreadsheet") from error
    return sheets


def _text(value: object) -> str:
    match value:
        case bool():
            return str(value).upper()
        case float():
            return str(int(value)) if value.is_integer() else f"{value:.{_SHOWN_DIGITS}g}"
        case date() | time():
            return value.isoformat()
        case timedelta():
            minutes, seconds = divmod(abs(value.total_seconds()), 60)
            sign = "-" * (value < timedelta())
            return f"{sign}{minutes // 60:.0f}:{minutes % 60:02.0f}:{seconds:02g}"
    return str(value).replace("\r\n", "\n").replace("\r", "\n")


def _filled(row: list[str]) -> list[str]:
    return [cell for cell in row if cell.strip()]


def _sheet(name: str, rows: list[list[str]]) -> Sheet:
    """The CSV starts with its header, as a script expects. In doubt, every row stays in it."""
    top = next((n for n, row in enumerate(rows[: _MOST_TITLES + 1]) if _filled(row)[1:]), 0)
    titles, below = tuple(_filled(row)[0] for row in rows[:top]), rows[top + 1 :]
    is_table = 2 * sum(bool(_filled(row)[1:]) for row in below) > len(below)
    if not (is_table and all(any(map(str.isalpha, title)) for title in titles)):
        top, titles = 0, ()
    text = io.StringIO()
    # With no comma to go by, a reader would take a sign within the cells for the delimiter.
    is_unclear = not rows[0][1:] and any(sign in row[0] for row in rows for sign in "\t;|")
    quoting: Literal[0, 1] = csv.QUOTE_ALL if is_unclear else csv.QUOTE_MINIMAL
    csv.writer(text, lineterminator="\n", quoting=quoting).writerows(rows[top:])
    return Sheet(name, text.getvalue(), titles)
