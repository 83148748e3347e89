"""The kinds of original that can be read, and what is wrong with a file that is none of them."""

import re
from typing import Literal

from anchorpress.originals import refusals
from anchorpress.originals.document import UnreadableOriginalError
from anchorpress.support import limits
from anchorpress.support.patterns import regex

Kind = Literal["pdf", "word", "opendocument", "html", "xhtml", "epub", "text", "markdown"]

# Of several files with one name, the first of these is taken. A PDF has pages, and the last kinds
# are the likeliest to be somebody's conversion.
_SUFFIXES: dict[Kind, str] = {
    "pdf": ".pdf",
    "word": ".docx .docm .dotx .dotm",
    "opendocument": ".odt .ott .fodt .ods .fods .odp .fodp .odg .fodg",
    "epub": ".epub",
    "html": ".html .htm",
    "xhtml": ".xhtml .xht",
    "text": ".txt .text .log .vtt .srt",
    "markdown": ".md .markdown",
}
KINDS = {suffix: kind for kind, suffixes in _SUFFIXES.items() for suffix in suffixes.split()}

_AS_WORD = "Save it as .docx, .odt or PDF."
_FIXES = {
    suffix: fix
    for suffixes, fix in (
        (".doc .dot .rtf .wpd .wps .pages", _AS_WORD),
        (".xls .xlsx .numbers .csv .tsv", "Save it as .ods or PDF."),
        (".mht .mhtml .webarchive", "Save the page as HTML or PDF."),
        (
            ".png .jpg .jpeg .gif .tif .tiff .bmp .webp .heic .avif .jp2 .djvu",
            "Run text recognition (OCR) on it, and save the result as a PDF.",
        ),
        (".mp3 .m4a .wav .ogg .flac .mp4 .mov .webm .mkv", "Compare the passages by ear."),
        (".zip .gz .bz2 .xz .7z .tar", "Unpack it."),
    )
    for suffix in suffixes.split()
}

_RENAME = "Give it the ending of its kind, or get the right file from where it came."
_ENCRYPTED_OFFICE = "EncryptedPackage".encode("utf-16-le")
_OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_LFS_POINTER = regex(rb"version https://git-lfs\.github\.com/spec/v1\r?\n")
_WEB_PAGE = (
    rb"(?is)(?:\xef\xbb\xbf)?\s*(?:<\?xml.*?>\s*|<!--.*?-->\s*)*+<(?:!doctype html|html|head)"
)
# How a file starts, what it then is, the kinds that may start so, and what to do.
_SIGNATURES: tuple[tuple[bytes, str, tuple[Kind, ...], str], ...] = (
    (rb"%PDF-\d", "a PDF", ("pdf",), _RENAME),
    (rb"PK\x03\x04", "a zip archive or an office file", ("word", "opendocument", "epub"), _RENAME),
    (re.escape(_OLE), "a file in an old Office format", (), _AS_WORD),
    (rb"\{\\rtf", "Rich Text (RTF)", (), _AS_WORD),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*", "a picture", (), _FIXES[".png"]),
    (rb"\x1f\x8b", "packed with gzip", (), _FIXES[".gz"]),
    (
        _WEB_PAGE,
        "a web page",
        ("html", "xhtml", "text", "markdown"),
        "A download may have given an error page in its place. Get the file again.",
    ),
)
_HEAD_BYTES = 1024


def kind_of(content: bytes, suffix: str) -> Kind:
    """Raises `UnreadableOriginalError` for what is plain without reading the file."""
    if (kind := KINDS.get(suffix)) is None:
        fix = _FIXES.get(suffix, "Save it as a PDF, or as plain text that ends in .txt.")
        raise UnreadableOriginalError("is of a kind that cannot be read", fix)
    refuse_other_content(content, suffix, kind)
    return kind


def refuse_other_content(content: bytes, suffix: str, kind: Kind | None = None) -> None:
    """Where the file is plainly not what its ending says. Without `kind`, that is a CSV."""
    if not content:
        raise UnreadableOriginalError("is empty", refusals.GET_AGAIN)
    if len(content) > limits.ORIGINAL_BYTES:
        raise refusals.too_large()
    if _LFS_POINTER.match(content):
        raise UnreadableOriginalError("is only a Git LFS pointer", "Run `git lfs pull`.")
    if content.startswith(_OLE) and _ENCRYPTED_OFFICE in content:
        raise refusals.locked()
    head = content[:_HEAD_BYTES]
    if kind == "pdf" and b"%PDF-" in head:  # anything may stand before it
        return
    for start, what, kinds, fix in _SIGNATURES:
        if kind not in kinds and re.match(start, head):
            raise UnreadableOriginalError(f"ends in {suffix}, but is {what}", fix)
