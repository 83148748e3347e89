"""Format the counts and decisions of a review for the terminal."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from anchorpress.commands.review.batch import Batch
from anchorpress.commands.review.plan import Decision
from anchorpress.commands.review.recording import to_write
from anchorpress.model.pairs import Scope
from anchorpress.project.review_records import Comment, ReviewRecord
from anchorpress.support.printing import counted

_COLUMNS = ("pairs", "person", "machine", "pending", "changed", "unbound", "adverse")
_ORDER: tuple[Scope, ...] = ("source", "assertion", "chapter")
_WHY_LEFT_OUT = {
    "changed": "its text has changed. Review it again.",
    "removed": "the vault no longer has this pair.",
}


def table(counts: Mapping[Scope, Counter[str]]) -> Iterator[str]:
    yield f"{'scope':<10}" + "".join(f"{name:>9}" for name in _COLUMNS)
    for scope in _ORDER:
        if scope in counts:
            yield f"{scope:<10}" + "".join(f"{counts[scope][name]:>9}" for name in _COLUMNS)


def left_out(batch: Batch) -> Iterator[str]:
    for left in batch.left_out:
        yield f"{left.record.pair}: skipped, since {_WHY_LEFT_OUT[left.why]}"
    if batch.unselected:
        yield f"Skipped by --scope or --path: {counted(batch.unselected, 'verdict')}."


def comments(batch: Batch) -> Iterator[str]:
    skipped: dict[str, str] = {left.record.pair: left.record.verdict for left in batch.left_out}
    given = [(comment, skipped.get(comment.pair, "no verdict")) for comment, _ in batch.comments]
    for entry in batch.entries:
        if words := entry.fields.get("comment"):
            record = entry.record
            about = record.verdict + ", marked for publication" * record.publish_comment
            given.append((Comment(record.pair, record.reviewer, words), about))
    for comment, about in given:
        yield f"Comment on {comment.pair} ({comment.reviewer or 'unnamed'}, {about}):"
        yield from (f"  {line}" for line in comment.text.splitlines())


def decision_lines(decisions: Sequence[Decision], *, applied: bool) -> Iterator[str]:
    """Notes that get no date come last, where they are seen."""
    for decision in sorted(decisions, key=lambda decision: bool(decision.obstacles)):
        yield f"{decision.note.path or decision.note.id}: {_outcome(decision, applied)}"
        for pair, records in decision.objections:
            yield f"  {pair.id}"
            yield from (f"    {_verdict_line(record)}" for record in records)
        for entry, why in decision.closed:
            yield f"  {entry.pair.id}"
            yield f"    {_verdict_line(entry.record)}, {why}"


def summary(decisions: Sequence[Decision], *, applied: bool) -> str:
    verdicts = sum(len(decision.entries) for decision in decisions)
    written = len(to_write(decisions))
    blocked = sum(bool(decision.obstacles) for decision in decisions)
    parts = [f"{written:,} {'recorded' if applied else 'to record'}", f"{blocked:,} not recorded"]
    if unchanged := len(decisions) - written - blocked:
        parts.insert(1, f"{unchanged:,} already recorded")
    notes = len({decision.note.id for decision in decisions})
    return f"{counted(verdicts, 'verdict')} on {counted(notes, 'note')}: {', '.join(parts)}."


def _outcome(decision: Decision, applied: bool) -> str:
    if decision.obstacles:
        return f"not recorded: {'; '.join(decision.obstacles)}"
    entry = f"checked.{decision.check}: {decision.date}"
    if decision.recorded == decision.date:
        return f"has {entry} already"
    outcome = f"{'recorded' if applied else 'would record'} {entry}"
    if decision.unjudged:
        judged = decision.pairs - decision.unjudged
        outcome += f", from a sample ({judged} of {decision.pairs} pairs)"
    if decision.computes and not applied:
        outcome += ", if its computations pass"
    return outcome


def _verdict_line(record: ReviewRecord) -> str:
    reviewer = record.reviewer or "unnamed"
    return f"{record.verdict} ({reviewer}, {record.reviewer_kind}, {record.date})"
