"""Reviewing in the browser, from the first key to the booked vault."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from helpers.reviewing import (
    CHAPTER,
    CUT,
    LOG,
    PASS,
    PASSAGES,
    book,
    changed_notes,
    export,
    listed,
    press,
    records_in,
    review_url,
    shown_pair,
)
from helpers.vaults import bundle_of, nodes_of, run

FIRST = "01-how-much-is-lost"


@pytest.fixture
def page(visit, example_site):
    return visit(review_url(example_site, FIRST))


def test_judge_reload_export_book_rebuild_edit_and_reopen(example, visit, tmp_path):
    page = visit(review_url(example.build("--no-computations"), FIRST))
    pairs = listed(page, "all")
    press(page, *"11111")
    page.reload()
    expect(page.locator("[data-progress]")).to_contain_text(f"5 of {len(pairs)} judged")
    assert shown_pair(page) == pairs[5]
    press(page, *"1" * (len(pairs) - 5))
    page.click('[data-do="finish"]')
    page.keyboard.type("The auditor 2")
    with page.expect_download() as download:
        press(page, "Enter")
    download.value.save_as(file := tmp_path / "export.jsonl")
    assert [record["id"] for record in records_in(file)] == pairs

    run("review", "judge", example.root, "--verdicts", file, "--apply", expect=0)
    site = example.build("--no-computations")
    distillate = "20_distillates/publications/guide-to-water-balances"
    statement = next(pair for pair in pairs if pair.startswith(distillate))
    own = [pair for pair in pairs if pair.rpartition("<-")[2] == statement]
    assertion = own[0].partition("<-")[0]
    nodes = nodes_of(site)
    assert nodes[assertion]["checked"]["verification"] == records_in(file)[-1]["date"]
    assert nodes[distillate]["status"] == "verified"
    edge = next(e for e in bundle_of(site)["edges"] if e["from"] == statement and "verdicts" in e)
    assert (PASS, "The auditor 2") in [(v["verdict"], v["reviewer"]) for v in edge["verdicts"]]
    page.reload()
    assert listed(page, "open") == []

    words = nodes[statement]["text"][:25]
    example.edit(f"{distillate}.md", f"- {words}", f"- Reportedly {words}")
    assert nodes_of(example.build("--no-computations"))[distillate]["status"] == "grounded"
    assert changed_notes(example) == [distillate, assertion]
    page.reload()
    assert len(own) == 2
    assert listed(page, "open") == listed(page, "changed") == own
    assert page.locator("[data-difference] ins").all_inner_texts() == ["Reportedly "]
    assert len(records_in(export(page, tmp_path, "The auditor 2"))) == len(pairs) - 2


def test_five_keys_comments_and_undo(page, tmp_path):
    pairs = listed(page, "all")
    press(page, "m", *"a1u", "Enter", *"12345", "w", *"why", "Enter")
    assert shown_pair(page) == pairs[5]
    press(page, "1", "u")
    assert shown_pair(page) == pairs[5]
    press(page, "ArrowLeft", "ArrowLeft", "1", "Control+z")
    expect(page.locator('[data-verdict][aria-pressed="true"]')).to_contain_text("contradicts")
    assert [(r["verdict"], r.get("comment")) for r in records_in(export(page, tmp_path))] == [
        (PASS, "a1u"),
        ("partially supports", None),
        ("overreaches", None),
        ("contradicts", None),
        ("not in the text", "why"),
    ]
    assert listed(page, "adverse") == pairs[1:5]
    assert listed(page, "commented") == [pairs[0], pairs[4]]
    assert listed(page, "chapter") == [pair for pair in pairs if pair.startswith("40_output/")]


def test_no_verdict_is_given_by_accident(page):
    for _ in range(3):
        page.keyboard.down("1")
    page.keyboard.up("1")
    page.dblclick('[data-verdict="overreaches"]')
    press(page, "Alt+1", "Control+1", "0", "6")
    page.fill("[data-seed]", "")
    press(page, "1")
    page.uncheck("[data-keys]")
    press(page, "1")
    expect(page.locator("[data-progress]")).to_contain_text("2 of ")


def test_a_pair_shows_shared_wording_and_context(vault, visit):
    vault.write("anchorpress.yml", "sources: full\n")
    vault.edit(PASSAGES, "The crews logged 14", "The crews `<img src=x>` logged 14")
    page = visit(review_url(vault.build("--no-computations")))
    pairs = listed(page, "source")
    page.click(f"[data-overview] li:nth-child({pairs.index(f'{LOG}#^s2') + 1}) button")
    upper, lower = (page.locator(f'[data-side="{name}"]') for name in ("upper", "lower"))
    assert upper.bounding_box()["y"] == lower.bounding_box()["y"]
    assert upper.locator("mark").all_inner_texts() == ["logged"]
    expect(lower).to_contain_text("<img src=x>")
    expect(lower.get_by_text("gatehouse")).to_be_hidden()
    press(page, "c")
    expect(lower.get_by_text("gatehouse")).to_be_visible()
    assert lower.locator("a").get_attribute("href").endswith("documents/meter-log.html#a2")


def test_a_number_is_shared_wording_only_as_a_whole(page):
    texts = ["It lost 2,264,000 m³, and 共有14个", "It lost 3,264,000 m³, and 共有15个"]
    pieces = page.evaluate("texts => anchorpressReview.wording.compare(...texts)", texts)
    assert [p["text"] for p in pieces["upper"] if p.get("mark")] == ["m³, and 共有"]
    assert ["".join(p["text"] for p in side) for side in pieces.values()] == texts


def test_earlier_verdicts_stay_hidden_until_the_reviewer_has_judged(vault, visit):
    book(vault, "--path", CUT, verdict="overreaches", reviewer="model one")
    page = visit(review_url(vault.build("--no-computations")))
    assert listed(page, "differing") == []
    pair = listed(page, "assertion")[0]
    press(page, "c")
    assert shown_pair(page) == pair == f"{CUT}<-{LOG}#^s1"
    assert "model one" not in page.inner_text("body")
    press(page, "1")
    expect(page.locator("[data-last]")).to_contain_text("overreaches (by a model")
    assert listed(page, "differing") == [pair]
    expect(page.locator("[data-earlier]")).to_contain_text("model one")
    press(page, "u")
    assert "model one" not in page.inner_text("body")


def test_a_stored_verdict_that_no_longer_stands_is_marked(vault, visit):
    book(vault, "--path", CUT, verdict="overreaches", reviewer="model one")
    book(vault, "--path", CUT, date="2026-03-02", reviewer="model one")
    page = visit(review_url(vault.build("--no-computations")))
    listed(page, "assertion")
    press(page, "1")
    expect(page.locator("[data-last]")).to_contain_text("overreaches (no longer stands;")
    expect(page.locator("[data-last]")).to_contain_text("fully supports (by a model")
    assert listed(page, "differing") == []


def test_an_edited_sentence_returns_with_its_difference(vault, visit):
    page = visit(review_url(vault.build("--no-computations")))
    press(page, "3", "1")
    vault.edit(f"{CHAPTER}.md", "Meters cut use", "Meters halved use")
    vault.build("--no-computations")
    page.reload()
    expect(page.locator("[data-changed]")).to_contain_text("overreaches")
    assert page.locator("[data-difference] :is(del, ins)").all_inner_texts() == ["cut ", "halved "]
    press(page, "1")
    assert listed(page, "changed") == []
    press(page, "u")
    assert len(listed(page, "changed")) == 1


def test_on_a_phone_the_verdicts_do_not_cover_the_first_evidence(visit, example_url):
    page = visit(f"{example_url}chapters/02-where-it-goes.review.html", phone=True)
    evidence = page.locator('[data-side="lower"]').bounding_box()
    verdict = page.locator("[data-verdict]").first.bounding_box()
    assert verdict["y"] >= evidence["y"] + evidence["height"]


def test_a_tapped_verdict_does_not_look_chosen_for_the_next_pair(visit, example_url):
    page = visit(f"{example_url}chapters/02-where-it-goes.review.html", phone=True)
    verdict = page.locator('[data-verdict="overreaches"]')
    border = "button => getComputedStyle(button).borderColor"
    verdict.scroll_into_view_if_needed()
    at_rest = verdict.evaluate(border)
    verdict.tap()
    expect(page.locator("[data-position]")).to_contain_text("Pair 2")
    assert set(page.locator("[data-verdict]").evaluate_all(f"all => all.map({border})")) == {
        at_rest
    }


@pytest.mark.parametrize(("phone", "scheme"), [(False, "light"), (True, "dark")])
def test_the_page_is_accessible_and_fits(visit, example_url, phone, scheme):
    url = f"{example_url}chapters/02-where-it-goes.review.html"
    page = visit(url, phone=phone, color_scheme=scheme)
    page.click('[data-verdict="overreaches"]')
    expect(page.locator('[data-side="upper"] [data-words]')).to_be_in_viewport()
    expect(page.locator('[data-verdict="contradicts"]')).to_be_in_viewport()
    listed(page, "all")
    press(page, "c", "m")
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    violations = Axe().run(page).response["violations"]
    assert [(found["id"], found["nodes"][0]["html"]) for found in violations] == []
