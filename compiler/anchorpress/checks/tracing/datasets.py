"""Read the figures in a dataset's cells."""

import csv
from collections.abc import Iterator

from anchorpress.checks.tracing.holdings import Held, Holdings
from anchorpress.checks.tracing.languages import base_of
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node
from anchorpress.model.traces import Occurrence
from anchorpress.parsing.csv_tables import DELIMITED, read_rows
from anchorpress.parsing.figures.cells import read_cell
from anchorpress.parsing.figures.quick import may_hold_figures
from anchorpress.project.folder import Folder, UnreadableError
from anchorpress.support import limits
from anchorpress.support.caching import Table
from anchorpress.support.patterns import regex

_DECIMAL_COMMA = regex(r"[-−]?\d[\d.]*,\d\d?")
_NOTHING = Holdings(())


class Datasets:
    def __init__(self, folder: Folder, graph: Graph, earlier: Table) -> None:
        """`graph` is the project's own, since an edition has another path for each dataset."""
        self._folder, self._graph, self._earlier = folder, graph, earlier
        self._read: dict[str, Holdings | str] = {}

    def of(self, source: Node, language: str) -> Holdings:
        if source.id not in self._read:
            inputs = self.version(source), language
            self._read[source.id] = self._earlier(source.id, inputs, self._cells, source, language)
        read = self._read[source.id]
        return _NOTHING if isinstance(read, str) else read

    def version(self, source: Node) -> object:
        return self._path(source), self._folder.version(self._path(source))

    def why_unread(self, source: Node) -> str | None:
        """Of one that `of` was asked for."""
        read = self._read.get(source.id)
        return f"{self._path(source)} was not searched: {read}." if isinstance(read, str) else None

    def _path(self, source: Node) -> str:
        stored = self._graph[source.id].source
        return stored.dataset or "" if stored else ""

    def _cells(self, source: Node, language: str) -> Holdings | str:
        path = self._path(source)
        if not path.lower().endswith(DELIMITED):
            return "it is not a CSV or TSV file"
        if self._folder.size(path) > limits.SEARCHED_DATASET_BYTES:
            return f"it is larger than {limits.SEARCHED_DATASET_BYTES // limits.MEGABYTE} MB"
        try:
            delimiter, read = read_rows(self._folder.text(path))
            rows = list(read)
            return Holdings(_held(source.id, rows, _language(delimiter, rows, language)))
        except (UnreadableError, csv.Error):
            return "it cannot be read"


def _language(delimiter: str, rows: list[list[str]], of_source: str) -> str:
    """A spreadsheet writes numbers as its computer is set to, whatever the source's language."""
    if any(_DECIMAL_COMMA.fullmatch(cell) for row in rows for cell in row if "," in cell):
        return "de" if base_of(of_source) == "en" else of_source
    return "en" if delimiter == "," else of_source


def _held(source: str, rows: list[list[str]], language: str) -> Iterator[Held]:
    """Of equal cells in a column, the first stands for all."""
    header: list[str] = []
    seen: set[tuple[int, str]] = set()
    for number, row in enumerate(rows):
        for column, text in enumerate(row):
            if (column, text) in seen or not may_hold_figures(text):
                continue
            seen.add((column, text))
            for figure in read_cell(text, header[column : column + 1], language):
                place = Occurrence(source, "cell", text[slice(*figure.span)], cell=(number, column))
                yield Held(figure, place, language, bare=True)
        header = header or row
