"""Tell headings by their type, and give each its level."""

import re
from collections import defaultdict
from collections.abc import Sequence

from anchorpress.originals.conversion.pdf.measures import Measures
from anchorpress.originals.conversion.pdf.passages import Passage, bullet_of, starts_small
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
        if not passage.is_aside and _is_heading(passage, following, measures):
            passage.kind = "heading"
        following = following if passage.is_aside else passage
    _keep_title_of_cover(passages)


def _keep_title_of_cover(passages: Sequence[Passage]) -> None:
    """A cover sets its authors and its date in large type too."""
    first = [passage for passage in passages if passage.rows[0].page == 1]
    headings = [passage for passage in first if passage.kind == "heading"]
    if (
        headings
        and len(first) < len(passages)
        and all(len(p.text) < 100 or p in headings for p in first)
    ):
        largest = max(heading.size for heading in headings)
        for heading in headings:
            if heading.size < 0.95 * largest and not _NUMBER.match(heading.text):
                heading.kind = "paragraph"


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
        text = heading.text
        is_chapter = (_CHAPTER.match(text) and text[0].isalpha()) or (
            text.isupper() and len(text) > 4
        )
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
    if following and following.kind == "heading" and _CHAPTER.fullmatch(text):
        return passage.size > 1.12 * measures.size or (
            following.size > passage.size and text[0].isalpha()
        )
    if bullet_of(rows[0]) or sum(map(str.isalpha, text)) < 2 or rows[0].is_scattered:
        return False
    is_sentence = text[-1] in ".。,;" and not (_NUMBER.match(text) and len(text) < 60)
    if passage.size > 1.12 * measures.size:
        return not (is_sentence and len(text) > 40)
    if rows[0].has_dot or (rows[0].has_cells and len(rows[0].parts) > 2):
        return False
    if is_sentence or len(rows) > 2 or not (following and _heads(passage, following, measures)):
        return False
    if all(map(measures.is_bold, rows)):
        return not (starts_small(rows[0]) and starts_small(following.rows[0]))
    is_over_prose = following.kind == "paragraph" and len(following.text) > 80
    if (
        not is_over_prose
        or len(text) > 80
        or rows[-1].ends_sentence
        or starts_small(following.rows[0])
    ):
        return False
    is_set_off = text.isupper() or rows[-1].face & ITALIC or passage.size > 1.06 * measures.size
    return _depth(passage) > 1 or bool(is_set_off and (text[0].isupper() or _depth(passage)))


def _heads(passage: Passage, following: Passage, measures: Measures) -> bool:
    """A term stands over its indented definition, and a figure's label over no text."""
    last, below = passage.rows[-1], following.rows[0]
    if following.kind in ("paragraph", "item") and following.size < 0.88 * min(
        measures.size, passage.size
    ):
        return False
    if passage.size < 0.93 * measures.size and following.size < 0.93 * measures.size:
        return following.kind != "caption" and (
            following.kind != "paragraph" or len(following.text) > 80
        )
    if below.column is not last.column:
        return following.kind == "table" or passage.size > 0.93 * measures.size
    is_indented = (
        min(row.left for row in following.rows[:2]) - passage.rows[0].left > 0.8 * last.size
    )
    is_term = is_indented and following.kind == "paragraph" and not measures.is_apart(last, below)
    if is_term and passage.size < 1.04 * measures.size and not _NUMBER.match(passage.text):
        return (
            measures.indents
            and len(following.rows) == 1
            and below.left - last.left < 2.5 * last.size
        )
    return below.baseline - last.baseline < 5 * measures.size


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
