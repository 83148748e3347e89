"""The measurement counts only whole paragraphs, and runs the real `add`."""

import pytest

from benchmarks.measure_conversion import count_whole, measure, words
from helpers.vaults import EXAMPLE

KNOWN = "Of the 29 km of pre-1940 cast iron, 21 km lie in Old Quay."


@pytest.mark.parametrize(
    ("passages", "whole"),
    [
        ([KNOWN], 1),
        ([f"3. {KNOWN}¹"], 1),
        ([KNOWN[:30], KNOWN[30:]], 0),
        ([f"{KNOWN} The rest lie elsewhere."], 0),
        ([KNOWN.replace("21", "12")], 0),
    ],
)
def test_what_counts_as_whole(passages, whole):
    assert count_whole([KNOWN], passages) == whole


@pytest.mark.parametrize(
    ("written", "exact"), [("pre‐1940", 1), ("pre1940", 0), ("pre- 1940", 0), ("pre-19 40", 0)]
)
def test_what_counts_as_exact(written, exact):
    passages = [KNOWN.replace("pre-1940", written)]
    assert (count_whole([KNOWN], passages), count_whole([KNOWN], passages, words)) == (1, exact)


@pytest.mark.slow
def test_the_examples_survey_comes_out_whole(tmp_path):
    across_pages = (
        "Millbrook’s night flow fell by 9 m³ an hour in June 2025. The dye works, which drew a "
        "metered 8 m³ an hour through the night, closed on 6 June. In our judgement the closure, "
        "and not the pressure trial, explains most of the fall."
    )
    original = EXAMPLE / "00_sources/leak-survey-2025.pdf"
    counts = measure(original, [KNOWN, across_pages], tmp_path / "vault", [])
    assert counts == {"passages": 26, "found": 26, "known": 2, "whole": 2, "exact": 2}
