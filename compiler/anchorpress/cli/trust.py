"""`anchorpress trust`."""

from pathlib import Path

import click

from anchorpress.project.consent import is_trusted, revoke_trust, trust
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.printing import one_line


@click.command("trust")
@click.argument("vault", type=click.Path(file_okay=False, path_type=Path))
@click.option("--revoke", is_flag=True, help="Take the trust back, also from a deleted folder.")
def command(vault: Path, revoke: bool) -> None:
    """Let this vault's scripts run without asking, now and whatever they are changed to.

    Trust is kept with your own settings, and holds for this one folder.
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
