"""Keep an edited note, and all that rests on it, from claiming checks that it has not had."""

from collections.abc import Iterable
from typing import NamedTuple

from anchorpress.commands.editing.frontmatter import with_scalar, with_status, without_check
from anchorpress.commands.editing.text import as_read, decoded
from anchorpress.commands.editing.working_copy import WorkingCopy
from anchorpress.formats.vault.link.statuses import LADDER, VOCABULARY
from anchorpress.parsing.fields import check_dates


class Lowered(NamedTuple):
    note: str
    before: str
    after: str
    removed_checks: tuple[str, ...] = ()


def mark_edited(work: WorkingCopy, name: str, path: str, today: str) -> list[Lowered]:
    """`updated` outdates earlier checks, which stay as history. Those of today have to go."""
    work.edit(path, with_scalar, "updated", today)
    fields = as_read(decoded(work.content(path))).fields
    removed = tuple(check for check, date in check_dates(fields).items() if date >= today)
    for check in removed:
        work.edit(path, without_check, check)
    before = after = fields.text_of("status") or ""
    if VOCABULARY.rank(before):
        work.edit(path, with_status, after := LADDER[0])
    return [Lowered(name, before, after, removed)] if removed or after != before else []


def lower_above(work: WorkingCopy, notes: Iterable[str]) -> list[Lowered]:
    """Lower what rests on these notes, each to the lowest status that it cites among them."""
    linked = work.read().vault.notes
    ranks = {name: VOCABULARY.rank(linked[name].status) for name in notes}
    lowered = []
    for kind in ("assertion", "chapter"):
        for name, upper in linked.items():
            anchors = upper.in_role("grounding", "assertions", "footnote")
            cited = [ranks[a.note] for a in anchors if a.note in ranks and a.state == "resolved"]
            if upper.note.type != kind or not cited:
                continue
            own = VOCABULARY.rank(upper.status)
            ranks[name] = min(own, *cited)
            if ranks[name] < own:
                work.edit(upper.note.path, with_status, LADDER[ranks[name]])
                lowered.append(Lowered(name, LADDER[own], LADDER[ranks[name]]))
    return lowered
