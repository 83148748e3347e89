"""Select the nodes that an edition includes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from operator import attrgetter

from anchorpress.disclose.visibility import Policy
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import EVIDENCE_KINDS, MARKER_KINDS, Node
from anchorpress.model.prose import Mention, pieces
from anchorpress.project.path_patterns import literal_name, matches, names_for
from anchorpress.support.errors import AnchorpressError

# A selection must not show one side of a dispute, or an outdated source without its successor.
_FOLLOWED_RELATIONS = ("contests", "superseded-by", "distils", "in-topic")


@dataclass(frozen=True, eq=False)
class Selection:
    published: set[str]
    in_order: list[str]  # the same, in the order of the graph
    cited: set[str]  # what a published assertion or sentence rests on, to any depth
    chapters: tuple[str, ...]
    left_out: int  # chapters under the status floor
    partial: bool
    evidence: set[str]  # what a published statement or sentence rests on directly


def select(
    graph: Graph, policy: Policy, patterns: list[str] | None, too_low: frozenset[str] | None
) -> Selection:
    """`too_low` are the chapters under the status floor, if there is one."""
    chapters = list(graph.of_kind("chapter"))
    visible = [c for c in _in_order(chapters, patterns) if c.id not in policy.hidden]
    chosen = [chapter for chapter in visible if chapter.id not in (too_low or ())]
    partial = patterns is not None or too_low is not None
    published = _closure(graph, policy, chosen) if partial else _everything(graph, policy)
    for source in graph.of_kind("source"):
        is_open = source.id in published and source.id not in policy.confidential
        if is_open and source.source and policy.level(source.id) == "full":
            published.update(node.id for node in graph.parts(source.id) if node.kind == "passage")
    order = dict.fromkeys(chapter.id for chapter in (*chosen, *chapters) if chapter.id in published)
    # Each step goes in the order of the graph, which is that of memory, and takes half as long.
    uppers = [node for node in graph.nodes.values() if node.rests_on and node.id in published]
    evidence = _targets([n for n in uppers if n.kind in ("statement", "citation")]) & published
    return Selection(
        published=published,
        in_order=list(filter(published.__contains__, graph.nodes)),
        cited=_cited(uppers) & published,
        chapters=tuple(order),
        left_out=len(visible) - len(chosen),
        partial=partial,
        evidence=evidence,
    )


def _targets(uppers: Iterable[Node]) -> set[str]:
    return set(chain.from_iterable(map(attrgetter("rests_on"), uppers)))


def _in_order(chapters: list[Node], patterns: list[str] | None) -> list[Node]:
    if patterns is None:
        return chapters
    ordered: dict[str, Node] = {}
    for pattern, found in zip(patterns, matching(chapters, patterns), strict=True):
        if not found:
            raise AnchorpressError(
                f"The setting `chapters` names {pattern}, which matches no chapter."
            )
        ordered |= {chapter.id: chapter for chapter in found}
    return list(ordered.values())


def matching(chapters: Sequence[Node], patterns: Iterable[str]) -> Iterator[list[Node]]:
    """For each pattern, the chapters that it names. The settings may list every one by name."""
    by_name: dict[str, list[Node]] = defaultdict(list)
    for chapter in chapters:
        for name in {*names_for(chapter.id), *names_for(chapter.path or "")}:
            by_name[name].append(chapter)
    for pattern in patterns:
        if (literal := literal_name(pattern)) is not None:
            yield by_name[literal]
        else:
            yield [c for c in chapters if matches(pattern, c.id) or matches(pattern, c.path or "")]


def under_floor(graph: Graph, min_status: str) -> frozenset[str]:
    vocabulary = graph.vocabulary
    if min_status not in vocabulary.words:
        raise AnchorpressError(f"{min_status} is not a status. Use: {', '.join(vocabulary.words)}.")
    floor, chapters = vocabulary.rank(min_status), graph.of_kind("chapter")
    return frozenset(c.id for c in chapters if vocabulary.rank(graph.status(c)) < floor)


def _everything(graph: Graph, policy: Policy) -> set[str]:
    """Every note with its parts; but of passages and library records, only those in use."""
    nodes, hidden = graph.nodes, policy.hidden
    no_parts = hidden | {note.id for note in policy.notes if _is_withheld_chapter(note, policy)}
    published = {n.id for n in policy.notes if n.id not in hidden and not n.privacy.only_if_used}
    kept = [
        node
        for node in nodes.values()
        if (node.part_of and node.kind != "passage" and node.owner not in no_parts)
        or (node.slug is not None and node.id in published)
    ]
    published.update(map(attrgetter("id"), kept))
    used = _targets(kept)
    used.update(r.target for node in kept if node.slug is not None for r in node.relations)
    # A passage depends only on its source, so most of the traversal can be skipped.
    passages = graph.of_kind("passage")
    published.update([n.id for n in passages if n.id in used and n.owner in published])
    published |= _reachable(graph, policy, used - published, published)
    return published


def _closure(graph: Graph, policy: Policy, chapters: list[Node]) -> set[str]:
    return _reachable(graph, policy, [chapter.id for chapter in chapters], set())


def _reachable(graph: Graph, policy: Policy, start: Iterable[str], known: set[str]) -> set[str]:
    reached: set[str] = set()
    pending = list(start)
    while pending:
        node = graph.nodes[pending.pop()]
        if node.id in reached or node.id in known:
            continue
        if node.kind != "missing" and node.owner not in policy.hidden:
            reached.add(node.id)
            pending += _dependencies(graph, policy, node)
    return reached


def _is_withheld_chapter(note: Node, policy: Policy) -> bool:
    """The markers of such a chapter are not published either."""
    return note.kind == "chapter" and policy.withheld(note, cited=False) is not None


def _dependencies(graph: Graph, policy: Policy, node: Node) -> Iterator[str]:
    yield node.owner
    yield from node.rests_on
    if node.part_of:
        yield node.part_of
    if node.kind == "chapter" and not _is_withheld_chapter(node, policy):
        yield from (marker.id for marker in graph.parts(node.id))
    if node.posit:
        for piece in pieces((*node.posit.rationale, *node.posit.question)):
            yield from piece.targets if isinstance(piece, Mention) else ()
    for relation in node.relations:
        if relation.kind in _FOLLOWED_RELATIONS or graph[relation.target].privacy.only_if_used:
            yield relation.target
        if relation.kind == "superseded-by" and node.kind == "distillate":
            yield from (statement.id for statement in graph.parts(relation.target))


def _cited(uppers: list[Node]) -> set[str]:
    """What the assertions and sentences among `uppers` rest on, by way of any of them."""
    cited: set[str] = set()
    layer: list[Node] = []
    others: list[Node] = []
    for node in uppers:
        if not (node.privacy.takedown or node.kind in EVIDENCE_KINDS):
            is_root = node.kind in MARKER_KINDS or node.kind == "assertion"
            (layer if is_root else others).append(node)
    while layer:
        cited |= _targets(layer)
        layer = [node for node in others if node.id in cited]
        others = [node for node in others if node.id not in cited] if layer else []
    return cited
