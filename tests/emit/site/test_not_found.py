"""The page for a missing address."""

import re
from hashlib import sha256

import pytest

from helpers.links import dead_links
from helpers.vaults import run

CHAPTER = "40_output/01-findings.md"


def page_of(vault, settings="", *flags):
    vault.write("anchorpress.yml", f"title: Meters\n{settings}")
    return (vault.build(*flags) / "404.html").read_text("utf-8")


def addresses(page):
    return re.findall(r'(?:href|src)="([^"#]+)"', page)


@pytest.mark.parametrize(
    ("url", "root"),
    [
        ("https://example.org", "/"),
        ("https://example.org/audit", "/audit/"),
        ("https://example.org//a/b/", "/a/b/"),
        ("https://example.org/prüfung&co/2%2025/", "/pr%C3%BCfung%26co/2%2025/"),
    ],
)
def test_with_a_url_every_address_starts_at_the_sites_path(vault, url, root):
    page = page_of(vault, f"url: {url}")
    assert f"{root}chapters/01-findings.html" in addresses(page)
    assert [each for each in addresses(page) if not each.startswith(root)] == []
    assert dead_links(vault.site) == []
    run("verify", vault.site, expect=0)


def test_search_engines_are_kept_from_it_and_from_no_other_page(vault):
    page = page_of(vault, "url: https://example.org/")
    assert page.count("noindex") == 1
    assert "canonical" not in page
    assert "404" not in (vault.site / "sitemap.xml").read_text("utf-8")
    assert "noindex" not in (vault.site / "index.html").read_text("utf-8")


def test_it_offers_the_changes_and_the_contact_only_where_there_are_any(vault, tmp_path):
    page = page_of(vault)
    assert "changes.html" not in page
    assert "mailto:" not in page
    earlier = vault.site.rename(tmp_path / "earlier")
    vault.edit(CHAPTER, "two sites.", "both sites.")
    page = page_of(vault, "contact: q&a?%@example.org", "--since", earlier)
    assert '<a href="/changes.html">See what has changed' in page
    assert '<a href="mailto:q%26a%3F%25@example.org">q&amp;a?%@example.org</a>' in page
    assert dead_links(vault.site) == []


def test_it_is_in_the_sites_language_and_names_a_draft(vault):
    page = page_of(vault, "language: de", "--draft")
    assert "<h1>Unter dieser Adresse gibt es keine Seite</h1>" in page
    assert page.count("noindex") == 1
    assert 'data-banner="draft"' in page
    run("verify", vault.site, expect=0)


def test_an_override_gives_it_the_authors_words(vault):
    vault.write("look/404.html", '<p>Ring the clerk.</p>{% include "default/404.html" %}')
    assert "Ring the clerk." in page_of(vault, "templates: look")


@pytest.mark.parametrize("listed", [True, False], ids=["over ours", "in an earlier release's site"])
def test_a_rebuild_does_not_replace_the_authors_own(vault, listed):
    page, checksums = vault.build() / "404.html", vault.site / "SHA256SUMS"
    if not listed:
        line = f"{sha256(page.read_bytes()).hexdigest()}  404.html\n".encode()
        checksums.write_bytes(checksums.read_bytes().replace(line, b""))
    page.write_text("Our own.")
    result = run("build", vault.root, "-o", vault.site, expect=2)
    assert "override the template 404.html" in " ".join(result.stderr.split())
    assert page.read_text() == "Our own."
    page.unlink()
    vault.build()


def test_line_ends_that_git_changed_do_not_make_it_the_authors(vault):
    page = vault.build() / "404.html"
    built = page.read_bytes()
    for file in (page, vault.site / "SHA256SUMS"):
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    vault.build()
    assert page.read_bytes() == built
