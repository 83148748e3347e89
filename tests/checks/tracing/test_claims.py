"""What is traced, and against which evidence."""

import pytest

from helpers.specimens import CHAPTER, DATASET, SETTINGS, SOURCE, field
from helpers.tracing import CLAIM, PASSAGE, STATEMENT, add_chain, cited, outcomes, traced_findings
from helpers.vaults import make_edition, run

LOG = "10_markdown/documents/meter-log"
TABLE = (
    "| Site | Use (m³) | Share (%) |\n|---|---|---|\n| North | 180 | 58.1 |\n| South | 130 | 42 |"
)


def test_a_figure_leads_to_its_place_in_the_passage(vault):
    add_chain(vault, "They billed *about 3.3 million* m³.", "We billed 3,264,000 m³.")
    (trace,) = cited(vault).figures
    (place,) = trace.occurrences
    assert (trace.text, trace.outcome, trace.span) == ("3.3 million", "rounded", (18, 29))
    assert (place.node, place.text, place.span) == (PASSAGE, "3,264,000", (10, 19))


def test_a_figure_that_only_the_steps_repeat_is_missing_in_each(vault):
    same = "There were 118 leaks."
    add_chain(
        vault, same, "There were 61 leaks.", statement=same, assertion=same, title="118 leaks"
    )
    nodes = make_edition(vault.root).nodes
    assert outcomes(nodes[STATEMENT].figures) == [("118", "missing")]
    assert [trace.in_title for trace in nodes[CLAIM[:-3]].figures] == [False, True]
    assert [finding["path"][:2] for finding in traced_findings(vault)] == ["20", "30", "40"]


@pytest.mark.parametrize("with_statement", [True, False])
def test_a_figure_in_a_title_is_reported_on_the_line_of_that_title(vault, with_statement):
    add_chain(vault, "There were leaks.", "There were 61 leaks.", title="118 leaks")
    if not with_statement:
        vault.edit(CLAIM, "\n## Statement\n\nAn entry was made.\n", "")
    (finding,) = traced_findings(vault)
    assert (finding["path"], finding["line"], finding["excerpt"]) == (CLAIM, 11, "# 118 leaks")


@pytest.mark.parametrize(
    ("sentence", "change", "part"),
    [
        ("It was in 2025.", lambda vault: None, "date"),
        (
            "It took 90 days.",
            lambda v: v.edit(SOURCE, "title: Meter log", "title: 90 days"),
            "title",
        ),
        ("It took 90 days.", lambda v: v.edit(SOURCE, "## Entries", "## Over 90 days"), "heading"),
    ],
)
def test_a_source_holds_what_its_date_title_and_headings_do(vault, sentence, change, part):
    add_chain(vault, sentence, "The work was done.")
    change(vault)
    (trace,) = cited(vault).figures
    assert [(place.node, place.part) for place in trace.occurrences] == [(LOG, part)]


def test_the_number_of_a_sources_section_is_no_evidence(vault):
    add_chain(vault, "There were 7 bursts.", "The work was done.")
    vault.edit(SOURCE, "## Entries", "## 7 Entries")
    assert outcomes(cited(vault).figures) == [("7", "missing")]


def test_another_passage_of_the_source_is_no_evidence(vault):
    add_chain(vault, "The crews logged 14 leaks.", "The work was done.")
    assert outcomes(cited(vault).figures) == [("14", "missing")]


def test_stacked_markers_share_their_evidence_and_one_finding(vault):
    add_chain(vault, "Use fell by 12%, with 61 leaks and 99 bursts.[^t][^1]", "There were 61.")
    assert outcomes(cited(vault).figures) == [("12%", "found"), ("61", "found"), ("99", "missing")]
    assert len(traced_findings(vault)) == 1
    markers = make_edition(vault.root).of_kind("citation")
    assert sum(marker.queried for marker in markers) == 2


def test_a_posit_on_the_same_words_answers_for_its_own_figure(vault):
    add_chain(vault, "So 61 leaks make 122 or 123 a year.[^t][^4]", "There were 61.")
    vault.edit(CHAPTER, "what worked twice", "122 is the double, and what worked twice")
    expected = [("61", "found"), ("122", "not-compared"), ("123", "missing")]
    assert outcomes(cited(vault).figures) == expected


def test_each_marker_answers_for_its_own_part_of_a_sentence(vault):
    add_chain(vault, "Use fell by 61%,[^1] with 12 leaks.[^t]", "There were 61% and 12 leaks.")
    assert [finding["message"].split()[0] for finding in traced_findings(vault)] == ["61%"]


@pytest.mark.parametrize(
    "words",
    [
        "`sum(range(77))` gave it",
        "as [[10_markdown/data/readings]] and Section 77 show",
        "~~77~~ some did",
        "in “Water Strategy For 2077”",
    ],
)
def test_code_names_and_struck_words_hold_no_figure(vault, words):
    vault.edit("10_markdown/data/readings.md", "title: Readings", "title: 77 readings")
    add_chain(vault, f"It was so, {words}.", "The work was done.")
    assert cited(vault).figures == ()


@pytest.mark.parametrize(
    ("sentence", "passage", "missing"),
    [
        ("Each ran at three flows.", "Each ran at low, medium and high flow.", False),
        ("Each ran at four flows.", "Each ran at low, medium and high flow.", True),
        ("It has two sites.", TABLE, False),
        ("It has three sites.", TABLE, True),
        ("It names three causes: age, frost and load.", "Age, frost and load matter.", False),
        ("It names four causes: age, frost and load.", "Age, frost and load matter.", True),
        ("These two valves agree.", "They agree.", False),
        ("These two valves agree.", "The five valves agree.", True),
        ("Two pumps failed, and the crew left.", "The crew left.", True),
        ("It took the six weeks.", "It took long.", True),
    ],
)
def test_a_count_of_listed_things_is_no_figure(vault, sentence, passage, missing):
    add_chain(vault, sentence, passage)
    assert [trace.outcome for trace in cited(vault).figures] == ["missing"] * missing


def test_the_year_before_is_a_year(vault):
    add_chain(vault, "So in 2022, not in 2024.", "It was 14 in 2023, and 9 the year before.")
    assert outcomes(cited(vault).figures) == [("2022", "found"), ("2024", "missing")]


def test_a_tables_header_gives_its_cells_their_kind(vault):
    add_chain(vault, "The south had 42%, not 130%.", TABLE)
    found, missing = cited(vault).figures
    assert (found.outcome, missing.outcome) == ("found", "missing")
    text = make_edition(vault.root)[PASSAGE].text
    assert text[slice(*found.occurrences[0].span)] == "42"


@pytest.mark.parametrize("above", [True, False])
def test_a_marker_on_a_caption_covers_the_cells(vault, above):
    parts = ["Table 1: Use by site[^t]", TABLE.replace("130", "131").replace("42 ", "12[^1] ")]
    add_chain(vault, "\n\n".join(parts if above else parts[::-1]), TABLE)
    traces = [(trace.text, trace.outcome, trace.cell) for trace in cited(vault).figures]
    assert traces == [
        ("180", "found", (1, 1)),
        ("58.1", "found", (1, 2)),
        ("131", "missing", (2, 1)),
    ]
    (finding,) = traced_findings(vault)
    assert "131" in finding["excerpt"] and "in the table" in finding["message"]


@pytest.mark.parametrize(
    "data", ["site,m3\nnorth,1800.5\n", "\ufeffReadings;\r\nsite;m3\r\nnorth;1.800,5\r\n"]
)
def test_a_datasets_cells_are_evidence_where_the_chain_reaches_it(vault, data):
    vault.write(DATASET, data)
    vault.write(SETTINGS, "sources: full")
    add_chain(vault, "The north drew 1,800.5 m³.", "The work was done.")
    assert len(traced_findings(vault, "--no-computations")) == 1
    vault.edit(CHAPTER, "m³.[^t]", "m³.[^t][^2]")
    vault.write("tools/analysis/total.py", "print(310)")
    (trace,) = cited(vault).figures
    assert [(place.node, place.cell) for place in trace.occurrences] == [
        ("10_markdown/data/readings", (1, 1))
    ]


def test_a_datasets_decimal_commas_show_that_its_points_group_thousands(vault):
    vault.write(DATASET, "site;m3\nnorth;1.830\nsouth;12,5\n")
    vault.write("tools/analysis/total.py", "print(310)")
    vault.write(SETTINGS, "sources: full")
    vault.edit(CHAPTER, "drew 310", "drew 1,830")
    assert traced_findings(vault) == []
    run("verify", vault.build(), expect=0)


def test_a_dataset_past_the_limit_is_named_as_not_searched(vault, monkeypatch):
    monkeypatch.setattr("anchorpress.support.limits.SEARCHED_DATASET_BYTES", 10)
    vault.edit(CHAPTER, "drew 310", "drew 180")
    (finding,) = traced_findings(vault)
    assert "readings.csv was not searched: it is larger than" in finding["message"]


def test_a_text_is_read_in_the_language_of_its_words_or_of_its_note(vault):
    add_chain(vault, "Es sind 1.200 Zähler, und sie wurden nicht geprüft.", "All 1,200 are old.")
    assert outcomes(cited(vault).figures) == [("1.200", "found")]
    field(CHAPTER, "lang: en")(vault)
    assert outcomes(cited(vault).figures) == [("1.200", "missing")]


def test_a_dead_link_is_reported_alone(vault):
    add_chain(vault, "There were 61 leaks.", "There were 61 leaks.")
    vault.edit(CLAIM, "#^t1", "#^t9")
    assert "E-ANCHOR" in vault.codes() and traced_findings(vault) == []


def test_an_uncovered_figure_is_noted_unless_the_chapters_evidence_holds_it(vault):
    vault.write(SETTINGS, "sources: full")
    vault.edit(CHAPTER, "## Leaks\n", "## 2.1 Leaks\n\nThere were 14 leaks and 77 bursts.\n")
    (finding,) = traced_findings(vault)
    assert (finding["code"], finding["message"].split()[0]) == ("N-UNCITED", "77")
    chapter = make_edition(vault.root)[CHAPTER[:-3]]
    assert outcomes(chapter.figures) == [("14", "found"), ("77", "missing")]
    assert not chapter.queries


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("It says “the pump was not running”.", "found"),
        ("It says “the pump was running”.", "missing"),
        ("It says: “The pump was not running. Nobody came.”", "found"),
        ("It says: “The pump was still running. Nobody came.”", "missing"),
    ],
)
def test_quoted_words_must_stand_in_the_evidence(vault, sentence, expected):
    add_chain(vault, sentence, "The pump was not running. Nobody came.")
    assert [trace.outcome for trace in cited(vault).quotes] == [expected]
    assert ("W-QUOTE" in vault.codes()) == (expected == "missing")


def test_a_dropped_negation_is_noted_and_lowers_nothing(vault):
    said = "The valve on the north site was not replaced in spring."
    add_chain(vault, "It is so.", said, statement=said.replace("not ", ""))
    (finding,) = traced_findings(vault)
    assert finding["code"] == "N-NEGATION" and "the passage has “not”" in finding["message"]
    edition = make_edition(vault.root)
    assert edition[STATEMENT].negates == (PASSAGE,)
    assert edition.status(edition[STATEMENT]) == "verified"


def test_a_negation_names_the_lines_of_an_assertions_words(vault):
    said = "The valve on the north site was not replaced in spring."
    add_chain(vault, said, said, statement=said, assertion=said.replace("not ", ""))
    lines = (vault.root / CLAIM).read_text(encoding="utf-8").splitlines()
    line = lines.index(said.replace("not ", "")) + 1
    found = {finding["path"]: finding for finding in traced_findings(vault)}
    assert found[CLAIM]["line"] == line
    assert f"at {CLAIM}:{line} says" in found[CHAPTER]["message"]
