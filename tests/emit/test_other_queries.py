"""Queries of any reason and in any format, on editions that are made by hand."""

from dataclasses import replace

import pytest
from msgspec.structs import replace as with_fields

from anchorpress.emit import interface_text
from anchorpress.emit.queries import query_words
from anchorpress.emit.registry import listed_outputs
from anchorpress.formats.ard.link.statuses import VOCABULARY as ARD
from anchorpress.model.context import Context
from anchorpress.model.nodes import Source
from anchorpress.model.queries import Query, RaisedQuery
from anchorpress.model.statuses import StatusInfo

from helpers import handmade
from helpers.handmade import chapter, citation, edition_of, every_state, note, part
from helpers.markup import words
from helpers.programs import ask, in_process
from helpers.queried import card_of, matrix_rows, of_class, page, with_queries
from helpers.tampering import problems


def built(edition, folder):
    return handmade.write(listed_outputs(edition, []), folder)


def page_problems(site):
    """A handmade edition has no checksums, and statuses that no reader would give."""
    return [problem for problem in problems(site) if problem[0] in ("pages", "sidecars")]


@pytest.fixture
def without_a_ladder():
    resolved = StatusInfo("resolved")
    markers = [
        citation("01-findings", n, f"Sentence {n}.", f"log#^p{n}", status_info=resolved)
        for n in (1, 2)
    ]
    nodes = [
        *chapter("01-findings", "Findings", markers, status_info=resolved),
        note("source", "log", "The log", source=Source(type="document", record={})),
        *(part("passage", "log", f"^p{n}", f"Passage {n}.") for n in (1, 2)),
    ]
    return with_queries(edition_of(nodes, vocabulary=ARD), RaisedQuery("log#^p1", "differs"))


def test_without_a_ladder_the_query_stands_beside_the_status(without_a_ladder, tmp_path):
    site = built(without_a_ladder, tmp_path)
    text = page(site, "chapters/01-findings.html")
    first, second = of_class(text, "ap-marker")
    label = f"{second.get('data-label')} · Queried"
    shown = [first.get(f"data-{name}") for name in ("label", "tone", "status")]
    assert shown == [label, "queried", "resolved"]
    why = "The vault’s copy of the evidence differs from the original."
    assert card_of(text, first).startswith(f"Queried: {why} (The log (Key passage p1))")
    assert f"**{label}.** **Queried:**" in (site / "chapters/01-findings.md").read_text("utf-8")
    row = matrix_rows(site)[0]
    assert (row["status"], row["queried"]) == ("resolved", "W-DIFFERS: log#^p1")
    step = of_class(page(site, "sources/log.html"), "ap-step")[0]
    assert words(step).count("Queried") == 2  # its badge, and why
    node = ask(in_process(without_a_ladder), "read", id="01-findings#c-1")["node"]
    assert (node["status"], node["queried"]) == ("resolved", True)
    assert page_problems(site) == []


def test_off_the_ladder_and_over_a_broken_link(tmp_path):
    raised = (RaisedQuery(node, "differs") for node in ("deep", "one#c-7", "one#c-8"))
    site = built(with_queries(every_state(), *raised), tmp_path)
    markers = of_class(page(site, "chapters/one.html"), "ap-marker")
    labels = [markers[n].get("data-label") for n in (2, 6, 7)]
    assert labels == ["Contested · Queried", "Broken link · Queried", "Posit · Queried"]
    assert page_problems(site) == page_problems(built(every_state(), tmp_path / "unqueried"))


def test_a_card_folds_no_queried_branch_away(tmp_path):
    def folded(edition, name):
        folds = page(built(edition, tmp_path / name), "chapters/one.html").iter("details")
        return " ".join(map(words, folds))

    assert "Statement 3." in folded(every_state(), "before")
    queried = with_queries(every_state(), RaisedQuery("survey#^p3", "differs"))
    assert "Statement 3." not in folded(queried, "after")


def test_a_query_on_what_is_not_published(without_a_ladder, tmp_path):
    hidden = (Query("W-OBJECTION", "adverse-verdict", None),)
    nodes = {
        name: with_fields(node, queries=hidden if node.queries and node.status_info else ())
        for name, node in without_a_ladder.nodes.items()
    }
    site = built(replace(without_a_ladder, nodes=nodes), tmp_path)
    [box] = of_class(page(site, "contents/queries.html"), "ap-query")
    assert words(box).endswith("It concerns something that is not shown here.")
    assert box.find(".//a") is None and page_problems(site) == []


def test_a_withheld_header_is_no_gap(without_a_ladder, tmp_path):
    row = with_fields(without_a_ladder["log#^p2"], context=(Context("table-header"),))
    site = built(replace(without_a_ladder, nodes={**without_a_ladder.nodes, row.id: row}), tmp_path)
    for end in ("html", "evidence.md"):
        text = (site / f"chapters/01-findings.{end}").read_text("utf-8")
        assert "The header of this table is withheld." in text


def test_a_reason_may_fill_its_detail_in(monkeypatch):
    added = {"query.figure": "A figure is missing.", "query.figure.detail": "{detail} is missing."}
    catalogue = {**interface_text.catalogue("en"), **added}
    monkeypatch.setattr(interface_text, "catalogue", lambda _: catalogue)
    text = interface_text.Text("en", "vault")
    said = [query_words(text, Query("W-FIGURE", "figure", "a", d)) for d in ("{0} 118", None)]
    assert said == ["{0} 118 is missing.", "A figure is missing."]
