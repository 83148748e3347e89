"""Time what `--pdf` adds to a build, here and in another installation of Anchorpress."""

import argparse
import random
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median

from measure import seconds
from pypdf import PdfReader

PROJECT = Path(__file__).parents[2]
FILLER = "The crews went out again and read each meter on the site. "
NOTES_PER_CHAPTER, MARKERS_PER_CHAPTER = 40, 60


def long_report(root, chapters):
    """The tests' small vault with more chapters. A third of their markers cite a note again."""
    shutil.copytree(PROJECT / "tests/fixtures/vault", root)
    rng = random.Random(0)
    first = (root / "40_output/01-findings.md").read_text("utf-8")
    front = first.partition("# Findings")[0].replace("posits: 1", "posits: 0")
    claims = ("metering-cut-use", "annual-use", "leaks-rose", "leaks-fell")
    for chapter in range(2, chapters + 2):
        labels = [*range(NOTES_PER_CHAPTER)]
        labels += rng.choices(labels, k=MARKERS_PER_CHAPTER - NOTES_PER_CHAPTER)
        rng.shuffle(labels)
        body = "\n\n".join(f"{FILLER * rng.randint(1, 5)}It is so.[^{n}]" for n in labels)
        notes = "".join(
            f"[^{n}]: Grounded in [[30_assertions/{claims[n % 4]}]].\n"
            for n in range(NOTES_PER_CHAPTER)
        )
        text = f"{front}# Part {chapter}\n\n{body}\n\n{notes}"
        (root / f"40_output/{chapter:02}-part.md").write_text(text, "utf-8")
    return root


def measured(python, vault, folder, runs):
    command = [python, "-m", "anchorpress", "build", vault, "-o", "site", "--no-computations"]
    plain, with_pdf = (
        median(seconds([*command, *flags], folder) for _ in range(runs))
        for flags in ([], ["--pdf"])
    )
    pages = sum(len(PdfReader(path).pages) for path in _typeset(folder / "site"))
    return f"{with_pdf - plain:.1f} s, {pages} pages"


def _typeset(site):
    return [site / "report.pdf", *site.rglob("*.evidence.pdf")]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("vaults", nargs="*", type=Path, help="beside a generated one")
    parser.add_argument("--other", help="the Python of the other installation")
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for vault in (*arguments.vaults, long_report(folder / "300-markers", 5)):
            pythons = filter(None, (sys.executable, arguments.other))
            results = (measured(each, vault.resolve(), folder, arguments.runs) for each in pythons)
            print(vault.name, *results, sep=" | ", flush=True)


if __name__ == "__main__":
    main()
