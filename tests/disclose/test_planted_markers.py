"""Whatever the settings, every private word stays in the vault and every other one is shown.

ANCHORPRESS_SEEDS=50 runs each setting on fifty vaults.
"""

import os
import shutil

import pytest

from helpers.leaks import found_in
from helpers.planted import Planted, Setting
from helpers.slips import SLIPS
from helpers.vaults import Vault, files_of, run

pytestmark = pytest.mark.slow

SEEDS = range(int(os.environ.get("ANCHORPRESS_SEEDS", "1")))
SETTINGS = {
    "default": Setting(),
    "none": Setting(sources="none"),
    "full": Setting(sources="full"),
    "board": Setting(sources="cited", audience="board"),
    "another audience": Setting(sources="full", audience="staff"),
    "chapters": Setting(chapters=True),
    "floor": Setting(sources="full", floor=True),
    "board's selection": Setting(audience="board", chapters=True, floor=True),
    "draft": Setting(sources="full", draft=True),
    "board's draft": Setting(audience="board", draft=True),
    "selected draft": Setting(chapters=True, draft=True),
}
FIRM = ("E-AUDIENCE", "E-COMMENT", "E-COPY", "E-DISCLOSURE")


def build(vault, seed, setting, *flags, revision=0):
    """Plant a vault afresh, and build it over whatever site is there."""
    shutil.rmtree(vault.root, ignore_errors=True)
    planted = Planted(vault, seed, setting, revision)
    # Scripts take most of the time, and only those of a draft may fail.
    vault.build(*setting.flags, *flags, *([] if setting.draft else ["--no-computations"]))
    return planted


def assert_exact(planted, output):
    found = found_in(output, sorted({*planted.private, *planted.shown}))
    leaked = [
        f"{at} is in {found[word][:3]}" for word, at in planted.private.items() if word in found
    ]
    lost = [f"{at} is not shown" for word, at in planted.shown.items() if word not in found]
    assert not leaked + lost, "\n".join(leaked + lost)


@pytest.fixture
def vault(tmp_path):
    return Vault(tmp_path / "vault")


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", SETTINGS)
def test_a_site_holds_exactly_what_may_be_shown(vault, name, seed):
    assert_exact(build(vault, f"{name} {seed}", SETTINGS[name]), vault.site)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_rebuild_keeps_nothing_of_a_more_open_edition(vault, seed):
    earlier = build(vault, f"earlier {seed}", Setting(sources="full"))
    later = build(vault, f"later {seed}", Setting(sources="none"))
    assert len(earlier.shown.keys() & later.private.keys()) > 30
    assert_exact(later, vault.site)
    assert sorted(os.listdir(vault.root.parent)) == [vault.root.name, vault.site.name]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("audience", [None, "board"])
def test_the_page_of_changes_brings_back_nothing_that_is_now_private(vault, audience, seed):
    earlier = vault.for_audience()
    build(earlier, f"earlier {seed}", Setting(sources="full", audience=audience))
    later = build(vault, f"later {seed}", Setting(), "--since", earlier.site)
    assert (vault.site / "changes.html").exists()
    assert_exact(later, vault.site)


@pytest.mark.parametrize("seed", SEEDS)
def test_no_pdf_holds_a_private_word(vault, seed):
    planted = build(vault, seed, Setting(sources="full", only=("document",)), "--pdf")
    assert_exact(planted, vault.site)
    pdfs = {path: content for path, content in files_of(vault.site).items() if path[-4:] == ".pdf"}
    printed = {planted.shown[word].partition(" ")[2] for word in found_in(pdfs, planted.shown)}
    assert {"sentence", "posit", "assertion: title"} <= printed


@pytest.mark.parametrize("seed", SEEDS)
def test_the_zip_holds_what_the_site_does(vault, seed, tmp_path):
    build(vault, f"earlier {seed}", Setting(sources="full"), "--zip", tmp_path / "site.zip")
    later = build(vault, f"later {seed}", Setting(chapters=True), "--zip", tmp_path / "site.zip")
    assert_exact(later, tmp_path / "site.zip")


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", ["full", "chapters"])
def test_editing_restricted_text_changes_no_public_byte(vault, name, seed):
    build(vault, seed, SETTINGS[name])
    notes, site = files_of(vault.root), files_of(vault.site)
    build(vault, seed, SETTINGS[name], revision=3)
    assert sum(notes[path] != content for path, content in files_of(vault.root).items()) > 15
    assert [
        path for path, content in files_of(vault.site).items() if site.pop(path) != content
    ] == []
    assert not site


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", ["default", "draft"])
def test_mistakes_in_any_combination_stop_the_build_or_publish_nothing_more(vault, name, seed):
    setting = SETTINGS[name]
    flags = (*setting.flags, "--no-computations")
    for number, first in enumerate(SLIPS):
        shutil.rmtree(vault.root, ignore_errors=True)
        planted = Planted(vault, f"slips {name} {seed} {number}", setting)
        # One that stops the build would hide what the others do, so it is taken back.
        for slip in (first, *planted.chance.sample(SLIPS, 2)):
            before = files_of(vault.root)
            slip(planted)
            assert files_of(vault.root) != before
            result = run("check", vault.root, "--no-computations")
            if result.exit_code == 2 or any(code in result.output for code in FIRM):
                assert run("build", vault.root, "-o", vault.site, *flags).exit_code
                shutil.rmtree(vault.root)
                for path, content in before.items():
                    vault.write(path, content)
        vault.build(*flags)
        assert found_in(vault.site, sorted(planted.private)) == {}
