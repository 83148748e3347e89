import json

import pytest

from anchorpress.model.nodes import Source

from helpers.handmade import assertion, edition_of, note
from helpers.programs import exports_of
from helpers.vaults import nodes_of

UNTIDY = [
    ({"type": "journalArticle"}, {"type": "document"}),
    ({"type": ["book"], "title": ["First", "Second"]}, {"type": "book", "title": "First"}),
    ({"volume": 4, "page": None, "license": "CC0", "abstract": "Private."}, {"volume": "4"}),
    ({"author": "The Board"}, {"author": [{"literal": "The Board"}]}),
    ({"editor": [{"name": "The Board"}, None]}, {"editor": [{"literal": "The Board"}]}),
    ({"author": [{"family": "Board", "ORCID": "0"}]}, {"author": [{"family": "Board"}]}),
    ({"issued": 2022}, {"issued": {"date-parts": [[2022]]}}),
    ({"issued": "2022-03-04"}, {"issued": {"date-parts": [[2022, 3, 4]]}}),
    ({"issued": "spring"}, {"issued": {"literal": "spring"}}),
    ({"issued": {"date-parts": ["2022", "3"]}}, {"issued": {"date-parts": [[2022, 3]]}}),
    ({"issued": {"date-parts": [[2020], [2022]]}}, {"issued": {"date-parts": [[2020], [2022]]}}),
    ({"issued": {"date-parts": [["in press"]]}}, {"issued": {"literal": "in press"}}),
    ({"issued": {"date-parts": [[None]]}}, {}),
    ({"issued": {"raw": "c. 1900", "circa": 1}}, {"issued": {"raw": "c. 1900", "circa": True}}),
]


def references(*records):
    sources = [
        note("source", f"s{n}", "Work", source=Source(type="publication", record=record))
        for n, record in enumerate(records)
    ]
    edition = edition_of([*sources, assertion("claim", "A claim", *(s.id for s in sources))])
    return json.loads(exports_of(edition)["bundle/references.json"])


def test_the_example_lists_each_source_with_its_address(example_site):
    items = json.loads((example_site / "bundle/references.json").read_bytes())
    sources = {k: n["url"] for k, n in nodes_of(example_site).items() if n["kind"] == "source"}
    ours = [item["custom"]["anchorpress"] for item in items]
    assert {entry["id"]: entry["url"] for entry in ours} == sources
    (guide,) = (item for item in items if item["id"] == "lwi2022guide")
    assert (guide["type"], guide["DOI"]) == ("book", "10.5555/lwi.guide.2022")


def test_a_source_that_nothing_rests_on_is_not_cited():
    unused = note("source", "unused", "Work", source=Source(type="document", record={}))
    assert json.loads(exports_of(edition_of([unused]))["bundle/references.json"]) == []


@pytest.mark.parametrize(("record", "expected"), UNTIDY)
def test_a_record_is_brought_into_shape(record, expected):
    (item,) = references({"id": 7, **record})
    del item["custom"]
    assert item == {"id": "7", "type": "document", "title": "Work", **expected}


def test_ids_are_unique():
    assert [item["id"] for item in references({"id": "x"}, {"id": "x"}, {})] == ["x", "s1", "s2"]
