"""A reviewer's work is not lost, and not mixed with another's."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from helpers.reviewing import export, listed, press, records_in, review_url, shown_pair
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


def store(page, site, values):
    root = f"{site.as_uri().removeprefix('file://')}/"
    stored = {key.replace("/site/", root): value for key, value in values.items()}
    page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    page.reload()


def test_version_1_storage_still_opens(site, visit, tmp_path):
    page = visit(review_url(site))
    store(page, site, json.loads((SAMPLES / "storage-v1.json").read_bytes()))
    expect(page.locator("[data-name]")).to_have_value("The auditor")
    assert records_in(export(page, tmp_path)) == records_in(SAMPLES / "export-v1.jsonl")


def test_damaged_storage_does_not_stop_the_page(site, visit):
    page = visit(review_url(site))
    first = shown_pair(page)
    keys = json.loads((SAMPLES / "storage-v1.json").read_bytes())
    junk = ["{", "7", '{"verdict": "maybe"}', "[]", "null"]
    store(page, site, dict(zip(keys, junk, strict=True)) | {"anchorpress-review:1:[": "x"})
    assert shown_pair(page) == first
    press(page, *"1" * 12)
    expect_judged(page, 12)
