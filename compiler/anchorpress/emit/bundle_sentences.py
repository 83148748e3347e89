"""Convert a chapter's sentences to the bundle's records, which point into the chapter's text."""

from collections.abc import Iterable, Iterator
from unicodedata import normalize

from msgspec.structs import replace

from anchorpress.bundle.schema import SentenceRecord
from anchorpress.bundle.sentences import BAR
from anchorpress.emit.bundle_appearance import appearance_of
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Node
from anchorpress.model.prose import Prose, inline_text, plain_text
from anchorpress.model.sentences import Sentence


def sentence_records(edition: Edition, chapter: Node) -> Iterator[SentenceRecord]:
    sections = [part.prose for part in chapter.sections if part.prose]
    texts = [normalize("NFC", chapter.text or ""), *map(plain_text, sections)]
    places = {
        block: (number, within)
        for number, prose in enumerate([chapter.prose, *sections])
        for block, within in _surroundings(prose, ())
    }
    positions = [0] * len(texts)
    for sentence in edition.sentences.get(chapter.id, ()):
        number, within = places[id(sentence.block)]
        whole, words = texts[number], normalize("NFC", sentence.text)
        start, end = _span(whole, words, positions[number])
        positions[number] = end
        record = _record(edition, sentence, within, (start, end))
        if number or whole[start:end] != words:
            text = None if whole[start:end] == words else words
            record = replace(record, section=number, text=text)
        yield record


def _record(
    edition: Edition, sentence: Sentence, within: Prose, span: tuple[int, int]
) -> SentenceRecord:
    block, is_row = sentence.block, sentence.kind == "row"
    own = (replace(block, inlines=sentence.inlines, children=()) if sentence.inlines else block,)
    cells = tuple(inline_text(cell.inlines).strip() for cell in block.children) if is_row else ()
    header = is_row and bool(within) and within[-1].children[0] is block
    # A caption that comes or goes is a change of its own, and none to what it describes.
    around = tuple(outer for outer in within if outer.kind != "figure") if within else ()
    links, pictures, formatting = appearance_of(edition, own, around)
    return SentenceRecord(
        id=sentence.id,
        kind=sentence.kind,
        span=span,
        markers=_fragments(sentence.markers),
        level=block.level if sentence.kind == "heading" else 0,
        header=header,
        caption=_fragments(sentence.caption) if header else (),
        cells=cells if is_row and tuple(sentence.text.split(BAR)) != cells else (),
        links=links,
        pictures=pictures,
        formatting=formatting,
    )


def _surroundings(prose: Prose, within: Prose) -> Iterator[tuple[int, Prose]]:
    """The identity of each block, with the blocks around it."""
    for block in prose:
        yield id(block), within
        yield from _surroundings(block.children, (*within, block))


def _span(whole: str, words: str, position: int) -> tuple[int, int]:
    """A struck stretch of several sentences has its `~~` only at its two ends."""
    while whole[position : position + 1].isspace() and not whole.startswith(words, position):
        position += 1
    if whole.startswith(words, position):
        return position, position + len(words)
    end = position
    for word in words.replace("~~", " ").split():
        if (found := whole.find(word, end)) >= 0:
            end = found + len(word)
    return position, end + 2 * whole.startswith("~~", end)


def _fragments(markers: Iterable[str]) -> tuple[str, ...]:
    return tuple([marker.rpartition("#")[2] for marker in markers])
