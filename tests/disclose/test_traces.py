"""A site is the same whether or not withheld evidence holds a figure or a quotation."""

import shutil

import pytest

from anchorpress.project.options import BuildOptions

from helpers.specimens import *  # noqa: F403
from helpers.tracing import CLAIM, PASSAGE, add_chain, cited, outcomes, traced_findings
from helpers.vaults import Vault, files_of, make_edition, run

# ruff: noqa: F405

GUESS = "They paid 118 and said “no more than that”."
RIGHT, WRONG = "We paid 118 and no more than that.", "We paid 530 and not a penny less."
WAIVERS = """
allow:
  - {code: W-FIGURE, text: "118", reason: Worked out.}
  - {code: W-QUOTE, reason: Translated.}
"""
TAKEDOWN = f'- {{id: "{PASSAGE}", by: The editor, date: 2026-02-10, reason: Asked.}}'
CONFIDENTIAL = edit(SOURCE, "confidential: false", "confidential: true")
BOARD = append(SETTINGS, "audiences: {board: The board}\n")
WITHHOLD = {
    "confidential": CONFIDENTIAL,
    "released": together(CONFIDENTIAL, append(SETTINGS, f"release: [{DISTILLATE}]\n")),
    "undisclosed": append(SETTINGS, "sources: none\n"),
    "restricted source": together(BOARD, field(SOURCE, "audience: [board]")),
    "withdrawn": write("takedowns.yml", TAKEDOWN),
}


def twin_of(vault):
    return Vault(shutil.copytree(vault.root, vault.root.parent / "twin" / vault.root.name))


def verified_chapter(vault):
    """It cites the new chain alone, so that a query there would change its status."""
    text = vault.read(CHAPTER)
    checked = "checked: {validation: 2026-02-02, verification: 2026-02-02}"
    vault.write(
        "40_output/02-more.md",
        f'---\ntype: chapter\nstatus: verified\n{checked}\nassertions: ["[[{CLAIM[:-3]}]]"]\n'
        f"posits: 0\n{text[text.index('created:') : text.index('# Findings')]}# More\n\n"
        f"{GUESS}[^t] It was 118.\n\n[^t]: Grounded in [[{CLAIM[:-3]}]].\n",
    )


@pytest.mark.parametrize("how", WITHHOLD)
@pytest.mark.parametrize(
    ("settings", "flags"),
    [("", ()), (WAIVERS, ()), ("", ("--min-status", "grounded"))],
    ids=["plain", "waived", "floor"],
)
def test_no_byte_confirms_a_guess(vault, how, settings, flags):
    add_chain(vault, GUESS, RIGHT, statement=GUESS, assertion=GUESS)
    verified_chapter(vault)
    vault.write(SETTINGS, settings)
    WITHHOLD[how](vault)
    twin = twin_of(vault)
    twin.edit(SOURCE, RIGHT, WRONG)
    assert traced_findings(vault) == []
    assert settings or {"W-FIGURE", "W-QUOTE", "N-UNCITED"} <= twin.codes()
    assert files_of(vault.build(*flags)) == files_of(twin.build(*flags))
    run("verify", twin.site, expect=0)


def test_the_status_floor_confirms_no_guess_but_heeds_a_shown_query(vault):
    add_chain(vault, GUESS, WRONG)
    verified_chapter(vault)
    floor = BuildOptions(min_status="verified")
    assert make_edition(vault.root, floor).chapters == ()
    CONFIDENTIAL(vault)
    assert make_edition(vault.root, floor).chapters == ("40_output/02-more",)


def test_what_the_shown_evidence_holds_is_found_and_the_rest_is_withheld(vault):
    add_chain(vault, "They drew 310 m³ and paid 118.[^t][^2]", RIGHT)
    CONFIDENTIAL(vault)
    citation = cited(vault)
    assert outcomes(citation.figures) == [("310", "found"), ("118", "withheld")]
    assert not citation.queries


def test_an_audience_that_sees_the_evidence_sees_the_query(vault):
    add_chain(vault, "They paid 118.", WRONG)
    vault.write(SETTINGS, "")
    WITHHOLD["restricted source"](vault)
    assert not cited(vault).queried
    assert cited(vault, BuildOptions(audience="board")).queried


def test_no_byte_confirms_a_cell_of_a_dataset_that_is_not_published(vault):
    vault.edit(CHAPTER, "drew 310", "drew 180")
    twin = twin_of(vault)
    twin.write(DATASET, "site,m3\nnorth,179\nsouth,131\n")
    assert traced_findings(vault) == [] != traced_findings(twin)
    assert files_of(vault.build()) == files_of(twin.build())


def test_no_byte_confirms_a_passage_that_nothing_cites(vault):
    vault.edit(DISTILLATE, "^s2\n", f"^s2\n- It holds 118 pages. [[{SOURCE[:-3]}#^a3]] ^s3\n")
    twin = twin_of(vault)
    twin.edit(SOURCE, "The log is kept", "Its 118 pages are")
    assert traced_findings(twin) == [] != traced_findings(vault)
    assert files_of(vault.build()) == files_of(twin.build())


def test_the_status_floor_heeds_a_query_that_only_the_site_has(vault):
    """Else it would heed it just when the author has another, on withheld evidence."""
    words = f"They said “we follow the [[{SOURCE[:-3]}#Plan|Plan]] each day”."
    add_chain(vault, "So it is.", f"{RIGHT} We follow the Plan each day.", assertion=words)
    vault.append(SOURCE, "\n## Plan\n\nNothing cites this.\n")
    verified_chapter(vault)
    assert traced_findings(vault) == []
    assert make_edition(vault.root)[CLAIM[:-3]].queried
    assert make_edition(vault.root, BuildOptions(min_status="verified")).chapters == ()


@pytest.mark.parametrize("place", ["sentence", "cell", "assertion"])
def test_only_a_quotation_that_lost_a_link_is_withheld(vault, place):
    secret = vault.read("30_assertions/annual-use.md").replace("type:", "publish: false\ntype:")
    vault.write("30_assertions/secret.md", secret)
    vault.append("30_assertions/MOC-Water.md", "- [[30_assertions/secret]]\n")
    said = "It says “the pay was withheld for weeks” and “as in [[30_assertions/secret]] above”"
    chapter, claim = "40_output/01-findings.md", "30_assertions/metering-cut-use.md"
    if place == "assertion":
        vault.edit(claim, "Both sites used less water after meters were fitted", said)
    elif place == "cell":
        vault.edit(
            chapter, "## Leaks", f"Table: Notes.[^1]\n\n| A |\n|---|\n| {said} |\n\n## Leaks"
        )
    else:
        vault.edit(chapter, "Meters cut use on both", said)
    quotes = [trace for node in make_edition(vault.root).nodes.values() for trace in node.quotes]
    assert outcomes(quotes) == [
        ("the pay was withheld for weeks", "missing"),
        ("as in withheld above", "withheld"),
    ]
