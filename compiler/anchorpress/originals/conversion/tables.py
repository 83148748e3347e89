"""Write a table as Markdown, with a row to each line."""

import re
from collections import defaultdict
from collections.abc import Sequence

from anchorpress.originals.conversion.inline import cell_markdown
from anchorpress.originals.document import Cell, Segment
from anchorpress.support import limits

_LONGEST_LABEL = 120  # of a header's cell, or of a merged one that is repeated
_VALUE = re.compile(r"\W{0,3}\d[\d\s.,]*\W{0,3}")
_YEAR = re.compile(r"(?:1[5-9]|20)\d\d")

Cells = dict[Cell, list[Segment]]


def cells_in(parts: Sequence[Segment]) -> Cells:
    """Those with text."""
    cells: Cells = defaultdict(list)
    for part in parts:
        if part.cell and part.text:
            cells[part.cell].append(part)
    return cells


def has_header(cells: Cells) -> bool:
    """A header is not citable, so in doubt the first row is one like the others."""
    top = min(cell.row for cell in cells)
    first = [cell for cell in cells if cell.row == top]
    if len(first) == len(cells):
        return False
    if all(cell.header for cell in first):
        return True
    texts = {cell: " ".join(part.text for part in parts) for cell, parts in cells.items()}
    for text in (texts[cell] for cell in first):
        is_value = _VALUE.fullmatch(text) and not _YEAR.fullmatch(text)
        if is_value or len(text) > _LONGEST_LABEL or text.endswith(":"):
            return False
    if len({cell.column for cell in cells}) > 2:
        return True
    # Two columns are as often names with their values, unless the first row stands over figures.
    below = [text for cell, text in texts.items() if cell.row > top and cell.column]
    return 2 * sum(bool(re.search(r"\d", text[:4])) for text in below) > len(below) and not any(
        re.search(r"\d", texts[cell][:4]) for cell in first
    )


def table_lines(cells: Cells) -> tuple[list[str], list[str]]:
    """The header with the line under it, and the rows. Empty rows and columns are left out."""
    rows: dict[int, dict[int, str]] = {row: {} for row in sorted({cell.row for cell in cells})}
    columns = sorted({cell.column for cell in cells})
    if (len(rows) + 1) * (len(columns) + 1) > limits.TABLE_CELLS:
        limit = f"{limits.TABLE_CELLS:,}"
        raise limits.LimitError(f"its tables have more cells than the limit of {limit}.")
    top = min(rows) if has_header(cells) else None
    for cell, parts in cells.items():
        text = rows[cell.row][cell.column] = cell_markdown(parts)
        # A row is cited alone, so it needs the label that reaches down into it.
        if cell.rows > 1 and cell.row != top and len(text) <= _LONGEST_LABEL:
            for row in range(cell.row + 1, cell.row + min(cell.rows, len(rows))):
                rows.get(row, {}).setdefault(cell.column, text)

    def line(row: dict[int, str]) -> str:
        return f"| {' | '.join(row.get(column, '') for column in columns)} |"

    header = {} if top is None else rows.pop(top)
    return [line(header), line(dict.fromkeys(columns, "---"))], list(map(line, rows.values()))
