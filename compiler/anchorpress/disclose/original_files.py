"""Collect the originals that `facsimiles: files` publishes: those that show nothing more."""

import hashlib
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import pairwise
from pathlib import PurePosixPath

from msgspec.structs import replace

from anchorpress.checks.rule import Defect
from anchorpress.disclose.visibility import Policy
from anchorpress.model.addresses import safe_name
from anchorpress.model.nodes import Node
from anchorpress.model.originals import ORIGINALS
from anchorpress.model.prose import Block, Image, Prose, paragraph, pieces
from anchorpress.originals.document import UnreadableOriginalError
from anchorpress.originals.match import Sought
from anchorpress.project.comparisons.located import Original
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.project.private_files import PrivateFiles
from anchorpress.support import limits
from anchorpress.support.caching import Memo

# A browser shows or saves these. Any other kind might run as a page, and so is served as text.
SAFE_SUFFIXES = frozenset({".pdf", ".docx", ".odt", ".epub", ".txt"})


def open_sources(
    project: LoadedProject, shown: Mapping[str, Node]
) -> Iterator[tuple[Node, Original]]:
    """The documents that an edition shows in full, if their originals are to be published."""
    for note, original in project.originals.items():
        if (source := shown.get(note)) and source.source and source.source.level == "full":
            yield source, original


def folder_of(source: str) -> str:
    return f"{ORIGINALS}/{hashlib.sha256(source.encode()).hexdigest()[:12]}"


class OriginalFiles:
    def __init__(
        self, project: LoadedProject, policy: Policy, shown: Mapping[str, Node], memo: Memo
    ) -> None:
        self._project, self._folder, self._policy = project, project.folder, policy
        self._examined = memo.table("published originals")
        self.places: dict[str, str] = {}  # by source, the path in the site
        self.files: dict[str, bytes] = {}
        self.withheld: list[Defect] = []
        self.absent: list[Defect] = []
        for source, original in open_sources(project, shown):
            parts = (project.located.get(part.id) for part in project.graph.parts(source.id))
            outcomes = {located.match.outcome for located in parts if located}
            if "unreadable" in outcomes:  # which has a note of its own
                continue
            if original.path:
                self._add(source, original.path)
            elif outcomes:
                message = "The original is not at hand, so the site cannot offer it."
                self.absent.append(Defect(source.path, 1, message, "Build where it is kept."))

    def _add(self, source: Node, path: str) -> None:
        inputs = path, self._folder.version(path), source.title, source.whole_prose
        why, content = self._refusal(source, path), b""
        if not why:
            why, content = self._examined(source.id, inputs, self._examine, source, path)
        if why:
            self.withheld.append(Defect(source.path, 1, f"{path} is left out: it {why}."))
            return
        suffix = PurePosixPath(path).suffix.lower()
        # Named after the source, since nothing else publishes the file's own name.
        name = safe_name(source.id.rpartition("/")[2])
        place = f"{folder_of(source.id)}/{name}{suffix if suffix in SAFE_SUFFIXES else '.txt'}"
        self.places[source.id], self.files[place] = place, content

    def _refusal(self, source: Node, path: str) -> str | None:
        policy, located = self._policy, self._project.located
        withdrawn = any(node.owner == source.id for node in policy.withdrawn)
        if source.withheld or source.redacted or withdrawn:
            return "holds words that are withdrawn or withheld"
        if any(note.privacy.unreadable for note in policy.notes):
            return "may belong to a note whose frontmatter cannot be read"
        if self._folder.size(path) > limits.ORIGINAL_BYTES:
            return f"is larger than the limit of {limits.ORIGINAL_BYTES // limits.MEGABYTE} MB"
        if path in self._private:
            return "belongs to a withheld text too"
        compared = (located.get(part.id) for part in self._project.graph.parts(source.id))
        if any(each and each.match.outcome in ("differs", "not-found") for each in compared):
            return "differs from its copy"
        return None

    def _examine(self, source: Node, path: str) -> tuple[str | None, bytes]:
        # The readers take long to import.
        from anchorpress.originals.hidden.parts import hidden_part
        from anchorpress.originals.matching.finder import Finder
        from anchorpress.originals.reading import read_original
        from anchorpress.originals.worker import run_job

        content, prose = self._folder.content(path), source.whole_prose
        pictures = len({piece.source for piece in pieces(prose) if isinstance(piece, Image)})
        words = f"{source.title}\n{source.text}"
        keep = not self._project.settings.audiences  # or else it may be a restricted one
        try:
            finder = Finder(read_original(content, path, keep=keep))
            hidden = run_job(hidden_part, content, path, words, pictures)
        except UnreadableOriginalError as error:
            return error.problem, b""
        if hidden:
            return f"has {hidden}", b""
        blocks = [*paragraph(source.title or ""), *_leaves(prose)]
        matches = [finder.find(Sought((block,))) for block in blocks]
        outcomes = (m.outcome for block, m in zip(blocks, matches, strict=True) if block.anchor)
        if not {"differs", "not-found"}.isdisjoint(outcomes):
            return "differs from its copy", b""
        if not finder.is_covered_by(matches):
            # Words that stand twice are found in one place only. A neighbour tells the two apart.
            matches += (finder.find(Sought(pair)) for pair in pairwise(blocks))
        if not finder.is_covered_by(matches):
            return "holds words that its copy does not", b""
        return None, content

    @cached_property
    def _private(self) -> PrivateFiles:
        """The originals and datasets of notes that are private, in whole or in part."""
        graph, policy, originals = self._project.graph, self._policy, self._project.originals
        notes = {note.id for note in policy.notes if policy.is_private(note)}
        notes |= {node.owner for node in policy.withdrawn if node.quoted}
        notes |= {
            name
            for name in originals
            if any(policy.is_private(graph[work]) for work in graph[name].related("distils"))
        }
        paths = [originals[note].path for note in notes if note in originals]
        paths += (source.dataset for note in notes if (source := graph[note].source))
        return PrivateFiles(self._folder, filter(None, paths))


def _leaves(prose: Prose) -> Iterator[Block]:
    """Each block with words of its own. A table's row stays whole."""
    for block in prose:
        if block.kind == "row" or not block.children:
            yield block
            continue
        if block.inlines:
            yield replace(block, kind="paragraph", children=())
        yield from _leaves(block.children)
