"""Arguments that several commands share."""

from pathlib import Path

import click

from anchorpress.formats.registry import FORMATS

vault = click.argument("vault", type=click.Path(exists=True, file_okay=False, path_type=Path))
config = click.option(
    "--config",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Settings to use in place of the vault's anchorpress.yml.",
)
source_format = click.option(
    "--from",
    "source_format",
    type=click.Choice(FORMATS),
    help="The input format, if it cannot be detected from the folder's layout.",
)
computations = click.option(
    "--computations/--no-computations",
    default=None,
    help="Run the vault's scripts, which are not sandboxed, or skip them. "
    "With neither, they run only in a trusted vault, or if you say yes.",
)
audience = click.option("--audience", metavar="NAME", help="Include what this audience may see.")
