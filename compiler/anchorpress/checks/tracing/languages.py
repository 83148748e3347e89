"""Decide the language of each text, since that decides what 1.200 means."""

from functools import cache, partial

from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node
from anchorpress.parsing.languages import guess_language


class Languages:
    """First a note's `lang`, then the text's own words, then its note's, then the settings."""

    def __init__(self, graph: Graph, default: str) -> None:
        self._graph, self.default = graph, default
        self._of_note = cache(partial(_guess_note, graph))  # no cycle, to be freed with the graph

    def of(self, node: Node, text: str) -> str:
        note = self._graph[node.owner]
        # A quotation is not in the language of the distillate that holds it.
        if note.lang and node.kind != "quotation":
            return note.lang
        guessed = guess_language(text)
        if node.kind == "quotation":
            guessed = guessed or (node.part_of and self._of_note(node.part_of)) or note.lang
        elif node.kind != "computation":
            guessed = guessed or self._of_note(note.id)
        return guessed if guessed and guessed != base_of(self.default) else self.default


def _guess_note(graph: Graph, name: str) -> str | None:
    text = graph[name].text
    return guess_language(text or " ".join(part.text or "" for part in graph.parts(name)))


def base_of(language: str) -> str:
    return language.partition("-")[0].lower()
