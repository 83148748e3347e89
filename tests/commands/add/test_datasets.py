"""`add` keeps a CSV as it is, and gives each sheet of a spreadsheet a CSV."""

import csv
import io
from datetime import date, timedelta

import pytest
from openpyxl import Workbook

from helpers.adding import add, empty_vault, fields_of, listed, saved
from helpers.interrupted import assert_safe_to_interrupt
from helpers.vaults import files_of, nodes_of

DATA = "10_markdown/data/"
CSV = "\ufeffday;*visits*\r\n1.2.2026;96\r\n8.2.2026;118\r\n"


@pytest.fixture
def new(tmp_path):
    return empty_vault(tmp_path)


def workbook(hidden=(), **sheets):
    book, content = Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(content)
    return content.getvalue()


def test_a_csv_is_its_own_original(new):
    file = saved(new, CSV, "Door counts.CSV")
    add(new, file, "--title", "Door counts")
    assert (new.root / DATA / "door-counts.csv").read_bytes() == file.read_bytes()
    assert "source" not in fields_of(new, f"{DATA}door-counts")
    assert listed(new) == [f"{DATA}door-counts.csv", f"{DATA}door-counts.md"]
    assert "2 rows and these columns:\n\n- day\n- \\*visits\\*\n" in new.read(
        f"{DATA}door-counts.md"
    )
    new.write("anchorpress.yml", "sources: full\n")
    assert nodes_of(new.build())[f"{DATA}door-counts"]["title"] == "Door counts"


def test_a_csv_whose_line_ends_git_has_changed_is_known(new):
    add(new, file := saved(new, CSV, "counts.csv"), "--confidential")
    new.write(f"{DATA}counts.csv", CSV.replace("\r", ""))
    assert "in the vault already" in add(new, file)
    assert "E-MANIFEST" not in new.codes()


def test_cells_keep_their_values(new):
    row = [3, 0.1 + 0.2, "007", 'a, "b"', date(2026, 2, 1), True, "#DIV/0!", None, 2e15]
    rows = [list("abcdefghij"), [*row, timedelta(hours=25, minutes=5)]]
    add(new, saved(new, workbook(Counts=rows), "book.xlsx"))
    assert new.read(f"{DATA}book.csv").splitlines()[1] == (
        '3,0.3,007,"a, ""b""",2026-02-01,TRUE,#DIV/0!,,2000000000000000,25:05:00'
    )
    assert fields_of(new, f"{DATA}book")["source"] == "[[00_sources/book.xlsx]]"


@pytest.mark.parametrize(
    ("rows", "records"),
    [
        ([["Visits"], [], ["day", "n"], ["Mon", 3], [], ["Tue", 4]], ["Mon 3", "Tue 4"]),
        ([["n"], [1], [2, "guessed"], [3, "guessed"]], ["1 ", "2 guessed", "3 guessed"]),
        ([["a;b"], ["1;2"], ["3\r4"]], ["1;2", "3\n4"]),
        ([["who"], ["A"], ["B", "left"], ["C"]], ["A ", "B left", "C "]),
    ],
)
def test_a_script_reads_a_sheet_from_its_header_on(new, rows, records):
    add(new, saved(new, workbook(Counts=rows), "book.xlsx"))
    read = csv.DictReader(io.StringIO(new.read(f"{DATA}book.csv")))
    assert [" ".join(record.values()) for record in read] == records
    if rows[0] != ["who"]:  # whose first rows could as well be titles
        assert "csv module" not in new.read(f"{DATA}book.md")
    assert ("the sheet says: Visits" in new.read(f"{DATA}book.md")) == (rows[0] == ["Visits"])


@pytest.mark.parametrize(
    ("content", "steps"),
    [
        ('a,"b, c"\n1,2\n\n', ""),
        (CSV, """open it with `encoding="utf-8-sig"`; pass `delimiter=';'`."""),
        (
            "Visits\n\na, b\n1, 2\n,\n",
            "skip 2 lines above the header; pass `skipinitialspace=True`;"
            " leave out the rows whose cells are all empty.",
        ),
    ],
)
def test_the_note_says_what_a_script_needs_to_read_a_csv(new, content, steps):
    shown = add(new, saved(new, content, "a.csv"))
    assert new.read(f"{DATA}a.md").partition("csv module: ")[2].strip() == steps
    assert steps in shown


def test_a_repeat_knows_a_sheet_of_any_name_and_restores_its_csv(new):
    file = saved(new, workbook(**{"Lo\u0308hne %%a%%": [["n"], [1]]}), "book.xlsx")
    add(new, file)
    before = files_of(new.root)
    (new.root / DATA / "book.csv").unlink()
    assert "in the vault already" in add(new, file)
    assert files_of(new.root) == before


def hiding_a_row():
    book, content = Workbook(), io.BytesIO()
    for row in (["who", "n"], ["North", 3], ["Fellside", 4]):
        book.active.append(row)
    book.active.row_dimensions[3].hidden = True
    book.save(content)
    return content.getvalue()


def test_hidden_rows_are_kept_for_scripts_and_are_in_no_default_site(vault):
    assert "may hide rows" in add(vault, saved(vault, hiding_a_row(), "book.xlsx"))
    assert "Fellside,4" in vault.read(f"{DATA}book.csv")
    assert b"Fellside" not in b"".join(files_of(vault.build()).values())


def test_hidden_rows_are_refused_where_the_settings_would_publish_them(new):
    new.write("anchorpress.yml", "sources: full\n")
    file = saved(new, hiding_a_row(), "book.xlsx")
    assert "hidden rows" in add(new, file, expect=2)
    add(new, file, "--confidential")
    assert b"Fellside" not in b"".join(files_of(new.build()).values())


def test_each_visible_sheet_is_a_dataset(new):
    content = workbook(["Pay"], North=[["n"], [1]], South=[["n"], [2]], Pay=[["wage"], [9]])
    assert "hidden sheet “Pay” was left out" in add(new, saved(new, content, "book.xlsx"))
    data = {path: text for path, text in files_of(new.root / DATA).items() if ".csv" in path}
    assert data == {"book-north.csv": b"n\n1\n", "book-south.csv": b"n\n2\n"}
    assert len(listed(new)) == 5 and not [code for code in new.codes() if code.startswith("E-")]


@pytest.mark.parametrize("name", ["counts.csv", "book.xlsx"])
def test_it_is_safe_to_interrupt(new, name):
    content = CSV if name.endswith("csv") else workbook(A=[["n"], [1]], B=[["n"], [1]])
    assert_safe_to_interrupt(new, "add", new.root, saved(new, content, name))


@pytest.mark.parametrize(
    ("name", "content", "flags", "words"),
    [
        ("a.csv", "Größe\n1\n".encode("cp1252"), [], "UTF-8"),
        ("a.csv", "n\n1\n".encode("utf-16"), [], "UTF-8"),
        ("a.csv", "\n", [], "has no rows"),
        ("a.csv", 'a,b\n"1,2\n3,4\n', [], "never closed"),
        ("a.csv", CSV, ["--pages", "1"], "--pages does not apply"),
        ("a.csv", "<!DOCTYPE html>\n<p>Not found", [], "is a web page"),
        ("a.csv", workbook(A=[[1]]), [], "is a zip archive or an office file"),
        ("a.xlsx", "text", [], "is not a spreadsheet"),
        ("a.xlsx", workbook(A=[["n"], *[[]] * 9999, {"XFD": 1}]), [], "more cells in a sheet"),
        ("a.xlsx", workbook(), [], "no visible sheet"),
    ],
    ids=range(10),
)
def test_a_bad_dataset_changes_nothing(new, name, content, flags, words):
    before = files_of(new.root)
    assert words in add(new, saved(new, content, name), *flags, expect=2)
    assert files_of(new.root) == before
