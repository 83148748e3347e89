"""`anchorpress diff`: compare two editions."""

import json
from pathlib import Path

import click

from anchorpress.analysis.diff.changes import Comparison
from anchorpress.bundle.reading import load_bundle
from anchorpress.cli.reports.diff import as_json, as_text
from anchorpress.support.printing import one_line

_SITE = click.Path(exists=True, path_type=Path)


@click.command("diff")
@click.argument("old_site", type=_SITE)
@click.argument("new_site", type=_SITE)
@click.option("--format", "style", type=click.Choice(["text", "json"]), default="text")
def command(old_site: Path, new_site: Path, style: str) -> None:
    """Report what changed between two editions, and the sentences that each change affects.

    Each is a site's folder or its zip. The report may quote anything in either site; to publish
    the changes, use `build --since`.
    """
    comparison = Comparison(load_bundle(old_site), load_bundle(new_site))
    if style == "json":
        click.echo(json.dumps(as_json(comparison), indent=2))
    else:
        click.echo("\n".join(map(one_line, as_text(comparison))))
