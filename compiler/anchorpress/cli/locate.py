"""`anchorpress locate`: compare every passage and quotation with its original."""

from pathlib import Path

import click

from anchorpress.cli import arguments
from anchorpress.cli.reports.locate import applied_lines, as_json, as_text
from anchorpress.commands.locate.survey import survey
from anchorpress.commands.review.selection import path_prefix
from anchorpress.support.printing import one_line, printable_json
from anchorpress.support.progress import track


@click.command("locate")
@arguments.vault
@click.option("--path", metavar="PREFIX", default="", help="Only notes with this path prefix.")
@click.option(
    "--original",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="The original of the one publication whose distillate --path selects.",
)
@click.option("--apply", is_flag=True, help="Keep the results, and book `checked.quote`.")
@click.option("--format", "style", type=click.Choice(["text", "json"]), default="text")
def command(vault: Path, path: str, original: Path | None, apply: bool, style: str) -> None:
    """Compare each passage and quotation with its original.

    Fails if one differs or is not found. The report shows the original's own words.
    """
    if original and not path:
        raise click.UsageError("--original needs a --path that selects one distillate.")
    found = survey(vault, path_prefix(path), original, track)
    if style == "json":
        click.echo(printable_json(as_json(found)))
    else:
        click.echo("\n".join(map(one_line, as_text(found))))
    if apply:
        from anchorpress.commands.locate.apply import apply_survey  # it brings a whole build

        for line in applied_lines(apply_survey(found)):
            click.echo(one_line(line), err=style != "text")
    raise SystemExit(int(found.fails))
