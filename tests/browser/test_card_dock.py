"""A pinned card stands beside the text, and steps from note to note."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

CHAPTER = "chapters/02-where-it-goes.html"


def markers(page):
    return page.locator(".ap-prose [data-opens]")


def expect_open(marker):
    expect(marker).to_have_attribute("aria-expanded", "true")


@pytest.mark.parametrize("width", [1024, 1280, 1600, 1920])
def test_it_covers_no_text_and_the_marker_keeps_its_height(visit, example_url, width):
    page = visit(example_url + CHAPTER, viewport={"width": width, "height": 700})
    marker = markers(page).nth(8)
    marker.evaluate("marker => marker.scrollIntoView({block: 'center'})")
    before = marker.bounding_box()["y"]
    marker.click()
    card, text = page.locator("[data-card]"), page.locator("article").bounding_box()
    expect(card).to_be_in_viewport(ratio=0.99)
    assert text["x"] >= 0 and text["x"] + text["width"] <= card.bounding_box()["x"]
    assert marker.bounding_box()["y"] == pytest.approx(before, abs=2)
    page.mouse.click(text["x"] + text["width"] + 4, 300)
    expect(card).to_be_visible()
    page.keyboard.press("Escape")
    assert marker.bounding_box()["y"] == pytest.approx(before, abs=2)


@pytest.mark.parametrize("size", [(1360, 900), (800, 360)])
def test_a_preview_leaves_its_whole_sentence_free(visit, example_url, size):
    page = visit(example_url + CHAPTER, viewport={"width": size[0], "height": size[1]})
    for marker in markers(page).all()[:8]:
        marker.hover()
        card = page.locator("[data-card]").bounding_box()
        own = marker.locator("xpath=ancestor::*[@data-sentence]").bounding_box()
        assert card["y"] >= own["y"] + own["height"] or card["y"] + card["height"] <= own["y"]
        page.keyboard.press("Escape")


def test_keys_step_through_every_note_and_stop_at_the_ends(visit, example_url):
    page = visit(example_url + CHAPTER)
    first, *others = markers(page).all()
    first.click()
    page.keyboard.press("ArrowLeft")
    expect_open(first)
    for marker in others:
        page.keyboard.press("ArrowRight")
        expect_open(marker)
        expect(marker).to_be_in_viewport()
    count = len(others) + 1
    expect(page.locator("[data-card] [aria-live]").last).to_contain_text(f"{count} of {count}.")
    expect(page.get_by_role("button", name="Next note")).to_be_disabled()
    page.keyboard.press("Escape")
    expect(others[-1]).to_be_focused()


def test_keys_in_a_field_or_with_a_modifier_do_not_step(visit, example_url):
    page = visit(example_url + CHAPTER)
    markers(page).first.click()
    page.keyboard.press("Shift+ArrowRight")
    page.locator("[data-search]").press("ArrowRight")
    expect_open(markers(page).first)


@pytest.mark.parametrize("phone", [False, True])
def test_a_button_steps_keeps_the_focus_and_tells_other_scripts(visit, example_url, phone):
    page = visit(example_url + CHAPTER, phone=phone)
    page.evaluate(
        "window.seen = []; document.addEventListener('ap:card', e => seen.push(e.detail.marker.id))"
    )
    markers(page).first.click()
    button = page.get_by_role("button", name="Next note")
    button.press("Enter")
    expect(button).to_be_focused()
    assert page.evaluate("seen") == [each.get_attribute("id") for each in markers(page).all()[:2]]
    found = Axe().run(page, "[data-card]", options={"preload": False}).response["violations"]
    assert [(v["id"], v["nodes"][0]["html"]) for v in found] == []


def test_what_moves_under_the_resting_pointer_after_escape_opens_no_card(visit, example_url):
    page = visit(example_url + CHAPTER, fake_clock=True)
    other = markers(page).nth(2)
    box = other.bounding_box()
    markers(page).first.click()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert not other.evaluate("marker => marker.matches(':hover')")
    page.keyboard.press("Escape")
    expect(page.locator(".ap-marker:hover")).to_have_count(1)
    page.clock.run_for(2000)
    assert page.locator("[data-card]").count() == 0
    page.mouse.move(2, 400)
    other.hover()
    expect_open(other)
