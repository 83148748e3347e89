"""Find the chapters that an edition shows whole, so that their review page can sign them off."""

from collections.abc import Iterable, Iterator, Mapping

from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node
from anchorpress.model.whole_chapter import chapter_lines
from anchorpress.support.caching import Memo


def shown_whole(
    chapters: Iterable[str], graph: Graph, shown: Mapping[str, Node], memo: Memo
) -> Iterator[str]:
    kept = memo.table("untouched chapters")
    for name in chapters:
        own = [name, *graph.index.parts.get(name, ())]
        after = [shown[each] for each in own if each in shown]
        linked = [t for node in after if node.relations for t in node.related("links-to")]
        before = [*map(graph.nodes.__getitem__, (*own, *linked))]
        after += map(shown.__getitem__, linked)
        # Writing out every chapter would take a quarter of a rebuild under `serve`.
        if kept(name, (before, after), _is_untouched, before, after) or (
            chapter_lines(shown[name], shown) == chapter_lines(graph[name], graph.nodes)
        ):
            yield name


def _is_untouched(before: list[Node], after: list[Node]) -> bool:
    """Whether the gate changed nothing in a chapter, in its markers, or in what they may embed."""
    return len(before) == len(after) and list(map(_words, before)) == list(map(_words, after))


def _words(node: Node) -> object:
    context = [(item.text, item.sha256) for item in node.context]
    return node.title, node.text, node.prose, node.sections, node.posit, context
