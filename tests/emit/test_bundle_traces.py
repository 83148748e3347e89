"""Figures and quoted phrases in the bundle, read as plain JSON."""

import json

import jsonschema
import pytest

from anchorpress.emit.bundle import bundle_outputs
from anchorpress.model.nodes import Source
from anchorpress.model.traces import Occurrence, Trace

from helpers.handmade import chapter, citation, edition_of, note, part

EVIDENCE = "Cafe\u0301s: 12 of 12 in Ge\u0301n\u0303a. «Tre\u0300s bien»."
CLAIM = "Cafe\u0301s were 12, not 13 or 14: “Tre\u0300s bien”, “à voir”."


def place(text, words, after=0):
    start = text.index(words, after)
    return start, start + len(words)


def traced(words, outcome, *occurrences, **more):
    span = place(CLAIM, words)
    return Trace(text=words, outcome=outcome, occurrences=occurrences, span=span, **more)


def occurring(words, after=0):
    return Occurrence("log#^p", "text", words, place(EVIDENCE, words, after))


@pytest.fixture(scope="module")
def files():
    in_title = Occurrence("log", "title", "12")
    marker = citation(
        "one",
        1,
        CLAIM,
        "log#^p",
        figures=(
            traced("12", "found", occurring("12"), occurring("12", 12), in_title),
            traced("13", "missing", explained="review"),
            traced("14", "not-compared"),
        ),
        quotes=(
            traced("Tre\u0300s bien", "found", occurring("Tre\u0300s bien")),
            traced("à voir", "not-compared"),
        ),
        negates=("log#^p",),
    )
    nodes = [
        *chapter("one", "One", [marker], figures=(Trace(text="99", outcome="missing"),)),
        note("source", "log", "Log 12", source=Source(type="document", record={})),
        part("passage", "log", "^p", EVIDENCE),
    ]
    return {each.path: json.loads(each.render()) for each in bundle_outputs(edition_of(nodes))}


@pytest.fixture(params=["bundle/provenance.json", "chapters/one.evidence.json"])
def bundle(request, files):
    return files[request.param]


@pytest.fixture
def nodes(bundle):
    return {node["id"]: node for node in bundle["nodes"]}


def test_it_passes_the_schema(bundle, files):
    jsonschema.validate(bundle, files["bundle/provenance.schema.json"])


def test_each_holder_is_named_once_and_in_is_always_there(nodes):
    found, missing = nodes["one#c-1"]["figures"]
    assert (found["outcome"], found["in"]) == ("found", ["log#^p", "log"])
    assert found["occurrences"][2] == {"node": "log", "text": "12", "part": "title"}
    assert list(missing) == ["text", "outcome", "in", "span", "explained"] and missing["in"] == []


def test_what_was_not_compared_or_is_not_cited_stands_apart(nodes):
    marker = nodes["one#c-1"]
    assert [each["text"] for each in marker["uncompared_figures"]] == ["14"]
    assert [each["text"] for each in marker["uncompared_quotes"]] == ["à voir"]
    assert [each["text"] for each in nodes["one"]["uncited_figures"]] == ["99"]
    assert "figures" not in nodes["one"] and "figures" not in nodes["log#^p"]


def test_spans_count_in_the_composed_text(nodes):
    marker = nodes["one#c-1"]
    assert marker["quotes"][0]["text"] == "Très bien"
    for trace in (*marker["figures"], *marker["quotes"], *marker["uncompared_quotes"]):
        assert marker["text"][slice(*trace["span"])] == trace["text"]
        for found in trace.get("occurrences", [])[:2]:
            assert nodes[found["node"]]["text"][slice(*found["span"])] == found["text"]


def test_a_negation_is_a_flag_on_its_edge(bundle):
    flagged = [(edge["from"], edge["to"]) for edge in bundle["edges"] if edge.get("negates")]
    assert flagged == [("one#c-1", "log#^p")]
