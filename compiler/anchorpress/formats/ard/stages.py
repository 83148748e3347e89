"""Read, link and check ARD research."""

from anchorpress.checks import disclosure
from anchorpress.checks.rule import run_rules
from anchorpress.checks.tracing import rules as tracing
from anchorpress.formats.ard.check import citations, documents, wording
from anchorpress.formats.ard.check.rule_context import RuleContext, chapter_scope
from anchorpress.formats.ard.layout import LAYOUT
from anchorpress.formats.ard.link.graph import link_research
from anchorpress.formats.ard.read.files import read_research
from anchorpress.formats.format import Inputs, Linked
from anchorpress.project.chapter_option import chosen_chapter
from anchorpress.project.loaded_project import LoadedProject

RULES = (*citations.RULES, *documents.RULES, *wording.RULES, *tracing.RULES, *disclosure.RULES)


def load(inputs: Inputs) -> Linked:
    folder, settings, ledger, options, memo = inputs
    linked = link_research(read_research(folder, memo, options.track), ledger)
    chapter = chosen_chapter(linked.graph, options)
    scope = chapter_scope(linked, chapter.id) if chapter else None
    in_scope = [each for each in linked.files.documents if scope is None or each.id in scope]
    context = RuleContext(linked, settings, in_scope, whole=scope is None)
    project = LoadedProject(
        folder=folder,
        layout=LAYOUT,
        settings=settings,
        graph=linked.graph,
        intro=linked.intro,
        scope=scope,
    )
    return Linked(project, lambda: run_rules(RULES, context.readable, context))
