"""Recognise a source that was added before, perhaps by a run that was interrupted."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from anchorpress.commands.add.drafts import Draft
from anchorpress.commands.add.holdings import Holdings
from anchorpress.commands.add.metadata import metadata_of
from anchorpress.commands.add.privacy import (
    how_to_withhold,
    own_privacy,
    privacy_words,
    withholds_as_much,
)
from anchorpress.commands.add.request import Request
from anchorpress.formats.vault.read.notes import VaultNote
from anchorpress.model.nodes import Privacy
from anchorpress.parsing.fields import wikilink
from anchorpress.support.errors import AnchorpressError


@dataclass(frozen=True)
class Repeats:
    request: Request
    holdings: Holdings
    same_file: Sequence[VaultNote]  # the sources that were made from this file
    earlier: VaultNote | None

    def of(self, draft: Draft) -> VaultNote | None:
        """The source that holds this part of the file. One that is not as asked is refused."""
        earlier = self.earlier
        if earlier and earlier in self.same_file and not self._difference(earlier, draft):
            raise AnchorpressError(f"{earlier.id} is already this very conversion of this file.")
        found = [
            note
            for note in self.same_file
            if self.request.is_csv or note.text_of("scope") == draft.scope
            if not earlier or wikilink(note.fields.get("supersedes")) == earlier.id
        ]
        same = next((note for note in found if not self._difference(note, draft)), None)
        if found and not same:
            raise self._refusal(found[-1], draft)
        return same

    @property
    def _asked(self) -> Privacy:
        return own_privacy(self.request, self.holdings)

    def _difference(self, note: VaultNote, draft: Draft) -> str | None:
        held, request = metadata_of(note), self.request
        if self._is_too_open(note):
            return f"is not {privacy_words(self._asked)}"
        for name, value in request.metadata.items():
            if held.get(name) != value:
                return f"has {'another' if name in held else 'no'} {name}"
        if request.channel not in (None, note.text_of("channel")):
            return "has another channel"
        if draft.dataset is not None:  # its description is for its owner to write
            return None
        body = unicodedata.normalize("NFC", draft.body).replace("\r\n", "\n")
        return None if self.holdings.text_of(note).endswith(body) else "has another text"

    def _is_too_open(self, note: VaultNote) -> bool:
        return not withholds_as_much(self.holdings.privacy_of(note), self._asked)

    def _refusal(self, note: VaultNote, draft: Draft) -> AnchorpressError:
        otherwise = f"Otherwise add `--supersedes {note.id}`."
        if self._is_too_open(note):  # a successor would leave this one published
            otherwise = how_to_withhold(self._asked)
        return AnchorpressError(
            f"{self.request.file.name} is in the vault as {note.id}, which"
            f" {self._difference(note, draft)}. A representation is never edited. If nothing cites"
            f" it yet, delete {note.path} and run this again. {otherwise}"
        )
