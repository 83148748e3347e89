"""Every check of a project."""

from collections.abc import Iterator

from anchorpress.formats.common.breaches import Breach
from anchorpress.formats.common.privacy import privacy_findings
from anchorpress.formats.dossier.check import rules
from anchorpress.formats.dossier.check.dossiers import dossier_findings
from anchorpress.formats.dossier.layout import BIBLIOGRAPHY, DOSSIERS, place_of
from anchorpress.formats.dossier.read.files import DraftFiles
from anchorpress.model.findings import Finding
from anchorpress.parsing.frontmatter import first_repeat
from anchorpress.project.settings import Settings
from anchorpress.support.suggestions import Suggestions


def check_project(project: DraftFiles, settings: Settings, only: str | None) -> Iterator[Finding]:
    """`only` is the ID of the one draft to judge."""
    bibliography = project.bibliography
    for flaw in bibliography.flaws if only is None else ():
        yield Breach(rules.BIBLIOGRAPHY_ENTRY, flaw.line, flaw.message).at(BIBLIOGRAPHY)
    suggestions = Suggestions(bibliography.works)
    for draft, dossier in project.pairs:
        note = draft.note
        if only not in (None, note.id):
            continue
        if not note.readable and (problem := note.problem or first_repeat(note.repeated)):
            yield Breach(rules.UNREADABLE_DRAFT, problem.line, problem.message).at(note.path)
            continue
        yield from privacy_findings(note, settings)
        for cite in draft.cited:
            if cite.key not in bibliography.works:
                near = suggestions.near(cite.key)
                message, fix = f"{cite.key} is not in the bibliography.", f"Did you mean {near}?"
                yield Breach(rules.UNKNOWN_CITEKEY, cite.line, message, near and fix).at(note.path)
        if dossier:
            yield from dossier_findings(draft, dossier, project)
        else:
            message = f"There is no dossier in {DOSSIERS}/{place_of(note.path)}/."
            yield Breach(rules.MISSING, 1, message).at(note.path)
