"""Publish verdicts, reviews and queries, with the words that reviewers and authors gave them."""

from collections.abc import Mapping

from msgspec.structs import replace

from anchorpress.disclose.allowed_facts import published_value
from anchorpress.disclose.comparisons import may_show_outcome
from anchorpress.disclose.redaction_context import RedactionContext
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node
from anchorpress.model.originals import DIFFERS
from anchorpress.model.pairs import pairs_under
from anchorpress.model.queries import UNDISCLOSED, Query
from anchorpress.model.verdicts import Review, Verdict

Verdicts = dict[str, tuple[Verdict, ...]]


def published_verdicts(
    graph: Graph, nodes: Mapping[str, Node], context: RedactionContext
) -> Verdicts:
    uppers = {pair_id.partition("<-")[0] for pair_id in graph.verdicts} & nodes.keys()
    pairs = (pair for upper in sorted(uppers) for pair in pairs_under(nodes[upper], nodes))
    published = {}
    for pair in pairs:
        if given := graph.verdicts.get(pair.id):
            # A comment may give away, in other words, whatever its reviewer saw and readers do not.
            withheld = {key for key, digest in pair.context_digests.items() if digest is None}
            published[pair.id] = tuple(
                _verdict(verdict, context, pair.reviewable and withheld.issubset(verdict.unseen))
                for verdict in given
            )
    return published


def without_origins(verdicts: Verdicts) -> Verdicts:
    return {
        pair: tuple(replace(v, origin=("", 0)) if v.comment else v for v in given)
        for pair, given in verdicts.items()
    }


def _verdict(given: Verdict, context: RedactionContext, with_comment: bool) -> Verdict:
    comment = published_value(given.comment, context) if given.comment and with_comment else None
    return Verdict(
        verdict=given.verdict,
        binding=given.binding,
        reviewer=given.reviewer and published_value(given.reviewer, context),
        reviewer_kind=given.reviewer_kind,
        date=given.date,
        history=given.history,
        partial=given.partial,
        comment=comment,
        origin=given.origin if comment else ("", 0),
    )


def published_review(review: Review, context: RedactionContext) -> Review:
    return Review(
        reviewer=review.reviewer and published_value(review.reviewer, context),
        reviewer_kind=review.reviewer_kind,
        date=review.date,
        passed=review.passed,
        pairs=review.pairs,
        whole_chapter=review.whole_chapter,
    )


def published_queries(node: Node, context: RedactionContext) -> tuple[Query, ...]:
    """Of a query on something unpublished, readers learn only that it is open."""
    shown = []
    for query in node.queries:
        compares = query.code == DIFFERS
        if compares and not may_show_outcome(query.node, context):
            # The code would give the outcome away. What rests on it is held down all the same.
            if query.open and query.node != node.id:
                shown.append(UNDISCLOSED)
        elif query.node in context.published:
            reply = query.reply and published_value(query.reply, context)
            detail = None if compares else query.detail  # `original` has what may be shown
            shown.append(Query(query.code, query.reason, query.node, detail, reply, query.open))
        elif query.open:
            shown.append(Query(query.code, query.reason, None))
    return tuple(dict.fromkeys(shown))
