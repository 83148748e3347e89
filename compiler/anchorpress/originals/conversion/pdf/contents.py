"""Tell the entries of a table of contents or an index."""

import re

from anchorpress.originals.conversion.pdf.rows import Row

_PAGE = r"(?:1?\d{1,3}|[ivxlc]{1,6})"
_PAGES = rf"{_PAGE}(?:(?:, |[-–]){_PAGE})*"
_LEADER = re.compile(rf"(?:[.·…․_] ?){{4}}\s*(?:\w{{1,2}}-)?{_PAGES}$")
_INDEXED = re.compile(rf"[^\d,], {_PAGES},?$")
_NUMBERED = re.compile(rf" {_PAGE}$")


def is_entry(row: Row) -> bool:
    """Whether dots lead to a page's number."""
    return _LEADER.search(row.text[-80:]) is not None


def is_indexed(row: Row) -> bool:
    return _INDEXED.search(row.text[-80:]) is not None


def listings(rows: list[Row]) -> set[Row]:
    """Those of a page's rows that belong to such a list, with the headings and wraps within it."""
    is_index = sum(map(is_indexed, rows)) > max(3, 0.4 * len(rows))
    runs: list[list[int]] = []
    for number, row in enumerate(rows):
        if is_entry(row) or (is_index and is_indexed(row)):
            if not (runs and number - runs[-1][-1] <= (8 if is_index else 3)):
                runs.append([])
            runs[-1].append(number)
    found: set[Row] = set()
    for run in (run for run in runs if len(run) > 2):
        start, end = run[0], run[-1] + 1
        # A chapter's entry often has no dots, and an index has its letters.
        while start and (_ends_in_page(rows[start - 1]) or _is_keyword(rows, start - 1, is_index)):
            start -= 1
        while end < len(rows) and (_ends_in_page(rows[end]) or is_entry(rows[end])):
            end += 1
        found.update(rows[start:end])
    return found


def _is_keyword(rows: list[Row], number: int, is_index: bool) -> bool:
    row = rows[number]
    is_word = is_index and len(row.text) < 30 and row.is_like(rows[number + 1])
    return len(row.text) == 1 or is_word


def _ends_in_page(row: Row) -> bool:
    return len(row.parts) > 1 and _NUMBERED.search(row.text) is not None
