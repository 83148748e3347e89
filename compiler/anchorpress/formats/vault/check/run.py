"""Apply rules to a vault."""

from collections.abc import Sequence

from anchorpress.checks.rule import Rule
from anchorpress.formats.vault.check.rule_context import RuleContext
from anchorpress.formats.vault.link.vault import LinkedNote
from anchorpress.model.findings import Finding
from anchorpress.support.caching import Memo


def run_rules(rules: Sequence[Rule], context: RuleContext, memo: Memo) -> list[Finding]:
    local, kept = [rule for rule in rules if rule.in_note], memo.table("findings")
    findings = []
    for linked in context.scope:
        findings += kept(linked.note.id, linked, _within, linked, local)
    return findings + memo.table("across")(None, _inputs(context, memo), _across, context, rules)


def _inputs(context: RuleContext, memo: Memo) -> object:
    """All that the rules across notes depend on."""
    files, wiring = context.files, memo.table("wiring")
    notes = context.vault.notes
    others = [(p, files.folder.version(p)) for p in files.folder.paths if p[:-3] not in notes]
    return (
        [wiring(name, linked, linked.wiring) for name, linked in notes.items()],
        (others, files.folder.links, files.manifest, files.copies, files.collisions),
        (context.settings, context.chapter, context.building, context.min_coverage),
        (context.failures, context.unconsented, context.changed),
    )


def _across(context: RuleContext, rules: Sequence[Rule]) -> list[Finding]:
    return [rule.finding(found) for rule in rules if rule.across for found in rule.across(context)]


def _within(linked: LinkedNote, rules: Sequence[Rule]) -> list[Finding]:
    return [
        rule.finding(defect) for rule in rules if rule.in_note for defect in rule.in_note(linked)
    ]
