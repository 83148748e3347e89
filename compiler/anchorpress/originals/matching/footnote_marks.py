"""Tell a footnote mark, which a copy may drop or renumber, from a power, which it may not."""

import re
from collections import defaultdict
from collections.abc import Sequence

from anchorpress.originals.document import Segment, Span
from anchorpress.originals.matching.keys import RAISED_DIGITS, TO_DIGITS, is_unspaced
from anchorpress.support.patterns import regex

_TYPED = regex(f"⁽?[{RAISED_DIGITS}⁺⁻]+⁾?")
_LABEL = regex(r"[\[(⁽]?(?:\d{1,3}(?:\s?[,;–-]\s?\d{1,3})*|[a-z]|[ivx]{1,4})[\])⁾]?,?")
_BASE = regex(r"(?:[^\W\d_]+|[\d.,]*\d|\S)$")
_UNITS = regex(r"[kcdmµμn]?m|ft|in|yd|mi|mc|sin|cos|tan|sec|log|chi|[кcсдм]?м")
_LOOK_BACK = 24


def mark_spans(segments: Sequence[Segment]) -> dict[int, list[Span]]:
    """By segment, in order."""
    raised = {
        number: spans
        for number, segment in enumerate(segments)
        if (spans := [*segment.raised, *_typed(segment.text)])
    }
    notes: dict[int, set[str]] = defaultdict(set)  # by page, the labels of its footnotes
    for number, spans in raised.items():
        segment = segments[number]
        notes[segment.page].update(
            segment.text[:end].translate(TO_DIGITS) for start, end in spans if not start
        )
    for segment in segments if raised else ():
        if segment.page in notes and (
            label := re.match(r"\d{1,3}(?=\.? ?[^\d.,]|$)", segment.text)
        ):
            notes[segment.page].add(label[0])
    found = {n: list(segment.marks) for n, segment in enumerate(segments) if segment.marks}
    for number, spans in raised.items():
        segment = segments[number]
        if own := [span for span in spans if _is_mark(segment.text, span, notes[segment.page])]:
            found[number] = sorted({*own, *segment.marks})
    return found


def _typed(text: str) -> list[Span]:
    return [] if text.isascii() else [found.span() for found in _TYPED.finditer(text)]


def _is_mark(text: str, span: Span, notes: set[str]) -> bool:
    start, end = span
    label = text[start:end].translate(TO_DIGITS).strip()
    if not _LABEL.fullmatch(label) or re.match(r"[/⁄][\d₀-₉]", text[end : end + 2]):
        return False
    base = _BASE.search(text, max(0, start - _LOOK_BACK), start)
    if label[0] in "[(⁽":
        return True
    if not base:  # as in ¹⁴C, it belongs to what follows
        return not re.match(r"[A-Z][a-z]?\b(?! [a-z])", text[end:])
    word = base[0]
    if label.isalpha():  # else it is an ending, as in 1ᵉ or Mᵉ, or a power
        return label in notes or word in ".,;:”’"
    if word.isalpha():
        is_word = is_unspaced(word[-1]) or (label in notes and (word in "aàI" or label not in "23"))
        is_symbol = len(word) == 1 and not is_word
        is_unit = label in ("2", "3") and _UNITS.fullmatch(word)
        return not (is_symbol or is_unit)
    if word[-1].isdigit():
        return word != "10" and (is_year(word) or (label in notes and len(word) > 1))
    return word not in ")]" or label in notes or label not in ("2", "3")


def is_year(number: str) -> bool:
    return re.fullmatch(r"(?:1[5-9]|20)\d\d", number) is not None
