"""Remove private text from findings, both for the site and for the author's reports."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from anchorpress.checks.private_paths import private_paths
from anchorpress.checks.rule import AnyRule
from anchorpress.disclose.comparisons import ComparisonFindings
from anchorpress.disclose.private_lines import unread_but_open, without_words
from anchorpress.model.findings import Finding, in_reading_order
from anchorpress.model.nodes import Node
from anchorpress.parsing.comments.ranges import has_comment
from anchorpress.parsing.problems import with_correction
from anchorpress.project.layout import Layout
from anchorpress.project.loaded_project import LoadedProject


class PublicFindings:
    """Publishes a finding only if every note it concerns is published, and only with its rule's
    generic text: the specific message may quote a source, script output or a hidden name."""

    def __init__(
        self,
        nodes: Mapping[str, Node],
        every: Sequence[Node],
        rules: Mapping[str, AnyRule],
        layout: Layout,
    ) -> None:
        """`nodes` are the published ones, and `every` all the notes of the project."""
        shown = [nodes[note.id] for note in every if note.id in nodes]
        self._layout = layout
        self._comparisons = ComparisonFindings(nodes)
        self._ids = {note.id for note in shown}
        self._paths = {note.path for note in shown}
        self._note_paths = {note.path for note in every}
        self._rules = rules

    def __call__(self, findings: Iterable[Finding]) -> tuple[Finding, ...]:
        public = [finding for finding in findings if self._is_public(finding)]
        # List a shared file's errors once: their count would reveal the number of hidden entries.
        shared = {self._reworded(f) for f in public if self._is_about_shared_file(f)}
        others = (self._reworded(f) for f in public if not self._is_about_shared_file(f))
        return tuple(sorted((*shared, *others), key=in_reading_order))

    def _is_about_shared_file(self, finding: Finding) -> bool:
        """An error in the manifest or a library as a whole, which every edition relies on."""
        path, library = finding.path or "", self._layout.library
        is_library = bool(library) and path.startswith(f"{library}/") and path.endswith(".json")
        shared = is_library or path == self._layout.manifest
        whole = not finding.mentions and path not in self._note_paths
        return shared and whole and finding.severity == "error"

    def _is_public(self, finding: Finding) -> bool:
        if self._rules[finding.code].for_author or not self._ids.issuperset(finding.mentions):
            return False
        if not self._comparisons.allows(finding):
            return False
        if finding.path is not None and finding.path in self._note_paths:
            return finding.path in self._paths
        return finding.path is None or bool(finding.mentions) or self._is_about_shared_file(finding)

    def _reworded(self, finding: Finding) -> Finding:
        rule = self._rules[finding.code]
        # In a file that notes share, a line number would reveal how many hidden ones precede it.
        own_file = finding.path in self._paths and (finding.path or "").lower().endswith(".md")
        # Under an objection it would vary with the order of booking, which may add a check date.
        line = finding.line if own_file and not (finding.query and finding.query.voids) else None
        # A library that cannot be read may serve only hidden notes, and be named after them.
        nameless = self._is_about_shared_file(finding) and finding.path != self._layout.manifest
        path = None if nameless else finding.path
        return Finding(rule.code, finding.severity, path, line, rule.summary, rule.fix)


def for_author(
    findings: Sequence[Finding], project: LoadedProject, rules: Mapping[str, AnyRule]
) -> Iterator[Finding]:
    """The findings without quotations from private notes, since reports end up in logs, and without
    advice that would publish such a note."""
    graph, corrects = project.graph, any(finding.correction for finding in findings)
    may_leak = any(finding.quoted or rules[finding.code].private_fix for finding in findings)
    private = private_paths(graph) if may_leak or corrects else set()
    wordless = private - unread_but_open(project) if corrects else set()
    for finding in findings:
        mentioned = (graph[name].path for name in finding.mentions if name in graph.nodes)
        if private and not private.isdisjoint((finding.path, *mentioned)):
            before, quoted, after = finding.message.rpartition(finding.quoted or "\0")
            message = f"{before}[withheld]{after}" if quoted else finding.message
            fix = rules[finding.code].private_fix or finding.fix
            finding = replace(finding, message=message, fix=fix, quoted="", in_terminal=())
        if (line := finding.correction) and not has_comment(line):
            shown = without_words(line) if finding.path in wordless else line
            finding = replace(finding, fix=with_correction(finding.fix, shown), correction="")
        yield finding
