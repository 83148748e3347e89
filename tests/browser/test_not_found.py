"""Arriving at an address that the site does not have."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

DEPTHS = ["gone", "chapters/gone.html#s_1", "sources/documents/a/gone/"]


def assert_styled(page):
    expect(page.locator("h1")).to_have_text("There is no page at this address")
    expect(page.locator("header")).to_have_css("background-color", "rgb(27, 58, 75)")


def assert_leads_on(page, root):
    assert_styled(page)
    page.wait_for_load_state()
    page.get_by_role("link", name="Search for a few words").click()
    page.keyboard.type("meters")
    expect(page.locator("[data-hit]").first).to_be_visible()
    page.keyboard.press("Escape")
    page.locator("article").get_by_role("link", name="Findings").click()
    expect(page).to_have_url(f"{root}chapters/01-findings.html")


@pytest.mark.parametrize("root", ["/", "/audit/"])
@pytest.mark.parametrize("has_url", [True, False])
def test_it_works_at_any_depth(vault, visit, serve_site, root, has_url):
    vault.write("anchorpress.yml", f"url: https://example.org{root}" if has_url else "")
    url = serve_site(vault.build(), root)
    for path in DEPTHS:
        assert_leads_on(visit(url + path, missing=True), url)


def test_without_a_url_it_works_from_disk(vault, visit):
    root = f"{vault.build().as_uri()}/"
    assert_leads_on(visit(f"{root}404.html", missing=True), root)


@pytest.mark.parametrize(("settings", "root"), [("", "/"), ("url: https://a.example/b", "/b/")])
def test_it_needs_no_script_where_its_root_is_known(vault, visit, serve_site, settings, root):
    vault.write("anchorpress.yml", settings)
    url = serve_site(vault.build(), root)
    page = visit(url + DEPTHS[-1], missing=True, java_script_enabled=False)
    assert_styled(page)
    page.locator("article a").first.click()
    expect(page).to_have_url(f"{url}index.html")


def test_it_takes_the_readers_scheme_and_axe_finds_nothing_serious(visit, example_url):
    page = visit(example_url + DEPTHS[1], missing=True, color_scheme="dark")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    assert_styled(page)
    found = Axe().run(page, options={"preload": False}).response["violations"]
    assert [each["id"] for each in found if each["impact"] in ("serious", "critical")] == []
