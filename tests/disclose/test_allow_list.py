"""Every field and fact is listed as published or not, and an unlisted one is never published."""

import ast
from pathlib import Path
from typing import get_args

import pytest
from msgspec import Struct, structs

import anchorpress
from anchorpress import pipeline
from anchorpress.disclose import published_nodes
from anchorpress.disclose.allowed_facts import FACTS
from anchorpress.model import context, nodes, originals, prose, queries, statuses, traces, verdicts
from anchorpress.model.nodes import Fact, Node
from anchorpress.project.options import Options

from helpers.leaks import found_in, marker
from helpers.specimens import LIBRARY, SETTINGS, SOURCE
from helpers.vaults import EXAMPLE, PROJECT, SMALL, make_edition, nodes_of

SECRET = marker("secret")
# A new field goes here, and, unless it is never shown, into `disclose.fields`.
ALWAYS = {
    nodes.Node: "id kind owner part_of slug path line rests_on relations status_info facts lang"
    " queries number handle source computation original privacy withheld paraphrase",
    originals.Comparison: "outcome",  # unless its node is withdrawn
    nodes.Relation: "kind target",
    nodes.Fact: "key value",  # if `FACTS` has the key
    nodes.Source: "type record licence blocks anchored_blocks level",
    nodes.Computation: "outcome",
    nodes.Privacy: "takedown pages_only",
    nodes.Takedown: "by date reason",
    statuses.StatusInfo: "status declared checked reasons basis reviews",
    queries.Query: "code reason node detail reply open",
    verdicts.Review: "reviewer reviewer_kind date passed pairs whole_chapter",
    statuses.Reason: "code node detail",
    verdicts.Verdict: "verdict binding reviewer reviewer_kind date history partial",
}
WITH_THE_TEXT = {
    nodes.Node: "title title_line text prose sections heading_path context posit redacted figures"
    " quotes negates",
    traces.Trace: "text outcome occurrences span cell in_title explained",
    traces.Occurrence: "node part text span cell",
    context.Context: "key text cells file sha256 rows",
    originals.Comparison: "page label differences alterations sha256 by date snips url",
    originals.Difference: "ours span",
    originals.Alteration: "kind span",
    originals.Snip: "file width height",
    verdicts.Verdict: "comment",
    nodes.Relation: "note",
    nodes.Section: "role title prose",
    nodes.Source: "dataset",
    nodes.Computation: "script code",
    nodes.Posit: "rationale question",
    nodes.DataPreview: "header rows total_rows",
    prose.Block: "kind inlines children line anchor level info span",
    prose.Run: "text style href refused",
    prose.Link: "target text aliased embed line wiki name heading style",
    prose.Image: "source text line width height",
    prose.Aside: "label",
    prose.Marker: "node line",
    prose.Mention: "number targets",
    prose.Flag: "kind text",
    prose.Span: "markers inlines",
}
NEVER = {
    nodes.Node: "named",
    context.Context: "prose recorded",
    verdicts.Verdict: "origin unseen",
    nodes.Privacy: "confidential audiences unreadable only_if_used",
    prose.Link: "may_mean",
}
SAMPLES = [EXAMPLE, SMALL, *(PROJECT / "examples" / name for name in ("dossier", "ksor"))]
SAMPLES += (PROJECT / "examples/ard").iterdir()


def values_in(value):
    """Every struct within a value, to any depth."""
    if isinstance(value, Struct):
        yield value
        value = structs.astuple(value)
    for inner in value if isinstance(value, tuple | list) else ():
        yield from values_in(inner)


def test_every_field_has_a_decided_disclosure():
    modules = nodes, originals, prose, traces, verdicts
    defined = (value for module in modules for value in vars(module).values())
    types = {t for t in defined if isinstance(t, type) and issubclass(t, Struct)}
    types |= {statuses.Reason, *get_args(prose.Inline)} - {str}
    fields = {(t.__name__, name) for t in types for name in t.__struct_fields__}
    decided = [
        (t.__name__, name)
        for table in (ALWAYS, WITH_THE_TEXT, NEVER)
        for t, names in table.items()
        for name in names.split()
    ]
    assert sorted(decided) == sorted(fields)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_an_edition_holds_no_node_of_the_vault_and_keeps_to_the_decisions(sample):
    compiled = pipeline.compile_vault(sample, pipeline.BuildOptions(computations=False))
    for node in compiled.edition.nodes.values():
        assert node is not compiled.project.graph.nodes.get(node.id)
        for value in values_in(node):
            assert not any(getattr(value, name) for name in NEVER.get(type(value), "").split())
        if node.withheld:
            assert not (node.text or node.prose or node.heading_path or node.posit)
            assert not (node.context or node.figures or node.quotes)
            if node.original:
                assert node.original == originals.Comparison(outcome=node.original.outcome)
            assert not any(part.prose for part in node.sections)
            assert not any(relation.note for relation in node.relations)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_the_short_way_for_plain_nodes_gives_the_same_edition(sample, monkeypatch):
    options = pipeline.BuildOptions(computations=False)
    short = make_edition(sample, options)
    monkeypatch.setattr(published_nodes, "plain_node", lambda *_: None)
    assert make_edition(sample, options).nodes == short.nodes


def test_every_fact_that_the_code_can_make_has_a_decided_disclosure():
    made = set()
    for file in Path(anchorpress.__file__).parent.rglob("*.py"):
        for call in ast.walk(ast.parse(file.read_text("utf-8"))):
            name = getattr(getattr(call, "func", None), "id", None)
            if name == "facts":
                made.update(word.arg.replace("_", "-") for word in call.keywords if word.arg)
            elif name == "Fact" and call.args and isinstance(call.args[0], ast.Constant):
                made.add(call.args[0].value)
    assert {"scope", "contradiction", "trust-tier"} <= made
    assert made - {key for decided in FACTS.values() for key in decided} == set()


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_every_fact_is_decided_for_the_kind_of_node_that_has_it(sample):
    graph = pipeline.load_project(sample, Options(computations=False)).graph
    found = {(node.kind, fact.key) for node in graph.nodes.values() for fact in node.facts}
    assert {(kind, key) for kind, key in found if key not in FACTS.get(kind, {})} == set()


def with_every_node(monkeypatch, change):
    load_project = pipeline.load_project

    def changed(*arguments):
        project = load_project(*arguments)
        project.graph.nodes.update(
            {name: change(node) for name, node in project.graph.nodes.items()}
        )
        return project

    monkeypatch.setattr(pipeline, "load_project", changed)


@pytest.mark.parametrize("confidential", ["true", "false"])
def test_a_new_fact_is_in_no_file(vault, monkeypatch, confidential):
    vault.edit(SOURCE, "confidential: false", f"confidential: {confidential}")
    vault.write(SETTINGS, "sources: full")
    new = Fact("page-text", SECRET)
    with_every_node(monkeypatch, lambda node: structs.replace(node, facts=(*node.facts, new)))
    assert found_in(vault.build(), [SECRET]) == {}


def test_a_new_field_is_in_no_edition(vault, monkeypatch):
    class Later(Node, frozen=True, kw_only=True):
        snip: str = ""

    with_every_node(monkeypatch, lambda node: Later(**structs.asdict(node), snip=SECRET))
    edition = make_edition(vault.root)
    assert len(edition.nodes) > 20 and SECRET not in repr(edition.nodes)


def test_a_record_gives_only_what_identifies_the_work(vault):
    name = f'{{"family": "Water Institute", "email": "{SECRET}"}}'
    fields = f'"editor": [{name}], "annote": "{SECRET}"'
    vault.edit(LIBRARY, "https://", f"https://me:{SECRET}@")
    vault.edit(LIBRARY, '"type"', f'{fields}, "type"')
    vault.edit(LIBRARY, "/guide", f"/guide?token={SECRET}&page=2")
    vault.edit(SOURCE, "Docling", f"C:\\Users\\{SECRET}\\docling")
    vault.edit(SOURCE, "  license:", f"  identifier: file:///home/{SECRET}/log.pdf\n  license:")
    record = nodes_of(vault.build())["references/guide2024"]["source"]["reference"]
    assert record["editor"] == [{"family": "Water Institute"}]
    assert record["URL"] == "https://example.org/guide?page=2"
    assert found_in(vault.site, [SECRET]) == {}
