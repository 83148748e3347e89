"""Decide which sentences of an earlier edition may be shown next to their new wording."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from anchorpress.analysis.diff.changes import Change, Comparison
from anchorpress.analysis.diff.matching import is_stand_in
from anchorpress.analysis.word_diff import SimilarTexts, words_of
from anchorpress.bundle import schema
from anchorpress.bundle.reading import Bundle
from anchorpress.disclose.repeats import PrivateRuns
from anchorpress.model.edition import OMISSION
from anchorpress.model.nodes import EVIDENCE_KINDS, MARKER_KINDS
from anchorpress.model.prose import WITHHELD_WORD, paragraph, plain_text
from anchorpress.parsing.comments.strip import strip_comments
from anchorpress.project.loaded_project import LoadedProject

_ALIKE = 0.5
_RUN = 5  # words in a row that count as a repeat
# What authors put in place of a name.
_REDACTED = re.compile(
    r"[█■▇]|\b[xX]{3,}\b|\*{3,}|\b(?:redacted|geschwärzt)\b"
    r"|[\[(<][^\[\]()<>]{0,30}(?:name|removed|deleted|anonym|entfernt|…|\.\.\.)[^\[\]()<>]{0,30}[\])>]",
    re.IGNORECASE,
)
_SENTENCE = re.compile(r"[^\n]+?(?:[.!?…][\"'”’)]*(?=\s|$)|[。！？]|$)", re.MULTILINE)


def link_targets(bundle: Bundle, node_id: str) -> list[str]:
    """The nodes that a node's text may link to. A marker's links are recorded on its chapter."""
    whole = bundle.part_of(node_id)
    linking = [node_id, whole.id] if whole else [node_id]
    return [edge.target for name in linking for edge in bundle.edges_from(name, "links-to")]


class PrivateWords:
    """The vault's current private texts and comments, which neither edition's bundle contains."""

    def __init__(self, project: LoadedProject, runs: PrivateRuns) -> None:
        self._project, self._runs = project, runs
        self._commented: dict[str | None, set[str]] = {}

    @cached_property
    def vocabulary(self) -> set[str]:
        return {word for text in self._runs.texts for word in words_of(plain_text(text.prose))}

    def occur_in(self, sentence: str, node_id: str) -> bool:
        """Whether an earlier sentence of a node repeats a private text or a comment in its note."""
        graph = self._project.graph
        path = graph[graph[node_id].owner].path if node_id in graph.nodes else None
        if path not in self._commented:
            text = self._project.folder.text(path) if path and path in self._project.folder else ""
            self._commented[path] = {*words_of(text)} - {*words_of(strip_comments(text).text)}
        repeats = self._runs.within(paragraph(sentence), 1)
        return bool(repeats) or not self._commented[path].isdisjoint(words_of(sentence))


class EarlierWording:
    def __init__(self, comparison: Comparison, private: PrivateWords) -> None:
        self._private = private
        self._old, self._new = old, new = comparison.old, comparison.new
        self._lost = {
            change.node.id: change.earlier or change.node
            for change in comparison.changes
            if change.type == "removed" or _shows_less(change)
        }
        # Text that was already private may have been repeated in a note, and removed since.
        private_ids = (n.id for n in new.nodes.values() if n.withheld not in (None, "undisclosed"))
        self._closed = {*self._lost, *private_ids, *filter(is_stand_in, old.nodes)}

    def earlier(self, change: Change) -> str | None:
        if change.type != "reworded" or not change.earlier or change.node.withheld:
            return None
        before, after = change.old or "", change.new or ""
        if WITHHELD_WORD in after or _REDACTED.search(after) or self._used_private(change.earlier):
            return None
        present = _sentences(after)
        finder, current_runs = SimilarTexts(present), set(_runs(words_of(after)))

        def shown_or_omitted(match: re.Match[str]) -> str:
            sentence = match[0]
            alike = sentence.strip() in present or (
                finder.like(sentence, _ALIKE)
                and not self._private.occur_in(sentence, change.node.id)
            )
            if alike and not self._repeats(sentence, current_runs):
                return sentence
            return f" {OMISSION}" if words_of(sentence) else sentence

        returned = _SENTENCE.sub(shown_or_omitted, before).strip()
        return returned if words_of(returned) or not before else None

    def _used_private(self, node: schema.Node) -> bool:
        """Whether the node, or one of its parts, drew on removed or withheld text."""
        if not self._closed.isdisjoint(self._drawn_on(node)):
            return True
        return any(
            name in self._lost and self._lost[name].kind not in MARKER_KINDS
            for part in self._old.parts(node.id)
            for name in self._drawn_on(part)
        )

    def _drawn_on(self, node: schema.Node) -> Iterator[str]:
        old = self._old
        yield from link_targets(old, node.id)
        for lower in (node, *old.all_beneath(node.id)):
            yield lower.id
            for kind in ("part-of", "distils"):
                yield from (edge.target for edge in old.edges_from(lower.id, kind))

    def _repeats(self, sentence: str, current_runs: set[tuple[str, ...]]) -> bool:
        """Whether an old sentence shares words with text that is now removed or withheld."""
        words = words_of(sentence)
        if any(run in self._lost_runs and run not in current_runs for run in _runs(words)):
            return True
        return any(word in self._lost_words and word not in self._present_words for word in words)

    @cached_property
    def _lost_runs(self) -> set[tuple[str, ...]]:
        runs: set[tuple[str, ...]] = set()
        for words in map(words_of, _texts(self._lost.values())):
            runs.update(_runs(words, shortest=min(len(words), _RUN) or 1))
        return runs

    @cached_property
    def _lost_words(self) -> set[str]:
        return {word for run in self._lost_runs for word in run} | self._private.vocabulary

    @cached_property
    def _present_words(self) -> set[str]:
        return {word for text in _texts(self._new.nodes.values()) for word in words_of(text)}


def _shows_less(change: Change) -> bool:
    return change.type == "disclosure" and bool(change.node.withheld or change.old == "full")


def _sentences(text: str) -> list[str]:
    return [sentence.strip() for sentence in _SENTENCE.findall(text)]


def _runs(words: list[str], shortest: int = 1) -> Iterator[tuple[str, ...]]:
    for length in range(shortest, _RUN + 1):
        yield from (tuple(words[at : at + length]) for at in range(len(words) - length + 1))


def _texts(nodes: Iterable[schema.Node]) -> Iterator[str]:
    for node in nodes:
        yield from filter(None, (node.title, node.text, *node.heading_path))
        yield from (section.text for section in node.sections)
        if node.source:
            yield from (node.facts or {}).values()
        if "#" not in node.id and node.kind not in EVIDENCE_KINDS:
            yield node.id.rpartition("/")[2]
