"""The review page marks what the tracing found, and offers doubtful pairs first."""

import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from helpers.captioned import (
    BODY,
    CAPTION,
    SAMPLES,
    caption_pair,
    declare_captioned,
    declare_withheld_table,
)
from helpers.doubts import plant_doubts, plant_negation, queried
from helpers.reviewing import (
    CHAPTER,
    CUT,
    LOG,
    PASSAGES,
    draw,
    export,
    import_file,
    judge,
    listed,
    open_pair,
    press,
    records_in,
    republish,
    review_url,
    shown_pair,
)
from helpers.signed import ANNUAL, MODEL, READINGS, declare

QUOTED = "a triumph of careful metering"


@pytest.fixture
def page(vault, visit):
    plant_doubts(vault)
    plant_negation(vault)
    return open_page(vault, visit)


def open_page(vault, visit):
    return visit(review_url(vault.build("--no-computations")))


def go_to(page, pair):
    listed(page, "all")
    page.click(f'[data-overview] [data-id="{pair}"]')


def marks(page, side, part="[data-words]"):
    found = page.locator(f'[data-side="{side}"] {part} [data-traced]')
    return found.evaluate_all("all => all.map(one => `${one.dataset.traced} ${one.textContent}`)")


def remarks(page):
    """By kind, what follows its label."""
    lines = page.locator("[data-remark]").evaluate_all(
        "all => all.map(one => [one.dataset.remark, one.textContent])"
    )
    return {kind: text.partition(": ")[2] for kind, text in lines}


def test_each_step_of_a_chain_lights_its_own_words(page):
    assert marks(page, "upper") == ["found 12%", "missing 47%", f"missing {QUOTED}"]
    assert marks(page, "lower") == ["found 12%", "missing 47%"]
    said = {"figures": "47%", "repeated": "47%", "closes": "", "found": "12%"}
    assert remarks(page) == said | {"quotes": QUOTED}
    press(page, "ArrowRight")
    assert marks(page, "upper") == marks(page, "lower") == ["found 12%", "missing 47%"]
    assert remarks(page) == said
    press(page, "ArrowRight")
    assert marks(page, "lower") == ["found 12%"]
    assert remarks(page) == {"figures": "47%", "closes": "", "found": "12%"}


def test_a_rounded_figure_names_its_value_and_lights_it_after_a_command(vault, visit):
    vault.edit(f"{CHAPTER}.md", "310 m³", "about 300 m³")
    page = open_page(vault, visit)
    open_pair(page, "about 300")
    assert remarks(page) == {"rounded": "300 from 310"}
    assert marks(page, "lower") == marks(page, "lower", '[data-key="title"]') == ["rounded 310"]
    go_to(page, f"{ANNUAL}<-{READINGS}#^s1")
    assert marks(page, "upper", '[data-key="title"]') == ["found 310"]
    go_to(page, f"{READINGS}#^s1")
    assert marks(page, "lower") == ["found 310"]


def test_a_figure_that_other_evidence_holds_is_not_shown_as_this_pair_s(vault, visit):
    vault.edit(f"{CHAPTER}.md", "Meters cut use on both.[^1]", "Use was 310 m³.[^1][^2]")
    page = open_page(vault, visit)
    assert (remarks(page), marks(page, "lower")) == ({"elsewhere": "310"}, [])
    assert listed(page, "doubtful") == []
    expect(page.locator("[data-order]")).to_be_hidden()


def test_a_heading_is_lit_and_a_source_s_date_is_named(vault, visit):
    vault.edit(PASSAGES, "## Use", "## Use in 2019 and 2023")
    vault.edit(f"{LOG}.md", "Use fell on", "In 2023, says the log of 2025, use fell on")
    page = open_page(vault, visit)
    go_to(page, f"{LOG}#^s1")
    assert marks(page, "lower", "[data-heading]") == ["found 2023"]
    assert remarks(page) == {"source": "2025", "found": "2023"}


def test_quoted_words_are_lit_where_a_step_has_them_without_quotation_marks(vault, visit):
    vault.edit(f"{CHAPTER}.md", "Meters cut use on both.", "Use fell “after meters were fitted”.")
    page = open_page(vault, visit)
    assert marks(page, "lower") == ["found after meters were fitted"]


def test_a_figure_over_withheld_evidence_is_no_doubt(vault, visit):
    plant_doubts(vault)
    vault.write("anchorpress.yml", "sources: none\n")
    page = open_page(vault, visit)
    assert remarks(page) == {"withheld": f"{QUOTED} · 12% · 47%"}
    assert listed(page, "doubtful") == []


def test_doubtful_pairs_can_come_first_and_leave_a_sample_as_it_is(page):
    every, doubtful = listed(page, "all"), listed(page, "doubtful")
    assert doubtful == [*every[:3], f"{LOG}#^s2"]
    go_to(page, doubtful[-1])
    assert "negation" in remarks(page)
    draw(page, 6, "seed")
    drawn = listed(page, "all")
    page.click('[data-do="undraw"]')
    page.check("[data-doubtful-first]")
    page.reload()
    assert listed(page, "all") == doubtful + [pair for pair in every if pair not in doubtful]
    assert page.locator("[data-overview] em").count() == 4
    draw(page, 6, "seed")
    assert listed(page, "all") == sorted(drawn, key=lambda pair: pair not in doubtful)


def test_an_exported_pass_closes_the_queries_of_that_very_pair(vault, page, tmp_path):
    first, before = shown_pair(page), queried(vault)
    press(page, "1")
    records = records_in(export(page, tmp_path))
    judge(vault, [record | MODEL for record in records], "--apply")
    assert queried(vault) == before and len(before) == 4
    judge(vault, records, "--apply")
    assert queried(vault) == [("W-FIGURE", LOG), ("W-FIGURE", CUT)]
    republish(vault, page)
    assert first not in listed(page, "doubtful")
    go_to(page, first)
    assert "figures" in remarks(page) and "closes" not in remarks(page)


def test_a_caption_s_pair_marks_the_cells_and_its_pass_covers_them(vault, visit, tmp_path):
    vault.write("anchorpress.yml", "sources: full\n")
    declare(vault, BODY.replace("| 310 m³ |", "| 310 m³ |\n| ~~All~~ | 870 m³ |"))
    page = open_page(vault, visit)
    open_pair(page, CAPTION)
    assert page.locator('[data-key="table"] th').all_inner_texts() == ["Sites", "Drawn"]
    assert marks(page, "upper", '[data-key="table"]') == ["found 310", "missing 870"]
    press(page, "1")
    judge(vault, records_in(export(page, tmp_path)), "--apply")
    assert queried(vault) == []
    vault.edit(f"{CHAPTER}.md", "870", "880")
    republish(vault, page)
    assert listed(page, "changed") == [caption_pair(vault)[0].id]
    assert page.inner_text("[data-difference] ins").strip() == "880"


def test_a_long_table_marks_every_cell_and_names_the_first(vault, visit):
    vault.write("anchorpress.yml", "sources: full\n")
    rows = "".join(f"\n| Site | {number} m³ |" for number in range(7001, 7041))
    declare(vault, BODY.replace("| 310 m³ |", f"| 310 m³ |{rows}"))
    page = open_page(vault, visit)
    open_pair(page, CAPTION)
    assert len(marks(page, "upper", '[data-key="table"]')) == 41
    assert remarks(page)["figures"].endswith("7012 and 28 more")


def test_a_pass_without_sight_of_a_withheld_table_closes_nothing(vault, visit, tmp_path):
    declare_withheld_table(vault)
    page = open_page(vault, visit)
    open_pair(page, CAPTION)
    assert remarks(page) == {"figures": "870", "closes.none": ""}
    press(page, "1")
    judge(vault, records_in(export(page, tmp_path)), "--apply")
    assert queried(vault) == [("W-FIGURE", CHAPTER)]


@pytest.mark.parametrize("stored", [True, False])
def test_earlier_work_on_a_caption_opens_whole(vault, visit, tmp_path, stored):
    declare_captioned(vault)
    page, file = open_page(vault, visit), SAMPLES / "captioned-export.jsonl"
    if stored:
        values = json.loads((SAMPLES / "captioned-storage.json").read_bytes())
        root = f"{vault.site.as_uri().removeprefix('file://')}/"
        values = {key.replace("/site/", root): value for key, value in values.items()}
        page.evaluate("values => Object.assign(localStorage, values)", values)
        page.reload()
    else:
        import_file(page, file)
    assert records_in(export(page, tmp_path)) == records_in(file)
    open_pair(page, CAPTION)
    expect(page.locator("[data-unseen-table]")).to_be_visible()
    press(page, "1")
    assert "upper.table" in records_in(export(page, tmp_path))[1]["context_sha256"]
    open_pair(page, CAPTION)
    expect(page.locator("[data-unseen-table]")).to_be_hidden()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_marks_are_accessible_and_fit_a_phone(vault, visit, serve_site, scheme):
    plant_doubts(vault)
    address = serve_site(vault.build("--no-computations")) + "chapters/01-findings.review.html"
    page = visit(address, phone=True, color_scheme=scheme)
    listed(page, "all")
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    assert [found["id"] for found in Axe().run(page).response["violations"]] == []
