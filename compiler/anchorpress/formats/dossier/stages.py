"""Read, link and check drafts and their dossiers."""

from anchorpress.checks import disclosure
from anchorpress.checks.rule import run_rules
from anchorpress.checks.tracing import rules as tracing
from anchorpress.formats.dossier.check import dossiers, drafts, evidence
from anchorpress.formats.dossier.check.rule_context import DraftContext, RuleContext
from anchorpress.formats.dossier.layout import LAYOUT
from anchorpress.formats.dossier.link.graph import link_drafts
from anchorpress.formats.dossier.read.files import read_files
from anchorpress.formats.format import Inputs, Linked
from anchorpress.project.chapter_option import chosen_chapter
from anchorpress.project.loaded_project import LoadedProject

RULES = (*drafts.RULES, *dossiers.RULES, *evidence.RULES, *tracing.RULES, *disclosure.RULES)


def load(inputs: Inputs) -> Linked:
    folder, settings, ledger, options, memo = inputs
    files = read_files(folder, memo, options.track)
    graph, intro = link_drafts(files, settings, ledger)
    chapter = chosen_chapter(graph, options)
    scope = [pair for pair in files.pairs if not chapter or pair.draft.note.id == chapter.id]
    with_dossier = {
        draft.note.id: DraftContext(draft, dossier, files)
        for draft, dossier in scope
        if dossier and draft.note.readable
    }
    context = RuleContext(files, settings, scope, not chapter)
    project = LoadedProject(
        folder=folder,
        layout=LAYOUT,
        settings=settings,
        graph=graph,
        intro=intro,
        # Dossiers keep their quotes out of version control, for reasons of copyright.
        default_level="none",
        scope=frozenset(n.owner for n in graph.all_beneath([chapter, *graph.parts(chapter.id)]))
        if chapter
        else None,
    )
    return Linked(project, lambda: run_rules(RULES, with_dossier, context))
