"""`anchorpress find`: search a vault's own texts."""

from pathlib import Path

import click

from anchorpress.cli import arguments
from anchorpress.cli.reports.find import as_json, as_text
from anchorpress.commands.find.run import find
from anchorpress.commands.find.texts import KINDS
from anchorpress.project.options import Options
from anchorpress.support.progress import track

_LIMITS = {"text": 10, "json": 50}


class _Command(click.Command):
    """A query such as "-5% in the north" is no option, though it has the h of `-h` in it."""

    ignore_unknown_options = True

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.help_option_names = ["--help"]
        return super().parse_args(ctx, ["--help" if word == "-h" else word for word in args])


@click.command("find", cls=_Command)
@arguments.vault
@click.argument("query")
@click.option(
    "--kind",
    "kinds",
    type=click.Choice(KINDS, case_sensitive=False),
    metavar="KIND",
    multiple=True,
    help=f"Search only this kind: {', '.join(KINDS)}. May be repeated.",
)
@click.option(
    "--limit",
    type=click.IntRange(0),
    metavar="N",
    help=f"Show at most N results, or all for 0. By default {_LIMITS['text']},"
    f" or {_LIMITS['json']} in JSON.",
)
@click.option("--format", "style", type=click.Choice(list(_LIMITS)), default="text")
@arguments.config
@arguments.source_format
def command(
    vault: Path,
    query: str,
    kinds: tuple[str, ...],
    limit: int | None,
    style: str,
    config: Path | None,
    source_format: str | None,
) -> None:
    """Search a vault, unpublished passages included, and print IDs.

    QUERY is a phrase, some words, an ID, or a whole sentence for which you want a passage.
    """
    options = Options(config=config, format=source_format, track=track)
    found = find(vault, options, query, kinds, _LIMITS[style] if limit is None else limit)
    click.echo(as_json(found) if style == "json" else "\n".join(as_text(found, str(vault))))
