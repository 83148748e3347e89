"""Decide which words of an earlier edition may return, and of which a digest may.

Words are *quoted* only if nothing that they have to do with is gone, since what is gone may have
been restricted under another name. A digest or a bare figure says less, and is held back only if it
*is private*: if the vault has it, or what it drew on, in a private place.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache

from anchorpress.analysis.diff.changes import Change, Comparison
from anchorpress.analysis.diff.corrections import words_in
from anchorpress.analysis.diff.support import is_stand_in
from anchorpress.analysis.diff.units import Unit
from anchorpress.analysis.word_diff import SimilarTexts, words_of
from anchorpress.bundle import schema
from anchorpress.bundle.reading import Bundle
from anchorpress.disclose.earlier_private import PrivateWords
from anchorpress.model.changes import OMISSION, CellChange
from anchorpress.model.nodes import EVIDENCE_KINDS, MARKER_KINDS
from anchorpress.model.prose import WITHHELD_WORD

_ALIKE = 0.5
_RUN = 5  # words in a row that count as a repeat
# What authors put in place of a name.
_REDACTED = re.compile(
    rf"[█■▇]+|\b[xX]{{3,}}\b|\*{{3,}}|\b(?:redacted|geschwärzt)\b|{WITHHELD_WORD}"
    r"|[\[(<][^\[\]()<>]{0,30}(?:name|removed|deleted|anonym|entfernt|…|\.\.\.)[^\[\]()<>]{0,30}[\])>]",
    re.IGNORECASE,
)
_SENTENCE = re.compile(r"[^\n]+?(?:[.!?…][\"'”’)]*(?=\s|$)|[。！？]|$)", re.MULTILINE)
# A number with its signs, and with a currency or a unit of up to three letters.
_FIGURE = re.compile(r"(?:[A-Z]{3})?[\W_]*\d[\d\W_]*(?:[^\W\d_]{1,3}[\d\W]{0,3})?")
# The report's own labels, which an edition is named by. They name no person.
_LABELS = ("title", "edition", "publisher", "language", "url")


def link_targets(bundle: Bundle, node_id: str) -> list[str]:
    """The nodes that a node's text may link to. A marker's links are recorded on its chapter."""
    whole = bundle.part_of(node_id)
    linking = [node_id, whole.id] if whole else [node_id]
    return [edge.target for name in linking for edge in bundle.edges_from(name, "links-to")]


class EarlierWording:
    def __init__(self, comparison: Comparison, private: PrivateWords) -> None:
        self._private, self._comparison = private, comparison
        self._old, self._new = old, new = comparison.old, comparison.new
        self._lost = {
            change.node.id: change.earlier or change.node
            for change in comparison.changes
            if (change.type == "removed" and not self._stays(change.node)) or _shows_less(change)
        }
        less = (change for change in comparison.changes if _shows_less(change))
        self.newly_private = {c.node.id for c in less if not _is_only_uncited(c.node, new)} | {
            name for name, node in self._lost.items() if not node.withheld and private.holds(name)
        }
        # Text that was already private may have been repeated in a note, and removed since.
        private_ids = (n.id for n in new.nodes.values() if n.withheld not in (None, "undisclosed"))
        self._closed = {*self._lost, *private_ids, *filter(is_stand_in, old.nodes)}
        self._drawn_on = lru_cache(10_000)(self._all_drawn_on)
        self._chapter_lost = lru_cache(None)(self._chapter_drew_on)

    def of_change(self, change: Change, before: str, after: str) -> str | None:
        node, earlier = change.node, change.earlier
        if earlier is None or node.withheld or _is_redacted(before, after):
            return None
        is_label = node.kind == "report" and change.field in _LABELS
        if is_label or (_FIGURE.fullmatch(before) and after):
            return None if self._is_private(before, node.id, self._drawn_on(earlier.id)) else before
        return None if self._node_drew_on_closed(earlier) else self._quoted(before, after, node.id)

    def of_label(self, label: str) -> str | None:
        return None if self._is_private(label, "", ()) else label

    def of_sentences(self, old: Sequence[Unit], before: str, after: str) -> str | None:
        """`before` is their words, or something else that they had, such as a link's address."""
        chapter = self._comparison.matching.names.get(old[0].chapter, old[0].chapter)
        if _is_redacted(before, after) or any(map(self._unit_drew_on_closed, old)):
            return None
        return self._quoted(before, after, chapter, whole=len(old) > 1)

    def of_cell(self, cell: CellChange, holder: Change | Unit) -> str | None:
        """An emptied cell is a removal. Any other returns as a figure, or else as its row would."""
        if not cell.old or not cell.new or _is_redacted(cell.old, cell.new):
            return "" if cell.old == "" else None
        if isinstance(holder, Unit):
            name, drawn_on = holder.chapter, self._under(holder)
        else:
            name, drawn_on = holder.node.id, self._drawn_on(holder.node.id)
        if _FIGURE.fullmatch(cell.old):
            return None if self._is_private(cell.old, name, drawn_on) else cell.old
        if isinstance(holder, Unit):
            row = self.of_sentences([holder], cell.old_row, cell.new_row)
        else:
            row = self.of_change(holder, cell.old_row, cell.new_row)
        return cell.old if row == cell.old_row else None

    def may_confirm(self, unit: Unit, later: Sequence[Unit]) -> bool:
        """Whether its ID may be published, which lets a reader confirm a guess at its words."""
        if unit.key in (each.key for each in later):
            return True
        if _is_redacted(unit.text, words_in(later)) or self._private.have_sentence(unit.text):
            return False
        if not unit.markers and self._chapter_lost(unit.chapter, only_private=True):
            return False
        chapter = self._comparison.matching.names.get(unit.chapter, unit.chapter)
        return not self._is_private(unit.text, chapter, self._under(unit))

    def has_private_word(self, text: str) -> bool:
        words = (word for word in words_of(text) if word in self._private.vocabulary)
        return any(word not in self._present_words for word in words)

    def _is_private(self, text: str, node_id: str, drawn_on: Iterable[str]) -> bool:
        if not self.newly_private.isdisjoint(drawn_on):
            return True
        return self._private.occur_in(text, node_id) or self.has_private_word(text)

    def _stays(self, node: schema.Node) -> bool:
        """A renamed chapter, or a footnote whose sentence is still there."""
        matching = self._comparison.matching
        return not self._private.holds(node.id) and (
            node.id in matching.names or node.id in self._markers_of_kept_sentences
        )

    @cached_property
    def _markers_of_kept_sentences(self) -> set[str]:
        matches = self._comparison.matching.matches.values()
        return {marker.id for match in matches for unit in match.old for marker in unit.markers}

    def _quoted(self, before: str, after: str, node_id: str, *, whole: bool = False) -> str | None:
        """With `whole`, the sentences of `before` are alike if all of them together are."""
        present = [*_sentences(after), after]
        finder, current_runs = SimilarTexts(present), set(_runs(words_of(after)))

        def shown_or_omitted(match: re.Match[str]) -> str:
            sentence = match[0]
            alike = sentence.strip() in present or (
                finder.like(before if whole else sentence, _ALIKE)
                and not self._private.occur_in(sentence, node_id)
            )
            if alike and not self._repeats(sentence, current_runs):
                return sentence
            return f" {OMISSION}" if words_of(sentence) else sentence

        returned = _SENTENCE.sub(shown_or_omitted, before).strip()
        return returned if words_of(returned) or not before else None

    def _node_drew_on_closed(self, node: schema.Node) -> bool:
        """Whether the node, or one of its parts, drew on removed or withheld text."""
        if not self._closed.isdisjoint(
            (*self._drawn_on(node.id), *link_targets(self._old, node.id))
        ):
            return True
        return any(self._is_lost(self._drawn_on(part.id)) for part in self._old.parts(node.id))

    def _unit_drew_on_closed(self, unit: Unit) -> bool:
        """Words without a footnote may sum up the evidence of those around them."""
        if not self._closed.isdisjoint((unit.chapter, *self._under(unit))):
            return True
        if unit.markers:
            return False
        if self._chapter_lost(unit.chapter, only_private=self._comparison.detailed):
            return True
        beside = self._markers_by_block.get((unit.chapter, unit.block), ())
        return any(self._is_lost(self._drawn_on(marker)) for marker in beside)

    def _chapter_drew_on(self, chapter: str, *, only_private: bool) -> bool:
        drawn_on = {name for part in self._old.parts(chapter) for name in self._drawn_on(part.id)}
        return (
            not self.newly_private.isdisjoint(drawn_on) if only_private else self._is_lost(drawn_on)
        )

    @cached_property
    def _markers_by_block(self) -> dict[tuple[str, int], list[str]]:
        found: dict[tuple[str, int], list[str]] = defaultdict(list)
        for units in self._comparison.matching.old.values():
            for unit in units:
                found[unit.chapter, unit.block] += (marker.id for marker in unit.markers)
        return found

    def _is_lost(self, names: Iterable[str]) -> bool:
        return any(n in self._lost and self._lost[n].kind not in MARKER_KINDS for n in names)

    def _under(self, unit: Unit) -> set[str]:
        """What a sentence rests on or links to. An older bundle has only its chapter's links."""
        markers = (*unit.markers, *(unit.table.caption if unit.table else ()))
        linked = [link.node for link in unit.record.links if link.node]
        if not self._comparison.detailed:
            linked = link_targets(self._old, unit.chapter)
        return {*linked, *(name for marker in markers for name in self._drawn_on(marker.id))}

    def _all_drawn_on(self, node_id: str) -> set[str]:
        old, found = self._old, set[str]()
        if (node := old.nodes.get(node_id)) is None:
            return {link.node for link in old.project.links if link.node}
        if node.kind not in MARKER_KINDS:
            found.update(link_targets(old, node_id))
        for lower in (node, *old.all_beneath(node_id)):
            found.add(lower.id)
            for kind in ("part-of", "distils"):
                found.update(edge.target for edge in old.edges_from(lower.id, kind))
        return found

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


def _is_only_uncited(node: schema.Node, bundle: Bundle) -> bool:
    """A passage that lacks its text for no other reason than that nothing cites it any more."""
    whole = bundle.part_of(node.id)
    level = whole.source.level if whole and whole.source else None
    return (node.withheld, level) == ("undisclosed", "cited")


def _is_redacted(before: str, after: str) -> bool:
    """Whether `after` has a mark that did not stand between the same words before."""
    return not _marks(after) <= _marks(before)


def _marks(text: str) -> set[tuple[str, ...]]:
    return {
        (*text[: mark.start()].split()[-1:], mark[0], *text[mark.end() :].split()[:1])
        for mark in _REDACTED.finditer(text)
    }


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
