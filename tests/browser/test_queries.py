"""A queried sentence, a declared status and earlier verdicts, as a reader meets them."""

import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from helpers.queried import STATEMENT, give, object_to_the_statement
from helpers.vaults import SMALL, Vault

CHAPTER = "chapters/01-findings.html"
LOOK = """marker => {
  const [box, shape] = [getComputedStyle(marker), getComputedStyle(marker, "::before")];
  return [box.borderTopStyle, shape.maskImage].join();
}"""


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    folder = tmp_path_factory.mktemp("queries")
    vault = Vault(shutil.copytree(SMALL, folder / "vault"))
    vault.build().rename(folder / "declared")
    give(vault, pair=STATEMENT, date="2026-02-20")
    object_to_the_statement(vault)
    vault.build().rename(folder / "queried")
    return folder


def test_markers_differ_without_colour(visit, sites):
    def looks(state):
        page = visit((sites / state / CHAPTER).as_uri(), forced_colors="active")
        return [marker.evaluate(LOOK) for marker in page.locator("[data-cite]").all()]

    page = visit((sites / "declared" / CHAPTER).as_uri())
    marker = page.locator("[data-cite]").first
    marker.evaluate("marker => delete marker.dataset.basis")
    assert len({*looks("declared"), *looks("queried"), marker.evaluate(LOOK)}) == 6


def test_earlier_verdicts_open_on_request_and_are_never_printed(visit, sites):
    page = visit((sites / "queried/chapters/01-findings.evidence.html").as_uri())
    earlier = page.locator(".ap-history .ap-verdict")
    expect(earlier).to_be_hidden()
    page.get_by_text("Earlier verdicts").click()
    expect(earlier).to_be_visible()
    page.emulate_media(media="print")
    expect(page.locator(".ap-history")).to_be_hidden()
    expect(page.locator(".ap-entry [data-warning=query]")).to_be_visible()


@pytest.mark.parametrize(
    ("state", "said"),
    [("declared", "Verified (declared)"), ("queried", "the evidence contradicts the claim")],
)
def test_a_search_hit_says_it_too(visit, sites, state, said):
    page = visit((sites / state / "index.html").as_uri())
    page.locator("[data-search]").fill("less water")
    expect(page.locator("[data-hit]").first).to_contain_text(said)


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("state", ["declared", "queried"])
def test_it_can_be_read(visit, sites, state, scheme):
    page = visit((sites / state / CHAPTER).as_uri(), color_scheme=scheme)
    page.get_by_role("switch").check()
    page.locator("[data-cite]").first.click()
    found = Axe().run(page, options={"preload": False}).response["violations"]
    assert [v["id"] for v in found if v["impact"] in ("serious", "critical")] == []
