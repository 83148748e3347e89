"""`build --pdf`: the files, their frame, and their tags."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from msgspec.structs import replace

from anchorpress.emit.overview import sentence_groups
from anchorpress.emit.site.site import Site
from anchorpress.model.edition import Audience

from benchmarks import large_passage
from helpers import compared_site, handmade
from helpers.leaks import found_in, marker
from helpers.links import dead_links
from helpers.markup import parse
from helpers.queried import of_class
from helpers.typeset import CHAPTER, REPORT, SIDECAR, Pdf, picture, typeset
from helpers.vaults import SMALL, Vault, make_edition, run

pytestmark = pytest.mark.slow

UNCITED = marker("uncited")
SETTINGS = """\
title: Site audit
authors: [Audit team, Works committee]
publisher: Estates office
edition: Second edition
contact: audit@example.org
paper: letter
logo: logo.png
colours: {primary: "#ff0000"}
footer: Printed on site
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    vault = Vault(shutil.copytree(SMALL, tmp_path_factory.mktemp("pdf") / "vault"))
    vault.edit("10_markdown/documents/meter-log.md", "gatehouse", UNCITED)
    vault.write("logo.png", picture())
    vault.write("anchorpress.yml", SETTINGS)
    vault.build("--pdf")
    return vault


@pytest.fixture(scope="module")
def report(built):
    return Pdf((built.site / REPORT).read_bytes())


@pytest.fixture(scope="module")
def every_state():
    about = replace(
        handmade.every_state().about, title=handmade.HOSTILE, url="https://example.org/a/"
    )
    return handmade.every_state(about=about, draft=True, audience=Audience("board", "The board"))


@pytest.fixture(scope="module")
def draft(every_state):
    return typeset(every_state)


def test_the_title_page(report):
    assert report.reader.metadata.title == "Site audit"
    for said in (
        *("Site audit", "Audit team and Works committee", "Estates office", "Printed on site"),
        *("Second edition, as of ", "audit@example.org"),
    ):
        assert said in report.pages[0]
    assert "mailto:audit@example.org" in report.addresses
    cover = report.reader.pages[0]
    assert [image.image.size for image in cover.images] == [(7, 7)]
    assert b"1 0 0 scn" in cover.get_contents().get_data()


def test_the_paper(report, draft):
    sizes = [{tuple(map(round, p.mediabox[2:])) for p in d.reader.pages} for d in (report, draft)]
    assert sizes == [{(612, 792)}, {(595, 842)}]


def test_contents_running_heads_and_page_numbers(report):
    chapter = report.page_of("We looked at two sites.")
    assert f"Findings {chapter + 1}" in report.pages[1]
    assert "Site audit Findings" in report.pages[chapter]
    for number, page in enumerate(report.pages[1:], 2):
        assert f"{number} / {len(report.pages)}" in page


def test_it_is_tagged(built, report):
    assert report.conforms and Pdf((built.site / SIDECAR).read_bytes()).conforms
    assert report.reader.root_object["/Lang"] == "en"
    kinds = {tag["/S"][1:] for tag in report.tags()}
    assert {"H1", "H2", "P", "Table", "TH", "TD", "Link", "Note", "TOC", "Figure"} <= kinds
    assert len(report.tags("Note")) == 4
    assert [*report.outline()][-4:] == [
        (1, "Findings"),
        (2, "Use"),
        (2, "Leaks"),
        (1, "References"),
    ]


def test_an_ordinary_report_has_only_the_fonts_that_come_with_typst(report):
    fonts = (font for page in report.reader.pages for font in page["/Resources"]["/Font"].values())
    names = {font["/BaseFont"].partition("+")[2].partition("-")[0] for font in fonts}
    assert names == {"LibertinusSerif", "DejaVuSansMono"}


def test_the_summary_comes_first_and_then_how_far_it_was_checked(vault):
    front = vault.read(CHAPTER).partition("assertions:")[0]
    front += "assertions: []\nposits: 0\ncreated: 2026-01-05\nupdated: 2026-01-05\n---\n"
    vault.write("40_output/09-brief.md", f"{front}# In brief\n\nAll is well.\n")
    vault.write("anchorpress.yml", "summary: 40_output/09-brief\n")
    titles = [title for level, title in typeset(make_edition(vault.root)).outline() if level == 1]
    assert titles[-4:] == [
        "In brief",
        "How far this report has been checked",
        "Findings",
        "References",
    ]


def test_the_counts_are_those_of_the_site(example_edition):
    pdf = typeset(example_edition)
    page = pdf.page_with("Sentences by status")
    groups = sentence_groups(Site(example_edition).statuses)
    rows = (rf"{re.escape(label.label)} \D+\. {len(own)}" for _, label, own in groups)
    assert re.search(" ".join(rows), page)
    for said in ("One query is open.", "The other side", "Found in the original"):
        assert said in pdf.text
    assert (pdf.remarks, pdf.outside_margins) == ([], [])


def test_each_doubt_gives_the_page_of_its_sentence(example_edition):
    pdf = typeset(example_edition)
    page = pdf.page_with("Open queries")
    queried, disputed = pdf.page_of("3. Exchange the older"), pdf.page_of("credits the whole fall")
    assert f"marked as a posit. See p. {queried + 1}." in page
    assert f"valve supplier See p. {disputed + 1}." in page


def test_results_from_the_authors_records_are_called_that(vault):
    compared_site.add_log(vault)
    run("locate", vault.root, "--apply", expect=0)
    (vault.root / compared_site.LOG_FILE).unlink()
    text = typeset(make_edition(vault.root)).text
    assert "2 results come from the authors’ records" in text
    assert "(found in the original, as recorded on " in text


def test_the_sidecar_holds_the_chains_and_nothing_unpublished(built):
    assert "use fell by 12% on the north site" in Pdf((built.site / SIDECAR).read_bytes()).text
    assert found_in(built.site, [UNCITED]) == {}


def test_the_site_offers_them(built):
    pages = "".join(page.read_text("utf-8") for page in built.site.glob("*.html"))
    assert all(f'href="{path}"' in pages for path in (REPORT, SIDECAR))
    (offers,) = of_class(parse((built.site / "index.html").read_bytes()), "ap-offers")
    assert offers[0].get("href") == REPORT
    assert f'href="{REPORT}"' in (built.site / "method.html").read_text("utf-8")
    assert SIDECAR in (built.site / "chapters/01-findings.html").read_text("utf-8")
    assert dead_links(built.site) == []


def test_another_process_in_another_folder_writes_the_same_bytes(built, tmp_path):
    copy = shutil.copytree(built.root, tmp_path / "elsewhere")
    command = [sys.executable, "-m", "anchorpress", "build", copy, "-o", tmp_path / "site", "--pdf"]
    subprocess.run(command, check=True, env=os.environ | {"PYTHONHASHSEED": "7", "TZ": "XYZ-13"})
    for path in (REPORT, SIDECAR):
        assert (tmp_path / "site" / path).read_bytes() == (built.site / path).read_bytes()


def test_a_build_that_forks_can_follow_one_that_typeset(built, tmp_path, monkeypatch):
    monkeypatch.setattr("anchorpress.publish.write_site._MIN_PARALLEL_FILES", 0)
    run("build", built.root, "-o", tmp_path / "site", "--pdf", expect=0)
    assert (tmp_path / "site" / REPORT).read_bytes() == (built.site / REPORT).read_bytes()


def test_links_out_lead_to_the_site_if_it_has_an_address_and_never_to_a_file(draft, built):
    assert "https://example.org/a/assertions/long.html" in draft.addresses
    for pdf in (draft, Pdf((built.site / SIDECAR).read_bytes())):
        assert all(address.startswith(("https://", "mailto:")) for address in pdf.addresses)


def test_every_page_of_a_draft_for_an_audience_says_so(draft):
    assert draft.conforms
    for page in draft.pages:
        assert "Draft." in page
        assert "For this audience only: The board." in page


def test_the_vaults_text_stays_text(draft):
    assert draft.reader.metadata.title == handmade.HOSTILE
    assert "<script>alert(1)</script>" in draft.pages[0].replace("> <", "><")


def test_a_chapter_and_its_sidecar_are_in_its_language(every_state, draft):
    assert "Validiert" in draft.page_with("Er hält.")
    pdf = typeset(every_state, "chapters/zwei.evidence.pdf")
    assert pdf.reader.root_object["/Lang"] == "de-AT"
    assert "Inhalt" in pdf.pages[1]
    assert "Entwurf." in pdf.pages[-1]


def test_german_throughout(vault):
    vault.write("anchorpress.yml", "language: de\n")
    vault.edit(CHAPTER, "## Leaks", "> [!warning]\n> Nass.\n\n## Leaks")
    text = typeset(make_edition(vault.root)).text
    for said in ("Inhalt", "Wie weit dieser Bericht geprüft ist", "Quelle:", "Warnung"):
        assert said in text
    for english in ("Contents", "Source", "References", "Rationale", "Warning", "original"):
        assert english not in text


@pytest.mark.parametrize("title", ["", " \u200b", "Long " * 200])
def test_a_report_with_no_chapter_and_an_odd_title(title):
    about = replace(handmade.edition_of([]).about, title=title, language="x-klingon")
    pdf = typeset(handmade.edition_of([], about=about, date=None))
    assert pdf.conforms and pdf.outside_margins == []
    assert "This edition has no chapters." in pdf.text


def test_a_long_word_in_large_type_stays_on_the_page(vault):
    word = "Grundwasserbewirtschaftungsmaßnahmenprogramm"
    vault.write("anchorpress.yml", f"title: Das {word}\n")
    vault.edit(CHAPTER, "# Findings", f"# {word.upper()[:45]}")
    for path in (REPORT, SIDECAR):
        pdf = typeset(make_edition(vault.root), path)
        assert pdf.conforms and pdf.outside_margins == []
        assert word in pdf.pages[0]


def test_a_missing_library_is_named_before_any_work(vault, monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    result = run("build", vault.root, "-o", vault.site, "--pdf", expect=2)
    assert "`pdf` extra" in result.stderr
    assert result.stdout == ""
    assert not vault.site.exists()


def test_a_long_passage_is_set_once_in_a_sidecar(tmp_path):
    passage = " ".join(f"The crew walked main {n} and wrote down what it saw." for n in range(60))
    vault = large_passage.write(tmp_path / "vault", 3, passage, lambda n: "Mains were walked")
    text = Pdf((Vault(vault).build("--pdf") / SIDECAR).read_bytes()).text
    assert text.count("walked main 37 ") == 1
    assert text.count("Its words are given above, at note 1.") == 2
