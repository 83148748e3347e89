"""Find the chapters that an edition shows whole, so that their review page can sign them off."""

from collections.abc import Iterable, Iterator, Mapping

from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node
from anchorpress.model.whole_chapter import chapter_lines


def shown_whole(chapters: Iterable[str], graph: Graph, shown: Mapping[str, Node]) -> Iterator[str]:
    for name in chapters:
        # Writing out every chapter would take a quarter of a rebuild under `serve`.
        if _is_untouched(name, graph, shown) or (
            chapter_lines(shown[name], shown) == chapter_lines(graph[name], graph.nodes)
        ):
            yield name


def _is_untouched(chapter: str, graph: Graph, shown: Mapping[str, Node]) -> bool:
    """Whether the gate changed nothing in it, in its markers, or in what they may embed."""
    own = [chapter, *(marker.id for marker in graph.parts(chapter))]
    if not all(name in shown for name in own):
        return False
    linked = (target for name in own for target in shown[name].related("links-to"))
    return all(_words(shown[name]) == _words(graph[name]) for name in (*own, *linked))


def _words(node: Node) -> object:
    context = [(item.text, item.sha256) for item in node.context]
    return node.title, node.text, node.prose, node.sections, node.posit, context
