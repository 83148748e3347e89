"""What a run of `check --fix` tries, writes, prints and returns."""

import json
import shutil
import subprocess

import pytest

from anchorpress.commands.fix import run as fix_run
from anchorpress.commands.fix.harms import harms
from anchorpress.pipeline import check_vault
from anchorpress.project.options import Options

from helpers.interrupted import assert_safe_to_interrupt
from helpers.vaults import PROJECT, files_of, nodes_of, run

CHAPTER, MAP = "40_output/01-findings.md", "30_assertions/MOC-Water.md"
LOG = "20_distillates/documents/meter-log.md"


@pytest.fixture
def damaged(vault):
    vault.sound = files_of(vault.root)
    vault.edit(CHAPTER, "posits: 1", "posits: 0")
    vault.edit(MAP, "- [[30_assertions/leaks-fell]]\n", "")
    return vault


@pytest.fixture
def checks(monkeypatch):
    made, check = [], fix_run.check_vault
    monkeypatch.setattr(fix_run, "check_vault", lambda *given: made.append(1) or check(*given))
    return made


def test_each_fix_is_printed_and_then_what_remains(damaged):
    damaged.edit(CHAPTER, "## Leaks", "[[30_assertions/none]]\n\n## Leaks")
    lines = run("check", damaged.root, "--fix", expect=1).stdout.splitlines()
    assert lines[:2] == [
        f"{MAP}: fixed E-ORPHAN: list [[30_assertions/leaks-fell]].",
        f"{CHAPTER}: fixed E-MIRROR: write `posits: 1`.",
    ]
    assert "error E-ANCHOR" in lines[3]
    assert lines[-2:] == ["Made 2 edits in 2 files.", "1 error, 1 warning, 0 notes."]


def test_a_plain_check_says_which_findings_can_be_mended(damaged):
    damaged.edit(CHAPTER, "## Leaks", "Everyone agrees.\n\n## Leaks")
    marked = {f["code"]: f["fix"].endswith("Or run `check --fix`.") for f in damaged.findings()}
    assert marked == {"E-ORPHAN": True, "E-MIRROR": True, "W-UNANCHORED": False}


def test_it_is_safe_to_interrupt_and_to_repeat(damaged):
    assert_safe_to_interrupt(damaged, "check", damaged.root, "--fix")
    assert files_of(damaged.root) == damaged.sound


@pytest.mark.parametrize("flags", [["--diff"], ["--fix", "--diff"]])
def test_a_diff_writes_nothing_and_git_applies_it(damaged, flags):
    damaged.write(MAP, damaged.read(MAP).rstrip().replace("\n", "\r\n"))
    before = files_of(damaged.root)
    result = run("check", damaged.root, *flags, expect=1)
    assert files_of(damaged.root) == before
    assert result.stdout.startswith("--- a/") and "would make 2 edits" in result.stderr
    copy = shutil.copytree(damaged.root, damaged.root.with_name("copy"))
    apply = ["git", "-c", "core.autocrlf=false", "apply"]
    subprocess.run(apply, input=result.stdout_bytes, cwd=copy, check=True)
    run("check", damaged.root, "--fix", expect=0)
    assert files_of(copy) == files_of(damaged.root)
    assert run("check", damaged.root, *flags, expect=0).stdout == ""


@pytest.mark.parametrize("flag", ["--fix", "--diff"])
@pytest.mark.parametrize("style", ["json", "sarif"])
def test_standard_output_holds_only_the_report(damaged, style, flag):
    result = run("check", damaged.root, flag, "--format", style, expect=int(flag == "--diff"))
    report = json.loads(result.stdout)
    assert (report["findings"] if style == "json" else report["runs"][0]["results"]) == []
    assert ("+posits: 1" in result.stderr) == (flag == "--diff")
    if style == "json":
        assert {fix["path"] for fix in report["fixes"]} == {MAP, CHAPTER}


def test_only_the_named_chapter_is_mended(damaged):
    other = damaged.read(CHAPTER)
    damaged.write("40_output/02-other.md", other)
    result = run("check", damaged.root, "--fix", "--chapter", "01-findings", expect=0)
    assert "01-findings is ready." in result.stdout
    assert files_of(damaged.root) == damaged.sound | {"40_output/02-other.md": other.encode()}


def test_a_script_runs_once_even_if_it_reads_a_mended_note(damaged, tmp_path):
    log = tmp_path / "runs"
    damaged.append("tools/analysis/total.py", f"open({str(log)!r}, 'a').write('x')  # {MAP}\n")
    run("check", damaged.root, "--fix", expect=0)
    assert log.read_text() == "x"


def test_a_mended_link_shows_the_warning_that_it_hid(vault):
    vault.edit(LOG, " [[10_markdown/documents/meter-log#^a1", " By 97%. [[meter-log#^A1")
    assert "warning W-FIGURE" in run("check", vault.root, "--fix", expect=0).stdout


def test_a_fix_that_brings_an_error_is_dropped_and_the_others_are_made(damaged):
    guide, path = "20_distillates/publications/guide.md", "20_distillates/publications/twin.md"
    twin = damaged.read(guide).replace("reference: g", "reference: G")
    damaged.write(path, twin.replace("[[Water]]", "[[water]]"))
    output = run("check", damaged.root, "--fix", expect=1).stdout
    assert "But it would raise E-DUPLICATE in " in output
    assert damaged.read(path) == twin and damaged.codes() == {"E-ANCHOR"}
    once = files_of(damaged.root)
    assert "Nothing was fixed." in run("check", damaged.root, "--fix", expect=1).stdout
    assert files_of(damaged.root) == once


def test_a_fix_that_changes_a_sentence_is_dropped(damaged):
    damaged.edit(CHAPTER, "at two sites", "at [[20_distillates/documents/meter-log#^S1]]")
    output = run("check", damaged.root, "--fix", expect=1).stdout
    assert "But it would change the wording of 40_output/01-findings." in output
    assert "#^S1" in damaged.read(CHAPTER) and "posits: 1" in damaged.read(CHAPTER)


def test_a_lower_status_and_an_edit_without_effect_are_harms(damaged):
    before, path = check_vault(damaged.root, Options()), "30_assertions/metering-cut-use.md"
    damaged.edit(path, "status: verified", "status: validated")
    edits = [finding.edit for finding in before.findings if finding.path == CHAPTER]
    assert harms(before, check_vault(damaged.root, Options()), edits) == {
        path: f"it would lower the status of {path[:-3]}",
        CHAPTER: "it would not help",
    }


def test_a_read_only_file_is_named_and_the_others_are_mended(damaged):
    (damaged.root / MAP).chmod(0o444)
    assert "But the file is read-only" in run("check", damaged.root, "--fix", expect=1).stdout
    assert damaged.codes() == {"E-ORPHAN"}


def test_many_fixes_take_as_few_checks_as_one(vault, checks):
    text = vault.read(CHAPTER).replace("posits: 1", "posits: 0").replace(" on two sites]]", "]]")
    for number in range(30):
        vault.write(f"40_output/copy-{number}.md", text)
    assert "Made 60 edits in 30 files." in run("check", vault.root, "--fix", expect=0).stdout
    assert len(checks) == 3


def test_many_dropped_fixes_take_few_checks_too(vault, checks):
    link = "at [[20_distillates/documents/meter-log#^S1]]"
    text = vault.read(CHAPTER).replace("posits: 1", "posits: 0").replace("at two sites", link)
    for number in range(30):
        vault.write(f"40_output/copy-{number}.md", text)
    assert "Made 30 edits in 30 files." in run("check", vault.root, "--fix", expect=1).stdout
    assert len(checks) <= 6


def test_statuses_and_verdicts_stay(example):
    sound = nodes_of(example.build())
    for file in example.root.glob("[234]0_*/**/*.md"):
        text = file.read_text("utf-8").replace("[[10_markdown/", "[[10_Markdown/")
        text = text.replace("[[20_distillates/", "[[20_Distillates/")
        file.write_bytes(text.replace("\nposits: ", "\nposits: 1").encode())
    assert "fixed N-CASE" in run("check", example.root, "--fix", expect=0).stdout
    assert nodes_of(example.build()) == sound


def test_a_checked_chapter_keeps_its_dates_and_the_author_is_told(vault):
    head = "---\ntype: chapter\nstatus: validated\nchecked: {validation: 2026-02-02}\n"
    rest = "posits: 0\ncreated: 2026-01-05\nupdated: 2026-01-05\n---\n\n# More\n\nUse fell.[^1]\n\n"
    rest += "[^1]: Grounded in [[30_assertions/metering-cut-use]].\n"
    vault.write("40_output/more.md", f"{head}assertions: []\n{rest}")
    assert "40_output/more is validated. If" in run("check", vault.root, "--fix", expect=0).stdout
    mirror = 'assertions:\n  - "[[30_assertions/metering-cut-use]]"\n'
    assert vault.read("40_output/more.md") == head + mirror + rest


@pytest.mark.parametrize("name", ["ard/classic", "dossier", "ksor"])
def test_another_format_is_refused(name):
    result = run("check", PROJECT / "examples" / name, "--diff", expect=2)
    assert "Only a Grounded Vault can be mended" in result.output
