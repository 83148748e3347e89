"""The live server's site is always the one that a cold build would write."""

import hashlib
import random

import pytest

from anchorpress.commands.serve.preview import Preview
from anchorpress.project.options import BuildOptions

from helpers.reshaping import reshape
from helpers.vaults import files_of, run

pytestmark = pytest.mark.slow

ASSERTION = "30_assertions/annual-use.md"
ASSERTION_PAGE = "assertions/annual-use.html"
SWAPS = [
    ("status: verified", "status: grounded"),
    ("status: grounded", "status: validated"),
    ("confidential: false", "confidential: true"),
    ("\ncreated:", "\naudience: [board]\ncreated:"),
    ("updated: 2026-01-05", "updated: 2026-04-01"),
    ("^s1\n", "^s7\n"),
    (" ^a1", " ^a8"),
    ("\n# ", "\n# Renamed "),
    (" the ", " every "),
    ("---\n", "--\n"),
    ("north,180", "north,181"),
    ("A guide to metering", "Metering"),
    ('"[[Water]]"', '"[[Power]]"'),
]
SETTINGS = [
    "",
    "sources: full",
    "sources: none",
    "language: de",
    "chapters: [40_output/*]",
    "title: Other\nurl: https://example.org/a/",
]
LEDGER = (
    "- {id: '10_markdown/documents/meter-log#^a2', by: Clerk, date: 2026-03-01, reason: Wrong.}"
)


def change_something(vault, chance, original):
    """An edit, a rename, a deletion, a copy, or the return of a file as it first was."""
    paths = [path for path in files_of(vault.root) if path in original or path.endswith(".md")]
    path, dice = chance.choice(paths), chance.random()
    if dice < 0.45:
        fitting = [(p, *swap) for p in paths for swap in SWAPS if swap[0] in vault.read(p)]
        vault.edit(*chance.choice(fitting))
    elif dice < 0.55:
        (vault.root / path).rename(vault.root / path.replace(".", "-moved."))
    elif dice < 0.62:
        (vault.root / path).unlink()
    elif dice < 0.68:
        vault.write(path.replace(".", "-again."), vault.read(path))
    elif dice < 0.78:
        vault.write("anchorpress.yml", f"audiences: {{board: Board}}\n{chance.choice(SETTINGS)}")
    elif dice < 0.84:
        vault.write("takedowns.yml", chance.choice([LEDGER, "[]"]))
    else:
        changed = [p for p in original if files_of(vault.root).get(p) != original[p]]
        for path in chance.sample(changed, len(changed) // 2):
            vault.write(path, original[path])


@pytest.mark.parametrize("seed", range(6))
def test_any_run_of_changes_ends_in_the_bytes_of_a_cold_build(vault, seed):
    chance, original = random.Random(seed), files_of(vault.root)
    vault.write("anchorpress.yml", "audiences: {board: Board}")
    preview, compared = Preview(vault.root, BuildOptions(draft=True)), 0
    for step in range(24):
        change_something(vault, chance, original)
        preview.refresh()
        if step % 4 == 3:
            cold = run("build", vault.root, "-o", vault.site, "--draft")
            assert preview.state.stale == bool(cold.exit_code)
            if not preview.state.stale:
                assert preview.snapshot.content("SHA256SUMS") == files_of(vault.site)["SHA256SUMS"]
                compared += 1
    assert compared


def test_each_file_that_is_served_has_its_listed_digest(vault):
    preview = Preview(vault.root, BuildOptions())
    preview.refresh()
    lines = (vault.build() / "SHA256SUMS").read_text("utf-8").splitlines()
    assert len(lines) > 40
    for digest, path in (line.split("  ", 1) for line in reversed(lines)):
        assert hashlib.sha256(preview.snapshot.content(path)).hexdigest() == digest, path


@pytest.mark.parametrize(
    ("path", "content", "cause"),
    [(ASSERTION, "No frontmatter.", "error"), ("anchorpress.yml", "titel: x", "`title`")],
)
def test_the_last_good_site_stays_up(vault, path, content, cause):
    preview = Preview(vault.root, BuildOptions())
    preview.refresh()
    site = preview.state.site
    vault.write(path, content)
    preview.refresh()
    assert (preview.state.site, preview.state.stale) == (site, True)
    assert cause in preview.state.summary
    assert b"The readings add up" in preview.snapshot.content(ASSERTION_PAGE)


def test_a_computation_runs_again_only_when_its_script_or_data_changes(vault, tmp_path):
    log = tmp_path / "runs"
    vault.append("tools/analysis/total.py", f"open({str(log)!r}, 'a').write('x')\n")
    preview = Preview(vault.root, BuildOptions())

    def runs_after(path, addition):
        vault.append(path, addition)
        preview.refresh()
        return len(log.read_text("utf-8"))

    assert runs_after(ASSERTION, "\nMore.\n") == 1
    assert runs_after(ASSERTION, "\nStill more.\n") == 1
    assert runs_after("20_distillates/data/readings.md", "\n## Appraisal\n\nFine.\n") == 1
    assert runs_after("tools/analysis/total.py", "# remark\n") == 2
    assert runs_after("10_markdown/data/readings.csv", "east,5\n") == 3
    assert [finding.code for finding in preview.state.findings] == ["E-COMPUTATION"]


@pytest.mark.parametrize("settings", ["sources: full", "chapters: [40_output/*]"])
def test_edits_that_keep_the_shape_of_the_graph_end_in_the_bytes_of_a_cold_build(example, settings):
    """These take the short way, on which selection and indexes are kept from the last edition."""
    example.write("anchorpress.yml", settings)
    chance, preview = random.Random(settings), Preview(example.root, BuildOptions(draft=True))
    notes = [path for path in files_of(example.root) if path[0].isdigit() and path.endswith(".md")]
    swaps = [(" the ", " every "), ("\n# ", "\n# New "), ("\n## ", "\n\n## More "), *SWAPS[:2]]
    swaps += [("updated: 2026-0", "updated: 2027-0"), (". ", ". [[glossary/night-flow]] ")]
    preview.refresh()
    for step in range(45):
        fitting = [(p, *swap) for p in notes for swap in swaps if swap[0] in example.read(p)]
        example.edit(*chance.choice(fitting))
        preview.refresh()
        assert preview.snapshot.content("assertions/the-survey-found-61-leaks.html")
        if step % 15 == 14:
            cold = files_of(example.build("--draft"))["SHA256SUMS"]
            assert preview.snapshot.content("SHA256SUMS") == cold


def test_new_links_notes_and_blocks_end_in_the_bytes_of_a_cold_build(example):
    """Between them pages are asked for, so that what the emitters keep is carried along too."""
    example.write("anchorpress.yml", "audiences: {board: Board}")
    chance, preview, compared = random.Random(0), Preview(example.root, BuildOptions(draft=True)), 0
    for step in range(30):
        with reshape(example, chance):
            preview.refresh()
            for path in ("index.html", "assertions/the-survey-found-61-leaks.html"):
                preview.snapshot.content(path)
            if step % 6 == 5 and not preview.state.stale:
                cold = files_of(example.build("--draft"))["SHA256SUMS"]
                assert preview.snapshot.content("SHA256SUMS") == cold
                compared += 1
    assert compared
