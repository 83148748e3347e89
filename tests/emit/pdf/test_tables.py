"""Tables in a PDF: every figure whole, and all of it on the page."""

import pytest

from helpers.typeset import picture, report_with

pytestmark = pytest.mark.slow


def table(rows):
    header, *body = ("| " + " | ".join(row) + " |" for row in rows)
    return "\n".join([header, "|-" * len(rows[0]) + "|", *body])


@pytest.mark.parametrize("columns", [3, 5, 12, 40])
@pytest.mark.parametrize("form", ["{},{:03},567.89", "−{} {:03} 567 m³"])
def test_no_figure_of_a_wide_table_is_broken_or_lost(vault, columns, form):
    figures = [[form.format(row + 10, n) for n in range(columns)] for row in range(4)]
    header = ["District", *(f"Unbilled volume in month {n}" for n in range(columns))]
    pdf = report_with(
        vault, table([header, *([f"Quay{n}x", *row] for n, row in enumerate(figures))])
    )
    assert pdf.conforms and pdf.outside_margins == []
    lines = [" ".join(line.split()) for page in pdf.lines for line in page]
    for number, row in enumerate(figures):
        for figure in row:
            (line,) = (line for line in lines if figure in line)
            assert line.startswith(f"Quay{number}x")
    assert ("of a wide table" in pdf.text) == (columns > 5)


def test_the_header_is_on_each_page(vault):
    pdf = report_with(
        vault, table([["District", "Volume"], *([f"Row{n}", "1"] for n in range(120))])
    )
    pages = [page for page in pdf.pages if "Row" in page]
    assert len(pages) > 2 and all("District Volume" in page for page in pages)


def test_cells_taller_than_a_page(vault):
    words = [f"w{number}x" for number in range(3000)]
    pdf = report_with(vault, table([[" ".join(words[:1500]), "b"], ["c", " ".join(words[1500:])]]))
    assert pdf.conforms and pdf.outside_margins == []
    assert [word for word in pdf.text.split() if word in {*words}] == words


@pytest.mark.parametrize(
    "rows",
    [
        "<tr><th rowspan=2>A1</th><th colspan=2>B1</th></tr><tr><th>C1</th><th>D1</th></tr>"
        "<tr><td colspan=2>E1</td><td>F1</td></tr>",
        "<tr><td>A1</td><td rowspan=9>B1</td></tr><tr><td colspan=3>C1</td><td>D1</td></tr>"
        "<tr><td>E1</td></tr><tr></tr><tr><td>F1</td></tr>",
        "<tr><th>A1</th><th colspan=30>B1</th></tr><tr><td>C1</td>"
        + "<td>1,234,567.89</td>" * 27
        + "<td>D1</td><td>E1</td><td>F1</td></tr>",
    ],
    ids=["header", "overlapping", "wide"],
)
def test_merged_cells(vault, rows):
    pdf = report_with(vault, f"<table>{rows}</table>")
    assert pdf.conforms and pdf.outside_margins == []
    assert all(f"{letter}1" in pdf.text for letter in "ABCDEF")


def test_cells_with_nothing_a_picture_or_a_formula(vault):
    vault.write("40_output/a.png", picture(size=(900, 300)))
    rows = [["", "", ""], ["![Map](a.png)", r"$\frac{a}{b} + \sum_i x_i$", ""]]
    pdf = report_with(vault, f"{table(rows)}\n\n{table([['Only', 'a header']])}")
    assert pdf.conforms and pdf.outside_margins == []
    assert len(pdf.tags("Figure")) == len(pdf.tags("Formula")) == 1
    assert "Only a header" in pdf.text
