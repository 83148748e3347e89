"""A fraction as `add` writes it from a PDF, with only its upper part raised."""

import pytest

from helpers.tracing import add_chain, traced_findings

SIZES = "Nuts range from <sup>1</sup>⁄4 inch to 1<sup>3</sup>⁄8 inch."


@pytest.mark.parametrize(
    ("size", "findings"),
    [("1/4", 0), ("¼", 0), ("1 3/8", 0), ("3/4", 1), ("⅛", 1), ("13/8", 1), ("3/8", 1)],
)
def test_it_bears_out_its_own_value_only(vault, size, findings):
    add_chain(vault, f"One nut measures {size} inch.", SIZES)
    assert bool(traced_findings(vault)) == findings
