"""Vault text stays text in every kind of file that a build writes."""

import csv
import io
import json
import re
from xml.etree import ElementTree

import pyromark
import pytest

from anchorpress.emit.markdown_text import address

from helpers.hostile import FORMULAS, TEXT, hostile_vault, listener
from helpers.links import dead_links
from helpers.markup import parse
from helpers.queried import MODEL, cite_a_row, give, object_to_the_statement, waive
from helpers.tampering import problems
from helpers.typeset import Pdf
from helpers.vaults import bundle_of, files_of

pytestmark = pytest.mark.slow

SAFE_ADDRESS = re.compile(r"https?://|mailto:|[^:]*(?:[/?#]|$)")
PLANTED = re.compile(rf"zq[a-z]{{9}}(?={re.escape(TEXT[:3])})")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with listener() as (host, asked):
        vault, flags = hostile_vault(tmp_path_factory.mktemp("hostile") / "vault", host)
        vault.build(*flags)
        vault.write("glossary/new.md", vault.read("glossary/term.md"))
        vault.edit("40_output/attacks.md", "Dead:", f"{TEXT} Dead:")
        vault.build(*flags, "--since", vault.site, "--pdf")
    assert asked == []
    return vault.site


def of_kind(site, *suffixes):
    """Datasets are published as they are, and so are no files of ours."""
    files = {p: c for p, c in files_of(site).items() if p.endswith(suffixes) and "files/" not in p}
    assert files
    return {path: content.decode("utf-8-sig") for path, content in files.items()}


def assert_inert(root, path, own_address=""):
    for element in root.iter():
        assert "pwn" not in " ".join([element.tag, *element.attrib]), path
        assert element.tag not in ("iframe", "root"), path
        if element.tag == "script" and element.text:
            assert element.get("type") == "application/json", path
            assert "<" not in element.text, path
            json.loads(element.text)
        assert SAFE_ADDRESS.match(element.get("href", "")), path
        assert re.match(r"[^:]*$", element.get("src", "").removeprefix(own_address)), path


def assert_unchanged(text, path):
    """The words may be cut short, but nothing in them is filled in, dropped or escaped twice."""
    for word in PLANTED.finditer(text):
        rest = re.split(r"…|\s", text[word.end() :][: len(TEXT)])[0]
        assert TEXT.startswith(rest), path


def test_pages(site):
    whole = 0
    for path, html in of_kind(site, ".html").items():
        page = parse(html)
        assert_inert(page, path)
        for data in page.iter("script"):
            data.text = None
        for text in (*page.itertext(), *(v for e in page.iter() for v in e.attrib.values())):
            assert_unchanged(text, path)
            whole += text.count(TEXT)
    assert whole > 500


def test_every_address_still_opens(site):
    assert dead_links(site) == []


def test_markdown(site):
    own_address = address(bundle_of(site)["project"]["url"])
    for path, text in of_kind(site, ".md", "llms.txt", "llms-full.txt").items():
        html = pyromark.html(text, options=pyromark.Options.ENABLE_TABLES)
        assert "<x-pwn" not in html, path
        page = parse(f"<div>{html}</div>")
        assert_inert(page, path, own_address)
        body = pyromark.html(re.sub(r"(?s)\A---\n.*?\n---\n", "", text))
        assert_unchanged("\n".join(parse(f"<div>{body}</div>").itertext()), path)


def test_json_and_the_search_index(site):
    for path, text in of_kind(site, ".json", ".jsonld", ".js").items():
        if path.startswith("search/"):
            assert "<" not in text
            text = text.removeprefix("anchorpressSearch.receive(").removesuffix(");\n")
        text = re.sub(r"\Awindow\.anchorpress(?:PairIndex|Edition) = |;\n\Z", "", text)
        if path.startswith("assets/") and path != "assets/edition.js":
            assert "pwn" not in text, path
        else:
            json.loads(
                text,
                object_hook=lambda o, p=path: [
                    assert_unchanged(v, p) for v in o.values() if isinstance(v, str)
                ],
            )


def test_the_pdfs(site):
    pdfs = [Pdf(content) for path, content in files_of(site).items() if path.endswith(".pdf")]
    assert all(pdf.conforms for pdf in pdfs)
    assert all(SAFE_ADDRESS.match(link) for pdf in pdfs for link in pdf.addresses)
    assert sum("".join(pdf.text.split()).count(TEXT) for pdf in pdfs) > 100


def test_the_sitemap(site):
    for path, text in of_kind(site, ".xml").items():
        assert_inert(ElementTree.fromstring(text), path)


@pytest.mark.parametrize("delimiter", ",;")
def test_no_cell_of_a_spreadsheet_is_a_formula(site, delimiter):
    text = "".join(of_kind(site, ".csv").values())
    assert all(formula[-3:] in text for formula in FORMULAS)
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in row]
    assert [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))] == []


def test_a_remote_image_is_a_link_and_an_svg_is_no_file(site):
    page = parse((site / "chapters/attacks.html").read_bytes())
    assert [a.text for a in page.iter("a") if a.get("href", "").endswith("/image.png")] == [
        "Remote"
    ]
    assert not [path for path, content in files_of(site).items() if b"top.pwned" in content]


def test_comments_replies_names_and_table_headers(vault):
    attack = f"{TEXT} [x](javascript:pwn) **b** `c`"
    places = {place: f"{place}{attack}" for place in ("Name", "Comment", "Reply")}
    cite_a_row(vault, ["Site", "Header\\<x-pwn\\>{0}\\<root\\>", "=1+1"])
    give(vault, by=MODEL)
    give(vault, by=places["Name"])
    object_to_the_statement(vault, places["Name"], f"{places['Comment']}\n\n# pwn\n<x-pwn>")
    waive(vault, places["Reply"])
    site, shown = vault.build(), {}
    for path, text in of_kind(site, ".html", ".md", "llms-full.txt").items():
        page = parse(text if path.endswith(".html") else f"<div>{pyromark.html(text)}</div>")
        assert_inert(page, path)
        shown[path] = "".join(page.itertext())
    for path in ("chapters/01-findings.html", "chapters/01-findings.evidence.md", "llms-full.txt"):
        assert [place for place, words in places.items() if words not in shown[path]] == [], path
    for path in ("chapters/01-findings.html", "chapters/01-findings.evidence.md"):
        assert "Header<x-pwn>{0}<root>" in shown[path]
    assert problems(site) == []
