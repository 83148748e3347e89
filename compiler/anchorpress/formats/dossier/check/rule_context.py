"""The data passed to rules for drafts and dossiers. Examples are from `examples/dossier`."""

from collections.abc import Sequence
from typing import NamedTuple

from anchorpress.checks.rule import Defect, Rule
from anchorpress.formats.dossier.read.dossiers import Dossier
from anchorpress.formats.dossier.read.drafts import Draft
from anchorpress.formats.dossier.read.files import DraftFiles, DraftWithDossier
from anchorpress.project.settings import Settings

EXAMPLE_DRAFT = "content/drafts/tides/survey.md"
_MOST_NAMED = 10


class DraftContext(NamedTuple):
    """A draft that can be read, and has a dossier."""

    draft: Draft
    dossier: Dossier
    files: DraftFiles

    def in_dossier(self, name: str, line: int, message: str, fix: str | None = None) -> Defect:
        """A defect in a dossier file. It is published only if the draft is."""
        return Defect(f"{self.dossier.path}/{name}", line, message, fix, (self.draft.note.id,))


class RuleContext(NamedTuple):
    files: DraftFiles
    settings: Settings
    scope: Sequence[DraftWithDossier]  # the drafts to check
    whole: bool

    @property
    def drafts(self) -> list[Draft]:
        """Those in scope that can be read."""
        return [draft for draft, _ in self.scope if draft.note.readable]


DossierRule = Rule[DraftContext, RuleContext]


def listed(keys: set[str]) -> str:
    more = f" and {len(keys) - _MOST_NAMED:,} more" if len(keys) > _MOST_NAMED else ""
    return ", ".join(sorted(keys)[:_MOST_NAMED]) + more
