"""Check that queries hold statuses down, and that verdicts bear out each recorded status."""

from collections.abc import Iterator

from anchorpress.bundle.queries import is_queried, queries_of, verdicts_of
from anchorpress.bundle.reading import Bundle
from anchorpress.bundle.schema import Node, StatusRecord
from anchorpress.model.nodes import EVIDENCE_KINDS
from anchorpress.model.objections import is_raised_by, objections_to
from anchorpress.model.verdicts import CHECK_OF, ReviewerKind, Verdict


def query_faults(bundle: Bundle, node: Node) -> Iterator[str]:
    """An open query stands on all above it, and every standing objection has one."""
    if is_queried(node):
        whole = None if node.kind in EVIDENCE_KINDS else bundle.part_of(node.id)
        for upper in filter(None, (*bundle.above(node.id), whole)):
            if not _open(node) <= _open(upper):
                yield f"has an open query, which {upper.id} above it lacks"
    own = objections_to(node.id, queries_of(node))
    for verdict in standing_objections(bundle, node):
        if not any(is_raised_by(query, verdict) for query in own):
            yield f"has the standing verdict “{verdict.verdict}”, but no query for it"


def standing_objections(bundle: Bundle, node: Node) -> list[Verdict]:
    """A withdrawn text has nothing left to object to."""
    edges = [] if node.takedown else bundle.edges_from(node.id, "rests-on")
    return [v for edge in edges for v in verdicts_of(edge) if v.warns and v.counts]


def basis_faults(
    bundle: Bundle, node: Node, status: StatusRecord, beneath: list[Node]
) -> Iterator[str]:
    """Of a status above the foot of a ladder."""
    if is_queried(node):
        yield f"is {status.status} despite an open query"
    if node.basis not in ("declared", "recorded"):
        yield f"is {status.status}, but its `basis` is neither declared nor recorded"
    if node.basis != "recorded":
        return
    for lower in beneath:
        if lower.status and lower.basis != "recorded":
            yield f"has a recorded status, but rests on {lower.id}, which has not"
    if node.kind in ("citation", "statement"):
        return
    pairs = _pairs(bundle, node)
    for kind, check in CHECK_OF.items():
        needed = check in status.needs and (node.kind, kind) != ("chapter", "machine")
        if needed and not _is_borne_out(node, pairs, kind):
            yield f"has a recorded status, but no verdicts bear out the check {check}"


def review_faults(bundle: Bundle, node: Node) -> Iterator[str]:
    """A reviewer is credited with no more passes than the links have, or could have unpublished."""
    pairs = _pairs(bundle, node) if node.reviews else []
    for review in node.reviews:
        who = review.reviewer_kind, _folded(review.reviewer)
        passed = sum(
            any(_passes(v) and (v.reviewer_kind, _folded(v.reviewer)) == who for v in verdicts)
            for verdicts in pairs
        )
        if review.passed > passed + max(0, review.pairs - len(pairs)):
            yield "credits a reviewer with passes that its links do not have"


def _is_borne_out(note: Node, pairs: list[tuple[Verdict, ...]], kind: ReviewerKind) -> bool:
    """One pass may be a sample. A model's overruled objection counts as its review."""
    given = (verdict for verdicts in pairs for verdict in verdicts if verdict.reviewer_kind == kind)
    if any(v.binding == "bound" if kind == "machine" else _passes(v) for v in given):
        return True
    with_unpublished = (review for review in note.reviews if review.pairs > len(pairs))
    return any(review.reviewer_kind in (kind, "person") for review in with_unpublished)


def _pairs(bundle: Bundle, note: Node) -> list[tuple[Verdict, ...]]:
    """The verdicts on each published pair. A statement's links are judged as one."""
    pairs: list[tuple[Verdict, ...]] = []
    for upper in (note, *bundle.parts(note.id)):
        edges = bundle.edges_from(upper.id, "rests-on")
        # Stand-ins and missing nodes are part of nothing.
        real = [e for e in edges if (n := bundle.nodes.get(e.target)) and _is_real(bundle, n)]
        pairs += (verdicts_of(e) for e in (real[:1] if upper.kind == "statement" else real))
    return pairs


def _is_real(bundle: Bundle, node: Node) -> bool:
    return "#" not in node.url or bundle.part_of(node.id) is not None


def _passes(verdict: Verdict) -> bool:
    return verdict.counts and not verdict.adverse


def _open(node: Node) -> set[tuple[str, str | None]]:
    return {(query.code, query.node) for query in queries_of(node) if query.open}


def _folded(name: str | None) -> str:
    return (name or "").casefold()
