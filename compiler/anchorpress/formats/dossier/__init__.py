"""Drafts with Pandoc or LaTeX citations, each with a dossier of the evidence kept for it."""

from anchorpress.formats.dossier.check.rules import RULES
from anchorpress.formats.dossier.layout import DOSSIERS, DRAFTS
from anchorpress.formats.format import Format
from anchorpress.project.folder import Folder
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.project.options import Options
from anchorpress.project.settings import Settings
from anchorpress.support.caching import Memo


def _recognises(folder: Folder) -> bool:
    return any(path.startswith((f"{DRAFTS}/", f"{DOSSIERS}/")) for path in folder.paths)


def _examine(folder: Folder, settings: Settings, options: Options, memo: Memo) -> LoadedProject:
    # Every run imports every format, and only this one needs BibTeX and LaTeX.
    from anchorpress.formats.dossier.stages import load_project

    return load_project(folder, settings, options, memo)


DOSSIER = Format(
    name="dossier",
    title="Draft dossiers",
    rules=RULES,
    folders=(DRAFTS, DOSSIERS, "papers"),
    recognises=_recognises,
    load_project=_examine,
)
