"""The line that a finding points at."""

from anchorpress.check.rules.disclosure import DISCLOSURE
from anchorpress.errors import AnchorpressError
from anchorpress.findings import Finding
from anchorpress.pipeline import Checked
from anchorpress.read.folder import UnreadableError

_LENGTH = 160


class Excerpts:
    def __init__(self, checked: Checked) -> None:
        self._folder = checked.case.folder
        # Reports end up in logs, which must not quote what the site withholds.
        self._silent = {f.path for f in checked.findings if f.code == DISCLOSURE.code}
        self._path: str | None = None
        self._lines: list[str] = []

    def __call__(self, finding: Finding) -> str | None:
        path, line = finding.path, finding.line
        if path is None or line is None or path in self._silent or path not in self._folder:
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
