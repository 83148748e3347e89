"""Read a file into the texts of its representations, which have no name or metadata yet."""

import csv
from pathlib import Path
from typing import NamedTuple

from anchorpress.commands.add.request import Request
from anchorpress.originals.conversion.convert import convert
from anchorpress.originals.conversion.sheets import SHEET_CONVERTER, SPREADSHEETS, read_sheets
from anchorpress.originals.spreadsheets import may_have_hidden_parts
from anchorpress.parsing.csv_tables import DELIMITED, read_rows
from anchorpress.parsing.markdown.escaping import escaped
from anchorpress.project.folder import UnreadableError, read_text
from anchorpress.support import limits
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.printing import counted

_DOCUMENT_OPTIONS = ("pages", "converter", "markdown")
_STORED_VALUES = (
    "Each cell has its stored value, whatever its format shows: 12.5% is 0.125. A formula has its"
    " last saved result, or is empty if it has none."
)


class Draft(NamedTuple):
    body: str
    heading: str | None = None
    converter: str | None = None
    scope: str | None = None
    dataset: bytes | None = None
    sheet: str | None = None  # its name, if the file has several

    @property
    def source_type(self) -> str:
        return "document" if self.dataset is None else "data"


def read_drafts(request: Request, content: bytes, *, keep: bool) -> tuple[list[Draft], list[str]]:
    """With warnings. With `keep`, the file's text may stay in the user's cache."""
    if request.suffix in (*DELIMITED, *SPREADSHEETS):
        request.refuse_options(_DOCUMENT_OPTIONS, "it is a dataset")
    if request.suffix in DELIMITED:
        text = _text(request.file, limits.ATTACHMENT_BYTES)
        return [Draft(_description(text, request.file.name), dataset=content)], []
    if request.suffix in SPREADSHEETS:
        return _of_spreadsheet(request, content)
    made = convert(
        content,
        request.file.name,
        pages=request.pages,
        converter=request.converter,
        markdown=_text(request.markdown, limits.TEXT_BYTES) if request.markdown else None,
        keep=keep,
    )
    return [Draft(made.body, made.title, made.converter, made.scope)], list(made.warnings)


def _text(file: Path, limit: int) -> str:
    try:
        return read_text(file, str(file), limit)
    except UnreadableError as error:
        raise AnchorpressError(f"{file} {error}. {error.fix}") from error


def _of_spreadsheet(request: Request, content: bytes) -> tuple[list[Draft], list[str]]:
    sheets = read_sheets(content)
    shown = [sheet for sheet in sheets if not sheet.hidden]
    warnings = [f"The hidden sheet “{s.name}” was left out." for s in sheets if s.hidden]
    if may_have_hidden_parts(content):
        warnings.append("If a sheet has hidden rows or columns, its CSV has them too.")
    drafts = [
        Draft(
            f"{_description(sheet.csv, request.file.name)}\n{_STORED_VALUES}\n",
            converter=SHEET_CONVERTER,
            scope=f"sheet “{sheet.name}”",
            dataset=sheet.csv.encode(),
            sheet=sheet.name if len(shown) > 1 else None,
        )
        for sheet in shown
    ]
    return drafts, [_STORED_VALUES, *warnings]


def _description(text: str, name: str) -> str:
    """Only what the file shows. What a column means is for its owner to say."""
    try:
        rows = read_rows(text)[1]
        header, count = next(rows, None), sum(1 for _ in rows)
    except csv.Error as error:
        raise AnchorpressError(f"{name} cannot be read as a table: {error}.") from error
    if header is None:
        raise AnchorpressError(f"{name} has no rows.")
    columns = "".join(f"- {escaped(cell)}\n" for cell in header if cell.strip())
    return f"The dataset has {counted(count, 'row')} and these columns:\n\n{columns}"
