"""Compute a note's status: the declared one, lowered to what its checks and anchors allow."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, MutableMapping
from functools import lru_cache
from operator import itemgetter

from msgspec.structs import replace

from anchorpress.formats.vault.link.check_dates import CheckDates
from anchorpress.formats.vault.read.notes import VaultNote
from anchorpress.model.nodes import Node
from anchorpress.model.statuses import Basis, Reason, ReasonCode, StatusInfo, StatusWord, Vocabulary

LADDER = ("grounded", "validated", "verified")
SUPERSEDED = "superseded"
VOCABULARY = Vocabulary(
    "vault",
    {
        "contested": StatusWord(0, "caution"),
        "superseded": StatusWord(0, "caution"),
        "grounded": StatusWord(0, "low"),
        "validated": StatusWord(1, "middle", ("validation", "machine-review")),
        "verified": StatusWord(2, "high", ("validation", "machine-review", "verification")),
    },
    floor=LADDER[0],
)
STATUSES = {
    "distillate": (*LADDER, "superseded"),
    "assertion": (*LADDER, "contested"),
    "chapter": LADDER,
}
IMPLIED_BY = {
    "distillate": ("superseded-by", "superseded"),
    "assertion": ("contested-with", "contested"),
}
_rank = VOCABULARY.rank
_CHECK_ORDER = {check: n for n, check in enumerate(VOCABULARY.words[LADDER[-1]].needs)}


def declared_status(note: VaultNote) -> str | None:
    """None if `status` is missing, repeated or not allowed for this type of note."""
    status = note.text_of("status")
    repeated = note.repeated and any(repeat.key == "status" for repeat in note.repeated)
    return status if status in STATUSES.get(note.type, ()) and not repeated else None


def implied_status(note: VaultNote) -> str | None:
    """The status beside the ladder that one of the note's fields gives it, whatever it declares."""
    field, status = IMPLIED_BY.get(note.type, ("", None))
    return status if note.fields.get(field).items else None


def own_status(note: VaultNote, dates: CheckDates, *, dead_anchor: bool) -> StatusInfo:
    """A note's status from its own checks, ignoring the statuses of the notes that it cites."""
    declared = declared_status(note)
    status = implied_status(note) or declared
    if status is None:
        reasons = (Reason("unknown-status"),)
        return StatusInfo(LADDER[0], note.text_of("status"), _checked(dates), reasons)
    status_info = _earned(status, declared, dates, note.type == "chapter")
    return lowered(status_info, 0, Reason("dead-anchor")) if dead_anchor else status_info


@lru_cache(maxsize=4096)
def _earned(status: str, declared: str | None, dates: CheckDates, chapter: bool) -> StatusInfo:
    basis: Basis | None = "declared" if _rank(status) else None  # until verdicts bear it out
    differing = None if status == declared else declared
    status_info = StatusInfo(status, differing, _checked(dates), basis=basis)
    for check in checks_needed(status, chapter=chapter):
        if code := _why_not_counted(check, dates):
            status_info = lowered(status_info, rank_without(check), Reason(code, detail=check))
    return status_info


def _checked(dates: CheckDates) -> tuple[tuple[str, str], ...]:
    """In the ladder's order, since that of the file follows the order of booking."""
    return tuple(sorted(dates.made.items(), key=lambda entry: _CHECK_ORDER.get(entry[0], -1)))


def _why_not_counted(check: str, dates: CheckDates) -> ReasonCode | None:
    if check in dates.made:
        return "stale-check" if check in dates.stale else None
    return "future-check" if check in dates.future else "missing-check"


def rank_without(check: str) -> int:
    return 1 if check == "verification" else 0


def lowered(status_info: StatusInfo, rank: int, reason: Reason) -> StatusInfo:
    reasons = (*status_info.reasons, reason)
    if _rank(status_info.status) <= rank:
        return replace(status_info, reasons=reasons)
    return StatusInfo(
        LADDER[rank], status_info.declared or status_info.status, status_info.checked, reasons
    )


def lower_statuses(
    nodes: MutableMapping[str, Node],
    cited: Mapping[str, Iterable[str]],
    ceilings: Iterable[tuple[str, int, Reason]],
) -> None:
    """Lower each status to its maximum in `ceilings`, then to the lowest status that it cites.

    `cited` gives what each assertion and each chapter rests on, assertions first.
    """
    by_note = defaultdict(list)
    for note, rank, reason in ceilings:
        by_note[note].append((rank, reason))
    for note, found in by_note.items():
        _lower(nodes, note, found)
    for note, targets in cited.items():
        if found := list(_limits_from_cited(nodes[note], targets, nodes)):
            _lower(nodes, note, found)


def lower_withdrawn(nodes: MutableMapping[str, Node], notes: Iterable[str]) -> None:
    """Reset withdrawn notes to the lowest status, since the text that was checked is gone."""
    for node in map(nodes.__getitem__, notes):
        if node.privacy.takedown and (own := node.status_info) and _rank(own.status) > 0:
            reset = replace(own, status=LADDER[0], declared=own.declared or own.status)
            nodes[node.id] = replace(node, status_info=reset)


def _lower(nodes: MutableMapping[str, Node], note: str, found: list[tuple[int, Reason]]) -> None:
    if status_info := nodes[note].status_info:
        reasons = dict.fromkeys((*status_info.reasons, *(reason for _, reason in found)))
        status_info = replace(
            lowered(status_info, *min(found, key=itemgetter(0))), reasons=tuple(reasons)
        )
        nodes[note] = replace(nodes[note], status_info=status_info)


def _limits_from_cited(
    node: Node, targets: Iterable[str], nodes: Mapping[str, Node]
) -> Iterator[tuple[int, Reason]]:
    if node.status_info is None:
        return
    limiting = _limiting_statuses(node.status_info, node.kind == "chapter")
    for target in targets:
        lower = nodes[target]
        note = nodes[lower.owner] if lower.kind == "statement" else lower
        if lower.privacy.takedown or note.privacy.takedown:
            yield 0, Reason("withdrawn", target)
        elif note.status_info and (status := note.status_info.status) in limiting:
            yield _rank(status), Reason("lower-anchor", note.id, status)


@lru_cache(maxsize=4096)
def _limiting_statuses(own: StatusInfo, chapter: bool) -> frozenset[str]:
    """The statuses of cited notes that lower this note's status, or must be shown next to it."""
    words = VOCABULARY.words
    if own.status != LADDER[0]:
        return frozenset(status for status in words if _rank(status) < _rank(own.status))
    off_ladder = frozenset(words).difference(LADDER)
    # If a note has the checks for `validated`, citing a `grounded` note is what limits it.
    ready = all(check in dict(own.checked) for check in checks_needed(LADDER[1], chapter=chapter))
    return off_ladder | {LADDER[0]} if ready else off_ladder


def checks_needed(status: str, *, chapter: bool) -> tuple[str, ...]:
    """A chapter needs no machine review: that covers its assertions, not its sentences."""
    needs = VOCABULARY.words[status].needs
    return tuple(check for check in needs if check != "machine-review") if chapter else needs
