"""A reader points at a figure and sees it lit in the evidence. Most pages are opened from disk."""

import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from helpers.figure_views import CHAPTER, PAGE, REASON, SOURCE, add_pumps
from helpers.reviewing import answers, judge
from helpers.vaults import PROJECT, SMALL, Vault, run


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    vault = Vault(shutil.copytree(SMALL, tmp_path_factory.mktemp("figures") / "vault"))
    return add_pumps(vault).build("--no-computations")


@pytest.fixture
def url(site):
    return (site / PAGE).as_uri()


def sentence(page, start):
    return page.locator("[data-covers]", has_text=start)


def figure(page, start, words):
    return sentence(page, start).locator(".ap-trace", has_text=words)


def open_marker(page, start):
    sentence(page, start).locator("+ .ap-marker").click()
    return page.locator("[data-card]")


def lit(page):
    return page.locator("[data-card] [data-lit]")


def lines(page):
    return page.locator("[data-card]").get_by_role("toolbar").get_by_role("button")


@pytest.mark.parametrize("phone", [False, True])
@pytest.mark.parametrize(
    ("start", "words", "held", "holder"),
    [
        ("They lifted", "3,264,000", "3,264,000", "blockquote"),
        ("That is about", "million", "3,264,000", "blockquote"),
        ("They are", "older", "older than the town itself", "blockquote"),
        ("The survey saw", "48", "48", '.ap-held:has-text("Title")'),
        ("The survey saw", "17", "17", '.ap-held:has-text("The 17 wells")'),
        ("fetched", "950", "950", "blockquote"),
        ("One street", "715", "715", "td"),
        ("In 2019", "2019", "2019", "th"),
        ("In all", "86", "86", ".ap-card__evidence > :first-child blockquote"),
        ("Of 530", "86", "86", "blockquote"),
        ("north site", "180", "180", ".ap-held td"),
        ("The last has", "4,059", "4059", ".ap-held:has-text('row 62, column “taps”')"),
    ],
)
def test_pointing_lights_the_figure_where_it_stands(visit, url, phone, start, words, held, holder):
    page = visit(url, phone=phone)
    pointed = figure(page, start, words)
    pointed.tap() if phone else pointed.hover()
    expect(lit(page)).to_have_text([held])
    expect(page.locator(f"[data-card] {holder} [data-lit]")).to_be_in_viewport(ratio=0.9)


def test_a_hovered_card_goes_with_the_pointer_and_a_clicked_one_stays(visit, url):
    page = visit(url, fake_clock=True)
    card, pointed = page.locator("[data-card]"), figure(page, "They lifted", "3,264,000")
    pointed.hover()
    expect(card).to_be_visible()
    page.mouse.move(0, 0)
    expect(card).to_have_count(0)
    expect(page.locator("[data-lit]")).to_have_count(0)
    pointed.click()
    page.mouse.move(0, 0)
    page.clock.run_for(5000)
    expect(lit(page)).to_be_visible()


def test_the_keyboard_reaches_each_figure_through_one_stop(visit, url):
    page = visit(url)
    assert not page.locator(".ap-trace[tabindex]").count()
    marker = sentence(page, "Of 530").locator("+ .ap-marker")
    marker.focus()
    page.keyboard.press("Enter")
    page.locator("[data-steps] > summary").press("Tab")
    expect(lines(page).first).to_be_focused()
    page.keyboard.press("Enter")
    expect(lit(page)).to_have_text("530")
    page.keyboard.press("ArrowRight")  # its evidence is under the other marker
    expect(lit(page)).to_have_text("86")
    expect(lines(page).last).to_be_focused()
    expect(lines(page).last).to_have_accessible_description(
        "In the end the valves failed 86 times."
    )
    page.keyboard.press("Home")
    expect(lit(page)).to_have_text("530")
    page.keyboard.press("Tab")
    expect(page.locator(".ap-card__foot :focus")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(marker).to_be_focused()


def test_the_card_says_what_came_of_each(visit, url):
    page = visit(url)
    for start, said in {
        "That is about": ["3.3 million rounded from 3,264,000"],
        "They are": ["“older than the town itself” found"],
        "Faults went": ["531 not in the evidence", "413 not in the evidence"],
        "Taps in the": ["700 found", "701 found", "7,020 not in the evidence"],
        "Another 25": [],
        "Faults fell": ["118 not in the evidence; explained by the authors"],
    }.items():
        page.keyboard.press("Escape")
        card = open_marker(page, start)
        expect(lines(page)).to_have_text(said)
        caveat = card.get_by_text("may not mean the same")
        expect(caveat).to_have_count(int(any("found" in s or "rounded" in s for s in said)))
    card.locator("[data-steps] > summary").click()
    assert card.inner_text().count(REASON) == 1


def test_a_figure_that_the_whole_chain_lacks_is_queried_once(visit, url):
    card = open_marker(visit(url), "999 faults")
    query = card.locator("[data-query]:visible")
    expect(query).to_have_count(1)
    expect(query).to_contain_text("The figure 999 is not in the evidence. (Also in:")
    expect(query.get_by_role("link")).to_have_count(2)
    expect(card.locator('[data-kind="statement"] .ap-missing')).to_have_text("999")


@pytest.mark.parametrize("phone", [False, True])
def test_a_long_passage_opens_at_the_first_figure(visit, url, phone):
    card = open_marker(visit(url, phone=phone), "fetched")
    first, second = card.locator("[data-held]").all()
    expect(first).to_be_in_viewport(ratio=0.9)
    expect(second).not_to_be_in_viewport()
    clipped = card.locator("blockquote").first.bounding_box()["height"]
    card.get_by_role("button", name="Show all of it").click()
    assert card.locator("blockquote").first.bounding_box()["height"] > 3 * clipped
    expect(card).to_be_focused()


def test_a_long_table_opens_at_its_row_under_the_header(visit, url):
    card = open_marker(visit(url), "One street")
    rows = card.locator("tr:visible")
    expect(rows).to_contain_text(["Taps", "714", "715", "716"])
    expect(rows).to_have_count(4)
    card.get_by_role("button", name="Show all of it").click()
    expect(rows).to_have_count(21)


def test_a_datasets_row_stands_under_its_header(visit, url):
    page = visit(url)
    figure(page, "north site", "180").click()
    expect(page.locator(".ap-held tr")).to_have_text(["sitem3taps", "north1802"])
    page.locator(".ap-held").get_by_role("link").click()
    expect(page.locator(":target")).to_have_id("dataset_")


def test_a_caption_covers_the_cells_without_a_marker(visit, url):
    page = visit(url)
    cell = page.locator(".ap-prose td", has_text="701")
    cell.locator(".ap-trace").hover()
    expect(lit(page)).to_have_text("701")
    cell.hover(trial=True)  # the card does not cover it
    page.keyboard.press("Escape")
    clear = "rgba(0, 0, 0, 0)"
    expect(cell).to_have_css("background-color", clear)
    page.locator("[data-shading]").check()
    expect(cell).not_to_have_css("background-color", clear)
    own = page.locator(".ap-prose td", has_text="412")
    expect(own).to_have_css("background-color", clear)
    own.locator(".ap-trace").click()
    expect(lines(page)).to_have_text(["412 found"])


def rows_cut(page):
    return lines(page).evaluate_all(
        """all => all.filter(line => {
            const [at, frame] = [line, line.parentElement].map(e => e.getBoundingClientRect());
            return [frame.top, frame.bottom].some(y => at.top < y - 1 && at.bottom > y + 1);
        }).length"""
    )


def test_two_hundred_cells_do_not_bury_the_evidence(visit, vault):
    rows = "".join(f"| R | {700 + n % 20 if n % 2 else 9000 + n} |\n" for n in range(200))
    add_pumps(vault).edit(CHAPTER, "| A | 700 |\n", rows)
    page = visit((vault.build("--no-computations") / PAGE).as_uri(), phone=True)
    card = open_marker(page, "Taps in the")
    assert card.locator(".ap-figures").bounding_box()["height"] < 110
    expect(card.locator(".ap-claim .ap-title")).to_be_in_viewport()
    assert rows_cut(page) == 0
    card.get_by_role("button", name="All 20").tap()
    lines(page).nth(199).tap()
    expect(lit(page)).to_have_text("719")
    expect(lit(page)).to_be_in_viewport()
    expect(lines(page).nth(199)).to_be_in_viewport(ratio=0.9)
    assert rows_cut(page) == 0


def test_no_outcome_differs_by_colour_alone(visit, url):
    traces = visit(url).locator(".ap-trace")
    styles = traces.evaluate_all(
        "all => all.map(e => [e.dataset.explained ?? e.dataset.outcome,"
        " getComputedStyle(e).textDecorationStyle])"
    )
    expected = {"found": "solid", "rounded": "dashed", "missing": "wavy", "waiver": "double"}
    assert dict(styles) == expected


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_no_violation_in_an_open_card(visit, serve_site, site, scheme):
    page = visit(serve_site(site) + PAGE, color_scheme=scheme, bypass_csp=True)
    for start, words in (("fetched", "950"), ("999 faults", "999"), ("north site", "180")):
        page.keyboard.press("Escape")
        figure(page, start, words).click()
        found = Axe().run(page, "[data-card], .ap-prose").response["violations"]
        assert [(v["id"], v["nodes"][0]["html"]) for v in found] == []


def test_a_trace_in_any_formatting_is_listed_once_and_as_text(visit, vault):
    held = "They said “a < b & so we *found* 530 of them” of 2 × 10<sup>6</sup>. ^p2"
    add_pumps(vault).edit(f"{SOURCE}.md", "later. ^p2", f"later. {held}")
    claim = "They said “a < b & so **we** found 530 of them” of [412](https://example.org) or "
    vault.edit(CHAPTER, "Faults fell by 118.", claim + "2 × 10<sup>6</sup>.")
    vault.write("anchorpress.yml", "")
    page = visit((vault.build("--no-computations") / PAGE).as_uri())
    figure(page, "They said", "of them").first.click()
    said = ["“a < b & so we found 530 of them” found", "530 found", "412 found", "2 × 10⁶ found"]
    expect(lines(page)).to_have_text(said)
    assert "".join(lit(page).all_inner_texts()) == "a < b & so we found 530 of them"
    lines(page).nth(3).click()
    assert "".join(lit(page).all_inner_texts()) == "2 × 106"


def test_a_persons_pass_explains_a_missing_figure(visit, vault):
    vault.edit("40_output/01-findings.md", "cut use on both.", "cut use by 21% in all.")
    passes = answers(vault, "--scope", "chapter")
    judge(vault, passes, "--apply", "--reviewer", "The auditor", "--person")
    page = visit((vault.build() / "chapters/01-findings.html").as_uri())
    figure(page, "Meters cut", "21%").click()
    expect(lines(page)).to_have_text(["21% not in the evidence; passed by a person"])
    expect(page.locator("[data-card] [data-query]")).to_have_count(0)


def test_a_figure_over_a_source_without_text_is_not_compared(visit, tmp_path):
    run("build", PROJECT / "examples/ksor", "-o", tmp_path / "site", expect=0)
    page = visit((tmp_path / "site/chapters/quay/dues.html").as_uri())
    page.locator(".ap-trace").first.click()
    expect(lines(page)).to_contain_text(["not compared, since the source’s text is not in"])
    expect(lit(page)).to_have_count(0)


def test_the_passage_with_the_figure_leads_and_the_others_are_folded(visit, url):
    card = open_marker(visit(url), "In all")
    expect(card.locator("blockquote:visible")).to_have_count(1)
    expect(card.locator("blockquote:visible [data-held]")).to_have_text("86")
    card.get_by_text("More evidence (3)").click()
    expect(card.locator("blockquote:visible")).to_have_count(4)
