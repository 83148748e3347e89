"""The stages in order: read, link and check by format; then waive and disclose."""

from dataclasses import dataclass
from pathlib import Path

from anchorpress.case import Case
from anchorpress.check.rules.disclosure import DISCLOSURE
from anchorpress.check.waivers import apply_waivers
from anchorpress.disclose.gate import View, disclose, view_for
from anchorpress.disclose.policy import Policy
from anchorpress.disclose.repeats import find_repeats
from anchorpress.edition import Edition
from anchorpress.errors import AnchorpressError
from anchorpress.findings import Finding, Waived, in_reading_order
from anchorpress.formats import ALL_RULES, choose_format
from anchorpress.memo import Memo
from anchorpress.options import BuildOptions, CheckOptions, Options
from anchorpress.publish import is_site_folder
from anchorpress.read.folder import Folder
from anchorpress.read.notes import CONTENT_FOLDERS
from anchorpress.read.settings import read_settings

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
    return choose_format(folder, options.format).examine(folder, settings, options, memo or Memo())


def check_vault(vault: Path, options: CheckOptions) -> Checked:
    """Findings for every audience, since any of them may be built."""
    case = examine(vault, options)
    audiences = [None, *case.settings.audiences]
    guarded = [audience for audience in audiences if _needs_view(case, audience)]
    return _judge(case, [view_for(case, audience, None, Memo()) for audience in guarded], Memo())


def compile_vault(vault: Path, options: BuildOptions, memo: Memo | None = None) -> Compiled:
    case = examine(vault, options, memo)
    memo = memo or Memo()  # not earlier, or it would keep the parsed notes in memory
    _refuse_wrong_folder(vault, case)
    view = view_for(case, options.audience, options.min_status, memo)
    checked = _judge(case, [view], memo)
    errors = [ALL_RULES[f.code] for f in checked.findings if f.severity == "error"]
    stopped = any(rule.stops_drafts or not options.draft for rule in errors)
    edition = (
        None
        if stopped
        else disclose(case, view, checked.findings, checked.waived, ALL_RULES, options)
    )
    if edition:
        edition.follow(memo.exchange("edition", edition))
    return Compiled(case, checked.findings, checked.waived, edition)


def _refuse_wrong_folder(vault: Path, case: Case) -> None:
    """A slip in the path would replace a good site with an empty one. A new vault may be empty."""
    if case.graph.nodes or any((vault / name).is_dir() for name in CONTENT_FOLDERS):
        return
    for path in case.folder.paths:
        if path.endswith(".md") and not path.startswith(_BESIDE_THE_NOTES):
            raise AnchorpressError(
                f"{vault} is no vault: it holds files such as {path}, but none where a format keeps"
                " its notes. Name the vault's root folder."
            )


def _needs_view(case: Case, audience: str | None) -> bool:
    """Where nothing is withheld or selected, disclosure has nothing to find."""
    policy = Policy(case, audience)
    return bool(policy.hidden or policy.confidential or policy.withdrawn or case.settings.chapters)


def _judge(case: Case, views: list[View], memo: Memo) -> Checked:
    repeats = {DISCLOSURE.finding(d) for view in views for d in find_repeats(case, view, memo)}
    findings = sorted({*case.findings, *repeats}, key=in_reading_order)
    return Checked(case, *apply_waivers(findings, case.settings.allow, ALL_RULES))
