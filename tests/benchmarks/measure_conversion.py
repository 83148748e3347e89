"""Measure how well `add` converts the originals of a vault that `plant_edits.py make` wrote.

Found: the passages of the new representation that `locate` finds in the original.
Whole: the known paragraphs, from another edition of the text, that have the letters and digits of
exactly one whole passage or cell, but for the label of an item or a note, and a footnote mark at
its end. Empty lines part a peer's passages.
Exact: those that also have the same spaces and hyphens between their letters and digits.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unicodedata
from collections import Counter
from pathlib import Path

from anchorpress.model.prose import inline_text, walk
from anchorpress.parsing.markdown.parser import parse_markdown

OURS = [sys.executable, "-m", "anchorpress"]
# Each prints a PDF's text. One that is not installed is left out.
PEERS = {"pdftotext": ("pdftotext", "{}", "-"), "MarkItDown": ("markitdown", "{}")}
LABEL = re.compile(r"^\W*(?:\d{1,3}[.)]?|(?:[a-z]|[ivx]{2,4})[.)]\s)", re.IGNORECASE)
MARK = re.compile(r"(?<=[.!?])[\d⁰¹²³⁴⁵⁶⁷⁸⁹]{1,3}\s*$")
WORD = re.compile(r"[^\W_]+(?:-[^\W_]+)*")
DOCUMENTS = "10_markdown/documents"


def normalized(text):
    return unicodedata.normalize("NFKC", text)


def key(text):
    return "".join(filter(str.isalnum, normalized(text).casefold()))


def words(text):
    return " ".join(WORD.findall(normalized(text).casefold().replace("‐", "-")))


def passages_in(note):
    body = note.read_text(encoding="utf-8").split("\n---\n", 1)[1]
    blocks = walk(parse_markdown(body, verbatim=True).prose)
    return [
        inline_text(block.inlines) for block in blocks if block.kind != "heading" and block.inlines
    ]


def count_whole(known, passages, key=key):
    readings = {own for text in passages for own in (text, LABEL.sub("", normalized(text)))}
    keys = {key(own) for text in readings for own in (text, MARK.sub("", text))}
    return sum(key(text) in keys for text in known)


def run(*command):
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8")


def added(original, vault):
    """The passages that `add` writes, and the outcome of each."""
    for command in (("init", vault), ("add", vault, original)):
        done = run(*OURS, *command)
        assert done.returncode == 0, done.stdout + done.stderr
    (note,) = (vault / DOCUMENTS).glob(f"{original.stem}*.md")
    results = json.loads(run(*OURS, "locate", vault, "--format", "json").stdout)["results"]
    own = f"{DOCUMENTS}/{note.stem}#"
    return passages_in(note), [each["outcome"] for each in results if each["id"].startswith(own)]


def measure(original, known, vault, peers):
    passages, outcomes = added(original, vault)
    counts = Counter(passages=len(outcomes), found=outcomes.count("found"), known=len(known))
    counts["whole"] = count_whole(known, passages)
    counts["exact"] = count_whole(known, passages, words)
    for name in peers:
        done = run(*(part.format(original) for part in PEERS[name]))
        assert done.returncode == 0, done.stderr
        counts[name] = count_whole(known, re.split(r"\n\s*\n|\f", done.stdout))
    return counts


def print_row(name, counts, peers):
    def share(part, whole):
        return f"{counts[part] / counts[whole]:.1%}" if counts[whole] and part in counts else ""

    cells = [name, f"{counts['passages']:,}", share("found", "passages"), f"{counts['known']:,}"]
    cells += [share(each, "known") for each in ("whole", "exact", *peers)]
    print(f"| {' | '.join(cells)} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    corpus = parser.parse_args().corpus
    peers = [name for name, command in PEERS.items() if shutil.which(command[0])]
    header = ["Original", "Passages", "Found", "Known paragraphs", "Whole", "Exact", *peers]
    print(f"| {' | '.join(header)} |\n|{'---|' * len(header)}")
    pdfs = Counter()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CACHE_HOME"] = str(Path(folder, "cache"))  # not the user's own
        for original in sorted((corpus / "00_sources").iterdir()):
            known = passages_in(corpus / DOCUMENTS / f"{original.stem}-sound.md")
            is_pdf = original.suffix == ".pdf"
            counts = measure(original, known, Path(folder, original.name), peers if is_pdf else [])
            print_row(original.name, counts, peers)
            pdfs.update(counts if is_pdf else {})
    print_row("All PDFs", pdfs, peers)


if __name__ == "__main__":
    main()
