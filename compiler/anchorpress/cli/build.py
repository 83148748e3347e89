"""`anchorpress build`: validate a vault and write its site."""

from collections.abc import Iterator
from pathlib import Path

import click

from anchorpress.cli import arguments
from anchorpress.cli.consent import ConsentPrompt
from anchorpress.cli.memory import collector_paused, keep_until_exit
from anchorpress.cli.reports.text import as_text
from anchorpress.disclose.summary import SourceSummary, summarize_sources
from anchorpress.model.packed_edition import PackedEdition
from anchorpress.pipeline import Compiled, compile_vault
from anchorpress.project.options import BuildOptions
from anchorpress.publish.earlier_site import for_whom
from anchorpress.publish.file_ownership import SIGNATURE
from anchorpress.publish.stale_signatures import is_stale_beside
from anchorpress.publish.write_site import check_destinations, write_site
from anchorpress.support.printing import counted, one_line
from anchorpress.support.progress import track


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
@arguments.computations
@arguments.audience
@click.option("--min-status", metavar="STATUS", help="Leave out chapters below this status.")
@click.option(
    "--since",
    type=click.Path(exists=True, path_type=Path),
    metavar="SITE",
    help="An earlier site or its zip. Adds a page of what has changed since.",
)
@click.option("--pdf", is_flag=True, help="Add the report and each sidecar as PDF.")
@click.option(
    "--zip",
    "archive",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also write the site as one file, a BagIt bag.",
)
@arguments.source_format
def command(
    vault: Path,
    output: Path,
    config: Path | None,
    draft: bool,
    computations: bool | None,
    audience: str | None,
    min_status: str | None,
    since: Path | None,
    pdf: bool,
    archive: Path | None,
    source_format: str | None,
) -> None:
    """Validate a vault, and publish it as a website with its bundle."""
    options = BuildOptions(
        config=config,
        format=source_format,
        computations=computations,
        ask=ConsentPrompt(),
        draft=draft,
        audience=audience,
        min_status=min_status,
        since=since,
        pdf=pdf,
        remark=lambda words: click.echo(one_line(words), err=True),
        track=track,
    )
    check_destinations(vault, output, options, archive)
    if pdf:
        from anchorpress.emit.pdf.typesetter import require_typesetter

        require_typesetter()
    with collector_paused():
        packed, summary = _compile(vault, options)
        keep_until_exit(edition := packed.unpacked())
    pages, _, stale = write_site(edition, output, vault, options, archive)
    click.echo(summary)
    what = f"{counted(pages, 'page')}{' as a draft' if draft else ''} {for_whom(audience)}"
    click.echo(one_line(f"Built {what}. Open {output / 'index.html'}"))
    if left_out := edition.chapters_left_out:
        click.echo(one_line(f"Left out {counted(left_out, 'chapter')} below {min_status}."))
    for path in stale:
        click.echo(one_line(f"Removed the stale signature {path}. Sign the new edition."))
    if archive and is_stale_beside(archive, output):
        beside = archive.with_name(SIGNATURE)
        click.echo(one_line(f"The signature {beside} is stale: do not send it with this zip."))
    if audience:
        click.echo("It has restricted notes and no access control: give it only to this audience.")


def _compile(vault: Path, options: BuildOptions) -> tuple[PackedEdition, str]:
    """The edition and its summary of sources. The much larger parsed notes are freed on return."""
    compiled = compile_vault(vault, options)
    click.echo("\n".join([*as_text(compiled), compiled.summary()]))
    if compiled.edition is None:
        click.echo(_refusal(compiled))
        raise SystemExit(1)
    summaries, notes = summarize_sources(compiled.project.graph, compiled.edition)
    summary = "\n".join([*_table(summaries), "", *as_text(compiled, notes)])
    return PackedEdition(compiled.edition), summary


def _refusal(compiled: Compiled) -> str:
    blocking = sorted({f.code for f in compiled.findings if compiled.rules[f.code].stops_drafts})
    if blocking:
        return f"Nothing was built. Even a draft cannot be built with {' or '.join(blocking)}."
    return "Nothing was built. Fix the errors, or pass --draft to build in spite of them."


def _table(summaries: list[SourceSummary]) -> Iterator[str]:
    if summaries:
        yield "\nPublished from each source:"
    for summary in summaries:
        total = "" if summary.words is None else f" of {summary.words:,}"
        dataset = f" and the dataset ({summary.dataset})" if summary.dataset else ""
        licence = summary.licence or "not stated"
        shown = f"{summary.words_shown:,}{total} words{dataset}"
        yield one_line(f"  {summary.id} [{summary.level}]: {shown}; licence: {licence}")
