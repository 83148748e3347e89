"""What a command says must fit the case."""

import json

from helpers.vaults import run


def test_a_build_says_how_many_chapters_are_below_the_least_status(vault):
    flags = ("build", vault.root, "-o", vault.site)
    assert "Left out" not in run(*flags, expect=0).stdout
    other = vault.site.with_name("strict")
    said = run(*flags[:-1], other, "--min-status", "verified", expect=0).stdout
    assert "Left out 1 chapter below verified." in said


def test_a_file_that_the_manifest_misses_is_not_taken_for_an_edit(vault):
    entry = {"path": "00_sources/meter-log.pdf", "sha256": "0" * 64}
    vault.write("manifest.json", json.dumps({"files": [entry]}))
    (finding,) = (each for each in vault.findings() if each["code"] == "E-MANIFEST")
    assert finding["fix"].startswith("Put the file back")
