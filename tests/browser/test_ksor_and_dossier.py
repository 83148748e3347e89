"""Reading a KSoR concept and a draft, opened from disk."""

import pytest
from playwright.sync_api import expect

from helpers.dossier import DRAFTS
from helpers.ksor import RECORD
from helpers.vaults import run


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    folder = tmp_path_factory.mktemp("formats")
    for project in (RECORD, DRAFTS):
        run("build", project, "-o", folder / project.name, expect=0)
    return folder.as_uri()


def test_a_concepts_card_says_that_it_names_a_whole_source(visit, sites):
    page = visit(f"{sites}/ksor/chapters/quay/mooring.html", phone=True)
    expect(page.locator(".ap-status")).to_contain_text("Human-reviewed (self-declared)")
    page.locator("[data-cite]").first.tap()
    card = page.locator("[data-card]")
    expect(card).to_be_in_viewport()
    for words in ("Byelaws 12 and 14.", "Saltmere Harbour byelaws", "cites a whole source"):
        expect(card).to_contain_text(words)
    expect(card.locator("blockquote")).to_have_count(0)


def test_search_finds_a_deprecated_concept_which_leads_to_its_successor(visit, sites):
    page = visit(f"{sites}/ksor/index.html")
    page.locator("[data-search]").fill("whatever size")
    page.locator("[data-hit]").first.click()
    page.locator(".ap-notice--caution a").click()
    expect(page.locator("h1")).to_have_text("Harbour dues")


def test_a_drafts_card_quotes_the_source_and_not_the_drafter(visit, sites):
    page = visit(f"{sites}/dossier/chapters/tides/survey.html")
    card = page.locator("[data-card]")
    page.locator("[data-cite]").first.hover()
    expect(card.locator("blockquote:visible")).to_have_text(
        "Spring tides reached four metres at the March equinox."
    )
    for words in ("the range peaks", "the only long series", "drafter’s words", "p. 7"):
        expect(card).to_contain_text(words)
    page.keyboard.press("Escape")
    page.locator("[data-cite]").nth(3).click()
    expect(card).to_contain_text("which this edition does not publish")
    expect(card.locator("blockquote")).to_have_count(0)
