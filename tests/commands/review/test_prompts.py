"""`review stats` and `review emit`."""

import hashlib

import pytest

from helpers.reviewing import CHAPTER, CUT, LOG, PASSAGES, book, prompts, records_in
from helpers.vaults import PROJECT, Vault, files_of, run


def prompt_of(vault, pair_id):
    return next(record["prompt"] for record in prompts(vault) if record["id"] == pair_id)


@pytest.mark.parametrize(
    ("flags", "total"),
    [
        ((), "8 pairs in 7 notes."),
        (("--scope", "all"), "8 pairs in 7 notes."),
        (("--scope", "source"), "4 pairs in 3 notes."),
        (("--scope", "assertion"), "4 pairs in 4 notes."),
        (("--scope", "chapter"), "4 pairs in 1 note."),
        (("--path", "20_distillates/documents"), "2 pairs in 1 note."),
        (("--path", f"./{LOG}.md"), "2 pairs in 1 note."),
        (("--path", "30_assertions\\leaks"), "2 pairs in 2 notes."),
    ],
)
def test_stats_counts_the_selection(vault, flags, total):
    assert run("review", "stats", vault.root, *flags, expect=0).stdout.endswith(f"{total}\n")


def test_stats_tells_what_has_been_reviewed(vault):
    book(vault, "--path", LOG, verdict="overreaches")
    book(vault, "--path", "20_distillates/pub", reviewer="The auditor", reviewer_kind="person")
    vault.edit(PASSAGES, "14 leaks", "15 leaks")
    header, source = map(str.split, run("review", "stats", vault.root).stdout.split("\n")[:2])
    assert header[1:] == ["pairs", "person", "machine", "pending", "changed", "unbound", "adverse"]
    assert source == ["source", "4", "1", "1", "2", "1", "0", "1"]


@pytest.mark.parametrize("command", [["stats"], ["emit", "--out", "-"], ["run", "--command", "x"]])
def test_an_empty_selection_fails(vault, command):
    result = run("review", *command, vault.root, "--path", "40_output", expect=1)
    assert result.stdout == "No pair is selected. --scope chapter selects 4 pairs.\n"


def test_a_prompt_carries_its_id_and_its_digest(vault, tmp_path):
    before = files_of(vault.root)
    run("review", "emit", vault.root, "--out", tmp_path / "prompts.jsonl", expect=0)
    records = records_in(tmp_path / "prompts.jsonl")
    assert {f"{LOG}#^s1", f"{CUT}<-{LOG}#^s1"} < {record["id"] for record in records}
    for record in records:
        assert record["prompt_hash"] == hashlib.sha256(record["prompt"].encode()).hexdigest()
    assert files_of(vault.root) == before
    sentence = prompts(vault, "--scope", "chapter")[0]
    assert sentence["id"].startswith(f"{CHAPTER}#c-") and sentence["id"].endswith(f"<-{CUT}")
    assert "~~~\nMeters cut use on both.\n~~~" in sentence["prompt"]


@pytest.mark.parametrize(
    ("pair_id", "text"),
    [
        (f"{LOG}#^s2", "Leaks\nThe crews logged 14 leaks in 2025, against 9 in the year before."),
        (f"{LOG}#^s2", "~~~\nMore leaks were logged in 2025 than in 2024."),
        (
            "20_distillates/publications/guide#^s1",
            "~~~\nWherever meters went in, leaks grew rarer.",
        ),
        ("20_distillates/data/readings#^s1", "~~~\npython tools/analysis/total.py → 310"),
        (f"{CUT}<-{LOG}#^s1", "~~~\nBoth sites used less water after meters were fitted."),
    ],
)
def test_pairs_are_cut_as_the_format_says(vault, pair_id, text):
    assert f"{text}\n~~~" in prompt_of(vault, pair_id)


def test_the_title_stands_in_for_a_missing_statement(vault):
    vault.edit(f"{CUT}.md", "## Statement", "## Notes")
    assert "~~~\nMetering cut use on two sites\n~~~" in prompt_of(vault, f"{CUT}<-{LOG}#^s1")


def test_nothing_but_the_pair_reaches_a_prompt(vault):
    before = prompts(vault)
    book(vault, verdict="contradicts")
    vault.append(f"{CUT}.md", "\n## Support\n\nWe are quite sure of this.\n")
    vault.edit(f"{CUT}.md", "status: verified", "status: grounded")
    vault.edit(f"{LOG}.md", "look harder", "look less hard")
    vault.edit(PASSAGES, "the gatehouse", "the office")
    assert prompts(vault) == before


def test_a_text_cannot_close_its_fence(vault):
    vault.edit(PASSAGES, "14 leaks", "`~~~~` {fence} leaks")
    assert prompt_of(vault, f"{LOG}#^s2").count("\n~~~~~\n") == 4


def test_withheld_pairs_are_emitted_with_a_warning(vault):
    vault.edit(PASSAGES, "confidential: false", "confidential: true")
    result = run("review", "emit", vault.root, "--out", "-", expect=0)
    assert "The crews logged 14 leaks" in result.stdout
    assert "Confidential, restricted or withdrawn text is in 4 prompts." in result.stderr


def test_pending_leaves_what_is_unreviewed_or_changed(vault):
    book(vault)
    vault.edit(PASSAGES, "14 leaks", "15 leaks")
    assert [record["id"] for record in prompts(vault, "--pending")] == [f"{LOG}#^s2"]


def test_emit_overwrites_only_unanswered_prompts(vault):
    out = vault.root / "checks" / "prompts.jsonl"
    assert "does not exist" in run("review", "emit", vault.root, "--out", out, expect=2).stderr
    out.parent.mkdir()
    for _ in range(2):
        run("review", "emit", vault.root, "--out", out, expect=0)
    assert vault.codes() == set()
    vault.edit("checks/prompts.jsonl", '{"id"', '{"verdict":"overreaches","id"')
    before = files_of(vault.root)
    for file in (out, vault.root / f"{LOG}.md"):
        run("review", "emit", vault.root, "--out", file, expect=2)
    assert files_of(vault.root) == before


def test_a_report_with_only_chapter_pairs_gets_those_and_a_paraphrase_is_called_one():
    records = prompts(Vault(PROJECT / "examples" / "ard" / "flat"))
    assert {record["scope"] for record in records} == {"chapter"}
    assert any("not in the source's own words" in record["prompt"] for record in records)
