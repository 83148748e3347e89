"""`anchorpress mcp`: serve a built site to an MCP client."""

import asyncio
from importlib import metadata
from pathlib import Path

import click

from anchorpress.bundle.reading import load_bundle
from anchorpress.commands.mcp.catalogue import Catalogue
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.printing import one_line


@click.command("mcp")
@click.argument("site", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--min-status",
    metavar="STATUS",
    help="Hide nodes below this status. A client can ask for a higher one, but not a lower one.",
)
def command(site: Path, min_status: str | None) -> None:
    """Serve a built site, or its zip, to an MCP client on standard input and output."""
    _require_sdk()
    from anchorpress.commands.mcp.stdio import serve

    catalogue = Catalogue(load_bundle(site), min_status)
    title = one_line(catalogue.bundle.project.title)
    click.echo(f"Serving “{title}” to an MCP client on standard input and output.", err=True)
    asyncio.run(serve(catalogue))


def _require_sdk() -> None:
    try:
        version = metadata.version("mcp")
    except metadata.PackageNotFoundError:
        version = None
    if version is None or version.partition(".")[0] != "2":
        found = f"{version} is" if version else "it is not"
        raise AnchorpressError(
            f"The server needs version 2 of the MCP SDK, and {found} installed. "
            "Run: pip install 'mcp>=2,<3'"
        )
