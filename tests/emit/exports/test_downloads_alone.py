"""A Markdown file that was downloaded names its report, and its links still work."""

import shutil

import pytest
from PIL import Image

from helpers.links import dead_links
from helpers.markup import words
from helpers.programs import rendered
from helpers.vaults import EXAMPLE, Vault, bundle_of, files_of, run

URL = "https://example.org/audit%20(2026)/"
BASE = "https://example.org/audit%20%282026%29/"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    vault = Vault(shutil.copytree(EXAMPLE, tmp_path_factory.mktemp("alone") / "vault"))
    vault.append("anchorpress.yml", f"url: {URL}\n")
    Image.new("RGB", (8, 8)).save(vault.root / "40_output/plan.png")
    vault.edit("40_output/03-what-to-do.md", "## Repair", "![A plan](plan.png)\n\n## Repair")
    return vault.build()


@pytest.fixture(scope="module")
def pages(site):
    found = files_of(site).items()
    return {p: rendered(c.decode()) for p, c in found if p.endswith(".md") or p.startswith("llms")}


def test_each_names_its_report_edition_and_date(site, pages):
    bundle = bundle_of(site)
    assert len(pages) == 2 * len(bundle["project"]["chapters"]) + 2
    for path, page in pages.items():
        for said in (bundle["project"]["title"], "First edition", " 2026", bundle["build"]["id"]):
            assert said in words(page), path


def test_every_link_and_picture_is_absolute_and_opens(site, pages):
    named = (e.get("href") or e.get("src") for page in pages.values() for e in page.iter())
    addresses = {address for address in named if address and not address.startswith("#")}
    assert [address for address in addresses if "://" not in address] == []
    own = [address.removeprefix(BASE) for address in addresses if address.startswith(BASE)]
    assert any(address.endswith(".png") for address in own)
    assert len(own) > 100
    assert dead_links(site, own) == []
    run("verify", site, expect=0)
