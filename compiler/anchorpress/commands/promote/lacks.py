"""Say what keeps each note below the top of the ladder, and what supplies it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import filterfalse
from typing import NamedTuple

from anchorpress.commands.promote import ladder
from anchorpress.commands.promote.command_lines import CommandLines
from anchorpress.commands.promote.plan import Cause, Obstacle, Plan
from anchorpress.commands.promote.review_steps import ReviewSteps
from anchorpress.commands.review.doubts import is_missing_from_evidence
from anchorpress.emit.interface_text import text_for
from anchorpress.formats.vault.check.distillates import QUOTE
from anchorpress.model.findings import Finding
from anchorpress.model.nodes import Node
from anchorpress.model.queries import Query
from anchorpress.model.statuses import Reason
from anchorpress.model.verdicts import CHECK_OF, ReviewerKind

_OBSTACLES: dict[Cause, str] = {
    "errors": "Validation fails",
    "new-errors": "Writing to the note would raise an error",
    "broken": "An anchor is broken or a computation fails, though the finding is waived",
    "not-run": "Its scripts did not run",
    "withdrawn": "The note is withdrawn",
    "edited-later": "It was edited after the date of this validation",
    "read-only": "Its file or folder is read-only",
    "uneditable": "Its frontmatter has no safe place for a date or a status",
}
_HELD = "Something that it rests on fails validation"
_QUERIED = "A query is open"
_UNTRACED = "A figure or a quotation is not in the evidence"
_WAYS_TO_CLOSE = (
    "Each is a query. A correction closes it, and so does a waiver under `allow` in the settings,",
    "with its `code`, `path`, `text` and a `reason`. So does a person's pass on that very pair.",
)
_LOWER = "Something that it rests on has a lower status"
_REVIEWS: dict[ReviewerKind, str] = {
    "machine": "A model's review is lacking",
    "person": "A person's sign-off is lacking",
}
_KIND_OF = {check: kind for kind, check in CHECK_OF.items()}
_CHANGED = ("changed", "changed-chapter", "failed-sample", "unplaced-verdict")
_CAVEAT = "adverse-verdict"  # as a reason it lowers nothing
_MOST_NAMED = 3


class Lack(NamedTuple):
    heading: str
    notes: dict[str, list[str]]  # by path, with any details
    steps: list[str]  # commands, and what to do between them


class Lacks:
    def __init__(self, plan: Plan, lines: CommandLines, prefix: str) -> None:
        self._plan, self._lines, self._prefix = plan, lines, prefix
        self._graph = plan.at_best
        self._rungs = ladder.rungs(self._graph.vocabulary)
        self._text = text_for("en", self._graph.vocabulary.format)
        self._reviews = ReviewSteps(plan.after.project, lines, prefix)
        self._queries = defaultdict(list)
        for finding in (*plan.after.findings, *(f for w in plan.after.waived for f in w.findings)):
            if raised := finding.query:
                self._queries[finding.code, raised.node, raised.detail].append(finding)

    def grouped(self) -> Iterator[Lack]:
        """Each lack once, with all the notes that have it, in the order in which to mend them."""
        groups: dict[str, dict[str, list[str]]] = {
            heading: {}
            for heading in (*_OBSTACLES.values(), _HELD, _QUERIED, _UNTRACED, *_REVIEWS.values())
        }
        for note in self._plan.notes:
            for heading, details in self._of(self._graph[note.id]):
                known = groups.setdefault(heading, {}).setdefault(note.id, [])
                known += [detail for detail in details if detail not in known]
        unsigned = groups[_REVIEWS["person"]].keys()
        for heading, details_of in groups.items():
            if notes := [self._graph[name] for name in details_of]:
                listed = {note.path or note.id: details_of[note.id] for note in notes}
                yield Lack(heading, listed, list(self._steps(heading, notes, unsigned)))

    def _of(self, note: Node) -> Iterator[tuple[str, list[str]]]:
        status = ladder.earned_status(self._plan.after.project.graph[note.id])
        obstacle = self._plan.obstacles.get(note.id)
        if obstacle and (obstacle.errors or status != self._rungs[-1]):
            yield _OBSTACLES[obstacle.cause], list(self._details(note, obstacle))
        elif status not in self._rungs:
            yield f"It is {status}, which no check changes", []
        elif status != self._rungs[-1]:
            if note.id in self._plan.held_by:
                yield _HELD, [_named(self._plan.held_by[note.id])]
            yield from self._from_reasons(note)

    def _details(self, note: Node, obstacle: Obstacle) -> Iterator[str]:
        yield from map(_described, obstacle.errors)
        if obstacle.cause == "edited-later":
            updated, edited = ladder.last_edit(note, self._graph)
            yield f"`updated` of {edited} is {updated}. Correct that, or give a later --date."

    def _from_reasons(self, note: Node) -> Iterator[tuple[str, list[str]]]:
        reasons = note.status_info.reasons if note.status_info else ()
        queries = [query for query in note.queries if query.open and query.node]
        # A source has no status, so its distillate answers for a query on a passage.
        paths = {own.path for own in (note, *ladder.sources_of(note, self._graph))}
        if untraced := self._findings(filter(is_missing_from_evidence, queries), paths):
            yield _UNTRACED, untraced  # the reviews are listed too, since a person's closes these
        if others := self._findings(filterfalse(is_missing_from_evidence, queries), paths):
            yield _QUERIED, others  # until it is closed, no review is booked
            return
        answering = (name for query in queries for name in self._answering(query.node or ""))
        lower = {name: "queried" for name in answering if name != note.id}
        for reason in reasons:
            if reason.code == "lower-anchor":
                lower.setdefault(reason.node or "", reason.detail or "")
            elif kinds := self._reviewers_needed(note, reason):
                details = [] if reason.code == "missing-check" else [self._reason(reason)]
                yield from ((_REVIEWS[kind], details) for kind in kinds)
            elif reason.code != _CAVEAT:
                yield (
                    self._text.get(f"reason.{reason.code}", reason.code).rstrip("."),
                    [reason.node] if reason.node else [],
                )
        if lower and note.id not in self._plan.held_by:
            # Those that no review will raise come first.
            order = sorted(lower, key=lambda name: lower[name] in self._rungs)
            yield _LOWER, [_named([f"{name} ({lower[name]})" for name in order])]

    def _findings(self, queries: Iterable[Query], paths: Set[str | None]) -> list[str]:
        found = (f for q in queries for f in self._queries[q.code, q.node or "", q.detail])
        return [_described(finding) for finding in found if finding.path in paths]

    def _answering(self, queried: str) -> list[str]:
        node = self._graph[queried]
        uppers = self._graph.above(queried) if node.kind == "passage" else [node]
        return [upper.owner for upper in uppers]

    def _reviewers_needed(self, note: Node, reason: Reason) -> list[ReviewerKind]:
        if reason.detail in _KIND_OF:
            return [_KIND_OF[reason.detail]]
        if reason.code not in _CHANGED:
            return []
        # Anyone's pass on the new text makes the machine review count again.
        state = self._reviews.state
        renewed = all(any(state.passes(p, kind) for kind in CHECK_OF) for p in state.pairs(note.id))
        return ["person"] if renewed or note.kind == "chapter" else ["machine", "person"]

    def _reason(self, reason: Reason) -> str:
        words = self._text.get(f"reason.{reason.code}", reason.code).format(detail=reason.detail)
        return f"{words} {reason.node}" if words.endswith(":") else words

    def _steps(self, heading: str, notes: Sequence[Node], unsigned: Set[str]) -> Iterator[str]:
        lines = self._lines
        for kind in (kind for kind in _REVIEWS if _REVIEWS[kind] == heading):
            yield from self._reviews.to_supply(kind, notes)
        if heading == _QUERIED:
            yield from self._reviews.to_answer_objections(notes)
        elif heading == _UNTRACED:
            yield from (*_WAYS_TO_CLOSE, *self._reviews.to_judge_doubts(notes, unsigned))
        elif heading == _OBSTACLES["errors"]:
            for note in filter(self._lacks_quote_check, notes):
                yield lines("locate", "--apply", path=note.path or "", settings=False)
        elif heading == _OBSTACLES["not-run"]:
            yield f"Read {self._plan.before.project.layout.scripts}/. If you trust it:"
            yield lines("promote", "--computations", *lines.date, "--apply", path=self._prefix)
        elif heading == _LOWER and any(map(self._rests_on_unselected, notes)):
            yield "Not all of those were selected. To promote the whole vault:"
            yield lines("promote", *lines.consent, *lines.date, "--apply")

    def _lacks_quote_check(self, note: Node) -> bool:
        return any(error.code == QUOTE.code for error in self._plan.obstacles[note.id].errors)

    def _rests_on_unselected(self, note: Node) -> bool:
        reasons = note.status_info.reasons if note.status_info else ()
        lower = (self._graph[r.node] for r in reasons if r.code == "lower-anchor" and r.node)
        return any(not (cited.path or "").startswith(self._prefix) for cited in lower)


def _described(finding: Finding) -> str:
    place = ":".join(str(part) for part in (finding.path, finding.line) if part)
    return f"{finding.code} at {place}: {finding.message} {finding.fix}"


def _named(names: Sequence[str]) -> str:
    rest = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + (f" and {rest:,} more" if rest > 0 else "")
