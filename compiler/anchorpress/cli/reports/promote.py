"""Format what `promote` does, and what is still lacking, for a terminal."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from anchorpress.commands.promote import ladder
from anchorpress.commands.promote.command_lines import Command
from anchorpress.commands.promote.lacks import Lack
from anchorpress.commands.promote.plan import Change, Plan
from anchorpress.support.printing import counted

_FEW = 3  # a longer list of notes is not given twice


def as_text(plan: Plan, lacks: Iterable[Lack], *, applied: bool) -> Iterator[str]:
    yield from _changes(plan, applied)
    listed: Collection[str] = ()
    for lack in lacks:
        yield from _lack(lack, listed)
        listed = lack.notes.keys()
    yield from _declared(plan)
    yield from _summary(plan, applied)


def _changes(plan: Plan, applied: bool) -> Iterator[str]:
    groups: dict[str, list[str]] = {}
    for change in plan.changes:
        groups.setdefault(_edit(change), []).append(change.note.path or "")
    for edit, paths in groups.items():
        yield f"{'Wrote' if applied else 'Would write'} {edit} ({counted(len(paths), 'note')}):"
        yield from (f"  {path}" for path in paths)
        yield ""


def _edit(change: Change) -> str:
    fields = {f"checked.{ladder.VALIDATION}": change.date, "status": change.status}
    return " and ".join(f"`{field}: {value}`" for field, value in fields.items() if value)


def _lack(lack: Lack, above: Collection[str]) -> Iterator[str]:
    yield f"{lack.heading} ({counted(len(lack.notes), 'note')}):"
    repeats = len(above) > _FEW and all(path in lack.notes for path in above)
    if repeats:
        yield f"  the {len(above):,} above"
    for path, details in lack.notes.items():
        if details or not (repeats and path in above):
            yield f"  {path}"
            yield from (f"    {detail}" for detail in details)
    if lack.steps:
        yield ""
    yield from (f"    {step}" if isinstance(step, Command) else f"  {step}" for step in lack.steps)
    yield ""


def _declared(plan: Plan) -> Iterator[str]:
    notes = (plan.after.project.graph[note.id] for note in plan.notes)
    if declared := [n for n in notes if n.status_info and n.status_info.basis == "declared"]:
        count = counted(len(declared), "note")
        yield f"The status is only declared, by typed dates without stored verdicts ({count}):"
        yield from (f"  {note.path} ({ladder.earned_status(note)})" for note in declared)
        yield ""


def _summary(plan: Plan, applied: bool) -> Iterator[str]:
    graph = plan.after.project.graph
    counts = Counter(ladder.earned_status(graph[note.id]) for note in plan.notes)
    statuses = [f"{counts[s]:,} {s}" for s in reversed(list(graph.vocabulary.words)) if counts[s]]
    opening = "With these changes" if plan.changes and not applied else "Now"
    yield f"{opening}: {', '.join(statuses)}."
    if errors := plan.after.count("error"):
        yield f"The vault has {counted(errors, 'error')}; see `anchorpress check`."
    if not plan.changes:
        yield "There is nothing to write."
    elif not applied:
        yield "Nothing was written. Add --apply to write it."
