"""The line that a finding points at."""

import re

from anchorpress.disclose.findings import private_paths
from anchorpress.formats.vault.check.frontmatter import FRONTMATTER
from anchorpress.formats.vault.check.privacy import COPY, DISCLOSURE
from anchorpress.model.findings import Finding
from anchorpress.parsing.comments.ranges import OPENERS
from anchorpress.pipeline import Checked
from anchorpress.project.folder import UnreadableError
from anchorpress.support.errors import AnchorpressError

_LENGTH = 160
_COMMENT = re.compile(f"({'|'.join(map(re.escape, OPENERS))}).+")


class Excerpts:
    def __init__(self, checked: Checked) -> None:
        self._folder = checked.project.folder
        # Reports end up in logs, which must not quote what the site withholds.
        self._silent = {f.path for f in checked.findings if f.code in (DISCLOSURE.code, COPY.code)}
        self._silent |= private_paths(checked.project.graph) if checked.findings else set()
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
        text = _COMMENT.sub(r"\1 …", text)
        half = _LENGTH // 2  # anchors and IDs stand at the end of a line
        return (text if len(text) <= _LENGTH else f"{text[:half]} … {text[-half:]}") or None

    def _read(self, path: str) -> list[str]:
        try:
            return self._folder.text(path).split("\n")
        except (UnreadableError, AnchorpressError):
            return []
