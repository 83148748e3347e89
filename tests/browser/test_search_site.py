"""Searching a whole site: what a hit says, where it leads, and the way back."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

START = "assertions/the-survey-found-61-leaks.html"
BOX, HIT = "[data-search]", "[data-hit]"


@pytest.mark.parametrize(
    ("query", "label", "fragment"),
    [("240,000", "Posit", "#c-"), ('"not evenly spread"', "No footnote", "#s_")],
)
def test_a_hit_is_its_sentence_and_opens_on_it(visit, example_url, query, label, fragment):
    page = visit(example_url + START)
    page.fill(BOX, query)
    hit = page.locator(HIT).first
    expect(hit.locator(".ap-badge")).to_have_text(label)
    hit.click()
    page.wait_for_url(f"**/01-how-much-is-lost.html{fragment}*")
    sentence = page.locator("[data-sentence]:target, [data-sentence]:has(:target)")
    expect(sentence).to_contain_text(query.strip('"'))
    expect(sentence).to_be_in_viewport()


def assert_kept(page, query, shown, focused):
    expect(page.locator(BOX)).to_have_value(query)
    expect(page.locator(HIT)).to_have_count(shown)
    expect(focused).to_be_focused()
    expect(focused).to_be_in_viewport()


@pytest.mark.parametrize("from_disk", [False, True])
def test_back_keeps_the_query_the_results_and_the_focus(
    visit, example_url, example_site, from_disk
):
    start = (f"{example_site.as_uri()}/" if from_disk else example_url) + START
    page = visit(start)
    page.fill(BOX, "leak")
    page.get_by_role("button", name="Show more").last.click()
    hit = page.locator(HIT).nth(12)
    with page.expect_navigation():
        hit.press("Enter")
    for _ in range(2):
        page.go_back()
        assert_kept(page, "leak", 20, hit)
        page.go_forward()
    page.go_back()
    assert_kept(page, "leak", 20, hit)
    page.keyboard.press("Escape")
    assert page.evaluate("history.state.search") is None


def test_back_from_the_browsers_cache(browser, example_url):
    """Playwright turns that cache off, and loses track of a page that comes from it."""
    path = browser.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"].split()[0]
    caching = browser.browser_type.launch(
        executable_path=path, ignore_default_args=["--disable-back-forward-cache"]
    )
    try:
        page = caching.new_page()
        session = page.context.new_cdp_session(page)
        page.goto(example_url + START)
        page.evaluate("window.cached = true")
        page.fill(BOX, "leak")
        with page.expect_navigation():
            page.locator(HIT).nth(2).click()
        with page.expect_event("framenavigated"):
            page.evaluate("history.back()")
        state = """new Promise((resolve) => setInterval(() => {
            const focused = [...document.querySelectorAll("[data-hit]")].indexOf(
                document.activeElement);
            const box = document.querySelector("[data-search]");
            if (focused >= 0 || performance.now() > 30000)
                resolve([window.cached, box.value, focused]);
        }, 50))"""
        asked = {"expression": state, "awaitPromise": True, "returnByValue": True}
        assert session.send("Runtime.evaluate", asked)["result"]["value"] == [True, "leak", 2]
    finally:
        caching.close()


@pytest.mark.parametrize("query", ["240,000", '"not evenly spread"'])
def test_back_from_a_hit_on_the_same_page(visit, example_url, query):
    page = visit(example_url + START)
    page.fill(BOX, query)
    address = page.locator(HIT).first.get_attribute("href")
    page.goto(address.partition("#")[0])
    page.fill(BOX, query)
    expect(page.locator(HIT).first).to_be_visible()
    shown = page.locator(HIT).count()
    page.keyboard.press("Enter")
    page.wait_for_url(address)
    expect(page.locator(HIT).first).to_be_hidden()
    page.go_back()
    expect(page.locator(HIT).first).to_be_visible()
    assert_kept(page, query, shown, page.locator(BOX))
    page.go_forward()
    expect(page.locator(HIT).first).to_be_hidden()


def test_a_hit_speaks_the_language_of_the_page_that_shows_it(visit, vault):
    vault.edit("40_output/01-findings.md", "type: chapter\n", "type: chapter\nlang: de\n")
    site = vault.build()
    for path, said in [("index.html", "Contested:"), ("chapters/01-findings.html", "Satz des")]:
        page = visit((site / path).as_uri())
        page.fill(BOX, '"rose or fell"')
        expect(page.locator(HIT).first).to_contain_text(said)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_warnings_are_shown_and_readable(visit, example_url, scheme):
    page = visit(example_url + START, color_scheme=scheme)
    page.fill(BOX, "pressure")
    expect(page.locator(".ap-search__warning").first).to_be_visible()
    page.locator(f"{HIT}:has(.ap-search__warning)").first.focus()
    assert Axe().run(page, context=".ap-search").response["violations"] == []
