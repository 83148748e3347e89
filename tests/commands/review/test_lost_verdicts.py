"""Several edits at once, or a damaged record, shed no review unnoticed."""

import pytest

from helpers.reviewing import CHAPTER, CUT, changed_notes
from helpers.signed import AUDITOR, GUIDE, READINGS, declare, give, rename, sign, standing
from helpers.vaults import run

FILE, SENTENCE = f"{CHAPTER}.md", "Meters cut use on both."


@pytest.mark.parametrize(
    ("note", "edits"),
    [
        (READINGS, [("total.py", "sum.py")]),
        (GUIDE, [("rarer", "commoner")]),
        (CHAPTER, [(SENTENCE, "Nothing worked."), ("Together they drew 310 m³", "It was 3 m³")]),
    ],
)
def test_a_note_that_is_renamed_and_loses_every_reviewed_pair_is_lowered(vault, note, edits):
    sign(vault)
    vault.write("tools/analysis/sum.py", "print(310)")
    for old, new in edits:
        vault.edit(f"{note}.md", old, new)
    rename(vault, note, f"{note}-new")
    assert f"{note}-new" in changed_notes(vault)
    assert standing(vault, f"{note}-new")[0] != "verified"


def test_an_objection_is_not_shed_by_moving_and_rewording_its_sentence(vault):
    declare(vault)
    give(vault, SENTENCE, "contradicts", **AUDITOR)
    vault.write("40_output/02-more.md", vault.read(FILE).replace("on both", "on both sites"))
    vault.edit(FILE, f"{SENTENCE}[^1] ", "")
    assert changed_notes(vault) == ["40_output/02-more"]


def test_an_objection_is_not_shed_by_rewording_both_sides_and_a_rename(vault):
    declare(vault)
    give(vault, SENTENCE, "contradicts", **AUDITOR)
    vault.edit(FILE, "on both", "on both sites")
    vault.edit(f"{CUT}.md", "less water", "far less water")
    rename(vault, CUT, "30_assertions/use-fell")
    assert (changed_notes(vault), standing(vault, CHAPTER)[0]) == ([CHAPTER], "validated")


@pytest.mark.parametrize(
    "damage",
    [
        lambda line: line[:60],
        lambda line: line.replace(b'"version":2', b'"version":3'),
        lambda line: line.decode().encode("utf-16"),
    ],
)
def test_an_unreadable_objection_is_a_warning(vault, damage):
    declare(vault)
    give(vault, CUT, "contradicts", **AUDITOR)
    (file,) = (vault.root / "checks").iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert vault.codes() == {"W-RECORD"}
    run("check", vault.root, "--chapter", CHAPTER, expect=1)
