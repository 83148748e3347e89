"""Plan the files of a new document or dataset, or find that the vault has it already."""

import posixpath
import re
import unicodedata
from dataclasses import dataclass, field
from functools import cached_property

from msgspec import structs

from anchorpress.commands.add import manifest
from anchorpress.commands.add.drafts import Draft, read_drafts
from anchorpress.commands.add.holdings import Holdings
from anchorpress.commands.add.metadata import FIELDS, Metadata, gather, metadata_of
from anchorpress.commands.add.representation import Header, representation
from anchorpress.commands.add.request import Request
from anchorpress.commands.writing.changes import Changes
from anchorpress.commands.writing.names import free_name, slug
from anchorpress.formats.vault.layout import DATASETS, DOCUMENTS, ORIGINALS
from anchorpress.formats.vault.read.notes import VaultNote
from anchorpress.model.nodes import OPEN, Privacy
from anchorpress.originals.conversion.metadata import file_metadata
from anchorpress.parsing.csv_tables import DELIMITED
from anchorpress.parsing.fields import wikilink
from anchorpress.project.other_publishers import private_part_of
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.source_date import today

_DATE_SUFFIX = re.compile(r"-\d{4}-\d\d-\d\d(?:-\d+)?$")


@dataclass
class Planned:
    notes: list[str] = field(default_factory=list)  # its representations, new or not
    metadata: Metadata | None = None  # None if none is new
    remarks: list[str] = field(default_factory=list)


class SourcePlanner:
    def __init__(self, request: Request, changes: Changes, holdings: Holdings) -> None:
        self._request, self._changes, self._holdings = request, changes, holdings
        self._content, self._planned = request.content(), Planned()
        self._is_own_dataset = request.suffix in DELIMITED
        self._home = DATASETS if self._is_own_dataset else ORIGINALS
        self._copies = holdings.copies(self._content, self._home, request.suffix)
        self._same_file = list(holdings.made_from(self._copies))
        self.earlier = holdings.source(request.supersedes) if request.supersedes else None

    @cached_property
    def privacy(self) -> Privacy:
        """Another version or another part of a withheld file is withheld like it."""
        request, model = self._request, self.earlier or next(iter(self._same_file), None)
        if model and not model.readable:
            raise AnchorpressError(
                f"The frontmatter of {model.path} cannot be read, so who may see this source is"
                " unclear. Run `anchorpress check`."
            )
        # The new files get other names, which would lose this warning.
        if not request.confidential and (word := private_part_of(f"/{request.file.name}")):
            self._planned.remarks.append(f"It is marked confidential, since its name says {word}.")
        privacy = model.privacy if model else OPEN
        marked = request.confidential or bool(private_part_of(f"/{request.file.name}"))
        marked |= model is not None and self._holdings.has_confidential_distillate(model)
        return structs.replace(privacy, confidential=privacy.confidential or marked)

    def plan(self) -> Planned:
        drafts, warnings = read_drafts(self._request, self._content, keep=self.privacy == OPEN)
        files = []
        for draft in self._successor(drafts, self.earlier) if self.earlier else drafts:
            note = self._present(draft)
            paths = self._repeat(note, draft) if note else self._create(draft)
            self._planned.notes.append(paths[-1].removesuffix(".md"))
            files += paths
        if self._planned.metadata:
            self._planned.remarks += warnings
        if others := manifest.enter(self._changes, self._holdings, files):
            self._planned.remarks.append(
                f"The new manifest also lists the {len(others):,} earlier representations."
                if others[1:]
                else f"The new manifest also lists {others[0]}."
            )
        return self._planned

    def _successor(self, drafts: list[Draft], earlier: VaultNote) -> list[Draft]:
        if drafts[0].source_type != earlier.text_of("source-type"):
            raise AnchorpressError(
                f"A document and a dataset cannot replace each other, as {self._request.file.name}"
                f" would {earlier.id}. Add it without --supersedes."
            )
        drafts = [d for d in drafts if not drafts[1:] or d.scope == earlier.text_of("scope")]
        if not drafts:
            raise AnchorpressError(
                f"{self._request.file.name} has several sheets, and none is that of {earlier.id}."
                " Save the sheet that replaces it as CSV, and add that."
            )
        if earlier in self._same_file and not self._unlike(earlier, drafts[0]):
            raise AnchorpressError(f"{earlier.id} is already this very conversion of this file.")
        return drafts

    def _present(self, draft: Draft) -> VaultNote | None:
        found = [
            note
            for note in self._same_file
            if note.text_of("scope") == draft.scope
            if not self.earlier or wikilink(note.fields.get("supersedes")) == self.earlier.id
        ]
        return next((n for n in found if not self._unlike(n, draft)), found[-1] if found else None)

    def _unlike(self, note: VaultNote, draft: Draft) -> str | None:
        """How the note differs from what was asked for."""
        held, request = metadata_of(note), self._request
        if request.confidential and not note.privacy.confidential:
            return "is not confidential"
        for name, value in request.metadata.items():
            if held.get(name) != value:
                return f"has {'another' if name in held else 'no'} {name}"
        if request.channel not in (None, note.text_of("channel")):
            return "has another channel"
        body = unicodedata.normalize("NFC", draft.body).replace("\r\n", "\n")
        return None if self._changes.folder.text(note.path).endswith(body) else "has another text"

    def _repeat(self, note: VaultNote, draft: Draft) -> list[str]:
        """The files of a source that was added before, perhaps by a run that was interrupted."""
        if difference := self._unlike(note, draft):
            raise AnchorpressError(
                f"{self._request.file.name} is in the vault as {note.id}, which {difference}."
                " A representation is never edited. If nothing cites it yet, delete"
                f" {note.path} and run this again. Otherwise add `--supersedes {note.id}`."
            )
        kept = self._holdings.files_of(note)
        own = next(path for path in self._copies if path in kept)
        self._restore(own)
        return [own, *sorted(p for p in kept - {own} if p in self._changes.folder), note.path]

    def _create(self, draft: Draft) -> list[str]:
        note = free_name(self._wanted_id(draft), lambda each: self._is_taken(each, draft))
        name, dataset = posixpath.basename(note), None
        if self._is_own_dataset:
            dataset = self._kept_file(name)
        elif draft.dataset is not None:
            dataset = f"{DATASETS}{name}.csv"
        header = self._header(draft, None if self._is_own_dataset else self._kept_file(name))
        if dataset and draft.dataset is not None and not self._changes.exists(dataset):
            self._changes.create(dataset, draft.dataset)
        self._changes.create(f"{note}.md", representation(header, draft, dataset))
        return [*filter(None, (header.original, dataset)), f"{note}.md"]

    def _wanted_id(self, draft: Draft) -> str:
        if self.earlier:
            given = self._request.metadata.get("date", "")
            suffix = given if _DATE_SUFFIX.match(f"-{given}") else today()
            return f"{_DATE_SUFFIX.sub('', self.earlier.id)}-{suffix}"
        name = slug(self._request.file.stem, "source")
        part = draft.sheet or (self._request.pages and f"pages {self._request.pages}")
        folder = DOCUMENTS if draft.dataset is None else DATASETS
        return folder + (f"{name}-{slug(part, 'sheet')}" if part else name)

    def _is_taken(self, note: str, draft: Draft) -> bool:
        name, holdings = posixpath.basename(note), self._holdings
        if holdings.is_taken(note):
            return True
        if draft.dataset is not None and not self._is_own_dataset:
            # An interrupted run may have left the sheet's own CSV.
            path = f"{DATASETS}{name}.csv"
            if self._changes.exists(path):
                return path not in holdings.copies(draft.dataset, DATASETS, ".csv")
        return False

    def _kept_file(self, name: str) -> str:
        """The path of the added file in the vault. A copy that is there already is used."""
        if not self._copies:
            suffix = self._request.suffix
            name = name if self.earlier else slug(self._request.file.stem, "source")
            stem = free_name(self._home + name, lambda n: self._holdings.is_file_taken(n + suffix))
            self._copies.append(stem + suffix)
        self._restore(self._copies[0])
        return self._copies[0]

    def _restore(self, path: str) -> None:
        if not self._changes.exists(path):
            self._changes.create(path, self._content)

    def _header(self, draft: Draft, original: str | None) -> Header:
        request, earlier = self._request, self.earlier
        if self._planned.metadata is None:
            self._planned.metadata = gather(
                request,
                self._in_file(draft),
                earlier,
                same_file=earlier in self._same_file,
                confidential=self.privacy.confidential,
            )
        return Header(
            name=request.file.stem,
            format=request.suffix[1:],
            metadata=self._planned.metadata.values,
            channel=request.channel or (earlier and earlier.text_of("channel")) or "collection",
            privacy=self.privacy,
            original=original,
            supersedes=earlier.id if earlier else None,
            lang=earlier.text_of("lang") if earlier else None,
            today=today(),
        )

    def _in_file(self, draft: Draft) -> dict[str, str]:
        if self._is_own_dataset:
            return {}
        stated = file_metadata(self._content, self._request.file.name)
        found = {name: getattr(stated, name) for name in FIELDS}
        found["title"] = found["title"] or draft.heading
        return {name: value for name, value in found.items() if value}
