import pytest

from anchorpress.originals.conversion.metadata import file_metadata

from helpers.documents import epub, zipped
from helpers.pdfs import Text, pdf_of

SPACES = 'xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:x="urn:x"'


def office(fields):
    relation = '<Relationship Type="a/core-properties" Target="docProps/core.xml"/>'
    core = f"<core {SPACES}>{fields}<x:created>2013-12-23T23:15:00Z</x:created></core>"
    return zipped({"_rels/.rels": f"<all>{relation}</all>", "docProps/core.xml": core})


def book(fields):
    return epub({}, {"b/c.opf": f"<package><metadata {SPACES}>{fields}</metadata></package>"})


@pytest.mark.parametrize("name", ["a.docx", "a.XLSX"])
def test_an_office_file_states_no_date(name):
    fields = "<dc:title>Water\n use</dc:title><dc:creator>The board</dc:creator>"
    content = office(fields)
    assert file_metadata(content, name) == {"title": "Water use", "creator": "The board"}


@pytest.mark.parametrize("name", ["a.odt", "a.ods"])
def test_who_saved_an_opendocument_file_and_when_is_not_its_metadata(name):
    fields = (
        "<dc:title>Use</dc:title><x:initial-creator>The board</x:initial-creator>"
        "<dc:creator>The clerk</dc:creator><dc:date>2026-01-02T03:04:05</dc:date>"
    )
    content = zipped({"meta.xml": f"<all {SPACES}><x:meta>{fields}</x:meta></all>"})
    assert file_metadata(content, name) == {"title": "Use", "creator": "The board"}


@pytest.mark.parametrize(
    ("title", "creator"),
    [
        ("Microsoft Word - draft3.doc", "python-docx"),
        ("untitled", "Microsoft Office User"),
        ("Document1", "openpyxl"),
        ("report_final_v2", "Administrator"),
        ("paper.dvi", "LaTeX with hyperref"),
        ("PowerPoint Presentation", "Unknown"),
        ("Pandoc", "Windows-Benutzer"),
        (" ", "Apache POI"),
    ],
)
def test_what_a_program_filled_in_is_not_taken(title, creator):
    content = office(f"<dc:title>{title}</dc:title><dc:creator>{creator}</dc:creator>")
    assert file_metadata(content, "a.docx") == {}


def test_a_pdf_gives_only_what_was_stated():
    def named(canvas):
        canvas.setTitle("Untitled wells: a survey")
        canvas.setAuthor("Water users' board")

    assert file_metadata(pdf_of([Text("A")]), "a.pdf") == {}
    assert file_metadata(pdf_of([named]), "a.pdf") == {
        "title": "Untitled wells: a survey",
        "creator": "Water users' board",
    }


def test_a_title_keeps_the_invisible_characters_of_its_script():
    title = "بهره\u200cوری آب"
    assert file_metadata(office(f"<dc:title>{title}</dc:title>"), "a.docx")["title"] == title


def test_a_book_gives_its_dublin_core():
    fields = (
        "<dc:title>Use</dc:title><dc:creator>The board</dc:creator>"
        "<dc:creator>Its clerk</dc:creator>"
        '<dc:date x:event="modification">2026-05-05</dc:date><dc:date>2024-03</dc:date>'
        "<dc:identifier>urn:uuid:1b4e28ba</dc:identifier><dc:identifier>doi:10.1000/1</dc:identifier>"
        "<dc:rights>CC0-1.0</dc:rights>"
    )
    assert file_metadata(book(fields), "a.epub") == {
        "title": "Use",
        "creator": "The board; Its clerk",
        "date": "2024-03",
        "license": "CC0-1.0",
        "identifier": "doi:10.1000/1",
    }


@pytest.mark.parametrize("date", ["2026-01-02T03:04:05Z", "0101-01-01", "2026-02-30", "soon"])
def test_a_books_time_stamp_or_impossible_date_is_not_taken(date):
    made = '<meta property="dcterms:modified">2026-01-02T03:04:05Z</meta>'
    assert file_metadata(book(f"<dc:date>{date}</dc:date>{made}"), "a.epub") == {}


def test_a_web_page_gives_what_it_declares():
    page = (
        '<html lang="en"><title>Use | The site</title><meta property="og:title" content="Use">'
        '<meta name="author" content="The board"><meta name="generator" content="Hugo">'
        '<meta property="article:modified_time" content="2026-05-05">'
        '<link rel="canonical" href="https://me:word@example.org/use">'
        '<script type="application/ld+json">'
        '{"@graph": [{"@type": "NewsArticle", "datePublished": "2025-02-03T23:00:00-05:00"}]}'
        '</script><p>A <a rel="license" href="https://example.org/of-a-picture">picture</a>'
    )
    assert file_metadata(page.encode(), "a.html") == {
        "title": "Use",
        "creator": "The board",
        "date": "2025-02-03",
        "identifier": "https://example.org/use",
    }


def test_markdown_gives_its_frontmatter():
    text = (
        b"---\r\ntitle: Use\r\nauthor: [The board]\r\ndate: 2025-02-03\r\ncreated: 2020\r\n---\r\nA"
    )
    assert file_metadata(text, "a.md") == {
        "title": "Use",
        "creator": "The board",
        "date": "2025-02-03",
    }


@pytest.mark.parametrize("name", ["a.pdf", "a.docx", "a.odt", "a.epub", "a.txt", "a.csv"])
def test_a_file_that_cannot_be_read_states_nothing(name):
    assert file_metadata(b"PK\x03\x04", name) == {}
