import hashlib
import os
import shutil
import stat
import subprocess
from pathlib import Path

import pytest

from anchorpress.bundle.site_files import open_site
from anchorpress.project.built_sites import is_site_folder
from anchorpress.publish import replace_site
from anchorpress.publish.check_output import check_output
from anchorpress.publish.file_ownership import is_kept
from anchorpress.publish.replace_site import staged_site
from anchorpress.support.errors import AnchorpressError

from helpers.git import git, needs_git
from helpers.systems import make_link, posix_only

BUNDLE = b'{"format":"anchorpress-bundle","version":1}'


@pytest.fixture
def vault(tmp_path):
    (tmp_path / "home/vault/30_assertions").mkdir(parents=True)
    return tmp_path / "home/vault"


@pytest.fixture
def site(vault):
    return vault / "site"


def build(output, vault, *paths):
    with staged_site(output, vault) as stage:
        stage.write("bundle/provenance.json", BUNDLE)
        for path in paths:
            stage.write(path, path.encode())


def snapshot(folder):
    return {str(p.relative_to(folder)): p.is_file() and p.read_bytes() for p in folder.rglob("*")}


def test_checksums_are_sorted_and_pass_sha256sum(site, vault):
    build(site, vault, "z.html", "a b/ü  水.html", ".nojekyll")
    lines = (site / "SHA256SUMS").read_text("utf-8").splitlines()
    paths = [line[66:] for line in lines]
    assert paths == [".nojekyll", "a b/ü  水.html", "bundle/provenance.json", "z.html"]
    tool = ["sha256sum"] if shutil.which("sha256sum") else ["shasum", "-a", "256"]
    if not shutil.which(tool[0]):
        pytest.skip("neither sha256sum nor shasum is installed")
    subprocess.run([*tool, "-c", "SHA256SUMS"], cwd=site, check=True, capture_output=True)
    check_output(site, vault)


def test_a_path_may_be_longer_than_windows_allows_by_default(site, vault):
    path = f"{'a' * 120}/{'b' * 120}/{'c' * 120}.html"
    for _ in range(2):
        build(site, vault, path)
    with open_site(site) as files:
        assert files.read(path) == path.encode()
    build(site, vault)
    assert sorted(os.listdir(vault)) == ["30_assertions", "site"]


def test_a_folder_that_is_in_use_is_waited_for_and_never_lost(site, vault, monkeypatch):
    build(site, vault, "old.html")
    rename, refusals = Path.rename, [True] * 3

    def in_use(folder, new):
        if refusals and refusals.pop():
            raise PermissionError(13, "Access is denied")
        return rename(folder, new)

    monkeypatch.setattr(Path, "rename", in_use)
    monkeypatch.setattr(replace_site, "exchange", lambda *_: False)
    monkeypatch.setattr(replace_site, "_WAITS", (0,))
    with pytest.raises(AnchorpressError, match="Close any program"):
        build(site, vault, "new.html")
    assert (site / "old.html").exists()
    build(site, vault, "new.html")
    assert (site / "new.html").exists() and not refusals


def test_rebuild_leaves_nothing_of_the_earlier_edition_and_no_litter(site, vault):
    build(site, vault, "old/page.html")
    (site / "old/.DS_Store").write_text("lists the old file names")
    build(site, vault, "new.html")
    assert sorted(os.listdir(site)) == ["SHA256SUMS", "bundle", "new.html"]
    assert sorted(os.listdir(vault)) == ["30_assertions", "site"]


@needs_git
@pytest.mark.parametrize("hard_links", [True, False])
def test_repository_and_domain_outlive_a_rebuild(site, vault, monkeypatch, hard_links):
    def no_link(*_):
        raise PermissionError

    if not hard_links:
        monkeypatch.setattr(os, "link", no_link)
    site.mkdir()
    git(site, "init")
    (site / "CNAME").write_text("audit.example.org")
    build(site, vault, "a.html")
    git(site, "add", ".")
    git(site, "commit", "--no-gpg-sign", "-m", "Publish")
    build(site, vault, "b.html")
    git(site, "fsck")
    assert git(site, "status", "--porcelain") == " M SHA256SUMS\n D a.html\n?? b.html\n"


def test_deleting_many_folders_at_once_follows_no_link(site, vault, tmp_path):
    (outside := tmp_path / "repository").mkdir()
    (outside / "HEAD").write_text("ref")
    build(site, vault, *(f"folder-{n}/page.html" for n in range(10)))
    make_link(site / ".git", outside)
    build(site, vault, "new.html")
    assert sorted(os.listdir(site)) == [".git", "SHA256SUMS", "bundle", "new.html"]
    assert sorted(os.listdir(vault)) == ["30_assertions", "site"]
    assert (outside / "HEAD").read_text() == "ref"


def test_a_file_may_come_in_pieces_and_be_written_a_part_at_a_time(site, vault, monkeypatch):
    write = os.write
    monkeypatch.setattr(os, "write", lambda file, content: write(file, content[:3]))
    with staged_site(site, vault) as stage:
        digest = stage.write("bundle/provenance.json", iter([BUNDLE[:10], b"", BUNDLE[10:]]))
    assert (site / "bundle/provenance.json").read_bytes() == BUNDLE
    assert digest == hashlib.sha256(BUNDLE).hexdigest()


def test_kept_paths():
    assert all(map(is_kept, ["CNAME", ".git", ".git/HEAD", "SHA256SUMS.minisig"]))
    assert not any(map(is_kept, ["a/CNAME", ".github", "SHA256SUMS", "SHA256SUMS.html"]))


@pytest.mark.parametrize(
    "path",
    ["", "../a", "a/../../b", "/a", "a//b", "a/", "./a", "a\\b", "a\nb", "a\0", "\udc80",
     ".git/config", "CNAME", "SHA256SUMS", "twice", "twice/below", "x" * 300],
)  # fmt: skip
def test_bad_path_is_refused(site, vault, path):
    with pytest.raises(AnchorpressError), staged_site(site, vault) as stage:
        stage.write("twice", b"")
        stage.write(path, b"")
    assert os.listdir(vault) == ["30_assertions"]


@pytest.mark.parametrize("recorded", [True, False])
@posix_only("fork")
def test_forked_child_writes_and_the_parent_records(site, vault, recorded):
    digest = hashlib.sha256(b"child").hexdigest()

    def attempt():
        with staged_site(site, vault) as stage:
            if (child := os.fork()) == 0:
                os._exit(stage.write("a/b.html", b"child") != digest)
            assert os.waitpid(child, 0)[1] == 0
            stage.record({"a/b.html": digest} if recorded else {})

    if recorded:
        attempt()
        assert (site / "SHA256SUMS").read_text("utf-8") == f"{digest}  a/b.html\n"
    else:
        with pytest.raises(AnchorpressError, match=r"a/b\.html"):
            attempt()


@pytest.mark.parametrize(
    ("place", "reason"),
    [
        (".", "is the vault"),
        ("..", "holds the vault"),
        ("/", "holds the vault"),
        ("30_assertions", "30_assertions folder"),
        ("40_output/new/site", "40_output folder"),
        ("link-to-home", "holds the vault"),
        ("file", "is a file"),
        ("file/site", "is a file"),
        ("loop", "symbolic links"),
        ("foreign", "not an Anchorpress site"),
        (".a.anchorpress-staging/b", "staging folder"),
    ],
)
def test_refused_outputs_are_left_untouched(vault, place, reason):
    if target := {"link-to-home": vault.parent, "loop": "loop"}.get(place):
        make_link(vault / place, target)
    (vault / "file").write_text("mine")
    (vault / "foreign").mkdir()
    (vault / "foreign/a.iso").write_text("")
    (vault / "foreign/SHA256SUMS").write_text(f"{hashlib.sha256().hexdigest()}  a.iso\n")
    before = snapshot(vault)
    with pytest.raises(AnchorpressError, match=reason):
        build(vault / place, vault)
    assert snapshot(vault) == before


def test_working_directory_is_refused(site, vault, monkeypatch):
    build(site, vault)
    monkeypatch.chdir(site / "bundle")
    with pytest.raises(AnchorpressError, match="working directory"):
        check_output(site, vault)


def test_added_file_is_named_and_survives_even_if_added_during_the_build(site, vault):
    build(site, vault)
    with pytest.raises(AnchorpressError, match=r"bundle/mine\.txt"), staged_site(site, vault):
        (site / "bundle/mine.txt").write_text("mine")
    with pytest.raises(AnchorpressError, match=r"bundle/mine\.txt"):
        check_output(site, vault)
    assert (site / "bundle/mine.txt").read_text("utf-8") == "mine"


def test_checksums_with_crlf_are_read_and_missing_ones_refused(site, vault):
    build(site, vault, "a.html")
    sums = site / "SHA256SUMS"
    sums.write_bytes(sums.read_bytes().replace(b"\n", b"\r\n"))
    build(site, vault)
    sums.unlink()
    with pytest.raises(AnchorpressError, match="SHA256SUMS is missing"):
        build(site, vault)


def test_symlinked_output_stays_a_link(site, vault, tmp_path):
    make_link(site, tmp_path / "www/audit")
    build(site, vault, "a.html")
    build(site, vault, "b.html")
    assert site.is_symlink()
    assert sorted(os.listdir(tmp_path / "www/audit")) == ["SHA256SUMS", "b.html", "bundle"]


@posix_only("file modes")
def test_permissions_follow_the_umask_and_then_the_owner(site, vault):
    def modes():
        return [stat.S_IMODE(p.stat().st_mode) for p in (site, site / "a", site / "a/b")]

    before = os.umask(0o022)
    try:
        build(site, vault, "a/b")
        assert modes() == [0o755, 0o755, 0o644]
        site.chmod(0o700)
        build(site, vault, "a/b")
        assert modes() == [0o700, 0o755, 0o644]
    finally:
        os.umask(before)


def test_second_build_is_refused_and_the_first_is_unharmed(site, vault):
    with staged_site(site, vault) as stage:
        stage.write("first.html", b"")
        with pytest.raises(AnchorpressError, match="Another build"):
            build(site, vault, "second.html")
    assert sorted(os.listdir(site)) == ["SHA256SUMS", "first.html"]


def test_our_folders_are_recognised(site, vault):
    with staged_site(site, vault) as stage:
        assert is_site_folder(stage.root)
        assert [p for p in vault.iterdir() if not is_site_folder(p)] == [vault / "30_assertions"]
        stage.write("bundle/provenance.json", BUNDLE)
    assert is_site_folder(site)
