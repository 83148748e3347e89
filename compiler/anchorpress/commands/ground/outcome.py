"""Check the vault as it would be: refuse new errors and leaks, and pick the findings to report."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from anchorpress.commands.ground.topic import GENERAL
from anchorpress.commands.succession.versions import is_superseded
from anchorpress.disclose.visibility import Policy
from anchorpress.model.findings import Finding
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node
from anchorpress.model.prose import Link, pieces
from anchorpress.model.traces import FIGURE, NEGATION, QUOTE
from anchorpress.pipeline import Checked
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.support.errors import AnchorpressError

Policies = Mapping[str | None, Policy]  # by audience
ADVICE = {
    "E-AUDIENCE": "A new assertion is restricted as its source is. If all may read its words, run"
    " this without --chapter, take that key out of the assertion, and run it again.",
    "E-DISCLOSURE": "Say it in other words.",
}


def policies_of(project: LoadedProject) -> Policies:
    return {name: Policy(project, name) for name in (None, *project.settings.audiences)}


def refuse_exposure(before: Policies, after: Policies, chapter: str | None) -> None:
    """A map that lists only restricted notes is hidden, until it lists another."""
    for audience, policy in after.items():
        shown = {note.id for note in policy.notes if not _says_nothing(note)}
        shown -= {chapter, *policy.hidden}
        for name in sorted(shown & before[audience].hidden):
            raise AnchorpressError(
                f"Nothing was written, since it would publish {name}, which now lists only"
                " restricted notes. Give another --topic."
            )


def _says_nothing(note: Node) -> bool:
    """The default topic's map, as long as it holds links alone."""
    bare = all(isinstance(piece, Link) and not piece.aliased for piece in pieces(note.whole_prose))
    untitled = not any(section.title for section in note.sections)
    return note.kind == "topic" and note.title == note.slug == GENERAL and bare and untitled


def findings_on(checked: Checked, nodes: Collection[Node]) -> list[Finding]:
    graph, names = checked.project.graph, {node.id for node in nodes}
    places = {(graph[node.owner].path, node.line) for node in nodes}
    chapters = {graph[node.owner].path for node in nodes if node.kind == "citation"}
    return [
        finding
        for finding in checked.findings
        if (finding.query and names.intersection((finding.query.node, *finding.query.also)))
        or (
            finding.path in chapters
            and finding.severity != "note"  # such as that the new footnote lacks a review
            and names.intersection(finding.mentions)
        )
        or (finding.code == NEGATION and (finding.path, finding.line) in places)
    ]


def doubts_among(findings: Iterable[Finding], before: Graph, assertion: str) -> list[Finding]:
    """The queries, but for those that the author's own paragraphs in the assertion had already."""
    old = before.nodes.get(assertion)
    known = {(q.code, q.detail) for q in old.queries} if old and old.whole_prose else ()
    return [
        finding
        for finding in findings
        if (query := finding.query)
        and not (query.node == assertion and (finding.code, query.detail) in known)
    ]


def leftovers_beside(graph: Graph, own: Collection[Node]) -> Iterator[Node]:
    """What an earlier try, or an earlier version of the source, has left next to these nodes."""
    passage, statement, assertion, *markers = own
    parts = graph.parts(markers[0].owner) if markers else ()
    beside = [m for m in parts if any((m.line, m.text) == (n.line, n.text) for n in markers)]
    nearby = [*graph.all_above([passage]), *graph.all_beneath([assertion, *beside])]
    cited = {node.id for node in graph.all_beneath([assertion, *beside])}
    for node in {node.id: node for node in nearby}.values():
        if node.kind in ("statement", "assertion") and node.id not in (statement.id, assertion.id):
            outdated = node.id in cited and _is_outdated(node, graph)
            # An assertion that the author has worked on, for other sentences, is no earlier try.
            is_near = node.id in cited or not _is_worked_on(node)
            if outdated or (is_near and _has_untraced(node)):
                yield node


def _is_worked_on(node: Node) -> bool:
    return node.kind == "assertion" and bool(node.whole_prose or node.rests_on[1:])


def _has_untraced(node: Node) -> bool:
    return any(q.open and q.node == node.id and q.code in (FIGURE, QUOTE) for q in node.queries)


def _is_outdated(node: Node, graph: Graph) -> bool:
    statements = graph.beneath(node) if node.kind == "assertion" else [node]
    return any(is_superseded(graph[each.owner]) for each in statements)
