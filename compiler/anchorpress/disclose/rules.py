"""Run the rules that depend on what each audience would see."""

from collections.abc import Iterator

from anchorpress.checks import disclosure, notes
from anchorpress.checks.rule import Rule, run_rules
from anchorpress.disclose.branding import describe, summary_chapter
from anchorpress.disclose.copies import find_public_copies
from anchorpress.disclose.facsimiles import Facsimiles
from anchorpress.disclose.gate import AudienceView, audience_view, withheld_indirectly
from anchorpress.disclose.repeats import find_repeats
from anchorpress.disclose.source_comments import commented_sources, find_source_comments
from anchorpress.disclose.style_sheets import StyleSheets
from anchorpress.disclose.visibility import Policy
from anchorpress.model.findings import Finding
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.support.caching import Memo


def findings_in_view(project: LoadedProject, view: AudienceView, memo: Memo) -> list[Finding]:
    rule = Rule[None, AudienceView].applying
    rules = [
        rule(disclosure.DISCLOSURE, across=lambda view: find_repeats(project, view, memo)),
        rule(disclosure.COMMENT, across=lambda view: find_source_comments(project, view)),
        rule(notes.WITHHELD, across=lambda view: withheld_indirectly(project, view)),
    ]
    return run_rules(rules, {}, view)


def facsimile_findings(facsimiles: Facsimiles) -> list[Finding]:
    withheld = map(notes.WITHHELD.finding, facsimiles.withheld)
    return [*withheld, *map(disclosure.FACSIMILE.finding, facsimiles.missing())]


def findings_for_every_audience(project: LoadedProject) -> Iterator[Finding]:
    """Check every audience, since `check` does not know which ones will be built."""
    settings = project.settings
    for audience in (None, *settings.audiences):
        policy = Policy(project, audience)
        if audience is None:
            yield from copy_findings(project, policy)
            _check_branding(project)
        withheld = policy.hidden or policy.confidential or policy.withdrawn
        # These rules find nothing unless something is withheld, selected or commented.
        if withheld or settings.chapters or commented_sources(project):
            view = audience_view(project, audience, None, Memo(lasts=False))
            yield from findings_in_view(project, view, Memo(lasts=False))


def _check_branding(project: LoadedProject) -> None:
    """Raise what would stop a build. Files that the public may see, every audience may."""
    settings = project.settings
    if project.scope is not None:
        return
    summary_chapter(project)
    if settings.extra_css or settings.logo or settings.templates:
        context = audience_view(project, None, None, Memo(lasts=False)).context
        describe(project, context, StyleSheets(project, context.pictures).paths, ())


def copy_findings(project: LoadedProject, policy: Policy) -> list[Finding]:
    rule = Rule[None, Policy].applying
    copies = rule(disclosure.COPY, across=lambda policy: find_public_copies(project, policy))
    return run_rules([copies], {}, policy)
