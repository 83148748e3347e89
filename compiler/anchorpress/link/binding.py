"""Hold each stored verdict against the texts as they stand now."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from anchorpress.graph.nodes import Node
from anchorpress.graph.pairs import Pair, pairs_under
from anchorpress.graph.status import LADDER, Reason
from anchorpress.graph.verdicts import Binding, Verdict
from anchorpress.link.standing import rank_without
from anchorpress.read.reviews import ReviewRecord


@dataclass
class Bound:
    verdicts: dict[str, tuple[Verdict, ...]] = field(default_factory=dict)
    changed: list[Pair] = field(default_factory=list)  # to be reviewed again
    ceilings: list[tuple[str, int, Reason]] = field(default_factory=list)


def bind_verdicts(records: Iterable[ReviewRecord], nodes: Mapping[str, Node]) -> Bound:
    by_pair = defaultdict(list)
    for record in records:
        by_pair[record.pair].append(record)
    bound = Bound()
    for pair in _pairs(by_pair, nodes):
        digests = pair.digests
        verdicts = tuple(dict.fromkeys(_verdict(record, digests) for record in by_pair[pair.id]))
        bound.verdicts[pair.id] = verdicts
        standing = nodes[pair.note].standing
        void = _void_checks(verdicts, dict(standing.checked) if standing else {})
        bindings = {verdict.binding for verdict in verdicts}
        place = pair.lower[0].id if pair.scope == "assertion" else pair.upper.id
        if (void and pair.scope != "chapter") or (
            "changed" in bindings and "bound" not in bindings
        ):
            bound.changed.append(pair)
        if pair.scope != "chapter":
            bound.ceilings += [(pair.note, rank_without(c), Reason("changed", place)) for c in void]
        if any(verdict.adverse and verdict.binding != "changed" for verdict in verdicts):
            bound.ceilings.append((pair.note, len(LADDER), Reason("adverse-verdict", place)))
    return bound


def _pairs(by_pair: Mapping[str, object], nodes: Mapping[str, Node]) -> Iterator[Pair]:
    for upper in sorted({pair_id.partition("<-")[0] for pair_id in by_pair} & nodes.keys()):
        yield from (pair for pair in pairs_under(nodes[upper], nodes) if pair.id in by_pair)


def _verdict(record: ReviewRecord, digests: tuple[str, str]) -> Verdict:
    binding: Binding = "bound" if record.digests == digests else "changed"
    return Verdict(
        record.verdict,
        binding if record.digests else "unbound",
        record.reviewer,
        record.reviewer_kind,
        record.date,
    )


def _void_checks(verdicts: tuple[Verdict, ...], checked: Mapping[str, str]) -> list[str]:
    """The recorded checks that were made on a text which has changed since.

    A person's pass on the new text restores both. A machine's restores its own, and a sign-off
    that was dated after it.
    """
    outdated = {verdict.reviewer_kind for verdict in verdicts if verdict.binding == "changed"}
    passed = [v for v in verdicts if v.binding == "bound" and not v.adverse]
    if not outdated or any(verdict.reviewer_kind == "person" for verdict in passed):
        return []
    if not passed:
        return [check for check in ("machine-review", "verification") if check in checked]
    signed = checked.get("verification")
    predates = "person" in outdated or (signed or "") < min(v.date or "9" for v in passed)
    return ["verification"] if signed and predates else []
