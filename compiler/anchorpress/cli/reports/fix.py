"""Format what `check --fix` did, or would do."""

import sys
from collections.abc import Iterator

import click

from anchorpress.commands.fix.edits import described
from anchorpress.commands.fix.plan import Fix
from anchorpress.commands.fix.run import Fixed
from anchorpress.support.printing import counted, one_line, printable


def as_text(fixed: Fixed, *, applied: bool) -> Iterator[str]:
    for fix in sorted(fixed.fixes, key=lambda fix: (bool(fix.obstacle), fix.edit.path)):
        verb = "not fixed" if fix.obstacle else "fixed" if applied else "would fix"
        why = f" But {fix.obstacle}." if fix.obstacle else ""
        yield one_line(f"{fix.edit.path}: {verb} {_code(fix)}: {described(fix.edit)}.{why}")
    yield from [""] * bool(fixed.fixes)


def as_records(fixed: Fixed) -> list[dict[str, str | None]]:
    return [
        {
            "code": _code(fix),
            "path": fix.edit.path,
            "edit": described(fix.edit),
            "obstacle": fix.obstacle,
        }
        for fix in fixed.fixes
    ]


def summary(fixed: Fixed, *, applied: bool) -> Iterator[str]:
    made = [fix for fix in fixed.fixes if not fix.obstacle]
    if not made:
        yield "Nothing was fixed." if fixed.fixes else "Nothing for --fix to mend."
        return
    graph = fixed.remaining.project.graph
    mirrored = {fix.edit.path for fix in made if _code(fix) == "E-MIRROR"}
    for chapter in graph.of_kind("chapter"):
        if chapter.path in mirrored and graph.vocabulary.rank(status := graph.status(chapter)):
            yield (
                f"{one_line(chapter.id)} is {status}. If its footnotes have changed since its"
                " checks, set its `updated` to the day of that change."
            )
    edits, files = counted(len(made), "edit"), counted(len(fixed.changes.unsaved), "file")
    yield f"Made {edits} in {files}." if applied else f"--fix would make {edits} in {files}."


def print_diff(fixed: Fixed, *, err: bool) -> None:
    """As bytes, so that each line keeps its own end. Only a terminal gets a harmless copy."""
    stream = sys.stderr if err else sys.stdout
    for line in fixed.changes.diff():
        shown = printable(line.removesuffix("\r")) if stream.isatty() else line
        click.echo(shown.encode(), err=err)


def _code(fix: Fix) -> str:
    return fix.findings[0].code
