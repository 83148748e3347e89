"""Snips on cards and on the review page."""

import pytest
from playwright.sync_api import expect

from helpers.facsimiles import with_originals

CHAPTER = "chapters/01-findings"


@pytest.fixture
def site(vault):
    return with_originals(vault, "files", "sources: full\n").build()


def assert_drawn(picture):
    picture.scroll_into_view_if_needed()
    expect(picture).to_have_js_property("complete", True)
    assert picture.evaluate("e => e.naturalWidth") == 2 * int(picture.get_attribute("width"))
    box = picture.bounding_box()
    assert box["x"] + box["width"] <= picture.page.viewport_size["width"]


@pytest.mark.parametrize("phone", [False, True])
def test_a_snip_loads_when_its_card_opens_and_can_be_enlarged(site, serve_site, visit, phone):
    url, asked = serve_site(site), []
    page = visit(f"{url}index.html", phone=phone)
    page.on("request", lambda request: "/files/" in request.url and asked.append(request.url))
    page.goto(f"{url}{CHAPTER}.html", wait_until="networkidle")
    assert asked == []
    page.locator(".ap-marker").first.click()
    picture = page.locator("[data-card] .ap-piece .ap-snip img")
    assert_drawn(picture)
    assert asked == [source := picture.evaluate("e => e.src")]
    expect(picture).to_have_attribute("alt", "The same words as printed on p. 1 of the original")
    original = page.locator("[data-card]").get_by_role("link", name="Open the original")
    assert original.get_attribute("href").endswith("/meter-log.pdf#page=1")
    with page.expect_popup() as opened:
        picture.click()
    assert opened.value.url == source


def test_the_evidence_page_shows_it_from_disk_without_scripts(site, visit):
    page = visit((site / f"{CHAPTER}.evidence.html").as_uri(), java_script_enabled=False)
    assert_drawn(page.locator(".ap-snip img").first)


def test_a_reviewer_sees_it_beside_the_passage(site, visit):
    page = visit((site / f"{CHAPTER}.review.html").as_uri())
    lower = page.locator('[data-side="lower"]')
    for _ in range(5):
        if "north site" in lower.locator("[data-words]").inner_text():
            break
        expect(lower.locator("img")).to_have_count(0)
        page.locator('[data-do="next"]').click()
    assert_drawn(lower.locator(".ap-snip img"))
    expect(lower.get_by_role("link", name="Open the original")).to_be_visible()
