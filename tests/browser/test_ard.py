"""Reading ARD research in a browser, from disk."""

import pytest
from playwright.sync_api import expect

from helpers.ard import CLASSIC, FLAT
from helpers.vaults import run


def built(example, chapter, factory):
    site = factory.mktemp("ard") / "site"
    run("build", example, "-o", site, expect=0)
    return (site / "chapters" / chapter).as_uri()


@pytest.fixture(scope="module")
def brief(tmp_path_factory):
    return built(CLASSIC, "briefs/berth-depth.html", tmp_path_factory)


@pytest.fixture(scope="module")
def flat_brief(tmp_path_factory):
    return built(FLAT, "briefs/ferry-landing.html", tmp_path_factory)


def test_a_card_shows_the_attestation_and_says_that_no_passage_was_named(visit, brief):
    page = visit(brief)
    page.locator("[data-cite]").first.click()
    card = page.locator("[data-card]")
    for words in ("Resolved", "as a whole", "A year of readings", "2 Mar 2026", "source-direct"):
        expect(card).to_contain_text(words)
    expect(card.locator(".ap-card__evidence > :first-child")).to_contain_text("as a whole")
    expect(card.locator("blockquote")).to_contain_text(["2.1 metres remained", "on 31 days"])
    expect(page.locator(".ap-lit")).to_have_text(
        "On spring tides the ferry has to wait for the flood"
    )


def test_a_flat_card_shows_its_one_detail_and_not_as_a_quotation(visit, flat_brief):
    page = visit(flat_brief, phone=True)
    page.locator("[data-cite]").first.tap()
    card = page.locator("[data-card]")
    expect(card.get_by_text("Boarding was suspended").first).to_be_in_viewport()
    for words in ("daily record of crossings", "7 Apr 2026"):
        expect(card).to_contain_text(words)
    for words in ("cancelled for swell", "as a whole"):
        expect(card).not_to_contain_text(words)
    expect(card.locator("blockquote")).to_have_count(0)


def test_a_contradiction_stands_side_by_side_and_on_the_card(visit, brief):
    page = visit(brief)
    sides = page.locator(".ap-side")
    expect(sides).to_contain_text(["match the river's silt", "every easterly gale"])
    expect(sides.first).to_contain_text("tension")
    left, right = (side.bounding_box() for side in sides.all())
    assert left["y"] == right["y"] and left["x"] + left["width"] <= right["x"]
    page.locator("[data-cite]").nth(4).click()
    expect(page.locator("[data-card]")).to_contain_text("every easterly gale")


def test_a_claim_marker_is_explained_in_place(visit, brief):
    flag = visit(brief).locator('.ap-prose [data-flag="inferred"]')
    expect(flag).to_have_text("{inferred: trend}")
    assert "inference" in flag.evaluate("flag => getComputedStyle(flag, '::after').content")


def test_search_finds_a_key_passage(visit, brief):
    page = visit(brief)
    page.locator("[data-search]").fill("easterly gale")
    page.locator("[data-hit][href*='pilots-letter']").first.click()
    expect(page.locator("h1")).to_have_text("Letter on the breakwater")
