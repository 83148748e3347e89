"""Arguments that several commands share."""

from pathlib import Path

import click

vault = click.argument("vault", type=click.Path(exists=True, file_okay=False, path_type=Path))
config = click.option(
    "--config",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Settings to use in place of the vault's anchorpress.yml.",
)
source_format = click.option(
    "--from",
    "source_format",
    type=click.Choice(["vault", "ard", "dossier", "ksor"]),
    help="The format to read, where the folder's layout leaves it unclear.",
)
no_computations = click.option(
    "--no-computations",
    is_flag=True,
    help="Do not run the vault's scripts. They are not sandboxed, so use this for a stranger's.",
)
audience = click.option("--audience", metavar="NAME", help="Include what this audience may see.")
