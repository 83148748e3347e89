"""Run the stages of a check or a build: read, link, check, apply waivers, disclose.

`publish.write_site` then writes the edition as a site.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import get_args

from msgspec import structs

from anchorpress.checks.consequences import split_consequences
from anchorpress.checks.rule import AnyRule
from anchorpress.checks.waivers import apply_waivers
from anchorpress.disclose.facsimiles import Facsimiles
from anchorpress.disclose.finding_excerpts import Excerpts
from anchorpress.disclose.findings import for_author
from anchorpress.disclose.gate import AudienceView, disclose, traced_view
from anchorpress.disclose.repeats import private_runs
from anchorpress.disclose.rules import (
    copy_findings,
    facsimile_findings,
    findings_for_every_audience,
    findings_in_view,
)
from anchorpress.formats.registry import format_of, load_project, rules_by_code
from anchorpress.model.edition import Edition
from anchorpress.model.findings import Finding, Severity, Waived, in_reading_order
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.project.options import BuildOptions, Options
from anchorpress.support.caching import Memo
from anchorpress.support.collector import uncollected
from anchorpress.support.printing import counted


@dataclass(frozen=True)
class Checked:
    project: LoadedProject
    findings: list[Finding]  # those that no waiver covers, in reading order
    waived: list[Waived]
    rules: Mapping[str, AnyRule]  # by code
    consequences: list[Finding]  # not reported, since their causes are

    @property
    def defects(self) -> list[Finding]:
        """The findings with their consequences: all that keeps a note from passing."""
        return [*self.findings, *self.consequences]

    def count(self, severity: str) -> int:
        return sum(finding.severity == severity for finding in self.findings)

    def fails(self, *, strict: bool = False) -> bool:
        return bool(self.count("error") or (strict and self.count("warning")))

    def summary(self) -> str:
        counts = [counted(self.count(severity), severity) for severity in get_args(Severity)]
        if waived := sum(len(waiver.findings) for waiver in self.waived):
            counts.append(f"{waived:,} waived")
        return ", ".join(counts) + "."

    def excerpts(self) -> Excerpts:
        return Excerpts(self.project, self.defects, self.rules)


@dataclass(frozen=True)
class Compiled(Checked):
    edition: Edition | None  # None if the findings stop the build
    with_changes: Callable[[Edition], Edition] | None = None  # compares an amended edition anew


@uncollected()
def check_vault(vault: Path, options: Options, memo: Memo | None = None) -> Checked:
    project = load_project(vault, options, memo)
    return _checked(project, findings_for_every_audience(project))


@uncollected()
def compile_vault(vault: Path, options: BuildOptions, memo: Memo | None = None) -> Compiled:
    project = load_project(vault, options, memo)
    memo = memo or Memo(lasts=False)  # not earlier, or it would keep the parsed notes in memory
    view = traced_view(project, options.audience, options.min_status, memo)
    facsimiles = Facsimiles(project, view.policy, view.shown.nodes, memo, options.track)
    found = [*copy_findings(project, view.policy), *findings_in_view(project, view, memo)]
    found += facsimile_findings(facsimiles)
    checked = _checked(project, found, draft=options.draft)
    errors = [checked.rules[f.code] for f in checked.findings if f.severity == "error"]
    if any(rule.stops_drafts or not options.draft for rule in errors):
        return Compiled(**vars(checked), edition=None)
    # A cause in another file may be withheld, and a draft must still say that this one has errors.
    elsewhere = (f for f in checked.consequences if f.follows and f.follows[0] != f.path)
    findings = [*checked.findings, *elsewhere]
    edition = disclose(
        project, view, facsimiles, findings, checked.waived, checked.rules, options, memo
    )
    if edition.about.untitled:
        edition = _with_our_title(edition)
    compare = partial(_with_changes, options.since, project, view, memo) if options.since else None
    edition = compare(edition) if compare else edition
    edition.share_index(view.graph)
    return Compiled(**vars(checked), edition=edition, with_changes=compare)


def _checked(
    project: LoadedProject, on_disclosure: Iterable[Finding], *, draft: bool = False
) -> Checked:
    rules, waivers = rules_by_code([format_of(project)]), project.settings.allow
    if any(waiver.code not in rules for waiver in waivers):
        rules = rules_by_code()
    found = for_author([*project.findings, *on_disclosure], project, rules)
    findings, waived = apply_waivers(sorted(set(found), key=in_reading_order), waivers, rules)
    findings, consequences = split_consequences(
        findings, must_show=lambda finding: draft and rules[finding.code].stops_drafts
    )
    return Checked(project, findings, waived, rules, consequences)


def _with_our_title(edition: Edition) -> Edition:
    from anchorpress.emit.interface_text import interface_language, text_for  # a check needs none

    text = text_for(interface_language(edition.about.language), edition.vocabulary.format)
    return replace(edition, about=structs.replace(edition.about, title=text("project.untitled")))


def _with_changes(
    since: Path, project: LoadedProject, view: AudienceView, memo: Memo, edition: Edition
) -> Edition:
    """Editions are compared as bundles. A check needs none of that code, so it is imported late."""
    from anchorpress.analysis.diff.published import Published, open_published
    from anchorpress.disclose.earlier_edition import published_changes
    from anchorpress.disclose.earlier_private import PrivateWords
    from anchorpress.emit.bundle import as_bundle

    private = PrivateWords(project, view.policy, private_runs(project, view, memo), edition.nodes)
    with open_published(since) as earlier:
        present = Published(as_bundle(edition), edition.files.get)
        return replace(edition, changes=published_changes(earlier, present, private))
