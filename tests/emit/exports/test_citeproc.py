"""CSL JSON, formatted by a citation processor."""

import json

import citeproc
import pytest
from citeproc.source.json import CiteProcJSON

pytestmark = pytest.mark.filterwarnings("ignore:.*unsupported. custom")  # new in CSL 1.0.2


def test_a_processor_formats_every_reference(example_site):
    items = json.loads((example_site / "bundle/references.json").read_bytes())
    style = citeproc.CitationStylesStyle("harvard-cite-them-right", validate=False)
    works = citeproc.CitationStylesBibliography(
        style, CiteProcJSON(items), citeproc.formatter.plain
    )
    for item in items:
        works.register(citeproc.Citation([citeproc.CitationItem(item["id"])]))
    entries = list(map(str, works.bibliography()))
    for item, entry in zip(items, entries, strict=True):
        assert item["title"] in entry
        assert str(item["issued"]["date-parts"][0][0]) in entry
    assert len(entries) == 9
