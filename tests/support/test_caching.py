"""What `Kept` computes again, and what it does not."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from anchorpress.support.caching import Memo, changed_keys

MAPPINGS = st.dictionaries(st.sampled_from("abcde"), st.lists(st.booleans(), max_size=1))


@given(MAPPINGS, MAPPINGS)
def test_changed_keys_are_those_with_another_value(old, new):
    assert changed_keys(old, new) == {key for key in old | new if old.get(key) != new.get(key)}


@given(st.lists(MAPPINGS))
def test_each_gives_what_a_cold_run_does(runs):
    memo = Memo()
    for inputs in runs:
        results = memo.each("name", inputs, str)
        assert list(results.items()) == [(key, str(value)) for key, value in inputs.items()]


def test_a_result_is_outdated_by_what_it_asked_even_if_a_run_fails():
    kept, computed = Memo().kept("name"), []

    def run(present, compute=computed.append):
        kept.outdate_readers(kept.changes("present", present))
        watched = kept.watched(present)
        return kept.results(["a", "b"], lambda name: compute(name) or name.upper() in watched)

    assert run({"A"}) == {"a": True, "b": False}
    with pytest.raises(ValueError, match="b"):
        run({"A", "B"}, int)
    assert run({"A", "B", "C"}) == {"a": True, "b": True}
    assert computed == ["a", "b", "b"]
