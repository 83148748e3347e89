"""A reviewer's work is not lost, and not mixed with another's."""

import json
import shutil
from itertools import cycle

import pytest
from playwright.sync_api import expect

from helpers.reviewing import (
    CHAPTER,
    CUT,
    export,
    import_file,
    judge,
    kept,
    listed,
    press,
    records_in,
    republish,
    review_url,
    shown_pair,
)
from helpers.vaults import PROJECT, SMALL, run

SAMPLES = PROJECT / "tests" / "commands" / "review" / "samples"
FILL = """() => {
  for (let size = 1 << 22, key = 0; size >= 1; ) {
    try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("small") / "site"
    run("build", SMALL, "-o", folder, "--no-computations", expect=0)
    return folder


def expect_judged(page, count):
    expect(page.locator("[data-progress]")).to_have_text(f"{count} of 12 judged")


def test_two_tabs_keep_each_others_verdicts(site, visit):
    first = visit(review_url(site))
    second = first.context.new_page()
    second.goto(first.url)
    press(first, "1")
    expect_judged(second, 1)
    press(second, "ArrowRight", "3")
    expect_judged(first, 2)
    press(second, "ArrowLeft", "ArrowLeft", "4")
    first.wait_for_function("() => anchorpressReview.lists.filtered('adverse').length === 2")
    press(first, "u")  # what it would take back, the other tab has replaced
    first.reload()
    assert len(listed(first, "adverse")) == 2


def test_two_reports_on_one_origin_do_not_mix_unless_asked(site, visit, tmp_path):
    page = visit(review_url(site))
    press(page, *"111")
    page.goto(review_url(shutil.copytree(site, tmp_path / "moved")))
    expect_judged(page, 0)
    page.click('[data-do="adopt"]')
    expect_judged(page, 3)
    press(page, "1")
    page.goto(review_url(site))
    expect_judged(page, 3)


def test_another_report_in_the_same_place_starts_empty(vault, visit):
    page = visit(review_url(vault.build("--no-computations")))
    press(page, "1")
    vault.write("anchorpress.yml", "title: Another report\nlanguage: de\n")
    vault.build("--no-computations")
    page.reload()
    expect(page.locator("[data-progress]")).to_have_text("0 von 12 beurteilt")


def test_without_storage_the_page_says_so_at_once_and_still_exports(site, visit, tmp_path):
    page = visit(review_url(site))
    expect(page.locator("[data-alarm]")).to_be_hidden()
    page, errors = page.context.new_page(), []
    page.on("pageerror", lambda error: errors.append(error.stack))
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('Denied'); } })"
    )
    page.goto(review_url(site))
    expect(page.locator("[data-alarm]")).to_contain_text("does not let the page store")
    press(page, *"13")
    assert len(records_in(export(page, tmp_path))) == 2
    assert [stack for stack in errors if "js/review-" in stack] == []  # the theme's are its own
    with page.expect_event("dialog") as leaving:
        page.close(run_before_unload=True)
    assert leaving.value.type == "beforeunload"
    leaving.value.accept()


def test_full_storage_is_announced_and_the_work_saved_once_there_is_room(site, visit):
    page = visit(review_url(site))
    page.evaluate(FILL)
    page.reload()
    alarm = page.locator("[data-alarm]")
    expect(alarm).to_contain_text("little or no room")
    press(page, "1")
    expect(alarm).to_contain_text("latest work is not saved")
    expect(alarm).to_be_in_viewport()
    page.evaluate("localStorage.clear()")
    press(page, "1")
    expect(alarm).to_be_hidden()
    page.reload()
    expect_judged(page, 2)


def store(page, site, values, *, fill=False):
    root = f"{site.as_uri().removeprefix('file://')}/"
    stored = {key.replace("/site/", root): value for key, value in values.items()}
    page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    if fill:
        page.evaluate(FILL)
    page.reload()


def sample_of(version):
    return json.loads((SAMPLES / f"storage-v{version}.json").read_bytes())


def undated(records):
    """The pairs of a sample that wait for a verdict are dated by the export."""
    for member in records[0].get("sample_unjudged", {}).get("members", ()):
        del member["date"]
    return records


@pytest.mark.parametrize("version", [1, 2])
def test_stored_work_and_exports_still_open_and_book(site, visit, vault, tmp_path, version):
    file = SAMPLES / f"export-v{version}.jsonl"
    page, other = visit(review_url(site)), visit(review_url(site))
    store(page, site, sample_of(version))
    page.reload()
    import_file(other, file)
    for each in (page, other):
        expect(each.locator("[data-name]")).to_have_value("The auditor")
        expect(each.locator("[data-progress]")).to_contain_text("3 of a sample of")
        assert undated(records_in(export(each, tmp_path))) == undated(records_in(file))
    assert "skipped" not in judge(vault, records_in(file), "--apply")
    assert [record["version"] for record in kept(vault)] == [version] * len(records_in(file))


def test_version_1_storage_opens_whole_where_there_is_no_room(site, visit, tmp_path):
    page = visit(review_url(site))
    store(page, site, sample_of(1), fill=True)
    page.reload()
    assert records_in(export(page, tmp_path)) == records_in(SAMPLES / "export-v1.jsonl")
    expect(page.locator("[data-alarm]")).to_contain_text("little or no room")


def test_a_verdict_of_version_1_binds_its_two_texts_alone(vault, visit, tmp_path):
    site = vault.build("--no-computations")
    page = visit(review_url(site))
    store(page, site, sample_of(1))
    vault.edit(f"{CUT}.md", "# Metering cut", "# Metering raised")
    vault.edit(f"{CHAPTER}.md", "cut use on both", "cut water use on both")
    republish(vault, page)
    assert len(listed(page, "changed")) == 1
    expect(page.locator("[data-publish]")).not_to_be_checked()
    press(page, "1")
    records = records_in(export(page, tmp_path))
    assert [(r["version"], r["sample"]["size"]) for r in records] == [(2, 3), (1, 3), (1, 3)]
    assert records[0]["comment"] == "Clear."


def test_damaged_storage_does_not_stop_the_page(site, visit):
    page = visit(review_url(site))
    first = shown_pair(page)
    junk = cycle(["{", "7", '{"verdict": "maybe"}', "[]", "null"])
    damaged = {key: next(junk) for key in sample_of(1) | sample_of(2)}
    store(page, site, damaged | {"anchorpress-review:1:[": "x"})
    assert shown_pair(page) == first
    press(page, *"1" * 12)
    expect_judged(page, 12)
