"""List the published texts behind the report: notes, their parts, and what reviewers said."""

from collections.abc import Iterator
from itertools import groupby

from anchorpress.emit.interface_text import Text
from anchorpress.emit.references import References
from anchorpress.emit.removed_links import node_words
from anchorpress.emit.search.descriptions import Aspect, Found
from anchorpress.emit.search.plain import details_of, joined, lines_of, own_line
from anchorpress.emit.verdicts import links
from anchorpress.model.edition import Edition
from anchorpress.model.fragments import OPENING_ROLES, Fragments
from anchorpress.model.headings import HeadingTrail
from anchorpress.model.nodes import MARKER_KINDS, Node, Source, part_id
from anchorpress.model.prose import Block, walk


def note_texts(edition: Edition, text: Text) -> Iterator[Found]:
    references = References(edition)
    footnotes: set[tuple[str, int]] = set()  # one that is used twice is found once
    for node in edition.nodes.values():
        note = node if node.slug is not None else edition[edition.addresses.page(node.id)]
        if node.source and node is note:
            yield from _source(edition, text, references, node, node.source)
        elif node is note and node.kind != "chapter":
            own = lines_of(node.prose, text) if node.prose else [node.text]
            lines = [line for line in own if line != node.title]
            yield _page(edition, text, node, [*lines, *details_of(node, text)])
        elif node.text and node is not note and node.kind not in MARKER_KINDS:
            url, words = edition.addresses.url(node.id), node_words(edition, text, node)
            yield Found(url, node.title or "", words, node, note, node.heading_path)
        if node.sections and node.kind != "chapter" and (note.id, node.number) not in footnotes:
            yield from _sections(edition, text, node, note)
            if node.number:
                footnotes.add((note.id, node.number))
        if node.queries or edition.verdicts:
            yield from _remarks(edition, node, note)


def _page(edition: Edition, text: Text, note: Node, lines: list[str | None]) -> Found:
    opening = tuple(b for part in note.sections if part.role in OPENING_ROLES for b in part.prose)
    words = joined([*lines_of(opening, text), *lines])
    return Found(edition.addresses.url(note.id), note.title or "", words, note, note)


def _sections(edition: Edition, text: Text, node: Node, note: Node) -> Iterator[Found]:
    url = edition.addresses.url(node.id)
    for position, section in enumerate(node.sections, 1):
        if node is not note or section.role not in OPENING_ROLES:
            place = f"{url}#section_{position}" if node is note else url
            yield Found(place, "", joined(lines_of(section.prose, text)), section, note)


def _source(
    edition: Edition, text: Text, references: References, note: Node, source: Source
) -> Iterator[Found]:
    url, reference = edition.addresses.url(note.id), references.text(note.id)
    details = [words for _, words in references.left_out(note.id)]
    details += [*details_of(note, text), source.licence or ""]
    details += [part.fact("citation") or "" for part in edition.parts(note.id)]
    others = (detail for detail in dict.fromkeys(details) if detail not in reference)
    yield _page(edition, text, note, [reference, *others])
    copy = Aspect("search.what.dataset" if source.type == "data" else "search.what.copy", (note,))
    for (fragment, headings), lines in groupby(_outside_parts(edition, note), lambda at: at[:2]):
        words = joined(line for *_, line in lines)
        yield Found(f"{url}#{fragment}", "", words, copy, note, headings)
    if preview := edition.previews.get(note.id):
        rows = joined(map(" | ".join, (preview.header, *preview.rows)))
        yield Found(f"{url}#dataset_", "", rows, Aspect("search.what.data", (note,)), note)


def _outside_parts(edition: Edition, source: Node) -> Iterator[tuple[str, tuple[str, ...], str]]:
    """Each line that is in no passage, with the nearest place to link to, and its headings."""
    fragments, trail, place = Fragments(source, edition), HeadingTrail(), "whole_text"
    in_parts: set[int] = set()
    for block in trail.walk(source.prose):
        if block.kind == "heading":
            place = fragments.element_id(block) or place
        if block.anchor and (part := edition.nodes.get(part_id(source.id, block.anchor))):
            in_parts.update(_blocks_of(block, part))
        if id(block) not in in_parts and (line := own_line(block)) and line != source.title:
            headings = (*trail.titles, line) if block.kind == "heading" else trail.titles
            yield fragments.element_id(block) or place, headings, line


def _blocks_of(block: Block, part: Node) -> Iterator[int]:
    """A passage may be an item without the list that is under it."""
    whole = any(own.children for own in part.prose) or len(part.prose) != 1
    return map(id, walk([block]) if whole else [block])


def _remarks(edition: Edition, node: Node, note: Node) -> Iterator[Found]:
    """Comments that stand, and replies to open queries. What is closed is history."""
    comments = [v.comment for _, given in links(edition, node) for v in given if not v.history]
    replies = [query.reply for query in node.queries if query.open and query.node == node.id]
    for name, remarks in (("comment", comments), ("reply", replies)):
        for remark in dict.fromkeys(filter(None, remarks)):
            subject = Aspect(f"search.what.{name}", (node,))
            yield Found(edition.addresses.url(node.id), "", remark, subject, note)
