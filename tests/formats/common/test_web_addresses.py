"""No format publishes the login in a source's address."""

import shutil

import pytest

from helpers.vaults import PROJECT, Vault, make_edition


@pytest.mark.parametrize(
    ("example", "path", "before", "after"),
    [
        ("ard/classic", ".research/attestation/tide-gauge.md", "https://", "https://{}"),
        ("ksor", "knowledge/quay/mooring.md", "https://", "https://{}"),
        (
            "dossier",
            "papers/bibliography.bib",
            "{gauge_2021,",
            "{{gauge_2021, url = {{https://{}example.org/gauge}},",
        ),
    ],
)
def test_a_login_is_left_out(tmp_path, example, path, before, after):
    project = Vault(shutil.copytree(PROJECT / "examples" / example, tmp_path / "project"))
    project.edit(path, before, after.format("reader:open@sesame@login."))
    published = repr(make_edition(project.root).nodes)
    assert "https://login.example.org" in published
    assert "sesame" not in published
