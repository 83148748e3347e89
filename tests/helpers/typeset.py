"""Typeset a report, and read it back with other libraries."""

import io
import re
from functools import cached_property

import pypdfium2
from PIL import Image
from pypdf import PdfReader

from anchorpress.emit.pdf import pdf_extension
from anchorpress.emit.registry import listed_outputs
from anchorpress.project.options import BuildOptions

from helpers.vaults import make_edition

REPORT, SIDECAR = "report.pdf", "chapters/01-findings.evidence.pdf"
CHAPTER = "40_output/01-findings.md"
_HYPHENATION = re.compile(r"(?<=[^\W\d])-\n(?=[a-zäöüß])")


class Pdf:
    def __init__(self, content, remarks=()):
        self.content, self.remarks = content, list(remarks)
        self.reader = PdfReader(io.BytesIO(content))

    @cached_property
    def lines(self):
        """Of each page."""
        return [page.extract_text().replace("\u2060", "").split("\n") for page in self.reader.pages]

    @cached_property
    def pages(self):
        """The words of each, with those that were hyphenated made whole."""
        return [" ".join(_HYPHENATION.sub("", "\n".join(own)).split()) for own in self.lines]

    @property
    def text(self):
        return " ".join(self.pages)

    def page_of(self, words):
        (number,) = (number for number, text in enumerate(self.pages) if words in text)
        return number

    def page_with(self, words):
        return self.pages[self.page_of(words)]

    @property
    def conforms(self):
        """Typst writes this claim only once its checks of PDF/UA-1 have passed."""
        metadata = self.reader.root_object["/Metadata"].get_data()
        return b"<pdfuaid:part>1</pdfuaid:part>" in metadata

    def tags(self, kind=None):
        """The elements of its structure, in reading order."""
        found, waiting = [], [self.reader.root_object["/StructTreeRoot"]]
        while waiting:
            item = waiting.pop().get_object()
            if isinstance(item, list):
                waiting += reversed(item)
            elif isinstance(item, dict):
                found += [item] if "/S" in item and kind in (None, item["/S"][1:]) else []
                waiting += [item["/K"]] if "/K" in item else []
        return found

    def links(self, page=None):
        pages = self.reader.pages if page is None else [self.reader.pages[page]]
        return [link.get_object() for own in pages for link in own.get("/Annots", [])]

    @property
    def addresses(self):
        return {link["/A"]["/URI"] for link in self.links() if "/URI" in link.get("/A", ())}

    def pages_linked_from(self, page):
        numbers = {own.indirect_reference.idnum: n for n, own in enumerate(self.reader.pages)}
        places = (link["/Dest"] for link in self.links(page) if "/Dest" in link)
        return [numbers[place[0].idnum] for place in places]

    def outline(self, items=None, level=1):
        for item in self.reader.outline if items is None else items:
            if isinstance(item, list):
                yield from self.outline(item, level + 1)
            else:
                yield level, item.title

    def boxes(self, page):
        """Each character with its left, bottom, right and top."""
        text = pypdfium2.PdfDocument(self.content)[page].get_textpage()
        found = (
            (text.get_text_range(n, 1), text.get_charbox(n)) for n in range(text.count_chars())
        )
        return [(character, box) for character, box in found if character.strip()]

    @property
    def outside_margins(self):
        """The characters beside the text's width, or off the page."""
        outside = []
        for number, page in enumerate(self.reader.pages):
            width, height = float(page.mediabox.width), float(page.mediabox.height)
            for character, (left, bottom, right, top) in self.boxes(number):
                if left < 70 or right > width - 70 or bottom < 10 or top > height - 10:
                    outside.append((number, character))
        return outside


def typeset(edition, path=REPORT):
    remarks = []
    outputs = {each.path: each for each in listed_outputs(edition, [pdf_extension(remarks.append)])}
    return Pdf(outputs[path].render(), remarks)


def report_with(vault, markdown, path=REPORT):
    """With this in the middle of the small vault's chapter, whatever the checks make of it."""
    vault.edit(CHAPTER, "## Leaks", f"{markdown}\n\n## Leaks")
    return typeset(make_edition(vault.root, BuildOptions(draft=True, computations=False)), path)


def picture(kind="PNG", size=(7, 7), mode="RGB"):
    Image.new(mode, size, "teal" if mode == "RGB" else 9).save(file := io.BytesIO(), kind)
    return file.getvalue()
