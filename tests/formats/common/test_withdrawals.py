"""A chapter that `takedowns.yml` withdraws wears no status."""

import shutil

import pytest

from helpers.vaults import PROJECT, Vault, nodes_of, run


@pytest.mark.parametrize(
    ("example", "chapter"),
    [
        ("ard/classic", ".research/analysis/positions/dredge-in-autumn"),
        ("dossier", "content/drafts/tides/survey"),
        ("ksor", "knowledge/quay/mooring"),
    ],
)
def test_a_withdrawn_chapter_has_no_status(tmp_path, example, chapter):
    project = Vault(shutil.copytree(PROJECT / "examples" / example, tmp_path / "project"))
    project.write("takedowns.yml", f"- {{id: {chapter}, by: Trust, date: 2026-06-01, reason: X}}")
    node = nodes_of(project.build())[chapter]
    assert (node["withheld"], node.get("status")) == ("withdrawn", None)
    run("verify", project.site, expect=0)
