"""Plan the files of a new document or dataset."""

from dataclasses import dataclass, field

from anchorpress.commands.add import manifest, names
from anchorpress.commands.add.drafts import Draft, read_drafts, successor_among
from anchorpress.commands.add.holdings import Holdings
from anchorpress.commands.add.metadata import Metadata, gather
from anchorpress.commands.add.privacy import decide, refuse_hidden_cells, widened_scope
from anchorpress.commands.add.repeats import Repeats
from anchorpress.commands.add.representation import Header, representation
from anchorpress.commands.add.request import Request
from anchorpress.commands.writing.changes import Changes
from anchorpress.formats.vault.read.notes import VaultNote
from anchorpress.model.nodes import OPEN, Privacy
from anchorpress.support.errors import AnchorpressError


@dataclass
class Planned:
    privacy: Privacy
    earlier: VaultNote | None  # the source that it supersedes
    notes: list[str] = field(default_factory=list)  # its representations, new or not
    metadata: Metadata | None = None  # None if none is new
    remarks: list[str] = field(default_factory=list)


def plan_source(request: Request, changes: Changes, holdings: Holdings) -> Planned:
    earlier = None if request.supersedes is None else holdings.source(request.supersedes)
    if holdings.is_note(request.file):
        raise AnchorpressError(f"{request.file} is a note of this vault, so it is no new source.")
    copies = holdings.copies(request.content)
    same_file = holdings.made_from(copies)
    relatives = [*same_file, *holdings.publications_of(copies)]
    relatives += [earlier] if earlier and earlier not in relatives else []
    privacy, privacy_remarks = decide(request, holdings, copies, relatives)
    drafts, warnings = read_drafts(request, keep=privacy == OPEN)
    drafts = [successor_among(drafts, earlier, request)] if earlier else drafts

    # A file that has lost its listed digest is not the one that its sources were made from.
    changed = [path for path in copies if holdings.has_changed(path)]
    copies = [path for path in copies if path not in changed]
    repeats = Repeats(request, holdings, holdings.made_from(copies), earlier)
    present = [repeats.of(draft) for draft in drafts]
    planned, files = Planned(privacy, earlier), _Files(request, changes, holdings, copies)
    if not all(present):
        if earlier:
            planned.remarks += widened_scope(request, holdings, earlier, privacy)
        planned.metadata = gather(
            request,
            drafts[0].heading,
            earlier,
            same_file=earlier in same_file,
            confidential=privacy.confidential,
        )
        if others := [note.id for note in relatives if note != earlier and note not in present]:
            planned.remarks.append(f"The same file is also the original of {', '.join(others)}.")
        planned.remarks += (*privacy_remarks, *warnings)
    planned.remarks += (f"{path} has changed since the manifest listed it." for path in changed)
    for draft, note in zip(drafts, present, strict=True):
        planned.notes.append(files.complete(note, draft) if note else files.create(draft, planned))
    planned.remarks += manifest.enter(changes, holdings, files.paths)
    return planned


@dataclass
class _Files:
    request: Request
    changes: Changes
    holdings: Holdings
    copies: list[str]  # of the added file in the vault, at hand or only listed
    paths: list[str] = field(default_factory=list)  # all that belong to the source

    def complete(self, note: VaultNote, draft: Draft) -> str:
        """A clone lacks the originals, and an interrupted run the entries in the manifest."""
        own = self.holdings.files_of(note)
        for content in filter(None, (self.request.content, draft.dataset)):
            for path in sorted(own.intersection(self.holdings.copies(content))):
                self._keep(path, content)
        self.paths += (*sorted(path for path in own if path in self.changes.folder), note.path)
        return note.id

    def create(self, draft: Draft, planned: Planned) -> str:
        request, earlier = self.request, planned.earlier
        note = names.note_id(request, draft, earlier, self.holdings)
        if draft.has_hidden_cells:
            level = self.holdings.level_of(earlier.id if earlier else note)
            refuse_hidden_cells(request, planned.privacy, level)
        kept = next(filter(request.may_be_kept_at, self.copies), None)
        if kept is None:  # the other sheets of this file will share it
            self.copies.append(
                kept := names.file_path(request, note if earlier else None, self.holdings)
            )
        self._keep(kept, request.content)
        original, dataset = (None, kept) if request.is_csv else (kept, None)
        if draft.dataset is not None and not dataset:
            self._keep(dataset := names.sheet_path(note), draft.dataset)
        values = planned.metadata.values if planned.metadata else {}
        header = Header(request, values, planned.privacy, original, dataset, earlier)
        self._keep(f"{note}.md", representation(header, draft))
        return note

    def _keep(self, path: str, content: bytes) -> None:
        self.paths.append(path)
        if not self.changes.exists(path):
            self.changes.create(path, content)
