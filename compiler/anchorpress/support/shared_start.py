"""Compare the starts of two texts. rapidfuzz can too, but takes 8 ms to import."""

from bisect import bisect_left


def shared_start(ours: str, theirs: str) -> int:
    """The number of characters before the first that differs."""
    if ours == theirs:
        return len(ours)
    places = range(min(len(ours), len(theirs)))
    return bisect_left(places, True, key=lambda last: not ours.startswith(theirs[: last + 1]))
