"""Formulas, asides and callouts that fold, as a reader gets them."""

import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from helpers.rich_text import write_rich_text
from helpers.specimens import CHAPTER
from helpers.vaults import SMALL, Vault

PAGE = "chapters/01-findings.html"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    vault = Vault(shutil.copytree(SMALL, tmp_path_factory.mktemp("syntax") / "vault"))
    write_rich_text(vault)
    wide = "+".join(map(str, range(60)))
    vault.edit(
        CHAPTER, "<u>log</u>.", f"log.[^1]\n\n$$\\frac{{a}}{{b}}+{wide}$$\n\n> [!tip]+\n> Go."
    )
    return vault.build("--no-computations")


def test_a_callout_folds_and_opens_for_its_footnote(site, visit):
    page = visit((site / PAGE).as_uri())
    marker = page.locator("[data-callout=note] .ap-marker")
    expect(marker).to_be_hidden()
    page.get_by_text("Method", exact=True).click()
    expect(marker).to_be_visible()
    page = visit(f"{(site / PAGE).as_uri()}#{marker.get_attribute('id')}")
    expect(page.locator("[data-callout=note] .ap-marker")).to_be_visible()


def test_a_folded_callout_is_printed(site, visit):
    page = visit((site / PAGE).as_uri())
    shut = page.locator("[data-callout=note]").bounding_box()["height"]
    page.emulate_media(media="print")
    assert page.locator("[data-callout=note]").bounding_box()["height"] > shut + 10


def test_a_formula_is_typeset_within_the_page(site, visit, serve_site):
    page = visit(f"{serve_site(site)}{PAGE}")
    page.set_viewport_size({"width": 390, "height": 800})
    above, below = (part.bounding_box() for part in page.locator(".ap-prose mfrac mi").all())
    assert above["y"] + above["height"] <= below["y"]
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    found = Axe().run(page).response["violations"]
    assert [each["id"] for each in found if each["impact"] in ("serious", "critical")] == []
