"""`anchorpress review`: its subcommands `stats`, `emit`, `judge` and `run`."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NoReturn

import click

from anchorpress.cli import review_options
from anchorpress.cli.consent import ConsentPrompt
from anchorpress.commands.review import summary
from anchorpress.commands.review.answer_cache import AnswerCache
from anchorpress.commands.review.files import json_lines, read_lines, refuse_to_overwrite
from anchorpress.commands.review.judge import Judge, Judged
from anchorpress.commands.review.plan import RecordOptions
from anchorpress.commands.review.run_reviewer import Reviewer, default_name, run_reviewer
from anchorpress.commands.review.selection import Selection, default_scope, path_prefix, tally
from anchorpress.disclose.visibility import Policy
from anchorpress.formats.registry import load_project
from anchorpress.model.pairs import Pair
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.project.options import CheckOptions
from anchorpress.project.record_fields import NO_OBJECT
from anchorpress.project.review_prompts import prompt_records
from anchorpress.support.atomic_write import replace_file
from anchorpress.support.printing import counted, one_line
from anchorpress.support.progress import track
from anchorpress.support.source_date import today

_MOST_DEFECTS = 50
_PRIVATE = ("confidential", "restricted", "withdrawn")


@dataclass(frozen=True)
class _SharedOptions:
    vault: Path
    scope: str | None
    path: str
    config: Path | None
    source_format: str | None
    pending: bool = False
    doubtful: bool = False
    apply: bool = False
    date: str | None = None
    computations: bool | None = None
    accept_sample: bool = False

    def check_options(self, *, computations: bool | None) -> CheckOptions:
        return CheckOptions(
            config=self.config,
            format=self.source_format,
            computations=computations,
            ask=ConsentPrompt(),
            track=track,
        )

    def select(self) -> tuple[LoadedProject, list[Pair]]:
        project = load_project(self.vault, self.check_options(computations=False))
        scope = self.scope or (None if self.doubtful else default_scope(project.graph))
        selection = Selection(scope, path_prefix(self.path), self.pending, self.doubtful)
        if not (pairs := selection.pairs(project.graph)):
            others = len(replace(selection, scope="chapter").pairs(project.graph))
            hint = f" --scope chapter selects {counted(others, 'pair')}." if others else ""
            if bare := sum(not pair.reviewable for pair in project.graph.pairs()):
                hint += f" Left out for having no text on one side: {counted(bare, 'pair')}."
            _fail([f"No {'doubtful ' * self.doubtful}pair is selected.{hint}"])
        return project, pairs

    def judge(self) -> Judge:
        return Judge(
            vault=self.vault,
            options=self.check_options(computations=self.computations),
            selection=Selection(self.scope, path_prefix(self.path)),
            record_options=RecordOptions(today(), self.date, self.accept_sample),
            apply=self.apply,
        )


@click.group("review")
def command() -> None:
    """Have a model or a person judge claims against their evidence, and record the verdicts."""


@command.command()
@review_options.selection
def stats(**shared: Any) -> None:
    """Count the pairs, and how many of them have a verdict."""
    project, pairs = _SharedOptions(**shared).select()
    notes = len({pair.note for pair in pairs})
    _print(summary.table(tally(pairs, project.graph)))
    _print([f"{counted(len(pairs), 'pair')} in {counted(notes, 'note')}."])


@command.command()
@review_options.selection
@review_options.narrowing
@click.option(
    "--out",
    required=True,
    type=click.Path(dir_okay=False, allow_dash=True, path_type=Path),
    help="The JSON Lines file to write, or - for standard output.",
)
def emit(out: Path, **shared: Any) -> None:
    """Write one prompt for each pair, for a reviewer of your choice."""
    project, pairs = _SharedOptions(**shared).select()
    content = json_lines(prompt_records(pairs, project.graph.nodes))
    if str(out) == "-":
        click.echo(content, nl=False)
    else:
        refuse_to_overwrite(out)
        replace_file(out.resolve(), content)
        _print([f"Wrote {counted(len(pairs), 'prompt')} to {out}."])
    _warn_of_withheld(project, pairs)


@command.command()
@review_options.selection
@click.option(
    "--verdicts",
    required=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="The answered prompts, or the export of a review page.",
)
@review_options.recording
@click.option("--person", is_flag=True, help="The prompts were answered by a person.")
@click.option("--accept-sample", is_flag=True, help="Accept a passed sample for a whole note.")
def judge(verdicts: Path, reviewer: str | None, person: bool, **shared: Any) -> None:
    """Read a file of verdicts, and show or record the check dates that they give.

    A note with computations gets a date only after its scripts have run, with your consent.
    """
    defaults = {"reviewer_kind": "person" if person else "machine", "reviewer": reviewer or ""}
    options = _SharedOptions(**shared)
    _report(options.judge().judge(read_lines(verdicts), defaults), str(verdicts), options.apply)


@command.command()
@review_options.selection
@review_options.narrowing
@click.option(
    "--command",
    "command_line",
    required=True,
    metavar="CMD",
    help="Reads a prompt on standard input, and prints the answer.",
)
@click.option(
    "--jobs", type=click.IntRange(1, 64), default=4, show_default=True, help="Parallel calls."
)
@click.option(
    "--timeout",
    type=click.IntRange(1),
    default=300,
    show_default=True,
    metavar="SECONDS",
    help="The time limit for one call.",
)
@click.option("--fresh", is_flag=True, help="Ignore saved answers, and ask again.")
@review_options.recording
def run(
    command_line: str, jobs: int, timeout: int, fresh: bool, reviewer: str | None, **shared: Any
) -> None:
    """Pipe each prompt to a command, and show or record its verdicts.

    Answers are saved at once. Run it again to continue after an interruption, or to add --apply.
    """
    options, name = _SharedOptions(**shared), default_name(command_line)
    project, pairs = options.select()
    options.judge().refuse_other_formats(project)
    _warn_of_withheld(project, pairs)
    model = Reviewer(command_line, reviewer or name, timeout, jobs)
    cache = AnswerCache(options.vault, command_line, model.name)
    if fresh:
        cache.forget({pair.id for pair in pairs})
    answers, failures = run_reviewer(model, pairs, cache)
    if len(answers) < len(pairs):
        causes = _capped(f"{failure.pair}: {failure.cause}" for failure in failures)
        count = f"{len(answers):,} of {counted(len(pairs), 'pair')} answered."
        _fail([*causes, f"{count} Nothing was recorded. Run this again to ask for the rest."])
    # The vault is read anew: it may have been edited while the command was answering.
    lines = enumerate(json_lines(answers).decode().split("\n")[:-1], 1)
    _report(options.judge().judge(lines, {"reviewer_kind": "machine"}), "answers", options.apply)


def _report(judged: Judged, name: str, applied: bool) -> None:
    batch = judged.batch
    if batch.defects:
        defects = _capped(f"{name}:{line}: {message}" for line, message in batch.defects)
        if batch.defects[0] == (1, NO_OBJECT):
            defects.append("Verdicts are JSON objects, one after another or in an array: not CSV.")
        _fail([*defects, f"{counted(len(batch.defects), 'invalid record')}. Nothing was recorded."])
    if not (batch.entries or batch.comments):
        _fail([*summary.left_out(batch), "The batch has no verdict to record."])
    _print(f"{f.severity} {f.code}: {f.message} {f.fix}" for f in judged.warnings)
    _print(summary.comments(batch))
    _print(summary.decision_lines(judged.decisions, applied=applied))
    _print(summary.left_out(batch))
    _print([summary.summary(judged.decisions, applied=applied)])
    if not applied:
        _print(["Nothing was written. Add --apply to record the verdicts and the check dates."])
    else:
        _print([f"The verdicts are saved in {judged.kept or 'checks/ already'}."])


def _warn_of_withheld(project: LoadedProject, pairs: list[Pair]) -> None:
    policy = Policy(project, None)
    private = sum(
        any(policy.withheld(node, cited=True) in _PRIVATE for node in (pair.upper, *pair.lower))
        for pair in pairs
    )
    if private:
        prompts = counted(private, "prompt")
        click.echo(f"Confidential, restricted or withdrawn text is in {prompts}.", err=True)


def _capped(lines: Iterable[str]) -> list[str]:
    every = list(lines)
    rest = len(every) - _MOST_DEFECTS
    return [*every[:_MOST_DEFECTS], f"… and {rest:,} more."] if rest > 0 else every


def _print(lines: Iterable[str]) -> None:
    for line in lines:
        click.echo(one_line(line))


def _fail(lines: Iterable[str]) -> NoReturn:
    _print(lines)
    raise SystemExit(1)
