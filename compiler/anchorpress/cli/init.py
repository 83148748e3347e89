"""`anchorpress init`: create a vault, or add settings and deployment files to one."""

from pathlib import Path

import click

from anchorpress.commands.authoring.ignore_file import SITE_RULE
from anchorpress.commands.authoring.init import (
    REQUIREMENTS,
    Scaffolded,
    is_new,
    own_requirement,
    scaffold,
)
from anchorpress.project.consent import trust
from anchorpress.support.command_line import command_line
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.printing import one_line

_WARNING = """\
Warning: a host that builds the site, such as Netlify or GitHub, receives the whole vault,
with its confidential and restricted notes. If that is not acceptable, build on your own
machine and upload only the site folder."""


@click.command("init")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--empty", is_flag=True, help="Start with one blank chapter, and no sample.")
def command(folder: Path, empty: bool) -> None:
    """Start a vault, or add settings and deployment files to one. Nothing is overwritten."""
    requirement = own_requirement()
    new = is_new(folder)
    files = scaffold(folder, requirement, empty=empty)
    for file in files:
        click.echo(f"{file.action:<5} {f'{SITE_RULE} to ' * (file.action == 'added')}{file.path}")
    if others := [file.path for file in files if file.for_another_folder]:
        click.echo(
            f"\nNot set up for this vault, and left as found: {', '.join(others)}. To publish it, "
            "move the host's file aside, run this again, and merge the two."
        )
    if new:
        _trust(folder)
    click.echo(f"\n{_WARNING}")
    if Scaffolded(REQUIREMENTS, "wrote") in files and requirement is None:
        click.echo(f"Before a host can build it, say in {REQUIREMENTS} where Anchorpress is.")
    step = ["add", str(folder), "FILE"] if empty else ["serve", str(folder)]
    click.echo(f"\nNext: anchorpress {one_line(command_line(step))}")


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
