"""Every site that we build passes, alone and against its vault."""

import pytest

from helpers.planted import Planted, Setting
from helpers.tampering import Forgery, problems, verification
from helpers.vaults import EXAMPLE, PROJECT, Vault, files_of, run

pytestmark = pytest.mark.slow

CHAPTER = "40_output/01-findings.md"
SETTINGS = {
    "draft with whole sources": Setting(sources="full", draft=True),
    "selection for an audience": Setting(audience="board", chapters=True, floor=True),
}
OTHER_FORMATS = [
    PROJECT / "examples" / name for name in ("ard/classic", "ard/flat", "dossier", "ksor")
]


def passes(vault, *flags):
    report = verification(vault.site, "--vault", vault.root, *flags)
    assert report["problems"] == []
    return " ".join(report["remarks"])


def test_the_example(example_site):
    before = files_of(EXAMPLE)
    output = run("verify", example_site, "--vault", EXAMPLE, expect=0).stdout
    assert output.endswith("The site is consistent with itself and with the vault.\n")
    assert files_of(EXAMPLE) == before


@pytest.mark.parametrize("folder", OTHER_FORMATS, ids=lambda folder: folder.name)
def test_other_formats(folder, tmp_path):
    run("build", folder, "-o", tmp_path / "site", expect=0)
    assert problems(tmp_path / "site", "--vault", folder) == []


@pytest.mark.parametrize("setting", SETTINGS.values(), ids=SETTINGS)
def test_every_way_of_withholding(tmp_path, setting):
    vault = Vault(tmp_path / "planted")
    Planted(vault, 1, setting)
    vault.build("--no-computations", *setting.flags)
    assert "without running its computations" in passes(vault)


def test_a_draft_is_reported_as_one(vault):
    vault.edit("30_assertions/metering-cut-use.md", "#^s1", "#^gone")
    vault.edit(CHAPTER, "[[30_assertions/annual-use]].", "[[30_assertions/nowhere]].")
    vault.edit("tools/analysis/total.py", "print(", "print(1, ")
    vault.build("--draft")
    assert "This is a draft." in passes(vault)
    assert run("verify", vault.site, expect=0).stdout.endswith("draft is consistent with itself.\n")


def test_a_waiver_is_reported_with_its_reason(vault):
    vault.edit("30_assertions/annual-use.md", "#^s1", "#^gone")
    vault.write("anchorpress.yml", "allow: [{code: E-ANCHOR, reason: Being mended.}]")
    vault.build()
    assert "Waived: E-ANCHOR, 1 finding: Being mended." in passes(vault)


def test_german_with_every_kind_of_block(vault):
    vault.write("anchorpress.yml", "language: de\nsources: full")
    vault.write("bild.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>')
    vault.edit(CHAPTER, "# Findings", "# Befunde *fett*[^1]")
    vault.edit(
        CHAPTER,
        "## Leaks\n",
        "## Lecks[^2]\n\n| A | B |\n|---|---|\n| eins[^1] | |\n\n"
        "- Punkt.[^1][^2]\n  - **tief[^2]**\n\n"
        "> [!note] Titel\n> Zitat <b>&amp;[^1]\n\n```\ncode [^1]\n```\n\n"
        "![Größe](../bild.svg)[^2]\n\n"
        "![[10_markdown/documents/meter-log#^a1]]\n\n"
        "Vor ![[30_assertions/annual-use]] nach.[^1]\n\n"
        "[^2]\n\n1. Ein *Satz* mit [[glossary/meter|Link]]  \n   und Umbruch.[^1]\n",
    )
    vault.edit(CHAPTER, "third try.", "third try,[^1] and `more`.")
    vault.edit(
        "10_markdown/documents/meter-log.md",
        "The crews logged 14 leaks in 2025, against 9 in the year before. ^a2",
        "- 1. Leaks_a <x> \\* 14 ^inner\n- ![bild](../../bild.svg) ==9==\n\n^a2",
    )
    (vault.root / CHAPTER).rename(vault.root / "40_output/Größe & mehr.md")
    vault.build("--draft")
    passes(vault)


@pytest.mark.parametrize("template", ["chapter.html", "note.html", "evidence.html"])
def test_an_override_may_leave_anything_out(vault, template):
    vault.write("anchorpress.yml", "templates: look")
    vault.write(f"look/{template}", "<h1>Ours</h1>{{ body | default('') }}<p>unclosed")
    report = verification(vault.build())
    assert report["passed"] and f"overrides templates ({template})" in report["remarks"][0]


def test_an_override_does_not_excuse_a_changed_text(vault, tmp_path):
    vault.write("anchorpress.yml", "templates: look")
    vault.write("look/project.html", "<h1>Ours</h1>")
    forgery = Forgery(vault.build(), tmp_path / "forged")
    forgery.edit("chapters/01-findings.html", "by 12%", "by 21%")
    forgery.edit("chapters/01-findings.html", 'data-chain="chain_1"', 'data-chain="chain_2"')
    assert len(problems(forgery.seal())) == 2


def test_a_site_with_pdfs(vault):
    vault.build("--pdf")
    passes(vault)


def test_a_page_of_changes_needs_the_earlier_site_for_a_rebuild(vault, tmp_path):
    earlier = tmp_path / "earlier.zip"
    vault.build("--zip", earlier)
    vault.edit(CHAPTER, "cut use on both", "cut use on each")
    vault.build("--since", earlier)
    assert "--since" in run("verify", vault.site, "--vault", vault.root, expect=2).stderr
    passes(vault, "--since", earlier)


def test_other_settings_have_to_be_named(vault, tmp_path):
    (config := tmp_path / "other.yml").write_text("sources: none")
    vault.build("--config", config)
    assert {check for check, _, _ in problems(vault.site, "--vault", vault.root)} == {"vault"}
    passes(vault, "--config", config, "--from", "vault")


def test_a_rebuild_without_scripts_runs_none_and_says_so(vault):
    vault.build()
    vault.append("tools/analysis/total.py", "open('ran', 'w')\n")
    assert "No script was run" in passes(vault, "--no-computations")
    assert not (vault.root / "ran").exists()


def test_a_date_from_the_environment_is_taken_on_trust(vault, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1800000000")
    vault.build()
    monkeypatch.delenv("SOURCE_DATE_EPOCH")
    assert "2027-01-15, was taken on trust" in passes(vault)


def test_a_vault_that_no_longer_builds_fails(vault):
    vault.build()
    vault.edit("30_assertions/annual-use.md", "#^s1", "#^gone")
    assert "does not build" in problems(vault.site, "--vault", vault.root)[0][2]
