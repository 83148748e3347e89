"""Two markers on one sentence, and on a table's caption, in every view that lists their figures."""

import pytest

from anchorpress.commands.verify.html_tree import parse, visible_text, with_class
from anchorpress.emit.search.entries import search_entries
from anchorpress.emit.traces import tally_of

from helpers.specimens import SETTINGS
from helpers.tracing import add_chain
from helpers.vaults import make_edition, run

TABLE = "| Site | Paid |\n|---|---|\n| North | 530 |\n| South | 777 |\n| West | 12%[^1] |"
TEXT = f"They paid 118 of 530.[^t][^1]\n\nTable: What was paid in 2025.[^t][^1]\n\n{TABLE}"


@pytest.fixture
def vault(vault):
    vault.write(SETTINGS, "sources: full")
    add_chain(vault, TEXT, "We paid 530.")
    return vault


def queries(site, path):
    root = parse((site / path).read_text("utf-8"))
    lists = with_class(root, "ap-queries") if path.endswith("findings.html") else [root]
    return [visible_text(box) for own in lists for box in with_class(own, "ap-query")]


def test_each_figure_counts_once(vault):
    # Found are 310, 530 twice, 2025 and 12%. "Two sites" has no footnote.
    figures = tally_of(make_edition(vault.root)).figures
    assert (figures["found"], figures["missing"]) == (5, 2)
    assert "W-UNANCHORED" not in vault.codes()


def test_a_list_of_queries_names_each_once(vault):
    site = vault.build()
    for path in ("chapters/01-findings.html", "contents/queries.html"):
        assert [("118" in said, "777" in said) for said in queries(site, path)] == [
            (True, False),
            (False, True),
        ]
    opening = (site / "chapters/01-findings.md").read_text("utf-8").partition("***")[0]
    assert opening.count("The figure 777") == 1
    run("verify", site, expect=0)


def test_a_query_under_its_sentence_does_not_repeat_it(vault):
    rows = parse((vault.build() / "chapters/01-findings.matrix.html").read_text("utf-8")).iter("tr")
    own = [words for words in map(visible_text, rows) if "118" in words]
    assert [(words.count("Theypaid"), words.count("Thefigure118")) for words in own] == [(1, 1)]


def test_a_hit_in_the_table_is_its_row_with_the_captions_query(vault):
    (hit,) = (entry for entry in search_entries(make_edition(vault.root)) if "777" in entry.text)
    said = hit.descriptions["en"]
    assert (hit.text, said.badge.label) == ("South | 777", "Queried")
    assert any("777" in words for _, words in said.warnings)
