"""Time the comparison of passages with a long PDF, beside the plain extraction of its text."""

import argparse
import compileall
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

import in_browser
from long_original import ORIGINAL, make_vault
from measure import print_table, seconds
from playwright.sync_api import sync_playwright

import anchorpress

OURS = [sys.executable, "-m", "anchorpress"]
EXTRACT = """import sys, pypdfium2
for page in pypdfium2.PdfDocument(sys.argv[1]):
    print(page.get_textpage().get_text_range())"""
EDITS = 5


def command_seconds(work, runs):
    """Medians. Each round runs every command, so that a slow spell of the machine hits them all."""
    times = defaultdict(list)
    for _ in range(runs):
        times["extract"].append(seconds([sys.executable, "-c", EXTRACT, ORIGINAL], work / "with"))
        times["without"].append(seconds([*OURS, "check", "without"], work))
        for command in ("locate", "check"):
            shutil.rmtree(work / "cache", ignore_errors=True)
            for cache in ("empty", "filled"):
                times[command, cache].append(seconds([*OURS, command, "with"], work))
    print(dict(times), file=sys.stderr)
    return {name: median(each) for name, each in times.items()}


def edit_seconds(browser, vault, note):
    heading = "## Statement\n\n"
    text, words = (vault / note).read_text("utf-8"), [f"Edit {n}." for n in range(EDITS)]
    edits = [({vault / note: text.replace(heading, f"{heading}{w} ", 1)}, w) for w in words]
    return median(in_browser.edit_seconds(browser, vault, vault / note, edits))


def rows(times, edit_with, edit_without):
    extract = times["extract"]
    for cache in ("empty", "filled"):
        for what, ours in (
            ("`locate`", times["locate", cache]),
            ("What the original adds to `check`", times["check", cache] - times["without"]),
        ):
            cells = f"{what}, cache {cache}", f"{ours:.2f} s"
            yield *cells, f"extracting the text, {extract:.2f} s", f"{ours / extract:.1f} times"
    yield "`check` without the original", f"{times['without']:.2f} s", "", ""
    cells = "Saving an assertion under `serve`, until the page changes", f"{edit_with:.2f} s"
    other = f"without the original, {edit_without:.2f} s"
    yield *cells, other, f"{edit_with / edit_without:.1f} times"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--passages", type=int, default=1000, help="five to a page")
    parser.add_argument("--runs", type=int, default=5, help="of each command")
    asked = parser.parse_args()
    compileall.compile_dir(anchorpress.__path__[0], quiet=1)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        work = Path(folder)
        os.environ["XDG_CACHE_HOME"] = str(work / "cache")  # not the user's own
        pages, note = make_vault(work / "with", asked.passages)
        shutil.copytree(work / "with", work / "without", ignore=shutil.ignore_patterns("*.pdf"))
        located = subprocess.check_output([*OURS, "locate", "with", "--format", "json"], cwd=work)
        outcomes = [result["outcome"] for result in json.loads(located)["results"]]
        assert outcomes == ["found"] * asked.passages
        times = command_seconds(work, asked.runs)
        browser, note = in_browser.launch(playwright), note.relative_to(work / "with")
        edits = [edit_seconds(browser, work / vault, note) for vault in ("with", "without")]
    print_table(f"{asked.passages:,} passages on {pages} pages", rows(times, *edits))


if __name__ == "__main__":
    main()
