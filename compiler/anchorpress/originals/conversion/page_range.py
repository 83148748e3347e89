"""Read and word a choice of pages."""

import re
from collections.abc import Iterable
from itertools import groupby

from anchorpress.support.errors import AnchorpressError

_RANGE = re.compile(r"\s*([0-9]{1,9})\s*(?:([-–])\s*([0-9]{1,9})?\s*)?")


def chosen_pages(typed: str, count: int, name: str) -> frozenset[int]:
    """Pages count from 1 by their place in the file, whatever number they bear."""
    if not count:
        raise AnchorpressError(f"{name} has no fixed pages, so --pages cannot choose any.")
    pages: set[int] = set()
    for part in typed.split(","):
        if not (found := _RANGE.fullmatch(part)):
            raise AnchorpressError(
                f'--pages cannot read "{typed}". Write pages and ranges, such as 3-7,12 or 5-.'
            )
        first = int(found[1])
        last = int(found[3] or (count if found[2] else first))
        if outside := [page for page in (first, last) if not 1 <= page <= count]:
            raise AnchorpressError(
                f"{name} has no page {outside[0]}, only {page_words(range(1, count + 1))}. "
                "--pages counts by place in the file, not by the printed numbers."
            )
        if first > last:
            raise AnchorpressError(f"The range {part.strip()} in --pages runs backwards.")
        pages.update(range(first, last + 1))
    return frozenset(pages)


def page_words(pages: Iterable[int]) -> str:
    """Such as "page 3" or "pages 3–7, 12"."""
    numbers = sorted(pages)
    groups = groupby(enumerate(numbers), lambda entry: entry[1] - entry[0])
    runs = ([page for _, page in group] for _, group in groups)
    ranges = ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)
    return f"pages {ranges}" if numbers[1:] else f"page {ranges}"
