"""Trace a project for its author, withheld evidence included."""

from collections.abc import Callable, Container
from functools import partial
from typing import NamedTuple

from anchorpress.checks.private_paths import private_paths
from anchorpress.checks.tracing.findings import negation_finding, open_findings
from anchorpress.checks.tracing.messages import Messages
from anchorpress.checks.tracing.notes import Negated, Traced
from anchorpress.checks.tracing.run import Tracing
from anchorpress.model.findings import Finding
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.project.private_files import PrivateFiles
from anchorpress.support.caching import Memo

_BATCHES = 100


class Batch(NamedTuple):
    findings: list[Finding]
    notes: list[str]  # those in which there was anything to trace


def tracing_tasks(project: LoadedProject, memo: Memo) -> list[Callable[[], Batch]]:
    graph, private = project.graph, private_paths(project.graph)
    private |= _sharing_private_data(project, private)
    messages = Messages(graph, private)

    def findings_of(texts: list[Traced], negations: list[Negated]) -> list[Finding]:
        missing = (f for each in texts for f in open_findings(each, graph, messages.missing))
        return [*missing, *(negation_finding(n, graph, messages.negation(n)) for n in negations)]

    tracing = Tracing(project, memo, findings_of, private)

    def trace(notes: list[str]) -> Batch:
        results = tracing.by_note(notes)
        return Batch([f for _, own in results for f in own], [note for note, _ in results])

    notes = tracing.notes(project.scope)
    size = len(notes) // (1 if memo.lasts else _BATCHES) + 1  # see `Tracing.by_note`
    return [partial(trace, notes[start : start + size]) for start in range(0, len(notes), size)]


def _sharing_private_data(
    project: LoadedProject, private: Container[str | None]
) -> set[str | None]:
    """The sources whose dataset is a private one, or a copy of that."""
    sources = project.graph.of_kind("source")
    datasets = [(n.path, n.source.dataset) for n in sources if n.source and n.source.dataset]
    closed = PrivateFiles(project.folder, (file for path, file in datasets if path in private))
    return {path for path, dataset in datasets if path not in private and dataset in closed}
