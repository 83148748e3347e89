"""Apply rules to a vault."""

from collections.abc import Sequence

from anchorpress.checks.rule import Rule
from anchorpress.formats.vault.check.rule_context import Subject
from anchorpress.formats.vault.link.vault import Linked
from anchorpress.model.findings import Finding
from anchorpress.support.caching import Memo


def run_rules(rules: Sequence[Rule], subject: Subject, memo: Memo) -> list[Finding]:
    local, kept = [rule for rule in rules if rule.in_note], memo.table("findings")
    findings = []
    for linked in subject.scope:
        findings += kept(linked.note.id, linked, _within, linked, local)
    return findings + memo.table("across")(None, _inputs(subject, memo), _across, subject, rules)


def _inputs(subject: Subject, memo: Memo) -> object:
    """All that the rules across notes depend on."""
    files, wiring = subject.files, memo.table("wiring")
    notes = subject.vault.notes
    others = [(p, files.folder.version(p)) for p in files.folder.paths if p[:-3] not in notes]
    return (
        [wiring(name, linked, linked.wiring) for name, linked in notes.items()],
        (others, files.folder.links, files.manifest, files.copies, files.collisions),
        (subject.settings, subject.chapter, subject.building, subject.min_coverage),
        (subject.failures, subject.unconsented, subject.changed),
    )


def _across(subject: Subject, rules: Sequence[Rule]) -> list[Finding]:
    return [rule.finding(found) for rule in rules if rule.across for found in rule.across(subject)]


def _within(linked: Linked, rules: Sequence[Rule]) -> list[Finding]:
    return [
        rule.finding(defect) for rule in rules if rule.in_note for defect in rule.in_note(linked)
    ]
