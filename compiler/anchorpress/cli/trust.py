"""`anchorpress trust`: let a vault's scripts run without asking."""

from pathlib import Path

import click

from anchorpress.project.consent import is_trusted, revoke_trust, trust
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.printing import one_line


@click.command("trust")
@click.argument("vault", type=click.Path(file_okay=False, path_type=Path))
@click.option("--revoke", is_flag=True, help="Revoke trust, even if the folder has been deleted.")
def command(vault: Path, revoke: bool) -> None:
    """Let this vault's scripts run without asking, even after they are changed.

    Trust is stored in your user settings, and applies to this folder only.
    """
    name = one_line(str(vault.resolve()))
    if revoke:
        was = is_trusted(vault)
        revoke_trust(vault)
        click.echo(f"{name} {'is no longer' if was else 'was not'} trusted.")
    elif vault.is_dir():
        trust(vault)
        click.echo(f"{name} is trusted. Its scripts run without asking.")
    else:
        raise AnchorpressError(f"There is no folder at {vault}.")
