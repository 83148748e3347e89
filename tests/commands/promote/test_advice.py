"""The commands that `promote` prints work as they stand, and supply what was lacking."""

import json
import re
from pathlib import Path

import pytest

from helpers.doubts import plant_doubts
from helpers.reviewing import PASS, answers, book, judge, records_in
from helpers.specimens import *  # noqa: F403
from helpers.systems import words_of
from helpers.vaults import Vault, nodes_of, run

# ruff: noqa: F405

AUDITOR = {"reviewer": "The auditor's clerk", "reviewer_kind": "person"}


@pytest.fixture
def report(vault, tmp_path, monkeypatch):
    """The small vault without its dispute, under a name that a shell would take apart."""
    for path in (ROSE, FELL):
        vault.write(path, re.sub("contested-with: .*\n", "", vault.read(path)))
        vault.edit(path, "status: contested", "status: grounded")
    monkeypatch.chdir(tmp_path)
    return Vault(vault.root.rename(tmp_path / "the $board's report"))


def printed(vault, *flags):
    output = run("promote", vault.root, "--apply", *flags, expect=0).stdout
    return [words_of(line)[1:] for line in output.splitlines() if line.startswith("    anchorp")]


def follow(commands):
    """Run each command, pass every prompt, and return the IDs that each kind was asked about."""
    asked = {False: [], True: []}
    for words in commands:
        if (
            "--verdicts" in words
            and "checks" not in (file := Path(words[words.index("--verdicts") + 1])).parts
        ):
            prompts = records_in(file)
            asked["--person" in words] += [prompt["id"] for prompt in prompts]
            file.write_text("".join(json.dumps(p | {"verdict": PASS}) + "\n" for p in prompts))
        run(*words, expect=0)
    return asked[False], asked[True]


def assert_at_the_top(vault):
    assert printed(vault) == []
    statuses = {node.get("status") for node in nodes_of(vault.build()).values()}
    assert statuses == {"verified", None}
    assert vault.findings() == []


@pytest.fixture
def signed(report):
    book(report)
    book(report, **AUDITOR)
    book(report, "--scope", "chapter", **AUDITOR)
    assert printed(report, "--date", "2026-03-01") == []
    return report


def test_one_round_of_the_commands_leads_to_the_top(report):
    of_model, of_person = follow(printed(report))
    assert len(set(of_model)) == len(of_model) == 5  # none on the two notes that had their checks
    assert len(set(of_person)) == len(of_person) > 5
    assert_at_the_top(report)


@pytest.mark.slow
def test_the_example_is_raised_as_far_as_it_can_be(example, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    follow(printed(example))
    assert printed(example) == []
    assert example.codes() == set()


def updated(path):
    return edit(path, "updated: 2026-01-05", "updated: 2026-04-01")


SETBACKS = {
    "a stale check": updated(GROUNDED),
    "a stale chapter": updated(CHAPTER),
    "an edited source": updated(SOURCE),
    "an edit beneath typed dates": updated(DISTILLATE),
    "a check in the future": edit(GROUNDED, "verification: 2026", "verification: 2962"),
    "a reworded statement": edit(
        DISTILLATE,
        " [[10_markdown/documents/meter-log#^a2]]",
        " Often. [[10_markdown/documents/meter-log#^a2]]",
    ),
    "a reworded sentence": edit(CHAPTER, "Together they", "Between them they"),
    "a new heading": edit(CHAPTER, "## Leaks", "## Aside\n\n## Leaks"),
    "a person's objection": lambda v: book(
        v, "--path", GROUNDED, date="2026-03-02", verdict="contradicts", **AUDITOR
    ),
    "a model's objection": lambda v: (
        v.edit(PUBLICATION, " ^s1", " Mostly. ^s1"),
        book(v, "--path", PUBLICATION, date="2026-03-02", verdict="overreaches", reviewer="m"),
    ),
}


@pytest.mark.parametrize("name", SETBACKS)
@pytest.mark.slow
def test_the_commands_mend_a_setback(signed, name):
    SETBACKS[name](signed)
    commands = printed(signed)
    assert commands
    follow(commands)
    if name == "a model's objection":  # the corrected statement has still to be signed off
        follow(printed(signed))
    assert_at_the_top(signed)


def test_only_the_pair_that_changed_is_asked_about(signed):
    SETBACKS["a reworded statement"](signed)
    of_model, _ = follow(printed(signed, "--path", "20_"))
    assert of_model == [f"{DISTILLATE[:-3]}#^s2"]


def test_a_model_is_asked_about_what_only_a_person_has_judged(report):
    book(report, **AUDITOR)
    book(report, "--scope", "chapter", **AUDITOR)
    of_model, of_person = follow(printed(report))
    assert (len(of_model), of_person) == (5, [])
    assert_at_the_top(report)


def test_stored_verdicts_whose_date_was_never_written_are_booked_again(report):
    judge(report, answers(report, "--path", FIGURES), "--apply", "--no-computations")
    commands = printed(report, "--path", FIGURES)
    assert commands[0][:2] == ["review", "judge"]
    assert follow(commands)[0] == []
    printed(report)
    assert "status: verified" in report.read(FIGURES)


def test_consent_and_settings_are_passed_on(report, monkeypatch):
    monkeypatch.delenv("ANCHORPRESS_COMPUTATIONS")
    report.edit(FIGURES, "[[Water]]", "[[Gas]]")
    Path("my settings.yml").write_text("allow: [{code: E-TOPIC, reason: To come.}]")
    flags = "--config", "my settings.yml", "--path", FIGURES
    follow(printed(report, *flags))
    follow(printed(report, *flags, "--computations"))
    assert printed(report, *flags, "--computations") == []
    assert "status: verified" in report.read(FIGURES)


def test_a_note_on_unselected_ones_points_to_the_whole_vault(report):
    book(report)
    commands = [words for words in printed(report, "--path", CHAPTER) if words[0] == "promote"]
    follow(commands)
    assert "status: validated" in report.read(CHAPTER)


def test_many_scattered_notes_share_one_command(report):
    for number in range(12):
        report.write(f"30_assertions/copy-{number}.md", report.read(GROUNDED))
        report.append(MAP, f"- [[30_assertions/copy-{number}]]\n")
    commands = printed(report)
    assert len(commands) == 6
    follow(commands)
    assert printed(report) == [] and "status: verified" in report.read("30_assertions/copy-7.md")


def test_no_command_names_a_file_that_exists(report):
    Path("machine-review.jsonl").write_text("Somebody's answers.")
    follow(printed(report))
    assert Path("machine-review.jsonl").read_text("utf-8") == "Somebody's answers."


def test_an_unnamed_models_objection_is_put_to_a_person(report):
    book(report, "--path", GROUNDED, verdict="overreaches")
    follow(printed(report))
    assert "W-OBJECTION" not in report.codes()


def test_an_objection_to_one_of_identical_sentences_is_put_to_its_reviewer(signed):
    first = answers(signed, "--scope", "chapter", verdict="contradicts", **AUDITOR)[0]
    judge(signed, [first], "--apply", "--date", "2026-03-02")
    signed.edit(CHAPTER, "both.[^1]", "both.[^1] Meters cut use on both.[^1]")
    assert "W-OBJECTION" in signed.codes()
    follow(printed(signed))
    assert_at_the_top(signed)


def test_a_missing_figure_is_named_and_the_review_that_is_lacking_closes_it(report):
    report.edit(CHAPTER, "310 m³", "870 m³")
    output = run("promote", report.root, expect=0).stdout
    lack = output.split("A figure or a quotation is not in the evidence (1 note):")[1]
    assert lack.split()[:2] == [CHAPTER, "W-FIGURE"] and "870" in lack
    assert all(way in lack for way in ("correction", "waiver", "review that is asked for below"))
    _, of_person = follow(printed(report))
    assert len(set(of_person)) == len(of_person)
    assert_at_the_top(report)


def test_a_note_that_lacks_no_review_has_only_its_doubtful_pairs_judged(report):
    plant_doubts(report)  # two of these notes have their checks typed in
    output = run("promote", report.root, expect=0).stdout
    assert "not in the evidence (3 notes):" in output and "W-QUOTE" in output
    commands = printed(report)
    assert any("--doubtful" in words for words in commands)
    _, of_person = follow(commands)
    assert len(set(of_person)) == len(of_person)
    assert_at_the_top(report)


def test_a_waived_figure_is_not_lacking(report):
    report.edit(CHAPTER, "310 m³", "870 m³ of 990 m³")
    report.write("anchorpress.yml", 'allow:\n- {code: W-FIGURE, text: "990", reason: Known.}\n')
    output = run("promote", report.root, expect=0).stdout
    assert "870" in output and "990" not in output
