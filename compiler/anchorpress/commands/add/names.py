"""Name the files of a new source, so that no link in the vault changes its meaning."""

import posixpath
import re

from anchorpress.commands.add.drafts import Draft
from anchorpress.commands.add.holdings import Holdings
from anchorpress.commands.add.request import Request
from anchorpress.commands.writing.names import free_name, slug
from anchorpress.formats.vault.layout import DATASETS, DOCUMENTS
from anchorpress.formats.vault.read.notes import VaultNote
from anchorpress.support.source_date import today

_DATE_SUFFIX = re.compile(r"-\d{4}-\d\d-\d\d(?:-\d+)?$")
_OPEN_RANGE = re.compile(r"[-–](?!\s*\d)")


def note_id(request: Request, draft: Draft, earlier: VaultNote | None, holdings: Holdings) -> str:
    def is_taken(note: str) -> bool:
        if draft.dataset is None or request.is_csv:
            return holdings.is_taken(note)
        # An interrupted run may have left the sheet's own CSV.
        return holdings.is_taken(note) or holdings.has_other(sheet_path(note), draft.dataset)

    return free_name(_wanted_id(request, draft, earlier), is_taken)


def sheet_path(note: str) -> str:
    return f"{DATASETS}{posixpath.basename(note)}.csv"


def file_path(request: Request, successor: str | None, holdings: Holdings) -> str:
    """For the added file. That of a `successor` is named like its note."""
    name = posixpath.basename(successor) if successor else slug(request.file.stem, "source")
    suffix = request.suffix
    return free_name(request.home + name, lambda n: holdings.is_file_taken(n + suffix)) + suffix


def _wanted_id(request: Request, draft: Draft, earlier: VaultNote | None) -> str:
    if earlier:
        given = request.metadata.get("date", "")
        day = given if _DATE_SUFFIX.match(f"-{given}") else today()
        return f"{_DATE_SUFFIX.sub('', earlier.id)}-{day}"
    name = slug(request.file.stem, "source")
    part = draft.sheet or (request.pages and f"pages {_OPEN_RANGE.sub('-end', request.pages)}")
    folder = DOCUMENTS if draft.dataset is None else DATASETS
    return folder + (f"{name}-{slug(part, 'sheet')}" if part else name)
