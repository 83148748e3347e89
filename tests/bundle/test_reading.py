import codecs
import json
import shutil

import pytest

from anchorpress import AnchorpressError, load_bundle

from helpers.vaults import PROJECT, bundle_of

# The example vault's bundle as the first release wrote it. Every later release must open it, so it
# is never written anew.
VERSION_1 = PROJECT / "tests" / "fixtures" / "bundles" / "version-1.json"
CHAPTER = "40_output/01-how-much-is-lost"
ASSERTION = "30_assertions/a-fifth-of-supply-went-unbilled"
STATEMENT = "20_distillates/data/district-volumes-2025#^s1"


@pytest.fixture
def record():
    return json.loads(VERSION_1.read_bytes())


@pytest.fixture
def load(tmp_path):
    def written(content):
        file = tmp_path / "bundle.json"
        file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return load_bundle(file)

    return written


def ids(nodes):
    return [node.id for node in nodes]


def rests_on(upper, lower):
    return {"from": upper, "to": lower, "kind": "rests-on"}


def test_a_version_1_bundle_opens_and_can_be_walked():
    bundle = load_bundle(str(VERSION_1))
    sentence = bundle.parts(CHAPTER)[0]
    assert sentence.text.endswith("so one litre in five earned nothing.")
    assert (sentence.status, bundle.status(sentence.id)) == (None, "verified")
    chain = [ASSERTION, STATEMENT, f"{STATEMENT}/computation"]
    assert ids(bundle.all_beneath(sentence.id)) == chain
    assert bundle.part_of(chain[-1]).title == "Monthly volumes by district, 2025"
    assert ids(bundle.all_above(chain[-1]))[:3] == [STATEMENT, ASSERTION, sentence.id]
    assert [edge.target for edge in bundle.edges_from(sentence.id)] == [ASSERTION, CHAPTER]
    assert [edge.source for edge in bundle.edges_to(STATEMENT, "rests-on")] == [ASSERTION]


def test_a_folder_its_zip_and_its_files_hold_one_build(example_site, tmp_path):
    archive = shutil.make_archive(tmp_path / "site", "zip", example_site)
    places = [example_site, archive, example_site / "bundle/provenance.json"]
    places.append(example_site / "chapters/01-how-much-is-lost.evidence.json")
    bundles = list(map(load_bundle, places))
    assert {bundle.build.id for bundle in bundles} == {bundle_of(example_site)["build"]["id"]}
    assert all(
        bundle.all_beneath(ASSERTION) == bundles[0].all_beneath(ASSERTION) for bundle in bundles
    )


def test_each_node_has_the_status_that_the_site_gives_it(example_site, example_edition):
    bundle = load_bundle(example_site)
    worn = {name: example_edition.status(node) for name, node in example_edition.nodes.items()}
    assert {name: bundle.status(name) for name in bundle.nodes} == worn


def test_unknown_fields_and_kinds_do_no_harm(record, load):
    record["signature"] = record["build"]["host"] = record["nodes"][0]["colour"] = {"new": [1]}
    record["nodes"].append({"id": "figure-1", "kind": "figure", "url": "index.html"})
    record["edges"].append({"from": ASSERTION, "to": "figure-1", "kind": "shown-in", "weight": 1})
    bundle = load(record)
    assert bundle.nodes["figure-1"].kind == "figure"
    assert ids(bundle.beneath(ASSERTION)) == [STATEMENT]


def test_walks_end_in_spite_of_cycles_and_dangling_edges(record, load):
    sentence = load(record).parts(CHAPTER)[0].id
    record["edges"] += [rests_on(STATEMENT, ASSERTION), rests_on(STATEMENT, STATEMENT)]
    record["edges"] += [rests_on(sentence, "nowhere"), rests_on("nowhere", STATEMENT)]
    bundle = load(record)
    assert ids(bundle.all_beneath(ASSERTION)) == [STATEMENT, f"{STATEMENT}/computation"]
    assert ids(bundle.all_above(STATEMENT))[:2] == [ASSERTION, sentence]
    assert bundle.status(sentence) is None
    assert (bundle.all_beneath("unknown"), bundle.status("unknown")) == ([], None)


def test_a_chain_may_be_of_any_depth(record, load):
    record["nodes"] = [
        {"id": str(n), "kind": "assertion", "url": "index.html"} for n in range(5000)
    ]
    record["edges"] = [rests_on(str(n), str(n + 1)) for n in range(4999)]
    assert len(load(record).all_beneath("0")) == 4999


def test_a_byte_order_mark_changes_nothing(load):
    assert load(codecs.BOM_UTF8 + VERSION_1.read_bytes()).nodes == load_bundle(VERSION_1).nodes


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2, "nodes": {}}, "version 2.*Upgrade"),
        ({"format": "other"}, "not an Anchorpress bundle"),
        ({"nodes": [{"id": 1}]}, r"damaged.*\$\.nodes\[0\]\.id"),
        (b"[]", "not an Anchorpress bundle"),
        (b"", "not well-formed JSON"),
        (b'{"format": "anchorpress-bundle", "nodes": [', "not well-formed JSON"),
        ("{}".encode("utf-16"), "UTF-8"),
        (b'{"x":' + b"[" * 100_000, "not well-formed JSON"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_invalid_bundle_is_refused_with_the_reason(record, load, change, message):
    with pytest.raises(AnchorpressError, match=message):
        load(change if isinstance(change, bytes) else record | change)


def test_a_wrong_place_is_named(tmp_path):
    with pytest.raises(AnchorpressError, match=r"no site or bundle at .*absent\.json"):
        load_bundle(tmp_path / "absent.json")
    with pytest.raises(AnchorpressError, match="not an Anchorpress site"):
        load_bundle(tmp_path)
