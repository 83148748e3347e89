"""Set aside the findings that the settings allow."""

import re
from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase

from anchorpress.checks.rule import AnyRule
from anchorpress.model.findings import Finding, Waived
from anchorpress.project.settings import Waiver, vault_id
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.suggestions import nearest


def matches(pattern: str, path: str) -> bool:
    """Whether a pattern names a file, with or without `.md`, or a folder above it."""
    pattern, path = vault_id(pattern).rstrip("/"), vault_id(path)
    return path == pattern or path.startswith(f"{pattern}/") or fnmatchcase(path, pattern)


def apply_waivers(
    findings: Sequence[Finding], waivers: Sequence[Waiver], rules: Mapping[str, AnyRule]
) -> tuple[list[Finding], list[Waived]]:
    """The findings that stand, and each waiver with those that it covers."""
    standing, applied = list(findings), []
    for waiver in waivers:
        _refuse_defects(waiver, rules)
        covered = [finding for finding in standing if _covers(waiver, finding, rules)]
        standing = [finding for finding in standing if not _covers(waiver, finding, rules)]
        applied.append(Waived(waiver.code, waiver.reason, tuple(covered)))
    return standing, applied


def _covers(waiver: Waiver, finding: Finding, rules: Mapping[str, AnyRule]) -> bool:
    if waiver.code != finding.code:
        return False
    if rules[waiver.code].stops_drafts:
        return vault_id(waiver.path or "") == vault_id(finding.path or "")
    return waiver.path is None or matches(waiver.path, finding.path or "")


def _refuse_defects(waiver: Waiver, rules: Mapping[str, AnyRule]) -> None:
    rule = rules.get(waiver.code)
    if rule is None:
        near = nearest(waiver.code.upper(), rules)
        advice = f" Did you mean {near}?" if near else ""
        raise AnchorpressError(f"The settings allow {waiver.code}, which is no code.{advice}")
    if not rule.waivable:
        raise AnchorpressError(f"The settings allow {rule.code}, which can never be waived.")
    if rule.stops_drafts and (not waiver.path or re.search(r"[*?]|/$", waiver.path)):
        raise AnchorpressError(f"A waiver of {rule.code} must name one note in `path`, no pattern.")
