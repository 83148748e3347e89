"""The name that was probably meant."""

from itertools import permutations

import pytest

from anchorpress.support.suggestions import nearest


@pytest.mark.parametrize(
    ("typed", "cutoff", "meant"),
    [
        ("grouding", 0.6, "grounding"),
        ("stauts", 0.6, "status"),
        ("colour", 0.6, None),
        ("tope", 0.75, "type"),  # three of four letters, which is just enough
        ("tope", 0.76, None),
    ],
)
def test_a_near_name_is_found_down_to_the_cutoff(typed, cutoff, meant):
    assert nearest(typed, ["type", "status", "grounding"], cutoff) == meant


def test_the_order_of_the_names_makes_no_difference():
    assert {nearest("s4", names, 0.3) for names in permutations(["s1", "s2", "s3"])} == {"s3"}


def test_without_names_there_is_no_suggestion():
    assert nearest("s4", [], cutoff=0) is None
