"""The example vault's originals hold its passages, and show what its README says they show."""

import json
from collections import defaultdict

import pytest
from pypdf import PdfReader

from anchorpress.originals.reading import read_original

from helpers.vaults import EXAMPLE, run

ORIGINALS = sorted((EXAMPLE / "00_sources").iterdir())


def test_every_passage_is_found_unless_its_original_is_left_out():
    outcomes = defaultdict(set)
    for result in json.loads(run("locate", EXAMPLE, "--format", "json", expect=0).stdout)[
        "results"
    ]:
        outcomes[result["id"].partition("#")[0].rpartition("/")[2]].add(result["outcome"])
    assert outcomes == {original.stem: {"found"} for original in ORIGINALS} | {
        "interview-repair-crews": {"not-compared"},
        "meter-test-report": {"not-compared"},
        "pressure-trial-millbrook": {"not-compared"},
    }


def test_the_only_finding_is_the_objection(example):
    assert [finding["code"] for finding in example.findings()] == ["W-OBJECTION"]


@pytest.mark.parametrize("original", ORIGINALS, ids=lambda file: file.name)
def test_an_original_says_that_it_is_invented(original):
    document = read_original(original.read_bytes(), original.name)
    assert any("Invented for the Anchorpress example" in s.text for s in document.segments)


@pytest.mark.parametrize("pdf", sorted(EXAMPLE.glob("00_sources/*.pdf")), ids=lambda f: f.name)
def test_a_pdf_embeds_its_fonts_so_that_snips_look_the_same_everywhere(pdf):
    fonts = [font for page in PdfReader(pdf).pages for font in page["/Resources"]["/Font"].values()]
    assert fonts
    assert all("/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"] for font in fonts)
