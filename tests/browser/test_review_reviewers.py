"""Several reviewers at one browser each have their own work."""

import pytest
from playwright.sync_api import expect

from helpers.reviewing import (
    PASS,
    draw,
    export,
    import_file,
    press,
    records_in,
    review_url,
    write_comment,
)
from helpers.vaults import SMALL, run

AUDITOR, CLERK = "The auditor", "The clerk"


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("small") / "site"
    run("build", SMALL, "-o", folder, "--no-computations", expect=0)
    return review_url(folder)


@pytest.fixture
def page(url, visit):
    return visit(url)


def enter_name(page, name):
    page.fill("[data-name]", "")
    page.keyboard.type(name)
    page.click("[data-position]")


def handed_in(page, folder, name):
    return [(r["reviewer"], r.get("verdict")) for r in records_in(export(page, folder, name))]


def test_another_name_opens_other_work_and_the_first_brings_its_own_back(page, tmp_path):
    draw(page, 3, "23")
    write_comment(page, "Mine.")
    press(page, "3")
    enter_name(page, AUDITOR)
    page.fill("[data-name]", CLERK)
    page.click('[data-do="export"]')
    expect(page.locator("[data-outcome]")).to_contain_text(f"no verdict or comment by “{CLERK}”")
    expect(page.locator("[data-whose]")).to_contain_text(CLERK)
    press(page, "u")
    expect(page.locator("[data-progress]")).to_have_text("0 of 12 judged")
    expect(page.locator("[data-comment]")).to_have_value("")
    press(page, "1")
    page.reload()
    assert handed_in(page, tmp_path, CLERK) == [(CLERK, PASS)]
    enter_name(page, " the  Auditor")
    expect(page.locator("[data-progress]")).to_have_text("1 of a sample of 3 judged")
    assert handed_in(page, tmp_path, AUDITOR) == [(AUDITOR, "overreaches")]
    assert page.locator("datalist option").all_text_contents() == [AUDITOR, CLERK]


def test_each_export_has_a_file_name_of_its_own(page, tmp_path):
    page.clock.set_fixed_time("2026-03-01T12:00:00")
    press(page, "1")
    names = [export(page, tmp_path).name for _ in range(2)]
    enter_name(page, "The/clerk")
    press(page, "1")
    names.append(export(page, tmp_path, "The/clerk").name)
    assert len(set(names)) == 3
    assert "the-auditor-2026-03-01" in names[1] and "the-clerk-2026-03-01" in names[2]


def test_handing_over_and_correcting_a_name(page, tmp_path):
    press(page, "3")
    enter_name(page, AUDITOR)
    page.click('[data-do="hand-over"]')
    expect(page.locator("[data-name]")).to_have_value("")
    assert "overreaches" not in page.inner_text("[data-last]")
    press(page, "1", "1")
    enter_name(page, "The clrek")
    page.click('[data-do="correct"]')
    for name, outcome in ((AUDITOR, "not changed"), (CLERK, "now under the name")):
        page.fill("[data-spelling]", name)
        press(page, "Enter")
        expect(page.locator("[data-outcome]")).to_contain_text(outcome)
    assert handed_in(page, tmp_path, CLERK) == [(CLERK, PASS)] * 2

    page.click('[data-do="hand-over"]')
    press(page, "ArrowRight", "4")
    assert handed_in(page, tmp_path, AUDITOR) == [
        (AUDITOR, "overreaches"),
        (AUDITOR, "contradicts"),
    ]
    page.click('[data-do="hand-over"]')
    expect(page.locator("[data-progress]")).to_have_text("0 of 12 judged")


def test_a_tab_stays_with_its_reviewer(page, tmp_path):
    second = page.context.new_page()
    second.goto(page.url)
    press(page, "3")
    enter_name(page, AUDITOR)
    expect(second.locator("[data-whose]")).to_contain_text(AUDITOR)
    enter_name(second, CLERK)
    press(second, "1")
    page.reload()
    press(page, "4")
    assert handed_in(second, tmp_path, CLERK) == [(CLERK, PASS)]
    assert [verdict for _, verdict in handed_in(page, tmp_path, AUDITOR)] == [
        "overreaches",
        "contradicts",
    ]


def test_another_reviewers_file_is_refused_or_opened_as_theirs(page, visit, tmp_path):
    press(page, "3")
    file = export(page, tmp_path)
    other = visit(page.url)
    press(other, "ArrowRight", "1")
    assert "Nothing was imported" in import_file(other, file)
    enter_name(other, CLERK)
    assert "Nothing was imported" in import_file(other, file)
    other.click('[data-do="hand-over"]')
    import_file(other, file)
    expect(other.locator("[data-whose]")).to_contain_text(AUDITOR)
    assert handed_in(other, tmp_path, AUDITOR) == [(AUDITOR, "overreaches")]
    assert handed_in(other, tmp_path, CLERK) == [(CLERK, PASS)]
