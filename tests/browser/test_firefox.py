"""Cards, search, citing and the review page's export, in Firefox."""

import pytest
from marionette_driver.keys import Keys

from helpers.firefox import running_firefox
from helpers.reviewing import PASS, kept, records_in, review_url
from helpers.vaults import run

CHAPTER = "chapters/02-where-it-goes.html"
MARKER, CARD = ".ap-prose [data-cite]", "[data-card]"
PINNED = "[data-card][data-pinned]"
PHONE = {"width": 375, "height": 700}


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    with running_firefox(tmp_path_factory.mktemp("firefox")) as firefox:
        yield firefox


@pytest.fixture
def firefox(program):
    with program.tab():
        yield program


@pytest.fixture(params=["served", "from disk"])
def root(request, example_url, example_site):
    return example_url if request.param == "served" else f"{example_site.as_uri()}/"


def is_within(box, width=1360, height=900):
    return min(box["left"], box["top"], width - box["right"], height - box["bottom"]) > -1


def has_focus(firefox, element):
    return firefox.until("document.activeElement === arguments[0]", element)


def test_hover_shows_a_card_until_the_pointer_leaves(firefox, root):
    firefox.open(root + CHAPTER)
    firefox.point(MARKER)
    firefox.until_text(f"{CARD} blockquote", "142")
    card, sentence = firefox.box(CARD), firefox.box(".ap-lit")
    assert is_within(card)
    assert card["top"] >= sentence["bottom"] or card["bottom"] <= sentence["top"]
    firefox.point_at(2, 400)
    firefox.until_gone(CARD)


def test_a_click_docks_the_card_keys_step_and_escape_closes_it(firefox, root):
    firefox.open(root + CHAPTER)
    firefox.click(MARKER)
    assert is_within(firefox.box(PINNED))
    assert firefox.box(PINNED)["left"] >= firefox.box(".ap-prose")["right"]
    for key, note in ((Keys.ARROW_RIGHT, 2), (Keys.ARROW_RIGHT, 3), (Keys.ARROW_LEFT, 2)):
        firefox.press(key)
        firefox.until_text(f"{PINNED} #card_title", f"Note {note}:")
    firefox.point_at(2, 400)
    firefox.press(Keys.ESCAPE)
    firefox.until_gone(CARD)
    has_focus(firefox, firefox.find(MARKER, 1))


def test_a_markers_address_opens_its_whole_card_beside_its_sentence(firefox, root):
    firefox.open(root + CHAPTER)
    marker = firefox.find(MARKER, 8).get_attribute("id")
    firefox.open(root + "index.html")
    firefox.open(f"{root}{CHAPTER}#{marker}")
    firefox.find(f"#{marker}[aria-expanded=true]")
    assert is_within(firefox.box(PINNED))
    assert is_within(firefox.box(f"#{marker}"))
    assert firefox.box(f"#{marker}")["top"] > firefox.box("header")["bottom"]


def test_back_from_a_source_finds_the_card_again(firefox, root):
    firefox.open(root + CHAPTER)
    firefox.click(MARKER)
    firefox.click(f"{PINNED} cite a")
    firefox.until("location.pathname.includes('/sources/') && document.readyState == 'complete'")
    firefox.driver.go_back()
    firefox.until_text(f"{PINNED} #card_title", "Note 1:")
    has_focus(firefox, firefox.find(f"{PINNED} cite a"))


def test_at_a_phones_width_a_tap_opens_a_sheet_that_repeats_the_sentence(firefox, example_url):
    firefox.open(example_url + CHAPTER, **PHONE)
    assert firefox.value("document.documentElement.scrollWidth") == 375
    firefox.tap(MARKER)
    firefox.until_text(PINNED, "found 61 leaks, losing")
    sheet = firefox.box(PINNED)
    assert is_within(sheet, **PHONE)
    assert (round(sheet["width"]), round(sheet["bottom"])) == (375, 700)
    firefox.tap(f"{PINNED} [data-close]")
    firefox.until_gone(CARD)


def test_a_phrase_is_found_opened_and_there_again_after_back(firefox, root):
    phrase = '"roughly 360,000"'
    firefox.open(root + "sources/documents/leak-survey-2025.html")
    firefox.press("/", '"360,000 roughly"')
    firefox.until_text("[data-search-results]", "Nothing found")
    firefox.find("[data-search]").clear()
    firefox.find("[data-search]").send_keys(phrase)
    firefox.until_text("[data-hit]", "Posit")
    firefox.click("[data-hit]")
    firefox.until_text(f"{PINNED} #card_title", "Note 2: Posit")
    assert is_within(firefox.box(".ap-lit"))
    firefox.driver.go_back()
    firefox.find("[data-hit]")
    assert firefox.find("[data-search]").get_property("value") == phrase


def test_a_selected_sentence_is_cited_and_copied(firefox, root):
    firefox.open(root + CHAPTER)
    firefox.point("[data-sentence]", 1, presses=2)
    firefox.until_text(".ap-chosen", "Over a full year")
    assert firefox.value("getSelection().toString().trim()") == "Over"
    mail = firefox.find(".ap-citebar a").get_attribute("href")
    assert mail.startswith("mailto:audit@example.org?subject=Query")
    firefox.click(".ap-citebar [aria-haspopup]")
    citation = firefox.find("[data-citation]").get_property("textContent")
    assert citation.startswith("“Over a full year that would come to roughly 360,000 m³.”\nAudit")
    firefox.press(Keys.ENTER)
    firefox.until_text("dialog [role=status]", "Citation copied.")
    assert firefox.pasted() == citation


def test_the_keyboard_walks_to_a_link_and_copies_it_without_the_api(firefox, example_url):
    firefox.open(example_url + CHAPTER)
    firefox.value("void Object.defineProperty(navigator, 'clipboard', {value: undefined})")
    sentence = firefox.find("[data-sentence]", 2).get_attribute("id")
    firefox.find("[data-cite-start]").send_keys(Keys.ENTER)
    firefox.press(Keys.ARROW_DOWN, Keys.ARROW_DOWN, Keys.ENTER, Keys.TAB, Keys.ENTER)
    firefox.until_text("dialog [role=status]", "Link copied.")
    firefox.press(Keys.ESCAPE)
    has_focus(firefox, firefox.find(".ap-citebar [aria-haspopup]"))
    assert firefox.pasted() == f"{example_url}{CHAPTER}#{sentence}"


def test_a_card_on_the_first_page_cites_its_sentence_in_the_chapter(firefox, example_url):
    firefox.open(example_url)
    marker = firefox.find(MARKER).get_attribute("id")
    firefox.click(MARKER)
    firefox.click(f"{PINNED} [data-card-actions] button")
    firefox.until_text("dialog [data-link]", f"{example_url}chapters/00-summary.html#{marker}")
    firefox.press(Keys.ESCAPE)
    has_focus(firefox, firefox.find(f"{PINNED} [data-card-actions] button"))


def test_the_page_for_a_missing_address_finds_its_site(firefox, example_url):
    firefox.open(f"{example_url}chapters/old/gone.html")
    firefox.until("window.anchorpressSearch !== undefined")
    header = "getComputedStyle(document.querySelector('header')).backgroundColor"
    firefox.until(f"{header} === 'rgb(27, 58, 75)'")
    firefox.click("article a")
    firefox.until("location.href === arguments[0]", f"{example_url}index.html")


@pytest.mark.parametrize("served", [True, False])
def test_a_judged_pair_is_exported_as_a_file_that_judge_takes(firefox, vault, serve_site, served):
    site = vault.build()
    url = f"{serve_site(site)}chapters/01-findings.review.html" if served else review_url(site)
    firefox.open(url)
    pair = firefox.find("[data-pair]").get_attribute("data-pair")
    firefox.press("1")
    firefox.until_text("[data-progress]", "1 of ")
    firefox.driver.refresh()
    firefox.until_text("[data-progress]", "1 of ")
    firefox.find("[data-name]").send_keys("Prüferin")
    firefox.click('[data-do="export"]')
    file = firefox.downloaded("*.jsonl").rename(vault.root.with_name("export.jsonl"))
    assert [(r["id"], r["verdict"]) for r in records_in(file)] == [(pair, PASS)]
    run("review", "judge", vault.root, "--verdicts", file, "--apply", expect=0)
    assert [(r["id"], r["reviewer"]) for r in kept(vault)] == [(pair, "Prüferin")]


@pytest.mark.parametrize(
    ("fault", "report"),
    [("<script>missing()</script>", "missing is not defined"), ("<p style='top: 0'>", "style-src")],
)
def test_a_script_error_or_a_policy_violation_fails_a_test(program, tmp_path, fault, report):
    policy = """<meta http-equiv="Content-Security-Policy" content="style-src 'none'">"""
    (tmp_path / "page.html").write_text(f'<!doctype html><meta charset="utf-8">{policy}{fault}')
    with pytest.raises(AssertionError, match=report), program.tab():
        program.open((tmp_path / "page.html").as_uri())
