"""The map, the matrix and the grouped indexes in a browser."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

MAP, MATRIX = (f"chapters/02-where-it-goes.{view}.html" for view in ("map", "matrix"))
PAGES = [
    MAP,
    MATRIX,
    "contents/by-topic.html",
    "contents/by-source.html",
    "sources/documents/leak-survey-2025.html",
    "assertions/the-survey-found-61-leaks.html",
]
SENTENCES = 9  # with eleven footnotes


def rows(page):
    return page.locator(".ap-matrix tbody tr:visible")


@pytest.mark.parametrize(("scheme", "name"), [("light", "default"), ("dark", "slate")])
def test_axe_finds_no_serious_violation(visit, example_url, scheme, name):
    page = visit(example_url + MAP, color_scheme=scheme)
    for path in PAGES:
        page.goto(example_url + path)
        expect(page.locator("body")).to_have_attribute("data-md-color-scheme", name)
        violations = Axe().run(page).response["violations"]
        assert [v for v in violations if v["impact"] in ("serious", "critical")] == [], path


def test_no_page_is_wider_than_its_screen(visit, example_url):
    page = visit(example_url + MAP)
    for path in PAGES:
        page.goto(example_url + path)
        for width in (375, 1000, 1280):
            page.set_viewport_size({"width": width, "height": 700})
            assert page.evaluate("document.documentElement.scrollWidth") == width, path


def test_the_matrix_filters_by_words_source_and_status(visit, example_site):
    page = visit((example_site / MATRIX).as_uri())
    page.get_by_label("Words in the sentence").fill("IRÔN 1940")
    expect(rows(page)).to_have_count(1)
    expect(page.locator("[data-filter] p")).to_have_text(
        f"Footnoted sentences shown: 1 of {SENTENCES}"
    )
    expect(page.get_by_role("columnheader", name="Interview record")).to_be_hidden()
    page.get_by_label("Words in the sentence").clear()
    page.locator("[name=source]").select_option(label="Interview record: repair crews")
    expect(rows(page)).to_contain_text(["six working weeks"])
    expect(page.get_by_role("columnheader", name="Interview record")).to_be_visible()
    page.locator("[name=status]").select_option("Posit")
    expect(rows(page)).to_have_count(0)
    page.locator("[name=source]").select_option("")
    expect(rows(page)).to_have_count(2)


def test_without_javascript_the_matrix_is_whole_and_offers_no_filter(visit, example_url):
    page = visit(example_url + MATRIX, java_script_enabled=False)
    expect(rows(page)).to_have_count(SENTENCES)
    expect(page.locator("[data-filter]")).to_be_hidden()


@pytest.mark.parametrize("gesture", ["hover", "focus"])
def test_a_box_traces_its_chain_and_no_other(visit, example_url, gesture):
    page = visit(example_url + MAP)
    getattr(page.locator(".ap-map a[href$='interview-repair-crews.html']"), gesture)()
    sentences = page.locator("a.ap-traced[href*='#c-'] title")
    expect(sentences).to_have_count(1)
    expect(sentences).to_contain_text("six working weeks")


def test_a_box_opens_on_its_node(visit, example_url):
    page = visit(example_url + MAP)
    page.locator(".ap-map a[href*='sources/documents/leak-survey-2025.html#']").first.click()
    page.get_by_role("link", name="Go to its page").click()
    expect(page.locator(":target")).to_contain_text("we surveyed all 142 km")
