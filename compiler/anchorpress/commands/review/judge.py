"""Validate a batch of verdicts and record it in the vault, for `judge` and `run`."""

from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from anchorpress.commands.review import recording
from anchorpress.commands.review.batch import Batch, read_batch
from anchorpress.commands.review.plan import Decision, Plan, RecordOptions
from anchorpress.commands.review.selection import Selection
from anchorpress.commands.writing.changes import Changes
from anchorpress.commands.writing.write import exclusive
from anchorpress.formats.registry import format_of, list_folder
from anchorpress.model.findings import Finding
from anchorpress.pipeline import Checked, check_vault
from anchorpress.project.consent import NO_CONSENT
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.project.options import CheckOptions
from anchorpress.project.record_fields import Fields
from anchorpress.project.review_records import read_reviews, review_files
from anchorpress.support.errors import AnchorpressError


@dataclass(frozen=True)
class Judged:
    batch: Batch
    decisions: list[Decision]  # none, if the batch is defective or empty
    kept: str | None = None  # the new file under `checks/`
    warnings: Sequence[Finding] = ()


@dataclass(frozen=True, kw_only=True)
class Judge:
    vault: Path
    options: CheckOptions  # `computations` says whether they may run
    selection: Selection
    record_options: RecordOptions
    apply: bool

    def judge(self, lines: Iterable[tuple[int, str]], defaults: Fields) -> Judged:
        with exclusive(self.vault) if self.apply else nullcontext():
            return self._judge(lines, defaults)

    def _judge(self, lines: Iterable[tuple[int, str]], defaults: Fields) -> Judged:
        changes = Changes(list_folder(self.vault))
        checked = check_vault(self.vault, replace(self.options, computations=False))
        project = checked.project
        self.refuse_other_formats(project)
        graph, dated = project.graph, self.record_options.date is not None
        stored = read_reviews(project.folder, review_files(project.folder))
        batch = read_batch(lines, graph, stored.records, self.selection, defaults, dated=dated)
        if batch.defects or not (batch.entries or batch.comments):
            return Judged(batch, [])
        dates = partial(recording.dates_in, project.folder)
        plan = Plan(batch, graph, stored, self.record_options, dates)
        if format_of(project).records_checks:
            checked = self._validate(plan.decisions, checked)
            recording.block_unwritable_notes(plan.decisions, changes)
        else:
            for decision in plan.decisions:
                decision.obstacles.append("only a Grounded Vault takes a booking")
        if not self.apply:
            return Judged(batch, plan.decisions)
        date = self.record_options.date or self.record_options.today
        kept = recording.record(changes, plan.new_lines(), date, plan.decisions)
        warnings = [finding for finding in checked.findings if finding.code == NO_CONSENT]
        return Judged(batch, plan.decisions, kept, warnings)

    def refuse_other_formats(self, project: LoadedProject) -> None:
        if self.apply and not format_of(project).records_checks:
            raise AnchorpressError("Verdicts can be booked only into a Grounded Vault.")

    def _validate(self, decisions: list[Decision], checked: Checked) -> Checked:
        """A vault's scripts are run only when a note that rests on one is about to be booked."""
        computing = [decision for decision in recording.to_write(decisions) if decision.computes]
        skipped = self.options.computations is False
        if computing and self.apply and not skipped:
            checked = check_vault(self.vault, self.options)
            skipped = checked.project.scripts_skipped
        for decision in computing if skipped else ():
            decision.obstacles.append("its computations were not run")
        recording.block_invalid_notes(decisions, checked)
        return checked
