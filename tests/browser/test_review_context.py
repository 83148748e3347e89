"""A pair shows all that its verdict binds, and reopens when any of it changes."""

import csv
import io

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from pypdf import PdfReader

from helpers.reviewing import (
    CHAPTER,
    CUT,
    LOG,
    PASSAGES,
    add_context,
    export,
    judge,
    kept,
    listed,
    open_pair,
    press,
    records_in,
    republish,
    review_url,
)
from helpers.signed import GUIDE, READINGS, edition_of

SCRIPT = "tools/analysis/total.py"


@pytest.fixture
def page(vault, visit):
    add_context(vault)
    return visit(review_url(vault.build("--no-computations")))


def open_source_pair(page, statement):
    listed(page, "source")
    page.click(f'[data-overview] [data-id="{statement}"]')


def shown(page, key, inner=""):
    found = page.locator(f'[data-pair] [data-key="{key}"] {inner}')
    expect(found.first).to_be_visible()
    return found


def test_context_is_in_view_without_asking(vault, visit, serve_site):
    add_context(vault)
    page = visit(serve_site(vault.build("--no-computations")) + "chapters/01-findings.review.html")
    assert page.locator("[data-words] s").all_inner_texts() == ["never"]
    expect(page.locator('[data-side="upper"] [data-words]')).to_have_text(
        "Meters never cut use on both."
    )
    expect(shown(page, "title")).to_have_text("Metering cut use on two sites")
    open_pair(page, "310 m³")
    assert shown(page, "row", "td").all_inner_texts() == ["Both", "310 m³"]
    expect(shown(page, "column")).to_have_text("Drawn")
    open_source_pair(page, f"{LOG}#^s2")
    assert shown(page, "table-header", "th").all_inner_texts() == ["Site", "2024", "2025"]
    assert shown(page, "table-header", "td").all_inner_texts() == ["North", "9", "14"]
    assert shown(page, "table-header", "[data-traced]").all_inner_texts() == ["2024", "2025"]
    open_source_pair(page, f"{LOG}#^s1")
    expect(shown(page, "picture", "img")).to_have_js_property("naturalWidth", 90)
    open_source_pair(page, f"{GUIDE}#^s1")
    expect(shown(page, "reference")).to_contain_text("A guide to metering")
    expect(shown(page, "citation")).to_contain_text("p. 4")
    open_source_pair(page, f"{READINGS}#^s1")
    expect(shown(page, "script", "pre")).to_contain_text("csv.DictReader")
    expect(shown(page, "data", "pre")).to_contain_text("site,")
    assert shown(page, "data", "a").get_attribute("href").endswith("/readings.csv")
    expect(shown(page, "module")).to_have_text("Withheld in this edition.")
    page.set_viewport_size({"width": 375, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    assert [found["id"] for found in Axe().run(page).response["violations"]] == []


def test_the_export_binds_it_and_the_csv_and_the_record_carry_it(vault, page, tmp_path):
    press(page, *"1" * 12)
    records = records_in(export(page, tmp_path))
    digests = {pair.id: pair.context_digests for pair in edition_of(vault).pairs()}
    assert {r["id"]: r["context_sha256"] for r in records} == digests
    judge(vault, records, "--apply")
    assert [r["unseen"] for r in kept(vault) if "unseen" in r] == [["lower.module"]]
    with export(page, tmp_path, button="csv").open(encoding="utf-8-sig", newline="") as stream:
        rows = {row["id"]: row for row in csv.DictReader(stream)}
    assert "Site | 2024 | 2025" in rows[f"{LOG}#^s2"]["lower_context"]
    assert "Metering cut use" in rows[f"{CUT}<-{LOG}#^s1"]["upper_context"]
    printed = " ".join(sheet.extract_text() for sheet in PdfReader(io.BytesIO(page.pdf())).pages)
    assert "csv.DictReader" in printed and "Drawn" in printed


def test_a_change_of_context_reopens_the_pair_and_is_shown(vault, page):
    press(page, *"1" * 12)
    vault.edit(PASSAGES, "| 2024 | 2025 |", "| 2023 | 2025 |")
    vault.edit(SCRIPT, "print(sum(", "print(310 or sum(")
    vault.edit("10_markdown/documents/use.svg", 'width="60"', 'width="6"')
    vault.edit(f"{GUIDE}.md", "p. 4", "p. 40")
    vault.edit(f"{CUT}.md", "# Metering cut", "# Metering raised")
    vault.edit(f"{CHAPTER}.md", "| Drawn |", "| Saved |")
    republish(vault, page)
    differences = []
    for place in range(len(listed(page, "changed"))):
        page.locator("[data-overview] button").nth(place).click()
        added = "".join(page.locator("[data-difference] ins").all_inner_texts()).strip()
        differences.append(added or page.inner_text("[data-difference]:visible dd"))
    assert differences == [
        "raised",
        "raised",
        "The file’s content has changed.",
        "Saved",
        'print(310 or sum(int(row["m3"])',
        "2023",
        "40",
    ]
