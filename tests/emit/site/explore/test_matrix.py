"""The sentence-by-source matrix, as a page and as a file."""

import csv
import io

import pytest

from anchorpress.model.edition import Audience

from helpers import handmade
from helpers.handmade import assertion, chapter, citation, edition_of, note, part
from helpers.markup import parse, words


def filled_cells(page):
    """For each sentence, its numbers by the heading of their column."""
    found = {}
    for table in parse(page).iter("table"):
        headings = [words(cell) for cell in table.find("thead/tr")][1:]
        for sentence, *cells in table.find("tbody"):
            pairs = zip(headings, cells, strict=True)
            found[sentence.find("p").text] = {h: int(words(c)) for h, c in pairs if words(c)}
    return found


def records(content):
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def one_source_each(size):
    sources = [note("source", f"s{n}", f"Source {n}") for n in range(size)]
    passages = [part("passage", source.id, "^p", "Words.") for source in sources]
    markers = [citation("one", n + 1, f"Sentence {n}.", f"s{n}#^p") for n in range(size)]
    return edition_of([*chapter("one", "One", markers), *sources, *passages])


def test_each_sentence_is_set_against_the_sources_under_it(vault):
    site = vault.build()
    cells = filled_cells((site / "chapters/01-findings.matrix.html").read_bytes())
    assert cells["Meters cut use on both."]["Meter log"] == 1
    assert "Meter log" not in cells["Together they drew 310 m³."]
    assert cells["The third site should get a meter too."] == {}
    rows = records((site / "chapters/01-findings.matrix.csv").read_bytes())
    assert [row["sentence"] for row in rows] == list(cells)
    assert rows[0]["Meter log [10_markdown/documents/meter-log]"] == "1"
    assert (rows[0]["section"], rows[3]["status"]) == ("Use", "posit")


def test_a_chain_that_ends_short_of_a_source_is_counted_as_that(render):
    edition = handmade.every_state()
    cells = filled_cells(render(edition, "chapters/one.matrix.html"))
    # Two statements rest on the same passage, which counts once.
    assert cells["The quay will last."] == {
        "Quay survey": 3,
        "Withdrawn": 1,
        "Failed computation": 1,
    }
    assert cells[handmade.HOSTILE] == {"Withheld": 1, "Broken link": 1}
    assert cells["Tides matter."] == {"Tide tables": 1}
    first, second, *_ = records(render(edition, "chapters/one.matrix.csv"))
    assert (first["withdrawn"], first["failed"], first["broken"]) == ("1", "1", "")
    assert (second["withheld"], second["broken"], second["sources"]) == ("1", "1", "")


def test_an_assertion_that_rests_on_nothing_is_no_blank(render):
    nodes = [*chapter("one", "One", [citation("one", 1, "Said.", "a")]), assertion("a", "A claim")]
    page = render(edition_of(nodes), "chapters/one.matrix.html")
    assert filled_cells(page) == {"Said.": {"Broken link": 1}}


@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
@pytest.mark.parametrize("typed", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "a;=1", "a\n=1", "a\t=1"])
def test_no_cell_is_a_formula_however_the_line_is_split(render, typed, delimiter):
    marker = citation("one", 1, typed, "s", heading_path=(typed,))
    edition = edition_of([*chapter("one", "One", [marker]), note("source", "s", typed)])
    text = render(edition, "chapters/one.matrix.csv").decode("utf-8-sig")
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)
    assert [c for row in rows for c in row if c.strip().startswith(tuple("=+-@"))] == []
    assert typed.strip() in text.replace("'", "")


def test_the_file_says_that_it_is_a_draft_and_for_whom(render):
    edition = handmade.every_state(draft=True, audience=Audience("board", "The board"))
    rows = records(render(edition, "chapters/one.matrix.csv"))
    assert {row["edition"] for row in rows} == {"draft, audience: board"}


@pytest.mark.parametrize("suffix", ["matrix.html", "matrix.csv", "map.html"])
def test_size_grows_with_the_sum_of_sentences_and_sources(render, suffix):
    small, large = (render(one_source_each(n), f"chapters/one.{suffix}") for n in (500, 2000))
    assert len(large) < 4.3 * len(small)


def test_a_long_chapter_loses_no_sentence_or_source(render):
    edition = one_source_each(2000)
    cells = filled_cells(render(edition, "chapters/one.matrix.html"))
    assert cells == {f"Sentence {n}.": {f"Source {n}": 1} for n in range(2000)}
    rows = records(render(edition, "chapters/one.matrix.csv"))
    assert [row["sources"] for row in rows] == [f"s{n}" for n in range(2000)]
