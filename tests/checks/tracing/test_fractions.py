"""What a fraction in digits bears out."""

import pytest

from helpers.tracing import add_chain, traced_findings

# As `add` writes fractions from a PDF, with only the upper part raised.
SIZES = "Nuts range from <sup>1</sup>⁄4 inch to 1<sup>3</sup>⁄8 inch."


@pytest.mark.parametrize(
    ("size", "findings"),
    [("1/4", 0), ("¼", 0), ("1 3/8", 0), ("3/4", 1), ("⅛", 1), ("13/8", 1), ("3/8", 1)],
)
def test_it_bears_out_its_own_value_only(vault, size, findings):
    add_chain(vault, f"One nut measures {size} inch.", SIZES)
    assert bool(traced_findings(vault)) == findings


@pytest.mark.parametrize(
    ("claim", "evidence"),
    [
        ("The nut measures 4 inch.", "The nut measures 1/4 inch."),
        ("The nut measures 3 inches.", "It is a 3/8-inch nut."),
        ("The nut measures 4 inches.", "The nut measures 1/4 of an inch."),
        ("The nut measures 4 inches.", "The nut measures 1/4 of one inch."),
        ("The crew found 2 leaks.", "The town lost 1/2 million litres."),
        ("The pipe is 2 km long.", "The pipe is 1/2 km long."),
        ("The repair took 2 hours.", "The repair took 1/2 hour."),
        ("The nut measures 3/4 inch.", "Of the nuts, 3 were loose and 4 were missing."),
    ],
)
def test_a_fraction_of_a_unit_is_not_two_numbers(vault, claim, evidence):
    add_chain(vault, claim, evidence)
    assert {finding["code"] for finding in traced_findings(vault)} == {"W-FIGURE"}


@pytest.mark.parametrize(
    ("claim", "evidence"),
    [
        ("The crew checked 8 valves, and 3 leaked.", "In all, 3/8 valves leaked."),
        ("In all, 3/8 valves leaked.", "The crew checked 8 valves, and 3 leaked."),
        ("It leaked on 5 of 7 days.", "It leaked on 5/7 days."),
        ("The repair took half an hour.", "The repair took 1/2 hour."),
    ],
)
def test_a_fraction_still_agrees_with_its_counts_and_its_value(vault, claim, evidence):
    add_chain(vault, claim, evidence)
    assert not traced_findings(vault)
