"""Check that no status is higher than its checks, its evidence and its queries allow."""

from collections.abc import Iterator

from anchorpress.bundle.queries import is_queried, predates_queries
from anchorpress.bundle.reading import Bundle, cited_status
from anchorpress.bundle.schema import BUNDLE_PATH, Node
from anchorpress.commands.verify import earned
from anchorpress.commands.verify.result import Problem
from anchorpress.support.printing import counted

# Reviewers judge the links under a chapter's assertions, and not its sentences.
_NOT_FOR_CHAPTERS = "machine-review"
# A status that needs this check covers the whole note and all that it rests on. Any other status
# describes one link or one file, and may be higher than what that cites.
_VALIDATION = "validation"


def check_statuses(bundle: Bundle) -> Iterator[Problem]:
    checker = _StatusChecker(bundle)
    for node in bundle.nodes.values():
        for fault in checker.faults(node):
            yield Problem("statuses", BUNDLE_PATH, f"{node.id} {fault}.")
    if not bundle.build.draft and any(finding.severity == "error" for finding in bundle.findings):
        yield Problem("statuses", BUNDLE_PATH, "It records errors, yet does not say it is a draft.")


def status_remarks(bundle: Bundle) -> Iterator[str]:
    """What an early release allowed, and its site therefore passes with."""
    if predates_queries(bundle) and any(_VALIDATION in s.needs for s in bundle.project.statuses):
        yield "Its release did not mark the statuses that rest on the authors' dates alone."
        objected = sum(bool(earned.standing_objections(bundle, n)) for n in bundle.nodes.values())
        if objected:
            yield f"Reviewers objected to {counted(objected, 'claim')}, which lowered no status."


class _StatusChecker:
    def __init__(self, bundle: Bundle) -> None:
        self._bundle = bundle
        self._statuses = {record.status: record for record in bundle.project.statuses}
        self._has_ladder = any(_VALIDATION in record.needs for record in self._statuses.values())
        self._early = predates_queries(bundle)

    def faults(self, node: Node) -> Iterator[str]:
        yield from self._unsupported(node)
        # An early bundle has none of these fields. One that does is held to them, whatever it says.
        if self._early and not (node.basis or node.reviews or is_queried(node)):
            return
        yield from earned.query_faults(self._bundle, node)
        yield from earned.review_faults(self._bundle, node)
        record = self._statuses.get(self._bundle.status(node.id) or "")
        if record and _VALIDATION in record.needs:
            whole = self._bundle.part_of(node.id) if node.kind == "statement" else None
            beneath = [whole] if whole else self._beneath(node)
            yield from earned.basis_faults(self._bundle, node, record, beneath)

    def _unsupported(self, node: Node) -> Iterator[str]:
        if node.status is None:
            return
        if node.status not in self._statuses:
            yield f"has the status {node.status}, which is not in `project.statuses`"
            return
        whole = self._bundle.part_of(node.id) if node.kind == "statement" else None
        if whole and whole.status and not node.checked:
            if node.status != whole.status:
                yield f"is {node.status}, but its distillate is {whole.status}"
            return
        if node.kind == "citation":
            cited = cited_status(self._bundle, node.id)
            if cited == node.status:
                return
            if self._has_ladder:  # there it has no checks of its own, and only a query lowers it
                if not (
                    cited and is_queried(node) and node.status == self._bundle.project.query_status
                ):
                    yield f"is {node.status}, but what it cites is {cited or 'without status'}"
                return
        yield from self._unmet_checks(node, node.status)
        if _VALIDATION in (record := self._statuses[node.status]).needs:
            for lower in self._beneath(node):
                if fault := self._weakness(lower, record.rank):
                    yield f"is {node.status}, but rests on {lower.id}, which {fault}"

    def _unmet_checks(self, node: Node, status: str) -> Iterator[str]:
        record, checked = self._statuses[status], node.checked or {}
        updated = (node.facts or {}).get("updated", "")
        for check in record.needs if record.rank else ():  # a mere caution claims no check
            if node.kind == "chapter" and check == _NOT_FOR_CHAPTERS:
                continue
            if check not in checked:
                yield f"is {status} without the check {check}"
            elif _VALIDATION in record.needs and checked[check][:10] < updated[:10]:
                yield f"is {status}, but was edited after the check {check}"
        declared = self._statuses.get(node.declared_status or "")
        if declared and declared.rank < record.rank:
            yield f"is {status}, above its declared status {declared.status}"

    def _beneath(self, node: Node) -> list[Node]:
        """A chapter rests on what its markers do, and a distillate on what its statements do."""
        parts = self._bundle.parts(node.id) if node.kind in ("chapter", "distillate") else []
        uppers = (node, *(part for part in parts if part.withheld != "withdrawn"))
        return [lower for upper in uppers for lower in self._bundle.beneath(upper.id)]

    def _weakness(self, lower: Node, rank: int) -> str | None:
        if lower.kind == "missing":
            return "is a broken anchor"
        if lower.withheld == "withdrawn":
            return "is withdrawn"
        if lower.computation and lower.computation.outcome == "failed":
            return "failed"
        record = self._statuses.get(lower.status or "")
        return f"is {record.status}" if record and record.rank < rank else None
