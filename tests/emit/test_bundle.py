"""The bundle's contract, read as an outside program reads it: as plain JSON."""

import hashlib
import json
import unicodedata
from collections import Counter
from graphlib import TopologicalSorter

import jsonschema
import pytest

from helpers.links import dead_links
from helpers.vaults import EXAMPLE, PROJECT, bundle_of, nodes_of

CHAPTER = "40_output/01-findings.md"
LOG = "10_markdown/documents/meter-log"
NOTES = "20_distillates/documents/meter-log"


@pytest.fixture(scope="module")
def bundle(example_site):
    return bundle_of(example_site)


@pytest.fixture(scope="module")
def nodes(example_site):
    return nodes_of(example_site)


def of_kind(nodes, *kinds):
    return [node for node in nodes.values() if node["kind"] in kinds]


def edges(bundle, kind):
    return {(edge["from"], edge["to"]) for edge in bundle["edges"] if edge["kind"] == kind}


def markers(site):
    return {node["id"]: node["text"] for node in of_kind(nodes_of(site), "citation", "posit")}


def test_the_bundle_its_sidecars_and_the_first_version_pass_the_published_schema(example_site):
    schema = json.loads((example_site / "bundle/provenance.schema.json").read_bytes())
    jsonschema.Draft202012Validator.check_schema(schema)
    validator = jsonschema.Draft202012Validator(schema)
    files = [example_site / "bundle/provenance.json", *example_site.rglob("*.evidence.json")]
    assert len(files) == 5
    for file in (*files, PROJECT / "tests/fixtures/bundles/version-1.json"):
        validator.validate(json.loads(file.read_bytes()))
    record = json.loads(files[1].read_bytes())
    assert validator.is_valid(record | {"added-later": 1})
    assert not validator.is_valid(record | {"nodes": [{"id": "x"}]})


def test_the_build_id_is_the_digest_of_the_file_with_zeros_in_its_place(example_site, bundle):
    assert (bundle["format"], bundle["version"]) == ("anchorpress-bundle", 1)
    algorithm, digits = bundle["build"]["id"].split(":")
    content = (example_site / "bundle/provenance.json").read_bytes()
    assert hashlib.new(algorithm, content.replace(digits.encode(), b"0" * 64)).hexdigest() == digits
    assert (bundle["build"]["draft"], bundle["build"]["computations"]) == (False, "run")
    assert str(EXAMPLE).encode() not in content


def test_ids_are_unique_and_have_their_stated_forms(bundle, nodes):
    assert len(nodes) == len(bundle["nodes"])
    statement = "20_distillates/publications/guide-to-water-balances#^s1"
    expected = {
        "40_output/03-what-to-do": "chapter",
        "40_output/01-how-much-is-lost#c-4828b123e6": "citation",
        "40_output/01-how-much-is-lost#c-2193147efb": "posit",
        "30_assertions/the-loss-ran-all-year": "assertion",
        "30_assertions/MOC-Leakage": "topic",
        "glossary/night-flow": "term",
        statement.partition("#")[0]: "distillate",
        statement: "statement",
        f"{statement}/quotation/1": "quotation",
        "20_distillates/data/district-volumes-2025#^s1/computation": "computation",
        "10_markdown/documents/board-resolution-water-loss#^r1": "passage",
        "references/lwi2022guide": "source",
    }
    assert {name: nodes[name]["kind"] for name in expected} == expected
    assert {node["kind"] for node in nodes.values()} == set(expected.values())


def test_every_url_opens_on_its_node(example_site, nodes):
    urls = [node["url"] for node in nodes.values()]
    assert len(set(urls)) == len(urls)
    assert dead_links(example_site, urls) == []


def test_text_has_its_digest_and_what_is_withheld_has_neither(nodes):
    for node in nodes.values():
        text = node.get("text")
        digest = None if text is None else hashlib.sha256(text.encode()).hexdigest()
        assert node.get("sha256") == digest
    withheld = [node for node in nodes.values() if "withheld" in node]
    assert {node["kind"] for node in withheld} >= {"source", "passage", "statement"}
    assert [node for node in withheld if node.keys() & {"text", "selector", "sections"}] == []


def test_rests_on_is_grounding_and_nothing_else(bundle, nodes):
    assert {edge[end] for edge in bundle["edges"] for end in ("from", "to")} <= nodes.keys()
    grounding = edges(bundle, "rests-on")
    assert {(nodes[upper]["kind"], nodes[lower]["kind"]) for upper, lower in grounding} == {
        ("citation", "assertion"),
        ("assertion", "statement"),
        ("statement", "passage"),
        ("statement", "quotation"),
        ("statement", "computation"),
    }
    order = TopologicalSorter()
    for upper, lower in grounding:
        order.add(upper, lower)
    order.prepare()  # raises on a cycle
    assert all("status" in node for node in of_kind(nodes, "citation"))
    assert not any("status" in node for node in of_kind(nodes, "posit"))


def test_other_edges_point_the_stated_way(bundle, nodes):
    old = "20_distillates/documents/meter-test-report"
    assert edges(bundle, "supersedes") == {(f"{old}-2026-01-19", old)}
    assert {nodes[one]["status"] for one, _ in edges(bundle, "contests")} == {"contested"}
    assert {nodes[topic]["kind"] for _, topic in edges(bundle, "in-topic")} == {"topic"}
    parts = of_kind(nodes, "citation", "posit", "statement", "passage", "quotation", "computation")
    assert Counter(part for part, _ in edges(bundle, "part-of")) == {p["id"]: 1 for p in parts}


def test_a_sidecar_is_its_chapters_share_of_the_bundle(example_site, bundle, nodes):
    for chapter in bundle["project"]["chapters"]:
        file = (example_site / nodes[chapter]["url"]).with_suffix(".evidence.json")
        sidecar = json.loads(file.read_bytes())
        held = {node["id"] for node in sidecar["nodes"]}
        assert sidecar["build"] == bundle["build"]
        assert all(node == nodes[node["id"]] for node in sidecar["nodes"])
        assert {part for part, whole in edges(bundle, "part-of") if whole == chapter} < held
        for kind in ("rests-on", "contests"):
            assert edges(sidecar, kind) == {e for e in edges(bundle, kind) if e[0] in held}


def test_each_shown_passage_has_a_selector_that_finds_it(nodes):
    shown = [node for node in of_kind(nodes, "passage", "quotation") if "text" in node]
    with_context = 0
    for node in shown:
        selector = node["selector"]
        assert (selector["type"], selector["exact"]) == ("TextQuoteSelector", node["text"])
        quote = selector.get("prefix", "") + selector["exact"] + selector.get("suffix", "")
        source = nodes[node["id"].partition("#")[0]]
        if source.get("source", {}).get("level") == "full":
            with_context += quote != node["text"]
            assert source["text"].count(quote) == 1
        else:  # the words around it are not published
            assert quote == node["text"]
    assert 0 < with_context < len(shown)


def test_a_selector_tells_equal_passages_apart(vault):
    vault.write("anchorpress.yml", "sources: full\n")
    for visit, anchor in (("First", " ^b0"), ("Second", ""), ("Third", " ^b1")):
        vault.append(f"{LOG}.md", f"\n{visit} visit:\n\nNo leak.{anchor}\n")
    nodes = nodes_of(vault.build())
    assert nodes[f"{LOG}#^b0"]["selector"]["prefix"].endswith("First visit:\n")
    assert nodes[f"{LOG}#^b1"]["selector"]["prefix"].endswith("Third visit:\n")


def test_text_is_plain_and_composed(vault):
    vault.write("anchorpress.yml", "sources: full\n")
    vault.edit(f"{LOG}.md", "the north site", "the **Zu\u0308rich** [site](https://example.org)")
    nodes = nodes_of(vault.build())
    assert "on the Zürich site and" in nodes[f"{LOG}#^a1"]["text"]
    texts = [
        json.dumps([n.get("text"), n.get("selector")], ensure_ascii=False) for n in nodes.values()
    ]
    assert all(unicodedata.is_normalized("NFC", text) for text in texts)


def test_a_marker_keeps_its_id_through_edits_elsewhere(vault):
    before = markers(vault.build())
    assert list(before.values())[:2] == ["Meters cut use on both.", "Together they drew 310 m³."]
    vault.write(CHAPTER, vault.read(CHAPTER).replace("[^1]", "[^first]"))
    vault.edit(CHAPTER, "We looked at two sites.", "Together they drew 310 m³.[^2] We looked.")
    after = markers(vault.build())
    assert before.items() < after.items()
    assert after.keys() - before.keys() == {f"{list(before)[1]}-2"}


def test_a_draft_shows_a_dead_anchor_and_the_status_that_is_left(vault):
    vault.edit(f"{NOTES}.md", "#^a1]]", "#^gone]]")
    bundle = bundle_of(vault.build("--draft", "--no-computations"))
    nodes = nodes_of(vault.site)
    assert (bundle["build"]["draft"], bundle["build"]["computations"]) == (True, "skipped")
    (missing,) = of_kind(nodes, "missing")
    assert (f"{NOTES}#^s1", missing["id"]) in edges(bundle, "rests-on")
    assert dead_links(vault.site, [missing["url"]]) == []
    assert (nodes[NOTES]["status"], nodes[NOTES]["declared_status"]) == ("grounded", "verified")
    assert "declared_status" not in nodes[CHAPTER.removesuffix(".md")]
    (printed,) = (f for f in vault.findings("--no-computations") if f["code"] == "E-ANCHOR")
    (published,) = (f for f in bundle["findings"] if f["code"] == "E-ANCHOR")
    assert (
        published.keys() == {"code", "severity", "path", "line", "message", "fix"} <= printed.keys()
    )
    assert all(published[key] == printed[key] for key in ("severity", "path", "line"))


def test_the_same_input_gives_the_same_bytes_anywhere(example, example_site):
    site = example.build()
    for name in ("bundle/provenance.json", "bundle/prov.json", "llms-full.txt"):
        assert (site / name).read_bytes() == (example_site / name).read_bytes()


def test_the_one_date_comes_from_the_vault_or_the_environment(vault, monkeypatch):
    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)
    vault.edit(CHAPTER, "updated: 2026-01-05", "updated: 2026-06-07")
    assert bundle_of(vault.build())["build"]["date"] == "2026-06-07"
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "86400")
    assert bundle_of(vault.build())["build"]["date"] == "1970-01-02"
