"""Read the page numbers that are printed in a PDF which declares none."""

import re
from collections.abc import Sequence

from anchorpress.originals.document import Segment

_AT_AN_END = re.compile(r"^\W*(?:\w+\.? )?(\d{1,5})\b(?![.,:]\d)|(?<![\w.,:/-])(\d{1,5})\W*$")


def printed_numbers(pages: Sequence[Sequence[Segment]]) -> list[str]:
    """A number in a page's first or last line counts if the pages near it count along with it."""
    offsets = [{number - index for number in _numbers(page)} for index, page in enumerate(pages)]
    labels = [""] * len(pages)
    for index in range(len(pages)):
        near = offsets[max(0, index - 3) : index + 4]
        votes = {offset: sum(offset in other for other in near) for offset in set().union(*near)}
        best = max(sorted(votes), key=lambda offset: votes[offset], default=0)
        # An article's first page often has no number of its own.
        if votes.get(best, 0) >= max(2, min(3, len(pages) - 1)) and index + best > 0:
            labels[index] = str(index + best)
    return labels


def _numbers(page: Sequence[Segment]) -> set[int]:
    placed = [(segment.box.baseline, segment) for segment in page if segment.box]
    baselines = [baseline for baseline, _ in placed]
    top, foot = min(baselines, default=0), max(baselines, default=0)
    outer = (s for baseline, s in placed if not top + 2 < baseline < foot - 2 and not s.raised)
    return {int(found[1] or found[2]) for s in outer for found in _AT_AN_END.finditer(s.text)}
