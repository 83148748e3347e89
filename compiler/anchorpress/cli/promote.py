"""`anchorpress promote`: write validation dates, and raise statuses as far as they are earned."""

from pathlib import Path

import click

from anchorpress.cli import arguments
from anchorpress.cli.consent import ConsentPrompt
from anchorpress.cli.reports.promote import as_text
from anchorpress.commands.promote.command_lines import CommandLines
from anchorpress.commands.promote.lacks import Lacks
from anchorpress.commands.promote.run import promote
from anchorpress.commands.review.selection import path_prefix
from anchorpress.parsing.fields import strict_date
from anchorpress.project.options import BuildOptions
from anchorpress.support.printing import one_line
from anchorpress.support.progress import track
from anchorpress.support.source_date import today


@click.command("promote")
@arguments.vault
@click.option("--path", metavar="PREFIX", default="", help="Only notes with this path prefix.")
@click.option("--apply", is_flag=True, help="Write the dates and the statuses.")
@click.option("--date", metavar="DATE", help="Record this date of validation in place of today's.")
@arguments.computations
@arguments.config
@arguments.source_format
def command(
    vault: Path,
    path: str,
    apply: bool,
    date: str | None,
    computations: bool | None,
    config: Path | None,
    source_format: str | None,
) -> None:
    """Raise each note's status as far as its checks allow.

    Validates the vault, dates each note that passes, and says what the others lack.
    """
    if date is not None and not strict_date(date):
        raise click.BadParameter("Write a valid date as YYYY-MM-DD.", param_hint="'--date'")
    # A build's options, so that an original which is not at hand fails no note.
    options = BuildOptions(
        config=config,
        format=source_format,
        computations=computations,
        ask=ConsentPrompt(),
        track=track,
    )
    prefix = path_prefix(path)
    plan = promote(vault, options, prefix, date or today(), apply=apply)
    if not plan.notes:
        hint = " --path takes the start of a path from the vault's root." if prefix else ""
        click.echo(f"No note with a status is selected.{hint}")
        raise SystemExit(1)
    lacks = Lacks(plan, CommandLines(vault, options, date), prefix).grouped()
    for line in as_text(plan, lacks, applied=apply):
        click.echo(one_line(line))
