"""Write the report's own words for the first page: its summary, or each chapter's opening."""

from itertools import takewhile
from typing import NamedTuple

from markupsafe import Markup

from anchorpress.emit.site import navigation
from anchorpress.emit.site.chapter_prose import ChapterWriter
from anchorpress.emit.site.notes import sections
from anchorpress.emit.site.render.fragment_ids import FragmentIds
from anchorpress.emit.site.render.nodes import NodeView
from anchorpress.emit.site.render.urls import file_url
from anchorpress.emit.site.site import Site
from anchorpress.model.fragments import OPENING_ROLES
from anchorpress.model.nodes import Node
from anchorpress.model.prose import Block, Prose, inline_text, walk

_TEXT_KINDS = ("paragraph", "list", "callout", "quote")


class Opening(NamedTuple):
    number: int  # from 1
    chapter: NodeView
    language: str
    heading: Markup | None  # the chapter's own, if that has a marker or an ID
    body: Markup
    endnotes: Markup
    evidence: Markup  # the address of the chapter's sidecar


class Openings(NamedTuple):
    each: list[Opening]
    cards: dict[str, Markup]


def openings(site: Site) -> Openings:
    edition, summary = site.edition, site.edition.about.summary
    found: list[Opening] = []
    writer: ChapterWriter | None = None
    used: set[str] = set()
    for name in [summary] if summary else edition.chapters[: navigation.MOST_CHAPTERS]:
        chapter = edition[name]
        writer = ChapterWriter(site, FragmentIds(edition, chapter), after=writer)
        if summary:
            heading, body = _whole(site, chapter, writer)
        else:
            heading, body = None, writer.write(_unless_repeated(site, chapter, used))
        evidence = file_url(edition.addresses.path(name, navigation.EVIDENCE))
        language, notes = chapter.lang or site.language, writer.endnotes.html()
        view = site.view(chapter)
        found.append(Opening(len(found) + 1, view, language, heading, body, notes, evidence))
    return Openings(found, writer.cards.templates() if writer else {})


def _whole(site: Site, chapter: Node, writer: ChapterWriter) -> tuple[Markup | None, Markup]:
    prose, heading = chapter.prose, None
    if prose and prose[0].kind == "heading" and prose[0].level == 1:
        prose, heading = prose[1:], Markup(writer.inlines(prose[0].inlines))
    body, around = writer.write(prose), sections(site, chapter, writer)
    return heading, around["before"] + body + around["after"]


def _unless_repeated(site: Site, chapter: Node, used: set[str]) -> Prose:
    """A sentence's ID comes from its words, and a page may have each ID once."""
    opening = opening_of(chapter)
    blocks = {id(block): block.anchor for block in walk(opening)}
    sentences = site.edition.sentences[chapter.id]
    ids = {s.id for s in sentences if id(s.block) in blocks} | set(filter(None, blocks.values()))
    if ids & used:
        return ()
    used |= ids
    return opening


def opening_of(chapter: Node) -> Prose:
    """Its first block of text, with the list or quotation to which that leads."""
    lead = (b for part in chapter.sections if part.role in OPENING_ROLES for b in part.prose)
    blocks = [*lead, *chapter.prose]
    start = next((n for n, block in enumerate(blocks) if block.kind in _TEXT_KINDS), len(blocks))
    if start == len(blocks):
        return ()
    end = start + (2 if inline_text(blocks[start].inlines).rstrip().endswith((":", "：")) else 1)
    own = (block for block in blocks[start:end] if block.kind != "heading")
    return (*own, *takewhile(_is_aside, blocks[end:]))


def _is_aside(block: Block) -> bool:
    return block.kind == "aside"
