"""With `language: de`, a site adds no English to what its authors wrote."""

import json
import re
import shutil

import pytest

from anchorpress.emit.interface_text import catalogue
from anchorpress.formats.registry import rules_by_code

from helpers.german import foreign_words, mark_own_words
from helpers.markup import parse, words
from helpers.reviewing import CHAPTER, CUT, LOG, PASSAGES
from helpers.vaults import PROJECT, Vault, bundle_of, run
from helpers.warned import plant_warnings

CALLOUTS = "note tip info todo abstract success question warning failure danger bug example quote"
# German all the same, or names.
SHARED = """Navigation Markdown JSON PDF Aufl Januar Februar März April Mai Juni Juli August
September Oktober November Dezember"""
HIDDEN = "30_assertions/secret"


def in_german(vault):
    file = vault.root / "anchorpress.yml"
    old = file.read_text("utf-8") if file.exists() else ""
    if old.startswith("{"):
        file.write_text(json.dumps(json.loads(old) | {"language": "de"}), "utf-8")
    else:
        file.write_text(f"{old}\nlanguage: de\n", "utf-8")


def hide_a_link(vault):
    vault.write(f"{HIDDEN}.md", vault.read(f"{CUT}.md").replace("type:", "publish: false\ntype:"))
    vault.append("30_assertions/MOC-Water.md", f"- [[{HIDDEN}]]\n")
    link = f"[[{HIDDEN}]]"
    vault.edit(f"{CHAPTER}.md", "use on both.", f"use on both, see {link}.")
    vault.edit(f"{CHAPTER}.md", "two sites.", f"two sites, see {link}.")
    vault.edit(f"{CUT}.md", "were fitted.", f"were fitted, see {link}.")


def test_a_vault_with_every_feature(vault):
    in_german(vault)
    first = shutil.copytree(vault.root, vault.root.with_name("first"))
    mark_own_words(Vault(first))
    earlier = Vault(first).build("--draft", expect=None)
    plant_warnings(vault)
    hide_a_link(vault)
    callouts = "".join(f"> [!{kind}]\n> Mind this.\n\n" for kind in CALLOUTS.split())
    vault.edit(f"{CHAPTER}.md", "## Leaks", f"{callouts}> [!warning]-\n> Folded.\n\n## Leaks")
    sections = ("Terms", "Appraisal", "Related")
    vault.append(f"{LOG}.md", "".join(f"\n## {title}\n\nSomething.\n" for title in sections))
    vault.append(f"{CUT}.md", "\n## Support\n\nSomething.\n")
    vault.edit(PASSAGES, '  date: "2025"\n', "")
    vault.edit(PASSAGES, "Site office", "Head office")
    vault.edit(PASSAGES, "channel: handover", "channel: deep-research")
    mark_own_words(vault)
    in_german(vault)
    site = vault.build("--draft", "--pdf", "--since", earlier, expect=None)
    assert foreign_words(vault, site, f"{SHARED} hydrologist The test model Water") == {}
    assert "(o. J.)" in words(parse((site / "sources/documents/meter-log.html").read_bytes()))
    run("verify", site, expect=0)


@pytest.mark.parametrize("example", ["ard/classic", "ard/flat", "dossier", "ksor"])
def test_the_other_formats(tmp_path, example):
    vault = Vault(shutil.copytree(PROJECT / "examples" / example, tmp_path / "vault"))
    mark_own_words(vault)
    in_german(vault)
    for file in vault.root.rglob("scope.md"):
        file.write_text(file.read_text("utf-8").replace("en-GB", "de"), "utf-8")
    site = vault.build("--draft", "--pdf", expect=None)
    # ARD's fixed words within a text, which is shown as its authors typed it.
    fixed = "Contradictions Key passages tension"
    drawn = "West East wall"  # in a picture, whose words a PDF holds as text
    assert foreign_words(vault, site, f"{SHARED} {fixed} {drawn}") == {}
    run("verify", site, expect=0)


def test_every_rule_has_german_words():
    assert [code for code in rules_by_code() if f"rule.{code}" not in catalogue("de")] == []


def test_the_bundle_is_the_same_in_both_languages(vault):
    hide_a_link(vault)
    english = bundle_of(vault.build())
    in_german(vault)
    german = bundle_of(vault.build())
    for node in (*english["nodes"], *german["nodes"]):
        node.get("source", {}).pop("formatted", None)
    assert (german["nodes"], german["edges"]) == (english["nodes"], english["edges"])
    assert german["project"]["title"] == english["project"]["title"] == "Audit report"
    assert words(parse((vault.site / "index.html").read_bytes()).find(".//h1")) == "Prüfbericht"


def test_the_authors_own_word_withheld_is_not_translated(vault):
    hide_a_link(vault)
    vault.edit(f"{CHAPTER}.md", "Meters cut use", "Meters, long withheld, cut use")
    in_german(vault)
    site = vault.build()
    for end in (".html", ".evidence.html", ".matrix.html", ".md", ".evidence.md"):
        text = (site / f"chapters/01-findings{end}").read_text("utf-8")
        shown = re.sub(r"<[^>]*>|\\[\[\]]", "", text)
        assert "long withheld, cut use on both, see zurückgehalten." in shown, end
