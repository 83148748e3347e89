"""Tell whether a copy holds all of its original, so that publishing the file shows nothing more."""

import re
import unicodedata
from collections.abc import Iterable

from anchorpress.originals.document import Span
from anchorpress.originals.matching.original import Original
from anchorpress.support.patterns import regex

_LABEL = regex(r"\W*(?:\d{1,3}(?:\.\d{1,3})*|[a-z]|[ivx]{1,5})[.)]?\W*", re.IGNORECASE)
_PAGE_WORDS = ("page", "of", "seite", "von")


def is_covered(original: Original, spans: Iterable[Span]) -> bool:
    """A running head may be left out if its words stand in the copy, as a title's do."""
    theirs = original.keyed
    if any(page.scanned or page.garbled or page.recognised for page in original.pages):
        return False
    held = bytearray(len(theirs.key))
    for start, end in spans:
        held[start:end] = b"\1" * (end - start)
    copied = "\n".join(theirs.key[slice(*run.span())] for run in re.finditer(b"\1+", held))
    digits = unicodedata.normalize("NFKC", copied)
    for number, segment in enumerate(theirs.segments):
        start, end = theirs.starts[number : number + 2]
        if 0 not in held[start:end]:
            continue
        first = held.find(1, start, end)
        if first >= 0 and 0 not in held[first:end]:
            if _LABEL.fullmatch(theirs.text[theirs.offsets[number] : theirs.offset(first)]):
                continue
        elif segment.box and segment.text[-1] in ".)" and _LABEL.fullmatch(segment.text):
            continue  # a tab parts it from its item
        elif segment.page and original.layout.is_running(original.layout.line(number)):
            words = re.split(r"[\d／]+", theirs.key[start:end])
            label = original.pages[segment.page - 1].label
            paging = label, str(segment.page), str(len(original.pages))
            is_held = all(w in copied or w in _PAGE_WORDS for w in words) and all(
                n in paging or n in digits for n in re.findall(r"\d+", segment.text)
            )
            if segment.text.strip() == label or is_held:
                continue
        return False
    return True
