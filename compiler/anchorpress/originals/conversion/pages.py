"""Decide which pages of an original are converted, and say so."""

import re
from collections.abc import Iterable
from itertools import groupby

from anchorpress.originals.document import Document, UnreadableOriginalError
from anchorpress.support.errors import AnchorpressError

OCR = (
    "Run text recognition (OCR) on it, with OCRmyPDF for example, and add the result. "
    "Or give its text with --markdown, or use --converter docling."
)

_RANGE = re.compile(r"\s*([0-9]{1,9})\s*(?:([-–])\s*([0-9]{1,9})?\s*)?")


def chosen_pages(typed: str | None, count: int, name: str) -> frozenset[int] | None:
    """Pages count from 1 by their place in the file, whatever number they bear."""
    if typed is None:
        return None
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


def legible_pages(
    document: Document, chosen: frozenset[int] | None
) -> tuple[frozenset[int] | None, list[str]]:
    """The pages to convert, with warnings."""
    pages = {n: page for n, page in enumerate(document.pages, 1) if chosen is None or n in chosen}
    scanned = {n for n, page in pages.items() if page.scanned}
    garbled = {n for n, page in pages.items() if page.garbled} - scanned
    left = pages.keys() - scanned - garbled
    if (scanned or garbled) and not any(s.text and s.page in left for s in document.segments):
        problem = "is a scan, with no text" if scanned else "has a garbled text layer"
        raise UnreadableOriginalError(
            f"{problem} on {page_words(chosen)}" if chosen else problem, OCR
        )
    findings = (
        (scanned, "Left out as scanned, with no text: {}."),
        (garbled, "Left out for a garbled text layer: {}."),
        (
            {n for n in left if pages[n].recognised},
            "The text of {} comes from text recognition. Compare what you cite with the picture.",
        ),
    )
    warnings = [words.format(page_words(own)) for own, words in findings if own]
    return frozenset(left) if scanned or garbled else chosen, warnings


def scope_of(pages: frozenset[int] | None, count: int) -> str | None:
    if pages is None or len(pages) == count:
        return None
    return f"{page_words(pages).capitalize()} of {count}"


def page_words(pages: Iterable[int]) -> str:
    """Such as "page 3" or "pages 3–7, 12"."""
    numbers = sorted(pages)
    groups = groupby(enumerate(numbers), lambda entry: entry[1] - entry[0])
    runs = ([page for _, page in group] for _, group in groups)
    ranges = ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)
    return f"pages {ranges}" if numbers[1:] else f"page {ranges}"
