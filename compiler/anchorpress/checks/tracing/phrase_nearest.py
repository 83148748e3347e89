"""Find the words in the evidence that a missing quotation was most likely taken from."""

from collections.abc import Sequence

from rapidfuzz import fuzz

from anchorpress.checks.tracing.phrase_search import original_of, phrase_of
from anchorpress.originals.document import Span
from anchorpress.originals.matching.keyed_text import KeyedText

_PROBE = 200  # letters, so that the time grows only with the evidence's length
_LONGEST = 2_000
_SLACK = 3  # words by which each end may move
_CLOSE, _VERY_CLOSE = 60, 80  # in percent. Below the second, whole words must be shared too.
_CLOSING = ".,;:!?\"'”’“»«)"
_OPENING = "\"'“‘„‚«»("


def nearest_place(text: str, texts: Sequence[str]) -> tuple[int, Span] | None:
    phrase = phrase_of(text)
    ours = phrase.keyed
    key = "".join(ours.key[start:end] for start, end in phrase.parts)[:_LONGEST]
    own_words = {ours.key_of(word) for word in ours.words(0, len(ours.key))}
    best, best_score = None, 0.0
    for index, evidence in enumerate(texts if key else ()):
        theirs = original_of((evidence,), False).keyed
        score, words = _closest(key, theirs)
        shared = len(own_words.intersection(map(theirs.key_of, words)))
        is_close = score >= _VERY_CLOSE or (score >= _CLOSE and 2 * shared >= len(own_words))
        if is_close and score > best_score:
            best, best_score = (index, _trimmed(evidence, words[0][0], words[-1][1])), score
    return best


def _closest(key: str, theirs: KeyedText) -> tuple[float, list[Span]]:
    """The run of words that is most like the key, with its score."""
    place = fuzz.partial_ratio_alignment(key[:_PROBE], theirs.key, score_cutoff=_CLOSE - 10)
    if not place:
        return 0, []
    start, end = place.dest_start, min(len(theirs.key), place.dest_start + len(key))
    words = theirs.words(max(0, start - 40), min(len(theirs.key), end + 40))
    starts = [theirs.position(word[0]) for word in words]
    ends = [theirs.position(word[1]) for word in words]
    runs = [
        (fuzz.ratio(key, theirs.key[starts[first] : ends[last]]), first, last)
        for first in _around(starts, start)
        for last in _around(ends, end)
        if first <= last
    ]
    if not runs:
        return 0, []
    # A changed word at an end scores lower than none at all, but it is what the author must see.
    score, first, last = max(runs)
    lacking = len(key) - (ends[last] - starts[first])
    if lacking > 0 and not key.endswith(theirs.key[starts[last] : ends[last]]):
        last += last + 1 < len(words) and not theirs.between(ends[last]).strip()
    elif lacking > 0 and not key.startswith(theirs.key[starts[first] : ends[first]]):
        first -= first > 0 and not theirs.between(starts[first]).strip()
    return score, words[first : last + 1]


def _around(positions: Sequence[int], position: int) -> range:
    nearest = min(range(len(positions)), key=lambda n: abs(positions[n] - position), default=0)
    return range(max(0, nearest - _SLACK), min(len(positions), nearest + _SLACK + 1))


def _trimmed(text: str, start: int, end: int) -> Span:
    words = text[start:end]
    return end - len(words.lstrip(_OPENING)), start + len(words.rstrip(_CLOSING))
