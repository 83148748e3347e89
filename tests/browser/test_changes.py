"""The page of changes, and links from an earlier edition, in a browser."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from helpers.editions import CHAPTER, LOG, OPENING, PAGE, TABLE, USE, add_to_chapter
from helpers.vaults import nodes_of

NOTICE = ".ap-old-links > p:visible"
REWORDED = "Meters cut use on each."


def cited_link(site):
    return next(node["url"] for node in nodes_of(site).values() if node.get("text") == USE)


@pytest.fixture
def link(vault):
    """To a sentence far down its page, which the site has since reworded."""
    vault.edit(CHAPTER, OPENING, "".join(f"Line {'i' * n}.\n\n" for n in range(1, 60)) + OPENING)
    add_to_chapter(vault, TABLE)
    link = cited_link(vault.build())
    vault.edit(CHAPTER, USE, REWORDED)
    vault.edit(CHAPTER, "20.0%", "22.5%")
    vault.build("--since", vault.site)
    return link


def test_a_reader_on_a_phone_goes_from_a_change_to_its_sentence(vault, visit):
    vault.build()
    vault.edit(LOG, "12%", "13%")
    page = visit((vault.build("--since", vault.site) / "changes.html").as_uri(), phone=True)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.locator(".ap-change", has_text=USE).get_by_role("link", name="Go to the text").click()
    expect(page.locator("[data-card]")).to_contain_text(USE)


@pytest.mark.parametrize("renamed", [False, True])
def test_an_old_link_leads_to_the_sentence_and_on_to_its_correction(vault, link, visit, renamed):
    if renamed:
        (vault.root / CHAPTER).rename(vault.root / "40_output/results.md")
        vault.build("--since", vault.site)
    page = visit(f"{vault.site.as_uri()}/{link}")
    expect(page.locator("[data-sentence]", has_text=REWORDED)).to_be_in_viewport()
    expect(page.locator("[data-card]")).to_be_visible()
    expect(page.locator(NOTICE)).to_contain_text("reworded since the cited edition")
    expect(page.locator(NOTICE)).to_be_in_viewport(ratio=1)
    page.locator(NOTICE).get_by_role("link", name="See the correction").click()
    expect(page.locator(":target")).to_contain_text(REWORDED)


def test_on_a_phone_the_card_has_the_notice(vault, link, visit, serve_site):
    page = visit(serve_site(vault.site) + link, phone=True)
    expect(page.locator("[data-card] [data-old-ids]")).to_be_in_viewport()


def test_without_a_script_an_old_link_lands_on_the_sentence(vault, link, visit):
    page = visit(f"{vault.site.as_uri()}/{link}", java_script_enabled=False)
    expect(page.locator("[data-sentence]", has_text=REWORDED)).to_be_in_viewport()
    expect(page.locator(NOTICE)).to_contain_text("has changed or moved")


@pytest.mark.parametrize("scripts", [True, False])
def test_a_link_to_a_removed_sentence_says_so(vault, visit, scripts):
    link = cited_link(vault.build())
    vault.edit(CHAPTER, f"{USE}[^1]", "")
    site = vault.build("--since", vault.site, "--draft")
    page = visit(f"{site.as_uri()}/{link}", java_script_enabled=scripts)
    expect(page.locator(NOTICE)).to_contain_text("has been removed")
    if scripts:
        page.get_by_role("button", name="Close").click()
        expect(page.locator(NOTICE)).to_have_count(0)


def test_an_unknown_sentence_is_said_to_be_none_of_this_editions(vault, visit):
    url = f"{vault.build().as_uri()}/{PAGE}"
    page = visit(f"{url}#c-0123456789")
    for fragment, notices in {"h2_use": 0, "s_0123456789": 1, "notes_": 0, 'c-%"]': 1}.items():
        expect(page.locator(NOTICE)).to_have_count(1 - notices)
        page.goto(f"{url}#{fragment}")
    expect(page.locator(NOTICE)).to_contain_text("This edition has no such sentence.")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_no_serious_violation(vault, link, visit, serve_site, scheme):
    root = serve_site(vault.site)
    for path in ("changes.html", link):
        violations = Axe().run(visit(root + path, color_scheme=scheme)).response["violations"]
        assert [v for v in violations if v["impact"] in ("serious", "critical")] == [], path
