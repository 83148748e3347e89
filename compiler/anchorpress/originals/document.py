"""The text of an original, with as much of its layout as comparing and converting need."""

from typing import Literal

from msgspec import Struct

Span = tuple[int, int]
BOLD, ITALIC, MONOSPACED = 1, 2, 4


class Box(Struct, frozen=True, gc=False, array_like=True):
    """In points, with the text upright. `baseline` grows downwards."""

    left: float
    right: float
    baseline: float
    size: float  # of the type
    turn: int = 0  # the text's direction on the page, in quarter turns against the clock
    face: int = 0  # those of BOLD, ITALIC and MONOSPACED that hold for the whole line


class Cell(Struct, frozen=True, gc=False, array_like=True):
    """A place in a table. A merged cell has that of its first row and column."""

    table: int
    row: int
    column: int
    columns: int = 1
    rows: int = 1
    header: bool = False  # the file declares it as one


class Role(Struct, frozen=True, gc=False, array_like=True):
    """What a file declares a paragraph to be. Furniture is a header, a footer or navigation."""

    kind: Literal["paragraph", "title", "heading", "item", "note", "caption", "code", "furniture"]
    level: int = 1  # of a heading or an item. It also tells one block of code from the next.


class Segment(Struct, frozen=True, gc=False, array_like=True):
    """A paragraph, a heading or a cell. In a PDF: a line, or its part between two wide gaps.

    `text` is on one line. Its spans are in order, and do not overlap.
    """

    text: str
    raised: tuple[Span, ...] = ()  # superscripts, which may be powers or footnote marks
    lowered: tuple[Span, ...] = ()
    marks: tuple[Span, ...] = ()  # those footnote marks that the file declares as such
    struck: tuple[Span, ...] = ()
    cell: Cell | None = None
    page: int = 0  # from 1, in a file that has pages
    box: Box | None = None
    characters: tuple[Span, ...] = ()  # PDFium's indexes of its characters, in the order of `text`
    role: Role | None = None
    typed: str = ""  # a line with its indentation, or a paragraph with its non-breaking spaces


class Page(Struct, frozen=True, gc=False, array_like=True):
    label: str  # its number as printed
    scanned: bool = False  # a picture of text, with no text layer
    garbled: bool = False  # its text layer does not say which letters it shows
    recognised: bool = False  # its text is an invisible layer over a picture
    edges: tuple[float, float, float, float] | None = None  # left, foot, right and top, in points


class Document(Struct, frozen=True, gc=False, array_like=True):
    """`segments` are in the file's own order. Footnotes of a file without pages come last."""

    segments: tuple[Segment, ...]
    pages: tuple[Page, ...] = ()
    pictures: int = 0  # in a file without pages


class UnreadableOriginalError(Exception):
    """`problem` completes a sentence that starts with the file's name: "is locked"."""

    def __init__(self, problem: str, fix: str) -> None:
        super().__init__(problem, fix)
        self.problem, self.fix = problem, fix
