"""A sample stays the one that was drawn, whatever is edited."""

import json

import pytest
from playwright.sync_api import expect

from helpers.reviewing import (
    CHAPTER,
    CUT,
    draw,
    export,
    import_file,
    judge,
    listed,
    press,
    records_in,
    republish,
    review_url,
)
from helpers.signed import rename

FILE = f"{CHAPTER}.md"
SENTENCE = "Meters cut use on both.[^1]"
SEED = "23"  # draws that sentence, its assertion's pair and one more
INCOMPLETE = "of the sample's"


@pytest.fixture
def page(vault, visit):
    page = visit(review_url(vault.build("--no-computations")))
    draw(page, 3, SEED)
    return page


def accept(vault, page, folder):
    return judge(vault, records_in(export(page, folder)), "--accept-sample")


def test_an_edited_sentence_reopens_and_nothing_else_is_drawn(vault, page, tmp_path):
    draw(page, 4, SEED)
    _, *others = listed(page, "all")
    press(page, *"1111")
    added = " ".join(f"Site {n} has a meter.[^2]" for n in range(20))
    vault.edit(FILE, SENTENCE, f"Meters cut water use on both.[^1] {added}")
    republish(vault, page)
    assert listed(page, "all") == [*listed(page, "changed"), *others]
    assert INCOMPLETE in accept(vault, page, tmp_path)
    listed(page, "changed")
    press(page, "1")
    page.click('[data-do="confirm"]')
    printed = accept(vault, page, tmp_path)
    assert "from a sample" in printed and "0 not recorded" in printed
    rule = records_in(export(page, tmp_path))[0]["sample"]
    assert (rule["size"], rule["of"]) == (4, 12)


def test_all_that_may_have_replaced_a_sentence_must_be_judged(vault, page, tmp_path):
    press(page, *"111")
    vault.edit(FILE, SENTENCE, "North drew less.[^1] So did south.[^1]")
    republish(vault, page)
    expect(page.locator("[data-progress]")).to_contain_text("2 of a sample of 4")
    press(page, "1")
    assert INCOMPLETE in accept(vault, page, tmp_path)
    listed(page, "open")
    press(page, "1")
    assert INCOMPLETE not in accept(vault, page, tmp_path)


def test_a_removed_pair_shrinks_it(vault, page, tmp_path):
    *_, last = listed(page, "all")
    press(page, *"111")
    vault.edit(FILE, f" {SENTENCE}", "")
    vault.edit(FILE, f"[^1]: Grounded in [[{CUT}|Metering cut use on two sites]].\n", "")
    vault.edit(FILE, f'  - "[[{CUT}]]"\n', "")
    republish(vault, page)
    assert listed(page, "all") == [last]
    expect(page.locator("[data-rule]")).to_contain_text("3 of 12")
    rule = records_in(export(page, tmp_path))[0]["sample"]
    assert (rule["size"], rule["drawn"], rule["of"]) == (1, 3, 12)
    assert INCOMPLETE not in accept(vault, page, tmp_path)


def test_it_goes_on_in_another_browser_that_has_verdicts_and_after_edits(
    vault, page, visit, tmp_path
):
    _, *others = listed(page, "all")
    press(page, "ArrowRight", "1")
    file = export(page, tmp_path)
    vault.edit(FILE, "cut use on both", "cut water use on both")
    rename(vault, CHAPTER, "40_output/02-results")
    url = review_url(vault.build("--no-computations"), "02-results")
    other = visit(url)
    sentence, *_ = listed(other, "all")
    press(other, *["ArrowRight"] * 4, "3")
    other.fill("[data-name]", "The auditor")
    import_file(other, file)
    page.goto(url)
    for each in (page, other):
        expect(each.locator("[data-progress]")).to_contain_text("1 of a sample of 3")
        assert listed(each, "all") == [sentence, *others]
    assert len(records_in(export(other, tmp_path))) == 2


def test_a_half_judged_sample_of_version_1_is_drawn_again(page, visit, tmp_path):
    drawn = listed(page, "all")
    press(page, "1")
    [line] = records_in(file := export(page, tmp_path))
    added = ("context_sha256", "place", "whole_chapter", "sample_unjudged")
    file.write_text(json.dumps({k: v for k, v in line.items() if k not in added} | {"version": 1}))
    other = visit(page.url)
    import_file(other, file)
    assert listed(other, "all") == drawn
