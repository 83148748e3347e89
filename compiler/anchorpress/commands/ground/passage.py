"""Find the passage that the author names, and refuse one that nothing new may rest on."""

from contextlib import suppress
from dataclasses import replace

from anchorpress.analysis.impact.find_node import find_node
from anchorpress.commands.editing.working_copy import State
from anchorpress.commands.succession.passages import Passages
from anchorpress.commands.succession.versions import Versions, is_superseded, strictest
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node
from anchorpress.project.ledger import LEDGER
from anchorpress.support.errors import AnchorpressError

_FIND = "`anchorpress find` prints the IDs of passages."
_BY_HAND = {
    "data": "is of a dataset, which is cited through a computation and not by a passage. Write the"
    " statement with its computation in the dataset's distillate, and name that in an assertion's"
    " `grounding`.",
    "publication": "is of a publication, whose text the vault does not hold. Write the statement"
    " with its quotation in the publication's distillate, or `anchorpress add` the file itself.",
}


def find_passage(state: State, typed: str) -> Node:
    graph = state.graph
    passage = _find(graph, typed)
    source = _source_of(passage, graph)
    if source and source.source and source.source.type != "document":
        raise AnchorpressError(f"{passage.id} {_BY_HAND[source.source.type]}")
    if passage.kind != "passage":
        raise AnchorpressError(_not_a_passage(passage, graph))
    _refuse_closed(state, passage)
    return passage


def among(graph: Graph, *kinds: str) -> Graph:
    """For `find_node`, which reads no edge."""
    return replace(graph, nodes={name: n for name, n in graph.nodes.items() if n.kind in kinds})


def _find(graph: Graph, typed: str) -> Node:
    passages = among(graph, "passage")
    alone = [n for n in passages.nodes.values() if n.id.endswith(f"#^{typed.strip(' #^')}")]
    try:
        return find_node(passages, typed, "passage")
    except AnchorpressError as error:
        for kinds in (["source"], {node.kind for node in graph.nodes.values()} - {"missing"}):
            with suppress(AnchorpressError):
                return find_node(among(graph, *kinds), typed)
        if len(alone) == 1:
            return alone[0]
        if alone:
            raise AnchorpressError(f"Several sources have a passage {typed}. {_FIND}") from None
        raise AnchorpressError(f"{error} {_FIND}") from None


def _source_of(node: Node, graph: Graph) -> Node | None:
    note = graph[node.owner]
    return note if note.source else next((graph[name] for name in note.related("distils")), None)


def _not_a_passage(node: Node, graph: Graph) -> str:
    opening = (
        f"{node.id} is {'an' if node.kind == 'assertion' else 'a'} {node.kind}, not a passage."
    )
    beneath = [lower.id for lower in graph.all_beneath([node]) if lower.kind == "passage"]
    if node.kind == "statement" and beneath and not node.privacy.takedown:
        return (
            f"{opening} To use it again, give its passage, {beneath[0]}, and its own words as"
            f" --statement: “{node.text}”"
        )
    if node.kind == "assertion":
        own = f" It rests on {', '.join(beneath)}." if beneath else ""
        return f"{opening} Give it as --assertion, with a passage that supports it.{own}"
    return f"{opening} {_FIND}"


def _refuse_closed(state: State, passage: Node) -> None:
    graph, versions = state.graph, Versions(state)
    distillate = versions.distillate(passage.owner)
    notes = [graph[passage.owner], *([distillate] if distillate else [])]
    strictest(notes)  # refuses a note whose frontmatter cannot be read
    for node in (passage, *notes):
        if node.privacy.takedown:
            raise AnchorpressError(f"{LEDGER} withdraws {node.id}, so nothing new may rest on it.")
    if later := versions.later(passage.owner):
        alike = Passages(state, later[-1]).like(passage)
        advice = f"Its nearest passage is {alike[0].id}." if alike else _FIND
        raise AnchorpressError(f"{passage.owner} is superseded by {later[-1]}. {advice}")
    if distillate and is_superseded(distillate):
        raise AnchorpressError(
            f"{distillate.id} is superseded, and names no successor that can be found."
        )
