"""Measure Anchorpress beside its peers in one run, and print the table of docs/performance.md."""

import argparse
import compileall
import random
import re
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from functools import partial
from pathlib import Path
from statistics import median

import edits
import in_browser
import large_passage
import peers
from measure import megabytes, peak_megabytes, print_table, seconds
from playwright.sync_api import sync_playwright

import anchorpress

OURS = [sys.executable, "-m", "anchorpress"]
BUILD = [*OURS, "build", "vault", "--computations"]
FIRST = f"`{peers.FIRST_RELEASE}`"
GENERATORS = {"MkDocs with Material": peers.mkdocs, "Zensical": peers.zensical, "Hugo": peers.hugo}
QUERIES, EDITS, SECOND_BUILDS = 7, 5, 11


class Bench:
    def __init__(self, work, notes, runs, first_release):
        self.work, self.notes, self.runs = work, notes, runs
        self.vault, self.folder = self.generate(notes)
        self.first = first_release and [*first_release, "build", "vault"]
        self.rows = []
        self.cold = None

    def generate(self, notes):
        folder = self.work / f"ours-{notes}"
        maker = Path(__file__).with_name("make_vault.py")
        command = [sys.executable, maker, folder / "vault", "--notes", str(notes)]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        return folder / "vault", folder

    def copy(self, vault, name):
        return shutil.copytree(vault, self.work / name / "vault").parent

    def row(self, what, ours, other="", result=""):
        self.rows.append([what, ours, other, result])
        print(" | ".join(self.rows[-1]), file=sys.stderr, flush=True)

    def beside_first(self, what, ours, theirs, form):
        """`theirs` measures the first release, if that is among the peers."""
        if not self.first:
            return self.row(what, form.format(ours))
        other = theirs()
        cells = form.format(ours), f"{FIRST}, {form.format(other)}"
        return self.row(what, *cells, f"{ours / other:.2f} of it")

    def builds(self, names):
        """Each round runs every tool once, so that a slow spell of the machine hits them all."""
        jobs = {"check": ([*OURS, "check", "vault"], self.folder), "build": (BUILD, self.folder)}
        for name in names:
            jobs[name] = GENERATORS[name](self.vault, self.work / name), self.work / name
        if self.first:
            jobs[FIRST] = self.first, self.copy(self.vault, "first")
        times = medians(jobs, self.runs)
        self.cold, cold, check = (
            times["build"],
            f"{times['build']:.1f} s",
            f"{times['check']:.1f} s",
        )
        if not names:
            self.row("`check`", check)
        for name in names:
            assert len(list((self.work / name / "site").rglob("*.html"))) >= self.notes, name
            what, theirs = f"Cold build, against {name}", f"{times[name]:.1f} s"
            if name == "Hugo":
                self.row(what, cold, theirs, f"{self.cold / times[name]:.1f} times its time")
                share = f"{times['check'] / times[name]:.2f} of its time"
                self.row("`check`, against Hugo's build", check, theirs, share)
            else:
                self.row(what, cold, theirs, f"{times[name] / self.cold:.1f} times faster")
        self.beside_first("Cold build", self.cold, lambda: times[FIRST], "{:.1f} s")

    def second_build(self, vault):
        """Over the site of the build before it, as an author runs it."""
        jobs = {"ours": (BUILD, self.copy(vault, "small"))}
        if self.first:
            jobs[FIRST] = self.first, self.copy(vault, "small-first")
        medians(jobs, 1)
        times = medians(jobs, SECOND_BUILDS if self.runs > 1 else 1, cold=False)
        what = f"Second build of a real vault of {len(list(vault.rglob('*.md')))} notes"
        self.beside_first(what, times["ours"], lambda: times[FIRST], "{:.2f} s")

    def footprint(self):
        first = self.work / "first"
        size, peak = megabytes(self.folder / "site"), peak_megabytes(BUILD, self.folder)
        self.beside_first("Size of the site", size, lambda: megabytes(first / "site"), "{:.0f} MB")
        theirs = partial(peak_megabytes, self.first, first)
        self.beside_first("Peak memory, all processes", peak, theirs, "{:.0f} MB")

    def one_passage(self):
        """Against four statements, each with its assertion and its sentence."""
        cases = {
            "statements": {"claims": 40, "assertions": 4},
            "sentences": {"claims": 4, "sentences": 40},
            "statements, assertions and sentences": {"claims": 40},
        }

        def size(command, counts):
            folder = Path(tempfile.mkdtemp(dir=self.work))
            large_passage.write(folder / "vault", **counts)
            seconds(command, folder)
            return megabytes(folder / "site")

        small, theirs = (c and size(c, {"claims": 4}) for c in (BUILD, self.first))
        for name, counts in cases.items():
            large = size(BUILD, counts)
            result = f"{large / small:.2f} times"
            result += f"; {FIRST}, {size(self.first, counts) / theirs:.1f} times" if theirs else ""
            what = f"Size with ten times the {name} on one large table"
            self.row(what, f"{large:.2f} MB", f"{small:.2f} MB", result)

    def edits(self, browser):
        vault = self.copy(self.vault, "served") / "vault"
        note, kinds = edits.planned(vault, EDITS if self.runs > 1 else 1)
        every = [edit for kind in kinds.values() for edit in kind]
        times = iter(in_browser.edit_seconds(browser, vault, note, every))
        for kind, own in kinds.items():
            wait = median(next(times) for _ in own)
            cells = f"{wait:.2f} s", f"our cold build, {self.cold:.1f} s"
            self.row(f"Under `serve`, {kind}", *cells, f"1/{self.cold / wait:.0f} of its time")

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
            times[notes] = median(seconds(BUILD, folder) for _ in range(runs))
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


def medians(jobs, runs, *, cold=True):
    times = defaultdict(list)
    for _ in range(runs):
        for name, job in jobs.items():
            times[name].append(round(seconds(*job, cold=cold), 3))
    print(dict(times), file=sys.stderr)
    return {name: median(own) for name, own in times.items()}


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
    parser.add_argument("--growth-runs", type=int, default=1, help="at the two other sizes")
    parser.add_argument("--step", type=int, default=10, help="the factor between sizes")
    every = [*GENERATORS, peers.FIRST_RELEASE]
    parser.add_argument("--peer", action="append", choices=every, help="only this one; may repeat")
    parser.add_argument("--no-peers", action="store_true", help="measure Anchorpress alone")
    example = Path(__file__).parents[2] / "example_vault"
    parser.add_argument("--small", type=Path, default=example, help="a real vault to build twice")
    asked = parser.parse_args()
    names, remark = [] if asked.no_peers else asked.peer or every, ""
    # pip has done this for the peers, but not for a checkout.
    compileall.compile_dir(anchorpress.__path__[0], quiet=1)
    with tempfile.TemporaryDirectory() as work, sync_playwright() as playwright:
        first = peers.FIRST_RELEASE in names and peers.install_first_release(Path(work, "release"))
        bench = Bench(Path(work), asked.notes, asked.runs, first)
        bench.second_build(asked.small)
        bench.builds([name for name in names if name in GENERATORS])
        bench.footprint()
        bench.one_passage()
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
