"""What is looked for in an original, and what is found."""

from msgspec import Struct

from anchorpress.model.originals import Alteration, Difference, Outcome
from anchorpress.model.prose import Prose


class Sought(Struct, frozen=True, gc=False):
    prose: Prose
    quotation: bool = False  # only a quotation may hold `[…]` and `[an insertion]`
    header: tuple[str, ...] = ()  # the cells over a table's row
    pages: tuple[str, ...] = ()  # that a quotation names. They are tried first.


class Characters(Struct, frozen=True, gc=False, array_like=True):
    """A run of a PDF page's characters on one line, by PDFium's indexes."""

    page: int
    start: int
    end: int


class Match(Struct, frozen=True, gc=False, kw_only=True):
    """Spans count in `plain_text(sought.prose)`."""

    outcome: Outcome
    pages: tuple[int, ...] = ()  # each that it touches
    labels: tuple[str, ...] = ()  # of those pages
    differences: tuple[Difference, ...] = ()
    theirs: tuple[str, ...] = ()  # for each difference, the original's words: for the author alone
    alterations: tuple[Alteration, ...] = ()
    characters: tuple[Characters, ...] = ()  # of a found passage, and none beside it
    positions: tuple[tuple[int, int], ...] = ()  # of a found passage, for `Finder.is_covered_by`
    obstacle: str | None = None  # if unreadable, as in `UnreadableOriginalError.problem`
