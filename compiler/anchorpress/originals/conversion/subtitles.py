"""Give the cues of WebVTT or SubRip subtitles as paragraphs, without their numbers and times.

Two cues cannot be one passage, since in the original a time stands between their words.
"""

import re
from collections.abc import Sequence
from itertools import groupby

from anchorpress.originals.conversion.blocks import Block
from anchorpress.originals.document import Segment

_TIMES = re.compile(r"[\d:.,]{5,} *--> *[\d:.,]{5,}")
_STYLE = r"</?(?:[ibu]|c|font)(?:[. ][^<>]*)?>|</v>|\{\\an?\d+\}"
# A tag within a cue, or before a figure, is text to the comparison with the original.
_STYLE_AROUND = re.compile(rf"^(?:{_STYLE})++(?![\d$¢-¥€+-])|(?:{_STYLE})++$")


def cue_blocks(lines: Sequence[Segment]) -> list[Block]:
    """What has no time is not shown: the file's header, its styles and its comments."""
    cues: list[list[str]] = []
    for _, group in groupby((line.text for line in lines), bool):
        cue: list[str] | None = None
        for line in group:
            if _TIMES.match(line):
                if cue and cue[-1].isdecimal():  # the next one's number, with no blank line above
                    cue.pop()
                cues.append(cue := [])
            elif cue is not None:
                cue.append(line)
    texts = (_STYLE_AROUND.sub("", " ".join(" ".join(cue).split())).strip() for cue in cues)
    return [Block("paragraph", (Segment(text),)) for text in texts if text]
