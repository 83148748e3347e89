"""The inventory as a table, and its place in the vault's state file."""

import re
from collections.abc import Iterable

from anchorpress.commands.authoring.inventory import Row
from anchorpress.commands.writing.changes import Changes
from anchorpress.commands.writing.write import write
from anchorpress.emit.markdown_text import literal
from anchorpress.formats.vault.layout import STATE
from anchorpress.project.folder import Folder, UnreadableError
from anchorpress.support import limits
from anchorpress.support.errors import AnchorpressError

_BEGIN, _END = b"<!-- inventory:begin -->", b"<!-- inventory:end -->"
_HEADER = (
    "Source",
    "Type",
    "Channel",
    "Markdown representation",
    "Distillate",
    "Coverage",
    "Status",
)
_NONE = "—"


def as_table(rows: Iterable[Row]) -> list[str]:
    lines = [_HEADER, *map(_cells, rows)]
    header, *body = (f"| {' | '.join(cells)} |" for cells in lines)
    return [header, "|---" * len(_HEADER) + "|", *body]


def write_table(folder: Folder, table: list[str]) -> bool:
    """Replace what stands between the markers, and no other byte. False if it was current."""
    changes, old = Changes(folder), _content(folder)
    newline = b"\r\n" if b"\r\n" in old else b"\n"
    region = newline.join([_BEGIN, *(line.encode() for line in table), _END])
    markers = list(re.finditer(rb"(?m)^(?:%b|%b)(?=[ \t]*\r?$)" % (_BEGIN, _END), old))
    if [marker[0] for marker in markers] == [_BEGIN, _END]:
        new = old[: markers[0].start()] + region + old[markers[1].end() :]
    elif markers:
        pair = f"{_BEGIN.decode()} and then {_END.decode()}"
        raise AnchorpressError(f"{STATE} must have {pair}, once each. Nothing was written.")
    else:
        opening = old or b"# State"
        opening += b"" if opening.endswith(b"\n") else newline
        new = newline.join([opening, b"## Source inventory", b"", region, b""])
    changes.put(STATE, new)
    write(changes)
    return bool(changes)


def _content(folder: Folder) -> bytes:
    if STATE not in folder:
        return b""
    try:
        folder.text(STATE)
    except UnreadableError as error:
        raise AnchorpressError(f"{STATE} {error}. Nothing was written.") from error
    return folder.content(STATE, limits.TEXT_BYTES)


def _cells(row: Row) -> tuple[str, ...]:
    words = (literal(text) if text else _NONE for text in (row.source, row.type, row.channel))
    anchored, blocks = row.coverage or (0, 0)
    coverage = f"{anchored}/{blocks} ({anchored / blocks:.0%})" if blocks else _NONE
    return *words, _link(row.representation), _link(row.distillate), coverage, row.status


def _link(note: str | None) -> str:
    if note is None:
        return _NONE
    return literal(note) if re.search(r"[\[\]|#^<\n]", note) else f"[[{note}]]"
