"""`anchorpress check`: validate a vault and report its findings."""

import math
from pathlib import Path

import click

from anchorpress.cli import arguments
from anchorpress.cli.consent import ConsentPrompt
from anchorpress.cli.reports.github import as_github
from anchorpress.cli.reports.json import as_json
from anchorpress.cli.reports.sarif import as_sarif
from anchorpress.cli.reports.text import as_text
from anchorpress.formats.registry import format_of
from anchorpress.pipeline import check_vault
from anchorpress.project.options import CheckOptions
from anchorpress.support.printing import one_line
from anchorpress.support.progress import track

_WRITERS = {"json": as_json, "sarif": as_sarif, "github": as_github}


@click.command("check")
@arguments.vault
@click.option("--chapter", help="Check only this chapter and what it rests on. Warnings fail too.")
@arguments.computations
@click.option(
    "--min-coverage",
    type=click.FloatRange(0, 1),
    metavar="SHARE",
    help="The minimum share of a document's passages that statements should cite.",
)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--format", "style", type=click.Choice(["text", *_WRITERS]), default="text")
@arguments.config
@arguments.source_format
def command(
    vault: Path,
    chapter: str | None,
    computations: bool | None,
    min_coverage: float | None,
    strict: bool,
    style: str,
    config: Path | None,
    source_format: str | None,
) -> None:
    """Validate a vault, and report every finding."""
    if min_coverage is not None and math.isnan(min_coverage):  # no range excludes it
        raise click.BadParameter("nan is not a number from 0 to 1.", param_hint="'--min-coverage'")
    options = CheckOptions(
        chapter=chapter and _relative_to_vault(vault, chapter),
        computations=computations,
        ask=ConsentPrompt(),
        min_coverage=min_coverage,
        config=config,
        format=source_format,
        track=track,
    )
    checked = check_vault(vault, options)
    failed = checked.fails(strict=strict or chapter is not None)
    for line in _WRITERS.get(style, as_text)(checked):
        click.echo(line)
    closing = [checked.summary()]
    if checked.project.scripts_skipped:
        closing.append("Computations were not run.")
    if chapter is not None:
        if left_out := format_of(checked.project).left_out_of_chapter:
            closing.append(f"Left out, since they need the whole vault: {left_out}.")
        closing.append(f"{one_line(chapter)} is {'not ready' if failed else 'ready'}.")
    click.echo("\n".join(closing), err=style != "text")
    raise SystemExit(int(failed))


def _relative_to_vault(vault: Path, chapter: str) -> str:
    """The chapter's name, or its path in the vault if given as a path from the working folder."""
    file, root = Path(chapter).resolve(), vault.resolve()
    inside = file.is_file() and file.is_relative_to(root)
    return file.relative_to(root).as_posix() if inside else chapter
