"""Read a bundle's queries and verdicts back into the model's types, whose logic then applies."""

import re

from msgspec.structs import asdict

from anchorpress.bundle.reading import Bundle
from anchorpress.bundle.schema import Edge, Node, ReasonRecord
from anchorpress.model.queries import Query
from anchorpress.model.verdicts import Verdict

_WAIVED = "waived"


def is_queried(node: Node) -> bool:
    return any(reason.query for reason in node.reasons)


def is_query(reason: ReasonRecord) -> bool:
    """Open or closed."""
    return bool(reason.query) or reason.code == _WAIVED


def queries_of(node: Node) -> list[Query]:
    """Those on it, on its parts or beneath, open or closed."""
    return [
        Query(r.query, r.code, r.node, r.detail, r.reply)
        if r.query
        else Query(r.detail or "", _WAIVED, r.node, None, r.reply, open=False)
        for r in node.reasons
        if is_query(r)
    ]


def verdicts_of(edge: Edge) -> tuple[Verdict, ...]:
    return tuple(Verdict(**asdict(record)) for record in edge.verdicts)


def predates_queries(bundle: Bundle) -> bool:
    """Whether its release knew no queries, no basis and no history of verdicts."""
    early = re.fullmatch(r"anchorpress 0\.[0-3]\.\d+", bundle.build.generator)
    return early is not None and bundle.project.query_status is None
