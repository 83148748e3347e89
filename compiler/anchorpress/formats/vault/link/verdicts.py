"""Compare each stored verdict with the current texts, and limit statuses where they differ."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field

from anchorpress.formats.vault.link.statuses import LADDER, rank_without
from anchorpress.model.nodes import Node
from anchorpress.model.pairs import Pair, pairs_under
from anchorpress.model.statuses import Reason
from anchorpress.model.verdicts import CHECK_OF, Binding, ReviewerKind, Verdict
from anchorpress.project.edited_sentences import chapter_of, inherited_records
from anchorpress.project.review_records import ReviewRecord


@dataclass
class BoundVerdicts:
    verdicts: dict[str, tuple[Verdict, ...]] = field(default_factory=dict)
    changed: list[Pair] = field(default_factory=list)  # to be reviewed again
    ceilings: list[tuple[str, int, Reason]] = field(default_factory=list)


def bind_verdicts(records: Iterable[ReviewRecord], nodes: Mapping[str, Node]) -> BoundVerdicts:
    by_pair = defaultdict(list)
    # By note: the kinds of reviewer whose check date is still the one that `--apply` wrote.
    booked_by: dict[str, set[ReviewerKind]] = defaultdict(set)
    for record in records:
        by_pair[record.pair].append(record)
        if record.booked and record.reviewer_kind in CHECK_OF:
            note = _note_of(record.pair)
            if _checked(nodes.get(note)).get(CHECK_OF[record.reviewer_kind]) == record.booked:
                booked_by[note].add(record.reviewer_kind)
    pairs = list(_pairs({_note_of(pair_id) for pair_id in by_pair}, nodes))
    inherited = inherited_records(by_pair, pairs)
    bound = BoundVerdicts()
    for pair in pairs:
        own = by_pair.get(pair.id) or inherited.get(pair.id, [])
        if own or booked_by[pair.note]:
            _bind(pair, own, booked_by[pair.note], _checked(nodes[pair.note]), bound)
    return bound


def _bind(
    pair: Pair,
    records: Sequence[ReviewRecord],
    booked_by: Set[ReviewerKind],
    checked: Mapping[str, str],
    bound: BoundVerdicts,
) -> None:
    digests = pair.digests
    verdicts = list(dict.fromkeys(_verdict(record, digests) for record in records))
    current = [verdict for verdict in verdicts if verdict.binding == "bound"]
    renewed = {verdict.reviewer_kind for verdict in current}
    # A pair that was added after the review counts as changed.
    outdated = {v.reviewer_kind for v in verdicts if v.binding == "changed"} | (booked_by - renewed)
    stale = _outdated_checks(outdated, current, checked)
    if pair.scope == "chapter":  # no status needs these, but a sign-off may have come from them
        stale = [check for check in stale if check == "verification" and "person" in outdated]
    if stale or (outdated and not current):
        bound.changed.append(pair)
    place = pair.lower[0].id if pair.scope == "assertion" else pair.upper.id
    bound.ceilings += [
        (pair.note, rank_without(check), Reason("changed", place)) for check in stale
    ]
    if any(verdict.adverse and verdict.binding != "changed" for verdict in verdicts):
        bound.ceilings.append((pair.note, len(LADDER), Reason("adverse-verdict", place)))
    if verdicts:
        bound.verdicts[pair.id] = tuple(
            verdict
            for verdict in verdicts
            if verdict.adverse
            or verdict.binding != "changed"
            or verdict.reviewer_kind not in renewed
        )


def _note_of(pair_id: str) -> str:
    upper = pair_id.partition("<-")[0]
    return chapter_of(pair_id) or upper.rpartition("#^")[0] or upper


def _checked(note: Node | None) -> dict[str, str]:
    return dict(note.status_info.checked) if note and note.status_info else {}


def _pairs(notes: Set[str], nodes: Mapping[str, Node]) -> Iterator[Pair]:
    for node in nodes.values() if notes else ():
        if node.rests_on and node.owner in notes:
            yield from pairs_under(node, nodes)


def _verdict(record: ReviewRecord, digests: tuple[str, str]) -> Verdict:
    binding: Binding = "bound" if record.digests == digests else "changed"
    return Verdict(
        record.verdict,
        binding if record.digests else "unbound",
        record.reviewer,
        record.reviewer_kind,
        record.date,
    )


def _outdated_checks(
    outdated: Set[ReviewerKind], current: Sequence[Verdict], checked: Mapping[str, str]
) -> list[str]:
    """The recorded checks that were made on a text which has changed since.

    If a person passes the new text, both checks count again. If a model does, the machine review
    counts again, and so does a sign-off dated after it.
    """
    passed = [verdict for verdict in current if not verdict.adverse]
    if not outdated or any(verdict.reviewer_kind == "person" for verdict in passed):
        return []
    if not passed:
        return [check for check in CHECK_OF.values() if check in checked]
    signed = checked.get("verification")
    predates = "person" in outdated or (signed or "") < min(v.date or "9" for v in passed)
    return ["verification"] if signed and predates else []
