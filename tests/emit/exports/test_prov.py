"""PROV-JSON, read by the `prov` library. That accepts dangling names, so we look for them."""

from collections import defaultdict
from urllib.parse import unquote

import pytest
from prov.model import ProvDerivation, ProvDocument, ProvEntity, ProvRelation

from anchorpress import load_bundle
from anchorpress.model.nodes import Privacy, Source

from helpers.handmade import assertion, edition_of, every_state, note, part
from helpers.programs import exports_of

pytestmark = pytest.mark.filterwarnings("error")  # the library warns of the records that it skips


class Provenance:
    def __init__(self, content):
        self.document = ProvDocument.deserialize(content=content, format="json")
        self.entities = {
            unquote(entity.identifier.localpart): entity
            for entity in self.document.get_records(ProvEntity)
        }
        self.plain, self.quoted = defaultdict(set), defaultdict(set)
        for record in self.document.get_records(ProvDerivation):
            upper, lower = (unquote(name.localpart) for name in record.args[:2])
            (self.quoted if record.get_asserted_types() else self.plain)[upper].add(lower)

    def origins(self, name):
        """Where plain derivation ends."""
        return {end for lower in self.plain.get(name, ()) for end in self.origins(lower) or [lower]}

    def value(self, name, attribute):
        return next(iter(self.entities[name].get_attribute(attribute)), None)


def provenance_of(edition):
    return Provenance(exports_of(edition)["bundle/prov.json"])


def test_derivation_leads_from_each_sentence_to_its_sources(example_site):
    bundle = load_bundle(example_site)
    prov = Provenance((example_site / "bundle/prov.json").read_text("utf-8"))
    markers = [node for node in bundle.nodes.values() if node.kind in ("citation", "posit")]
    for marker in markers:
        ends = [node for node in bundle.all_beneath(marker.id) if not bundle.beneath(node.id)]
        sources = {bundle.part_of(end.id).id for end in ends}
        assert prov.origins(marker.id) == sources
        assert bool(sources) == (marker.kind == "citation")
        assert prov.value(marker.id, "prov:label") == marker.text
        assert prov.value(marker.id, "ap:status") == bundle.status(marker.id)
        assert prov.value(marker.id, "ap:url") == marker.url
    assert len(markers) > 30
    assert prov.value("edition", "ap:build") == bundle.build.id


def test_every_relation_joins_records_that_exist():
    document = provenance_of(every_state()).document
    names = {name for r in document.get_records(ProvRelation) for name in r.args if name}
    assert len(names) > 20
    assert [name for name in names if not document.get_record(name)] == []
    assert ProvDocument.deserialize(content=document.serialize()) == document


def test_no_weak_link_passes_for_a_sound_one():
    prov = provenance_of(every_state(draft=True))
    assert prov.value("edition", "ap:draft") is True
    assert str(prov.value("gone#^x", "prov:type")) == "ap:missing"
    assert prov.value("survey#^p4", "ap:withheld") == "withdrawn"
    assert prov.value("tides#run", "ap:outcome") == "failed"
    assert str(prov.value("deep", "ap:contests")) == "node:shallow"
    derivations = prov.document.get_records(ProvDerivation)
    assert [v for r in derivations for v in r.get_attribute("ap:adverseVerdict")] == ["overreaches"]


def test_only_the_own_words_of_a_source_are_a_quotation():
    nodes = [
        note("source", "log", "Log", source=Source(type="document", record={})),
        part("passage", "log", "^own", "Its words."),
        part("passage", "log", "^noted", "Our words.", paraphrase=True),
        part("computation", "log", "sum", "4"),
        assertion("claim", "A claim", "log#^own", "log#^noted", "log#sum"),
    ]
    prov = provenance_of(edition_of(nodes))
    assert prov.quoted == {"log#^own": {"log"}}
    assert all(prov.plain[node.id] == {"log"} for node in nodes[1:4])


def test_a_source_that_rests_on_its_passages_makes_no_cycle():
    source = Source(type="document", record={})
    nodes = [
        note("source", "log", "Log", source=source, rests_on=("log#^a",)),
        part("passage", "log", "^a", "Its words."),
        assertion("claim", "A claim", "log"),
    ]
    assert provenance_of(edition_of(nodes)).plain == {"claim": {"log"}, "log#^a": {"log"}}


def test_any_id_makes_a_name_of_its_own():
    ids = [
        "a b",
        "a%20b",
        "a/b#^s1",
        "-x",
        ".x",
        "x.",
        "x..",
        "Zürich: (1)",
        'q"\\\n',
        "漏水",
        "a~b",
    ]
    prov = provenance_of(edition_of([assertion(name, "A claim") for name in ids]))
    assert prov.entities.keys() == {"edition", *ids}
    assert prov.document.get_provn()


def test_what_is_for_the_pages_only_has_no_words():
    prov = provenance_of(edition_of([assertion("old", "Stale", privacy=Privacy(pages_only=True))]))
    assert (prov.value("old", "prov:label"), prov.value("old", "ap:pagesOnly")) == (None, True)
