"""An impact, as JSON and as text."""

from collections.abc import Iterator
from typing import Any

from anchorpress.analysis.impact.lost_support import Sentence, Supports
from anchorpress.analysis.impact.superseded import Succession, successions
from anchorpress.cli.reports.diff import marked
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node
from anchorpress.support.printing import counted

_FATES = {
    "exact": "survives word for word",
    "near": "survives nearly",
    "gone": "does not survive",
    "unknown": "was not found, but the successor's whole text is not at hand",
}


def impact_of(graph: Graph, node: Node) -> dict[str, Any]:
    supports = Supports(graph)
    fall = supports.fall([node])
    assertions = [other.id for other in graph.of_kind("assertion") if other is not node]
    return {
        "format": "anchorpress-impact",
        "version": 1,
        "id": node.id,
        "kind": node.kind,
        "unsupported": [_sentence(graph, sentence, []) for sentence in fall.unsupported],
        "weakened": [_sentence(graph, s, supports.kept(s, fall)) for s in fall.weakened],
        "assertions": {
            "unsupported": [name for name in assertions if name in fall.fallen],
            "weakened": [name for name in assertions if name in fall.shaken],
        },
        "chapters": {
            key: [chapter.id for chapter in supports.chapters(names) if chapter is not node]
            for key, names in (("unsupported", fall.fallen), ("weakened", fall.shaken))
        },
        "successors": list(map(_succession, successions(graph, node))),
    }


def as_text(impact: dict[str, Any]) -> Iterator[str]:
    yield f"If the {impact['kind']} {impact['id']} falls:"
    for key, title in (("unsupported", "Lose all support"), ("weakened", "Keep some support")):
        sentences = impact[key]
        notes = {"assertion": impact["assertions"][key], "chapter": impact["chapters"][key]}
        yield ""
        sizes = [counted(len(sentences), "sentence")]
        sizes += (counted(len(names), kind) for kind, names in notes.items() if names)
        yield f"{title}: {', '.join(sizes)}"
        for sentence in sentences:
            yield f"  {sentence['path']}:{sentence['line']}: {sentence['text']}"
            yield from (f"    still rests on {name}" for name in sentence["keeps"])
        yield from (f"  {name}" for names in notes.values() for name in names)
    for successor in impact["successors"]:
        yield ""
        yield f"Superseded by {successor['id']}. Of the cited passages:"
        for passage in successor["passages"]:
            place = f" in {passage['match']}" if passage["match"] else ""
            yield f"  {passage['id']} {_FATES[passage['fate']]}{place}"
            if passage["fate"] == "near":
                yield f"    {marked(passage['text'], passage['match_text'])}"


def _sentence(graph: Graph, sentence: Sentence, kept: list[Node]) -> dict[str, Any]:
    first = sentence.markers[0]
    return {
        "id": first.id,
        "markers": [marker.id for marker in sentence.markers],
        "chapter": first.part_of,
        "path": first.path or graph[first.owner].path,
        "line": first.line,
        "text": first.text,
        "keeps": [node.id for node in kept],
    }


def _succession(succession: Succession) -> dict[str, Any]:
    passages = [
        {
            "id": survivor.passage.id,
            "text": survivor.passage.text,
            "fate": survivor.fate,
            "match": survivor.match and survivor.match.id,
            "match_text": survivor.words,
        }
        for survivor in succession.survivors
    ]
    return {"id": succession.successor.id, "passages": passages}
