"""Look up what a vault already holds: files by their content, sources, and names in use."""

from functools import cached_property
from hashlib import sha256
from pathlib import Path, PurePosixPath

from anchorpress.commands.writing.changes import Changes
from anchorpress.formats.vault.layout import DATASETS, ORIGINALS
from anchorpress.formats.vault.link.copies import originals_of
from anchorpress.formats.vault.link.vault import LinkedVault
from anchorpress.formats.vault.read.notes import VaultNote
from anchorpress.model.nodes import Privacy
from anchorpress.project.comparisons.located import Original
from anchorpress.project.link_targets import split_address
from anchorpress.project.settings import read_settings, settings_file, vault_id
from anchorpress.support.caching import Memo
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.line_ends import with_lf
from anchorpress.support.suggestions import Suggestions


class Holdings:
    def __init__(self, vault: LinkedVault, changes: Changes) -> None:
        self._vault, self._changes, self._folder = vault, changes, changes.folder
        manifest = vault.files.manifest
        self.listed = {entry.path: entry for entry in (manifest and manifest.entries) or ()}
        self.sources = [n.note for n in vault.notes.values() if n.note.type == "representation"]

    def copies(self, content: bytes) -> list[str]:
        """The files with this content, whatever their line ends, and absent ones listed with it."""
        plain, folder = with_lf(content), self._folder
        sizes = range(len(plain), len(plain) + plain.count(b"\n") + 1)
        digests = sha256(content).hexdigest(), sha256(plain).hexdigest()
        named = {path for files in self._files.values() for path in files}
        present = [
            path
            for path in folder.paths
            if path.startswith((ORIGINALS, DATASETS)) or path in named
            if folder.size(path) in sizes and with_lf(folder.content(path)) == plain
        ]
        absent = (e for e in self.listed.values() if e.state == "absent" and e.sha256 in digests)
        return [*present, *(entry.path for entry in absent)]

    def has_changed(self, path: str) -> bool:
        return path in self.listed and self.listed[path].state == "differs"

    def has_other(self, path: str, content: bytes) -> bool:
        return self._changes.exists(path) and path not in self.copies(content)

    def path_of(self, file: Path) -> str | None:
        """From the vault's root, if it lies within."""
        for root in (self._folder.root.absolute(), self._folder.root.resolve()):
            if file.is_relative_to(root):
                return file.relative_to(root).as_posix()
        return None

    def is_note(self, file: Path) -> bool:
        linked = self._vault.notes.get((self.path_of(file.resolve()) or "").removesuffix(".md"))
        return linked is not None and linked.note.text_of("type") is not None

    def level_of(self, source: str) -> str | None:
        settings = read_settings(settings_file(self._folder))
        levels = {vault_id(name): level for name, level in settings.disclose.items()}
        return levels.get(source, settings.sources)

    def scope_of(self, note: VaultNote) -> str | None:
        """What it covers of its original, if it is a document."""
        node = self._vault.notes[note.id].nodes[0]
        return node.fact("scope") if note.text_of("source-type") == "document" else None

    def made_from(self, files: list[str]) -> list[VaultNote]:
        return [note for note in self.sources if not self._files[note.id].isdisjoint(files)]

    def publications_of(self, files: list[str]) -> list[VaultNote]:
        """The distillates whose quotations are compared with one of these files."""
        named = (name for name, own in self._originals.items() if (own.path or own.name) in files)
        notes = (self._vault.notes[name].note for name in named)
        return [note for note in notes if note.type == "distillate"]

    def text_of(self, note: VaultNote) -> str:
        return self._folder.text(note.path)

    def files_of(self, note: VaultNote) -> set[str]:
        return self._files[note.id]

    def source(self, typed: str) -> VaultNote:
        """By the ID or the name of its representation, its distillate or its original."""
        name, resolver = vault_id(typed).partition("#")[0], self._vault.resolver
        named = resolver.notes(name, "") if name else []
        distilled = (s for n in named for s in self._vault.notes[n].nodes[0].related("distils"))
        ids = {*named, *distilled}
        found = [note for note in self.sources if note.id in ids]
        found = found or self.made_from(resolver.files(name, ""))
        if len(found) == 1:
            return found[0]
        if found:
            raise AnchorpressError(f"{typed} may be {' or '.join(n.id for n in found)}. Name one.")
        near = Suggestions(note.id for note in self.sources).near(name)
        raise AnchorpressError(
            f"“{typed}” is no document or dataset of this vault."
            + (f" Did you mean {near}?" if near else "")
        )

    def privacy_of(self, source: VaultNote) -> Privacy:
        """Its distillate can make it confidential too."""
        if not source.readable:
            raise AnchorpressError(
                f"The frontmatter of {source.path} cannot be read, so who may see this source is"
                " unclear. Run `anchorpress check`."
            )
        notes = (linked.nodes[0] for linked in self._vault.notes.values())
        marked = any(n.privacy.confidential and source.id in n.related("distils") for n in notes)
        return Privacy(marked or source.privacy.confidential, source.privacy.audiences)

    def is_taken(self, note_id: str) -> bool:
        """A note that is gone but still cited keeps its name: the anchors mean its passages."""
        name = note_id.rpartition("/")[2].casefold()
        return self._changes.exists(f"{note_id}.md") or name in self._names_in_use

    def is_file_taken(self, path: str) -> bool:
        """A new file must not become the original of another source."""
        stem = PurePosixPath(path).stem.casefold()
        return self._changes.exists(path) or path in self.listed or stem in self._awaited

    @cached_property
    def _files(self) -> dict[str, set[str]]:
        """By representation: its original and its dataset, at hand or not."""
        resolver, files = self._vault.resolver, {}
        for note in self.sources:
            named = resolver.outlines[note.id].files
            files[note.id] = {*named, *(p for name in named for p in resolver.files(name, note.id))}
            if (original := self._originals.get(note.id)) and original.path:
                files[note.id].add(original.path)
        return files

    @cached_property
    def _originals(self) -> dict[str, Original]:
        return originals_of(self._vault, self._vault.notes.values(), Memo())

    @cached_property
    def _awaited(self) -> set[str]:
        return {PurePosixPath(o.name).stem.casefold() for o in self._originals.values()}

    @cached_property
    def _names_in_use(self) -> set[str]:
        """A source's distillate will take its name, and short links must keep their one meaning."""
        notes = self._vault.notes.values()
        names = {linked.note.slug for linked in notes}
        cited = (a for linked in notes for a in linked.in_role("representation", "statement"))
        names.update(split_address(anchor.address)[0].rpartition("/")[2] for anchor in cited)
        return {name.casefold() for name in names}
