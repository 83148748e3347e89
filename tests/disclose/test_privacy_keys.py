"""Other publishing tools' keys withhold a note, and no suggested fix makes a note public."""

import json
import shutil

import pytest

from helpers import habits
from helpers.leaks import found_in, marker
from helpers.specimens import (
    CHAPTER,
    DATA,
    GROUNDED,
    LIBRARY,
    MAP,
    SCRIPT,
    SETTINGS,
    SOURCE,
    TERM,
    field,
    manifest,
)
from helpers.vaults import PROJECT, Vault, nodes_of, run

pytestmark = pytest.mark.slow

SECRET = marker("secret")
KEYS = [
    f"{key}: {json.dumps(value)}" for each in habits.PRIVACY_KEYS for key, value in each.items()
]
KEYS += ["publsh: false", "publish: later", "password: tide", "publish: false\naudience: [board]"]
KEYS += ["publish:", "quartz-publish: false", "is_draft: true", "not-for-publication: true"]
KEYS += ["embargo-until: 2099-01-01", "visibility: board", "classification: TLP:RED"]
KEYS += ["tags: work private", 'categories: ["[[Internal]]"]', "disclose: none"]


@pytest.fixture
def vault(vault):
    vault.write(SETTINGS, "audiences: {board: The board}\n")
    return vault


def add_chapter(vault, key):
    path = f"40_output/{SECRET}.md"
    vault.write(path, vault.read(CHAPTER).replace("We looked", SECRET))
    field(path, key)(vault)
    return path


def fixes(vault, code):
    found = [finding["fix"] for finding in vault.findings() if finding["code"] == code]
    assert found
    return " ".join(found)


@pytest.mark.parametrize("key", KEYS)
def test_a_chapter_that_another_publisher_would_leave_out_is_in_no_site(vault, key):
    path = add_chapter(vault, key)
    assert [(f["code"], f["path"]) for f in vault.findings()] == [("N-WITHHELD", path)]
    assert found_in(vault.build("--audience", "board", "--draft"), [SECRET, "N-WITHHELD"]) == {}


@pytest.mark.parametrize(
    "key",
    [
        *("publish: true", "draft: false", "draft:", "published: 2024-05", "publisher: Us"),
        *("hide: [toc]", "tags: [private-sector]", "access: open", "audience: [public]"),
        *("classification: non-confidential", "access: open, not restricted", "visibility: public"),
    ],
)
def test_a_harmless_key_does_not_withhold_a_note(vault, key):
    path = add_chapter(vault, key)
    assert vault.codes() == set()
    assert SECRET in nodes_of(vault.build())[path[:-3]]["text"]


@pytest.mark.parametrize(
    ("example", "path"),
    [
        ("ard/classic", ".research/analysis/briefs/unready.md"),
        ("ksor", "knowledge/quay/mooring.md"),
        ("dossier", f"content/drafts/{SECRET}.md"),
    ],
)
def test_the_other_formats_heed_them_too(tmp_path, example, path):
    other = Vault(shutil.copytree(PROJECT / "examples" / example, tmp_path / "other"))
    text = other.read(path) if (other.root / path).exists() else "---\ntitle: New\n---\n"
    other.write(path, text.replace("---\n", "---\npublish: false\n", 1) + f"\n{SECRET}\n")
    assert "N-WITHHELD" in other.codes()
    assert found_in(other.build("--draft"), [SECRET]) == {}


@pytest.mark.parametrize(
    "line",
    [
        *("publish: false", "audience: [board]", "%% draft: true %%", "<!-- private: true -->"),
        *("audience:: board", "So [Confidential:: true].", "+++\ndraft = true\n+++"),
        *("---\npublish: false\n---", "So. #private", "#confidential"),
    ],
)
def test_a_key_outside_the_frontmatter_stops_a_draft(vault, line):
    vault.append(TERM, f"\n```\n{line}\n```\n")
    assert vault.codes() == set()
    vault.append(TERM, f"\n{line}\n")
    assert "E-AUDIENCE" in run("build", vault.root, "-o", vault.site, "--draft", expect=1).output


def test_a_source_may_hold_what_only_looks_like_a_key_or_a_tag(vault):
    vault.append(SOURCE, "\nCall Draft::new, and post #private thoughts.\n\ndraft: true\n")
    assert vault.codes() == set()
    vault.edit(SOURCE, "^a3", "#confidential ^a3")
    assert vault.codes() == {"E-AUDIENCE"}
    vault.edit(SOURCE, "confidential: false", "confidential: true")
    assert vault.codes() == set()


@pytest.mark.parametrize("path", ["glossary/private/pay.md", "glossary/pay CONFIDENTIAL.md"])
def test_a_path_withholds_a_note_unless_a_key_says_who_may_see_it(vault, path):
    vault.write(path, vault.read(TERM).replace("A device", SECRET))
    assert vault.codes() == {"N-WITHHELD"}
    assert found_in(vault.build(), [SECRET]) == {}
    field(path, "audience: [public]")(vault)
    assert found_in(vault.build(), [SECRET])


def test_a_private_file_beside_the_notes_has_its_name_and_picture_withheld(vault):
    vault.write(f"Diary/{SECRET}.md", "---\npublish: false\n---\n![[scan.svg]]")
    vault.write("scan.svg", f"<svg>{SECRET}</svg>")
    vault.append(TERM, f"\n[[{SECRET}]] ![[scan.svg]]\n")
    assert found_in(vault.build(), [SECRET]) == {}


def test_a_key_that_is_repeated_keeps_the_note_out_of_a_draft(vault):
    add_chapter(vault, "publish: true\npublish: false")
    assert "publishes less" in fixes(vault, "E-FRONTMATTER")
    assert found_in(vault.build("--draft"), [SECRET]) == {}


def test_a_readme_with_such_a_key_does_not_describe_the_project(vault):
    vault.write("README.md", f"---\ndraft: true\n---\n# {SECRET}\n\n{SECRET}\n")
    assert found_in(vault.build(), [SECRET]) == {}


def test_a_flag_typed_into_zoteros_extra_field_stops_a_draft(vault):
    vault.edit(LIBRARY, '"type"', '"note": "Read.\\nConfidential: yes", "type"')
    assert vault.codes() == {"E-AUDIENCE"}


@pytest.mark.parametrize(
    "typed",
    [
        "[[board-pay-pln]]",
        "[[30_assertions/old/board-pay-plan|plan]]",
        "[[Board Pay Plan]]",
        "[[The directors' bonus]]",
        "[plan](../30_assertions/board-pay-plans.md)",
    ],
)
def test_a_mistyped_link_does_not_name_a_restricted_note(vault, typed):
    path = "30_assertions/board-pay-plan.md"
    vault.write(path, vault.read(GROUNDED))
    field(path, "audience: [board]\naliases: [The directors' bonus]")(vault)
    vault.edit(TERM, "A device", f"See {typed} and [[Weather]]. A device")
    vault.edit(CHAPTER, "posits:", 'part: "[[board-pay-pln]] [[Weather]]"\nposits:')
    nodes = nodes_of(vault.build("--draft"))
    assert nodes[TERM[:-3]]["text"].startswith("See withheld and Weather.")
    assert nodes[CHAPTER[:-3]]["facts"]["part"] == "withheld [[Weather]]"


def test_a_mistyped_link_is_withheld_if_any_note_that_it_may_mean_is(vault):
    vault.write(SETTINGS, "audiences: {board: The board}")
    for name, key in (("board-pay-plan", "audience: [board]"), ("board-pay-cut", "publish: false")):
        vault.write(path := f"30_assertions/{name}.md", vault.read(GROUNDED))
        field(path, key)(vault)
    vault.edit(TERM, "A device", "See [[board-pay-put]], [[board-pay-plat]], [[oard-pay-pan]]. A")
    nodes = nodes_of(vault.build("--draft", "--audience", "board"))
    assert nodes[TERM[:-3]]["text"].startswith("See withheld, withheld, oard-pay-pan.")


def test_a_topic_map_reveals_nothing_of_restricted_notes(vault):
    path = "30_assertions/pay.md"
    vault.write(path, vault.read(GROUNDED).replace("[[Water]]", f"[[{SECRET}]]"))
    field(path, "audience: [board]")(vault)
    assert "same `audience`" in fixes(vault, "E-TOPIC")
    head = vault.read(MAP).partition("- [[")[0].replace("Water", SECRET)
    vault.write(f"30_assertions/MOC-{SECRET}.md", f"{head}- [[pay]]\n")
    vault.append(MAP, f"- {SECRET}, as [[pay]] shows\n")
    assert "Do not merge" in fixes(vault, "W-DUPLICATE-GROUNDING")
    assert found_in(vault.build(), [SECRET]) == {}
    assert found_in(vault.for_audience().build("--audience", "board"), [SECRET])


@pytest.mark.parametrize(
    ("key", "never"),
    [
        ("audience: [non-public]", "public"),
        ("audience: []", "remove"),
        ("confidential: partly", "false"),
    ],
)
def test_no_fix_of_an_unclear_privacy_key_offers_to_drop_it(vault, key, never):
    field(SOURCE, key)(vault)
    assert never not in fixes(vault, "E-AUDIENCE")


def test_no_fix_undoes_a_flag_that_was_added_after_the_manifest(vault):
    manifest(SOURCE, DATA)(vault)
    vault.edit(SOURCE, "confidential: false", "confidential: true")
    assert fixes(vault, "E-MANIFEST").startswith("If the edit withholds something, keep it")


@pytest.mark.parametrize(
    "setting",
    ["unreleased: [x]", "exclude-chapters: [x]", "release: [20_distillates/data/reading]"],
)
def test_no_guess_at_a_setting_would_publish_more(vault, setting):
    vault.write(SETTINGS, setting)
    assert "Did you mean" not in run("check", vault.root, expect=2).output


@pytest.mark.parametrize("code", [f"print('{SECRET}')", f"raise KeyError('{SECRET}')"])
def test_a_finding_quotes_nothing_of_a_confidential_source(vault, code):
    vault.write(SCRIPT, code)
    vault.append(DATA, f"\n{{{{{SECRET}}}}}\n")
    assert run("check", vault.root, expect=1).output.count(SECRET) == 3
    vault.edit(DATA, "confidential: false", "confidential: true")
    output = run("check", vault.root, expect=1).output
    assert "E-COMPUTATION" in output and SECRET not in output
