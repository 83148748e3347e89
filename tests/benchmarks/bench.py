"""Measure Anchorpress beside its peers in one run, and print the table of docs/performance.md."""

import argparse
import compileall
import random
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

import in_browser
import peers
from measure import peak_megabytes, print_table, seconds
from playwright.sync_api import sync_playwright

import anchorpress

OURS = [sys.executable, "-m", "anchorpress"]
PEERS = {"MkDocs with Material": peers.mkdocs, "Zensical": peers.zensical, "Hugo": peers.hugo}
QUERIES, EDITS = 7, 5


class Bench:
    def __init__(self, work, notes, runs):
        self.work, self.notes, self.runs = work, notes, runs
        self.vault, self.folder = self.generate(notes)
        self.rows = []
        self.cold = None

    def generate(self, notes):
        folder = self.work / f"ours-{notes}"
        maker = Path(__file__).with_name("make_vault.py")
        command = [sys.executable, maker, folder / "vault", "--notes", str(notes)]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        return folder / "vault", folder

    def row(self, what, ours, other="", result=""):
        self.rows.append([what, ours, other, result])
        print(" | ".join(self.rows[-1]), file=sys.stderr, flush=True)

    def builds(self, names):
        """Each round runs every tool once, so that a slow spell of the machine hits them all."""
        jobs = {
            "check": ([*OURS, "check", "vault"], self.folder),
            "build": ([*OURS, "build", "vault"], self.folder),
        }
        for name in names:
            jobs[name] = PEERS[name](self.vault, self.work / name), self.work / name
        times = defaultdict(list)
        for _ in range(self.runs):
            for name, job in jobs.items():
                times[name].append(seconds(*job))
        print(dict(times), file=sys.stderr)
        self.cold = cold = median(times["build"])
        if not names:
            self.row("Cold build", f"{cold:.1f} s")
            self.row("`check`", f"{median(times['check']):.1f} s")
        for name in names:
            theirs = median(times[name])
            assert len(list((self.work / name / "site").rglob("*.html"))) >= self.notes, name
            cells = f"Cold build, against {name}", f"{cold:.1f} s", f"{theirs:.1f} s"
            if name == "Hugo":
                ratio, check = cold / theirs, median(times["check"])
                self.row(*cells, f"{ratio:.1f} times its time")
                cells = "`check`, against Hugo's build", f"{check:.1f} s", f"{theirs:.1f} s"
                ratio = check / theirs
                self.row(*cells, f"{ratio:.2f} of its time")
            else:
                self.row(*cells, f"{theirs / cold:.1f} times faster")

    def edits(self, browser):
        note = next(
            file
            for file in sorted((self.vault / "30_assertions").glob("[a-z]*.md"))
            if "  validation: 2026-02-02" in file.read_text("utf-8")
        )
        heading, date = "## Statement\n\n", "  validation: 2026-02-{:02}"
        kinds = {
            "new wording": [(heading, f"{heading}Edit {n}. ", f"Edit {n}.") for n in range(EDITS)],
            "a new check date": [
                (date.format(day), date.format(day + 1), f"form {day + 1} Feb")
                for day in range(2, 2 + EDITS)
            ],
        }
        edits = [edit for kind in kinds.values() for edit in kind]
        times = in_browser.edit_seconds(browser, self.vault, note, edits)
        for position, kind in enumerate(kinds):
            wait = median(times[position * EDITS :][:EDITS])
            cells = f"Saving an assertion with {kind}, until the page changes", f"{wait:.2f} s"
            share = self.cold / wait
            result = f"{share:.0f} times faster"
            self.row(*cells, f"our cold build, {self.cold:.1f} s", result)

    def footprint(self):
        peak = peak_megabytes([*OURS, "build", "vault"], self.folder)
        self.row("Peak memory, all processes", f"{peak:.0f} MB")
        size = median(page.stat().st_size for page in (self.folder / "site").rglob("*.html")) / 1000
        self.row("Median page", f"{size:.1f} KB")

    def search(self, browser):
        """Pagefind indexes Hugo's pages, which hold each note once."""
        theirs = self.work / "Hugo"
        seconds(peers.pagefind(), theirs, cold=False)
        (theirs / "site" / "search.html").write_text(peers.PAGEFIND_PAGE, "utf-8")
        times = defaultdict(list)
        with (
            in_browser.serving(self.folder / "site") as our_url,
            in_browser.serving(theirs / "site") as their_url,
        ):
            pages = {
                "ours": (f"{our_url}index.html", "[data-search]", "[data-hit]"),
                "theirs": (f"{their_url}search.html", "input", ".pagefind-ui__result-link"),
            }
            for query in queries(self.vault) * self.runs:
                for name, page in pages.items():
                    times[name].append(in_browser.first_hit_seconds(browser, *page, query))
        ours, other = (median(times[name]) * 1000 for name in pages)
        cells = "First search result, against Pagefind", f"{ours:.0f} ms", f"{other:.0f} ms"
        self.row(*cells, f"{other / ours:.1f} times faster")

    def growth(self, browser, runs, step):
        times = {self.notes: self.cold}
        for notes in (self.notes // step, self.notes * step):
            vault, folder = self.generate(notes)
            times[notes] = median(seconds([*OURS, "build", "vault"], folder) for _ in range(runs))
        for small in (self.notes // step, self.notes):
            large, ratio = times[small * step], times[small * step] / times[small]
            cells = f"Build of {small * step:,} notes, against {small:,}", f"{large:.1f} s"
            self.row(*cells, f"{times[small]:.1f} s", f"{ratio:.1f} times")
        with in_browser.serving(folder / "site") as url:
            page = f"{url}index.html", "[data-search]", "[data-hit]"
            hit = median(in_browser.first_hit_seconds(browser, *page, q) for q in queries(vault))
            chapter = min((vault / "40_output").glob("*.md")).stem
            card = in_browser.card_seconds(browser, f"{url}chapters/{chapter}.html")
        return (
            f"At {notes:,} notes a card opens in {card * 1000:.0f} ms, "
            f"and the first search result takes {hit * 1000:.0f} ms."
        )


def queries(vault):
    """One or two words from the titles of assertions."""
    chance = random.Random(1)
    notes = chance.sample(sorted((vault / "30_assertions").glob("[a-z]*.md")), QUERIES)
    titles = [re.search("^# (.*)", note.read_text("utf-8"), re.M)[1].lower() for note in notes]
    longest = [sorted(re.findall("[a-z]+", title), key=len, reverse=True) for title in titles]
    return [" ".join(words[: 1 + position % 2]) for position, words in enumerate(longest)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--notes", type=int, default=10_000)
    parser.add_argument("--runs", type=int, default=3, help="of each build")
    parser.add_argument("--growth-runs", type=int, default=3, help="at the two other sizes")
    parser.add_argument("--step", type=int, default=10, help="the factor between sizes")
    parser.add_argument("--peer", action="append", choices=PEERS, help="only this one; may repeat")
    parser.add_argument("--no-peers", action="store_true", help="measure Anchorpress alone")
    asked = parser.parse_args()
    names, remark = [] if asked.no_peers else asked.peer or list(PEERS), ""
    # pip has done this for the peers, but not for a checkout.
    compileall.compile_dir(anchorpress.__path__[0], quiet=1)
    with tempfile.TemporaryDirectory() as work, sync_playwright() as playwright:
        bench = Bench(Path(work), asked.notes, asked.runs)
        bench.builds(names)
        bench.footprint()
        browser = in_browser.launch(playwright)
        bench.edits(browser)
        if "Hugo" in names:
            bench.search(browser)
        if asked.growth_runs:
            remark = bench.growth(browser, asked.growth_runs, asked.step)
    print_table(f"At {asked.notes:,} notes", bench.rows)
    print(f"\n{remark}")


if __name__ == "__main__":
    main()
