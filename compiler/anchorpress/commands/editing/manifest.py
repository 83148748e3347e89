"""Enter files in the manifest, in its own layout."""

import json
import re
from collections.abc import Iterator, Mapping
from hashlib import sha256

from anchorpress.commands.editing.text import quoted
from anchorpress.formats.vault.layout import ORIGINALS
from anchorpress.formats.vault.read.manifest import listed_path
from anchorpress.support.line_ends import with_lf

EMPTY_MANIFEST = b'{\n  "files": []\n}\n'
_BETWEEN_VALUES = re.compile(r"[\s,:]*")
_DECODER = json.JSONDecoder()


def digest_of(path: str, content: bytes) -> str:
    """As the format takes it: of a text, with LF for CRLF. An original counts as it is."""
    return sha256(content if path.startswith(ORIGINALS) else with_lf(content)).hexdigest()


def with_entries(manifest: bytes, digests: Mapping[str, str]) -> bytes:
    """`manifest` must be well formed. A path that it lists already gets the new digest."""
    text, new = manifest.decode(), dict(digests)
    for start, end in reversed(_entries(text)[1]):
        entry = json.loads(text[start:end])
        if (path := listed_path(entry["path"])) in digests:
            new.pop(path, None)
            text = (
                text[:start] + text[start:end].replace(entry["sha256"], digests[path]) + text[end:]
            )
    return (_appended(text, new) if new else text).encode()


def _appended(text: str, digests: Mapping[str, str]) -> str:
    opening, entries = _entries(text)
    if entries:
        start, end = entries[-1]
        gap = text[len(text[:start].rstrip()) : start] or " "
        first, _, last = text[start + 1 : end - 1].partition(text[start + 1 : end - 1].strip())
        lead, tail, rest = ",", "", text[end:]
    else:
        line_end, end = "\r\n" if "\r\n" in text else "\n", opening + 1
        gap, first, last = f"{line_end}    ", " ", " "
        lead, tail, rest = "", f"{line_end}  ", text[end:].lstrip()
    written = (
        f'{gap}{{{first}"path": {quoted(path)},{first or " "}"sha256": "{digest}"{last}}}'
        for path, digest in digests.items()
    )
    return text[:end] + lead + ",".join(written) + tail + rest


def _entries(text: str) -> tuple[int, list[tuple[int, int]]]:
    """Where the list under `files` opens, and where each of its entries starts and ends."""
    members = list(_values(text, text.index("{")))
    pairs = zip(members[::2], members[1::2], strict=True)
    opening = {json.loads(text[slice(*key)]): value[0] for key, value in pairs}["files"]
    return opening, list(_values(text, opening))


def _values(text: str, opening: int) -> Iterator[tuple[int, int]]:
    """Of the list or the object that opens here. A key counts as a value."""
    end = opening + 1
    while (gap := _BETWEEN_VALUES.match(text, end)) and text[gap.end()] not in "]}":
        end = _DECODER.raw_decode(text, gap.end())[1]
        yield gap.end(), end
