"""Every later release opens the sites under fixtures/sites. Add to them, and never rebuild one.

Each is `build --zip` of the small vault, with the booked verdicts of review/samples under checks/.
0.3.0 instead has a person's objection beneath a sentence that it still shows as Verified.
"""

import json
import zipfile

import pytest

from anchorpress import load_bundle
from anchorpress.emit import interface_text

from helpers.programs import ask, in_process
from helpers.reviewing import CUT, PASSAGES
from helpers.tampering import Forgery, problems, verification
from helpers.vaults import PROJECT, run

SITES = sorted((PROJECT / "tests" / "fixtures" / "sites").glob("*.zip"))
WORDS = "assets/text/en.js"


@pytest.fixture(params=SITES, ids=lambda file: file.stem)
def site(request, monkeypatch):
    """As the next release meets it, also before the release number has been raised."""
    for module in ("records", "interface_text"):
        monkeypatch.setattr(f"anchorpress.commands.verify.{module}.GENERATOR", "anchorpress 99")
    return request.param


@pytest.fixture
def forgery(site, tmp_path):
    with zipfile.ZipFile(site) as archive:
        archive.extractall(tmp_path / "bag")
    return Forgery(next((tmp_path / "bag").glob("*/data")), tmp_path / "site")


@pytest.fixture
def reworded(monkeypatch):
    """This release, with other words for everything."""

    def catalogue(language, own=interface_text.catalogue):
        return {key: f"Now {words}" for key, words in own(language).items()}

    monkeypatch.setattr(interface_text, "catalogue", catalogue)
    monkeypatch.setattr("anchorpress.commands.verify.interface_text.text_for", interface_text.Text)


def test_there_is_a_site_to_open():
    assert SITES


def test_it_verifies(site):
    report = verification(site)
    assert report["problems"] == [] and {"pages", "sidecars"} <= {*report["checks"]}


def test_it_verifies_after_every_word_has_changed(site, reworded):
    report = verification(site)
    assert report["problems"] == []
    assert "status.verified.label as “Verified”" in " ".join(report["remarks"])


def test_its_pages_are_still_examined(forgery):
    forgery.edit("chapters/01-findings.html", "by 12%", "by 21%")
    assert [path for _, path, _ in problems(forgery.seal())] == ["chapters/01-findings.html"]


def test_its_own_words_cannot_pass_one_status_off_as_another(forgery):
    forgery.edit(WORDS, '"Grounded"', '"VERIFIED!"')
    forgery.edit(
        "assertions/annual-use.html", '(data-of="[^"]*annual-use".*?)Grounded', r"\1VERIFIED!"
    )
    assert "does not read as grounded" in problems(forgery.seal())[0][2]


def test_a_site_of_this_release_has_no_words_of_its_own(vault, tmp_path):
    forgery = Forgery(vault.build(), tmp_path / "site")
    forgery.edit(WORDS, '"Grounded"', '"Proven"')
    forgery.edit(
        "assertions/annual-use.html", '(data-of="[^"]*annual-use".*?)Grounded', r"\1Proven"
    )
    assert "does not read as grounded" in problems(forgery.seal())[0][2]


def test_its_bundle_loads(site):
    assert "passage" in {node.kind for node in load_bundle(site).all_beneath(CUT)}


def test_a_new_edition_is_compared_with_it(site, vault):
    vault.edit(PASSAGES, "by 12%", "by 21%")
    new = vault.build("--since", site)
    changes = json.loads(run("diff", site, new, "--format", "json", expect=0).stdout)["changes"]
    reworded = [change["id"] for change in changes if change["type"] == "reworded"]
    assert reworded == ["10_markdown/documents/meter-log#^a1"]
    assert "<del>12</del>" in (new / "changes.html").read_text("utf-8")


def test_fields_that_it_lacks_are_no_changes(site, vault):
    assert run("diff", site, vault.build(), expect=0).stdout.startswith("No change")


def test_what_it_did_not_check_is_pointed_out():
    site = SITES[0].with_name("0.3.0.zip")
    assert "Reviewers objected to 1 claim" in " ".join(verification(site)["remarks"])
    answer = ask(in_process(load_bundle(site)), "trace", id=CUT)
    assert answer["node"]["basis"] == "declared"
    assert "does not fully support" in answer["items"][0]["cautions"][0]
