"""`anchorpress diff`: each change, with the sentences that it affects and no others."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from anchorpress.analysis.word_diff import word_changes
from anchorpress.cli.reports.diff import format_word_diff

from helpers.vaults import SMALL, run

pytestmark = pytest.mark.slow

CHAPTER, LOG = "40_output/01-findings.md", "10_markdown/documents/meter-log.md"
NOTES = "20_distillates/documents/meter-log.md"
USE, TOTAL = "Meters cut use on both.", "Together they drew 310 m³."
LEAKS, POSIT = "Whether leaks rose or fell is disputed.", "The third site should get a meter too."


@pytest.fixture(scope="module")
def old_site(tmp_path_factory):
    site = tmp_path_factory.mktemp("old") / "site"
    run("build", SMALL, "-o", site, expect=0)
    return site


def report(old_site, vault):
    return json.loads(run("diff", old_site, vault.build("--draft"), "--format", "json").stdout)


def changes(old_site, vault):
    found = report(old_site, vault)
    return [
        (c["type"], c["kind"], [found["sentences"][name]["text"] for name in c["sentences"]])
        for c in found["changes"]
    ]


def test_renumbered_footnotes_and_moved_paragraphs_are_no_change(old_site, vault):
    head, rest = vault.read(CHAPTER).split("## Use\n")
    use, rest = rest.split("## Leaks\n")
    leaks, notes = rest.split("[^1]:")
    text = f"{head}## Leaks\n{leaks}## Use\n{use}[^1]:{notes}"
    vault.write(CHAPTER, text.replace("[^1]", "[^first]").replace("[^3]", "[^1]"))
    assert run("diff", old_site, vault.build(), expect=0).stdout.startswith("No change")


def test_a_paragraph_moved_to_another_chapter_is_no_change_of_its_sentences(old_site, vault):
    paragraph = f"{LEAKS}[^3] {POSIT}[^4]"
    text = vault.read(CHAPTER)
    vault.write("40_output/02.md", text[: text.index("We looked")] + text[text.index(paragraph) :])
    vault.edit(CHAPTER, paragraph, "")
    assert [change[:2] for change in changes(old_site, vault)] == [("added", "chapter")]


EDITS = {
    "passage": (LOG, "12%", "13%", [("reworded", "passage", [USE])]),
    "heading": (LOG, "## Use", "## Forecast", [("reworded", "passage", [USE])]),
    "passage under another heading": (LOG, "## Leaks\n", "", []),
    "uncited passage": (LOG, "gatehouse", "cellar", []),
    "rewrapped": (LOG, "use fell by", "use\nfell  by", []),
    "source's title": (
        LOG,
        "title: Meter log",
        "title: Log",
        [("reworded", "source", [USE, LEAKS])],
    ),
    "statement": (NOTES, "More leaks", "Far more leaks", [("reworded", "statement", [LEAKS])]),
    "open question": (NOTES, "look harder", "look less", [("reworded", "distillate", [])]),
    "uncited words": (CHAPTER, "two sites.", "both sites.", [("reworded", "chapter", [])]),
    "rationale": (CHAPTER, "worked twice", "worked once", [("reworded", "posit", [POSIT])]),
    "sentence": (
        CHAPTER,
        "on both.",
        "on each.",
        [("reworded", "citation", ["Meters cut use on each."])],
    ),
    "sentence rewritten": (
        CHAPTER,
        USE,
        "Demand sank.",
        [("reworded", "citation", ["Demand sank."])],
    ),
    "sentence's footnote": (
        CHAPTER,
        "both.[^1]",
        "both.[^2]",
        [("re-anchored", "citation", [USE])],
    ),
    "sentence and footnote": (
        CHAPTER,
        "both.[^1]",
        "each.[^2]",
        [
            (change, "citation", ["Meters cut use on each."])
            for change in ("reworded", "re-anchored")
        ],
    ),
    "figure": (
        CHAPTER,
        "on both.",
        "by 21% on both.",
        [
            ("reworded", "citation", ["Meters cut use by 21% on both."]),
            ("status", "chapter", []),
            ("status", "citation", ["Meters cut use by 21% on both."]),
        ],
    ),
    "sentence removed": (CHAPTER, f"{TOTAL}[^2]", "", [("removed", "citation", [TOTAL])]),
    "sentence added": (
        CHAPTER,
        "[^2]\n",
        "[^2] So it goes.[^1]\n",
        [("added", "citation", ["So it goes."])],
    ),
    "statement's anchor": (
        NOTES,
        "in 2025 than in 2024. [[10_markdown/documents/meter-log#^a2",
        "than before. [[10_markdown/documents/meter-log#^a3",
        [
            ("reworded", "statement", [LEAKS]),
            ("re-anchored", "statement", [LEAKS]),
            ("added", "passage", [LEAKS]),
            ("removed", "passage", [LEAKS]),
        ],
    ),
    "status": (
        NOTES,
        "status: verified",
        "status: validated",
        [("status", "distillate", [USE, LEAKS]), ("status", "assertion", [USE])],
    ),
    "failed script": (
        "tools/analysis/total.py",
        "print(",
        "print(1, ",
        [("status", "computation", [TOTAL])],
    ),
}


@pytest.mark.parametrize(("path", "old", "new", "expected"), EDITS.values(), ids=EDITS)
def test_one_edit(old_site, vault, path, old, new, expected):
    vault.edit(path, old, new)
    assert changes(old_site, vault) == expected


def test_a_passage_of_a_whole_source_reaches_only_its_own_sentences(vault, tmp_path):
    vault.write("anchorpress.yml", "sources: full")
    old_site = vault.build().rename(tmp_path / "old")
    vault.edit(LOG, "12%", "13%")
    vault.edit(LOG, "gatehouse", "cellar")
    assert changes(old_site, vault) == [("reworded", "passage", [USE]), ("reworded", "passage", [])]


def test_a_withdrawal_is_a_change_of_disclosure(old_site, vault):
    entry = (
        "- {id: 10_markdown/documents/meter-log#^a2, by: Editor, date: 2026-03-01, reason: Wrong.}"
    )
    vault.write("takedowns.yml", entry)
    assert ("disclosure", "passage", [LEAKS]) in changes(old_site, vault)


def test_both_forms_give_the_old_and_the_new_words(old_site, vault):
    vault.edit(CHAPTER, "on both.", "on \x1b[meach.")
    [change] = report(old_site, vault)["changes"]
    assert (change["old"], change["field"]) == (USE, "text")
    assert change["old_id"] != change["id"]
    output = run("diff", old_site, vault.site, expect=0).stdout
    assert "Meters cut use on [-both-]{+" in output and "\x1b" not in output


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (
            "It fell by 6.1% in all.",
            "It fell by 4.8% in all.",
            "It fell by [-6.1-]{+4.8+}% in all.",
        ),
        ("It is safe.", "It is not safe.", "It is {+not+} safe."),
        ("漏水が増えた", "漏水が減った", "漏水が[-増え-]{+減っ+}た"),
    ],
)
def test_words_are_marked(old, new, expected):
    assert format_word_diff(old, new) == expected


@given(*[st.lists(st.sampled_from(["a", "b", "c.", "1,5", "é"])).map(" ".join)] * 2)
def test_the_pieces_make_up_both_texts(old, new):
    for text, absent in ((old, "added"), (new, "removed")):
        words = "".join(piece.text for piece in word_changes(old, new) if piece.kind != absent)
        assert words.replace(" ", "") == text.replace(" ", "")
