"""The stages in order: read, link and check by format; then waive and disclose."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from anchorpress.checks.waivers import apply_waivers
from anchorpress.disclose.copies import find_public_copies
from anchorpress.disclose.findings import for_author
from anchorpress.disclose.gate import AudienceView, audience_view, disclose, withheld_indirectly
from anchorpress.disclose.policy import Policy
from anchorpress.disclose.repeats import find_repeats, private_runs
from anchorpress.disclose.source_comments import commented_sources, find_source_comments
from anchorpress.formats.registry import ALL_RULES, choose_format
from anchorpress.formats.vault.check.privacy import COMMENT, COPY, DISCLOSURE, WITHHELD
from anchorpress.formats.vault.read.notes import CONTENT_FOLDERS
from anchorpress.model.edition import Edition
from anchorpress.model.findings import Finding, Waived, in_reading_order
from anchorpress.project.built_sites import is_site_folder
from anchorpress.project.folder import Folder
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.project.options import BuildOptions, CheckOptions, Options
from anchorpress.project.settings import read_settings
from anchorpress.support.caching import Memo
from anchorpress.support.errors import AnchorpressError

_BESIDE_THE_NOTES = ("README", "HOME.md", "CLAUDE.md", "knowledge/", "00_sources/")


@dataclass(frozen=True)
class Checked:
    project: LoadedProject
    findings: list[Finding]  # those that no waiver covers, in reading order
    waived: list[Waived]

    def count(self, severity: str) -> int:
        return sum(finding.severity == severity for finding in self.findings)

    def fails(self, *, strict: bool = False) -> bool:
        return bool(self.count("error") or (strict and self.count("warning")))


@dataclass(frozen=True)
class Compiled(Checked):
    edition: Edition | None  # None if the findings stop the build


def load_project(vault: Path, options: Options, memo: Memo | None = None) -> LoadedProject:
    folder = Folder(vault, is_site_folder)
    settings = read_settings(folder, options.config)
    chosen = choose_format(folder, options.format)
    for site in set(folder.sites).intersection(chosen.folders):
        raise AnchorpressError(
            f"{site}/ holds a built site, so nothing in it is read. Move the site's files out."
        )
    project = chosen.load_project(folder, settings, options, memo or Memo())
    return replace(project, scripts_skipped=True) if options.computations is False else project


def check_vault(vault: Path, options: CheckOptions) -> Checked:
    """Findings for every audience, since any of them may be built."""
    project = load_project(vault, options)
    policies = {
        audience: Policy(project, audience) for audience in (None, *project.settings.audiences)
    }
    guarded = [audience for audience, policy in policies.items() if _needs_view(project, policy)]
    views = [audience_view(project, audience, None, Memo()) for audience in guarded]
    return _judge(project, policies[None], views, Memo())


def compile_vault(vault: Path, options: BuildOptions, memo: Memo | None = None) -> Compiled:
    project = load_project(vault, options, memo)
    memo = memo or Memo()  # not earlier, or it would keep the parsed notes in memory
    _refuse_wrong_folder(vault, project)
    view = audience_view(project, options.audience, options.min_status, memo)
    checked = _judge(project, view.policy, [view], memo)
    errors = [ALL_RULES[f.code] for f in checked.findings if f.severity == "error"]
    if any(rule.stops_drafts or not options.draft for rule in errors):
        return Compiled(project, checked.findings, checked.waived, None)
    edition = disclose(project, view, checked.findings, checked.waived, ALL_RULES, options)
    if options.since:
        edition = _with_changes(edition, options.since, project, view, memo)
    edition.reuse_index(memo.table("edition index"))
    return Compiled(project, checked.findings, checked.waived, edition)


def _with_changes(
    edition: Edition, since: Path, project: LoadedProject, view: AudienceView, memo: Memo
) -> Edition:
    """Editions are compared as bundles. A check needs none of that code, so it is imported late."""
    from anchorpress.bundle.reading import load_bundle
    from anchorpress.disclose.earlier_edition import published_changes
    from anchorpress.disclose.earlier_wording import PrivateWords
    from anchorpress.emit.bundle import as_bundle

    private = PrivateWords(project, private_runs(project, view, memo))
    changes = published_changes(load_bundle(since), as_bundle(edition), private)
    return replace(edition, changes=changes, _derived={})


def _refuse_wrong_folder(vault: Path, project: LoadedProject) -> None:
    """A slip in the path would give an empty site. A new vault may be empty."""
    if project.graph.nodes or any((vault / name).is_dir() for name in CONTENT_FOLDERS):
        return
    for path in project.folder.paths:
        if path.endswith(".md") and not path.startswith(_BESIDE_THE_NOTES):
            raise AnchorpressError(
                f"{vault} is no vault: it holds files such as {path}, but none where a format keeps"
                " its notes. Name the vault's root folder."
            )


def _needs_view(project: LoadedProject, policy: Policy) -> bool:
    """Where nothing is withheld, selected or commented, disclosure has nothing to find."""
    withheld = policy.hidden or policy.confidential or policy.withdrawn
    return bool(withheld or project.settings.chapters or commented_sources(project))


def _judge(
    project: LoadedProject, policy: Policy, views: list[AudienceView], memo: Memo
) -> Checked:
    found = {*project.findings, *map(COPY.finding, find_public_copies(project, policy))}
    for view in views:
        found.update(_disclosure_findings(project, view, memo))
    findings = sorted(set(for_author(list(found), project.graph, ALL_RULES)), key=in_reading_order)
    return Checked(project, *apply_waivers(findings, project.settings.allow, ALL_RULES))


def _disclosure_findings(
    project: LoadedProject, view: AudienceView, memo: Memo
) -> Iterator[Finding]:
    yield from map(DISCLOSURE.finding, find_repeats(project, view, memo))
    yield from map(COMMENT.finding, find_source_comments(project, view))
    if project.scope is None:
        yield from map(WITHHELD.finding, withheld_indirectly(project, view))
