"""The index finds the waiver that a search through all of them would, and tries few."""

from hypothesis import given
from hypothesis import strategies as st

from anchorpress.checks.waivers import WaiverIndex, names
from anchorpress.model.findings import Finding
from anchorpress.model.queries import RaisedQuery
from anchorpress.project.settings import Waiver

PATTERNS = [None, "a", "a/", "./a/b", "a\\b.md", "[[a/b#^s1]]", "a/[bc]", "a/?", "*", "ab", "/"]
PATHS = [None, "a/", "a/b.md", "a/c.md", "a/b/c.md", "ab.md", "/elsewhere/a.yml", "a/[bc].md"]
CODES = st.sampled_from(["W-FIGURE", "W-QUOTE"])


def finding_at(code, path, subjects=None):
    query = subjects and RaisedQuery("a/b", "figure", subjects=subjects, places=("a/b#^s1",))
    return Finding(code, "warning", path, 1, "", "", query=query)


@given(
    st.lists(
        st.tuples(CODES, st.sampled_from(PATTERNS), st.sampled_from([None, "118", "^s1", "“a  b”"]))
    ),
    CODES,
    st.sampled_from(PATHS),
    st.sampled_from([None, ("118%", "118"), ("s1",), ("a b", "s1")]),
)
def test_it_agrees_with_trying_each_waiver(fields, code, path, subjects):
    waivers = [Waiver(own, f"Reason {n}.", *rest) for n, (own, *rest) in enumerate(fields)]
    finding, index = finding_at(code, path, subjects), WaiverIndex(waivers)
    naming = [n for n, waiver in enumerate(waivers) if names(waiver, finding)]
    assert set(naming) <= set(index.candidates(finding))
    assert index.first_naming(finding) == (waivers[naming[0]] if naming else None)


def test_waivers_of_other_figures_and_other_notes_are_not_tried():
    by_text = [Waiver("W-FIGURE", "Worked out.", "a/b", str(n)) for n in range(1000)]
    by_path = [Waiver("W-FIGURE", "Worked out.", f"a/{n}") for n in range(1000)]
    index = WaiverIndex([*by_text, *by_path])
    assert index.candidates(finding_at("W-FIGURE", "a/b.md", ("118",))) == [118]
    assert index.candidates(finding_at("W-FIGURE", "a/7.md", ("118",))) == [1007]
