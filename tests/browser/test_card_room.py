"""However much the authors wrote above it, a card opens with its first passage in view."""

import pytest
from playwright.sync_api import expect

from helpers.queried import MODEL, give


@pytest.mark.parametrize(("width", "height"), [(1360, 900), (1360, 560), (375, 700)])
def test_long_words_of_the_authors_are_one_gesture_away(visit, vault, width, height):
    essay = "The fall was steady through the year. " * 60 + "That is the last word."
    vault.edit("30_assertions/metering-cut-use.md", "## Statement\n\n", f"## Statement\n\n{essay} ")
    page = visit(
        (vault.build() / "chapters/01-findings.html").as_uri(),
        viewport={"width": width, "height": height},
    )
    page.locator("[data-cite]").first.click()
    card = page.locator("[data-card]")
    passage = card.locator("blockquote").first
    expect(passage).to_be_in_viewport(ratio=1)
    expect(card.locator(".ap-claim")).to_be_in_viewport(ratio=0.9)
    expect(card.get_by_text("That is the last word.")).to_be_hidden()
    card.locator("[data-steps] > summary").click()
    expect(card.get_by_text("That is the last word.")).to_be_visible()


@pytest.mark.parametrize(("width", "height"), [(1360, 560), (375, 700)])
def test_the_passes_of_two_reviewers_leave_room_too(visit, vault, width, height):
    give(vault, by=MODEL)
    give(vault)
    page = visit(
        (vault.build() / "chapters/01-findings.html").as_uri(),
        viewport={"width": width, "height": height},
    )
    page.locator("[data-cite]").first.click()
    expect(page.locator("[data-card] blockquote").first).to_be_in_viewport(ratio=0.4)


def test_a_table_cut_off_on_a_phone_fades_until_its_end_is_in_view(visit, vault):
    row = "| " + " | ".join(["1234567890"] * 8) + " |\n"
    vault.append("glossary/meter.md", f"\n{row}{'|---' * 8}|\n{row}\n| a |\n|---|\n| 1 |\n")
    page = visit((vault.build("--no-computations") / "terms/meter.html").as_uri(), phone=True)
    wide, narrow = page.locator(".ap-scroll").all()
    expect(wide).not_to_have_css("mask-image", "none")
    expect(narrow).to_have_css("mask-image", "none")
    wide.evaluate("table => table.scrollTo(table.scrollWidth, 0)")
    expect(wide).to_have_css("mask-image", "none")


def test_a_chapter_in_arabic_runs_from_the_right_and_its_card_does_not(visit, vault):
    vault.edit("40_output/01-findings.md", "type: chapter", "type: chapter\nlang: ar")
    page = visit((vault.build("--no-computations") / "chapters/01-findings.html").as_uri())
    page.locator("[data-cite]").first.hover()
    expect(page.locator(".ap-prose p").first).to_have_css("direction", "rtl")
    expect(page.locator("[data-card]")).to_have_css("direction", "ltr")


@pytest.mark.parametrize("size", [(1280, 650), (375, 600)])
def test_a_figure_in_the_text_never_scrolls_the_warning_away(visit, example_url, size):
    viewport = {"width": size[0], "height": size[1]}
    page = visit(example_url + "chapters/03-what-to-do.html", viewport=viewport)
    card = page.locator("[data-card]")
    for figure in ("6 June", "6.1%", "3,400", "six"):
        page.locator(".ap-prose .ap-trace", has_text=figure).last.click()
        expect(card.locator("[data-warning] > b").first).to_be_in_viewport(ratio=0.99)
        card.locator(".ap-figures [aria-pressed=true]").click()
        expect(card.locator("[data-at][data-lit]").first).to_be_in_viewport()
        page.keyboard.press("Escape")
