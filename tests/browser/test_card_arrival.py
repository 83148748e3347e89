"""Arriving at a footnote by its address, and coming back to its card."""

import shutil

import pytest
from playwright.sync_api import expect

CHAPTER = "chapters/03-what-to-do.html"
QUERIED = ".ap-prose .ap-marker[data-tone=queried]"


@pytest.fixture(scope="module")
def addresses(browser, example_site):
    """Of the chapter's queried note, which is near its end."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((example_site / CHAPTER).as_uri())
        return page.locator(QUERIED).evaluate(
            "m => ({marker: '#' + m.id, note: m.hash,"
            " sentence: '#' + m.closest('[data-sentence]').id})"
        )


def expect_whole(page):
    expect(page.locator(QUERIED)).to_have_attribute("aria-expanded", "true")
    expect(page.locator("[data-card][data-pinned]")).to_be_in_viewport(ratio=0.99)
    expect(page.locator(QUERIED)).to_be_in_viewport()


@pytest.mark.parametrize("size", [(1360, 900), (812, 375), (375, 700)])
@pytest.mark.parametrize("named", ["marker", "note", "sentence"])
def test_an_address_shows_the_card_whole(visit, example_url, addresses, named, size):
    viewport = {"width": size[0], "height": size[1]}
    page = visit(example_url + CHAPTER + addresses[named], viewport=viewport)
    expect_whole(page)
    expect(page.locator("[data-card]")).to_be_focused()
    page.evaluate("location.hash = 'note_1'")
    expect(page.locator("#card_title")).to_contain_text("Note 1")
    page.evaluate("hash => location.hash = hash", addresses[named])
    expect_whole(page)


def test_a_sentence_without_a_footnote_is_lit_and_a_bad_address_opens_nothing(visit, example_url):
    page = visit(example_url + CHAPTER + "#%zz")
    bare = page.locator("span[data-sentence]:not(:has([data-opens]))").last
    page.evaluate("id => location.hash = id", bare.get_attribute("id"))
    expect(bare).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")
    expect(page.locator("[data-card]")).to_have_count(0)


def test_a_closed_card_stays_closed_after_a_reload(visit, example_url, addresses):
    page = visit(example_url + CHAPTER + addresses["marker"])
    expect_whole(page)
    page.keyboard.press("Escape")
    page.reload()
    expect(page.locator("[data-card][data-pinned]")).to_have_count(0)


def leave_by_keyboard(page, link):
    page.locator(QUERIED).press("Enter")
    if "data-steps" in link:
        page.locator("[data-steps] > summary").press("Enter")
    words = page.locator("[data-card] blockquote").first.inner_text()
    page.locator(link).last.press("Enter")
    page.wait_for_url("**/sources/**")
    expect(page.locator(":target")).to_be_in_viewport()
    return words


@pytest.mark.parametrize(
    ("from_disk", "phone", "link"),
    [
        (False, False, ".ap-card__evidence > .ap-piece .ap-credit a"),
        (
            True,
            False,
            "[data-steps] .ap-chain:first-child [data-kind=passage] .ap-origin a:visible",
        ),
        (True, True, ".ap-card__evidence > .ap-piece .ap-credit a"),
    ],
)
def test_back_restores_the_card_and_the_focus(
    visit, example_url, example_site, from_disk, phone, link
):
    page = visit(
        (example_site / CHAPTER).as_uri() if from_disk else example_url + CHAPTER, phone=phone
    )
    words = leave_by_keyboard(page, link)
    if "data-steps" not in link:
        expect(page.locator(":target")).to_contain_text(words)
    page.go_back()
    expect_whole(page)
    expect(page.locator(link).last).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator(QUERIED)).to_be_focused()


def test_and_so_it_does_where_the_browser_has_kept_the_page(browser, example_url):
    link = ".ap-card__evidence > .ap-piece .ap-credit a"
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    options = {"executable_path": path, "ignore_default_args": ["--disable-back-forward-cache"]}
    with browser.browser_type.launch(channel=None if path else "chromium", **options) as keeping:
        page = keeping.new_page()
        page.goto(example_url + CHAPTER)
        page.evaluate("addEventListener('pageshow', event => window.kept = event.persisted)")
        leave_by_keyboard(page, link)
        # Playwright loses sight of a page that comes out of that cache.
        session = page.context.new_cdp_session(page)
        page.go_back(wait_until="commit")
        focused = f"""new Promise(done => setTimeout(() => done(
            window.kept && document.activeElement.matches('[data-pinned] {link}'))))"""
        asked = {"expression": focused, "awaitPromise": True}
        assert session.send("Runtime.evaluate", asked)["result"]["value"] is True
