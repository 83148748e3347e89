"""Read the chapters of an EPUB, in the order of its spine."""

from functools import cache

from anchorpress.originals import refusals
from anchorpress.originals.document import Document, UnreadableOriginalError
from anchorpress.originals.readers.html import Page, parse_xhtml
from anchorpress.originals.readers.package import Element, Package, attribute, part_name
from anchorpress.originals.readers.transcript import Transcript

_KIND = "an EPUB"
_ENCRYPTION = "META-INF/encryption.xml"


def read_epub(content: bytes) -> Document:
    package, out = Package(content, _KIND), Transcript()
    chapters = _chapters(package)
    if _encrypted(package).intersection(chapters):  # many books scramble only their fonts
        fix = "Get a copy without it, or compare by eye."
        raise UnreadableOriginalError("is locked by copy protection (DRM)", fix)

    @cache
    def sheet(name: str) -> str:
        return package.read(name).decode("utf-8-sig", "replace") if name in package else ""

    def page(name: str) -> Page:
        parsed = parse_xhtml(package.read(name))
        return Page(parsed, out, lambda address: sheet(part_name(name, address)))

    pages = []
    for name in chapters:
        pages.append(page(name))
        pages[-1].write_body()
    for each in pages:
        each.write_notes()
    return out.document()


def book_in(package: Package) -> tuple[str, Element]:
    """The part that describes the book, with its name."""
    name = attribute(package.xml("META-INF/container.xml").find(".//{*}rootfile"), "full-path")
    return name, package.xml(name)


def _chapters(package: Package) -> list[str]:
    name, book = book_in(package)
    items = {item.get("id"): item for item in book.iterfind("{*}manifest/{*}item")}
    spine = [items.get(entry.get("idref")) for entry in book.iterfind("{*}spine/{*}itemref")]
    if not spine or None in spine:
        raise refusals.damaged(_KIND)
    texts = (item for item in spine if "ml" in attribute(item, "media-type", "xml"))  # no pictures
    return list(dict.fromkeys(part_name(name, attribute(item, "href")) for item in texts))


def _encrypted(package: Package) -> set[str]:
    if _ENCRYPTION not in package:
        return set()
    references = package.xml(_ENCRYPTION).iter("{*}CipherReference")
    return {part_name("", attribute(reference, "URI")) for reference in references}
