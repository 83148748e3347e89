"""`build --zip`."""

import os
import zipfile

import bagit
import pytest

from anchorpress.publish import archive as archives

from helpers.leaks import found_in, marker
from helpers.tampering import problems
from helpers.vaults import bundle_of, files_of, run


def unpacked(archive):
    with zipfile.ZipFile(archive) as packed:
        packed.extractall(archive.with_suffix(""))
    [bag] = archive.with_suffix("").iterdir()
    return bag


def test_the_zip_is_a_valid_bag_that_holds_the_site(vault, tmp_path):
    vault.write("anchorpress.yml", 'title: "Größe: 100%\\nmehr"')
    (vault.root / "glossary/meter.md").rename(vault.root / "glossary/Zähler 5%.md")
    site = vault.build("--zip", tmp_path / "report.zip")
    folder = unpacked(tmp_path / "report.zip")
    bag = bagit.Bag(str(folder))
    bag.validate()
    assert bag.version_info == (1, 0)
    assert bag.info["External-Identifier"] == bundle_of(site)["build"]["id"]
    assert files_of(folder / "data") == files_of(site)
    for form in (tmp_path / "report.zip", folder, folder / "data"):
        assert problems(form) == []


def test_the_same_vault_gives_the_same_bytes(vault, tmp_path):
    vault.build("--zip", tmp_path / "first.zip")
    (vault.site / "SHA256SUMS.sig").write_text("of the first edition")
    for file in vault.root.rglob("*"):
        os.utime(file, (1e9, 1e9))
    vault.build("--zip", tmp_path / "new" / "second.zip")
    vault.build("--zip", tmp_path / "first.zip")
    assert (tmp_path / "first.zip").read_bytes() == (tmp_path / "new" / "second.zip").read_bytes()


def test_the_zip_holds_nothing_confidential(vault, tmp_path):
    secret, public = marker("log"), marker("chapter")
    vault.edit("10_markdown/documents/meter-log.md", "confidential: false", "confidential: true")
    vault.edit("10_markdown/documents/meter-log.md", "north", secret)
    vault.edit("40_output/01-findings.md", "looked", public)
    vault.build("--zip", tmp_path / "report.zip")
    assert list(found_in(tmp_path / "report.zip", [secret, public])) == [public]


@pytest.mark.parametrize(
    "place",
    [
        "vault-site/a.zip",
        "vault-site",
        "vault/40_output/a.zip",
        "mine.txt",
        "mine.txt/a.zip",
        "mine.zip",
    ],
)
def test_a_bad_place_is_refused_before_the_build(vault, tmp_path, place):
    (tmp_path / "mine.txt").write_text("mine")
    with zipfile.ZipFile(tmp_path / "mine.zip", "w") as mine:
        mine.writestr("letter.txt", "mine")
    before = files_of(tmp_path)
    result = run("build", vault.root, "-o", vault.site, "--zip", tmp_path / place, expect=2)
    assert "Cannot write the zip" in result.stderr
    assert files_of(tmp_path) == before


@pytest.mark.parametrize("added", ["letter.txt", "{}/letter.txt", "{}/data/letter.txt"])
def test_a_zip_that_was_added_to_fails_verification_and_is_not_replaced(vault, tmp_path, added):
    vault.build("--zip", archive := tmp_path / "report.zip")
    with zipfile.ZipFile(archive, "a") as packed:
        packed.writestr(added.format(packed.namelist()[0].split("/")[0]), "mine")
    assert [message[:5] for _, _, message in problems(archive)] == ["Extra"]
    vault.build("--zip", archive, expect=2)


def test_a_changed_tag_file_or_manifest_fails_verification(vault, tmp_path):
    vault.build("--zip", tmp_path / "report.zip")
    folder = unpacked(tmp_path / "report.zip")
    (folder / "bag-info.txt").write_text("External-Description: Another report\n")
    (folder / "manifest-sha256.txt").write_text("")
    assert {path for _, path, _ in problems(folder)} == {"bag-info.txt", "manifest-sha256.txt"}


def test_a_failure_leaves_the_earlier_zip_as_it_was(vault, tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    vault.build("--zip", tmp_path / "out" / "report.zip")
    before = files_of(tmp_path / "out")
    monkeypatch.setattr(archives.os, "fsync", full)
    with pytest.raises(archives.AnchorpressError, match="No space left"):
        archives.write_archive(vault.site, tmp_path / "out" / "report.zip")
    assert files_of(tmp_path / "out") == before
