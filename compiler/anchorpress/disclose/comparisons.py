"""Publish how evidence compares with its original, and the queries and findings that say so."""

from collections.abc import Mapping
from functools import cached_property

from msgspec.structs import replace

from anchorpress.analysis.spans import refitted
from anchorpress.disclose.redaction_context import RedactionContext
from anchorpress.model.findings import Finding
from anchorpress.model.nodes import Node
from anchorpress.model.originals import DIFFERS, Alteration, Comparison, Difference

_UNREADABLE = "N-UNREADABLE"


def may_show_outcome(node_id: str | None, context: RedactionContext) -> bool:
    """Only anchored passages are compared, so any other's outcome would betray a hidden note."""
    return node_id in context.anchored and node_id not in context.withdrawn


def with_comparison(shown: Node, node: Node, context: RedactionContext) -> Node:
    """`shown` is the published form of `node`."""
    given = node.original
    if given is None or given.outcome == "not-compared" or not may_show_outcome(node.id, context):
        return shown
    if shown.withheld:
        return replace(shown, original=Comparison(outcome=given.outcome))
    allowed = Comparison(
        outcome=given.outcome,
        page=given.page,
        label=given.label,
        differences=tuple(
            Difference(difference.ours, difference.span)
            for difference in given.differences
            if difference.span or shown.table_header
        ),
        alterations=tuple(Alteration(each.kind, each.span) for each in given.alterations),
        sha256=given.sha256,
        by=given.by,
        date=given.date,
    )
    return replace(shown, original=refitted(allowed, node.text or "", shown.text or ""))


class ComparisonFindings:
    """Allows a finding about an original only if a published `original` says as much."""

    def __init__(self, shown: Mapping[str, Node]) -> None:
        self._shown = shown

    @cached_property
    def _unreadable(self) -> set[str | None]:
        return {
            self._shown[note].path
            for node in self._shown.values()
            if node.original and node.original.outcome == "unreadable"
            for note in (node.owner, node.part_of)
            if note
        }

    def allows(self, finding: Finding) -> bool:
        if finding.code == DIFFERS:
            node = self._shown.get(finding.query.node) if finding.query else None
            return bool(node and node.original)
        return finding.code != _UNREADABLE or finding.path in self._unreadable
