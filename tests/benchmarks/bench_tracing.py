"""Time `check` with and without the tracing of figures, quotations and negations."""

import argparse
import random
import re
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from make_vault import make_vault
from measure import print_table, seconds

CHECK = "from anchorpress.cli import main; main()"
UNTRACED = "import anchorpress.formats.registry as r; r.tracing_tasks = lambda *_: []; "
ANCHOR = re.compile(r"\[\[([^\]|]+)\]\]")


def add_figures(vault, share):
    """Give each passage two figures. That share of the statements repeats one, and whatever rests
    on such a statement does too. The generated vault has hardly any of its own."""
    rng, figures = random.Random(0), {}

    def first_figure(text):
        return next(filter(None, map(figures.get, ANCHOR.findall(text))), "")

    def passage(note, line):
        figure = figures[f"{note}#^{line[2]}"] = f"{rng.randint(100, 99_999):,} units"
        return f"{line[1]} It had {figure} in {rng.randint(1990, 2025)}. ^{line[2]}"

    def statement(note, line):
        figure = figures[f"{note}#^{line[3]}"] = first_figure(line[2]) * (rng.random() < share)
        return f"{line[1]} at {figure}. {line[2]} ^{line[3]}" if figure else line[0]

    def assertion(note, line):
        figures[note] = first_figure(line.string.partition("## Related")[0])
        return f"{line[0]}It had {figures[note]}. " if figures[note] else line[0]

    def sentence(note, line):
        footnote = re.search(rf"(?m)^{re.escape(line[1])}: .*", line.string)
        figure = first_figure(footnote[0])
        return f" at {figure}.{line[1]}" if figure else line[0]

    for folder, pattern, change in (
        ("10_markdown", r"(?m)^(.*) \^(\w+)$", passage),
        ("20_distillates", r"(?m)^(- .*)\. (\[\[.*\]\]) \^(\w+)$", statement),
        ("30_assertions", r"## Statement\n\n", assertion),
        ("40_output", r"\.(\[\^\d+\])", sentence),
    ):
        for file in sorted((vault / folder).rglob("*.md")):
            note = file.relative_to(vault).as_posix().removesuffix(".md")
            text = re.sub(pattern, lambda line: change(note, line), file.read_text("utf-8"))  # noqa: B023
            file.write_text(text, "utf-8")


def row(name, vault, runs):
    times = defaultdict(list)
    for _ in range(runs):
        for traced in (True, False):
            code = CHECK if traced else UNTRACED + CHECK
            times[traced].append(seconds([sys.executable, "-c", code, "check", "."], vault))
    print(dict(times), file=sys.stderr)
    ours, without = median(times[True]), median(times[False])
    return name, f"{ours:.1f} s", f"{without:.1f} s", f"{ours / without - 1:.0%} more"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--notes", type=int, default=10_000)
    parser.add_argument("--runs", type=int, default=5)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        vault = Path(folder) / "vault"
        make_vault(vault, asked.notes)
        rows = [row("The generated vault", vault, asked.runs)]
        add_figures(vault, share=0.2)
        rows.append(row("With figures in a fifth of its statements", vault, asked.runs))
    print_table(f"`check` at {asked.notes:,} notes, against itself without tracing", rows)


if __name__ == "__main__":
    main()
