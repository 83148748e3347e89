"""Pinning a chain on a chapter's map."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

MAP = "chapters/02-where-it-goes.map.html"
SOURCE = ".ap-map a[href$='interview-repair-crews.html']"
TRACED = "a.ap-traced[data-counted]"


@pytest.mark.parametrize("phone", [False, True])
def test_a_click_or_a_tap_pins_and_a_second_releases(visit, example_url, phone):
    page = visit(example_url + MAP, phone=phone)
    box, bar = page.locator(SOURCE), page.locator("[data-pinned]")
    select = box.tap if phone else box.click
    select()
    page.locator("[data-counted]").first.hover()
    expect(page.locator(TRACED)).to_contain_text(["six working weeks"])
    expect(bar).to_contain_text("Sentences highlighted: 1")
    expect(bar).to_be_in_viewport(ratio=1)
    assert page.url.endswith(MAP)
    select()
    expect(bar).to_be_hidden()
    expect(page.locator(TRACED)).to_have_count(0)


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_by_keyboard(visit, example_url, key):
    page = visit(example_url + MAP)
    boxes, press = page.locator(".ap-map a"), page.keyboard.press
    link, release = page.locator("[data-pinned-link]"), page.locator("[data-release]")
    boxes.first.press(key)
    expect(boxes.first).to_have_attribute("aria-pressed", "true")
    for keys, focused in [
        ("Tab", link),
        ("Shift+Tab", boxes.first),
        ("Tab", link),
        ("Tab", release),
        ("Tab", boxes.nth(1)),
    ]:
        press(keys)
        expect(focused).to_be_focused()
    link.press("Escape")
    expect(link).to_be_hidden()
    expect(boxes.first).to_be_focused()
    expect(boxes.first).to_have_attribute("aria-pressed", "false")


def test_without_javascript_a_box_is_a_link(visit, example_url):
    page = visit(example_url + MAP, java_script_enabled=False)
    expect(page.locator("[data-map-help]")).to_be_hidden()
    page.locator(SOURCE).click()
    page.wait_for_url("**/interview-repair-crews.html")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious_while_pinned(visit, example_url, scheme):
    page = visit(example_url + MAP, color_scheme=scheme)
    page.locator(SOURCE).click()
    violations = Axe().run(page).response["violations"]
    assert [v for v in violations if v["impact"] in ("serious", "critical")] == []
