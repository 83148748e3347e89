"""Apply the waivers under `allow` in the settings to a list of findings."""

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
    """Return the remaining findings, and each waiver with the findings that it covers."""
    remaining, applied = list(findings), []
    for waiver in waivers:
        _validate(waiver, rules)
        covered = [finding for finding in remaining if _covers(waiver, finding, rules)]
        remaining = [finding for finding in remaining if not _covers(waiver, finding, rules)]
        applied.append(Waived(waiver.code, waiver.reason, tuple(covered)))
    return remaining, applied


def names(waiver: Waiver, finding: Finding) -> bool:
    """Whether a finding is among those that a waiver's code, path and text describe."""
    if waiver.code != finding.code:
        return False
    subjects = finding.query.subjects if finding.query else ()
    if waiver.text is not None and _subject(waiver.text) not in map(_subject, subjects):
        return False
    if waiver.path is None or matches(waiver.path, finding.path or ""):
        return True
    return finding.query is not None and vault_id(waiver.path) in finding.query.places


def _subject(text: str) -> str:
    return " ".join(text.split()).lstrip("#^").strip('"“”„«»')


def _covers(waiver: Waiver, finding: Finding, rules: Mapping[str, AnyRule]) -> bool:
    if waiver.code == finding.code and rules[waiver.code].stops_drafts:
        return vault_id(waiver.path or "") == vault_id(finding.path or "")
    return names(waiver, finding)


def _validate(waiver: Waiver, rules: Mapping[str, AnyRule]) -> None:
    rule = rules.get(waiver.code)
    if rule is None:
        near = nearest(waiver.code.upper(), rules)
        advice = f" Did you mean {near}?" if near else ""
        raise AnchorpressError(f"The settings allow {waiver.code}, an unknown code.{advice}")
    if not rule.waivable:
        raise AnchorpressError(f"The settings allow {rule.code}, which can never be waived.")
    if rule.stops_drafts and (not waiver.path or re.search(r"[*?]|/$", waiver.path)):
        raise AnchorpressError(f"A waiver of {rule.code} needs the exact `path` of one note.")
    if waiver.text is not None and not rule.raises_queries:
        raise AnchorpressError(f"A waiver of {rule.code} takes no `text`: only a query's does.")
