"""Trace note by note, and again only those notes that an edit has reached."""

from collections.abc import Callable, Container, Iterable, Iterator
from typing import Generic, TypeVar

from anchorpress.checks.tracing.claims import claims_in
from anchorpress.checks.tracing.datasets import Datasets
from anchorpress.checks.tracing.evidence import Evidence
from anchorpress.checks.tracing.languages import Languages
from anchorpress.checks.tracing.notes import Negated, Traced, negations_in, traced_texts
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Kind, Node
from anchorpress.model.pairs import pair_id
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.support.caching import Kept, Memo, Table

T = TypeVar("T")
_CLAIMING_NOTES: tuple[Kind, ...] = ("chapter", "assertion", "distillate")


class Tracing(Generic[T]):
    """Of the project's own graph, or of `shown`: the nodes that an edition publishes."""

    def __init__(
        self,
        project: LoadedProject,
        memo: Memo,
        use: Callable[[list[Traced], list[Negated]], T],
        use_depends_on: object,
        shown: Graph | None = None,
    ) -> None:
        self._whole, self._graph, self._use = project.graph, shown or project.graph, use
        self._published = shown is not None
        name, language = "published traces" if shown else "traces", project.settings.language
        self._lasts = memo.lasts
        self._kept: Kept[list[T]] = memo.kept(name, (language, use_depends_on))
        self._languages = Languages(project.graph, language)
        read = project.evidence_read
        if shown:
            read, project.evidence_read.entries = Table(read.entries), {}
        cells = memo.table(f"datasets for {name}") if memo.lasts else read
        datasets = Datasets(project.folder, project.graph, cells)
        self._evidence = Evidence(self._languages, datasets, read)
        if memo.lasts:
            self._outdate()

    def notes(self, among: Container[str] | None) -> list[str]:
        """Those that make claims."""
        graph = self._graph
        return [
            name
            for kind in _CLAIMING_NOTES
            for name in graph.index.by_kind.get(kind, ())
            if among is None or name in among
            if not graph[name].privacy.unreadable  # its frontmatter may be read as prose
        ]

    def by_note(self, notes: list[str]) -> list[tuple[str, T]]:
        """What `use` makes of each note that has a figure, a quotation or a doubtful negation.

        A memo that lasts keeps only the notes of the last call.
        """
        results = self._kept.results(notes, self._traced)
        return [(name, found[0]) for name, found in results.items() if found]

    def _traced(self, name: str) -> list[T]:
        graph = self._graph
        own = [node for node in graph.owned(name) if node.kind != "missing"]  # notes may share one
        claims, negations = claims_in(own, self._languages), negations_in(own, graph)
        if self._lasts:
            self._kept.reads(self._inputs(own, deep=bool(claims or negations)))
        if not (claims or negations):
            return []
        traced = traced_texts(claims, graph, self._evidence, published=self._published)
        return [self._use(list(traced), negations)]

    def _inputs(self, own: list[Node], *, deep: bool) -> Iterator[str]:
        """Whether a note has anything to trace depends only on what it rests on directly."""
        for node in own:
            yield from (node.id, *node.rests_on)
        if deep:
            yield from (pair_id(node, lower) for node in own for lower in node.rests_on)
            beneath = self._graph.all_beneath(own)
            homes = {name for node in beneath for name in (node.owner, node.part_of) if name}
            yield from (*homes, *(node.id for node in beneath))
            yield from (part.id for part in self._quotations(homes))

    def _quotations(self, notes: Iterable[str]) -> Iterator[Node]:
        for note in map(self._whole.__getitem__, notes):
            if note.source and note.source.type == "publication":
                yield from self._whole.parts(note.id)

    def _outdate(self) -> None:
        kept, whole = self._kept, self._whole
        followed = [self._graph.nodes]
        if self._published:  # of the project's own graph, only these are read
            read = (*whole.pages(), *self._quotations(whole.index.by_kind.get("source", ())))
            followed.append({node.id: node for node in read})
        for number, nodes in enumerate(followed):
            changed = kept.changes(f"nodes {number}", nodes)
            present = [nodes[name] for name in changed if name in nodes]
            homes = (name for node in present for name in (node.owner, node.part_of) if name)
            kept.outdate_readers((*changed, *homes))
        data = (node for node in whole.of_kind("source") if node.source and node.source.dataset)
        versions = {source.id: self._evidence.datasets.version(source) for source in data}
        kept.outdate_readers(kept.changes("datasets", versions))
        kept.outdate_readers(kept.changes("verdicts", self._graph.verdicts))
