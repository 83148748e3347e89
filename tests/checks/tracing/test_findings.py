"""What the author is told, what a query holds down, and what closes it."""

import pytest

from helpers.queried import EXPERT, MODEL, give
from helpers.specimens import CHAPTER, SETTINGS, SOURCE
from helpers.tracing import CLAIM, STATEMENT, add_chain, cited, traced_findings
from helpers.vaults import make_edition, run

COUNTS = "In 2025 there were 530 leaks and 412 repairs, on 142 km of mains."


def test_the_example_no_longer_passes_with_a_changed_figure(example):
    example.edit("40_output/01-how-much-is-lost.md", "billed 3,264,000", "billed 2,264,000")
    (finding,) = traced_findings(example)
    assert finding["message"].startswith(
        "2,264,000 is not in the evidence; the computation gives 3,264,000 (20_distillates/data/"
    )
    edition = make_edition(example.root)
    first, second, *_ = edition.parts("40_output/01-how-much-is-lost")
    assert first.queried and edition.status(first) == "grounded"
    assert not second.queried and edition.status(second) == "verified"


@pytest.mark.parametrize(
    ("sentence", "words"),
    [
        ("There were 580 leaks.", "the passage gives 530 (10_markdown/documents/meter-log.md:31)."),
        ("There were 4,120 repairs.", "gives 412"),
        ("It has 14.2 km.", "gives 142"),
        ("It was in 2052.", "gives 2025"),
        ("There were more than 530 leaks.", "does not bear out “more than”"),
        ("There were more than 350 repairs.", "too far off to be rounded to “more than”"),
        ("It has 142 m of mains.", "but in another unit"),
        ("There were 1e400 leaks.", "1e400 is not in the evidence"),
        ("It says “there were 530 bursts”.", "the passage has “there were 530 leaks”"),
    ],
)
def test_a_finding_names_the_nearest_value_and_its_place(vault, sentence, words):
    add_chain(vault, sentence, COUNTS)
    (finding,) = traced_findings(vault)
    assert words in finding["message"]


@pytest.mark.parametrize(
    ("figure", "words"),
    [
        ("118", "the difference, 530 less 412"),
        ("942", "the sum, 530 plus 412"),
        ("78%", "the share, 412 of 530"),
        ("22.3%", "the change, from 530 to 412"),
    ],
)
def test_a_derived_figure_is_offered_a_waiver_that_works(vault, figure, words):
    add_chain(vault, f"That makes {figure} in all.", COUNTS)
    (finding,) = traced_findings(vault)
    assert f"It equals {words}." in finding["fix"]
    vault.write(SETTINGS, "allow:\n  " + finding["fix"].partition("settings: ")[2])
    assert traced_findings(vault) == []
    citation = cited(vault)
    assert [(trace.outcome, trace.explained) for trace in citation.figures] == [
        ("missing", "waiver")
    ]
    assert [query.open for query in citation.queries] == [False]


def test_of_two_derivations_the_one_from_cited_values_is_offered(vault):
    add_chain(vault, "Four fifths of 501 pairs failed.", "Of 501, 405 failed; of 25 more, 20 did.")
    (finding,) = traced_findings(vault)
    assert "405 of 501" in finding["fix"]


@pytest.mark.parametrize("text", ['"$118"', "118"])
def test_a_waivers_text_narrows_it_to_one_figure(vault, text):
    add_chain(vault, "It cost $118 or $119.", COUNTS)
    vault.write(SETTINGS, f"allow: [{{code: W-FIGURE, text: {text}, reason: Worked out.}}]")
    assert [finding["message"].split()[0] for finding in traced_findings(vault)] == ["$119"]
    assert cited(vault).queried


def test_a_query_on_a_statement_holds_down_all_above_it(vault):
    add_chain(vault, "It is so.", COUNTS, statement="There were 531 leaks.")
    edition = make_edition(vault.root)
    assert cited(vault).queries[0].node == STATEMENT
    for name in (STATEMENT, CLAIM[:-3], "30_assertions/metering-cut-use"):
        assert edition.status(edition[name]) == "grounded"
    assert not edition["30_assertions/metering-cut-use"].queried
    run("check", vault.root, expect=0)
    run("check", vault.root, "--strict", expect=1)
    run("check", vault.root, "--chapter", CHAPTER, expect=1)


@pytest.mark.parametrize(("by", "closed"), [(EXPERT, True), (MODEL, False)])
def test_only_a_persons_pass_on_that_very_pair_closes_it(vault, by, closed):
    add_chain(vault, "It is so.", COUNTS, statement="That leaves 118.", assertion="It is 118.")
    give(vault, pair=STATEMENT, by=by)
    paths = [finding["path"][:2] for finding in traced_findings(vault)]
    assert paths == ["30"] if closed else paths == ["20", "30"]
    (trace,) = make_edition(vault.root)[STATEMENT].figures
    assert (trace.outcome, trace.explained) == ("missing", "review" if closed else None)


def test_an_edit_after_the_pass_opens_it_again(vault):
    add_chain(vault, "It is so.", COUNTS, statement="That leaves 118.")
    give(vault, pair=STATEMENT)
    vault.edit(SOURCE, "412", "413")
    assert [finding["code"] for finding in traced_findings(vault)] == ["W-FIGURE"]


@pytest.mark.parametrize("sentence", ["That makes 118.", "There were “530 leaks and no repairs”."])
def test_a_finding_repeats_nothing_of_a_confidential_source(vault, sentence):
    add_chain(vault, sentence, COUNTS, statement="There were 531 leaks.")
    vault.edit(SOURCE, "confidential: false", "confidential: true")
    findings = traced_findings(vault)
    assert len(findings) == 2
    assert all("meter-log.md:31" in finding["message"] for finding in findings)
    assert not any(secret in str(findings) for secret in ("412", "142", "531"))


def test_a_finding_says_when_two_languages_read_the_same_digits_differently(vault):
    add_chain(
        vault, "Es gab in der Stadt 1,200 Lecks, und das ist viel.", "It had 1,200 of the leaks."
    )
    (finding,) = traced_findings(vault)
    assert "read in the language `en`, and this in `de`" in finding["message"]


@pytest.mark.parametrize(
    ("figure", "nearest"), [("12,104", "12,100"), ("121,000", "12,100"), ("May 1301", "June 1301")]
)
def test_the_nearest_value_is_found_in_a_long_table(vault, figure, nearest):
    rows = "".join(f"\n| June {1001 + n} | {10_000 + 100 * n:,} |" for n in range(400))
    add_chain(vault, f"It gives {figure}.", f"| Month | Leaks |\n|---|---|{rows}")
    (finding,) = traced_findings(vault)
    assert f"gives {nearest} " in finding["message"]


def test_a_year_is_not_shown_with_a_thousands_separator(vault):
    add_chain(vault, "It had 1,200 leaks.", "The 2018 survey is kept.")
    (finding,) = traced_findings(vault)
    assert "gives 2018 " in finding["message"]
