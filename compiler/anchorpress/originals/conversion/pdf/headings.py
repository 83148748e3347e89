"""Tell headings by their type, and give each its level."""

import re
from collections import defaultdict
from collections.abc import Sequence

from anchorpress.originals.conversion.pdf.measures import Measures
from anchorpress.originals.conversion.pdf.passages import BULLET, Passage, starts_small
from anchorpress.originals.document import ITALIC

_LONGEST = 200  # characters
_NUMBER = re.compile(r"(?:\d{1,2}|[A-Z](?=\.\d))((?:\.\d{1,3})*)\.?\s")
_CHAPTER = re.compile(
    r"(?i)(?:chap|part|teil|kapitel|cap[ií]t|anhang|annex|append|глава)\w*(?: \S+)?"
    r"|第.{1,5}[章部]|\d{1,2}"
)


def mark_headings(passages: Sequence[Passage], measures: Measures) -> None:
    following = None
    for passage in reversed(passages):
        if _is_heading(passage, following, measures):
            passage.kind = "heading"
        following = passage if passage.kind != "note" else following


def with_levels(passages: Sequence[Passage], measures: Measures) -> list[Passage]:
    """A heading lies within the last one that has larger type, or else a shorter number."""
    found = _with_chapter_numbers(passages)
    headings = [passage for passage in found if passage.kind == "heading"]
    styles = {heading: _style(heading, measures) for heading in headings}
    depths: dict[tuple[float, bool, bool], list[int]] = defaultdict(list)
    for heading in headings:
        if depth := _depth(heading):
            depths[styles[heading]].append(depth)
    deepest = {style: max(own) for style, own in depths.items()}
    above: list[tuple[tuple[float, bool, bool], int]] = []
    for heading in headings:
        is_chapter = _CHAPTER.match(heading.text) and not heading.text[0].isdigit()
        rank = (
            styles[heading],
            _depth(heading) or (0 if is_chapter else deepest.get(styles[heading], 0)),
        )
        while above and above[-1] >= rank:
            above.pop()
        above.append(rank)
        heading.level = len(above)
    return found


def _is_heading(passage: Passage, following: Passage | None, measures: Measures) -> bool:
    rows, text = passage.rows, passage.text
    if passage.kind not in ("paragraph", "item") or len(rows) > 4 or len(text) > _LONGEST:
        return False
    if BULLET.match(text) or not (sum(map(str.isalpha, text)) > 1 or _CHAPTER.fullmatch(text)):
        return False
    is_sentence = text[-1] in ".。,;" and not _NUMBER.match(text)
    if passage.size > 1.12 * measures.size:
        is_figure = not any(map(str.isalpha, text)) and not (
            following and following.kind == "heading"
        )
        return not (is_figure or (is_sentence and len(text) > 40))
    if not following or is_sentence or len(rows) > 2 or not any(map(str.isalpha, text)):
        return False
    if following.kind == "heading" and _CHAPTER.fullmatch(text) and following.size > passage.size:
        return True
    last, below = rows[-1], following.rows[0]
    if below.column is last.column:
        # A term stands over its indented definition, and a figure's label over nothing.
        is_term = (below.left - rows[0].left) / last.size > 0.8 and not measures.indents
        is_close = below.baseline - last.baseline < 1.15 * measures.leading(below)
        if (
            is_term and is_close and not _NUMBER.match(text)
        ) or below.baseline - last.baseline > 5 * measures.size:
            return False
    is_over_text = (
        following.kind in ("heading", "table", "code") or following.size > 0.93 * measures.size
    )
    if not is_over_text or (
        passage.size < 0.93 * measures.size and below.column is not last.column
    ):
        return False
    if all(map(measures.is_bold, rows)):
        return not (starts_small(rows[0]) and starts_small(below))
    if last.ends_sentence or starts_small(below) or passage.size < 0.75 * measures.size:
        return False
    is_over_prose = following.kind == "paragraph" and len(following.text) > 80
    is_set_off = text.isupper() or last.face & ITALIC or passage.size > 1.06 * measures.size
    return (
        is_over_prose
        and len(text) < 80
        and bool(
            _depth(passage) > 1
            or (is_set_off and text[0].isupper())
            or (is_set_off and _depth(passage))
        )
    )


def _with_chapter_numbers(passages: Sequence[Passage]) -> list[Passage]:
    """ "Chapter 3" is often set over its title."""
    found: list[Passage] = []
    for passage in passages:
        last = found[-1] if found else None
        if (
            last
            and last.kind == passage.kind == "heading"
            and last.rows[0].page == passage.rows[0].page
            and _CHAPTER.fullmatch(last.text)
            and not _depth(passage)
            and (passage.size >= last.size or last.text.isdigit())
        ):
            last.rows += passage.rows
        else:
            found.append(passage)
    return found


def _style(heading: Passage, measures: Measures) -> tuple[float, bool, bool]:
    """The greater, the lower its rank."""
    row = heading.rows[-1]
    is_light = not measures.is_bold(row) and row.size < 1.12 * measures.size
    return -round(row.size * 2), is_light, bool(row.face & ITALIC) and is_light


def _depth(heading: Passage) -> int:
    number = _NUMBER.match(heading.text)
    return number[1].count(".") + 1 if number else 0
