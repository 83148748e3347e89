"""Trace note by note, and again only those notes that an edit has reached."""

from collections.abc import Callable, Container, Iterable, Iterator
from typing import Generic, TypeVar

from anchorpress.checks.tracing.claims import Claim, Holders, claims_in
from anchorpress.checks.tracing.datasets import Datasets
from anchorpress.checks.tracing.evidence import Evidence
from anchorpress.checks.tracing.languages import Languages
from anchorpress.checks.tracing.notes import Negated, Traced, negations_in, traced_texts
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Kind, Node
from anchorpress.model.pairs import pair_id
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.support.caching import Memo, Table, changed_keys

T = TypeVar("T")
_Claims = dict[Holders, list[Claim]]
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
        self._claimed, self._traced = memo.table(f"claims for {name}"), memo.table(name)
        self._version = memo.table(f"settings for {name}")(None, (language, use_depends_on), object)
        self._quiet = set() if shown else self._still_quiet(memo.table("quiet notes"))
        self._languages = Languages(project.graph, language)
        read = project.evidence_read
        if shown:
            read, project.evidence_read.entries = Table(read.entries), {}
        cells = memo.table(f"datasets for {name}") if memo.lasts else read
        datasets = Datasets(project.folder, project.graph, cells)
        self._evidence = Evidence(self._languages, datasets, read)

    def notes(self, among: Container[str] | None) -> list[str]:
        """Those that make claims."""
        graph = self._graph
        return [
            name
            for kind in _CLAIMING_NOTES
            for name in graph.index.by_kind.get(kind, ())
            if name not in self._quiet and (among is None or name in among)
            if not graph[name].privacy.unreadable  # its frontmatter may be read as prose
        ]

    def by_note(self, notes: Iterable[str]) -> Iterator[tuple[str, T]]:
        """What `use` makes of each note that has a figure, a quotation or a doubtful negation."""
        nodes = self._graph.nodes
        for name in notes:
            own = [n for n in self._graph.owned(name) if n.kind != "missing"]  # notes may share one
            if self._lasts:
                linked = [nodes[lower] for node in own for lower in node.rests_on]
                found = self._claimed(name, (self._version, own, linked), self._claims, own)
            else:
                found = self._claims(own)
            if found:
                inputs = (self._version, self._inputs(own)) if self._lasts else object()
                yield name, self._traced(name, inputs, self._used, *found)
            else:
                self._quiet.add(name)

    def _still_quiet(self, kept: Table) -> set[str]:
        """The notes that had nothing to trace, less those that an edit has reached."""
        graph = self._graph
        version, before, quiet = kept.earlier(None) or (None, {}, set())
        still: set[str] = set()
        if version is self._version:
            changed = changed_keys(before, graph.nodes)
            own = (nodes[n] for nodes in (before, graph.nodes) for n in changed if n in nodes)
            above = (upper for name in changed for upper in graph.above(name))
            still = quiet - {node.owner for node in (*own, *above)}
        kept(None, object(), lambda: (self._version, graph.nodes, still))
        return still

    def _claims(self, own: list[Node]) -> tuple[_Claims, list[Negated]] | None:
        claims, negations = claims_in(own, self._languages), negations_in(own, self._graph)
        return (claims, negations) if claims or negations else None

    def _used(self, claims: _Claims, negations: list[Negated]) -> T:
        traced = traced_texts(claims, self._graph, self._evidence, published=self._published)
        return self._use(list(traced), negations)

    def _inputs(self, own: list[Node]) -> object:
        graph = self._graph
        beneath = graph.all_beneath(own)
        homes = dict.fromkeys(name for n in beneath for name in (n.owner, n.part_of) if name)
        notes = [graph[name] for name in homes]
        data = (node for node in notes if node.source and node.source.dataset)
        pairs = (pair_id(node, lower) for node in own for lower in node.rests_on)
        return (
            beneath,
            notes,
            [self._whole[name] for name in homes] if self._published else None,
            [self._whole.parts(n.id) for n in notes if n.source and n.source.type == "publication"],
            [self._evidence.datasets.version(source) for source in data],
            [graph.verdicts.get(pair) for pair in pairs] if graph.verdicts else None,
        )
