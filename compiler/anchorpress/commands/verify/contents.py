"""Check the bundle's sentences against its text, and its pictures and files against the site."""

import base64
import binascii
import hashlib
import html
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from unicodedata import normalize

from anchorpress.analysis.diff.attachments import pictures_of
from anchorpress.bundle.reading import Bundle
from anchorpress.bundle.schema import BUNDLE_PATH, Node, PictureRecord, file_digest
from anchorpress.bundle.sentences import BAR, texts_of, words_of_sentence
from anchorpress.bundle.site_files import SiteFiles
from anchorpress.commands.verify.result import Problem
from anchorpress.disclose.pictures import picture_address
from anchorpress.disclose.sentences import sentence_id
from anchorpress.model.addresses import path_of
from anchorpress.model.drawings import drawing_file, drawing_in
from anchorpress.model.nodes import MARKER_KINDS
from anchorpress.support.line_ends import with_lf

_DRAWING = re.compile(rb"data:image/svg\+xml;base64,([A-Za-z0-9+/=]+)")
_CODE = re.compile(r"<code[^<>]*>([^<>]*)</code>")
_file = partial(Problem, "digests")


def check_contents(bundle: Bundle, files: SiteFiles) -> Iterator[Problem]:
    if not bundle.build.detailed:
        return
    pictures = {(picture, "index.html") for picture in bundle.project.pictures}
    pictures |= {(bundle.project.logo, "index.html")} if bundle.project.logo else set()
    scripts = set()
    for node in bundle.nodes.values():
        if node.kind == "chapter" and (fault := next(_sentence_faults(bundle, node), None)):
            yield Problem("texts", BUNDLE_PATH, f"{node.id} {fault}.")
        if node.withheld and _has_content(node):
            yield Problem("texts", BUNDLE_PATH, f"{node.id} is withheld, yet has a digest of it.")
        if node.source:
            yield from _source_files(node, files)
        if node.computation and node.computation.sha256:
            scripts.add((node.computation.sha256, path_of(node.url)))
        pictures.update((picture, path_of(node.url)) for picture in pictures_of(node))
    yield from _picture_files({picture for picture, _ in pictures}, files)
    if not bundle.build.templates:  # an override may leave out anything
        # Before release 0.10.0, an SVG was part of its page.
        drawings = {(each.sha256, page) for each, page in pictures if each.sha256 and not each.url}
        yield from _within_pages(drawings | scripts, files)


def _has_content(node: Node) -> bool:
    script = node.computation and node.computation.sha256
    return bool(node.sentences or node.links or node.pictures or node.formatting or script)


def _sentence_faults(bundle: Bundle, chapter: Node) -> Iterator[str]:
    texts = texts_of(chapter)
    ends, uses = [0] * len(texts), Counter[str]()
    markers = {p.id: p for p in bundle.parts(chapter.id) if p.kind in MARKER_KINDS and p.text}
    for sentence in chapter.sentences:
        (start, end), number = sentence.span, sentence.section
        if not (0 <= number < len(texts) and ends[number] <= start <= end <= len(texts[number])):
            yield "has a sentence that is out of order, or outside its text"
            return
        if texts[number][ends[number] : start].strip():
            yield "has words that are in no sentence"
        ends[number], words = end, words_of_sentence(chapter, sentence)
        if _letters(words) != _letters(texts[number][start:end]):
            yield "has a sentence whose words are not at that place in its text"
        if sentence.cells and _letters(BAR.join(sentence.cells)) != _letters(words):
            yield "has a row whose cells are not its words"
        if sentence.id.startswith("s_") and sentence.id != sentence_id(words, uses):
            yield "has a sentence whose ID is not made from its words"
        for fragment in sentence.markers:
            marker = markers.pop(f"{chapter.id}#{fragment}", None)
            if marker and _letters(marker.text or "") not in _letters(words):
                yield f"has a sentence that lacks the words of {marker.id}"
    if any(text[end:].strip() for text, end in zip(texts, ends, strict=True)):
        yield "has words that are in no sentence"
    yield from (f"has no sentence for {name}" for name in markers)


def _letters(text: str) -> str:
    return normalize("NFC", "".join(text.replace("~", "").split()))


def _source_files(node: Node, files: SiteFiles) -> Iterator[Problem]:
    source = node.source
    named = [(source.dataset, source.dataset_sha256)] if source and source.dataset else []
    if source and source.original_file:
        named.append((source.original_file.url, source.original_file.sha256))
    for url, digest in named:
        content = files.content(path_of(url))
        if content is None or file_digest(content) != digest:
            yield _file(path_of(url), f"It is not the file that the bundle has for {node.id}.")


def _picture_files(pictures: set[PictureRecord], files: SiteFiles) -> Iterator[Problem]:
    for path, digest in sorted({(path_of(p.url), p.sha256 or "") for p in pictures if p.url}):
        if (content := files.content(path)) is None:
            is_right = False
        elif digest:
            is_right = _is_drawing(path, with_lf(content), digest)
        else:
            is_right = _is_named_by_content(path, content)
        if not is_right:
            yield _file(path, "It is not the picture that the bundle names.")


def _is_drawing(path: str, content: bytes, digest: str) -> bool:
    drawing = drawing_in(content)
    is_named = file_digest(drawing) == digest and path == picture_address(digest, ".svg")
    return is_named and drawing_file(drawing) == content


def _is_named_by_content(path: str, content: bytes) -> bool:
    # Pillow takes long to import, and many sites have no picture.
    from anchorpress.disclose.camera_data import UnreadablePictureError, appearance_digest

    suffix = "." + path.rpartition(".")[2]
    try:
        digests = (digest(content) for digest in (_sha256, appearance_digest))
        return any(path == picture_address(digest, suffix) for digest in digests)
    except UnreadablePictureError:
        return False


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _within_pages(wanted: set[tuple[str, str]], files: SiteFiles) -> Iterator[Problem]:
    """`wanted` has the digest of each drawing or script, with the page that holds it."""
    held = {page: set(_digests_in(files.content(page) or b"")) for page in {p for _, p in wanted}}
    for page in sorted({page for digest, page in wanted if digest not in held[page]}):
        yield Problem("pages", page, "It lacks a picture or a script as the bundle has it.")


def scripts_in(page: bytes) -> Iterator[tuple[str, str]]:
    """The digest and the text of each piece of code on a page."""
    for code in map(html.unescape, _CODE.findall(page.decode(errors="replace"))):
        yield file_digest(code.encode()), code


def _digests_in(page: bytes) -> Iterator[str]:
    yield from (digest for digest, _ in scripts_in(page))
    for drawing in _DRAWING.findall(page):
        with suppress(binascii.Error):
            yield file_digest(base64.b64decode(drawing))
