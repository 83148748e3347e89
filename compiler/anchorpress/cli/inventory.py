"""`anchorpress inventory`: list a vault's sources."""

from pathlib import Path

import click

from anchorpress.cli import arguments
from anchorpress.commands.authoring.inventory import inventory
from anchorpress.commands.authoring.inventory_table import as_table, write_table
from anchorpress.formats.registry import choose_format, list_folder
from anchorpress.formats.vault import VAULT
from anchorpress.formats.vault.layout import STATE
from anchorpress.formats.vault.link.vault import link_vault
from anchorpress.formats.vault.read.files import read_vault
from anchorpress.support.caching import Memo
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.printing import counted, printable
from anchorpress.support.progress import track


@click.command("inventory")
@arguments.vault
@click.option("--write", is_flag=True, help=f"Put the table into {STATE}.")
@arguments.source_format
def command(vault: Path, write: bool, source_format: str | None) -> None:
    """List the sources, with their processing status and coverage."""
    folder, memo = list_folder(vault), Memo()
    if (found := choose_format(folder, source_format)) is not VAULT:
        raise AnchorpressError(f"Only a Grounded Vault has an inventory. This is: {found.title}.")
    rows = inventory(link_vault(read_vault(folder, memo, track), memo))
    table = as_table(rows)
    if not write:
        click.echo(printable("\n".join(table)))
    elif not VAULT.recognises(folder):
        raise AnchorpressError(f"{vault} holds no vault. Nothing was written.")
    elif write_table(folder, table):
        click.echo(f"Wrote {counted(len(rows), 'row')} to {STATE}.")
    else:
        click.echo(f"{STATE} is up to date.")
