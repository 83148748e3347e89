"""A mistyped digit makes a value near, whatever it does to the size."""

from itertools import permutations, product

from rapidfuzz.distance import OSA, Prefix

from anchorpress.checks.tracing.nearest import differ_by_one_slip
from anchorpress.support.shared_start import shared_start


def test_one_slip_is_an_edit_distance_of_one():
    texts = ["".join(digits) for size in range(5) for digits in product("123", repeat=size)]
    for ours, theirs in permutations(texts, 2):
        assert shared_start(ours, theirs) == Prefix.similarity(ours, theirs)
        assert differ_by_one_slip(ours, theirs) == (OSA.distance(ours, theirs) == 1)
