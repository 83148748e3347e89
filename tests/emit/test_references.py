import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from anchorpress.emit.references import format_reference, reference_inlines
from anchorpress.model.prose import Run

ARTICLE = {
    "author": [{"literal": "Water Institute"}, {"literal": "Harbour Board"}],
    "issued": {"date-parts": [[2021, 3]]},
    "title": "Do <i>old</i> pipes leak?",
    "container-title": "Mains Review",
    "volume": 12,
    "issue": "3",
    "page": "45-67",
    "DOI": "doi:10.1000/a#b",
    "URL": "https://example.org/ignored",
}


@pytest.mark.parametrize(
    ("record", "expected"),
    [
        (
            ARTICLE,
            "Water Institute & Harbour Board (2021). Do old pipes leak? "
            "Mains Review, 12(3), 45–67. https://doi.org/10.1000/a#b",
        ),
        (
            {"author": [{"family": "Family", "given": "G.", "non-dropping-particle": "van"}]},
            "van Family, G. (n.d.).",
        ),
        (
            {"editor": "The clerk", "title": "Minutes", "edition": 3, "publisher": "The Board"},
            "The clerk (Ed.) (n.d.). Minutes (ed. 3). The Board.",
        ),
        ({"title": "Log", "issued": {"literal": "spring 1999"}}, "Log. (spring 1999)."),
        ({"title": "Log", "issued": {"date-parts": [[1999], [2001]]}}, "Log. (1999–2001)."),
        ({"id": 7, "issued": "2020-02-03"}, "7. (2020)."),
    ],
)
def test_a_record_reads_as_a_reference(record, expected):
    assert format_reference(record) == expected


def test_only_web_addresses_become_links():
    def links(record):
        return [p.href for p in reference_inlines(record) if isinstance(p, Run) and p.href]

    assert links(ARTICLE) == ["https://doi.org/10.1000/a%23b"]
    assert links({"URL": "javascript:alert(1)"}) == []


KEYS = st.sampled_from([*ARTICLE, "editor", "literal", "family", "date-parts", "raw", "edition"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=6,
)


@settings(derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow])
@given(st.dictionaries(KEYS, JSON))
def test_fields_of_any_type_give_text_and_no_python_in_it(record):
    reference = format_reference(record)
    assert ")." in reference
    assert not any(sign in reference for sign in ("None", "['", "{'"))
