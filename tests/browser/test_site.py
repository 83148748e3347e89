"""Every kind of page, in both schemes and on a phone."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from anchorpress.emit.site.outputs import site_outputs

from helpers import handmade

PAGES = [
    "index.html",
    "contents/sources.html",
    "chapters/one.html",
    "chapters/one.evidence.html",
    "chapters/one.quotations.html",
    "assertions/broken.html",
    "distillates/notes.html",
    "sources/survey.html",
    "sources/tides.html",
    "topics/quays.html",
    "terms/berth.html",
]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    outputs = site_outputs(handmade.every_state(draft=True))
    return handmade.write(outputs, tmp_path_factory.mktemp("site")).as_uri() + "/"


def serious_violations(page):
    return [
        (page.url, violation["id"], [node["html"] for node in violation["nodes"]])
        for violation in Axe().run(page, options={"preload": False}).response["violations"]
        if violation["impact"] in ("serious", "critical")
    ]


@pytest.mark.parametrize(("scheme", "name"), [("light", "default"), ("dark", "slate")])
def test_axe_finds_no_serious_violation(visit, site, scheme, name):
    page = visit(site + PAGES[0], color_scheme=scheme)
    found = []
    for path in PAGES:
        page.goto(site + path)
        expect(page.locator("body")).to_have_attribute("data-md-color-scheme", name)
        if path == "chapters/one.html":
            page.get_by_role("switch").check()
            page.locator("[data-cite]").first.click()
        found += serious_violations(page)
    assert found == []


def test_no_page_is_wider_than_a_phone(visit, site):
    page = visit(site + PAGES[0], phone=True)
    for path in PAGES:
        page.goto(site + path)
        assert page.evaluate("document.documentElement.scrollWidth") == 375, path


def test_the_drawer_opens_on_a_phone(visit, site):
    page = visit(site + "index.html", phone=True)
    link = page.get_by_label("Navigation").get_by_role("link", name="Glossary")
    expect(link).not_to_be_in_viewport()
    page.locator("header [for=__drawer]").tap()
    link.tap()
    expect(page.locator("h1")).to_contain_text("Glossary")


def test_the_chosen_scheme_holds_on_pages_at_any_depth(visit, example_url):
    page = visit(example_url + "index.html")
    page.get_by_title("Switch to light colours").click()
    page.get_by_title("Switch to dark colours").click()
    page.goto(example_url + "sources/documents/leak-survey-2025.html")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")


@pytest.mark.parametrize("from_disk", [False, True])
def test_a_search_hit_opens_from_a_deep_page(visit, example_url, example_site, from_disk):
    root = f"{example_site.as_uri()}/" if from_disk else example_url
    page = visit(root + "sources/documents/leak-survey-2025.html")
    page.locator("[data-search]").fill("hydrant")
    page.locator("[data-hit]").first.click()
    expect(page.locator("article")).to_contain_text("hydrant", ignore_case=True)


def test_a_page_works_where_storage_is_denied(visit, example_url):
    page = visit(example_url + "index.html")
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied'); }})"
    )
    page.reload()
    page.get_by_title("Switch to light colours").click()
    page.get_by_title("Switch to dark colours").click()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
