"""The gate for an earlier edition: nothing of it reaches the page but through `published_changes`.

An edition cannot tell a deleted note from one that is now restricted, so the two are treated alike:

- What is gone is counted, and never named or quoted.
- An earlier wording returns only for a sentence that still stands in like words, and only if it
  had nothing to do with, and shares no words with, anything that is gone or now withheld.
- Of an edition for other readers, no wording and no count returns, and whatever this edition does
  not hold is taken out of it before the two are compared.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from anchorpress.bundle import schema
from anchorpress.bundle.reading import Bundle
from anchorpress.compare.changes import Change, ChangeType, Comparison
from anchorpress.compare.matching import WITHHELD, is_stand_in
from anchorpress.compare.words import Lookalikes, words_of
from anchorpress.graph.nodes import EVIDENCE_KINDS, MARKER_KINDS
from anchorpress.graph.prose import WITHHELD_WORD

OMISSION = "[…]"
_ALIKE = 0.5
_RUN = 5  # words in a row that count as a repeat
_SENTENCE = re.compile(r"[^\n]+?(?:[.!?…][\"'”’)]*(?=\s|$)|[。！？]|$)", re.MULTILINE)


class Entry(Struct, frozen=True, kw_only=True):
    """A change that may be published. Every ID in it is one of the new edition's."""

    type: ChangeType
    kind: str
    node: str | None  # for removals, the note that they were part of, if that is still there
    sentences: list[str]
    field: str | None = None
    old: str | None = None  # for a rewording, None if the earlier words may not return
    new: str | None = None
    dropped: tuple[str | None, ...] = ()  # None for what this edition does not show
    gained: tuple[str | None, ...] = ()
    count: int = 1


class Published(NamedTuple):
    entries: list[Entry]
    earlier: schema.BuildRecord | None  # None if that edition was for other readers


def published_changes(old: Bundle, new: Bundle) -> Published:
    if old.build.audience in (None, new.build.audience):
        comparison = Comparison(old, new)
        gate = _Wording(comparison)
        kept = (change for change in comparison.changes if change.type != "removed")
        entries = [_entry(comparison, change, gate.earlier(change)) for change in kept]
        return Published([*entries, *_removals(comparison)], old.build)
    comparison = Comparison(_narrowed(old, new), new)
    changes = (change for change in comparison.changes if _is_about_readers_text(change, old, new))
    return Published([_entry(comparison, change, None) for change in changes], None)


def _entry(comparison: Comparison, change: Change, wording: str | None) -> Entry:
    shown = comparison.new.nodes
    return Entry(
        type=change.type,
        kind=change.node.kind,
        node=change.node.id,
        sentences=[marker.id for marker in comparison.sentences(change)],
        field=change.field,
        old=wording if change.type == "reworded" else change.old,
        new=change.new,
        dropped=tuple(
            sorted((t if t in shown else None for t in change.dropped), key=_named_first)
        ),
        gained=tuple(target if target in shown else None for target in change.gained),
    )


def _named_first(target: str | None) -> tuple[bool, str]:
    return target is None, target or ""


def _removals(comparison: Comparison) -> Iterator[Entry]:
    shown = comparison.new.nodes
    groups: dict[tuple[str, str], list[Change]] = defaultdict(list)
    for change in comparison.changes:
        if change.type == "removed":
            whole = comparison.old.part_of(change.node.id)
            groups[whole.id if whole and whole.id in shown else "", change.node.kind].append(change)
    for (whole_id, kind), changes in sorted(groups.items()):
        reached = (marker.id for change in changes for marker in comparison.sentences(change))
        sentences = [name for name in dict.fromkeys(reached) if name in shown]
        yield Entry(
            type="removed",
            kind=kind,
            node=whole_id or None,
            sentences=sentences,
            count=len(changes),
        )


def _narrowed(old: Bundle, new: Bundle) -> Bundle:
    """The old edition, as far as the new one's readers may know of it."""

    def known(name: str) -> bool:
        marker = name in old.nodes and old.nodes[name].kind in MARKER_KINDS
        return (name.rpartition("#")[0] if marker else name) in new.nodes

    edges = [
        edge if known(edge.target) else replace(edge, target=f"{WITHHELD}/")
        for edge in old.edges
        if known(edge.source) and (edge.kind == "rests-on" or known(edge.target))
    ]
    record = schema.BundleRecord(
        format=schema.FORMAT,
        version=schema.VERSION,
        build=new.build,
        project=new.project,
        nodes=[node for node in old.nodes.values() if known(node.id)],
        edges=edges,
        findings=[],
        waivers=[],
    )
    return Bundle(record)


def _is_about_readers_text(change: Change, old: Bundle, new: Bundle) -> bool:
    """False for a difference that may come from the other readers' notes alone."""
    node = change.node
    if change.type == "disclosure":
        return change.new == "withdrawn"
    # Which of a source's passages an edition holds depends on all the notes that cite them.
    if change.type == "removed" or node.kind in (*EVIDENCE_KINDS, "source"):
        return change.type == "status"
    if change.type == "reworded" and change.earlier:
        linked = _linked(old, change.earlier.id)
        return WITHHELD_WORD not in (change.new or "") and all(name in new.nodes for name in linked)
    return True


def _linked(bundle: Bundle, node_id: str) -> list[str]:
    """What a node's words may name. A marker's links are recorded on its chapter."""
    whole = bundle.part_of(node_id)
    linking = [node_id, whole.id] if whole else [node_id]
    return [edge.target for name in linking for edge in bundle.edges_from(name, "links-to")]


class _Wording:
    """Decides which earlier words may stand beside the new ones."""

    def __init__(self, comparison: Comparison) -> None:
        self._old, self._new = old, new = comparison.old, comparison.new
        self._lost = {
            change.node.id: change.earlier or change.node
            for change in comparison.changes
            if change.type == "removed" or (change.type == "disclosure" and change.node.withheld)
        }
        # What was withheld already may since have been found in a note's words, and taken out.
        self._closed = {*self._lost, *(name for name, node in new.nodes.items() if node.withheld)}
        self._closed.update(filter(is_stand_in, old.nodes))

    def earlier(self, change: Change) -> str | None:
        if change.type != "reworded" or not change.earlier or change.node.withheld:
            return None
        before, after = change.old or "", change.new or ""
        if WITHHELD_WORD in after or not self._closed.isdisjoint(self._drawn_on(change.earlier)):
            return None
        present = _sentences(after)
        finder, standing = Lookalikes(present), set(_runs(words_of(after)))

        def judged(match: re.Match[str]) -> str:
            sentence = match[0]
            alike = sentence.strip() in present or finder.like(sentence, _ALIKE)
            if alike and not self._repeats(sentence, standing):
                return sentence
            return f" {OMISSION}" if words_of(sentence) else sentence

        returned = _SENTENCE.sub(judged, before).strip()
        return returned if words_of(returned) or not before else None

    def _drawn_on(self, node: schema.Node) -> Iterator[str]:
        old = self._old
        yield from _linked(old, node.id)
        for lower in (node, *old.all_beneath(node.id)):
            yield lower.id
            for kind in ("part-of", "distils"):
                yield from (edge.target for edge in old.edges_from(lower.id, kind))
        if node.kind in ("chapter", "distillate", "source"):
            for part in old.parts(node.id):
                if part.kind not in MARKER_KINDS or part.id in self._new.nodes:
                    yield from self._drawn_on(part)

    def _repeats(self, sentence: str, standing: set[tuple[str, ...]]) -> bool:
        """Whether words that would return are also words of something lost."""
        words = words_of(sentence)
        if any(run in self._lost_runs and run not in standing for run in _runs(words)):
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
        return {word for run in self._lost_runs for word in run}

    @cached_property
    def _present_words(self) -> set[str]:
        return {word for text in _texts(self._new.nodes.values()) for word in words_of(text)}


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
