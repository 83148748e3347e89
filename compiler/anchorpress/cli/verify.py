"""`anchorpress verify`: check a built site against its digests, its bundle or its vault."""

import json
from pathlib import Path

import click

from anchorpress.cli import arguments
from anchorpress.cli.consent import ConsentPrompt
from anchorpress.commands.verify.report import as_json, as_text
from anchorpress.commands.verify.run import verify_site
from anchorpress.project.options import BuildOptions
from anchorpress.support.printing import one_line
from anchorpress.support.progress import track


@click.command("verify")
@click.argument("site", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--key",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="PUBLIC_KEY",
    help="Also require a signature by this SSH key, or by one in this allowed_signers file.",
)
@click.option(
    "--signature",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="The signature, if it is neither in the site nor beside its zip.",
)
@click.option(
    "--vault",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Also rebuild this vault, and compare every file.",
)
@arguments.config
@arguments.source_format
@arguments.computations
@click.option(
    "--since",
    type=click.Path(exists=True, path_type=Path),
    metavar="SITE",
    help="The earlier site that was passed to `build --since`, if any.",
)
@click.option("--format", "style", type=click.Choice(["text", "json"]), default="text")
def command(
    site: Path,
    key: Path | None,
    signature: Path | None,
    vault: Path | None,
    config: Path | None,
    source_format: str | None,
    computations: bool | None,
    since: Path | None,
    style: str,
) -> None:
    """Check that a site, or its zip, agrees with its digests and its bundle.

    This shows consistency. Only --key shows who published the site. It needs no network.
    """
    if vault is None and (config or source_format or since):
        raise click.UsageError("--config, --from and --since are for a rebuild: add --vault.")
    if signature and key is None:
        raise click.UsageError("A signature can only be checked against a key: add --key.")
    result = verify_site(site, track, key=key, signature=signature)
    if vault:
        from anchorpress.commands.verify.rebuild import compare_with_vault

        options = BuildOptions(
            config=config,
            format=source_format,
            computations=computations,
            ask=ConsentPrompt(),
            since=since,
            track=track,
        )
        compare_with_vault(site, vault, options, result)
    if style == "json":
        click.echo(json.dumps(as_json(result), indent=2))
    else:
        click.echo("\n".join(map(one_line, as_text(result))))
    raise SystemExit(int(bool(result.problems)))
