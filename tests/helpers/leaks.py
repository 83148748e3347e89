"""Search everything that a build wrote for marker words, in any form that an output may hold them.

    secret = marker("interview")  # plant it in the vault, then build
    assert found_in(site, [secret]) == {}

A phrase of common words is also found where the search index holds each of them. The search walks
the folder, so it covers outputs that did not exist when it was written.
"""

import base64
import gzip
import hashlib
import html
import io
import re
import unicodedata
import zipfile
from collections import defaultdict
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote

from pypdf import PdfReader
from pypdf.generic import StreamObject

from anchorpress.emit.search.words import stem, words

_DATA_ADDRESS = re.compile(rb";base64,([A-Za-z0-9+/]+)")
_BACKSLASH_CODE = re.compile(r"(?:\\u[0-9a-fA-F]{4})+")
# Backslashes before punctuation, as in JSON and Markdown, and characters that take no room.
_PADDING = re.compile("\\\\(?=\\W|_)|[\0\xad\u200b-\u200d\u2060]")
_ACCENTS = re.compile("[\u0300-\u036f]")
_TAG = re.compile(r"<[^<>]*>")


def marker(name):
    """A word that stands nowhere else, the same for the same name, and safe in any file name."""
    letters = "bcdfghjkmnpqrtvw"
    return "zq" + "".join(letters[byte % 16] for byte in hashlib.sha256(name.encode()).digest()[:9])


def found_in(output, markers):
    """For each marker that occurs, the files that hold it in their name or content.

    `output` is a folder, a file such as a zip, or a mapping of names to text or bytes.
    """
    markers = frozenset(markers)
    found, terms = defaultdict(list), set()
    for name, content in _unpacked(_entries(output)):
        for hit in _in_content(name.encode(), markers) | _in_content(content, markers):
            found[hit].append(name)
        if "search/words/" in name:
            terms.update(re.findall(r'"([^"]+)"', content.decode()))
    # The index holds words one by one, in any of its files, and their stems.
    for hit in sorted(markers) if terms else ():
        if hit not in found and all({word, stem(word)} & terms for word in words(hit)):
            found[hit].append("the search index")
    return dict(found)


def _entries(output):
    if isinstance(output, dict):
        return [(k, v if isinstance(v, bytes) else v.encode()) for k, v in output.items()]
    root = Path(output)
    if root.is_file():
        return [(root.name, root.read_bytes())]
    paths = sorted(root.rglob("*"))
    assert paths, f"{root} holds nothing to search"
    return [(p.relative_to(root).as_posix(), p.read_bytes() if p.is_file() else b"") for p in paths]


def _unpacked(entries):
    for name, content in entries:
        yield name, content
        yield from _unpacked((f"{name}!{part}", inner) for part, inner in _parts(content))


def _parts(content):
    if content.startswith(b"PK\x03\x04"):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return [(member, archive.read(member)) for member in archive.namelist()]
    if content.startswith(b"\x1f\x8b"):
        return [("gzip", gzip.decompress(content))]
    if content.startswith(b"%PDF-"):
        return _pdf_parts(content)
    return [("data", base64.b64decode(code + b"==")) for code in _DATA_ADDRESS.findall(content)]


@lru_cache(maxsize=32)
def _pdf_parts(content):
    """The words on its pages, and every object: outline, links, metadata, attachments."""
    reader = PdfReader(io.BytesIO(content))
    text = "".join(page.extract_text() for page in reader.pages)
    text = "\n".join([text, *(re.sub(end, "", text) for end in ("\n", "[-\u2010]?\n"))])
    objects = [reader.get_object(number) for number in range(1, reader.trailer["/Size"])]
    streams = [("stream", item.get_data()) for item in objects if isinstance(item, StreamObject)]
    return [("text", text.encode()), ("objects", repr(objects).encode()), *streams]


def _in_content(content, markers):
    return {
        hit
        for form in _forms(content)
        for pattern, group in _grouped(markers).items()
        for ending in set(re.findall(pattern, form))
        for hit in group.get(ending, ())
    }


@lru_cache(maxsize=1024)  # many files are the same from one build to the next
def _forms(content):
    text = content.decode(errors="replace")
    return [_plain(form) for form in {text, _TAG.sub("", text)}]


@lru_cache
def _grouped(markers):
    """Markers of one length and beginning are found in one pass, and told apart by their rest."""
    groups = defaultdict(lambda: defaultdict(list))
    for hit in markers:
        first, second, rest = _plain(hit)[0], _plain(hit)[1:2], _plain(hit)[2:]
        groups[f"(?s){re.escape(first)}(?={re.escape(second)}(.{{{len(rest)}}}))"][rest].append(hit)
    return groups


def _plain(text):
    """Without escapes, case or accents."""
    text = _BACKSLASH_CODE.sub(_decoded, text)
    text = _PADDING.sub("", html.unescape(unquote(html.unescape(text))))
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).casefold()


def _decoded(codes):
    return bytes.fromhex(codes[0].replace("\\u", "")).decode("utf-16-be", errors="replace")
