"""Reading a site that somebody else made."""

import shutil
import stat
import zipfile

import pytest

from anchorpress.bundle import site_files
from anchorpress.bundle.site_files import open_site
from anchorpress.support.errors import AnchorpressError

from helpers.tampering import BUNDLE, problems
from helpers.vaults import run


def zipped(path, entries):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, content in entries:
            packed.writestr(name, content)
    return path


def test_a_site_that_its_owner_zipped_is_read(example_site, tmp_path):
    archive = shutil.make_archive(tmp_path / "site", "zip", example_site.parent, example_site.name)
    assert problems(archive) == []


@pytest.mark.parametrize("name", ["empty", "text.zip", "other.zip", "absent"])
@pytest.mark.parametrize("command", ["verify", "diff"])
def test_a_path_that_is_not_a_site_gets_a_clear_error(tmp_path, command, name):
    (tmp_path / "empty").mkdir()
    (tmp_path / "text.zip").write_text("PK but no zip")
    zipped(tmp_path / "other.zip", [("a.txt", "a")])
    sites = [tmp_path / name] * (2 if command == "diff" else 1)
    assert name in run(command, *sites, expect=2).stderr


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_unsafe_and_repeated_names_and_links_are_never_read(tmp_path):
    link = zipfile.ZipInfo("link")
    link.external_attr = stat.S_IFLNK << 16
    names = [BUNDLE, "../up", "/root", "twice", "twice", link]
    with open_site(zipped(tmp_path / "a.zip", [(name, "x") for name in names])) as files:
        assert list(files.paths) == [BUNDLE]
        assert files.irregular == ("../up", "/root", "link", "twice")
        with pytest.raises(AnchorpressError, match="has no file"):
            files.read("../up")


def test_a_path_cannot_leave_a_folder(example_site):
    with open_site(example_site) as files, pytest.raises(AnchorpressError, match="has no file"):
        files.read(f"../{example_site.name}/index.html")


def test_a_zip_that_unpacks_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(site_files, "EXPANSION", 2)
    archive = zipped(tmp_path / "a.zip", [(BUNDLE, bytes(3_000_000))])
    assert "limit of 2 times" in run("verify", archive, expect=2).stderr


def test_a_damaged_file_in_a_zip_fails_verification(vault, tmp_path):
    vault.build("--zip", archive := tmp_path / "report.zip")
    content = bytearray(archive.read_bytes())
    content[content.index(b"data/index.html") + 200] ^= 0xFF
    archive.write_bytes(content)
    assert {path for _, path, _ in problems(archive)} == {"index.html"}
