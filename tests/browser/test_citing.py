"""Reaching a sentence's citation by mouse, touch and keyboard, and copying it."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from helpers.citing import BARE, CHAPTER, bar, choose, citation, open_chapter, sentence

START = {"position": {"x": 8, "y": 8}}
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


@pytest.fixture
def page(vault, visit):
    return open_chapter(vault, visit)


def chosen(page):
    return page.locator(".ap-chosen")


def test_a_click_offers_a_sentence_until_another_click_or_escape(page):
    expect(bar(page)).to_be_hidden()
    for dismiss in (
        lambda: page.keyboard.press("Escape"),
        lambda: page.mouse.click(2, 400),
        lambda: sentence(page, BARE).click(**START),
        bar(page).get_by_role("button", name="Close").click,
    ):
        sentence(page, BARE).click(**START)
        expect(chosen(page)).to_have_text(BARE)
        expect(bar(page)).to_contain_text("No footnote")
        dismiss()
        expect(bar(page)).to_be_hidden()
        expect(chosen(page)).to_have_count(0)


def test_selecting_offers_the_sentence_and_keeps_the_selection(page):
    sentence(page, "Meters cut").dblclick(position={"x": 20, "y": 8})
    expect(chosen(page)).to_contain_text("Meters cut")
    assert page.evaluate("getSelection().toString()") == "Meters"
    page.mouse.click(2, 400)
    box = sentence(page, BARE).bounding_box()
    page.mouse.move(box["x"] + 1, box["y"] + 8)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] + 60, box["y"] + 8, steps=4)
    expect(bar(page)).to_be_hidden()
    page.mouse.up()
    expect(chosen(page)).to_have_text(BARE)
    assert page.evaluate("getSelection().toString()").startswith(f"{BARE} Me")


def test_markers_figures_and_links_keep_their_own_click(vault, visit):
    vault.edit(CHAPTER, BARE, "See [[30_assertions/annual-use|the total]].")
    page = open_chapter(vault, visit)
    for opener in ("[data-cite]", ".ap-prose .ap-trace"):
        choose(page, "third site")
        page.locator(opener).first.click()
        expect(page.locator("[data-card][data-pinned]")).to_be_visible()
        expect(bar(page)).to_be_hidden()
        page.keyboard.press("Escape")
    page.get_by_role("link", name="the total").click()
    page.wait_for_url("**/annual-use.html")


def test_a_click_that_closes_a_sheet_opens_no_bar(vault, visit):
    page = open_chapter(vault, visit, viewport={"width": 600, "height": 1600})
    page.locator("[data-cite]").nth(1).click()
    sentence(page, BARE).click(**START)
    expect(page.locator("[data-card]")).to_have_count(0)
    expect(bar(page)).to_be_hidden()


def test_beside_a_docked_card_the_bar_has_its_own_room_and_keys(page):
    page.locator("[data-cite]").first.click()
    sentence(page, BARE).click(**START)
    box, card = bar(page).bounding_box(), page.locator("[data-card]")
    assert box["x"] + box["width"] <= card.bounding_box()["x"]
    bar(page).get_by_role("button", name="Cite").press("ArrowRight")
    expect(chosen(page)).to_contain_text("Meters cut")
    expect(card.locator("#card_title")).to_contain_text("Note 1")


def test_a_tap_offers_a_sentence_and_the_bar_keeps_clear_of_the_finger(vault, visit):
    vault.edit(CHAPTER, BARE, "".join(f"Filler {'x' * n}.\n\n" for n in range(1, 25)) + BARE)
    page = open_chapter(vault, visit, phone=True)
    for block in ("end", "center"):
        sentence(page, BARE).evaluate("(e, block) => e.closest('p').scrollIntoView({block})", block)
        at = sentence(page, BARE).bounding_box()
        page.touchscreen.tap(at["x"] + 8, at["y"] + 8)
        expect(bar(page)).to_be_in_viewport(ratio=1)
        box = bar(page).bounding_box()
        assert not box["y"] <= at["y"] + 8 <= box["y"] + box["height"]
        bar(page).get_by_role("button", name="Cite").tap()
        expect(page.locator("dialog")).to_be_in_viewport(ratio=1)
        page.locator("dialog").get_by_role("button", name="Close").tap()
        bar(page).get_by_role("button", name="Close").tap()


def test_one_control_lets_the_keyboard_walk_through_what_is_shown(vault, visit):
    vault.edit(CHAPTER, "## Leaks", "> [!note]- Folded\n> Out of sight.\n\n## Leaks")
    page = open_chapter(vault, visit)
    expect(page.locator("[data-sentence][tabindex]")).to_have_count(0)
    start = page.get_by_role("button", name="Cite a sentence")
    start.press("Enter")
    for words in (BARE, "Meters cut", "Together", "Folded", "Whether", "The third", "The third"):
        expect(chosen(page)).to_contain_text(words)
        expect(bar(page).locator("[aria-live]")).to_contain_text(words)
        page.keyboard.press("ArrowDown")
    for key in ("ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("[data-citation]")).to_contain_text("“Whether leaks rose")
    expect(page.get_by_role("button", name="Copy citation")).to_be_focused()
    page.keyboard.press("Escape")
    expect(bar(page).get_by_role("button", name="Cite")).to_be_focused()
    page.keyboard.press("Escape")
    expect(start).to_be_focused()
    expect(bar(page)).to_be_hidden()


def test_the_walk_goes_on_from_where_the_reader_has_scrolled(vault, visit):
    vault.edit(CHAPTER, "## Leaks", "Filler.\n\n" * 150 + "## Leaks")
    page = open_chapter(vault, visit)
    page.get_by_role("button", name="Cite a sentence").press("Enter")
    page.evaluate("scrollTo(0, 3000)")
    page.keyboard.press("ArrowDown")
    expect(chosen(page)).to_have_text("Filler.")
    expect(chosen(page)).to_be_in_viewport()
    assert page.evaluate("scrollY") > 2800


def test_a_card_stays_open_behind_the_dialog_and_gets_the_focus_back(page):
    card = page.locator("[data-card]")
    for number, words in ((0, "“Meters cut use on both.”"), (1, "“Together they drew 310 m³.”")):
        page.locator("[data-cite]").nth(number).press("Enter")
        assert citation(page, card)[0] == words
        expect(card.get_by_role("button", name="Cite")).to_be_focused()
        page.keyboard.press("Escape")


@pytest.mark.parametrize(
    "clipboard",
    ["navigator.clipboard", "undefined", "{writeText: () => Promise.reject(new Error())}"],
)
def test_copying_works_with_and_without_the_clipboard_api(vault, visit, serve_site, clipboard):
    page = open_chapter(vault, visit, serve=serve_site, **CLIPBOARD)
    page.evaluate(
        "() => { window.real = navigator.clipboard;"
        f"Object.defineProperty(navigator, 'clipboard', {{value: {clipboard}}}); }}"
    )
    choose(page, BARE).get_by_role("button", name="Cite").click()
    for name in ("citation", "link"):
        page.get_by_role("button", name=f"Copy {name}").click()
        expect(page.locator("dialog [role=status]")).to_have_text(f"{name.title()} copied.")
        assert page.evaluate("real.readText()") == page.text_content(f"dialog [data-{name}]")


def test_where_nothing_may_be_copied_the_text_is_left_selected(page):
    page.evaluate(
        "() => { navigator.clipboard.writeText = () => Promise.reject(new Error());"
        "document.execCommand = () => false; }"
    )
    choose(page, BARE).get_by_role("button", name="Cite").click()
    page.get_by_role("button", name="Copy citation").click()
    expect(page.locator("dialog [role=status]")).to_contain_text("would not copy")
    assert page.evaluate("getSelection().toString()").startswith(f"“{BARE}”")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious_in_the_bar_or_the_dialog(vault, visit, scheme):
    page = open_chapter(vault, visit, color_scheme=scheme)
    for name in ("Cite a sentence", "Cite"):
        page.get_by_role("button", name=name, exact=True).click()
        found = Axe().run(page, options={"preload": False}).response["violations"]
        assert [each for each in found if each["impact"] in ("serious", "critical")] == []


def test_nothing_of_it_is_printed(page):
    choose(page, BARE)
    page.emulate_media(media="print")
    expect(bar(page)).to_be_hidden()
    expect(page.locator("[data-cite-start]")).to_be_hidden()
    expect(chosen(page)).to_have_css("background-color", "rgba(0, 0, 0, 0)")
