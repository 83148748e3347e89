"""Plan an addition, hold it against its original, and write it."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from anchorpress.commands.add import manifest
from anchorpress.commands.add.holdings import Holdings
from anchorpress.commands.add.references import CSL_SUFFIX, OTHER_EXPORTS, AddedRecords, add_records
from anchorpress.commands.add.request import Request
from anchorpress.commands.add.source import Planned, plan_source
from anchorpress.commands.succession.hand_over import Succession
from anchorpress.commands.succession.succeed import succeed
from anchorpress.commands.writing.changes import Changes
from anchorpress.commands.writing.write import exclusive, write
from anchorpress.formats.registry import HIDDEN_CONTENT, list_vault
from anchorpress.formats.vault.link.copies import copies_in, originals_of
from anchorpress.formats.vault.link.vault import LinkedVault, link_vault
from anchorpress.formats.vault.read.files import read_vault
from anchorpress.formats.vault.stages import refuse_wrong_folder
from anchorpress.model.nodes import OPEN
from anchorpress.originals.document import UnreadableOriginalError
from anchorpress.pipeline import check_vault
from anchorpress.project.comparisons.compare import Comparer
from anchorpress.project.comparisons.located import Compared
from anchorpress.project.folder import Folder
from anchorpress.project.options import Options
from anchorpress.support.caching import Memo
from anchorpress.support.errors import AnchorpressError


class AddedSource(NamedTuple):
    planned: Planned
    compared: Compared | None  # of a document
    succession: Succession | None


def add(root: Path, request: Request) -> tuple[Changes, AddedSource | AddedRecords]:
    with exclusive(root):
        changes, memo = Changes(list_vault(root, "takes new sources")), Memo()
        refuse_wrong_folder(changes.folder)
        vault = link_vault(read_vault(changes.folder, memo), memo)
        added: AddedSource | AddedRecords
        try:
            if request.suffix in (CSL_SUFFIX, *OTHER_EXPORTS):
                added = add_records(request, changes, vault.files.library)
            else:
                added = _add_source(request, changes, vault, memo)
        except UnreadableOriginalError as error:
            raise AnchorpressError(f"{request.file} {error.problem}. {error.fix}") from error
        write(changes)
    return changes, added


def _add_source(request: Request, changes: Changes, vault: LinkedVault, memo: Memo) -> AddedSource:
    manifest.refuse_faulty(vault.files.manifest)
    planned = plan_source(request, changes, Holdings(vault, changes))
    earlier = planned.earlier
    succession = succeed(changes, earlier.id, planned.notes[0], memo) if earlier else None
    _refuse_errors(changes, planned.notes, memo)
    compared = _compare(request.file, changes, planned, memo)
    return AddedSource(planned, compared, succession)


def _refuse_errors(changes: Changes, notes: Sequence[str], memo: Memo) -> None:
    """A representation cannot be corrected afterwards."""
    options = Options(computations=False, unsaved=changes.unsaved)
    new = {f"{note}.md" for note in notes}.intersection(options.unsaved)
    for finding in check_vault(changes.folder.root, options, memo).findings if new else ():
        if finding.severity == "error" and finding.path in new:
            raise AnchorpressError(
                f"Nothing was written, since it would raise {finding.code} in {finding.path},"
                f" line {finding.line}: {finding.message} {finding.fix}"
            )


def _compare(original: Path, changes: Changes, planned: Planned, memo: Memo) -> Compared | None:
    """The passages as `check` will read them, so that a fault in the escaping shows too."""
    folder = Folder(changes.folder.root, HIDDEN_CONTENT, changes.unsaved)
    vault = link_vault(read_vault(folder, memo), memo)
    comparer = Comparer(folder, vault.files.records, vault.notes, memo)
    originals = originals_of(vault, [vault.notes[planned.notes[0]]], memo)
    copies = next(copies_in(vault, vault.nodes(), originals), None)
    if copies is None:
        return None
    # Another part of the file may be withheld, and the cache would hold the text of both.
    return comparer.compare_with(original, replace(copies, secret=planned.privacy != OPEN))
