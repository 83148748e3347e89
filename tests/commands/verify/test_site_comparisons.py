"""`verify --vault`, where the site's build or the vault lacks the originals."""

import shutil

import pytest

from helpers.compared import *  # noqa: F403
from helpers.specimens import DATA, PUBLICATION, SETTINGS, SOURCE, manifest
from helpers.vaults import bundle_of, run

# ruff: noqa: F405


def verify(vault, expect=0):
    return run("verify", vault.site, "--vault", vault.root, expect=expect).stdout


@pytest.mark.parametrize("confidential", ["false", "true"])
@pytest.mark.parametrize("built_from", ["originals", "records"])
def test_a_site_verifies_with_the_originals_the_records_or_neither(vault, built_from, confidential):
    add_originals(vault, leaks="41")
    vault.edit(SOURCE, "confidential: false", f"confidential: {confidential}")
    vault.edit(PUBLICATION, 'in, leaks grew rarer." (guide2024, p. 4', '[…] rarer." (guide, p. 2')
    vault.write(SETTINGS, "allow: [{code: N-PAGE, reason: Another printing.}]")
    manifest(SOURCE, DATA, LOG, GUIDE)(vault)
    keep(vault)
    if built_from == "records":
        remove_originals(vault)
    vault.build()
    add_originals(vault, leaks="41")
    report = verify(vault)
    assert "originals again: 3 results" in report and "Taken on trust" not in report
    remove_originals(vault)
    assert "Taken on trust" in verify(vault)
    shutil.rmtree(vault.root / "checks")
    assert "Taken on trust" in verify(vault)


def test_the_originals_expose_a_false_record(vault):
    add_originals(vault, leaks="41")
    keep(vault)
    remove_originals(vault)
    vault.edit(LOG_RECORD, '"differences": [[17, 19]], ', "")
    vault.edit(LOG_RECORD, "differs", "found")
    vault.build()
    add_originals(vault, leaks="41")
    assert f"{LEAKS} is different in the vault" in verify(vault, expect=1)


def test_another_original_than_the_sites_is_named(vault):
    add_originals(vault)
    vault.build()
    vault.write(LOG, log_pdf() + b"\n% saved again")
    assert f"other files than {LOG}" in verify(vault, expect=1)


def test_an_original_may_have_other_line_ends(vault):
    vault.write("00_sources/guide.txt", "Wherever meters went in,\nleaks grew rarer.\n")
    vault.build()
    vault.write("00_sources/guide.txt", "Wherever meters went in,\r\nleaks grew rarer.\r\n")
    assert "originals again: 1 result" in verify(vault)


@pytest.mark.parametrize(("leaks", "status"), [("14", 0), ("41", 1)])
def test_a_site_that_compared_nothing_fails_only_over_a_difference(vault, leaks, status):
    vault.build()
    add_originals(vault, leaks)
    verify(vault, expect=status)


def test_a_site_that_could_not_read_an_original_verifies(vault):
    vault.write(LOG, "broken")
    vault.build()
    verify(vault)
    add_originals(vault)
    verify(vault)
    remove_originals(vault)
    verify(vault)


def test_a_waived_note_on_an_absent_original_does_not_fail_a_vault_that_has_it(vault):
    add_originals(vault)
    manifest(SOURCE, DATA, LOG)(vault)
    vault.write(SETTINGS, "allow: [{code: N-ORIGINAL-ABSENT, reason: Kept in the office.}]")
    remove_originals(vault)
    assert bundle_of(vault.build())["waivers"]
    add_originals(vault)
    verify(vault)
