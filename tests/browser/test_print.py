"""What a browser puts on paper."""

import io

import pytest
from pypdf import PdfReader

CHAPTER = "chapters/03-what-to-do.html"


def sheets(page):
    reader = PdfReader(io.BytesIO(page.pdf(format="A4")))
    return ["".join(sheet.extract_text().split()) for sheet in reader.pages]


@pytest.mark.parametrize("scripts", [True, False])
def test_the_notes_have_their_warnings_and_pages(visit, example_url, scripts):
    printed = "".join(sheets(visit(example_url + CHAPTER, java_script_enabled=scripts)))
    for said in ("p. 124", "Withheld: The source is", "Superseded: A source", "Contested: Another"):
        assert said.replace(" ", "") in printed


def test_each_sheet_has_its_number_and_none_has_a_card_or_a_control(visit, example_url):
    page = visit(example_url + CHAPTER)
    closed = sheets(page)
    page.locator(".ap-marker").nth(2).click()
    page.locator("[data-card]").wait_for()
    assert sheets(page) == closed
    assert len(closed) > 1
    assert all(f"{n}/{len(closed)}" in sheet for n, sheet in enumerate(closed, 1))
    for control in ("Search", "Matrix", "Shadebystatus", "Previous", "Howtoreadthissite"):
        assert control not in "".join(closed)
