"""`anchorpress check`: validate a vault and report its findings."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

import click
from msgspec import structs

from anchorpress.cli import arguments
from anchorpress.cli.consent import ConsentPrompt
from anchorpress.cli.memory import collector_paused, keep_until_exit
from anchorpress.cli.reports.github import as_github
from anchorpress.cli.reports.json import as_json
from anchorpress.cli.reports.sarif import as_sarif
from anchorpress.cli.reports.text import as_text
from anchorpress.formats.registry import format_of
from anchorpress.pipeline import Checked, check_vault
from anchorpress.project.options import CheckOptions
from anchorpress.support.printing import counted, one_line
from anchorpress.support.progress import track

_WRITERS: dict[str, Callable[[Checked], Iterator[str]]] = {
    "json": as_json,
    "sarif": as_sarif,
    "github": as_github,
}


@click.command("check")
@arguments.vault
@click.option("--chapter", help="Check only this chapter and what it rests on. Warnings fail too.")
@arguments.computations
@click.option(
    "--min-coverage",
    type=click.FloatRange(0, 1),
    metavar="SHARE",
    help="The minimum share of a document's passages that statements should cite.",
)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--fix", is_flag=True, help="Mend the findings that have one right answer.")
@click.option("--diff", is_flag=True, help="Print what --fix would change, and write nothing.")
@click.option("--format", "style", type=click.Choice(["text", *_WRITERS]), default="text")
@arguments.config
@arguments.source_format
def command(
    vault: Path,
    chapter: str | None,
    computations: bool | None,
    min_coverage: float | None,
    strict: bool,
    fix: bool,
    diff: bool,
    style: str,
    config: Path | None,
    source_format: str | None,
) -> None:
    """Validate a vault, and report every finding."""
    if min_coverage is not None and math.isnan(min_coverage):  # no range excludes it
        raise click.BadParameter("nan is not a number from 0 to 1.", param_hint="'--min-coverage'")
    options = CheckOptions(
        chapter=chapter and _relative_to_vault(vault, chapter),
        computations=computations,
        ask=ConsentPrompt(),
        min_coverage=min_coverage,
        config=config,
        format=source_format,
        track=track,
    )
    if fix or diff:
        checked, closing, pending = _fix(vault, options, style, apply=not diff)
    else:
        checked, closing, pending = *_check(vault, options, style), False
    failed = pending or checked.fails(strict=strict or chapter is not None)
    if checked.project.scripts_skipped:
        closing.append("Computations were not run.")
    if chapter is not None and not pending:
        if left_out := format_of(checked.project).left_out_of_chapter:
            closing.append(f"Left out, since they need the whole vault: {left_out}.")
        closing.append(f"{one_line(chapter)} is {'not ready' if failed else 'ready'}.")
    click.echo("\n".join(closing), err=diff or style != "text")
    raise SystemExit(int(failed))


def _check(vault: Path, options: CheckOptions, style: str) -> tuple[Checked, list[str]]:
    """Print the findings. Returns them with the closing lines."""
    with collector_paused():
        checked = check_vault(vault, options)
    keep_until_exit(checked)
    closing = [checked.summary()]
    if any(finding.edit for finding in checked.findings):
        from anchorpress.commands.fix.fixable import fixable

        mended = {finding for own in fixable(checked).values() for finding in own}
        if count := len(mended.intersection(checked.findings)):
            closing.append(f"--fix can mend {counted(count, 'finding')}.")
        findings = [
            structs.replace(f, fix=f"{f.fix} Or run `check --fix`.") if f in mended else f
            for f in checked.findings
        ]
        checked = replace(checked, findings=findings)
    for line in _WRITERS.get(style, as_text)(checked):
        click.echo(line)
    return checked, closing


def _fix(
    vault: Path, options: CheckOptions, style: str, *, apply: bool
) -> tuple[Checked, list[str], bool]:
    """As `_check`, and whether changes are yet to be written.

    Standard output holds one thing that a program can read: the report, or else the diff.
    """
    from anchorpress.cli.reports import fix as report
    from anchorpress.commands.fix.run import fix_vault

    fixed = fix_vault(vault, options, apply=apply)
    checked, is_text = fixed.remaining, style == "text"
    for line in report.as_text(fixed, applied=apply):
        click.echo(line, err=not (is_text and apply))
    if not apply:
        report.print_diff(fixed, err=not is_text)
    if style == "json":
        lines = as_json(checked, fixes=report.as_records(fixed))
    else:
        lines = _WRITERS.get(style, as_text)(checked)
    for line in lines:
        click.echo(line, err=is_text and not apply)
    pending = not apply and bool(fixed.changes)
    left = f"That would leave {checked.summary()}" if pending else checked.summary()
    return checked, [*report.summary(fixed, applied=apply), left], pending


def _relative_to_vault(vault: Path, chapter: str) -> str:
    """The chapter's name, or its path in the vault if given as a path from the working folder."""
    file, root = Path(chapter).resolve(), vault.resolve()
    inside = file.is_file() and file.is_relative_to(root)
    return file.relative_to(root).as_posix() if inside else chapter
