"""Divide a bundle's chapters into the units that are compared: sentences, headings and rows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from anchorpress.analysis.word_diff import normalize, words_of
from anchorpress.bundle.reading import Bundle
from anchorpress.bundle.schema import Node, SentenceRecord
from anchorpress.bundle.sentences import BAR, text_around, words_of_sentence
from anchorpress.model.nodes import MARKER_KINDS


@dataclass(eq=False)
class Unit:
    chapter: str
    position: int
    record: SentenceRecord
    text: str
    markers: tuple[Node, ...]
    block: int  # the same for all units of one paragraph, or of one table
    table: "Table | None" = None

    @property
    def kind(self) -> str:
        return self.record.kind

    @cached_property
    def key(self) -> str:
        return normalize(self.text)

    @cached_property
    def words(self) -> list[str]:
        return words_of(self.text)

    @property
    def cells(self) -> tuple[str, ...]:
        return self.record.cells or tuple(self.text.split(BAR))


@dataclass(eq=False)
class Table:
    chapter: str
    caption: tuple[Node, ...]  # the markers that cover its cells
    rows: list[Unit] = field(default_factory=list)  # the header first

    @cached_property
    def text(self) -> str:
        return "\n".join(row.key for row in self.rows)


def markers_in(bundle: Bundle, chapter: str) -> list[Node]:
    return [part for part in bundle.parts(chapter) if part.kind in MARKER_KINDS]


def units_of(bundle: Bundle, chapter: Node, records: Sequence[SentenceRecord]) -> list[Unit]:
    def named(fragments: Sequence[str]) -> tuple[Node, ...]:
        return tuple(filter(None, (bundle.nodes.get(f"{chapter.id}#{f}") for f in fragments)))

    units, table = [], None
    for position, (record, block) in enumerate(_with_blocks(chapter, records)):
        if record.kind != "row":
            table = None
        elif record.header or table is None:
            table = Table(chapter.id, named(record.caption))
        text = words_of_sentence(chapter, record)
        units.append(Unit(chapter.id, position, record, text, named(record.markers), block, table))
        if table:
            table.rows.append(units[-1])
    return units


def _with_blocks(
    chapter: Node, records: Sequence[SentenceRecord]
) -> Iterator[tuple[SentenceRecord, int]]:
    block = 0
    for before, record in zip((None, *records), records, strict=False):
        if before is None or before.section != record.section:
            block += 1
        elif record.kind != "row" or record.header:
            block += "\n" in text_around(chapter, record)[before.span[1] : record.span[0]]
        yield record, block
