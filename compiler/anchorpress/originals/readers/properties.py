"""Read what a file states as its title, creator, date and so on. Call it in the worker.

No time of creation or change is read, since that is the file's and not the document's.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from anchorpress.originals.kinds import Kind

if TYPE_CHECKING:
    from anchorpress.originals.readers.package import Element

Stated = Iterator[tuple[str, object]]  # a field and a value, the most trusted first

_DUBLIN_CORE = {
    **{name: name for name in ("title", "creator", "identifier", "license")},
    "rights": "license",
}
_META_NAMES = {
    "title": "citation_title dc.title dcterms.title og:title",
    "creator": "citation_author dc.creator dcterms.creator author",
    "date": "citation_publication_date citation_date dcterms.issued dc.date.issued"
    " article:published_time datepublished dc.date dcterms.date",
    "license": "dcterms.license dc.rights dcterms.rights",
    "identifier": "citation_doi dc.identifier dcterms.identifier",
}
_FRONTMATTER = {
    **_DUBLIN_CORE,
    "author": "creator",
    "authors": "creator",
    "date": "date",
    "licence": "license",
    "doi": "identifier",
    "url": "identifier",
}


def read_properties(content: bytes, kind: Kind) -> dict[str, list[str]]:
    reader = {
        "pdf": _of_pdf,
        "word": _of_office,
        "opendocument": _of_opendocument,
        "epub": _of_epub,
        "markdown": _of_markdown,
    }.get(kind, _of_page)
    stated = defaultdict(list)
    for field, value in reader(content):
        if isinstance(value, str):
            stated[field].append(value)
    return stated


def count_pages(content: bytes) -> int:
    """Of a PDF, which may be a scan."""
    import pypdfium2 as pdfium

    with pdfium.PdfDocument(content) as pdf:
        return len(pdf)


def _of_pdf(content: bytes) -> Stated:
    import pypdfium2 as pdfium

    with pdfium.PdfDocument(content) as pdf:
        for field, key in (("title", "Title"), ("creator", "Author"), ("identifier", "doi")):
            with suppress(UnicodeDecodeError):
                yield field, pdf.get_metadata_value(key)


def _of_office(content: bytes) -> Stated:
    from anchorpress.originals.readers.package import Package, attribute, part_name

    package = Package(content, "an office file")
    for relation in package.xml("_rels/.rels"):
        if attribute(relation, "Type").endswith("/core-properties"):
            yield from _dublin_core(package.xml(part_name("", attribute(relation, "Target"))))


def _of_opendocument(content: bytes) -> Stated:
    from anchorpress.originals.readers.package import Package, parse_xml

    zipped = content.startswith(b"PK")
    root = Package(content, "an office file").xml("meta.xml") if zipped else parse_xml(content)
    for meta in () if root is None else root.iterfind("{*}meta"):
        yield "creator", meta.findtext("{*}initial-creator")  # its dc:creator saved it last
        yield from (entry for entry in _dublin_core(meta) if entry[0] != "creator")


def _of_epub(content: bytes) -> Stated:
    from anchorpress.originals.readers.epub import book_in
    from anchorpress.originals.readers.package import Package, attribute

    _, book = book_in(Package(content, "an EPUB"))
    for metadata in book.iterfind("{*}metadata"):
        yield from _dublin_core(metadata)
        # Without a date, pandoc and others write the moment at which they made the file.
        made = metadata.findtext("{*}meta[@property='dcterms:modified']") or ""
        for date in metadata.iterfind("{*}date"):
            is_stamp = "T" in (date.text or "") and date.text[:16] == made[:16]
            if not is_stamp and attribute(date, "event") in ("", "publication", "issued"):
                yield "date", date.text


def _dublin_core(parent: "Element") -> Stated:
    for element in parent.iter("{http://purl.org/dc/elements/1.1/}*", "{*}license"):
        if field := _DUBLIN_CORE.get(element.tag.rpartition("}")[2]):
            yield field, element.text


def _of_page(content: bytes) -> Stated:
    from anchorpress.originals.readers.html import parse_html

    page, metas = parse_html(content), defaultdict(list)
    for meta in page.css("meta[content]"):
        name = meta.attrs.get("name") or meta.attrs.get("property") or meta.attrs.get("itemprop")
        metas[(name or "").lower()].append(meta.attrs.get("content"))
    for field, names in _META_NAMES.items():
        own = [metas[name] for name in names.split() if name in metas]
        for values in own[:1] if field == "creator" else own:  # the others name the same people
            yield from ((field, value) for value in values)
    yield from (("title", title.text()) for title in page.css("head > title"))
    for script in page.css('script[type="application/ld+json"]'):
        with suppress(ValueError):
            yield from _published(json.loads(script.text()))
    for field, selector, name in (
        ("license", "link[rel~=license]", "href"),
        ("identifier", "link[rel~=canonical]", "href"),
        ("identifier", 'meta[property="og:url"]', "content"),
    ):
        yield from ((field, node.attrs.get(name)) for node in page.css(selector))


def _published(data: object) -> Stated:
    """Of the page itself, and not of what it lists or reviews."""
    if isinstance(data, list):
        for entry in data:
            yield from _published(entry)
    elif isinstance(data, dict):
        if any(kind in str(data.get("@type")) for kind in ("Article", "Posting", "Page", "Report")):
            yield "date", data.get("datePublished")
        yield from _published(data.get("@graph"))


def _of_markdown(content: bytes) -> Stated:
    from anchorpress.originals.readers.plain_text import decoded
    from anchorpress.parsing.frontmatter import split_document

    fields = split_document("\n".join(decoded(content).splitlines()) + "\n").fields
    for key, field in _FRONTMATTER.items():
        yield from ((field, item.text) for item in fields.get(key).items)
