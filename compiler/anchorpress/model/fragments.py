"""The places within a note that a link can lead to: its headings, and its blocks with an ID.

`Link.heading` names such a place by its key: a heading's words with their number among equal
headings, or a block's ID with its caret.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node, Section
from anchorpress.model.prose import Block, Link, Prose, typed_text, walk
from anchorpress.support.caching import cached

OPENING_ROLES = ("lead", "summary")  # these sections come before the main text, with no heading
MAIN_TEXT = "main"  # the key of a heading over a note's main text, which its page shows without one
NOT_ON_PAGE = "absent"
_LONGEST_ID = 60


class Fragment(NamedTuple):
    element_id: str  # empty for the top of the page
    prose: Prose  # the block, or the heading with all that is under it


class HeadingKeys:
    """Gives each heading of one note its key, in reading order."""

    def __init__(self) -> None:
        self._counts: dict[str, int] = {}

    def __call__(self, words: str) -> str:
        count = self._counts[words] = self._counts.get(words, 0) + 1
        return f"{count} {words}"


def heading_words(heading: Block) -> str:
    """They are the same before and after linking, and whatever a linked note is retitled to."""
    return typed_text(heading.inlines).strip()


def words_in_key(key: str) -> str:
    return key.partition(" ")[2]


def link_words(title: str, key: str, *, same_note: bool) -> str:
    """What a link without an alias reads as."""
    heading = words_in_key(key)
    return heading if heading and same_note else title_and_heading(title, heading)


def title_and_heading(title: str, heading: str) -> str:
    return title if heading in ("", title) else f"{title} › {heading}"


class Fragments:
    """The places of one note."""

    def __init__(self, note: Node, graph: Graph) -> None:
        self._note, self._graph = note, graph
        self._slugs: Counter[str] = Counter()
        self._element_ids = {
            id(block): self._new_id(block)
            for block in walk(note.whole_prose)
            if block.anchor or block.kind == "heading"
        }

    def element_id(self, block: Block) -> str:
        return self._element_ids.get(id(block), "")

    @cached_property
    def by_key(self) -> Mapping[str, Fragment]:
        note, keys = self._note, HeadingKeys()
        found = {MAIN_TEXT: Fragment("", note.prose)} if note.prose else {}
        found.update(self._headings(note.prose, keys))
        for position, section in enumerate(note.sections, 1):
            if section.title:
                element_id = "parts_" if section.role == "statements" else f"section_{position}"
                whole = section_prose(note, section, self._graph)
                found[keys(section.title)] = Fragment(element_id, whole)
            found.update(self._headings(section.prose, keys))
        for block in walk(note.whole_prose):
            if block.anchor:
                found.setdefault(f"^{block.anchor}", Fragment(self.element_id(block), (block,)))
        return found

    def _headings(self, prose: Prose, keys: HeadingKeys) -> Iterator[tuple[str, Fragment]]:
        for start, end in _extents(prose):
            heading = prose[start]
            yield keys(heading_words(heading)), Fragment(self.element_id(heading), prose[start:end])

    def _new_id(self, block: Block) -> str:
        note = self._note
        if block.anchor and f"{note.id}#^{block.anchor}" in self._graph.nodes:
            return block.anchor
        if block.kind != "heading":
            return f"block_{block.anchor}"
        if note.kind == "chapter" and block.level == 1 and note.prose and block is note.prose[0]:
            return ""  # it is the page's own heading
        slug = "-".join(re.findall(r"[^\W_]+", heading_words(block).lower()))[:_LONGEST_ID]
        self._slugs[slug] += 1
        repeat = f"_{self._slugs[slug]}" if self._slugs[slug] > 1 else ""
        return f"h{2 if note.kind == 'chapter' else 3}_{slug}{repeat}"


def fragments_of(note: Node, graph: Graph) -> Fragments:
    known = _known(graph)
    if note.id not in known:
        known[note.id] = Fragments(note, graph)
    return known[note.id]


@cached
def _known(graph: Graph) -> dict[str, Fragments]:
    return {}


def embedded_prose(link: Link, graph: Graph) -> Prose:
    """What an embed shows: one section or block of a note, or else the whole node."""
    node = graph[link.target]
    if link.heading:
        fragment = fragments_of(node, graph).by_key.get(link.heading)
        return fragment.prose if fragment else ()
    before, after = sections_prose(node, graph)
    return (*before, *node.prose, *after)


def sections_prose(note: Node, graph: Graph) -> tuple[Prose, Prose]:
    """A note's sections with their headings: those before its main text, and those after it."""
    before: list[Block] = []
    after: list[Block] = []
    for section in note.sections:
        (before if section.role in OPENING_ROLES else after).extend(
            section_prose(note, section, graph)
        )
    return tuple(before), tuple(after)


def section_prose(note: Node, section: Section, graph: Graph) -> Prose:
    prose = tuple(_statements(graph.parts(note.id))) if section.role == "statements" else ()
    prose = prose or section.prose
    titled = prose and section.title
    return (Block("heading", (section.title,), level=2), *prose) if titled else prose


def _statements(parts: Iterable[Node]) -> Iterator[Block]:
    shown = (part for part in parts if part.kind == "statement" and part.prose)
    if items := tuple(Block("item", part.prose[0].inlines) for part in shown):
        yield Block("list", children=items)


def _extents(prose: Prose) -> Iterable[tuple[int, int]]:
    """For each heading, its position and that of the next one that is no deeper."""
    ends: dict[int, int] = {}
    unclosed: list[int] = []
    for position, block in enumerate(prose):
        if block.kind == "heading":
            while unclosed and prose[unclosed[-1]].level >= block.level:
                ends[unclosed.pop()] = position
            unclosed.append(position)
            ends[position] = len(prose)
    return ends.items()
