"""The records under `checks/originals/`: one file for each note, with one line for each result.

A record holds no word of the original or of the copy, and not the original's name.
"""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from anchorpress.parsing.fields import strict_date
from anchorpress.parsing.problems import Problem
from anchorpress.project.folder import Folder, UnreadableError
from anchorpress.project.review_records import ORIGINAL_RECORDS
from anchorpress.support.caching import Memo
from anchorpress.support.limits import LimitError

# A new version may add keys. One that changes the meaning of a key gets a higher number.
FORMAT, VERSION = "anchorpress-originals", 1
AGAIN = "Run `anchorpress locate --apply` where the original is kept."
LATER_RELEASE = Problem(1, "The record is of a later release.", "Upgrade Anchorpress.")
_SUFFIX = ".json"

_Digest = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
_Offset = Annotated[int, Meta(ge=0)]
Span = tuple[_Offset, _Offset]


class Result(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str  # within its note
    outcome: Literal["found", "differs", "not-found", "unreadable"]
    pages: tuple[Annotated[int, Meta(ge=1)], ...] = ()
    labels: tuple[str, ...] = ()
    differences: tuple[Span, ...] = ()
    header_differences: tuple[Span, ...] = ()  # in the header's cells, joined as a row's are
    omissions: tuple[Span, ...] = ()
    insertions: tuple[Span, ...] = ()
    obstacle: str | None = None
    date: str
    text_sha256: _Digest


class Record(Struct, frozen=True, kw_only=True, omit_defaults=True):
    original_sha256: _Digest
    listed_sha256: _Digest | None = (
        None  # a manifest's, if that is of the file with other line ends
    )
    unlabelled_pages: int = 0
    sealed: bool = False  # see `digest_key`
    results: tuple[Result, ...]


class _Header(Struct):
    format: Literal["anchorpress-originals"]
    version: int


class Records(Struct, frozen=True):
    """By the ID of the note that each file is named after."""

    read: dict[str, Record] = {}
    damaged: dict[str, Problem] = {}


def record_path(note: str) -> str:
    return f"{ORIGINAL_RECORDS}/{note}{_SUFFIX}"


def read_records(folder: Folder, memo: Memo) -> Records:
    kept, records = memo.table("records of originals"), Records()
    for path in folder.under(ORIGINAL_RECORDS, _SUFFIX):
        note = path[len(ORIGINAL_RECORDS) + 1 : -len(_SUFFIX)]
        found = kept(path, folder.version(path), _read, folder, path)
        if isinstance(found, Record):
            records.read[note] = found
        else:
            records.damaged[note] = found
    return records


def record_bytes(record: Record) -> bytes:
    fields = {"format": FORMAT, "version": VERSION, **msgspec.to_builtins(record)}
    results = ",\n".join(f"    {_on_one_line(result)}" for result in fields.pop("results"))
    head = "".join(f'  "{key}": {_on_one_line(value)},\n' for key, value in fields.items())
    return f'{{\n{head}  "results": [\n{results}\n  ]\n}}\n'.encode()


def _on_one_line(value: object) -> str:
    return msgspec.json.format(msgspec.json.encode(value), indent=0).decode()


def _read(folder: Folder, path: str) -> Record | Problem:
    try:
        text = folder.text(path)
    except UnreadableError as error:
        return error.problem
    except LimitError:
        return Problem(1, "The file is too large to be a record.", AGAIN)
    for number, line in enumerate(text.split("\n"), 1):
        if line.startswith("<<<<<<<"):
            return Problem(number, "The record has an unresolved merge conflict.", AGAIN)
    try:
        if msgspec.json.decode(text, type=_Header).version > VERSION:
            return LATER_RELEASE
        record = msgspec.json.decode(text, type=Record)
    except (msgspec.DecodeError, RecursionError) as error:
        return Problem(1, f"The record is damaged: {error}.", AGAIN)
    if not all(strict_date(result.date) for result in record.results):
        return Problem(1, "The record is damaged: a date is not written YYYY-MM-DD.", AGAIN)
    return record
