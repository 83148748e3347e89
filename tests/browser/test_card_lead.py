"""What a card shows before the reader unfolds anything."""

import pytest
from playwright.sync_api import expect

from anchorpress.emit.interface_text import text_for
from anchorpress.emit.site.outputs import site_outputs
from anchorpress.emit.warnings import warnings_of

from helpers import handmade


def opened(page, marker):
    page.locator(marker).first.click()
    return page.locator("[data-card]")


@pytest.fixture(scope="module")
def every_state(tmp_path_factory):
    edition = handmade.every_state()
    site = handmade.write(site_outputs(edition), tmp_path_factory.mktemp("states"))
    return edition, (site / "chapters/one.html").as_uri()


def test_warning_words_author_and_checks_come_in_that_order(visit, example_url):
    page = visit(example_url + "chapters/03-what-to-do.html")
    said = opened(page, ".ap-marker[data-tone=queried]").inner_text().replace("\xa0", " ")
    expected = [
        "supports only part of the claim",
        "An accelerated programme would not repay",
        "Tarn Valley Metrology Laboratory, Accuracy of older household meters in Marrowfen",
        "(revised) (2026)",
        "p. 1\n",
        "found in the original",
        "After correcting a calibration fault",
        "While a query is open, this does not count as checked.",
    ]
    assert sorted(expected, key=said.index) == expected
    assert "paraphrase" not in said and "Review of this link" not in said


def test_each_open_warning_stands_once_and_unfolded(visit, every_state):
    edition, url = every_state
    page, text, kinds = visit(url), text_for("en", edition.vocabulary.format), set()
    for number in range(1, 9):
        said = opened(page, f"[data-cite='one#c-{number}']").inner_text()
        warnings = warnings_of(edition, text, [edition[f"one#c-{number}"]])
        for warning in warnings:
            alike = {other.remarks for other in warnings if other.words == warning.words}
            assert said.count(f"{warning.label}: {warning.words}") == len(alike)
            assert all(remark in said for remark in warning.remarks)
            kinds.add(warning.kind)
        assert "Superseded by" not in said and "Contested by" not in said
    assert kinds >= {"failed", "broken", "withdrawn", "superseded", "contested", "withheld"}


def test_a_result_is_no_quotation_and_says_that_it_failed(visit, every_state):
    card = opened(visit(every_state[1]), "[data-cite='one#c-1']")
    result = card.locator('.ap-piece[data-kind="computation"]').first
    expect(result).to_contain_text("not a quotationNot reproduced")
    expect(result.locator("blockquote")).to_have_count(0)


def test_the_other_side_of_a_dispute_is_not_folded(visit, example_url):
    page = visit(example_url + "chapters/03-what-to-do.html")
    rival = opened(page, ".ap-marker[data-tone=caution]").locator(".ap-card__rival")
    expect(rival.locator(".ap-title")).to_contain_text("The closure of the dye works")
    expect(rival.locator("blockquote")).to_be_visible()


def test_of_two_claims_that_of_the_first_passage_stays_in_view(visit, example_url):
    page = visit(example_url + "chapters/03-what-to-do.html", phone=True)
    card = opened(page, ".ap-marker[href='#note_2']")
    expect(card.locator("blockquote").first).to_contain_text("In the six utilities")
    expect(card.locator(".ap-claim").first).to_contain_text("utilities")
    expect(card.locator(".ap-claim").first).to_be_in_viewport(ratio=0.9)


def test_a_sheet_repeats_the_whole_sentence_and_sets_off_its_own_words(visit, example_url):
    page = visit(example_url + "chapters/03-what-to-do.html", phone=True)
    page.locator(".ap-marker[data-tone=caution]").first.tap()
    repeated = page.locator(".ap-card__sentence")
    expect(repeated).to_be_in_viewport(ratio=1)
    expect(repeated).to_contain_text("to lower pressure, while the leak survey puts most of it")
    expect(repeated.locator("mark")).to_have_text(
        "The valve supplier credits the whole fall to lower pressure,"
    )


def test_each_of_two_claims_has_its_own_badge_and_a_passage(visit, example_url):
    card = opened(visit(example_url + "chapters/03-what-to-do.html"), ".ap-marker[href='#note_2']")
    expect(card.locator(".ap-card__evidence > .ap-piece > blockquote")).to_contain_text(
        ["In the six utilities", "ten working days"]
    )
    expect(card.locator(".ap-claim .ap-badge")).to_contain_text(
        ["Validated (declared)", "Verified (declared)"]
    )


def test_without_figures_the_passage_closest_to_the_sentence_leads(visit, example_url):
    card = opened(visit(example_url + "chapters/03-what-to-do.html"), ".ap-marker[href='#note_4']")
    expect(card.locator("blockquote").first).to_contain_text("whole")


def test_a_long_sentence_leaves_a_sheet_room_for_its_warning(vault, visit):
    vault.edit("40_output/01-findings.md", "is disputed.", f"is {'hotly and ' * 150}disputed.")
    page = visit((vault.build() / "chapters/01-findings.html").as_uri(), phone=True)
    card = opened(page, ".ap-marker[href='#note_3']")
    expect(card.locator("[data-warning]").first).to_be_in_viewport(ratio=0.99)
    card.locator(".ap-card__sentence").press("End")
    page.wait_for_function("() => document.querySelector('.ap-card__sentence').scrollTop > 0")
