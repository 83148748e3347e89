"""`check` and `explain`: scope, strictness, waivers and exit statuses."""

import json

import pytest

from anchorpress.formats.registry import rules_by_code

from helpers.compared import log_pdf
from helpers.specimens import (
    CHAPTER,
    DATA,
    DATASET,
    DISTILLATE,
    LIBRARY,
    MANIFEST,
    PUBLICATION,
    SCRIPT,
    SETTINGS,
    SOURCE,
    TERM,
    manifest,
    write,
)
from helpers.vaults import run


def status(vault, *flags):
    return run("check", vault.root, "--no-computations", *flags).exit_code


@pytest.mark.parametrize(
    ("text", "statuses"),
    [("%% open", [0, 0, 0]), ("{{x}}", [0, 1, 1]), ("[[glossary/x]]", [1, 1, 1])],
    ids=["note", "warning", "error"],
)
def test_what_fails_a_run(vault, text, statuses):
    vault.append(DISTILLATE, f"\n{text}\n")
    assert [status(vault, *f) for f in ([], ["--strict"], ["--chapter", CHAPTER])] == statuses


def test_a_chapter_is_judged_by_what_it_rests_on_alone(vault):
    vault.write(TERM, "No frontmatter.")
    vault.write("references/more.json", "{")
    output = run("check", vault.root, "--chapter", CHAPTER, "--min-coverage", 1, expect=0).stdout
    assert output.endswith(f"{CHAPTER} is ready.\n")
    for code in ("E-MANIFEST", "W-MANIFEST", "W-COVERAGE", "W-EMPTY", "W-NO-OUTPUT", "CSL"):
        assert code in output
    vault.edit(PUBLICATION, "second edition", "")
    assert run("check", vault.root, "--chapter", CHAPTER, expect=1).stdout.endswith("not ready.\n")


def test_a_chapter_may_be_named_as_a_shell_completes_it(vault):
    vault.write("40_output/\u00fcber.md", vault.read(CHAPTER))
    for name in (vault.root / CHAPTER, CHAPTER[:-3], CHAPTER.replace("/", "\\"), "u\u0308ber"):
        assert status(vault, "--chapter", name) == 0
    (finding,) = vault.findings("--chapter", "40_output/1-findings")
    assert (finding["path"], finding["fix"]) == (None, f"Did you mean {CHAPTER[:-3]}?")


def test_the_flag_outranks_the_minimum_coverage_in_the_settings(vault):
    vault.write(SETTINGS, "min-coverage: 1")
    assert (vault.codes(), vault.codes("--min-coverage", 0.6)) == ({"W-COVERAGE"}, set())


@pytest.mark.parametrize(
    ("path", "waived"),
    [("glossary/*", True), ("glossary", True), (TERM, True), (TERM[:-3], True), ("gloss", False)],
)
def test_a_waiver_covers_its_code_under_its_path(vault, path, waived):
    vault.append(TERM, "[[glossary/x]] {{x}}")
    vault.write(SETTINGS, f'allow: [{{code: E-ANCHOR, path: "{path}", reason: To come.}}]')
    result = run("check", vault.root, "--format", "json", expect=0 if waived else 1)
    report = json.loads(result.stdout)
    assert "W-PLACEHOLDER" in [finding["code"] for finding in report["findings"]]
    assert [(w["reason"], len(w["findings"])) for w in report["waivers"]] == [("To come.", waived)]


@pytest.mark.parametrize(
    ("waiver", "words"),
    [
        ("code: E-ANCOR, reason: x", "Did you mean E-ANCHOR?"),
        ("code: E-ANCHOR", "reason"),
        ("code: E-ANCHOR, reason: x, path: ", "`path` has no value"),
        ("code: E-AUDIENCE, reason: x", "never be waived"),
        ('code: E-DISCLOSURE, reason: x, path: "glossary/*"', "one note"),
    ],
)
def test_a_faulty_waiver_stops_the_run(vault, waiver, words):
    vault.write(SETTINGS, f"allow: [{{{waiver}}}]")
    assert words in run("check", vault.root, expect=2).stderr


def test_a_folder_that_is_absent_or_empty(tmp_path):
    run("check", tmp_path / "absent", expect=2)
    assert "W-EMPTY" in run("check", tmp_path, expect=0).stdout


def test_an_error_stops_a_build_but_no_draft(vault):
    vault.append(TERM, "[[glossary/x]]")
    assert not vault.build(expect=1).exists()
    assert (vault.build("--draft") / "index.html").exists()


def test_explain_lists_and_explains_every_code():
    assert [line.split()[0] for line in run("explain").stdout.splitlines()] == list(rules_by_code())
    for code, rule in rules_by_code().items():
        words = " ".join(run("explain", code.lower(), expect=0).stdout.split())
        assert words.startswith(f"# {code} ") and " ".join(rule.why.split()) in words
    assert "Did you mean E-LADDER?" in run("explain", "E-LADER", expect=2).stderr


def test_a_minimum_coverage_that_is_not_a_number_is_refused(vault):
    assert "not a number" in run("check", vault.root, "--min-coverage", "nan", expect=2).stderr


ORIGINAL, HELPER = "00_sources/meter-log.pdf", "tools/analysis/units.py"
IN_SCOPE = [SOURCE, DATA, DATASET, ORIGINAL, SCRIPT, HELPER, LIBRARY, "files/map.png"]


@pytest.mark.parametrize("path", IN_SCOPE)
def test_a_chapter_is_not_ready_if_its_evidence_differs_from_the_manifest(vault, path):
    vault.write(ORIGINAL, log_pdf())
    vault.write(HELPER, "LITRES = 1000\n")
    vault.write("files/map.png", ".")
    vault.edit(SOURCE, " ^a3", " ![[map.png]] ^a3")
    vault.write("10_markdown/documents/same-original.md", vault.read(SOURCE))
    manifest(*IN_SCOPE)(vault)
    assert vault.codes("--chapter", CHAPTER) == set()
    vault.write(path, (vault.root / path).read_bytes() + b"\n")
    output = run("check", vault.root, "--chapter", CHAPTER, expect=1).stdout
    assert f"E-MANIFEST: {path} does not match" in output and output.endswith("not ready.\n")


@pytest.mark.parametrize(
    ("change", "code"), [(manifest(DATA), "W-MANIFEST"), (write(MANIFEST, "{"), "E-MANIFEST")]
)
def test_a_chapter_is_not_ready_if_the_manifest_cannot_vouch_for_it(vault, change, code):
    change(vault)
    assert code in run("check", vault.root, "--chapter", CHAPTER, expect=1).stdout.split("\n")[0]


def test_an_absent_original_and_the_sources_of_other_chapters_leave_a_chapter_ready(vault):
    edited, unlisted = "10_markdown/documents/edited.md", "10_markdown/documents/unlisted.md"
    for path in (edited, unlisted):
        vault.write(path, vault.read(SOURCE).replace("meter-log.pdf", "other.pdf"))
    manifest(SOURCE, DATA, ORIGINAL, edited)(vault)
    vault.append(edited, "\n")
    assert vault.codes() == {"E-MANIFEST", "W-MANIFEST"}
    assert vault.codes("--chapter", CHAPTER) == {"N-ORIGINAL-ABSENT"}
    run("check", vault.root, "--chapter", CHAPTER, expect=0)
