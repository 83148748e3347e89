"""An author's mistake never publishes more, and a site reports the errors in what it shows."""

import pytest

from anchorpress import AnchorpressError, build_site

from helpers.leaks import found_in, marker
from helpers.specimens import (
    GROUNDED,
    LIBRARY,
    MANIFEST,
    MAP,
    PUBLICATION,
    SETTINGS,
    SOURCE,
    TERM,
    edit,
    field,
)
from helpers.vaults import bundle_of, files_of, run

BOARD = "audiences: {board: Members of the board}\n"
SECRET = marker("secret")
FLAG = "  confidential: false"

MISPLACED = {
    "in a list": edit(SOURCE, FLAG, "  terms:\n  - confidential: true"),
    "in a folded text": edit(SOURCE, FLAG, "  note: >\n    Handed over.\n    confidential: true"),
    "in a second block": edit(SOURCE, "# Meter log", "---\nconfidential: true\n---\n# Meter log"),
    "audience in a second block": edit(TERM, "# Meter", "---\naudience: [board]\n---\n# Meter"),
    "in a record": edit(LIBRARY, '"type"', '"confidential": true, "type"'),
    "in a record's own fields": edit(LIBRARY, '"type"', '"custom": {"confidential": true}, "type"'),
}


def build(vault, *flags):
    return vault.build("--no-computations", *flags)


def published(vault, *flags):
    return [(f["code"], f["path"]) for f in bundle_of(build(vault, *flags))["findings"]]


def add_assertion(vault, name, *, restricted=False):
    vault.write(f"30_assertions/{name}.md", vault.read(GROUNDED))
    vault.append(MAP, f"- [[30_assertions/{name}]]\n")
    if restricted:
        vault.write(SETTINGS, BOARD)
        field(f"30_assertions/{name}.md", "audience: [board]")(vault)


@pytest.mark.parametrize("place", MISPLACED)
def test_a_flag_that_would_have_no_effect_stops_a_draft(vault, place):
    MISPLACED[place](vault)
    assert "E-AUDIENCE" in run("build", vault.root, "-o", vault.site, "--draft", expect=1).stdout


def test_a_flagged_record_is_fine_once_its_distillate_is_flagged(vault):
    MISPLACED["in a record"](vault)
    field(PUBLICATION, "confidential: true")(vault)
    assert vault.codes("--no-computations") == set()


def test_a_source_may_speak_of_the_flag(vault):
    vault.append(SOURCE, "\n```\n---\nconfidential: true\n---\n```\n")
    assert vault.codes("--no-computations") == set()


def test_a_restricted_assertion_masks_no_finding_on_public_ones(vault):
    add_assertion(vault, "twin")
    add_assertion(vault, "unseen", restricted=True)
    assert published(vault) == [("W-DUPLICATE-GROUNDING", GROUNDED)]
    before = files_of(vault.site)
    vault.edit("30_assertions/unseen.md", "data/readings#^s1", "publications/guide#^s1")
    assert files_of(build(vault)) == before


def test_title_and_footer_name_no_restricted_note(vault):
    add_assertion(vault, SECRET, restricted=True)
    vault.append(SETTINGS, f"title: On [[{SECRET}]]\nfooter: See [[{SECRET}]]\n")
    assert not found_in(build(vault), [SECRET])


@pytest.mark.parametrize("row", ["| [[{}|the plan]] | b |", "| a | b | [[{}]] |"])
def test_a_table_names_no_restricted_note(vault, row):
    add_assertion(vault, SECRET, restricted=True)
    vault.append(TERM, f"\n| a | b |\n|---|---|\n{row.format(SECRET)}\n")
    assert not found_in(build(vault), [SECRET])


def test_a_draft_reports_a_broken_manifest_and_library(vault):
    vault.write(MANIFEST, "{")
    vault.write(f"references/{SECRET}.json", "[{}, {}]")
    assert published(vault, "--draft") == [("E-FRONTMATTER", None), ("E-MANIFEST", MANIFEST)]
    assert not found_in(vault.site, [SECRET])


def test_the_waiver_of_a_broken_manifest_is_listed(vault):
    vault.write(MANIFEST, "{")
    vault.write(SETTINGS, "allow: [{code: E-MANIFEST, reason: Kept by another tool.}]")
    assert "Kept by another tool." in (build(vault) / "method.html").read_text("utf-8")


@pytest.mark.parametrize("slip", ["..", "40_output"])
def test_a_folder_above_or_within_the_vault_does_not_replace_its_site(
    vault, slip, tmp_path_factory
):
    site = tmp_path_factory.mktemp("elsewhere") / "site"
    run("build", vault.root, "-o", site, "--no-computations", expect=0)
    before = files_of(site)
    assert "is not a vault" in run("build", vault.root / slip, "-o", site, expect=2).stderr
    with pytest.raises(AnchorpressError, match="is not a vault"):
        build_site(vault.root / slip, site)
    assert files_of(site) == before
