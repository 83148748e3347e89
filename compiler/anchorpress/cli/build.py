"""`anchorpress build`."""

from collections.abc import Iterator
from pathlib import Path

import click

from anchorpress.building import write_site
from anchorpress.cli import arguments
from anchorpress.cli.terminal import counted, one_line, track
from anchorpress.disclose.account import SourceAccount, account_for
from anchorpress.formats import ALL_RULES
from anchorpress.options import BuildOptions
from anchorpress.pipeline import Compiled, compile_vault
from anchorpress.publish import check_output
from anchorpress.report.text import as_text, summary


@click.command("build")
@arguments.vault
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    default="site",
    show_default=True,
    help="The folder to write: a new or empty one, or an earlier site, which is replaced.",
)
@arguments.config
@click.option("--draft", is_flag=True, help="Build in spite of errors. Every page says so.")
@arguments.no_computations
@arguments.audience
@click.option("--min-status", metavar="STATUS", help="Leave out chapters below this status.")
@arguments.source_format
def command(
    vault: Path,
    output: Path,
    config: Path | None,
    draft: bool,
    no_computations: bool,
    audience: str | None,
    min_status: str | None,
    source_format: str | None,
) -> None:
    """Validate a vault, and publish it as a website with its bundle."""
    check_output(output, vault)
    options = BuildOptions(
        config=config,
        format=source_format,
        computations=not no_computations,
        draft=draft,
        audience=audience,
        min_status=min_status,
        track=track,
    )
    compiled = compile_vault(vault, options)
    click.echo("\n".join([*as_text(compiled), summary(compiled)]))
    if compiled.edition is None:
        click.echo(_refusal(compiled))
        raise SystemExit(1)
    pages = write_site(compiled.edition, output, vault, track=track)
    accounts, notes = account_for(compiled.case.graph, compiled.edition)
    click.echo("\n".join([*_table(accounts), "", *as_text(compiled, notes)]))
    what = f"{counted(pages, 'page')}{' as a draft' if draft else ''}"
    click.echo(f"Built {what}. Open {one_line(str(output / 'index.html'))}")


def _refusal(compiled: Compiled) -> str:
    firm = sorted({f.code for f in compiled.findings if ALL_RULES[f.code].stops_drafts})
    if firm:
        return f"Nothing was built. Not even a draft gets past {' or '.join(firm)}."
    return "Nothing was built. Fix the errors, or pass --draft to build in spite of them."


def _table(accounts: list[SourceAccount]) -> Iterator[str]:
    if accounts:
        yield "\nWhat went out of each source:"
    for account in accounts:
        total = "" if account.words is None else f" of {account.words:,}"
        dataset = f" and the dataset ({account.dataset})" if account.dataset else ""
        licence = account.licence or "not stated"
        shown = f"{account.words_shown:,}{total} words{dataset}"
        yield one_line(f"  {account.id} [{account.level}]: {shown}; licence: {licence}")
