"""What a build tells its author about each source."""

import pytest

from anchorpress.disclose.summary import is_open

from helpers.vaults import run

SOURCE = "10_markdown/documents/meter-log"


def account(vault, settings=""):
    vault.write("anchorpress.yml", settings)
    return run("build", vault.root, "-o", vault.site, "--no-computations", expect=0).stdout


# The two cited passages have 19 and 13 words; the third has 7, and the headings one each.
@pytest.mark.parametrize(("level", "shown"), [("none", 0), ("cited", 32), ("full", 41)])
def test_each_source_is_listed_with_its_licence_and_the_words_shown(vault, level, shown):
    told = account(vault, f"sources: {level}")
    assert f"{SOURCE} [{level}]: {shown} of 41 words; licence: CC-BY-4.0" in told
    assert f"guide2024 [{level}]: {7 if shown else 0} words; licence: not stated" in told
    assert ("and the dataset" in told) == (level == "full")
    assert "N-LICENCE" not in told


def test_a_confidential_source_is_listed_as_such(vault):
    vault.edit(f"{SOURCE}.md", "confidential: false", "confidential: true")
    assert f"{SOURCE} [confidential]: 0 of 41 words" in account(vault, "sources: full")


def test_most_of_a_reserved_source_raises_a_note_that_only_the_author_sees(vault):
    vault.edit(f"{SOURCE}.md", "CC-BY-4.0", "All rights reserved")
    assert f"{SOURCE}.md:1: note N-LICENCE: 78% of the text is shown" in account(vault)
    assert b"N-LICENCE" not in (vault.site / "bundle/provenance.json").read_bytes()
    vault.append(f"{SOURCE}.md", "\n" + "More words. " * 12)
    assert "N-LICENCE" not in account(vault)


def test_a_dataset_without_a_licence_raises_the_note(vault):
    vault.edit("10_markdown/data/readings.md", "CC0-1.0", "unknown")
    assert "N-LICENCE" not in account(vault)
    assert "N-LICENCE: The whole dataset is shown" in account(vault, "sources: full")


@pytest.mark.parametrize(
    "licence",
    [
        "CC BY-SA 4.0",
        "cc0",
        "https://creativecommons.org/licenses/by/4.0/",
        "Open Government Licence v3.0",
        "MIT",
        "Apache-2.0",
        "GPLv3",
        "gemeinfrei",
    ],
)
def test_open_licences(licence):
    assert is_open(licence)


@pytest.mark.parametrize(
    "licence",
    [
        None,
        "© MIT Press",
        "Abdruck mit Genehmigung",
        "© Apache Corporation",
        "CC BY-NC-ND 4.0",
        "https://creativecommons.org/licenses/by-nc/4.0/",
        "Not under CC BY",
        "Figures CC BY, text all rights reserved",
    ],
)
def test_other_licences(licence):
    assert not is_open(licence)
