"""Rules that a status is justified by its check dates and by the notes that it cites."""

from collections.abc import Iterator

from anchorpress.checks.rule import Defect, Example, defect_of
from anchorpress.formats.vault.check.dead_links import place_if_dead
from anchorpress.formats.vault.check.rule_context import RuleContext, VaultRule
from anchorpress.formats.vault.link.statuses import (
    IMPLIED_BY,
    STATUSES,
    VOCABULARY,
    checks_needed,
    declared_status,
    implied_status,
)
from anchorpress.formats.vault.link.vault import LinkedNote
from anchorpress.formats.vault.read.notes import VaultNote
from anchorpress.parsing.fields import strict_date
from anchorpress.parsing.problems import Problem
from anchorpress.support.suggestions import nearest

_ASSERTION = "30_assertions/metering-cut-use.md"


def unmapped_checks(note: VaultNote) -> Problem | None:
    checked = note.fields.get("checked")
    if not checked.data or isinstance(checked.data, dict):
        return None
    cause = " Obsidian's Properties editor turns one into text." if checked.text else ""
    fix = "In source mode, write each check indented beneath `checked:`, with its date."
    return Problem(checked.line, f"`checked` is not a mapping.{cause}", fix)


def _missing_checks(linked: LinkedNote) -> Iterator[Defect]:
    note, checked = linked.note, linked.note.fields.get("checked")
    if problem := unmapped_checks(note):
        yield defect_of(note.path, problem)
    for name, value in checked.mapping.items():
        if not strict_date(value.text):
            message = f"`checked.{name}` is not a date."
            yield Defect(note.path, value.line, message, "Write a valid date as YYYY-MM-DD.")
    status = declared_status(note)
    for name in checks_needed(status, chapter=note.type == "chapter") if status else ():
        if name not in checked.mapping:
            line, fix = _where_due(name, note)
            yield Defect(note.path, line, f"`status: {status}` needs `checked.{name}`.", fix)


def _where_due(check: str, note: VaultNote) -> tuple[int, str | None]:
    """The line on which a check is misspelt or not indented, or else that of the status."""
    if check in note.fields.mapping:
        return note.fields.get(check).line, "Indent it under `checked`."
    checked = note.fields.get("checked")
    others = checked.mapping.keys() - VOCABULARY.words["verified"].needs
    if typed := nearest(check, sorted(others), cutoff=0.75):
        return checked.get(typed).line, f"Write `{check}` in place of `{typed}`."
    return note.fields.get("status").line, None


STATUS = VaultRule(
    code="E-STATUS",
    summary="A status lacks the recorded checks that it needs.",
    why="""A status records checks that ran. `validated` needs `validation` and `machine-review` (a
    chapter, only the first), and `verified` needs `verification` as well. `checked` maps each to
    a date written YYYY-MM-DD.""",
    fix="Run the check and record its date, or lower the status.",
    example=Example(_ASSERTION, "  verification: 2026-02-02", "  verification: last week"),
    in_note=_missing_checks,
)


def _higher_than_cited(context: RuleContext) -> Iterator[Defect]:
    statuses = {name: linked.status for name, linked in context.vault.notes.items()}
    for linked in context.unsettled_of_type("assertion", "chapter"):
        status = statuses[linked.note.id]
        rank = VOCABULARY.rank(status)
        reported = set()
        for anchor in linked.in_role("grounding", "assertions", "footnote") if rank else ():
            lower = statuses.get(anchor.note or "")
            if anchor.state != "resolved":
                message = f"The note is {status}, but its anchor {anchor.address} is broken."
            elif VOCABULARY.rank(lower) < rank:
                message = f"The note is {status}, but {anchor.note} is {lower or 'unranked'}."
            else:
                continue
            if message not in reported:
                reported.add(message)
                follows = place_if_dead(linked, anchor)
                place = linked.note.path, anchor.line
                yield Defect(*place, message, None, anchor.found, follows=follows)


LADDER = VaultRule(
    code="E-LADDER",
    summary="An assertion or a chapter has a higher status than something that it cites.",
    why="""A note cannot count as better checked than its evidence. `contested` and `superseded`
    rank as `grounded`, and so does a broken anchor.""",
    fix="Lower the status, or first raise that of the notes that it cites.",
    example=Example(
        "20_distillates/documents/meter-log.md", "status: verified", "status: grounded"
    ),
    across=_higher_than_cited,
)


def _stale(linked: LinkedNote) -> Iterator[Defect]:
    note = linked.note
    for name in linked.dates.stale if note.type in STATUSES else ():
        check = note.fields.get("checked").get(name)
        message = f"`updated` ({note.text_of('updated')}) is later than `{name}` ({check.text})."
        yield Defect(note.path, check.line, message)


def _overtaken(context: RuleContext) -> Iterator[Defect]:
    paths = {linked.note.id: linked.note.path for linked in context.scope}
    for stale in context.overtaken:
        if stale.note in paths:
            edits = " and ".join(f"{note} ({updated})" for note, updated in stale.edited)
            message = f"`updated` of {edits} is later than `{stale.check}` ({stale.date})."
            mentions = tuple(note for note, _ in stale.edited)
            yield Defect(paths[stale.note], stale.line, message, None, mentions)


STALE = VaultRule(
    code="W-STALE",
    summary="A note, or its evidence, was edited after one of its checks.",
    why="""The check was made on an earlier text, so the site does not count it toward the status.
    A source's `updated` counts against the checks of its distillate too. That of a distillate or
    an assertion counts against the reviews of what cites it, unless stored verdicts on the present
    texts bear them out. `checked.quote` is not stale while another check is as late as
    `updated`.""",
    fix="Repeat the check and record the new date.",
    example=Example(_ASSERTION, "updated: 2026-01-05", "updated: 2026-03-01"),
    in_note=_stale,
    across=_overtaken,
)


def _future(linked: LinkedNote) -> Iterator[Defect]:
    note = linked.note
    for name in linked.dates.future if note.type in STATUSES else ():
        check = note.fields.get("checked").get(name)
        yield Defect(note.path, check.line, f"`checked.{name}` ({check.text}) is in the future.")


FUTURE = VaultRule(
    code="W-FUTURE",
    summary="A check is dated in the future.",
    why="""Such a check has not been made, and no edit would make it stale, so the site leaves it
    out. The future begins after `SOURCE_DATE_EPOCH` if that is set, and otherwise after
    tomorrow.""",
    fix="Write the day on which the check was made, or remove the check.",
    example=Example(_ASSERTION, "verification: 2026-02-02", "verification: 2962-02-02"),
    in_note=_future,
)


def _undeclared(linked: LinkedNote) -> Iterator[Defect]:
    note = linked.note
    if (status := implied_status(note)) and note.text_of("status") != status:
        field = IMPLIED_BY[note.type][0]
        message = f"The note has `{field}`, so it counts as {status}, but `status` does not say so."
        fix = f"Write `status: {status}`, or remove `{field}`."
        yield Defect(note.path, note.fields.get(field).line, message, fix)


UNDECLARED = VaultRule(
    code="W-STATUS",
    summary="A note names a successor or a counterpart, but its status does not say so.",
    why="""A distillate with `superseded-by` is shown as superseded, and an assertion with
    `contested-with` as contested, whatever they declare. What rests on them is lowered.""",
    fix="Set the status to `superseded` or `contested`, or remove the link.",
    example=Example(
        "20_distillates/documents/meter-log.md",
        "status: verified",
        'status: verified\nsuperseded-by: "[[20_distillates/publications/guide]]"',
    ),
    in_note=_undeclared,
)
