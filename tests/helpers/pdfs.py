"""Make small PDFs with each line in a known place, and look for words in them."""

import io
from typing import NamedTuple

import pypdfium2 as pdfium
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from anchorpress.originals.match import Sought
from anchorpress.originals.matching.finder import Finder
from anchorpress.originals.readers.pdf import read_pdf
from anchorpress.parsing.markdown.parser import parse_markdown

WIDTH, HEIGHT = 595, 842
pdfmetrics.registerFont(TTFont("Vera", "Vera.ttf"))


class Text(NamedTuple):
    """Lines from `top` downwards. What stands between two carets is raised."""

    lines: str
    top: float = 100
    left: float = 60
    size: float = 10
    invisible: bool = False

    def __call__(self, canvas):
        for number, line in enumerate(self.lines.split("\n")):
            text = canvas.beginText(self.left, HEIGHT - self.top - 1.2 * self.size * number)
            text.setTextRenderMode(3 if self.invisible else 0)
            for order, piece in enumerate(line.split("^")):
                text.setFont("Vera", self.size * (0.7 if order % 2 else 1))
                text.setRise(self.size * 0.35 if order % 2 else 0)
                text.textOut(piece)
            text.setRise(0)
            canvas.drawText(text)


def pdf_of(*pages, **options):
    """Each page is a list of what draws on it."""
    content = io.BytesIO()
    canvas = Canvas(content, (WIDTH, HEIGHT), invariant=True, **options)
    for page in pages:
        for draw in page:
            draw(canvas)
        canvas.showPage()
    canvas.save()
    return content.getvalue()


def picture(image):
    return lambda canvas: canvas.drawImage(ImageReader(image), 0, 0, WIDTH, HEIGHT)


def scan_of(*texts):
    return picture(
        pdfium.PdfDocument(pdf_of(texts))[0].render(scale=2).to_pil().rotate(0.7, fillcolor="white")
    )


def finder_of(*pages):
    return Finder(read_pdf(pdf_of(*pages)))


def find(finder, markdown, **sought):
    return finder.find(Sought(parse_markdown(markdown, verbatim=True).prose, **sought))


def find_row(finder, header, row):
    rule = "|".join("-" for _ in header.split("|"))
    (table,) = parse_markdown(f"|{header}|\n|{rule}|\n|{row}|", verbatim=True).prose
    cells = tuple(cell.strip() for cell in header.split("|"))
    return finder.find(Sought(table.children[1:], header=cells))


def words_of(match):
    """Each difference as the copy's words and the original's."""
    return [(d.ours, theirs) for d, theirs in zip(match.differences, match.theirs, strict=True)]
