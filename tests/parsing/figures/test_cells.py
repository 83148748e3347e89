"""Cells under their headers. `helpers.figure_readings` explains the notation."""

import pytest

from anchorpress.parsing.figures.cells import read_cell
from anchorpress.parsing.figures.reading import read_figures

from helpers.figure_readings import shown

CASES = [
    ("18.1", ["Share (%)"], "18.1%|18.1"),
    ("18.1", ["share_pct"], "18.1%|18.1"),
    ("18.1", ["sharePercent"], "18.1%|18.1"),
    ("18.1", ["2025 %"], "18.1%|18.1"),
    ("1.5", ["Change (pp)"], "1.5pp|1.5"),
    ("12", ["Cost ($)"], "12USD|12"),
    ("12", ["cost_usd"], "12USD|12"),
    ("3.3", ["£m"], "3300000GBP|3.3"),
    ("12", ["€ thousand"], "12000EUR|12"),
    ("12", ["£'000"], "12000GBP|12"),
    ("12", ["in Mio. Euro"], "12000000EUR|12"),
    ("12", ["TEUR"], "12000EUR|12"),
    ("12", ["Users (000s)"], "12000|12"),
    ("12", ["Users (millions)"], "12000000|12"),
    ("$12", ["Sales (millions)"], "12000000USD|12USD"),
    ("$12bn", ["Sales (millions)"], "12000000000USD"),
    ("(3.2)", ["$m"], "3200000USD|-3200000USD|3.2|-3.2"),
    ("12–19", ["%"], "12%|12 19%|19"),
    ("12", ["Depth (m)"], "12"),
    ("12", ["Cost per million litres ($)"], "12USD|12"),
    ("12", ["Leaks per 1,000"], "12"),
    ("12", ["2025", "Losses (%)"], "12%|12"),
    ("12", ["2025", "Sales", "Table 1: Results in £ thousand"], "12000GBP|12"),
    ("12", ["Share (%)", "Sales", "Results in £ thousand"], "12%|12"),
    ("12", ["Pumps", "North", "Districts that lost more than 15%"], "12"),
    ("12 pumps", ["Remark", "North", "Losses (%)"], "12"),
    ("2025", ["Year", "", "Losses (%)"], "@2025"),
    ("2025", ["Litres per year"], "@2025|2025"),
    ("12", ["No. of pumps"], "12"),
    ("12", ["Pages"], "12"),
    ("2.1", ["Value", "Version"], "?2.1"),
    ("Section 12", ["Remark"], ""),
    ("12", [], "12"),
    ("18 (45.0)", ["n (%)"], "18 45%|-45%|45|-45"),
]


@pytest.mark.parametrize(("cell", "headers", "expected"), CASES)
def test_headers_give_a_bare_number_its_unit(cell, headers, expected):
    assert shown(read_cell(cell, headers, "en")) == expected


@pytest.mark.parametrize(
    "header", ["No.", "ID", "#", "Rank", "Version", "Section", "Page", "pump_id", "Lfd. Nr."]
)
def test_a_column_of_labels_holds_no_figures(header):
    assert read_cell("12", [header], "en") == []


@pytest.mark.parametrize("language", ["en", "de", "de-CH", "fr"])
@pytest.mark.parametrize(
    "cell",
    ["10000", "20250606", "123456789012345", "0.125", "1.200", "12.3450", "2025.125", "2.30"],
)
def test_a_lone_number_is_read_as_in_any_text(cell, language):
    assert read_cell(cell, [], language) == read_figures(cell, language)
