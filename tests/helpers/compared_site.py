"""Originals with page labels for the small vault, and what its site says of them."""

import json

from helpers.markup import words
from helpers.pdfs import Text, pdf_of
from helpers.queried import of_class, page
from helpers.specimens import PUBLICATION, SETTINGS

LOG_FILE, GUIDE_FILE = "00_sources/meter-log.pdf", "00_sources/guide.pdf"
LOG = "10_markdown/documents/meter-log"
USE, LEAKS = f"{LOG}#^a1", f"{LOG}#^a2"
QUOTATION = "20_distillates/publications/guide#^s1/quotation/1"
CHAPTER_PAGE = "chapters/01-findings.html"

USE_TEXT = (
    "After meters were fitted, use fell by 12% on the north site and by 9% on the south site."
)
LEAKS_TEXT = "The crews logged 14 leaks in 2025, against 9 in the year before."
GATEHOUSE_TEXT = "The log is kept in the gatehouse."
QUOTED_TEXT = "Wherever meters went in, leaks grew rarer."
GUIDE_TEXT = "Wherever meters went in, so the engineers tell us, leaks grew rarer in every town."


def labelled_pdf(*pages, first=1, prefix=None, title="Untitled"):
    """Each page is a list of lines. Its label is `prefix` and a number from `first` on."""

    def describe(canvas):
        canvas.setTitle(title)
        canvas.addPageLabel(0, "ARABIC", first, prefix)

    drawn = [[Text(line, 100 + 30 * n) for n, line in enumerate(lines)] for lines in pages]
    return pdf_of([describe, *drawn[0]], *drawn[1:])


def add_log(vault, *, use=USE_TEXT, leaks=LEAKS_TEXT, beside="Read each week.", **options):
    """The first passage is on the page labelled 12, and the second on the next."""
    pages = ["Meter log"], [use, beside], [leaks, GATEHOUSE_TEXT]
    vault.write(LOG_FILE, labelled_pdf(*pages, **{"first": 11} | options))


def add_guide(vault, text=QUOTED_TEXT, **options):
    """The quotation is on the page that it cites."""
    vault.write(GUIDE_FILE, labelled_pdf(["A guide to metering"], [text], **{"first": 3} | options))


def shorten_quotation(vault):
    add_guide(vault, GUIDE_TEXT)
    vault.edit(PUBLICATION, QUOTED_TEXT, "Wherever meters went in, […] [water] leaks grew rarer")


def waive_difference(vault, reason="The log has a misprint.", **settings):
    waiver = {"code": "W-DIFFERS", "path": LOG, "reason": reason}
    vault.write(SETTINGS, json.dumps({"allow": [waiver], **settings}))


def step_of(site, node_id, path=CHAPTER_PAGE):
    steps = of_class(page(site, path), "ap-step")
    return next(step for step in steps if any(e.get("data-text") == node_id for e in step))


def line_of(site, node_id, path=CHAPTER_PAGE):
    return words(step_of(site, node_id, path).find("p/i"))


def marked(element, name="ap-differs"):
    return [words(mark) for mark in of_class(element, name)]
