"""Lay a document out until it is known where its pages break and where notes are printed again."""

from collections.abc import Sequence

from anchorpress.emit.pdf.content import Content, Element
from anchorpress.emit.pdf.page_breaks import PageBreaks, Pages
from anchorpress.emit.pdf.repeats import placed_notes
from anchorpress.emit.pdf.typesetter import Typesetter

MAIN = "document.typ"
_MOST_MOVES = 10  # in one chapter, since each takes a layout


def lay_out(
    typst: Typesetter, body: Sequence[str | Element], notes: Sequence[int], *, system: bool
) -> None:
    """`notes` has the note of each marker. Afterwards Typst has the body in its last form."""
    breaks, trial = PageBreaks(body), _Trial(typst, notes, system)
    trial.settle(breaks.body())
    for _ in range(_MOST_MOVES if breaks.has_openings else 0):
        if not breaks.move_parted(trial.pages()):
            break
        trial.settle(breaks.body())
    if breaks.has_rows:
        trial.settle(breaks.body(trial.pages().pieces))


class _Trial:
    def __init__(self, typst: Typesetter, notes: Sequence[int], system: bool) -> None:
        self._typst, self._notes, self._system = typst, notes, system
        self._printed_at: Sequence[int] = ()
        self._pages: Pages | None = None

    def settle(self, body: Content) -> None:
        """With each note on the pages that cite it."""
        self._typst.give("body.json", body)
        self._pages = None
        self._print_at(placed_notes(self._notes, self._marker_pages, self._printed_at))

    def pages(self) -> Pages:
        self._pages = self._pages or Pages(**self._typst.answer(MAIN, system=self._system))
        return self._pages

    def _marker_pages(self, printed_at: Sequence[int]) -> list[int]:
        self._print_at(printed_at)
        return self.pages().markers

    def _print_at(self, printed_at: Sequence[int]) -> None:
        """Tell Typst, for each marker, the one that carries its note, and the note's first."""
        if {*printed_at} != {*self._printed_at}:
            self._pages = None
        self._printed_at = printed_at
        firsts: dict[int, int] = {}
        places = [(printed_at[n], firsts.setdefault(note, n)) for n, note in enumerate(self._notes)]
        self._typst.give("notes.json", places)
