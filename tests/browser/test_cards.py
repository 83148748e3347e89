"""Reading a chapter of the example report with a mouse, a keyboard, a finger, and on paper."""

import re

import pytest
from playwright.sync_api import expect

from benchmarks import large_passage
from helpers.vaults import Vault

CHAPTER = "chapters/02-where-it-goes.html"


@pytest.fixture
def page(visit, example_url):
    return visit(example_url + CHAPTER)


def first_marker(page):
    return page.locator("[data-cite]").first


def card(page):
    return page.locator("[data-card]")


def test_hover_opens_the_chain_asking_only_for_snips_and_lights_the_words(page):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    first_marker(page).hover()
    expect(card(page).locator("blockquote").first).to_be_in_viewport()
    expect(page.locator(".ap-lit")).to_contain_text("found 61 leaks")
    assert [url for url in requests if "/snips/" not in url and "icon.svg" not in url] == []


def test_the_pointer_can_enter_the_card_and_leaving_closes_it(visit, example_url):
    page = visit(example_url + CHAPTER, fake_clock=True)
    first_marker(page).hover()
    card(page).hover()
    page.clock.run_for(2000)
    expect(card(page)).to_be_visible()
    page.mouse.move(2, 400)
    page.clock.run_for(2000)
    expect(card(page)).to_have_count(0)


def test_a_click_pins_the_card_until_escape_or_a_click_beside_a_sheet(visit, example_url):
    page = visit(example_url + CHAPTER, fake_clock=True, viewport={"width": 900, "height": 900})
    for dismiss in (lambda: page.keyboard.press("Escape"), lambda: page.mouse.click(2, 400)):
        first_marker(page).click()
        page.mouse.move(2, 400)
        page.clock.run_for(2000)
        expect(card(page)).to_be_visible()
        dismiss()
        expect(card(page)).to_have_count(0)
    assert "#" not in page.url


def test_every_marker_opens_its_own_card_in_view(page, example_edition):
    markers = page.locator("[data-cite]").all()
    assert len(markers) > 10
    for marker in markers:
        node = example_edition[marker.get_attribute("data-cite")]
        marker.hover()
        expect(card(page)).to_be_in_viewport(ratio=1)
        expected = example_edition[node.rests_on[0]].title if node.rests_on else "own conclusion"
        expect(card(page)).to_contain_text(expected)
        page.keyboard.press("Escape")


def test_the_keyboard_opens_enters_and_leaves_a_card(page):
    markers = page.locator("[data-cite]")
    page.locator("[data-shading]").focus()
    page.keyboard.press("Tab")
    expect(markers.first).to_be_focused()
    expect(card(page)).to_be_visible()
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(card(page).get_by_role("button", name="Previous note")).to_be_focused()
    page.keyboard.press("Escape")
    expect(card(page)).to_have_count(0)
    expect(markers.first).to_be_focused()

    page.keyboard.press("Enter")
    card(page).locator("a:visible, summary:visible, button:visible").last.focus()
    page.keyboard.press("Tab")
    expect(markers.nth(1)).to_be_focused()
    expect(markers.nth(1)).to_have_attribute("aria-expanded", "true")


def test_a_marker_inside_a_posit_opens_its_card(page):
    page.locator("[data-cite][data-tone=posit]").last.click()
    card(page).locator("[data-opens]").click()
    expect(card(page).locator(".ap-claim")).to_contain_text("meters")


def test_a_tap_opens_a_sheet_and_the_page_does_not_jump(visit, example_url):
    page = visit(example_url + CHAPTER, phone=True)
    marker = page.locator("[data-cite]").nth(4)
    marker.scroll_into_view_if_needed()
    before = page.evaluate("scrollY")
    marker.tap()
    box = card(page).bounding_box()
    assert (box["x"], box["width"], round(box["y"] + box["height"])) == (0, 375, 700)
    assert page.evaluate("scrollY") == before
    card(page).get_by_role("button", name="Close").tap()
    expect(card(page)).to_have_count(0)


def test_the_switch_shows_statuses_and_sentences_without_a_footnote(page):
    bare = page.locator(".ap-prose .ap-bare", has_text="The leaks follow a pattern.")
    expect(bare).to_have_css("text-decoration-line", "none")
    page.get_by_role("switch").check()
    expect(bare).to_have_css("text-decoration-line", "underline")
    expect(page.locator("[data-covers]").first).not_to_have_css(
        "background-color", "rgba(0, 0, 0, 0)"
    )


def test_without_javascript_a_marker_leads_to_its_endnote_and_back(visit, example_url):
    page = visit(example_url + CHAPTER, java_script_enabled=False)
    first_marker(page).click()
    note = page.locator(":target")
    expect(note).to_contain_text(re.compile(r"61 leaks.*(Validated|Verified).*Source", re.DOTALL))
    note.get_by_role("link", name="Back to the sentence").first.click()
    expect(first_marker(page)).to_be_in_viewport()


def test_print_has_endnotes_in_dark_ink_and_no_card(visit, example_url):
    page = visit(example_url + CHAPTER, color_scheme="dark")
    first_marker(page).click()
    page.emulate_media(media="print")
    expect(card(page)).to_be_hidden()
    expect(page.locator("#note_1")).to_be_visible()
    expect(page.locator(".ap-prose")).to_have_css("color", "rgb(29, 38, 44)")


def test_a_card_on_a_large_table_opens_from_disk_on_the_row_of_its_sentence(visit, tmp_path):
    rows = [large_passage.cited_row(n) for n in range(3)]
    names = [large_passage.district(row) for row in rows]
    says = [
        f"{names[0]} got {large_passage.supplied(rows[0])}",
        *(f"{n} was read" for n in names[1:]),
    ]
    site = Vault(large_passage.write(tmp_path / "vault", 3, says=says.__getitem__)).build()
    page = visit((site / "chapters/01-findings.html").as_uri())
    for number, name in enumerate(names):
        page.locator("[data-cite]").nth(number).click()
        shown = page.locator("[data-card] .ap-piece tr:not(.ap-gap):visible")
        expect(shown).to_have_text([re.compile("^District"), re.compile(f"^{name}")])
    page.locator("[data-card] .ap-piece .ap-rest a").click()
    expect(page.locator(":target tr")).to_have_count(large_passage.ROWS + 1)
