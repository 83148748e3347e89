"""A power, a stroke or a formula cannot be changed on a page without `verify` seeing it."""

import shutil
from pathlib import Path

import pytest

from helpers.rich_text import write_rich_text
from helpers.tampering import Forgery, problems
from helpers.vaults import SMALL, Vault

PAGE = "chapters/01-findings.html"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    vault = Vault(shutil.copytree(SMALL, tmp_path_factory.mktemp("notation") / "vault"))
    write_rich_text(vault)
    return vault.build("--no-computations")


def test_the_honest_site_passes(site):
    assert problems(site) == []


def test_so_does_the_same_report_as_an_earlier_release_showed_it():
    assert problems(Path(__file__).with_name("samples") / "rich-text-0.4.0.zip") == []


@pytest.mark.parametrize(
    ("pattern", "replacement"),
    [
        ("<mn>3.1</mn>", "<mn>8.1</mn>"),
        ("<msup>(.*?)</msup>", r"<mrow>\1</mrow>"),
        ("<mn>3.1</mn>", '<mn mathcolor="white">3.1</mn>'),
        (" m<sup>3</sup>", " m3"),
        (">12%<", ">1<sup>2</sup>%<"),
        ("<del data-struck>(.*?)</del>", r"\1"),
    ],
)
def test_a_change_is_seen(site, tmp_path, pattern, replacement):
    forgery = Forgery(site, tmp_path / "site")
    forgery.edit(PAGE, pattern, replacement)
    assert any(PAGE in problem for problem in problems(forgery.seal()))
