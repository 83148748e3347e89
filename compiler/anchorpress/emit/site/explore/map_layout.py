"""Compute the position of each node in a chapter's map.

A node's column is its longest distance from a sentence, and sources take the last. Down the page
the map reads like an outline: each node stands level with the first node that it rests on.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from anchorpress.emit.site.explore.chain_ends import source_of
from anchorpress.emit.site.explore.map_sentences import MappedSentence
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import MARKER_KINDS, Node

# A chapter with more sentences or more nodes than this gets several pictures.
MOST_SENTENCES, MOST_NODES = 24, 200
DEEPEST = 24  # past this, a chain goes on at the page of the node that it has reached
_LONGEST_REPEATED = 24  # a chain of more nodes is drawn in one picture only
LINE, PADDING = 15, 7
_SPACE, _SENTENCE_SPACE = 3, 8


@dataclass(slots=True, eq=False)
class Box:
    node: Node
    number: int  # in its picture
    lines: int
    height: int
    y: int
    column: int = 0
    beneath: list["Box"] = field(default_factory=list)
    continued: bool = False  # what it rests on is not drawn here
    sentence: MappedSentence | None = None

    @property
    def uppers(self) -> list[Node]:
        """The nodes from which its lines lead."""
        return self.sentence.markers if self.sentence else [self.node]


class Picture:
    """Some sentences that follow one another, with all that they rest on."""

    def __init__(self, edition: Edition, long_chains: set[str]) -> None:
        self._edition, self._long_chains = edition, long_chains
        self.boxes: dict[str | int, Box] = {}  # by node, or by the number of a sentence
        self.sentences = 0
        self.height = 0
        self._finished: list[Box] = []  # each after all that it rests on
        self._sources: dict[Box, list[int]] = defaultdict(list)  # the heights that lead to each

    def add(self, sentence: MappedSentence) -> None:
        self.sentences += 1
        self._descend(self._new_box(sentence.marker, sentence), 0)
        self.height += _SENTENCE_SPACE

    def finish(self) -> "Picture":
        for box in reversed(self._finished):
            for lower in box.beneath:
                lower.column = max(lower.column, box.column + 1)
        last = 1 + max(box.column for box in self._finished)
        wanted = {box: sum(levels) // len(levels) for box, levels in self._sources.items()}
        order, free = sorted(wanted, key=wanted.__getitem__), 0
        for box in order:
            box.column, box.y = last, max(wanted[box], free)
            free = box.y + box.height + _SPACE
        # Sources that were pushed past the foot move back up, as far as there is room.
        free = self.height = max(self.height, sum(box.height + _SPACE for box in order))
        for box in reversed(order):
            free = box.y = min(box.y, free - box.height - _SPACE)
        return self

    def _place(self, node: Node, depth: int) -> Box:
        return self.boxes.get(node.id) or self._descend(self._new_box(node), depth)

    def _descend(self, box: Box, depth: int) -> Box:
        node = box.node
        if node.rests_on and (depth >= DEEPEST or node.id in self._long_chains):
            box.continued = True
        else:
            cited = dict.fromkeys(lower for upper in box.uppers for lower in upper.rests_on)
            for lower in map(self._edition.__getitem__, cited):
                ends = lower.slug is not None and not lower.rests_on and source_of(lower)
                box.beneath.append(
                    self._source(lower, box) if ends else self._place(lower, depth + 1)
                )
            if len(self.boxes) - box.number > _LONGEST_REPEATED and not box.sentence:
                self._long_chains.add(node.id)
        if node.slug is None and (source := source_of(node)):
            drawn = self.boxes.get(source)
            if drawn is None or drawn in self._sources:
                box.beneath.append(self._source(self._edition[source], box))
        self._finished.append(box)
        self.height = max(self.height, box.y + box.height + _SPACE)
        return box

    def _source(self, node: Node, upper: Box) -> Box:
        box = self.boxes.get(node.id) or self._new_box(node)
        self._sources[box].append(upper.y)
        return box

    def _new_box(self, node: Node, sentence: MappedSentence | None = None) -> Box:
        lines = 1 if node.slug is None else 2
        if node.kind in MARKER_KINDS or node.status_info:
            lines = 4  # the first is for the status
        height = (lines + len(sentence.remarks if sentence else ())) * LINE + PADDING
        box = Box(node, len(self.boxes), lines, height, self.height, sentence=sentence)
        # The marker of a table's caption may stand for several rows.
        self.boxes[self.sentences if sentence else node.id] = box
        return box


def pictures(edition: Edition, sentences: Iterable[MappedSentence]) -> Iterator[Picture]:
    long_chains: set[str] = set()
    picture = Picture(edition, long_chains)
    for sentence in sentences:
        if picture.sentences == MOST_SENTENCES or len(picture.boxes) > MOST_NODES:
            yield picture.finish()
            picture = Picture(edition, long_chains)
        picture.add(sentence)
    if picture.sentences:
        yield picture.finish()
