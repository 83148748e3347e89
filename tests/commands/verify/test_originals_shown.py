"""A page or a sidecar cannot say more of an original than its bundle does."""

import shutil

import pytest

from helpers import compared_site as c
from helpers.tampering import BUNDLE, Forgery, problems
from helpers.vaults import SMALL, Vault

CHAPTER = "chapters/01-findings"
HTML, MARKDOWN = f"{CHAPTER}.evidence.html", f"{CHAPTER}.evidence.md"
SOURCE = "sources/documents/meter-log.html"
COPY = "the vault’s copy, never compared with the original"
FOUND = "found in the original"
MARK = '<mark class="ap-differs"[^>]*>14</mark>'


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    folder = tmp_path_factory.mktemp("originals")
    vault = Vault(shutil.copytree(SMALL, folder / "vault"))
    vault.build().rename(folder / "plain")
    c.add_log(vault, leaks=c.LEAKS_TEXT.replace("14", "41"))
    c.shorten_quotation(vault)
    vault.build().rename(folder / "compared")
    return folder


@pytest.mark.parametrize(
    ("site", "path", "pattern", "replacement"),
    [
        ("plain", c.CHAPTER_PAGE, COPY, FOUND),
        ("plain", HTML, f">{COPY}<", "><"),
        ("plain", SOURCE, f"{COPY}</span>", f"{COPY}</span>, p. 3"),
        ("plain", SOURCE, 'data-original="not-compared"', 'data-original="found"'),
        ("plain", MARKDOWN, COPY, FOUND),
        ("plain", HTML, "the authors’ paraphrase", FOUND),
        (
            "plain",
            f"{CHAPTER}.review.html",
            "the vault.{1,6}s copy, never compared with",
            "found in",
        ),
        ("compared", HTML, f"{FOUND}, p. 12", f"{FOUND}, p. 21"),
        ("compared", HTML, "differs from the original, p", f"{FOUND}, p"),
        ("compared", HTML, MARK, "14"),
        ("compared", HTML, f"logged {MARK}", '<mark class="ap-differs">logged</mark> 14'),
        ("compared", HTML, '<span class="ap-altered"[^>]*>', "<span>"),
        ("compared", HTML, "The authors shortened [^.]*.", ""),
        ("compared", MARKDOWN, "p. 12", "p. 21"),
        ("compared", MARKDOWN, r" *\*The copy differs at “14”.\*\n", ""),
        ("compared", c.CHAPTER_PAGE, r"(data-under=[^>]*>)differs from", r"\1found in"),
        ("compared", c.CHAPTER_PAGE, r"\(<span data-originals.*?</span>\)", ""),
        ("compared", f"{CHAPTER}.matrix.html", ">differs from", ">found in"),
        ("compared", f"{CHAPTER}.evidence.json", '"outcome":"differs"', '"outcome":"found"'),
        ("compared", "method.html", "<dd>2</dd>", "<dd>3</dd>"),
        ("compared", "method.html", "<div><dt>Different.*?</div>", ""),
        ("compared", "method.html", '<dl class="ap-facts" data-tally.*?</dl>', ""),
    ],
)
def test_a_changed_file(sites, tmp_path, site, path, pattern, replacement):
    forgery = Forgery(sites / site, tmp_path / "site")
    forgery.edit(path, pattern, replacement)
    assert {file for _, file, _ in problems(forgery.seal())} == {path}


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"outcome": "found"}, "its queries do not agree"),
        ({"differences": [{"ours": "41", "span": [17, 19]}]}, "not at that place"),
    ],
)
def test_a_bundle_that_contradicts_itself(sites, tmp_path, change, said):
    forgery = Forgery(sites / "compared", tmp_path / "site")
    forgery.edit_bundle(lambda _, nodes: nodes[c.LEAKS]["original"].update(change))
    assert any(said in words for _, file, words in problems(forgery.seal()) if file == BUNDLE)
