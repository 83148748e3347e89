"""The line that a finding points at."""

from anchorpress.check.rules.disclosure import DISCLOSURE
from anchorpress.check.rules.frontmatter import FRONTMATTER
from anchorpress.errors import AnchorpressError
from anchorpress.findings import Finding
from anchorpress.graph.graph import Graph
from anchorpress.graph.nodes import Guard
from anchorpress.pipeline import Checked
from anchorpress.read.folder import UnreadableError

_LENGTH = 160


class Excerpts:
    def __init__(self, checked: Checked) -> None:
        self._folder = checked.case.folder
        # Reports end up in logs, which must not quote what the site withholds.
        self._silent = {f.path for f in checked.findings if f.code == DISCLOSURE.code}
        self._silent |= _guarded_paths(checked.case.graph) if checked.findings else set()
        self._path: str | None = None
        self._lines: list[str] = []

    def __call__(self, finding: Finding) -> str | None:
        path, line = finding.path, finding.line
        if path is None or line is None or path not in self._folder:
            return None
        if path in self._silent and finding.code != FRONTMATTER.code:
            return None
        if path != self._path:
            self._path, self._lines = path, self._read(path)
        text = self._lines[line - 1].strip() if 0 < line <= len(self._lines) else ""
        if text == "---" and line == 1:  # the finding is about the note as a whole
            return None
        half = _LENGTH // 2  # anchors and IDs stand at the end of a line
        return (text if len(text) <= _LENGTH else f"{text[:half]} … {text[-half:]}") or None

    def _read(self, path: str) -> list[str]:
        try:
            return self._folder.text(path).split("\n")
        except (UnreadableError, AnchorpressError):
            return []


def _guarded_paths(graph: Graph) -> set[str]:
    """The files that are withheld from anyone, in whole or in part, and their distillates."""
    nodes = graph.nodes
    owners = {node.owner for node in nodes.values() if _is_guarded(node.guard)}
    owners |= {node.id for node in nodes.values() if owners.intersection(node.related("distils"))}
    return {path for owner in owners if owner in nodes and (path := nodes[owner].path)}


def _is_guarded(guard: Guard) -> bool:
    return guard.confidential or guard.audiences is not None or guard.takedown is not None
