"""Run the scripts of computations, and compare their output with the stated results.

The scripts are not sandboxed, so none runs without consent. They run with our own interpreter,
under a time and an output limit, in a fixed environment that has none of the user's secrets, so
that results do not depend on the machine.
"""

import os
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from anchorpress.formats.vault.layout import SCRIPTS
from anchorpress.formats.vault.link.distillates import source_type, split_command
from anchorpress.formats.vault.link.graph import Outcome
from anchorpress.formats.vault.link.vault import LinkedNote, LinkedVault
from anchorpress.formats.vault.read.statements import Declared
from anchorpress.project.consent import may_run
from anchorpress.project.folder import Folder
from anchorpress.project.options import Options
from anchorpress.support import limits
from anchorpress.support.caching import Memo
from anchorpress.support.line_ends import with_lf

if TYPE_CHECKING:
    from anchorpress.support.subprocesses.run import Completed

# Some installations of Python do not start without these.
_INHERITED = ("PYTHONHOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "SYSTEMROOT")
_FIXED = {
    "PYTHONUTF8": "1",
    "PYTHONIOENCODING": "utf-8",
    "PYTHONHASHSEED": "0",
    "PYTHONDONTWRITEBYTECODE": "1",
    "TZ": "UTC",
    "LC_ALL": "C.UTF-8",
}
_STOPPED = {
    "timed-out": "did not finish within {seconds} seconds and was stopped",
    "flooded": "printed more than the limit of {megabytes} MB and was stopped",
    "left-children": "left processes running, which were stopped",
    "not-started": "could not be started",
}


class Failure(NamedTuple):
    path: str
    line: int
    message: str
    quoted: str = ""  # the part of the message that gives results, which may be confidential


class Computed(NamedTuple):
    outcomes: dict[str, Outcome]  # by node ID, of each computation that ran or cannot run
    failures: list[Failure]
    skipped: list[str]  # valid scripts that were not run


class _Task(NamedTuple):
    linked: LinkedNote
    node: str
    declared: Declared

    @property
    def script(self) -> str:
        return split_command(self.declared.command)[0] or ""


def run_computations(
    vault: LinkedVault, scope: Sequence[LinkedNote], options: Options, memo: Memo
) -> Computed:
    folder, computed = vault.files.folder, Computed({}, [], [])

    def record(task: _Task, message: str | None, quoted: str = "") -> None:
        if message:
            computed.outcomes[task.node] = "failed"
            computed.failures.append(
                Failure(task.linked.note.path, task.declared.line, message, quoted)
            )
        else:
            computed.outcomes.setdefault(task.node, "matched")

    tasks = []
    for task in _tasks(scope):
        if problem := _declaration_problem(task.declared, folder):
            record(task, problem)
        else:
            tasks.append(task)
    scripts = sorted({task.script for task in tasks})
    if scripts and may_run(folder.root, scripts, options):
        for task, result in _results(tasks, vault, options, memo):
            record(task, *_run_problem(task.script, result, task.declared.result))
        return computed
    for task in tasks:
        if (outcome := options.recorded_outcomes.get(task.node)) in ("matched", "failed"):
            record(task, f"{task.script} failed before." if outcome == "failed" else None)
    return computed._replace(skipped=scripts)


def _results(
    tasks: Sequence[_Task], vault: LinkedVault, options: Options, memo: Memo
) -> Iterator[tuple[_Task, "Completed"]]:
    """Run each script once, or reuse its last result if its inputs have not changed."""
    folder, run = vault.files.folder, memo.table("computations")
    scripts = {task.script for task in tasks}
    shared = [path for path in folder.under(SCRIPTS) if path not in scripts]
    by_suffix = _by_suffix(folder.paths)
    results: dict[str, Completed] = {}
    for task in options.track(tasks, "Running computations"):
        if (script := task.script) not in results:
            inputs = [script, *shared, *_files_read(script, task.linked, vault, by_suffix)]
            versions = [(path, folder.version(path)) for path in inputs]
            results[script] = run(script, versions, _run, folder, script)
        yield task, results[script]


def _tasks(scope: Sequence[LinkedNote]) -> list[_Task]:
    return [
        _Task(linked, f"{linked.note.id}#^{statement.id}/computation", declared)
        for linked in scope
        if linked.note.type == "distillate" and source_type(linked.note) == "data"
        for statement in linked.note.statements
        for declared in statement.computations
    ]


def _declaration_problem(declared: Declared, folder: Folder) -> str | None:
    script, arguments = split_command(declared.command)
    if not script:
        return "The computation names no script."
    if arguments:
        return f"The computation passes arguments to {script}; a script takes none."
    if folder.is_behind_link(script):
        return f"The script {script} is behind a symbolic link, which is never followed."
    if not script.startswith(f"{SCRIPTS}/"):
        return f"The script {script} is outside {SCRIPTS}/."
    if script not in folder:
        return f"The script {script} does not exist."
    return None if declared.result else "The computation states no result."


def _by_suffix(paths: Sequence[str]) -> dict[str, list[str]]:
    """Group paths by extension, to skip those whose extension a script never mentions."""
    groups = defaultdict(list)
    for path in paths:
        suffix = os.path.splitext(path)[1]
        groups["" if suffix == ".py" else suffix].append(path)  # an import gives no suffix
    return groups


def _files_read(
    script: str, distillate: LinkedNote, vault: LinkedVault, by_suffix: dict[str, list[str]]
) -> list[str]:
    """The source's own dataset, and any other file whose name appears in the script."""
    folder = vault.files.folder
    code = folder.content(script).decode(errors="replace")
    named = [
        path
        for suffix, paths in by_suffix.items()
        if suffix in code
        for path in paths
        if (name := path.rpartition("/")[2]) in code or (name.endswith(".py") and name[:-3] in code)
    ]
    sources = [vault.notes[a.note] for a in distillate.in_role("representation") if a.note]
    return named + [a.note for source in sources for a in source.in_role("data") if a.note]


def _run(folder: Folder, script: str) -> "Completed":
    from anchorpress.support.subprocesses.run import run_bounded  # most vaults have no script

    return run_bounded(
        [sys.executable, "-B", str(folder.location(script))],
        cwd=folder.root,
        seconds=limits.COMPUTATION_SECONDS,
        output_bytes=limits.COMPUTATION_OUTPUT_BYTES,
        env={name: os.environ[name] for name in _INHERITED if name in os.environ} | _FIXED,
    )


def _run_problem(script: str, run: "Completed", stated: str | None) -> tuple[str | None, str]:
    """Return a `Failure`'s message (None on success), and the part of it that quotes output."""
    if run.outcome in _STOPPED:
        seconds, size = limits.COMPUTATION_SECONDS, limits.COMPUTATION_OUTPUT_BYTES
        why = _STOPPED[run.outcome].format(seconds=seconds, megabytes=size // limits.MEGABYTE)
        return f"{script} {why}.", ""
    if run.outcome == "failed":
        last_line = run.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        words = last_line[:200] or "no message"
        return f"{script} failed with exit status {run.exit_code}: {words}", words
    printed = unicodedata.normalize("NFC", with_lf(run.stdout).decode(errors="replace").strip())
    results = f"{printed[:200]!r}, not {stated!r}"
    return (None, "") if printed == stated else (f"{script} printed {results}.", results)
