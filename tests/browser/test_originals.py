"""Outcomes and marks, as a reader and a reviewer meet them."""

import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from helpers import compared_site as c
from helpers.vaults import SMALL, Vault


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    vault = Vault(shutil.copytree(SMALL, tmp_path_factory.mktemp("originals") / "vault"))
    c.add_log(vault, leaks=c.LEAKS_TEXT.replace("14", "41"))
    c.shorten_quotation(vault)
    return vault.build()


def violations(page):
    return [
        found["id"] for found in Axe().run(page, options={"preload": False}).response["violations"]
    ]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_cards_and_counts_can_be_read(visit, site, scheme):
    page = visit((site / c.CHAPTER_PAGE).as_uri(), color_scheme=scheme, reduced_motion="reduce")
    for number, said in ((0, "found in the original, p. 12"), (2, "differs from the original")):
        page.locator("[data-cite]").nth(number).click()
        expect(page.locator("[data-card]")).to_contain_text(said)
        assert violations(page) == []
        page.keyboard.press("Escape")
    page.goto((site / "index.html").as_uri())
    assert violations(page) == []


def test_a_difference_needs_neither_colour_nor_sight(visit, site):
    page = visit((site / "sources/documents/meter-log.html").as_uri(), forced_colors="active")
    mark = page.locator(".ap-differs")
    expect(mark).to_have_css("text-decoration-style", "wavy")
    told = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    names = [node.get("name", {}).get("value", "").strip() for node in told]
    assert {"(Differs from the original:", ", end of mark)"} <= set(names)


def test_a_search_hit_says_it_too(visit, site):
    page = visit((site / "index.html").as_uri())
    page.locator("[data-search]").fill("disputed")
    expect(page.locator("[data-hit]").first).to_contain_text("differs from the original")


def test_the_review_page(visit, site):
    page = visit((site / "chapters/01-findings.review.html").as_uri())
    line = page.locator('[data-side="lower"] [data-compared]')
    expect(line).to_be_hidden()
    for _ in range(2):
        page.keyboard.press("ArrowRight")
    expect(line).to_have_text("found in the original, p. 12")
