"""The stages in order: read, link and check by format; then waive and disclose."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from anchorpress.checks.waivers import apply_waivers
from anchorpress.disclose.copies import find_unguarded_copies
from anchorpress.disclose.findings import for_author
from anchorpress.disclose.gate import View, disclose, view_for, withheld_unasked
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
from anchorpress.project.loaded_project import Case
from anchorpress.project.options import BuildOptions, CheckOptions, Options
from anchorpress.project.settings import read_settings
from anchorpress.support.caching import Memo
from anchorpress.support.errors import AnchorpressError

_BESIDE_THE_NOTES = ("README", "HOME.md", "CLAUDE.md", "knowledge/", "00_sources/")


@dataclass(frozen=True)
class Checked:
    case: Case
    findings: list[Finding]  # those that no waiver covers, in reading order
    waived: list[Waived]

    def count(self, severity: str) -> int:
        return sum(finding.severity == severity for finding in self.findings)

    def fails(self, *, strict: bool = False) -> bool:
        return bool(self.count("error") or (strict and self.count("warning")))


@dataclass(frozen=True)
class Compiled(Checked):
    edition: Edition | None  # None if the findings stop the build


def examine(vault: Path, options: Options, memo: Memo | None = None) -> Case:
    folder = Folder(vault, is_site_folder)
    settings = read_settings(folder, options.config)
    chosen = choose_format(folder, options.format)
    for site in set(folder.sites).intersection(chosen.folders):
        raise AnchorpressError(
            f"{site}/ holds a built site, so nothing in it is read. Move the site's files out."
        )
    case = chosen.examine(folder, settings, options, memo or Memo())
    return replace(case, scripts_skipped=True) if options.computations is False else case


def check_vault(vault: Path, options: CheckOptions) -> Checked:
    """Findings for every audience, since any of them may be built."""
    case = examine(vault, options)
    policies = {audience: Policy(case, audience) for audience in (None, *case.settings.audiences)}
    guarded = [audience for audience, policy in policies.items() if _needs_view(case, policy)]
    views = [view_for(case, audience, None, Memo()) for audience in guarded]
    return _judge(case, policies[None], views, Memo())


def compile_vault(vault: Path, options: BuildOptions, memo: Memo | None = None) -> Compiled:
    case = examine(vault, options, memo)
    memo = memo or Memo()  # not earlier, or it would keep the parsed notes in memory
    _refuse_wrong_folder(vault, case)
    view = view_for(case, options.audience, options.min_status, memo)
    checked = _judge(case, view.policy, [view], memo)
    errors = [ALL_RULES[f.code] for f in checked.findings if f.severity == "error"]
    if any(rule.stops_drafts or not options.draft for rule in errors):
        return Compiled(case, checked.findings, checked.waived, None)
    edition = disclose(case, view, checked.findings, checked.waived, ALL_RULES, options)
    if options.since:
        edition = _with_changes(edition, options.since, case, view, memo)
    edition.follow(memo.exchange("edition", edition))
    return Compiled(case, checked.findings, checked.waived, edition)


def _with_changes(edition: Edition, since: Path, case: Case, view: View, memo: Memo) -> Edition:
    """Editions are compared as bundles. A check needs none of that code, so it is imported late."""
    from anchorpress.bundle.reading import load_bundle
    from anchorpress.disclose.earlier_edition import published_changes
    from anchorpress.disclose.earlier_wording import PrivateWords
    from anchorpress.emit.bundle import as_bundle

    private = PrivateWords(case, private_runs(case, view, memo))
    changes = published_changes(load_bundle(since), as_bundle(edition), private)
    return replace(edition, changes=changes, _derived={})


def _refuse_wrong_folder(vault: Path, case: Case) -> None:
    """A slip in the path would give an empty site. A new vault may be empty."""
    if case.graph.nodes or any((vault / name).is_dir() for name in CONTENT_FOLDERS):
        return
    for path in case.folder.paths:
        if path.endswith(".md") and not path.startswith(_BESIDE_THE_NOTES):
            raise AnchorpressError(
                f"{vault} is no vault: it holds files such as {path}, but none where a format keeps"
                " its notes. Name the vault's root folder."
            )


def _needs_view(case: Case, policy: Policy) -> bool:
    """Where nothing is withheld, selected or commented, disclosure has nothing to find."""
    withheld = policy.hidden or policy.confidential or policy.withdrawn
    return bool(withheld or case.settings.chapters or commented_sources(case))


def _judge(case: Case, policy: Policy, views: list[View], memo: Memo) -> Checked:
    found = {*case.findings, *map(COPY.finding, find_unguarded_copies(case, policy))}
    for view in views:
        found.update(_disclosure_findings(case, view, memo))
    findings = sorted(set(for_author(list(found), case.graph, ALL_RULES)), key=in_reading_order)
    return Checked(case, *apply_waivers(findings, case.settings.allow, ALL_RULES))


def _disclosure_findings(case: Case, view: View, memo: Memo) -> Iterator[Finding]:
    yield from map(DISCLOSURE.finding, find_repeats(case, view, memo))
    yield from map(COMMENT.finding, find_source_comments(case, view))
    if case.scope is None:
        yield from map(WITHHELD.finding, withheld_unasked(case, view))
