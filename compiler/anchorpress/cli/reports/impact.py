"""Format the result of `impact` as JSON or text."""

from collections.abc import Iterator
from typing import Any

from anchorpress.analysis.impact.lost_support import Sentence, SupportAnalysis
from anchorpress.analysis.impact.superseded import SuccessorMatches, match_in_successors
from anchorpress.cli.reports.diff import format_word_diff
from anchorpress.disclose.sentences import sentences_in
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node
from anchorpress.support.printing import counted

_FATE_TEXTS = {
    "exact": "is found word for word",
    "near": "is found with changes",
    "gone": "is not found",
    "unknown": "is not found, but the successor's whole text is not available",
}


def impact_of(graph: Graph, node: Node) -> dict[str, Any]:
    analysis = SupportAnalysis(graph)
    impact = analysis.without([node])
    assertions = [other.id for other in graph.of_kind("assertion") if other is not node]
    nodes = {"unsupported": impact.unsupported_nodes, "weakened": impact.weakened_nodes}
    remaining = analysis.remaining_support
    affected = (*impact.unsupported, *impact.weakened)
    wholes = _whole_sentences(graph, {each.markers[0].owner for each in affected})
    return {
        "format": "anchorpress-impact",
        "version": 1,
        "id": node.id,
        "kind": node.kind,
        "unsupported": [_sentence(graph, sentence, wholes, []) for sentence in impact.unsupported],
        "weakened": [_sentence(graph, s, wholes, remaining(s, impact)) for s in impact.weakened],
        "assertions": {key: [a for a in assertions if a in names] for key, names in nodes.items()},
        "chapters": {
            key: [chapter.id for chapter in analysis.chapters(names) if chapter is not node]
            for key, names in nodes.items()
        },
        "successors": list(map(_successor, match_in_successors(graph, node))),
    }


def as_text(impact: dict[str, Any]) -> Iterator[str]:
    yield f"Without the {impact['kind']} {impact['id']}:"
    for key, title in (("unsupported", "Lose all support"), ("weakened", "Keep some support")):
        sentences = impact[key]
        notes = {"assertion": impact["assertions"][key], "chapter": impact["chapters"][key]}
        yield ""
        sizes = [counted(len({sentence["sentence"] for sentence in sentences}), "sentence")]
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
            yield f"  {passage['id']} {_FATE_TEXTS[passage['fate']]}{place}"
            if passage["fate"] == "near":
                yield f"    {format_word_diff(passage['text'], passage['match_text'])}"


def _whole_sentences(graph: Graph, chapters: set[str]) -> dict[str, str]:
    """By marker, the first one in its sentence. Each of a sentence's clauses may have its own."""
    found = (each for chapter in chapters for each in sentences_in(graph[chapter], graph))
    return {marker: each.markers[0] for each in found for marker in each.markers}


def _sentence(
    graph: Graph, sentence: Sentence, wholes: dict[str, str], kept: list[Node]
) -> dict[str, Any]:
    first = sentence.markers[0]
    return {
        "id": first.id,
        "markers": [marker.id for marker in sentence.markers],
        "sentence": wholes.get(first.id, first.id),
        "chapter": first.part_of,
        "path": first.path or graph[first.owner].path,
        "line": first.line,
        "text": first.text,
        "keeps": [node.id for node in kept],
    }


def _successor(comparison: SuccessorMatches) -> dict[str, Any]:
    passages = [
        {
            "id": found.passage.id,
            "text": found.passage.text,
            "fate": found.fate,
            "match": found.match and found.match.id,
            "match_text": found.words,
        }
        for found in comparison.matches
    ]
    return {"id": comparison.successor.id, "passages": passages}
