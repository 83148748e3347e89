"""Find `%%` comments by pairing their marks.

The same mark opens and closes a comment, so one stray mark swaps comment and text from there on.
Each possible pairing gets a cost for what is unusual in it, and any text that is a comment in one
of the cheapest pairings is removed.
"""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from anchorpress.support import limits
from anchorpress.support.patterns import regex

Range = tuple[int, int]  # of bytes

# A doubled percent sign, as in "up 5%% or so": a typo, or escaped by a program.
_SIGN = regex(rb"(?<=\d)%%(?![\w%])")
_BLANK_LINE = regex(rb"\n[ \t>]*\n")
_WORDS_FOLLOW = regex(rb"%%[^\w\n\x80-\xff]{0,40}[\w\x80-\xff]")

_LOW, _MEDIUM, _HIGH = 1, 3, 6  # costs


class Comments(NamedTuple):
    ranges: list[Range]
    doubt: int | None = None  # the position of the first mark whose pairing is ambiguous


class _State(Enum):
    OUTSIDE, INSIDE, IN_LATER_PARAGRAPH, NEVER_CLOSED = range(4)


class _Mark(NamedTuple):
    position: int
    paragraph: int
    unpaired: bool  # its paragraph has an odd number of marks
    sign: bool
    after_number: bool
    starts_line: bool
    words_follow: bool


_Step = tuple[_State, _State, int]  # from, to, cost
_Costs = dict[_State, float]


def percent_comments(data: bytes, positions: Sequence[int]) -> Comments:
    """The ranges may overlap."""
    if len(positions) > limits.COMMENT_MARKS:
        raise limits.LimitError(f"it has more %% marks than the limit of {limits.COMMENT_MARKS:,}.")
    marks = list(_marks(data, positions))
    ranges, doubts = [], []
    ends = [*(position + 2 for position in positions[1:]), len(data)]
    likely = _likely_states(marks)
    for number in _inside_if_one_is_stray(marks):
        likely[number].add(_State.INSIDE)
    for mark, states, end in zip(marks, likely, ends, strict=False):
        if states == {_State.OUTSIDE}:
            continue
        start = mark.position
        if _State.NEVER_CLOSED in states and not (mark.words_follow or mark.starts_line):
            start = data.rfind(b"\n", 0, start) + 1  # it may close one whose opener was mistyped
        ranges.append((start, end))
        if _State.NEVER_CLOSED in states or _State.OUTSIDE in states:
            doubts.append(start)
    return Comments(ranges, min(doubts, default=None))


def _marks(data: bytes, positions: Sequence[int]) -> Iterator[_Mark]:
    gaps = [gap.start() for gap in _BLANK_LINE.finditer(data)] if positions else []
    paragraphs = [bisect_left(gaps, position) for position in positions]
    counts = Counter(paragraphs)
    for position, paragraph in zip(positions, paragraphs, strict=True):
        yield _Mark(
            position,
            paragraph,
            unpaired=counts[paragraph] % 2 == 1,
            sign=bool(_SIGN.match(data, position)),
            after_number=data[max(position - 2, 0) : position].rstrip(b" ")[-1:].isdigit(),
            starts_line=position == 0 or data[position - 1] == ord("\n"),
            words_follow=bool(_WORDS_FOLLOW.match(data, position)),
        )


def _inside_if_one_is_stray(marks: list[_Mark]) -> Iterator[int]:
    """The marks that open a comment if one that follows a number is stray, regardless of cost: the
    even marks before it, and the odd ones after it. Only for an odd number of marks."""
    suspects = [number for number, mark in enumerate(marks) if mark.after_number]
    if suspects and len(marks) % 2:
        yield from range(0, suspects[-1], 2)
        yield from range(suspects[0] | 1, len(marks) - 1, 2)


def _likely_states(marks: list[_Mark]) -> list[set[_State]]:
    """For each mark, the states that the cheapest pairings are in after it."""
    steps = [
        list(_steps(mark, after)) for mark, after in zip(marks, [*marks[1:], None], strict=False)
    ]
    so_far: list[_Costs] = [{_State.OUTSIDE: 0}]
    for possible in steps:
        so_far.append(_cheapest(so_far[-1], possible))
    to_come: list[_Costs] = [{_State.OUTSIDE: 0, _State.NEVER_CLOSED: 0}]
    for possible in reversed(steps):
        to_come.append(_cheapest(to_come[-1], [(new, old, cost) for old, new, cost in possible]))
    to_come.reverse()
    most = to_come[0][_State.OUTSIDE] + _LOW
    return [
        {state for state, cost in before.items() if cost + after.get(state, math.inf) <= most}
        for before, after in zip(so_far[1:], to_come[1:], strict=True)
    ]


def _cheapest(costs: _Costs, steps: list[_Step]) -> _Costs:
    reached: _Costs = {}
    for old, new, cost in steps:
        if old in costs:
            reached[new] = min(costs[old] + cost, reached.get(new, math.inf))
    return reached


def _steps(mark: _Mark, after: _Mark | None) -> Iterator[_Step]:
    """The possible state transitions at a mark, with their costs."""
    outside, inside, further, never = _State
    leaves = after is not None and after.paragraph != mark.paragraph
    within = further if leaves else inside
    # A comment rarely continues into a paragraph whose own marks pair up.
    entering = _MEDIUM if leaves and after and not after.unpaired else 0
    yield outside, within, _LOW * mark.sign + entering
    yield inside, outside, 0
    looks_like_opener = mark.words_follow * (_HIGH if mark.starts_line else _MEDIUM)
    yield further, outside, looks_like_opener + _MEDIUM * mark.sign
    yield never, never, 0
    if mark.sign:
        yield outside, outside, _LOW
        # If words follow the next mark, this one may as well have been the end.
        passed_over = _HIGH - _LOW if after and after.words_follow else _LOW
        yield inside, within, passed_over + entering
        yield further, further, passed_over + entering
    elif mark.unpaired:
        yield outside, never, _HIGH
