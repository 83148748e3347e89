"""Quote the line that a finding points at, unless that line is private."""

from collections.abc import Mapping, Sequence

from anchorpress.checks.disclosure import COPY, DISCLOSURE
from anchorpress.checks.private_paths import private_paths
from anchorpress.checks.rule import AnyRule
from anchorpress.disclose.private_lines import unread_but_open, without_words
from anchorpress.model.findings import Finding
from anchorpress.parsing.excerpts import excerpt_of
from anchorpress.project.folder import UnreadableError
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.support.errors import AnchorpressError


class Excerpts:
    def __init__(
        self, project: LoadedProject, findings: Sequence[Finding], rules: Mapping[str, AnyRule]
    ) -> None:
        self._folder, self._rules = project.folder, rules
        # Reports end up in logs, which must not quote what the site withholds.
        self._unquotable = {f.path for f in findings if f.code in (DISCLOSURE.code, COPY.code)}
        self._unquotable |= private_paths(project.graph) if findings else set()
        quoted = any(
            f.correction is not None or rules[f.code].quotes_private_files for f in findings
        )
        self._wordless = self._unquotable - unread_but_open(project) if quoted else set()
        self._path: str | None = None
        self._lines: list[str] = []

    def __call__(self, finding: Finding) -> str | None:
        path, line = finding.path, finding.line
        if path is None or line is None or path not in self._folder:
            return None
        mistyped = finding.correction is not None
        if path in self._unquotable and not (
            mistyped or self._rules[finding.code].quotes_private_files
        ):
            return None
        if path != self._path:
            self._path, self._lines = path, self._read(path)
        text = self._lines[line - 1] if 0 < line <= len(self._lines) else ""
        if text.rstrip() == "---" and line == 1:  # the finding is about the note as a whole
            return None
        text = without_words(text) if path in self._wordless else text
        return excerpt_of(text) or None

    def _read(self, path: str) -> list[str]:
        try:
            return self._folder.text(path).split("\n")
        except (UnreadableError, AnchorpressError):
            return []
