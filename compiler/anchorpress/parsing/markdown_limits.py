"""Reject too deep nesting and too large tables before the Markdown parser runs."""

import re

from anchorpress.support import limits
from anchorpress.support.patterns import regex

_DEEP_LINE = regex(
    rf"^(?:[ \t]*+(?:>|[-*+][ \t]|\d{{1,9}}[.)][ \t])){{{limits.NESTING + 1}}}", re.MULTILINE
)
_CHEAP_TO_PARSE = 100_000
# The line under a table's header, and the rows after it.
TABLE_BODY = regex(
    r"^[ \t>]*+((?=[^\n|]*+\|)(?=[^\n-]*+-)[-:| \t]++)$((?:\n[ \t>]*+\S.*+)*+)", re.MULTILINE
)


def refuse_deep_lines(text: str) -> None:
    if len(text) > _CHEAP_TO_PARSE and _DEEP_LINE.search(text):
        raise limits.too_deep()


def refuse_large_tables(text: str) -> None:
    """Short rows are filled up with empty cells, so even a small file can hold very many."""
    if "|" not in text or (text.count("|") + 1) * text.count("\n") <= limits.TABLE_CELLS:
        return
    cells = 0
    for table in TABLE_BODY.finditer(text):
        columns = table[1].strip(" \t|").count("|") + 1
        cells += columns * (text.count("\n", *table.span(2)) + 1)
        if cells > limits.TABLE_CELLS:
            raise limits.LimitError(
                f"its tables have more cells than the limit of {limits.TABLE_CELLS:,}."
            )
