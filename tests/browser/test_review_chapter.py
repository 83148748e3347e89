"""Passing a chapter's sentences signs off the chapter that the reviewer had, and no other."""

import pytest
from playwright.sync_api import expect

from helpers.reviewing import (
    CHAPTER,
    book,
    export,
    import_file,
    judge,
    listed,
    press,
    records_in,
    republish,
    review_url,
)
from helpers.signed import AUDITOR, MODEL, declare, rename, standing

FILE = f"{CHAPTER}.md"
SIGNED = ("verified", "recorded")
UNREAD = "the chapter has changed since its reviewer read it"


def judge_sentences(page):
    press(page, *"1" * len(listed(page, "chapter")))


def hand_in(vault, page, folder):
    return judge(vault, records_in(export(page, folder)), "--apply")


@pytest.fixture
def page(vault, visit):
    """With every sentence passed, and nothing handed in."""
    declare(vault)
    book(vault, **MODEL)
    book(vault, **AUDITOR)
    page = visit(review_url(vault.build("--no-computations")))
    judge_sentences(page)
    return page


def test_a_change_that_no_pair_shows_is_shown_and_must_be_confirmed(vault, page, visit, tmp_path):
    assert page.get_attribute("[data-sign-off] a", "href").endswith("chapters/01-findings.html")
    hand_in(vault, page, tmp_path)
    assert standing(vault, CHAPTER) == SIGNED
    vault.edit(FILE, "two sites.", "two sites. The manager lied.")
    republish(vault, page)
    assert page.locator("[data-reread] ins").all_inner_texts() == ["The manager lied. "]
    assert UNREAD in hand_in(vault, page, tmp_path)
    expect(page.locator("[data-outcome]")).to_contain_text("does not sign off")
    assert standing(vault, CHAPTER) != SIGNED

    other = visit(page.url)
    import_file(other, export(page, tmp_path))
    expect(other.locator("[data-reread]")).to_contain_text("not in this browser")
    page.click('[data-do="confirm"]')
    press(page, "u")
    page.click('[data-do="confirm"]')
    import_file(other, export(page, tmp_path))
    expect(other.locator("[data-reread]")).to_be_hidden()
    hand_in(vault, other, tmp_path)
    assert standing(vault, CHAPTER) == SIGNED


def test_the_pairs_cover_a_rewording_and_a_rename(vault, page, tmp_path):
    vault.edit(FILE, "cut use on both", "cut water use on both")
    rename(vault, CHAPTER, "40_output/02-results")
    page.goto(review_url(vault.build("--no-computations"), "02-results"))
    page.reload()
    expect(page.locator("[data-reread]")).to_be_hidden()
    assert len(listed(page, "changed")) == 1
    press(page, "1")
    hand_in(vault, page, tmp_path)
    assert standing(vault, "40_output/02-results") == SIGNED


def test_judging_every_sentence_anew_confirms_the_chapter(vault, page):
    vault.edit(FILE, "it worked twice", "it never worked")
    republish(vault, page)
    listed(page, "chapter")
    press(page, "1")
    expect(page.locator("[data-reread]")).to_contain_text("never")
    press(page, "1")
    expect(page.locator("[data-reread]")).to_be_hidden()


def test_a_page_that_withholds_part_signs_no_later_chapter(vault, visit, tmp_path):
    declare(vault)
    vault.write("anchorpress.yml", "audiences: {board: The board}\n")
    vault.edit("glossary/meter.md", "created", "audience: [board]\ncreated")
    vault.edit(FILE, "two sites.", "two sites with a [[glossary/meter]].")
    page = visit(review_url(vault.build("--no-computations")))
    judge_sentences(page)
    first, _ = records_in(export(page, tmp_path))
    assert first["whole_chapter"].keys() == {"shown_sha256", "frame_sha256", "date"}
    vault.edit(FILE, "We looked", "The manager lied. We looked")
    republish(vault, page)
    assert UNREAD in hand_in(vault, page, tmp_path)
    page.click('[data-do="confirm"]')
    assert UNREAD not in hand_in(vault, page, tmp_path)
