"""The unit that a table gives its cells, in a chapter and in the evidence."""

import pytest

from helpers.tracing import add_chain, traced_findings


def table(*rows):
    return "\n".join(f"| {row} |" for row in (rows[0], "--- | ---", *rows[1:]))


def captioned(header, caption="Results"):
    return f"Table 1: {caption}[^t]\n\n{table(f'Site | {header}', 'North | 45')}"


HELD = [
    ("It cost $45 million.", table("(in millions of dollars) | Cost", "North | 45")),
    ("It cost £45m.", table(" | Cost", " | £m", "North | 45")),
    ("It cost 45 in all.", table("Site | Cost (£m)", "North | 45")),
    ("It has 45 banks.", table("Kind | Euro area", "Banks | 45")),
    ("It had 18 women.", table("Group | n (%)", "Women | 18 (45.0)")),
    (captioned("Cost", "Costs (£000)"), "It cost £45,000."),
    (captioned("Cost ($000s)"), "It cost $45,000."),
    (captioned("Cost (£m)"), table("Site | Cost", "North | 45")),
]
NOT_HELD = [
    ("It cost £45.", table("Site | £000", "North | 45")),
    ("It had 45 leaks.", table("Site | Share (%)", "North | 45")),
    ("Women were 18%.", table("Group | n (%)", "Women | 18 (45.0)")),
    (captioned("Cost (£bn)"), table("Site | Cost (£m)", "North | 45")),
    (captioned("Cost (£m)"), "It cost £45."),
    (captioned("Share (%)"), "It had 45 leaks."),
]


@pytest.mark.parametrize(("text", "passage"), HELD)
def test_a_cell_agrees_in_its_unit_or_with_a_number_that_has_none(vault, text, passage):
    add_chain(vault, text, passage)
    assert traced_findings(vault) == []


@pytest.mark.parametrize(("text", "passage"), NOT_HELD)
def test_the_same_digits_in_another_unit_are_missing(vault, text, passage):
    add_chain(vault, text, passage)
    assert [finding["code"] for finding in traced_findings(vault)] == ["W-FIGURE"]
