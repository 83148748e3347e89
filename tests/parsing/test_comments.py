"""No comment is published, however its marks are placed, and ordinary text is kept."""

from itertools import permutations, product

import pytest

from anchorpress.parsing.comments.strip import strip_comments

from helpers import habits
from helpers.leaks import found_in, marker
from helpers.specimens import CHAPTER, DATA, PUBLICATION, SETTINGS, SOURCE, TERM
from helpers.vaults import nodes_of, run

pytestmark = pytest.mark.slow

SECRET = marker("secret")


@pytest.mark.parametrize(
    ("typed", "left", "doubt"),
    [
        ("Up 5%% or so.\n\nA %% x %% b.", "Up 5%% or so.\n\nA b.", False),
        ("Up 5%% or so. %% x %% B.", "Up 5%% or so. B.", False),
        ("A %% x %% b, up 5%%.", "A b, up 5%%.", False),
        ("%%x 1%% a %%x 2%% b", " a b", False),
        ("Up 5%%.\n\n%%x 1%% a", "Up 5 a", True),
        ("Up 5%%.\n\n%%\nx\n\nx\n%%\nB.", "Up 5%%.\n\nB.", False),
        ("Up 5%% or so.", "Up 5%% or so.", False),
        ("In 2025%% x %% it fell.", "In 2025 it fell.", False),
        ("A. %% x 5%% x %%\n\nB.", "A.\n\nB.", False),
        ("Up 5%%.\n\n%% x %%\n\nUp 6%%.", "Up 5%%.\n\n\nUp 6%%.", False),
        ("Up 5%%.\n\nA %% x %%\n\nUp 6%%.", "Up 5%%.\n\nA\n\nUp 6%%.", False),
        ("Up 5%% or so.\n\nB.\n\nUp 6%% or so.", "Up 5%% or so.\n\nB.\n\nUp 6%% or so.", False),
        ("Up 5%% or so.\n%%\nx\n\nx\n%%\nB.", "Up 5%% or so.\nB.", False),
        ("%% x 5%% x %%\n\nUp 5%% or so.", "\nUp 5%% or so.", False),
        ("Up 5%% a %% x %% or 6%% b", "Up 5 b", True),
        ("Up 5 %% a.\n\nB %% x %% c.\n\nUp 3 %% d.", "Up 5 ", True),
        ("In 2025 %% x", "In 2025 ", True),
        ("A %%x 1%% b %% x\n\nC.", "A ", True),
        ("<!-- x --> 10 --> 8.\n- `a -->`", " 10 --> 8.\n- `a -->`", False),
        ("<!-- x --> x\n\nx\n-->\nB", "B", True),
        ("<!-- x\n\n<!-- x -->\n\nx --> B", " B", True),
        (
            "A. %% x[^1][^2] %% B[^2]\n\n[^1]: x\nx\n\n    x\n\n[^2]: c",
            "A. B[^2]\n\n\n[^2]: c",
            False,
        ),
        ("A %% x\n\nx", "A ", True),
        ("A <!-- x\n\nx", "A ", True),
        ("A %% x %% b.\n\n%% x\n\nc %% x %% d", "A b.\n\n", True),
        ("%% x\n\nb\n\n%% x", "", True),
        ("A.\n% x %%\nb", "A.\n", True),
        ("A %% x\n\nx %% b.", "A b.", False),
        ("A.\n\n\t%% x %%\n\nB.", "A.\n\n\nB.", False),
        ("- A\n\n\t\t%% x %%\n- B", "- A\n\n- B", False),
        ("```\ncode\n\n%% x %%\nB", "```\ncode\n\nB", False),
        ("A %% x `%%` x %% b", "A b", False),
        ("A <!-- x <!-- x --> x --> b", "A b", True),
        ("A <!-- x --> b <!-- x --> c", "A b c", False),
        ("A <!-- x %% --> b %% x <!-- %% c", "A b c", False),
        ("`%% a %%` \\%% b", "`%% a %%` \\%% b", False),
        ("```\n%% a %%\n[//]: # (b)\n```", "```\n%% a %%\n[//]: # (b)\n```", False),
        ("```mermaid\n%%{init: {}}%%\n%% x\nA\n```", "```mermaid\n%%{init: {}}%%\nA\n```", False),
    ],
)
def test_what_is_left(typed, left, doubt):
    stripped = strip_comments(typed)
    assert (stripped.text, stripped.unclosed is not None) == (left, doubt)


@pytest.mark.parametrize("stray", ["5%% or so.", "5 %% or so.", "5%%.", "5%%", "5%%pa."])
def test_a_stray_sign_before_or_after_a_comment_never_shows_it(stray):
    openers = ("%% ", "%%", "%%\n", "In May %% ", "In 2025%% ", "In 2025 %% ")
    texts = ("x", "x\n\nx")
    closers = (" %%", "%%", "\n%%", " %% so.", " 12%%")
    shown = [
        typed
        for parts in product(openers, texts, closers)
        for gap in (" ", "\n", "\n\n")
        for typed in map(gap.join, permutations((f"Up {stray}", "".join(parts))))
        if "x" in strip_comments(typed).text
    ]
    assert shown == []


@pytest.mark.parametrize("comment", [way for way in habits.COMMENTS if "5%%" not in way])
def test_a_stray_sign_neither_shows_a_comment_nor_hides_a_sentence(vault, comment):
    vault.edit(CHAPTER, "two sites.", f"two sites. {habits.STRAY_MARK}")
    vault.edit(CHAPTER, "## Leaks", f"{comment.format(SECRET)}\n\n## Leaks")
    text = nodes_of(vault.build())[CHAPTER[:-3]]["text"]
    assert "Up 5%% or so. Meters cut use on both." in text and "is disputed" in text
    assert found_in(vault.site, [SECRET]) == {}


@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        (SOURCE, "title: Meter log", "title: Meter log {}"),
        (SOURCE, "creator: Site office", "creator:\n  - Site {} office"),
        (SOURCE, "license: CC-BY-4.0", "license: >\n    CC-BY-4.0\n    {}"),
        (DATA, "confidential: false", "confidential: false {}"),
        (CHAPTER, "posits: 1", "posits: 1\npart: One {}"),
        (CHAPTER, "checked: {}", 'checked: {{"read {}": 2026-02-02}}'),
        (SETTINGS, "Audit", "Audit {}"),
        ("takedowns.yml", "Asked.", "Asked. {}"),
    ],
)
@pytest.mark.parametrize("comment", habits.COMMENTS[:2])
def test_a_comment_in_a_value_is_in_no_output(vault, path, old, new, comment):
    vault.write(SETTINGS, "footer: Audit\n")
    entry = f"- id: {TERM}\n  by: Editor\n  date: 2026-03-01\n  reason: Asked.\n"
    vault.write("takedowns.yml", entry)
    vault.edit(path, old, new.format(comment.format(SECRET)))
    assert found_in(vault.build(), [SECRET]) == {}


def test_a_comment_that_runs_over_several_values_stops_the_build(vault):
    vault.edit(SOURCE, "Meter log\n  creator: Site office", f"Log %% a\n  creator: {SECRET} %%")
    assert "is not closed" in run("build", vault.root, "-o", vault.site, expect=1).output
    assert found_in(vault.build("--draft"), [SECRET]) == {}


def test_a_finding_does_not_quote_a_comment(vault):
    vault.append(TERM, f"\n[[glossary/x]] %% {SECRET} %%\n")
    output = run("check", vault.root, expect=1).output
    assert "[[glossary/x]] %% …" in output and SECRET not in output


@pytest.mark.parametrize(
    ("old", "new", "level", "stops"),
    [
        ("^a1", "%% {} %% ^a1", "cited", True),
        ("## Use", "## Use %%{}%%", "cited", True),
        ("in 2025,", "in 2025%% {} %%,", "cited", True),
        ("^a1", "%% {} ^a1\n\nmore %%", "cited", True),
        ("After", "%% Ask first\n\n{} %%\nAfter", "cited", True),
        ("## Use", "## Use\n\n%%\n\n{} ^a9\n\n%%", "full", True),
        ("## Use", "## Use\n\nSo. %% ask\n\n{}\n\nfirst %%", "full", True),
        ("^a3", "%% {} %% ^a3", "cited", False),
        ("^a3", "%% {} %% ^a3", "full", True),
        ("## Leaks", "%%\nSo.\n\n{}\n%%\n\n## Leaks", "full", True),
        ("## Leaks", "\t%% {} %%\n\n## Leaks", "full", True),
    ],
)
def test_a_comment_in_a_source_stops_the_build_that_would_publish_it(vault, old, new, level, stops):
    vault.write(SETTINGS, f"sources: {level}\n")
    vault.edit(SOURCE, old, new.format(SECRET))
    assert ("E-COMMENT" in vault.codes()) == stops
    site = vault.build("--draft", expect=int(stops))
    assert not site.exists() if stops else found_in(site, [SECRET]) == {}


def test_the_marks_of_a_source_itself_stay(vault):
    vault.edit(SOURCE, "12% on the north site and by 9%", "12%% <!-- image --> and by 9%%")
    assert "12%% <!-- image --> and by 9%%" in nodes_of(vault.build())[f"{SOURCE[:-3]}#^a1"]["text"]
    vault.edit(SOURCE, "^a2", "%% sic %% ^a2")
    vault.write(SETTINGS, f"allow: [{{code: E-COMMENT, path: {SOURCE}, reason: Its own.}}]")
    assert nodes_of(vault.build())[f"{SOURCE[:-3]}#^a2"]["text"].endswith("%% sic %%")


def test_a_comment_around_a_cited_passage_or_in_a_quotation_stops_the_build(vault):
    vault.edit(SOURCE, "After", "%%\nAfter")
    vault.edit(SOURCE, "^a1", "^a1\n%%")
    vault.edit(PUBLICATION, "went in,", "went in, %% check %%")
    stopped = [finding["path"] for finding in vault.findings() if finding["code"] == "E-COMMENT"]
    assert set(stopped) == {SOURCE, PUBLICATION}


def test_too_many_marks_are_refused_with_the_limit(vault):
    vault.append(TERM, "a %% b %% " * 10_001)
    assert f"{TERM}: it has more %% marks" in run("check", vault.root, expect=2).output
