"""Name one thing in an original that its copy does not show. Call it in the worker."""

import io
import re
import unicodedata
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath

from lxml import etree
from selectolax.lexbor import LexborHTMLParser

from anchorpress.originals.hidden.in_pdf import hidden_in_pdf
from anchorpress.originals.kinds import KINDS
from anchorpress.originals.readers.package import Package
from anchorpress.originals.readers.plain_text import decoded

_UNSEEN = "text that its copy does not show"
_PICTURES = "more pictures than its copy"
_NO_LETTERS = re.compile(r"[\W\d_]+")
_NUMBER = re.compile(r"\d+")
_PAGE_NUMBERS = re.compile(r"(?:\d{1,3}(?: \d{1,3})?)?")  # or a label and a footnote mark
_CUE = re.compile(r"^(?:\d+\s+)?[\d:.,]+ --> [\d:.,]+", re.MULTILINE)
_PAGE_WORDS = "page of seite von"
_ADDRESS = re.compile(r"(?<=\])\(https?://\S*\)")
_HTML_COMMENT = re.compile(r"<!--(?!\?xml)(.*?)-->", re.DOTALL)

_PICTURE = re.compile(r"\.(?:png|jpe?g|gif|svg|webp|bmp|tiff?|[ew]mf|svm)$")
_MARKUP = re.compile(r"\.(?:xml|ncx|x?html?)$")
# Styles, fonts, lists of parts, the file's properties, and a preview of its first page.
_NO_CONTENT = re.compile(
    r"/$|^mimetype$|^(?:docprops|meta-inf|thumbnails|configurations2)/|^(?:meta|settings)\.xml$"
    r"|^layout-cache$|\.(?:rels|rdf|opf|css|[ot]tf|odttf|woff2?)$"
)
_ELEMENTS = {
    "comment": "comments",
    "annotation": "comments",
    "del": "tracked changes",
    "moveFrom": "tracked changes",
    "deletion": "tracked changes",
    "vanish": "hidden text",
    "hidden-text": "hidden text",
    "hidden-paragraph": "hidden text",
    "script": "scripts",
    "binary-data": "embedded files",
}
# Field codes, CSS, and the place and size of a drawing.
_NOT_WORDS = re.compile(r"instrText|style|align|posOffset|pct\w+")
_WORDY_ATTRIBUTES = ("alt", "descr", "value", "srcdoc")


def hidden_part(content: bytes, name: str, copy: str, pictures: int) -> str | None:
    """It follows "has". `copy` is the copy's text, and `pictures` the number that it shows."""
    kind = KINDS[PurePosixPath(name).suffix.lower()]
    known = _letters(f"{copy} {_PAGE_WORDS}") + " ".join(_numbers(copy))
    if kind == "pdf":
        hidden, own = hidden_in_pdf(content)
        return hidden or (_PICTURES if own > pictures else None)
    if kind in ("text", "markdown"):
        return next(_in_text(decoded(content), known), None)
    if kind == "html":
        return next(_in_page(content, known), None)
    if kind == "xhtml":
        return next(_in_markup(content, known), None)
    if content.startswith(b"PK"):
        return next(_in_package(content, known, pictures), None)
    return "all of its parts in one file, which is not searched"


def _in_text(text: str, known: str) -> Iterator[str]:
    """Markdown's comments and frontmatter, and the notes in subtitles, are not compared."""
    return _unseen(_CUE.sub("", _ADDRESS.sub("", text)).splitlines(), known)


def _in_package(content: bytes, known: str, pictures: int) -> Iterator[str]:
    package = Package(content, "a zip archive")
    names = [name.lower() for name in zipfile.ZipFile(io.BytesIO(content)).namelist()]
    if len(set(names)) < len(names):
        yield "two parts of one name"
    for name in (name for name in names if not _NO_CONTENT.search(name)):
        if _PICTURE.search(name):
            pictures -= 1
        elif _MARKUP.search(name):
            yield from _in_markup(package.read(name), known, styles="styles" in name)
        else:
            yield "embedded files"
    if pictures < 0:
        yield _PICTURES


def _in_markup(content: bytes, known: str, *, styles: bool = False) -> Iterator[str]:
    try:
        root = etree.fromstring(content, etree.XMLParser(resolve_entities=False))
    except etree.XMLSyntaxError:
        yield "a part that cannot be searched"
        return
    elements = [(etree.QName(element).localname, element) for element in root.iter(etree.Element)]
    yield from (_ELEMENTS[tag] for tag, _ in elements if tag in _ELEMENTS and not styles)
    texts = [e.text for tag, e in elements if not _NOT_WORDS.fullmatch(tag)]
    texts += (element.tail for _, element in elements)
    texts += (element.get(name) for _, element in elements for name in _WORDY_ATTRIBUTES)
    texts += (comment.text for comment in root.iter(etree.Comment))
    yield from _unseen(texts, known)


def _in_page(content: bytes, known: str) -> Iterator[str]:
    tree = LexborHTMLParser(content, encoding=True)
    if any(map(str.isalnum, "".join(_HTML_COMMENT.findall(tree.html or "")))):
        yield "comments"
    if tree.css_first("script, template") or "data:" in "".join(_values(tree, ("src", "href"))):
        yield "scripts or embedded files"
    tree.strip_tags(["style"])
    texts = tree.root.text(separator="\0").split("\0") if tree.root else []
    yield from _unseen([*texts, *_values(tree, _WORDY_ATTRIBUTES)], known)


def _values(tree: LexborHTMLParser, names: Iterable[str]) -> Iterator[str]:
    return (node.attributes[name] or "" for name in names for node in tree.css(f"[{name}]"))


def _unseen(texts: Iterable[str | None], known: str) -> Iterator[str]:
    """Headers, text boxes and whatever else a reader of that format passes over."""
    for text in filter(None, set(texts)):
        numbers = " ".join(number for number in _numbers(text) if number not in known)
        if _letters(text) not in known or not _PAGE_NUMBERS.fullmatch(numbers):
            yield _UNSEEN


def _numbers(text: str) -> list[str]:
    return _NUMBER.findall(unicodedata.normalize("NFKC", text))


def _letters(text: str) -> str:
    return _NO_LETTERS.sub("", unicodedata.normalize("NFKC", text).casefold())
