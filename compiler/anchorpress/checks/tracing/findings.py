"""Turn missing figures, missing quotations and negations into findings and queries."""

from collections.abc import Callable, Iterator

from anchorpress.checks.rule import Defect
from anchorpress.checks.tracing import rules
from anchorpress.checks.tracing.claims import Claim
from anchorpress.checks.tracing.notes import Negated, Traced
from anchorpress.model.findings import Finding
from anchorpress.model.graph import Graph
from anchorpress.model.queries import RaisedQuery
from anchorpress.support.patterns import regex

# Gives a message, and a fix if it has a better one than the rule's.
Wording = Callable[[Traced, Claim], tuple[str, str | None]]

_NUMBER = regex(r"\d(?:[\d.,'’\s]*\d)?")


def open_findings(traced: Traced, graph: Graph, wording: Wording) -> Iterator[Finding]:
    """One for each figure or quotation, however often the text has it."""
    missing: dict[tuple[str, int], Claim] = {}
    is_uncovered = graph[traced.holders[0]].kind == "chapter"
    for claim, trace in traced.results:
        if trace.outcome == "missing" and not trace.explained:
            missing.setdefault((claim.text, claim.line * is_uncovered), claim)
    for claim in missing.values():
        yield finding_of(traced, claim, graph, *wording(traced, claim))


def finding_of(
    traced: Traced, claim: Claim, graph: Graph, message: str = "", fix: str | None = None
) -> Finding:
    first, *others = (name for name in traced.holders if not graph[name].posit)
    node = graph[first]
    line = node.line if node.kind == "citation" and claim.cell is None else claim.line
    defect = Defect(graph[node.owner].path, line, message, fix)
    if node.kind == "chapter":
        return rules.UNCITED.finding(defect)
    query = RaisedQuery(
        first,
        "figure" if claim.figure else "quote",
        claim.text,
        subjects=tuple(filter(None, (*_names(claim), first.partition("#^")[2]))),
        places=(first,),
        also=tuple(others),
    )
    return (rules.FIGURE if claim.figure else rules.QUOTE).finding(defect._replace(query=query))


def _names(claim: Claim) -> list[str]:
    """A waiver may leave out a figure's "%" or "$", and a quotation's closing punctuation."""
    if claim.figure is None:
        return [claim.text, claim.text.rstrip(".,;:!? ")]
    numbers = _NUMBER.findall(claim.text)
    return [claim.text, *numbers] if len(numbers) == 1 else [claim.text]


def negation_finding(negated: Negated, graph: Graph, message: str = "") -> Finding:
    upper, lower, _ = negated
    defect = Defect(graph[upper.owner].path, upper.text_line, message, mentions=(lower.owner,))
    return rules.NEGATION.finding(defect)
