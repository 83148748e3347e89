"""Read the figures of a bundle's texts again, in each language that they may have been read in."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import cast

from anchorpress.bundle.reading import Bundle
from anchorpress.checks.tracing.datasets import Datasets
from anchorpress.checks.tracing.evidence import Evidence, Words
from anchorpress.checks.tracing.holdings import Held
from anchorpress.checks.tracing.languages import Languages
from anchorpress.commands.verify.trace_evidence import CELL_GAP
from anchorpress.model import nodes as model
from anchorpress.model.traces import Occurrence
from anchorpress.parsing.figures.cells import read_cell
from anchorpress.parsing.figures.figure import Figure
from anchorpress.parsing.figures.reading import read_figures
from anchorpress.parsing.figures.word_lists import LANGUAGES
from anchorpress.parsing.languages import guess_language

Span = tuple[int, int]

_DECIMAL_MARKS = ("en", "de")  # a language for each


class _OneLanguage(Languages):
    def __init__(self, language: str) -> None:
        self.default = language

    def of(self, node: model.Node, text: str) -> str:
        return self.default


class Readings:
    def __init__(self, bundle: Bundle) -> None:
        self._bundle = bundle
        self.by_span = lru_cache(1000)(_figures_by_span)
        self.languages = lru_cache(1000)(self._languages)
        self._guess = lru_cache(1000)(guess_language)
        self._holdings = lru_cache(1000)(self._read_evidence)

    def held(self, found: Occurrence, text: str) -> Iterator[Held]:
        """Read within the `text` around it, or part of a number would pass for one."""
        for language in self.languages(found.node):
            if found.part == "date":
                figures = self.by_span(text, language).values()
                yield from (Held(figure, found, language) for figure in figures)
            elif found.part == "cell":
                yield from _in_cell(found, text, None, language)
            else:
                yield from self._holdings(Words(found.node, found.part, text), language)[found]
            if found.span and CELL_GAP in text:
                first, last = found.span
                start = text.rfind("|", 0, first) + 1
                cell = text[start : end if (end := text.find("|", last)) >= 0 else None]
                yield from _in_cell(found, cell, (first - start, last - start), language)

    def alone(self, words: str, node_id: str) -> list[Figure]:
        """In any language, since the bundle may lack the note that names it."""
        languages = dict.fromkeys((*self.languages(node_id), *LANGUAGES))
        return [figure for each in languages for figure in read_figures(words, each, output=True)]

    def _read_evidence(self, words: Words, language: str) -> dict[Occurrence, list[Held]]:
        """As the build reads it, but for the labels of tables. No dataset is asked for."""
        node = self._bundle.nodes[words.node]
        script = model.Computation("", "skipped") if node.computation else None
        bare = model.Node(id=node.id, kind="passage", owner=node.id, computation=script)
        places = defaultdict(list)
        for held in Evidence(_OneLanguage(language), cast(Datasets, None)).of(bare, words).held:
            places[held.occurrence].append(held)
        return places

    def _languages(self, node_id: str) -> list[str]:
        """The likeliest first."""
        nodes = [*filter(None, (self._bundle.nodes[node_id], self._bundle.part_of(node_id)))]
        own = *(node.lang for node in nodes), *(self._guess(node.text or "") for node in nodes)
        languages = *own, self._bundle.project.language, *_DECIMAL_MARKS
        return list(dict.fromkeys(filter(None, languages)))


def _figures_by_span(text: str, language: str) -> dict[Span, Figure]:
    return {figure.span: figure for figure in read_figures(text, language)}


def _in_cell(found: Occurrence, cell: str, span: Span | None, language: str) -> Iterator[Held]:
    for figure in read_cell(cell, (), language):
        if span in (None, figure.span) and cell[slice(*figure.span)] == found.text:
            yield Held(figure, found, language, bare=True)
