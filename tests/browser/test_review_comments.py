"""No comment is lost, and no verdict whose pair is."""

import pytest
from playwright.sync_api import expect

from helpers.reviewing import (
    CHAPTER,
    CUT,
    LOG,
    ROSE,
    export,
    import_file,
    judge,
    kept,
    listed,
    open_pair,
    press,
    records_in,
    republish,
    review_url,
    write_comment,
)
from helpers.vaults import bundle_of

FILE = f"{CHAPTER}.md"


@pytest.fixture
def page(vault, visit):
    return visit(review_url(vault.build("--no-computations")))


def said(file):
    return [(r.get("verdict"), r.get("comment")) for r in records_in(file)]


def test_only_a_marked_comment_is_published(vault, page, tmp_path):
    press(page, "m")
    expect(page.locator("[data-publish]")).not_to_be_checked()
    press(page, "Enter")
    write_comment(page, "For all.", publish=True)
    press(page, "1")
    write_comment(page, "For the authors.")
    press(page, "1")
    judge(vault, records_in(export(page, tmp_path)), "--apply")
    edges = bundle_of(vault.build("--no-computations"))["edges"]
    given = [verdict.get("comment") for edge in edges for verdict in edge.get("verdicts", ())]
    assert sorted(given, key=bool) == [None, "For all."]


def test_comments_survive_a_second_export_an_edit_and_another_browser(vault, page, visit, tmp_path):
    other = visit(page.url)
    write_comment(page, "Which meters?")
    alone = export(page, tmp_path)
    assert said(alone) == [(None, "Which meters?")]
    open_pair(page, "Together they drew")
    press(page, "1")
    open_pair(page, "Whether leaks")
    press(page, "3")
    first = export(page, tmp_path)
    judge(vault, records_in(first), "--apply")
    import_file(other, first)
    for words, comment in (("Together they drew", "Rounded?"), ("Whether leaks", "By whom?")):
        open_pair(page, words)
        write_comment(page, comment)
    vault.edit(FILE, "fell is disputed", "fell is much disputed")
    vault.edit(FILE, "cut use on both", "cut water use on both")
    republish(vault, page)
    second = export(page, tmp_path)
    expected = [(None, "Which meters?"), ("fully supports", "Rounded?"), (None, "By whom?")]
    assert said(second) == expected
    other.reload()
    for file in (second, first, alone):
        import_file(other, file)
    assert said(export(other, tmp_path)) == expected
    printed = judge(vault, records_in(second), "--apply")
    for _, comment in expected:
        assert comment in printed and comment in [r.get("comment") for r in kept(vault)]


def test_the_later_comment_wins_whichever_verdict_does(page, visit, tmp_path):
    other = visit(page.url)
    write_comment(page, "First thought.")
    press(page, "3")
    import_file(other, early := export(page, tmp_path))
    open_pair(other, "Meters cut")
    write_comment(other, "Second thought.", publish=True)
    open_pair(page, "Meters cut")
    press(page, "1")
    import_file(page, export(other, tmp_path))
    [line] = records_in(export(page, tmp_path))
    assert (line["verdict"], line["comment"]) == ("fully supports", "Second thought.")
    assert line["publish_comment"] is True
    open_pair(page, "Meters cut")
    write_comment(page, "")
    import_file(page, early)
    import_file(other, export(page, tmp_path))
    assert said(export(other, tmp_path)) == [("fully supports", None)]


def test_work_that_has_lost_its_pair_is_listed_and_handed_in(vault, page, visit, tmp_path):
    write_comment(page, "Too sure.")
    press(page, "3")
    open_pair(page, f"{ROSE}<-{LOG}#^s2")
    press(page, "4")
    vault.edit(FILE, "Meters cut use on both.", "Less water was drawn afterwards.")
    vault.edit(FILE, f"[[{ROSE}]] and ", "")
    vault.edit(FILE, f'  - "[[{ROSE}]]"\n', "")
    republish(vault, page)
    assert listed(page, "adverse") == listed(page, "changed") == []
    open_pair(page, CUT)
    expect(page.locator("[data-unclear]")).to_be_visible()
    strays = page.locator("[data-stray]")
    expect(strays.filter(has_text="Too sure.")).to_contain_text("unclear")
    expect(strays.filter(has_text="contradicts")).to_contain_text("no longer in this chapter")
    file = export(page, tmp_path)
    printed = judge(vault, records_in(file), "--apply")
    assert "skipped" in printed and "Too sure." in printed
    assert [r.get("verdict") or r["comment"] for r in kept(vault)] == ["contradicts", "Too sure."]

    other = visit(page.url)
    import_file(other, file)
    expect(other.locator("[data-stray]")).to_have_count(2)
    other.locator("[data-stray] button").first.click()
    expect(other.locator("[data-stray]")).to_have_count(1)
    press(other, "u")
    expect(other.locator("[data-stray]")).to_have_count(2)


def test_a_stray_never_shares_its_id_with_a_verdict_in_the_export(vault, visit, tmp_path):
    sentence = "Meters cut use on both.[^1]"
    vault.edit(FILE, sentence, f"{sentence} {sentence}")
    page = visit(review_url(vault.build("--no-computations")))
    listed(page, "chapter")
    press(page, "3", "4")
    vault.edit(FILE, f"{sentence} ", "")
    republish(vault, page)
    press(page, "1")
    records = records_in(export(page, tmp_path))
    assert len({record["id"] for record in records}) == 3
    judge(vault, records, "--apply")
    assert [record["verdict"] for record in kept(vault)] == ["fully supports"]
