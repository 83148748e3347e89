"""What a file says of itself, without what a program filled in."""

import re
from datetime import date
from pathlib import PurePosixPath

from anchorpress.originals.document import UnreadableOriginalError
from anchorpress.originals.kinds import KINDS
from anchorpress.originals.readers.properties import read_properties
from anchorpress.originals.worker import run_job
from anchorpress.parsing.web_addresses import without_login

_OFFICE = (".xlsx", ".xlsm", ".pptx")  # which keep their properties as Word does
_LONGEST = 500
_GARBLED = re.compile("[\0-\x1f\x7f-\x9f\ufffd]")
_FILE_ENDINGS = (
    r"do[ct][xm]?|pdf|od[tspg]|rtf|txt|tex|dvi|e?ps|indd|qx[dp]|xls[xm]?|pptx?|x?html?|md|fm"
    r"|cdr|pages|wpd|pub|p65|pmd|epub|xml|csv|jpe?g|png|tiff?|tmp"
)
_NO_VALUE = r"unknown|unbekannt|none|null|n/?a|undefined|unspecified|default|\W*|\{\{.*\}\}"
_NO_TITLE = re.compile(
    rf"{_NO_VALUE}|microsoft (?:word|powerpoint|excel|office)(?: [-–].*| \w+)?"
    rf"|.*\.(?:{_FILE_ENDINGS})|[a-z]:\\.*|(?:file:|/)\S*"
    r"|[(\[]?(?:untitled|unnamed|no title|ohne titel|unbenannt|sans titre|sin título|title|titel"
    r"|anonymous|(?:untitled|new|word|pdf|blank)? ?(?:do[ck]ument|presentation|spreadsheet)"
    r"|powerpoint[ -]pr[eä]sentation|slide|folie|(?:new )?page|book|mappe|sheet|layout|print"
    r"|index|home|main|python-docx|pandoc|openpyxl)[ _-]?\d*[)\]]?|[\da-f-]{16,}|\S*_\S*",
    re.IGNORECASE,
)
_NO_CREATOR = re.compile(
    rf"{_NO_VALUE}|\(?(?:anonymous|un-?named|author|autor|admin|administrator|root|owner|guest|pc"
    r"|(?:[\w.]+[ -]){0,2}(?:user|benutzer|anwender|customer)|utilisateur|unknown author)\d*\)?"
    r"|(?:python-\w+|openpyxl|xlsxwriter|docx4j|apache poi|php(?:word|excel|spreadsheet)"
    r"|pandoc|reportlab|(?:libre|open)office|microsoft (?:office|word|excel|account)"
    r"|aspose|calibre|adobe (?:acrobat|indesign)|acrobat|(?:pdf|xe|lua)?(?:la)?tex|[ft]c?pdf"
    r"|itext|wkhtmltopdf|ghostscript|pdfcreator|camscanner|matplotlib|exceljs|sheetjs|epplus)\b.*",
    re.IGNORECASE,
)
_NO_LICENCE = re.compile(_NO_VALUE, re.IGNORECASE)
_IDENTIFIER = re.compile(
    r"https?://\S+|(?:doi:\s?)?10\.\d{4,9}/\S+|(?:urn:)?is[bs]n[: ]*[\dX -]{8,17}"
    r"|97[89][\d-]{10,14}|(?:arxiv|urn:nbn|hdl|ark):\S+",
    re.IGNORECASE,
)
_DATE = re.compile(r"([12]\d{3})(?:[-/](\d\d?)(?:[-/](\d\d?))?)?(?:[T ]\d\d:.*)?")


def file_metadata(content: bytes, name: str) -> dict[str, str]:
    """Its title, creator, date, license and identifier, as far as it states them."""
    path = PurePosixPath(name)
    kind = "word" if path.suffix.lower() in _OFFICE else KINDS.get(path.suffix.lower())
    try:
        stated = run_job(read_properties, content, kind) if kind and kind != "text" else {}
    except UnreadableOriginalError:
        stated = {}

    def values(field: str) -> list[str]:
        tidy = (" ".join(value.split()) for value in stated.get(field, ()))
        return [v for v in tidy if len(v) <= _LONGEST and not _GARBLED.search(v)]

    titles = (title for title in values("title") if not _NO_TITLE.fullmatch(title))
    creators = (creator for creator in values("creator") if not _NO_CREATOR.fullmatch(creator))
    identifiers = filter(_IDENTIFIER.fullmatch, values("identifier"))
    found = {
        "title": next(titles, None),
        "creator": "; ".join(dict.fromkeys(creators)),
        "date": next(filter(None, map(_date, values("date"))), None),
        "license": next((v for v in values("license") if not _NO_LICENCE.fullmatch(v)), None),
        "identifier": next(map(without_login, identifiers), None),
    }
    return {field: value for field, value in found.items() if value}


def _date(text: str) -> str | None:
    if not (found := _DATE.fullmatch(text)):
        return None
    parts = [int(part) for part in found.groups() if part]
    try:
        day = date(*[*parts, 1, 1][:3])
    except ValueError:
        return None
    return None if day == date(1970, 1, 1) else day.isoformat()[: 1 + 3 * len(parts)]
