"""A site verifies after what hosts do to it, and none of that gives cover to a change."""

import shutil

import pytest

from helpers.tampering import Forgery, problems, verification
from helpers.vaults import PROJECT, SMALL, Vault


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    vault = Vault(shutil.copytree(SMALL, tmp_path_factory.mktemp("original") / "vault"))
    vault.build()
    return vault


@pytest.fixture
def served(original, tmp_path):
    return Vault(shutil.copytree(original.site, tmp_path / "served"))


def test_what_hosts_drop_add_and_rename_is_tolerated_and_named(original, served):
    (served.root / ".nojekyll").unlink()
    (served.root / "SHA256SUMS").rename(served.root / "sha256sums")
    for name in ("cname", "robots.txt", "assets/.DS_Store", ".well-known/security.txt"):
        served.write(name, "theirs")
    served.write("_headers", "/*\n  X-Frame-Options: DENY\n")
    served.write("netlify.toml", "redirects = []\n" + (PROJECT / "netlify.toml").read_text("utf-8"))
    report = verification(served.root, "--vault", original.root)
    assert report["problems"] == []
    assert report["checksums"] == verification(original.site)["checksums"]
    skipped, dropped = report["remarks"]
    assert "_headers, assets/.DS_Store, cname, netlify.toml and 1 more" in skipped
    assert ".nojekyll is missing" in dropped


def test_an_added_file_that_readers_could_be_shown_or_sent_by_fails(original, served):
    added = {
        "_redirects": "/chapters/* https://example.org/ 302!",
        ".htaccess": "Redirect / https://example.org/",
        "_headers": "/*\n  Refresh: 0; url=https://example.org/",
        "netlify.toml": '[["redirect\\u0073"]]\nfrom = "/*"',
        ".well-known/report.txt": "All is well.",
        ".hidden/cards.js": "alert(1)",
        "assets/robots.txt": "All is well.",
    }
    for path, content in added.items():
        served.write(path, content)
    found = problems(served.root, "--vault", original.root)
    assert {(check, path) for check, path, _ in found} == {
        (check, path) for check in ("digests", "vault") for path in added
    }


def test_a_file_that_may_be_dropped_may_not_be_changed(served):
    served.write(".nojekyll", "<h1>All is well.</h1>")
    assert [path for _, path, _ in problems(served.root)] == [".nojekyll"]


@pytest.mark.parametrize("path", ["assets/material/bundle.js", "assets/material/main.css"])
def test_no_file_of_a_library_is_taken_on_trust(original, tmp_path, path):
    forgery = Forgery(original.site, tmp_path / "site")
    forgery.edit(path, "Material", "Other")
    found = problems(forgery.seal(), "--vault", original.root)
    assert [(check, place) for check, place, _ in found] == [("pages", path), ("vault", path)]


def test_a_copy_made_by_following_links_fails_with_advice(served):
    shutil.rmtree(served.root / "search")
    report = verification(served.root)
    assert not report["passed"] and "Fetch each file" in report["remarks"][0]


def test_rewritten_pages_fail_with_advice(served):
    for page in served.root.rglob("*.html"):
        page.write_bytes(page.read_bytes().replace(b'index.html"', b'"'))
    report = verification(served.root)
    assert not report["passed"] and "Pretty URLs" in report["remarks"][0]
