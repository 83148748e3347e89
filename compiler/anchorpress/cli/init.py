"""`anchorpress init`: create a vault, or add settings and deployment files to one."""

import shlex
from pathlib import Path

import click

from anchorpress.commands.authoring.init import REQUIREMENTS, is_new, own_requirement, scaffold
from anchorpress.project.consent import trust
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.printing import one_line

_WARNING = """\
Warning: a host that builds the site, such as Netlify or GitHub, receives the whole vault,
with its confidential and restricted notes. If that is not acceptable, build on your own
machine and upload only the site folder."""


@click.command("init")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def command(folder: Path) -> None:
    """Start a vault, or add settings and deployment files to one. Nothing is overwritten."""
    requirement = own_requirement()
    new = is_new(folder)
    files = dict(scaffold(folder, requirement))
    for path, written in files.items():
        click.echo(f"{'wrote' if written else 'kept '} {path}")
    if new:
        _trust(folder)
    click.echo(f"\n{_WARNING}")
    if files[REQUIREMENTS] and requirement is None:
        click.echo(f"Before a host can build it, say in {REQUIREMENTS} where Anchorpress is.")
    click.echo(f"\nNext: anchorpress serve {one_line(shlex.quote(str(folder)))}")


def _trust(folder: Path) -> None:
    """A failure is only reported, since the new vault is usable without trust."""
    try:
        trust(folder)
    except (AnchorpressError, OSError) as error:
        click.echo(f"\nThe new vault could not be marked as trusted: {one_line(str(error))}")
    else:
        click.echo(
            "\nThe new vault is trusted: scripts that you add to it will run without asking."
        )
