"""`build --pdf`, read back with another library."""

import base64
import io
import os
import re
import shutil
import subprocess
import sys

import pytest
from msgspec.structs import replace
from PIL import Image
from pypdf import PdfReader

from anchorpress.emit.pdf import pdf_extension
from anchorpress.emit.registry import listed_outputs
from anchorpress.model.edition import Audience, Branding

from helpers import handmade
from helpers.leaks import found_in, marker
from helpers.links import dead_links
from helpers.rich_text import write_rich_text
from helpers.specimens import CHAPTER
from helpers.vaults import SMALL, Vault, make_edition, run

pytestmark = pytest.mark.slow

REPORT, SIDECAR = "report.pdf", "chapters/01-findings.evidence.pdf"
UNCITED = marker("uncited")


def texts(pdf):
    return [" ".join(page.extract_text().split()) for page in pdf.pages]


def links(page):
    return [annotation.get_object() for annotation in page.get("/Annots", [])]


def addresses(pdf):
    return {link["/A"]["/URI"] for page in pdf.pages for link in links(page) if "/A" in link}


def typeset(path, edition):
    outputs = {output.path: output for output in listed_outputs(edition, [pdf_extension()])}
    return PdfReader(io.BytesIO(outputs[path].render()))


def png(size):
    file = io.BytesIO()
    Image.new("RGB", (size, size), "teal").save(file, "PNG")
    return file.getvalue()


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    vault = Vault(shutil.copytree(SMALL, tmp_path_factory.mktemp("pdf") / "vault"))
    vault.edit("10_markdown/documents/meter-log.md", "gatehouse", UNCITED)
    vault.write("logo.png", png(7))
    vault.write(
        "anchorpress.yml",
        'title: Site audit\nlogo: logo.png\ncolours: {primary: "#ff0000"}\n'
        "footer: Estates office\n",
    )
    vault.build("--pdf")
    return vault


@pytest.fixture(scope="module")
def every_state():
    about = replace(
        handmade.every_state().about, title=handmade.HOSTILE, url="https://example.org/a/"
    )
    return handmade.every_state(about=about, draft=True, audience=Audience("board", "The board"))


@pytest.fixture(scope="module")
def draft(every_state):
    return typeset(REPORT, every_state)


def test_the_report_has_a_title_page_contents_running_heads_and_page_numbers(built):
    pdf = PdfReader(built.site / REPORT)
    cover, contents, chapter, *_ = texts(pdf)
    assert pdf.metadata.title == "Site audit"
    assert "Site audit" in cover
    assert "Findings 3" in " ".join(contents.replace(".", " ").split())
    assert "not that it is true" in contents
    assert "We looked at two sites. Meters cut use on both." in chapter
    assert "Site audit" in chapter
    assert f"3 / {len(pdf.pages)}" in chapter
    assert "Contested" in chapter
    assert "Shade by status" not in chapter


def test_it_is_branded(built):
    cover = PdfReader(built.site / REPORT).pages[0]
    assert [image.image.size for image in cover.images] == [(7, 7)]
    assert b"1 0 0 rg" in cover.get_contents().get_data()
    assert "Estates office" in cover.extract_text()


def test_the_sidecar_holds_the_chains_and_nothing_unpublished(built):
    assert "use fell by 12% on the north site" in " ".join(texts(PdfReader(built.site / SIDECAR)))
    assert found_in(built.site, [UNCITED]) == {}


def test_the_site_offers_them(built):
    assert all(
        f'href="{path}"' in (built.site / "index.html").read_text("utf-8")
        for path in (REPORT, SIDECAR)
    )
    assert SIDECAR in (built.site / "chapters/01-findings.html").read_text("utf-8")
    assert dead_links(built.site) == []


def test_another_process_in_another_folder_writes_the_same_bytes(built, tmp_path):
    copy = shutil.copytree(built.root, tmp_path / "elsewhere")
    command = [sys.executable, "-m", "anchorpress", "build", copy, "-o", tmp_path / "site", "--pdf"]
    subprocess.run(command, check=True, env=os.environ | {"PYTHONHASHSEED": "7"})
    for path in (REPORT, SIDECAR):
        assert (tmp_path / "site" / path).read_bytes() == (built.site / path).read_bytes()


def test_a_marker_leads_to_the_note_of_its_own_chapter(draft):
    (german,) = (n for n, text in enumerate(texts(draft)) if "Er hält." in text)
    first = next(link["/Dest"] for link in links(draft.pages[german]) if "/Dest" in link)
    assert draft.get_destination_page_number(draft.named_destinations[first]) == german
    assert "Validiert" in texts(draft)[german]


def test_links_out_lead_to_the_site_if_it_has_an_address_and_never_to_a_file(draft, built):
    assert "https://example.org/a/assertions/long.html" in addresses(draft)
    for pdf in (draft, PdfReader(built.site / SIDECAR)):
        assert all(address.startswith("https://") for address in addresses(pdf))


def test_every_page_of_a_draft_for_an_audience_says_so(draft):
    for text in texts(draft):
        assert "Draft." in text
        assert "For this audience only: The board." in text


def test_the_vaults_text_stays_text(draft):
    assert draft.metadata.title == handmade.HOSTILE
    assert "<script>alert(1)</script>" in texts(draft)[0]


def test_a_sidecar_is_in_its_chapters_language(every_state):
    pdf = typeset("chapters/zwei.evidence.pdf", every_state)
    assert pdf.root_object["/Lang"] == "de-AT"
    assert "Inhalt" in texts(pdf)[1]
    assert "Entwurf." in texts(pdf)[-1]


@pytest.mark.parametrize("inside", [True, False])
def test_an_svg_gets_the_pictures_inside_it_and_no_file(tmp_path, inside):
    (tmp_path / "private.png").write_bytes(png(5))
    embedded = f"data:image/png;base64,{base64.b64encode(png(5)).decode()}"
    address = embedded if inside else (tmp_path / "private.png").as_uri()
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">'
        f'<image href="{address}" width="9" height="9"/></svg>'
    )
    edition = handmade.edition_of(
        [],
        about=replace(handmade.edition_of([]).about, branding=Branding(logo="logo.svg")),
        images={"logo.svg": f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"},
    )
    assert len(typeset(REPORT, edition).pages[0].images) == inside


@pytest.mark.parametrize(
    ("failure", "advice"), [("ImportError", "`pdf` extra"), ("OSError", "library Pango")]
)
def test_a_missing_library_is_named_before_any_work(vault, tmp_path, monkeypatch, failure, advice):
    (tmp_path / "weasyprint.py").write_text(f"print('noise')\nraise {failure}")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "weasyprint", raising=False)
    result = run("build", vault.root, "-o", vault.site, "--pdf", expect=2)
    assert advice in result.stderr
    assert result.stdout == ""
    assert not vault.site.exists()


def test_a_link_to_a_heading_leads_to_its_page_of_the_report(vault):
    front = vault.read(CHAPTER).partition("assertions:")[0]
    front += "assertions: []\nposits: 0\ncreated: 2026-01-05\nupdated: 2026-01-05\n---\n"
    filler = "Filler.\n\n" * 80
    text = f"# Annex\n\nFirst words on [[#Größe]].\n\n{filler}## Größe\n\nLast words.\n"
    vault.write("40_output/02-annex.md", front + text)
    pdf = PdfReader(vault.build("--pdf") / REPORT)
    first, last = (
        next(n for n, text in enumerate(texts(pdf)) if words in text)
        for words in ("First words", "Last words")
    )
    (link,) = links(pdf.pages[first])
    assert first < last == pdf.get_destination_page_number(pdf.named_destinations[link["/Dest"]])


def test_formulas_and_folded_callouts_are_printed(vault):
    write_rich_text(vault)
    vault.edit(CHAPTER, "That is all.", "That is $\\frac{71}{93}$.")
    pdf = PdfReader(vault.build("--no-computations", "--pdf") / REPORT)
    laid_out = (page.extract_text(extraction_mode="layout") for page in pdf.pages)
    (page,) = (text for text in laid_out if "That is" in text)
    assert re.search(r"That is +71.*\n +93", page)
    assert "10² m³" in " ".join(page.split())
    assert "\\frac" not in page
    assert "Method We read the" in " ".join(page.split())


def test_a_marked_figure_is_never_broken_across_lines(vault):
    sentences = [f"{'It is so, ' * n}they drew 310.00 or 311.50 m³.[^2]" for n in range(40)]
    vault.edit("40_output/01-findings.md", "## Leaks", "\n\n".join([*sentences, "## Leaks"]))
    text = " ".join(texts(typeset(REPORT, make_edition(vault.root))))
    chapter = text[text.index("Together they drew") : text.index("Whether leaks rose")]
    assert (chapter.count("310.00"), chapter.count("311.50")) == (40, 40)
