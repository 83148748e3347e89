"""Tell which pairs the tracing of figures, quoted words and negations has put in doubt."""

from anchorpress.checks.tracing.notes import negations_in
from anchorpress.model.graph import Graph
from anchorpress.model.pairs import Pair
from anchorpress.model.queries import Query
from anchorpress.model.traces import FIGURE, QUOTE


def is_missing_from_evidence(query: Query) -> bool:
    """Whether it is open, and on a figure or a quotation. A person's pass closes such a query."""
    return query.open and query.code in (FIGURE, QUOTE)


def is_doubtful(pair: Pair, graph: Graph) -> bool:
    upper, lower = pair.upper, {node.id for node in pair.lower}
    if any(is_missing_from_evidence(query) and query.node == upper.id for query in upper.queries):
        return True
    # A finding names only a line and a note, which several pairs may share.
    return any(negated.lower.id in lower for negated in negations_in([upper], graph))
