"""Apply rules to a vault."""

from collections.abc import Sequence

from anchorpress.check.rule import Rule
from anchorpress.check.subject import Subject
from anchorpress.findings import Finding
from anchorpress.link.vault import Linked
from anchorpress.memo import Memo


def run_rules(rules: Sequence[Rule], subject: Subject, memo: Memo) -> list[Finding]:
    local, kept = [rule for rule in rules if rule.in_note], memo.table("findings")
    findings = []
    for linked in subject.scope:
        findings += kept(linked.note.id, linked, _within, linked, local)
    for rule in rules:
        if rule.across:
            findings += map(rule.finding, rule.across(subject))
    return findings


def _within(linked: Linked, rules: Sequence[Rule]) -> list[Finding]:
    return [
        rule.finding(defect) for rule in rules if rule.in_note for defect in rule.in_note(linked)
    ]
