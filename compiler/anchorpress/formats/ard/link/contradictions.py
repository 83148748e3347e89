"""Link the citations that a `## Contradictions` section lists as conflicting.

The section is free prose. An entry is a paragraph, a list item or a table row that cites two
different things, or else everything under one subheading. Its first source is one side, and
each later one another. The relation joins citations and not sources, since the dispute is about one
point, and is known only to the readers of this chapter.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from anchorpress.model.nodes import Fact, Node, Relation
from anchorpress.model.prose import (
    Block,
    Marker,
    Prose,
    Span,
    inline_text,
    piece_text,
    pieces,
    plain_text,
    walk,
)

_HEADING = re.compile(r"(?:\d+\.? )?contradictions?\b", re.IGNORECASE)
_TYPE = re.compile(r"\b(contradicts|tension|qualifies|incommensurable|sublation)\b", re.IGNORECASE)
_LABELLED_TYPE = re.compile(rf"(?::\s|\(){_TYPE.pattern}", re.IGNORECASE)
_DENIAL = r"(?:no|none|not|neither|nothing|without)\b"
# As in "None found" or "No source contradicts another".
_OPENS_WITH_DENIAL = re.compile(rf"\W*{_DENIAL}", re.IGNORECASE)
_DENIED = re.compile(rf"\b{_DENIAL}[^.;:(|\n—]*$", re.IGNORECASE)
_LOOKBEHIND = 60


def with_contradictions(prose: Prose, citations: list[Node]) -> list[Node]:
    nodes = {citation.id: citation for citation in citations}
    for group in _groups(prose):
        for entry, kind in _entries(group, nodes):
            first, *others = _sides(entry, nodes)
            opposed = [(node, first[0]) for side in others for node in side]
            opposed += [(node, others[0][0]) for node in first[1:]]
            for node, other in opposed:
                nodes[node.id] = replace(node, relations=(Relation("contests", other.id, kind),))
            for side in (first, *others) if kind else ():
                for node in side:
                    facts = (*node.facts, Fact("contradiction", kind or ""))
                    nodes[node.id] = replace(nodes[node.id], facts=facts)
    return list(nodes.values())


def _groups(prose: Prose) -> list[list[Block]]:
    """The section's blocks. Each subheading starts a group, as its first block."""
    groups: list[list[Block]] = []
    level = 0
    for block in prose:
        if block.kind == "heading" and (not level or block.level <= level):
            level = block.level if _HEADING.match(inline_text(block.inlines).strip()) else 0
            groups.append([])
        elif level and block.kind == "heading":
            groups.append([block])
        elif level:
            groups[-1] += block.children if block.kind in ("list", "table") else [block]
    return [group for group in groups if group]


def _entries(group: list[Block], nodes: Mapping[str, Node]) -> Iterator[tuple[Prose, str | None]]:
    heading = (group[0],) if group[0].kind == "heading" else ()
    entries: list[Prose] = [(block,) for block in group if len(_sides((block,), nodes)) > 1]
    if not entries and heading and len(_sides(tuple(group), nodes)) > 1:
        entries = [tuple(group)]
    for entry in entries:
        kind = _kind(entry) or _kind(tuple(group) if heading and len(entries) == 1 else heading)
        # A paragraph that names no type of conflict might be saying that two sources agree.
        listed = entry[0].kind in ("item", "row", "heading")
        if kind or (listed and not _OPENS_WITH_DENIAL.match(plain_text(entry))):
            yield entry, kind


def _kind(entry: Prose) -> str | None:
    """The type of conflict. A separate label takes priority over a word in a sentence."""
    text = plain_text(entry)
    labels = (piece_text(piece).strip(" .:") for piece in pieces(entry))
    if label := next(filter(_TYPE.fullmatch, labels), None):
        return label.lower()
    for word in (*_LABELLED_TYPE.finditer(text), *_TYPE.finditer(text)):
        if not _DENIED.search(text[max(0, word.start() - _LOOKBEHIND) : word.start()]):
            return word[1].lower()
    return None


def _sides(entry: Prose, nodes: Mapping[str, Node]) -> list[list[Node]]:
    """Group citations into sides. Markers on the same words share one, if there are others."""
    stack_of = {
        marker: piece.markers[0]
        for block in walk(entry)
        for piece in block.inlines
        if isinstance(piece, Span)
        for marker in piece.markers
    }
    firsts: dict[tuple[str, ...], Node] = {}
    for piece in pieces(entry):
        if isinstance(piece, Marker):
            firsts.setdefault(nodes[piece.node].rests_on, nodes[piece.node])
    sides = defaultdict(list)
    for node in firsts.values():
        sides[stack_of[node.id]].append(node)
    return list(sides.values()) if len(sides) > 1 else [[node] for node in firsts.values()]
