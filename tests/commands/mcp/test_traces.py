"""What the MCP tools and the exports say of figures and quoted phrases."""

import pytest

from helpers.programs import all_items, ask, exports_of, in_process
from helpers.specimens import SETTINGS
from helpers.tracing import PASSAGE, add_chain, cited
from helpers.vaults import make_edition

EVIDENCE = 'We billed 3,264,000 litres at 77 homes, and "the mains are in good order".'
SENTENCE = 'It was 2,264,000, or about 3.3 million, at 77 homes: "the mains are in good order".'


@pytest.fixture
def traced(vault):
    add_chain(vault, f"{SENTENCE}[^t] Some 999 taps ran.", EVIDENCE, assertion="It was 5,000.")
    return vault


def figures(vault, node_id):
    items = all_items(in_process(make_edition(vault.root)), "read", id=node_id)
    return [item for item in items if item["role"].endswith(("figure", "quote"))]


def test_read_gives_each_with_its_outcome_and_its_place(traced):
    missing, rounded, found, quote = figures(traced, cited(traced).id)
    assert missing == {"role": "figure", "outcome": "missing", "quoted": {"text": "2,264,000"}}
    assert (rounded["outcome"], rounded["in"][0]["quoted"]) == ("rounded", {"text": "3,264,000"})
    assert [place["id"] for place in found["in"]] == [PASSAGE]
    assert (quote["role"], quote["outcome"]) == ("quote", "found")


def test_a_chapter_names_the_figures_that_none_of_its_evidence_holds(traced):
    traced.write(SETTINGS, "sources: full")  # else its dataset might hold them
    listed = figures(traced, "40_output/01-findings")
    assert {"role": "uncited-figure", "quoted": {"text": "999"}} in listed


def test_a_hit_has_the_counts_and_the_query_and_overstates_nothing(traced):
    answer = ask(in_process(make_edition(traced.root)), "search", query="homes", kind="citation")
    (hit,) = answer["items"]
    assert hit["figure_outcomes"] == {"missing": 1, "rounded": 1, "found": 1}
    assert hit["quote_outcomes"] == {"found": 1} and hit["queried"]
    assert {query["quoted"]["detail"] for query in hit["queries"]} == {"2,264,000", "5,000"}
    assert "need not mean the same" in answer["notice"]


def test_withheld_evidence_gives_no_place_and_no_query(traced):
    traced.write(SETTINGS, "sources: none")
    listed = figures(traced, cited(traced).id)
    assert {(item["outcome"], "in" in item) for item in listed} == {("withheld", False)}


def test_a_negation_is_named_on_its_link(vault):
    words = "The crews did {}find the leak under the bridge."
    add_chain(vault, "So it was.", words.format("not "), statement=words.format(""))
    steps = all_items(in_process(make_edition(vault.root)), "trace", id=cited(vault).id)
    assert [step["id"] for step in steps if step.get("negates")] == [PASSAGE]


def test_the_exports_give_the_outcomes_and_the_queries(traced):
    files = exports_of(make_edition(traced.root))
    line = (
        "2,264,000 (not in the evidence); 3.3 million (rounded from 3,264,000); 77 (found); "
        "“the mains are in good order” (found)."
    )
    for text in (files["chapters/01-findings.md"], files["llms-full.txt"]):
        assert line in text and "mean the same" in text
        assert "The figure 2,264,000 is not in the evidence" in text
    assert "5,000 (not in the evidence)" in files["llms-full.txt"]
    assert "Queried" in files["llms.txt"] and "W-FIGURE" in files["bundle/prov.json"]


def test_a_long_table_is_summed_up(vault):
    numbers = [str(number) for number in range(101, 131)]
    table = "| Litres |\n|---|\n" + "".join(f"| {number} |\n" for number in (*numbers, "999"))
    add_chain(vault, f": Use.[^t]\n\n{table}", f"We read {'; '.join(numbers)}.")
    text = exports_of(make_edition(vault.root))["chapters/01-findings.md"]
    assert "110 (found); 20 more (found); 999 (not in the evidence)." in text
