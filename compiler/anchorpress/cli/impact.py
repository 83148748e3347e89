"""`anchorpress impact`: list what depends on a node."""

import json
import os
from pathlib import Path

import click

from anchorpress.analysis.impact.find_node import find_node
from anchorpress.cli import arguments
from anchorpress.cli.reports.impact import as_text, impact_of
from anchorpress.formats.registry import load_project
from anchorpress.project.options import Options
from anchorpress.support.printing import counted, one_line


@click.command("impact")
@arguments.vault
@click.argument("name", metavar="ID")
@click.option("--format", "style", type=click.Choice(["text", "json"]), default="text")
@arguments.config
@arguments.source_format
def command(
    vault: Path, name: str, style: str, config: Path | None, source_format: str | None
) -> None:
    """List the sentences that would lose support without a source, passage or assertion.

    ID may be a path, a file name or a wikilink. No script is run, and nothing is withheld.
    """
    project = load_project(vault, Options(config=config, format=source_format, computations=False))
    impact = impact_of(project.graph, find_node(project.graph, _relative_to_vault(vault, name)))
    if style == "json":
        click.echo(json.dumps(impact, indent=2))
    else:
        click.echo("\n".join(map(one_line, as_text(impact))))
    if errors := sum(finding.severity == "error" for finding in project.findings):
        advice = "so links may be missing from this answer. Run `anchorpress check`."
        click.echo(f"The vault has {counted(errors, 'error')}, {advice}", err=True)


def _relative_to_vault(vault: Path, name: str) -> str:
    """The name, or its path in the vault if it was given as a path from the working folder."""
    path, mark, block = name.partition("#")
    file, root = os.path.realpath(path), os.path.realpath(vault)
    if os.path.isfile(file) and Path(file).is_relative_to(root):
        return Path(file).relative_to(root).as_posix() + mark + block
    return name
