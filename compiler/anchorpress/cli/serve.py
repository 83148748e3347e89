"""`anchorpress serve`: preview the site locally."""

import threading
from contextlib import suppress
from pathlib import Path

import click

from anchorpress.cli import arguments
from anchorpress.cli.consent import ConsentPrompt
from anchorpress.cli.reports.text import as_text
from anchorpress.commands.serve.preview import Preview
from anchorpress.commands.serve.server import HOST, make_server
from anchorpress.commands.serve.watch import edits
from anchorpress.project.options import BuildOptions
from anchorpress.support.printing import printable
from anchorpress.support.progress import track


@click.command("serve")
@arguments.vault
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="0 picks a free port.",
)
@arguments.config
@click.option("--draft", is_flag=True, help="Show the vault in spite of errors.")
@arguments.computations
@arguments.audience
@arguments.source_format
def command(
    vault: Path,
    port: int,
    config: Path | None,
    draft: bool,
    computations: bool | None,
    audience: str | None,
    source_format: str | None,
) -> None:
    """Preview the site on this machine, and update it after each edit. Nothing is written."""
    options = BuildOptions(
        config=config,
        format=source_format,
        computations=computations,
        ask=ConsentPrompt(),
        draft=draft,
        audience=audience,
        track=track,
    )
    preview = Preview(vault, options)
    with make_server(preview, port) as server, suppress(KeyboardInterrupt):
        for count, _ in enumerate(edits(vault, config)):
            _refresh(preview)
            if count == 0:
                threading.Thread(target=server.serve_forever, daemon=True).start()
                click.echo(f"Open http://{HOST}:{server.server_port}/ (Ctrl-C stops the server)")


def _refresh(preview: Preview) -> None:
    if compiled := preview.refresh():
        errors = [finding for finding in compiled.findings if finding.severity == "error"]
        for line in as_text(compiled, errors):
            click.echo(line, err=True)
    outcome = "Not built" if preview.state.stale else "Built"
    click.echo(f"{outcome}: {printable(preview.state.summary)}", err=True)
