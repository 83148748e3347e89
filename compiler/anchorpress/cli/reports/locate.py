"""Format the results of `locate`, for a terminal or as JSON."""

from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest
from typing import TYPE_CHECKING, Any

from anchorpress.commands.locate.survey import Survey
from anchorpress.formats.vault.check.mending import OTHER_PAGE, UNREAD, how_to_mend
from anchorpress.formats.vault.link.vault import LinkedNote
from anchorpress.model.originals import Outcome
from anchorpress.project.comparisons.located import Compared, Located
from anchorpress.project.comparisons.named_pages import other_page
from anchorpress.project.comparisons.wording import (
    both_sides,
    mismatch_words,
    other_page_words,
    our_words,
    unreadable_words,
)
from anchorpress.project.review_records import ORIGINAL_RECORDS
from anchorpress.support.printing import counted

if TYPE_CHECKING:
    from anchorpress.commands.locate.apply import Applied
    from anchorpress.commands.locate.keep_snips import SnipChanges

_COUNTED: dict[Outcome, str] = {
    "found": "found",
    "differs": "differing",
    "not-found": "not found",
    "unreadable": "unreadable",
    "not-compared": "not compared",
}


def as_json(survey: Survey) -> dict[str, Any]:
    results = (result for linked in survey.selected for result in survey.results(linked))
    return {"results": [{"id": node.id, **_fields(located)} for node, located in results]}


def _fields(located: Located | None) -> dict[str, Any]:
    if located is None:
        return {"outcome": "not-compared"}
    own = located.comparison()
    sides = zip_longest(own.differences, located.match.theirs)
    return _given(
        outcome=own.outcome,
        page=own.page,
        label=own.label,
        differences=[_given(ours=difference.ours, theirs=theirs) for difference, theirs in sides],
        sha256=own.sha256,
        by=own.by,
        date=own.date,
    )


def _given(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def as_text(survey: Survey) -> Iterator[str]:
    for linked in survey.selected:
        if successor := survey.mended.get(linked.note.id):
            yield f"{linked.note.path}: Differs where nothing cites it. {successor} replaces it."
            continue
        compared = survey.compared.get(linked.note.id)
        lines = [*(_faults(linked, compared) if compared else ()), *_left_out(survey, linked)]
        yield from (*lines, "") if len(lines) > 1 else lines
    results = [located for linked in survey.selected for _, located in survey.results(linked)]
    counts = Counter(located.match.outcome if located else "not-compared" for located in results)
    listed = ", ".join(f"{counts[key]:,} {words}" for key, words in _COUNTED.items() if counts[key])
    yield f"Passages and quotations: {listed or 'none'}."
    if recorded := sum(1 for located in results if located and located.date):
        yield f"Taken from records, for lack of the original: {recorded:,}."


def _faults(linked: LinkedNote, compared: Compared) -> Iterator[str]:
    """Each way to mend them is given once for a note."""
    path, name = linked.note.path, compared.copies.original.name
    fixes: dict[str, None] = {}
    for node, located in compared.results("found", "differs", "not-found"):
        if located.match.outcome != "found":
            at = "" if located.match.theirs else our_words(located.match)
            yield f"{path}:{node.line}: {mismatch_words(node, located, name, at)}"
            yield from (f"  {line}" for line in both_sides(located.match))
            fixes[how_to_mend(node, located.match.outcome, compared.copies)] = None
        elif named := other_page(node, located):
            yield f"{path}:{node.line}: {other_page_words(node, located, name, named)}"
            fixes[OTHER_PAGE] = None
    if message := unreadable_words(compared):
        yield f"{path}: {message}"
        fixes[compared.obstacle.fix if compared.obstacle else UNREAD] = None
    yield from (f"  fix: {fix}" for fix in fixes if not any(fix in o for o in fixes if o != fix))


def _left_out(survey: Survey, linked: LinkedNote) -> Iterator[str]:
    """A dataset's description has no original, and what is withdrawn is left alone."""
    note, compared = linked.note, survey.compared.get(linked.note.id)
    if note.type in ("representation", "distillate") and not note.readable:
        yield f"{note.path}: Not compared, since its frontmatter cannot be read. Run `check`."
    if compared is None or compared.at_hand:
        return
    if left := sum(node.id not in compared.located for node in compared.copies.wanted):
        name, what = compared.copies.original.name, counted(left, compared.copies.wanted[0].kind)
        absent = f"{name} is not in the vault" if name else "`source` names no file"
        damage = survey.vault.files.records.damaged.get(note.id)
        fault = damage.message if damage else compared.record_fault or ""
        yield f"{note.path}: {what} not compared: {absent}. {fault}".rstrip()


def applied_lines(applied: "Applied") -> Iterator[str]:
    records = applied.records
    done = {"Wrote": records.written, "Removed": records.removed}
    for verb, notes in done.items():
        if notes:
            yield f"{verb} {counted(len(notes), 'record')} under {ORIGINAL_RECORDS}/."
    if not any(done.values()):
        yield "No record has changed."
    yield from _snip_lines(applied.snips)
    for booking in applied.bookings:
        if booking.obstacle:
            yield f"{booking.path}: The check was not booked, since {booking.obstacle}."
        else:
            yield f"{booking.path}: Booked the check of its quotations."


def _snip_lines(snips: "SnipChanges") -> Iterator[str]:
    for verb, count in (("Wrote", snips.written), ("Removed", snips.removed)):
        if count:
            yield f"{verb} {counted(count, 'snip')} under {ORIGINAL_RECORDS}/."
    for node, reason in snips.refused:
        yield f"{node} has no snip, because {reason}."
    if snips.held_by:
        yield f"No snip was cut, since {snips.held_by} leaves in doubt what is private."
