"""The cells of an original's tables, where the file declares them."""

from collections import defaultdict

from anchorpress.originals.document import Cell, Span
from anchorpress.originals.matching.keyed_text import KeyedText


class Tables:
    def __init__(self, keyed: KeyedText) -> None:
        self.spans: dict[Cell, Span] = {}  # in the key
        self.widths: dict[int, int] = defaultdict(int)  # in columns, by table
        self.starts: dict[int, int] = {}  # by table
        for number, segment in enumerate(keyed.segments):
            if cell := segment.cell:
                start, end = keyed.starts[number : number + 2]
                self.spans[cell] = self.spans.get(cell, (start, end))[0], end
                self.starts.setdefault(cell.table, start)
                self.widths[cell.table] = max(self.widths[cell.table], cell.column + cell.columns)
        self.merged: dict[str, list[Cell]] = defaultdict(list)  # by their key
        for cell, (start, end) in self.spans.items():
            if cell.columns * cell.rows > 1 and start < end:
                self.merged[keyed.key[start:end]].append(cell)

    def is_merged_into(self, key: str, other: Cell) -> bool:
        """Whether a merged cell with this key covers a place in the row of `other`."""
        return any(
            cell.table == other.table and cell.row <= other.row < cell.row + cell.rows
            for cell in self.merged.get(key, ())
        )
