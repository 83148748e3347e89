"""The notes at the foot of a PDF's pages."""

import re

import pytest

from anchorpress.emit.pdf.repeats import placed_notes
from anchorpress.emit.site.site import Site
from anchorpress.emit.warnings import warnings_of
from anchorpress.model.nodes import MARKER_KINDS

from helpers import compared_site, handmade
from helpers.typeset import CHAPTER, report_with, typeset
from helpers.vaults import make_edition

pytestmark = pytest.mark.slow

FILLER = "The crews went out again and read every meter on the site. " * 9
CLAIM, DISPUTED = "Metering cut use on two sites", "Contested:"


def test_a_note_gives_status_claim_source_and_page(vault):
    compared_site.add_log(vault)
    page = typeset(make_edition(vault.root)).page_with("We looked at two sites.")
    assert re.search(rf"1 \w+[^·]* · {CLAIM}\. Sources?: ", page)
    assert "Meter log, p. 12 (found in the original)" in page
    assert "Rationale: what worked twice is worth a third try." in page
    assert "Open question: what the third site uses." in page


def test_every_open_warning_is_on_the_page_of_its_sentence():
    edition = handmade.every_state()
    pdf, kinds = typeset(edition), set()
    for marker in (n for n in edition.nodes.values() if n.kind in MARKER_KINDS):
        text = Site(edition).in_language(edition[marker.owner].lang).text
        for warning in warnings_of(edition, text, [marker]):
            pages = [page for page in pdf.pages if f"{marker.text}{marker.number}" in page]
            assert pages and all(f"{warning.label}: {warning.words}" in page for page in pages)
            kinds.add(warning.kind)
    assert {"broken", "failed", "withdrawn", "contested", "withheld"} <= kinds


def test_a_note_that_is_cited_again_is_on_each_page_that_cites_it(vault):
    cited = (f"{FILLER}Cut again.[^1] {FILLER * (n % 3)}Still disputed.[^3]" for n in range(30))
    pdf = report_with(vault, "\n\n".join(cited))
    pages = [page for page in pdf.pages if "crews went out" in page]
    assert len(pages) > 8
    for page in pages:
        assert "Cut again." not in page or CLAIM in page
        assert "Still disputed." not in page or DISPUTED in page
    assert sum(page.count(CLAIM) for page in pages) < len(pages) * 1.3


def test_markers_that_share_a_number_keep_their_own_queries(vault):
    page = report_with(vault, "They drew 999 m³.[^1] Or else 888 m³.[^1]").page_with(
        "Together they"
    )
    assert "on both.1 " in page and "999 m³.1 ? " in page
    for figure, sentence in (("999", "They drew 999 m³."), ("888", "Or else 888 m³.")):
        assert f"The figure {figure} is not in the evidence. The sentence: “{sentence}”" in page


def test_a_missing_figure_is_marked_in_a_sentence_and_in_a_table(vault):
    def marks(pdf):
        page = pdf.reader.pages[pdf.page_of("We looked at")]
        return len(re.findall(rb"\[[\d. ]+\] ?0 d", page.get_contents().get_data()))

    sound = marks(report_with(vault, "Use fell by 12%.[^1]"))
    table = "Table 1: Use[^1]\n\n| Site | Fall |\n|---|---|\n| North | 77% |\n| South | 9% |"
    assert marks(report_with(vault, f"They drew **999** m³.[^1]\n\n{table}")) == sound + 2


def test_a_waived_query_stays_out(vault):
    waiver = '{code: W-FIGURE, path: 40_output/01-findings, text: "999", reason: Rounded up.}'
    vault.write("anchorpress.yml", f"allow: [{waiver}]")
    text = report_with(vault, "They drew 999 m³.[^1]").text
    assert "999 m³.1 " in text
    assert not re.search("Queried|Rounded up|The figure 999", text)


def test_markers_side_by_side_are_not_one_number(vault):
    assert "Both hold.1,2" in report_with(vault, "Both hold.[^1][^2]").text


@pytest.mark.parametrize("figure", ["12", "12 m³", "10<sup>3</sup>", "**12**"])
def test_a_marker_after_a_figure_is_not_its_power(vault, figure):
    text = report_with(vault, f"It fell by {figure}[^4] in all.[^4]").text
    assert re.search(r"It fell by [\d m³]+\[3\] in all\.3 ", text)


def test_markers_in_headings_captions_and_cells(vault):
    vault.edit(CHAPTER, "# Findings", "# Findings[^a]")
    places = "title", "heading", "caption", "header", "cell"
    notes = (
        f"[^{n}]: Posit: of the {p}. Open evidence question: why."
        for n, p in zip("abcde", places, strict=True)
    )
    vault.append(CHAPTER, "\n".join(notes))
    table = "Table 1: Use[^c]\n\n| Site[^d] | [Use](https://example.org/) |\n|-|-|\n| A | x[^e] |\n"
    pdf = report_with(vault, f"## Sure[^b]\n\n{table}" + "| B | y |\n" * 80)
    assert pdf.conforms
    for place in places:
        assert pdf.text.count(f"Rationale: of the {place}.") == 1
    assert {(1, "Findings"), (2, "Sure")} <= {*pdf.outline()}
    assert "Rationale" not in pdf.pages[1]


def test_a_note_longer_than_a_page_is_whole_and_is_referred_to_later(vault):
    words = [f"w{number}x" for number in range(3000)]
    vault.edit(CHAPTER, "what worked twice", " ".join(words))
    pdf = report_with(vault, "Try it.[^4]\n\n" + f"{FILLER}\n\n" * 30)
    assert re.findall(r"w\d+x", pdf.text) == words
    first = pdf.page_of("w0x") + 1
    assert f"This note is given in full on p. {first}." in pdf.page_with("should get a meter too")


def test_a_marker_within_a_posit_brings_its_note_and_its_warnings(vault):
    vault.edit(CHAPTER, "disputed.[^3]", "disputed.")
    vault.edit(CHAPTER, "twice", "twice[^3]")
    page = report_with(vault, "").page_with("We looked")
    assert re.search(r"twice\[(\d)\].* \[\1\] Contested", page) and DISPUTED in page


def test_a_marker_leads_to_the_note_of_its_own_chapter():
    pdf = typeset(handmade.every_state())
    german = pdf.page_of("Er hält.")
    assert pdf.pages_linked_from(german)[0] == german


def test_a_layout_that_never_settles_prints_every_note():
    def pages_of(printed_at):
        """Whatever is not printed lands on a page of its own."""
        alone = next((m for m, at in enumerate(printed_at) if m != at), None)
        return [int(marker == alone) * (marker + 1) for marker in range(len(printed_at))]

    assert placed_notes([0] * 50, pages_of) == [*range(50)]


def test_a_note_is_printed_once_on_a_page():
    assert placed_notes([0, 1, 0, 0, 0, 1], lambda _: [1, 1, 1, 2, 2, 2]) == [0, 1, 0, 3, 3, 5]
