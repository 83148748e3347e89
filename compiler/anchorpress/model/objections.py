"""Relate a node's queries to the verdicts on its links, alike in an edition and in a bundle."""

from collections.abc import Iterable

from anchorpress.model.queries import Query
from anchorpress.model.verdicts import Verdict

OBJECTION = "W-OBJECTION"


def objections_to(node_id: str, queries: Iterable[Query]) -> list[Query]:
    """Those on the node itself, open or closed."""
    return [query for query in queries if query.node == node_id and query.code == OBJECTION]


def is_raised_by(query: Query, verdict: Verdict) -> bool:
    """`verdict` is on a link of the query's node."""
    same = query.code == OBJECTION and query.detail == verdict.verdict
    return same and query.open and verdict.warns and verdict.counts
