"""Format the results of `find`."""

from collections.abc import Iterator

import click

from anchorpress.commands.find.run import Found, Result
from anchorpress.support.command_line import command_line
from anchorpress.support.printing import counted, one_line, printable_json

_MARKS = ("superseded", "withdrawn", "private")
_FIELDS = ("id", "kind", "text", "path", "line", "headings", "columns", "partial", *_MARKS)


def as_json(found: Found) -> str:
    results = [{name: getattr(result, name) for name in _FIELDS} for result in found.results]
    return printable_json({"results": results, "more": found.more})


def as_text(found: Found, vault: str) -> Iterator[str]:
    """Each ID is quoted for the shell. The last line shows how to cite one."""
    for result in found.results:
        yield from _result(result)
    if found.results and all(result.partial for result in found.results):
        yield "None of these has all of the words."
    shown = counted(len(found.results), "result") if found.results else "Nothing was found"
    yield f"{shown}, and {found.more:,} more. --limit 0 shows all." if found.more else f"{shown}."
    citable = (
        r for r in found.results if r.kind == "passage" and not (r.superseded or r.withdrawn)
    )
    if found.can_ground and (first := next(citable, None)):
        words = ["anchorpress", "ground", vault, first.id, "--statement", "What it says."]
        yield f"To cite a passage: {one_line(command_line(words))}"


def _result(result: Result) -> Iterator[str]:
    marks = [click.style(mark, fg="yellow") for mark in _MARKS if getattr(result, mark)]
    name = click.style(one_line(command_line([result.id])), fg="cyan")
    yield f"{name}  {', '.join([result.kind, *marks])}"
    place = [f"{result.path}:{result.line}"] if result.path else []
    place += [" › ".join(result.headings)] if result.headings else []
    if place:
        yield click.style(one_line(f"  {'  '.join(place)}"), dim=True)
    if result.columns:
        yield click.style(one_line(f"  {' | '.join(result.columns).strip()}"), dim=True)
    pieces = ((one_line(piece), matches) for piece, matches in result.excerpt)
    yield f"  {''.join(click.style(p, bold=True) if matches else p for p, matches in pieces)}\n"
