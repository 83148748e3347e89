"""Add to a loaded project what tracing finds in it, withheld evidence included."""

from dataclasses import replace

from anchorpress.checks.private_paths import private_paths
from anchorpress.checks.queries import with_queries
from anchorpress.checks.tracing.findings import negation_finding, open_findings
from anchorpress.checks.tracing.messages import Messages
from anchorpress.checks.tracing.notes import Negated, Traced
from anchorpress.checks.tracing.run import Tracing
from anchorpress.model.findings import Finding
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.support.caching import Memo


def with_tracing(project: LoadedProject, memo: Memo) -> LoadedProject:
    graph, private = project.graph, private_paths(project.graph)
    messages = Messages(graph, private)

    def findings_of(texts: list[Traced], negations: list[Negated]) -> list[Finding]:
        return [
            *(
                finding
                for each in texts
                for finding in open_findings(each, graph, messages.missing)
            ),
            *(negation_finding(each, graph, messages.negation(each)) for each in negations),
        ]

    by_note = list(Tracing(project, memo).by_note(project.scope, findings_of, private))
    findings = [finding for _, own in by_note for finding in own]
    return replace(
        project,
        graph=with_queries(graph, findings, project.settings.allow),
        untraced=graph,
        traced_notes=frozenset(note for note, _ in by_note),
        findings=[*project.findings, *findings],
    )
