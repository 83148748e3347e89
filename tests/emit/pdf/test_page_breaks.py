"""What belongs together is on one page, wherever the page ends."""

import re

import pytest

from helpers.typeset import CHAPTER, report_with

pytestmark = pytest.mark.slow

LINE = "The crews went out again and read every meter on the site.\n\n"
REASON = "so the crews tell us, " * 8


def with_posits(vault, body, count):
    """The note `[^nN]` has the word whyNx."""
    notes = (
        f"[^n{n}]: Posit: why{n}x {REASON}. Open evidence question: how." for n in range(count)
    )
    vault.append(CHAPTER, "\n".join(notes))
    pdf = report_with(vault, body)
    assert (pdf.conforms, pdf.remarks, pdf.outside_margins) == (True, [], [])
    return pdf


def assert_each_note_is_under_its_row(pdf, count):
    found = [[re.findall(rf"{word}(\d+)x", page) for page in pdf.pages] for word in ("Row", "why")]
    assert found[0] == found[1]
    assert [n for page in found[0] for n in page] == [*map(str, range(count))]


@pytest.mark.parametrize("caption", ["", "Table 1: Use\n\n"])
def test_a_long_table_with_a_note_in_each_row(vault, caption):
    rows = "".join(f"| Row{n}x | Dry.[^n{n}] |\n" for n in range(60))
    pdf = with_posits(vault, f"{caption}| District | State |\n|-|-|\n{rows}", 60)
    assert_each_note_is_under_its_row(pdf, 60)
    assert all(page.count("District State") == ("Row" in page) for page in pdf.pages)


def test_a_long_list_with_a_note_in_each_item(vault):
    pdf = with_posits(vault, "".join(f"{n + 3}. Row{n}x is dry.[^n{n}]\n" for n in range(60)), 60)
    assert_each_note_is_under_its_row(pdf, 60)
    assert re.findall(r"(\d+)\. Row", pdf.text) == [*map(str, range(3, 63))]
    assert len(pdf.tags("L")) == sum("Row" in page for page in pdf.pages)


@pytest.mark.parametrize(
    "form",
    [
        "### Top{n}x\n\nRow{n}x is dry.[^n{n}] {more}",
        "### Top{n}x\n\n> [!note]\n> Row{n}x is dry.[^n{n}]",
        "### Top{n}x\n\n- Row{n}x is dry.[^n{n}]\n- Wet.",
        "Table {n}: Top{n}x[^n{n}]\n\n| Site |\n|-|\n| Row{n}x |\n| Quay |",
    ],
    ids=["paragraph", "callout", "list", "table"],
)
def test_a_heading_its_first_line_and_their_note(vault, form):
    body = (LINE * (n * n % 11) + form.format(n=n, more=REASON) for n in range(40))
    pdf = with_posits(vault, "\n\n".join(body), 40)
    assert_each_note_is_under_its_row(pdf, 40)
    assert all(pdf.page_of(f"Top{n}x") == pdf.page_of(f"Row{n}x") for n in range(40))
