"""Read a file into the texts of its representations, which have no name or metadata yet."""

from codecs import BOM_UTF8
from collections.abc import Iterable
from typing import NamedTuple

from anchorpress.commands.add.datasets import describe
from anchorpress.commands.add.request import Request, plain_line, text_in
from anchorpress.formats.vault.read.notes import VaultNote
from anchorpress.originals.conversion.convert import convert
from anchorpress.originals.conversion.sheets import SHEET_CONVERTER, SPREADSHEETS, read_sheets
from anchorpress.originals.kinds import refuse_other_content
from anchorpress.originals.spreadsheets import may_have_hidden_cells
from anchorpress.parsing.markdown.escaping import escaped
from anchorpress.support import limits
from anchorpress.support.errors import AnchorpressError

_STORED_VALUES = (
    "Each cell has its stored value, whatever its format shows: 12.5% is 0.125. A formula has its"
    " last saved result, or is empty if it has none."
)
_HIDDEN_CELLS = (
    "The spreadsheet may hide rows or columns. The CSV has them too, so that sums stay right, and"
    " the level `full` would publish them."
)


class Draft(NamedTuple):
    body: str
    heading: str | None = None
    converter: str | None = None
    scope: str | None = None
    dataset: bytes | None = None
    sheet: str | None = None  # its name, if the file has several
    has_hidden_cells: bool = False

    @property
    def source_type(self) -> str:
        return "document" if self.dataset is None else "data"


def read_drafts(request: Request, *, keep: bool) -> tuple[list[Draft], list[str]]:
    """With warnings. With `keep`, the file's text may stay in the user's cache."""
    if request.is_csv or request.suffix in SPREADSHEETS:
        request.refuse_options(("pages", "converter", "markdown"), "it is a dataset")
        return _of_csv(request) if request.is_csv else _of_spreadsheet(request)
    made = convert(
        request.content,
        request.file.name,
        pages=request.pages,
        converter=request.converter,
        markdown=request.given_text,
        keep=keep,
    )
    return [Draft(made.body, made.title, made.converter, made.scope)], list(made.warnings)


def successor_among(drafts: list[Draft], earlier: VaultNote, request: Request) -> Draft:
    if drafts[0].source_type != earlier.text_of("source-type"):
        raise AnchorpressError(
            f"A document and a dataset cannot replace each other, as {request.file.name}"
            f" would {earlier.id}. Add it without --supersedes."
        )
    for draft in drafts:
        if not drafts[1:] or draft.scope == earlier.text_of("scope"):
            return draft
    raise AnchorpressError(
        f"{request.file.name} has several sheets, and none is that of {earlier.id}."
        " Save the sheet that replaces it as CSV, and add that."
    )


def _of_csv(request: Request) -> tuple[list[Draft], list[str]]:
    refuse_other_content(content := request.content, request.suffix)
    text = text_in(request.file, limits.ATTACHMENT_BYTES)
    body, warnings = describe(text, request.file.name, has_mark=content.startswith(BOM_UTF8))
    return [Draft(_with_paragraphs(body, warnings), dataset=content)], warnings


def _of_spreadsheet(request: Request) -> tuple[list[Draft], list[str]]:
    sheets, hides = read_sheets(request.content), may_have_hidden_cells(request.content)
    shown = [sheet for sheet in sheets if not sheet.hidden]
    common = [_STORED_VALUES, *[_HIDDEN_CELLS] * hides]
    warnings = [
        *common,
        *(f"The hidden sheet “{s.name}” was left out." for s in sheets if s.hidden),
    ]
    drafts = []
    for sheet in shown:
        name = plain_line(sheet.name)
        body, own = describe(sheet.csv, request.file.name)
        titles = [f"Above its header, the sheet says: {escaped(text)}" for text in sheet.titles]
        warnings += (f"Sheet “{name}”: {warning}" for warning in own)
        drafts.append(
            Draft(
                _with_paragraphs(body, [*titles, *own, *common]),
                converter=SHEET_CONVERTER,
                scope=f"sheet “{name.replace('%%', '% %')}”",  # which would open a comment
                dataset=sheet.csv.encode(),
                sheet=name if shown[1:] else None,
                has_hidden_cells=hides,
            )
        )
    return drafts, warnings


def _with_paragraphs(body: str, paragraphs: Iterable[str]) -> str:
    return body + "".join(f"\n{paragraph}\n" for paragraph in paragraphs)
