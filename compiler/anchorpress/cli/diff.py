"""`anchorpress diff`: compare two editions."""

import json
from pathlib import Path

import click

from anchorpress.analysis.diff.changes import Comparison
from anchorpress.analysis.diff.published import open_published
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
    with open_published(old_site) as old, open_published(new_site) as new:
        comparison = Comparison(old, new)
        if style == "json":
            click.echo(json.dumps(as_json(comparison), indent=2))
        else:
            click.echo("\n".join(map(one_line, as_text(comparison))))
