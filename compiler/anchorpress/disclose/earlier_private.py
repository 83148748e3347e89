"""Tell whether something of an earlier edition is now private. Only the vault knows that."""

import re
from collections import Counter
from collections.abc import Container
from functools import cached_property

from anchorpress.analysis.word_diff import words_of
from anchorpress.disclose.repeats import PrivateRuns
from anchorpress.disclose.sentences import sentence_id, sentences_in
from anchorpress.disclose.visibility import Policy
from anchorpress.model.addresses import Addresses
from anchorpress.model.indexes import GraphIndex
from anchorpress.model.nodes import Node
from anchorpress.model.prose import paragraph, plain_text
from anchorpress.parsing.comments.strip import strip_comments
from anchorpress.project.loaded_project import LoadedProject


class PrivateWords:
    """The vault's current private texts and comments, which neither edition's bundle contains."""

    def __init__(
        self, project: LoadedProject, policy: Policy, runs: PrivateRuns, published: Container[str]
    ) -> None:
        self._project, self._policy, self._runs = project, policy, runs
        # A chapter that was left out, by its status or by the settings, is as good as private.
        self._chapters: dict[str, Node] = {
            chapter.id: chapter
            for chapter in project.graph.of_kind("chapter")
            if chapter.id not in published or policy.is_private(chapter)
        }
        self._commented: dict[str | None, set[str]] = {}

    def holds(self, node_id: str) -> bool:
        node = self._project.graph.nodes.get(node_id)
        return node is not None and (node.owner in self._chapters or self._policy.is_private(node))

    @cached_property
    def vocabulary(self) -> set[str]:
        texts = [*(t.prose for t in self._runs.texts), *(c.prose for c in self._chapters.values())]
        return {word for prose in texts for word in words_of(plain_text(prose))}

    def occur_in(self, sentence: str, node_id: str) -> bool:
        """Whether an earlier sentence of a node repeats a private text or a comment in its note."""
        repeats = self._runs.within(paragraph(sentence), 1)
        return bool(repeats) or not self._only_in_comments(node_id).isdisjoint(words_of(sentence))

    def have_sentence(self, sentence: str) -> bool:
        """Whether it stands in a private chapter."""
        return self.have_fragment(sentence_id(sentence, Counter()))

    def have_fragment(self, fragment: str) -> bool:
        return _without_count(fragment) in self._fragments

    def have_page(self, path: str) -> bool:
        """Whether a private chapter would have a page of that name, in any folder."""
        return path.rpartition("/")[2] in self._page_names

    def _only_in_comments(self, node_id: str) -> set[str]:
        graph, folder = self._project.graph, self._project.folder
        path = graph[graph[node_id].owner].path if node_id in graph.nodes else None
        path = path if node_id else self._project.intro.path
        if path not in self._commented:
            text = folder.text(path) if path and path in folder else ""
            self._commented[path] = {*words_of(text)} - {*words_of(strip_comments(text).text)}
        return self._commented[path]

    @cached_property
    def _fragments(self) -> set[str]:
        found = set()
        for chapter in self._chapters.values():
            for sentence in sentences_in(chapter, self._project.graph):
                found.add(sentence_id(sentence.text, Counter()))
                found.update(_without_count(m.rpartition("#")[2]) for m in sentence.markers)
        return found

    @cached_property
    def _page_names(self) -> set[str]:
        alone = (
            Addresses(GraphIndex({name: node})).path(name) for name, node in self._chapters.items()
        )
        return {path.rpartition("/")[2] for path in alone}


def _without_count(fragment: str) -> str:
    """Equal sentences are numbered."""
    return re.sub(r"(?<=[0-9a-f]{10})-\d+$", "", fragment)
