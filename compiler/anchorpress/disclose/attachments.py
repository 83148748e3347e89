"""Collect the datasets and scripts published at level `full`. No folder is ever copied."""

import csv
import hashlib
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import PurePosixPath

from anchorpress.checks.rule import Defect
from anchorpress.disclose.visibility import Policy
from anchorpress.model.addresses import safe_name
from anchorpress.model.nodes import DataPreview, Node
from anchorpress.parsing.csv_tables import DELIMITED, read_table
from anchorpress.project.folder import UnreadableError
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.project.private_files import PrivateFiles
from anchorpress.support import limits

# A browser shows or saves these. Any other kind might run as a page, and so is served as text.
_SAFE = frozenset({".csv", ".tsv", ".txt", ".json", ".jsonl", ".xlsx", ".ods", ".parquet", ".zip"})
_SPREADSHEETS = (".xlsx", ".xlsm", ".ods")
_PRIVATE = "belongs to a withheld text too"


class Attachments:
    def __init__(self, project: LoadedProject, policy: Policy) -> None:
        self._folder, self._graph, self._policy = project.folder, project.graph, policy
        self._scripts = project.layout.scripts
        self.datasets: dict[str, str] = {}  # by source, the path in the site
        self.files: dict[str, bytes] = {}
        self.previews: dict[str, DataPreview] = {}  # by source
        self.scripts: dict[str, str] = {}  # by computation, the script's text
        self.withheld: list[Defect] = []

    def add_datasets(self, sources: Iterable[Node]) -> None:
        for source in sources:
            if source.source and (path := source.source.dataset):
                content = self._folder.content(path)
                if why := self._refusal(path, content):
                    self._withhold(source, path, why)
                else:
                    self._add_dataset(source.id, path, content)

    def add_scripts(self, computations: Iterable[Node]) -> None:
        for node in computations:
            path = node.computation.script if node.computation else ""
            if path in self._private_scripts:
                self._withhold(node, path, _PRIVATE)
            elif self._scripts and path.startswith(f"{self._scripts}/") and path in self._folder:
                with suppress(UnreadableError):
                    self.scripts[node.id] = self._folder.text(path)

    def _refusal(self, path: str, content: bytes) -> str | None:
        is_note = path.lower().endswith(".md") and any(n.path == path for n in self._policy.notes)
        if is_note or path in self._private_datasets:
            return _PRIVATE
        if path.lower().endswith(_SPREADSHEETS):
            from anchorpress.originals.spreadsheets import may_have_hidden_parts  # seldom needed

            if may_have_hidden_parts(content):
                return "may have hidden sheets, rows, columns or comments"
        return None

    @cached_property
    def _private_datasets(self) -> PrivateFiles:
        closed = (n.source for n in self._policy.notes if n.source and self._policy.is_private(n))
        return PrivateFiles(self._folder, (source.dataset for source in closed if source.dataset))

    @cached_property
    def _private_scripts(self) -> set[str]:
        closed = filter(self._policy.is_private, self._graph.of_kind("computation"))
        return {node.computation.script for node in closed if node.computation} - {""}

    def _withhold(self, node: Node, path: str, why: str) -> None:
        message = f"{path} is left out: it {why}."
        self.withheld.append(Defect(self._graph[node.owner].path, node.line, message))

    def _add_dataset(self, source: str, path: str, content: bytes) -> None:
        file = PurePosixPath(path)
        suffix = file.suffix.lower()
        name = safe_name(file.stem) + suffix if suffix in _SAFE else f"{safe_name(file.name)}.txt"
        place = f"files/data/{hashlib.sha256(path.encode()).hexdigest()[:8]}/{name}"
        self.datasets[source], self.files[place] = place, content
        if suffix in DELIMITED:
            with suppress(UnreadableError, csv.Error):
                if table := read_table(self._folder.text(path, limits.ATTACHMENT_BYTES)):
                    self.previews[source] = table
