"""Read a chapter from its page, and match its sentences with the bundle's."""

from collections.abc import Iterator
from typing import cast

from msgspec.structs import replace

from anchorpress.bundle import schema
from anchorpress.bundle.sentences import words_of_sentence
from anchorpress.commands.verify.html_tree import spaced, with_class
from anchorpress.commands.verify.page import Page
from anchorpress.commands.verify.replica.prose_reader import ProseReader
from anchorpress.disclose.sentences import Unit, sentences_in
from anchorpress.model.fragments import OPENING_ROLES
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node, Posit, Section
from anchorpress.model.prose import Block, Inline, Mention, Prose, inline_text, plain_text
from anchorpress.model.sentences import WHOLE_BLOCKS, Sentence, SentenceKind
from anchorpress.model.statuses import Vocabulary


class OtherSentencesError(Exception):
    """A chapter's page does not have the bundle's sentences."""


class ReadChapter:
    def __init__(self, page: Page, record: schema.Node) -> None:
        self._record = record
        self._reader = reader = ProseReader(page, record)
        first, title = next(iter(record.sentences), None), page.root.find(".//h1")
        titled = first and first.kind == "heading" and first.level == 1 and not first.section
        prose = [reader.heading(title)] if titled and title is not None else []
        prose += (b for box in with_class(page.root, "ap-prose")[:1] for b in reader.blocks(box))
        self._prose, self._sections = tuple(prose), tuple(self._read_sections(page))
        self._mentions = dict(self._read_mentions(page))
        self.sentences = tuple(self._matched())

    def amend(self, nodes: dict[str, Node]) -> None:
        name = self._record.id
        nodes[name] = replace(nodes[name], prose=self._prose, sections=self._sections)
        for marker, mentions in self._mentions.items():
            if posit := nodes[marker].posit:
                waiting = mentions[::-1]
                texts = (_mentioning(text, waiting) for text in (posit.rationale, posit.question))
                nodes[marker] = replace(nodes[marker], posit=Posit(*texts))

    def _read_sections(self, page: Page) -> Iterator[Section]:
        parts, boxes = self._record.sections, page.root.findall(".//*[@data-section]")
        if len(parts) != len(boxes):
            raise OtherSentencesError("Its sections are not the bundle's.")
        shown = sorted(range(len(parts)), key=lambda n: parts[n].role not in OPENING_ROLES)
        for number, part in enumerate(parts):
            yield Section(part.role, part.title, self._reader.blocks(boxes[shown.index(number)]))

    def _read_mentions(self, page: Page) -> Iterator[tuple[str, list[Mention]]]:
        """Those in the reasoning of each posit."""
        for marker in page.root.iterfind(".//*[@data-cite]"):
            note = page.by_id(marker.get("href", "").removeprefix("#"))
            is_known = marker.attrib["data-cite"] in page.expected.nodes
            if is_known and note is not None and (mentions := self._reader.mentions(note)):
                yield marker.attrib["data-cite"], mentions

    def _units(self, block: Block) -> Iterator[Unit]:
        if block.kind in WHOLE_BLOCKS:
            yield cast(SentenceKind, block.kind), plain_text((block,)), ()
        elif block.kind != "cell":
            for inlines in self._reader.sentences.get(id(block), ()):
                yield "sentence", inline_text(inlines).strip(), inlines

    def _matched(self) -> Iterator[Sentence]:
        chapter, name = self._record, self._record.id
        node = Node(id=name, kind="chapter", owner=name, prose=self._prose, sections=self._sections)
        read = sentences_in(node, Graph({}, Vocabulary("", {}), {}), self._units)
        for shown, record in zip(read, chapter.sentences, strict=False):
            words = words_of_sentence(chapter, record)
            embeds = id(shown.block) in self._reader.embedding
            may_embed = record.kind in ("picture", "caption") and record.links
            if not _is_same(shown, record, words) or (embeds and not may_embed):
                raise OtherSentencesError(f"It does not have the sentence “{words[:80]}”.")
            if embeds:  # so that the replica gives it no element
                shown = replace(shown, block=Block("paragraph"))
            yield replace(shown, id=record.id, kind=cast(SentenceKind, record.kind), text=words)
        if len(read) != len(chapter.sentences):
            raise OtherSentencesError("It has more or fewer sentences than the bundle.")


def _is_same(shown: Sentence, record: schema.SentenceRecord, words: str) -> bool:
    def fragments(markers: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(marker.rpartition("#")[2] for marker in markers)

    return (
        spaced(shown.text.replace("~", "")) == spaced(words.replace("~", ""))
        and shown.kind == (record.kind if record.kind in WHOLE_BLOCKS else "sentence")
        and fragments(shown.markers) == record.markers
        and (not record.header or fragments(shown.caption) == record.caption)
    )


def _mentioning(prose: Prose, waiting: list[Mention]) -> Prose:
    """With each of the next mentions in place of its number. The last of the list is the next."""
    rest, inlines = plain_text(prose), list[Inline]()
    while waiting and (number := f"[{waiting[-1].number}]") in rest:
        before, _, rest = rest.partition(number)
        inlines += before, waiting.pop()
    return (Block("paragraph", (*inlines, rest)),) if inlines else prose
