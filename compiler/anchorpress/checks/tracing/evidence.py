"""Read the figures and the words that passages, quotations, computations and sources hold."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from anchorpress.checks.tracing.chains import Foot, summary_of
from anchorpress.checks.tracing.datasets import Datasets
from anchorpress.checks.tracing.derivations import Derivations
from anchorpress.checks.tracing.holdings import Held, Holdings
from anchorpress.checks.tracing.languages import Languages, base_of
from anchorpress.checks.tracing.masks import masked_heading
from anchorpress.checks.tracing.tables import LabelledCell, cell_text, cells_of_row, labelled_cells
from anchorpress.csl.dates import normalized_date
from anchorpress.model.nodes import Node
from anchorpress.model.prose import walk
from anchorpress.model.traces import Occurrence, Part
from anchorpress.parsing.figures.cells import read_cell
from anchorpress.parsing.figures.figure import Date, Figure
from anchorpress.parsing.figures.reading import read_figures
from anchorpress.support.caching import Table
from anchorpress.support.patterns import regex

_OTHER_YEAR = regex(
    r"(?i)\b(?:(?P<earlier>year (?:before|earlier)|(?:previous|prior|preceding) year"
    r"|Vorjahr(?:es)?|Jahr (?:zuvor|davor))|year (?:after|later)|following year|Folgejahr(?:es)?)\b"
)


class Words(NamedTuple):
    """One text of the evidence. `node` is what a trace names as holding it."""

    node: str
    part: Part
    text: str

    def occurrence(self, start: int, end: int) -> Occurrence:
        span = (start, end) if self.part in ("text", "header") else None
        return Occurrence(self.node, self.part, self.text[start:end], span)


def words_of(foot: Foot) -> list[Words]:
    """The evidence itself comes first, and what names it last."""
    return [
        *(Words(node.id, "text", node.text or "") for node in foot.evidence),
        *(Words(node.id, "summary", summary_of(node)) for node in foot.summarized),
        *(words for node in foot.evidence for words in _above(node)),
        *(Words(node.id, "title", node.title) for node in foot.sources.values() if node.title),
    ]


def _above(node: Node) -> Iterator[Words]:
    if node.table_header:
        yield Words(node.id, "header", " | ".join(node.table_header))
    if node.part_of:
        yield from (Words(node.part_of, "heading", heading) for heading in node.heading_path)


class Evidence:
    """Reads each text once, however many claims rest on it."""

    def __init__(self, languages: Languages, datasets: Datasets, read: Table | None = None) -> None:
        """`read` has what an earlier tracing read. It serves only for a text that is the same."""
        self.languages, self.datasets, self._read = languages, datasets, read or Table({})
        self._known: dict[tuple[str, Words], Holdings] = {}
        self._dated = cache(_dated)
        self.derivations = lru_cache(maxsize=8)(Derivations)

    def stated(self, foot: Foot) -> Iterator[Holdings]:
        """All but the datasets, which are read only for a figure that is nowhere else."""
        nodes = {node.id: node for node in foot.evidence} | foot.sources
        for words in words_of(foot):
            yield self.of(nodes[words.node], words)
        for source in foot.sources.values():
            language = self.languages.default
            yield from (self._dated(source.id, date, language) for date in _dates(source))

    def in_datasets(self, foot: Foot) -> Iterator[Holdings]:
        for source in foot.datasets:
            yield self.datasets.of(source, self.languages.of(source, ""))

    def of(self, node: Node, words: Words) -> Holdings:
        # A row's header may be withheld while its words are not.
        key = " | ".join(node.table_header), words
        if key not in self._known:
            language = self.languages.of(node, words.text)
            inputs = language, node.prose, node.table_header, node.heading_path, node.computation
            self._known[key] = self._read(key, inputs, self._holdings, node, words, language)
        return self._known[key]

    def _holdings(self, node: Node, words: Words, language: str) -> Holdings:
        held = list(self._held(node, words, language))
        return Holdings([*held, *_neighbouring_years(words, held)])

    def _held(self, node: Node, words: Words, language: str) -> Iterator[Held]:
        if node.computation:
            # A script prints as its programming language does, or as its author's language does.
            for each in ("en",) if base_of(language) == "en" else ("en", language):
                figures = read_figures(words.text, each, output=True)
                yield from _placed(figures, words, each, bare=True)
            return
        if words.part == "heading":
            yield from _placed(read_figures(masked_heading(words.text), language), words, language)
            return
        done = 0
        for _, block, labels in _cells(node) if words.part == "text" else ():
            text = cell_text(block)
            if text and (start := words.text.find(text, done)) >= 0:
                before = read_figures(words.text[done:start], language) if start - done > 3 else []
                yield from _placed(before, words, language, done)
                figures = read_cell(text, labels, language)
                yield from _placed(figures, words, language, start, bare=True)
                done = start + len(text)
        yield from _placed(read_figures(words.text[done:], language), words, language, done)


def _cells(node: Node) -> Iterator[LabelledCell]:
    heading = node.heading_path[-1] if node.heading_path else ""
    for block in node.prose:
        if block.kind == "row":
            yield from cells_of_row(block, node.table_header, heading)
    for block in walk(node.prose):
        if block.kind == "table":
            yield from labelled_cells(block, heading)


def _placed(
    figures: Iterable[Figure], words: Words, language: str, offset: int = 0, *, bare: bool = False
) -> Iterator[Held]:
    for figure in figures:
        start, end = figure.span
        yield Held(figure, words.occurrence(offset + start, offset + end), language, bare)


def _neighbouring_years(words: Words, held: Sequence[Held]) -> Iterator[Held]:
    """ "The year before" is a year too, in a text that names only one."""
    if not ("year" in words.text or "ahr" in words.text):
        return
    years = {v.year for each in held for v in each.figure.values if isinstance(v, Date) and v.year}
    for found in _OTHER_YEAR.finditer(words.text) if len(years) == 1 else ():
        year = Date(min(years) + (-1 if found["earlier"] else 1))
        figure = Figure(span=found.span(), values=(year,), in_words=True, weak=True)
        yield Held(figure, words.occurrence(*found.span()), held[0].language)


def _dates(source: Node) -> Iterator[str]:
    issued = normalized_date(source.source.record.get("issued") if source.source else None)
    for parts in issued.get("date-parts", ()):
        yield "-".join(f"{part:0>2}" for part in parts)
    yield from filter(None, (issued.get("literal"), issued.get("raw")))


def _dated(source: str, date: str, language: str) -> Holdings:
    """A source's year is no amount."""
    return Holdings(
        Held(Figure(span=figure.span, values=dates), Occurrence(source, "date", date), language)
        for figure in read_figures(date, language)
        if (dates := tuple(value for value in figure.values if isinstance(value, Date)))
    )
