"""The six prose warnings: where each is raised, and where it is silent."""

import pytest

from helpers.ard import GAUGE, PROBE

TRIGGERS = {
    "decimal-with-attribution": "Moor et al. measured 0.42 metres",
    "version-number": "The gauge runs v4.2",
    "count-without-unit-citation": "The log has 1,900 pages",
    "comparative-superlative": "We saw the fastest dredger",
    "named-feature-claim": "Tidelog supports two gauges",
    "composed-effort-estimate": "The work takes 3–5 weeks",
}
DECIMAL, VERSION, COUNT, SUPERLATIVE, FEATURE, EFFORT = TRIGGERS


def raised(research, path=PROBE):
    return [code for code, _ in research.found_at(path)]


@pytest.mark.parametrize(
    ("frame", "silent"),
    [
        ("{0}.", set()),
        ("{0}. {0}.", set()),
        ("> {0}.", {SUPERLATIVE, EFFORT}),
        ("- > {0}.", {SUPERLATIVE, EFFORT}),
        ("`{0}`", {VERSION, COUNT}),
        ("{0} [tide-gauge]{{1}}.", {COUNT}),
        ("```\n{0}\n```", set(TRIGGERS)),
        ("- Item\n\n  ~~~~\n  ```\n  {0}\n  ~~~~", set(TRIGGERS)),
        ("```\ncode\n```\n{0}.", set()),
        ("<!-- {0} -->", set(TRIGGERS)),
    ],
)
def test_each_warning_in_each_place(classic, frame, silent):
    classic.probe("\n\n".join(map(frame.format, TRIGGERS.values())))
    assert raised(classic) == [code for code in TRIGGERS if code not in silent]


def test_attestations_and_frontmatter(classic):
    classic.append(GAUGE, "".join(f"\n{words}.\n" for words in TRIGGERS.values()))
    classic.probe("Plain.", "".join(f"{key}: {words}\n" for key, words in TRIGGERS.items()))
    assert raised(classic, GAUGE) == [SUPERLATIVE, FEATURE]
    assert raised(classic) == []


def test_near_misses(classic):
    classic.probe(
        """The bed rose 0.42 metres.
        Moor et al. measured 42 metres.
        See https://example.org/v4.2/notes and [notes](docs/v4.2.md) on the rev4.2 board.
        The pier has 900 bollards.
        We saw a faster dredger, and only one, at exactly noon.
        It supports two gauges, as the pier supports a crane.
        The work took 5 weeks, until 2026-03-05 days ago."""
    )
    assert raised(classic) == []


def test_a_version_is_silent_only_where_the_cited_attestation_has_that_very_one(classic):
    classic.append(GAUGE, "\nThe gauge's firmware is 4.2.\n")
    lines = ("v4.2 [tide-gauge]{1}", "v4.2.1 [tide-gauge]{1}", "v4.2 [berth-survey]{2}")
    classic.probe("<!-- two\nlines -->\n" + "\n".join(f"It runs {line}." for line in lines))
    assert classic.found_at(PROBE) == [(VERSION, 7), (VERSION, 8)]


def test_they_are_advisory(classic):
    classic.probe("\n\n".join(TRIGGERS.values()))
    assert {f["severity"] for f in classic.findings() if f["code"] in TRIGGERS} == {"warning"}
