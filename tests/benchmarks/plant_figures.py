"""Plant wrong figures and quotations in a vault, one at a time, and count those that are caught.

    python tests/benchmarks/plant_figures.py VAULT [--seed N] [--misses]

The vault is not written to. Figures are found here by a plain pattern of this file's own, so that
one which the product fails to read counts as a miss.
"""

import argparse
import random
import re
from collections import Counter
from decimal import Decimal, InvalidOperation
from pathlib import Path
from typing import NamedTuple

from anchorpress.formats.registry import load_project
from anchorpress.model.nodes import EVIDENCE_KINDS
from anchorpress.project.options import Options
from anchorpress.support.caching import Memo

# A number that stands alone: no part of a name, and not after a word that makes it a label.
NUMBER = re.compile(r"(?<![\w^#/.,:§-])\d+(?:[.,]\d+)*(?![\w/]|[.,:]\d|-[A-Z\d])")
LABELS = "section table figure example version chapter page step p. pp. § iso llama claude"
LABEL = re.compile(rf"(?i)(?<!\w)(?:{'|'.join(map(re.escape, LABELS.split()))}) ?\Z")
WORDS = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
GERMAN = ["zwei", "drei", "vier", "fünf", "sechs", "sieben", "acht", "neun", "zehn", "elf", "zwölf"]
NUMBER_WORD = re.compile(rf"\b(?:{'|'.join(WORDS + GERMAN)})\b")
MAGNITUDE = re.compile(r"\s(million|billion|thousand)\b")
QUOTATION = re.compile(r'["“„]((?:[^"“”„\s]+ ){2,}[^"“”„\s]+)["”“]')
LINK = re.compile(r"\[\[.*?\]\]|`[^`]*`")


class Edit(NamedTuple):
    kind: str
    node: str
    path: str
    line: int
    start: int
    old: str
    new: str


def edits_in(project, rng):
    graph = project.graph
    for node in graph.nodes.values():
        if node.kind in ("citation", "assertion", "statement") and node.text:
            path = graph[node.owner].path
            lines = project.folder.text(path).split("\n")
            for number in own_lines(node, lines):
                line = LINK.sub(lambda link: "_" * len(link[0]), lines[number - 1])
                for kind, start, old, new in edits_of(line, rng):
                    around = line[max(0, start - 8) : start], line[start + len(old) :][:8]
                    words = f"{node.title}\n{node.text}"
                    if around[0] + old in words or old + around[1] in words:
                        yield Edit(kind, node.id, path, number, start, old, new)


def own_lines(node, lines):
    if node.kind != "assertion":
        return [node.line]
    title = (number for number, line in enumerate(lines, 1) if line.startswith("# "))
    return [next(title), *(block.line for block in node.prose)]


def edits_of(line, rng):
    for found in NUMBER.finditer(line):
        start, old = found.start(), found[0]
        if LABEL.search(line[:start]) or re.match(r"\s*\Z", line[:start]):
            continue
        yield "changed digit", start, old, changed_digit(old, rng)
        if re.fullmatch(r"(?:19|20)\d\d", old):
            continue
        if len(old) > 1:
            yield "moved decimal mark", start, old, moved_mark(old)
        if magnitude := MAGNITUDE.match(line, found.end()):
            other = "billion" if magnitude[1] == "million" else "million"
            yield "other magnitude", start, old + magnitude[0], f"{old} {other}"
        elif re.match(r" ?%| Prozent| per ?cent", line[found.end() :]):
            yield "other magnitude", start, old, shifted(old)
        else:
            yield "other magnitude", start, old, f"{old} million"
    for found in NUMBER_WORD.finditer(line):
        others = [w for w in (WORDS if found[0] in WORDS else GERMAN) if w != found[0]]
        yield "changed number word", found.start(), found[0], rng.choice(others)
    for found in QUOTATION.finditer(line):
        for word in re.finditer(r"[^\W\d]{3,}", found[1]):
            new = rng.choice(["never", "several", "quiet", "proof"])
            yield "changed quoted word", found.start(1) + word.start(), word[0], new


def changed_digit(number, rng):
    place = rng.choice([n for n, character in enumerate(number) if character.isdigit()])
    digits = "123456789" if place == 0 else "0123456789"
    return number[:place] + rng.choice(digits.replace(number[place], "")) + number[place + 1 :]


def moved_mark(number):
    if decimals := re.fullmatch(r"(\d+)([.,])(\d)(\d?)", number):
        whole, mark, first, rest = decimals.groups()
        return (whole + first).lstrip("0") + (mark + rest if rest else "")
    return f"{number[:-1]}.{number[-1]}" if number.isdigit() else number[:-1].replace(",", "")


def shifted(number):
    return f"0.0{re.sub(r'[.,]', '', number)}"


def value_of(written):
    for words in (WORDS, GERMAN):
        if written in words:
            return Decimal(words.index(written) + 2)
    try:
        return Decimal(re.sub(r",(?=\d{3}\b)", "", written).replace(",", "."))
    except InvalidOperation:
        return None


def stands_in_evidence(edit, project):
    """Whether the new value occurs anywhere beneath the text, whatever it means there."""
    graph, texts = project.graph, []
    node = graph[edit.node]
    stacked = [n for n in graph.parts(node.owner) if (n.text, n.line) == (node.text, node.line)]
    for lower in graph.all_beneath([node, *stacked]):
        if lower.kind in EVIDENCE_KINDS:
            source = graph[lower.part_of]
            texts += [lower.text, *lower.heading_path, source.title, source.fact("date")]
            if source.source and source.source.dataset:
                texts.append(project.folder.text(source.source.dataset).replace(",", " "))
    text = " ".join(filter(None, texts)).lower()
    values = {
        value_of(w) for w in (*re.findall(r"\d+(?:[.,]\d+)*", text), *NUMBER_WORD.findall(text))
    }
    return value_of(edit.new) in values - {None}


def queries_in(project, path):
    raised = (f for f in project.findings if f.code in ("W-FIGURE", "W-QUOTE") and f.path == path)
    return {(finding.line, finding.query.detail) for finding in raised}


def trial(vault, seed=1):
    """Each edit, with whether it was caught, or None if its value stands in the evidence."""
    memo = Memo()
    sound = load_project(vault, Options(computations=False), memo)
    planted = {edit[2:5] + edit[:1]: edit for edit in edits_in(sound, random.Random(seed))}
    for edit in planted.values():
        if stands_in_evidence(edit, sound):
            yield edit, None
            continue
        lines = sound.folder.text(edit.path).split("\n")
        line = lines[edit.line - 1]
        lines[edit.line - 1] = line[: edit.start] + edit.new + line[edit.start + len(edit.old) :]
        options = Options(computations=False, unsaved={edit.path: "\n".join(lines).encode()})
        edited = load_project(vault, options, memo)
        yield edit, bool(queries_in(edited, edit.path) - queries_in(sound, edit.path))


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("vault", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--misses", action="store_true", help="list each edit that was not caught")
    asked, counts = parser.parse_args(), Counter()
    for edit, caught in trial(asked.vault, asked.seed):
        counts[edit.kind, caught] += 1
        if caught is False and asked.misses:
            line = (asked.vault / edit.path).read_text("utf-8").split("\n")[edit.line - 1]
            around = line[max(0, edit.start - 40) : edit.start + 40]
            print(f"{edit.path}:{edit.line}: {edit.old} became {edit.new} in: {around}")
    print(
        "| Edit | Caught | Of | Left out, as the value stands in the evidence |\n|---|--:|--:|--:|"
    )
    for kind in dict.fromkeys(kind for kind, _ in counts):
        caught, missed, left_out = (counts[kind, outcome] for outcome in (True, False, None))
        print(f"| {kind.capitalize()} | {caught} | {caught + missed} | {left_out} |")


if __name__ == "__main__":
    main()
