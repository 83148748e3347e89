"""Trace note by note, and again only those notes that an edit has reached."""

from collections.abc import Callable, Container, Iterable, Iterator
from itertools import groupby
from operator import attrgetter
from typing import Generic, TypeVar

from anchorpress.checks.tracing.claims import Claim, Holders, claims_in
from anchorpress.checks.tracing.datasets import Datasets
from anchorpress.checks.tracing.evidence import Evidence
from anchorpress.checks.tracing.languages import Languages
from anchorpress.checks.tracing.notes import Negated, Traced, negations_in, traced_texts
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node
from anchorpress.model.pairs import pair_id
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.support.caching import Memo

T = TypeVar("T")
_Claims = dict[Holders, list[Claim]]
_CLAIMING_NOTES = ("chapter", "assertion", "distillate")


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
        self._languages = Languages(project.graph, language)
        datasets = Datasets(project.folder, project.graph, memo.table(f"datasets for {name}"))
        self._evidence = Evidence(self._languages, datasets)

    def notes(self, among: Container[str] | None) -> list[list[Node]]:
        """The nodes of each note that makes claims."""
        return [
            list(own)
            for note, own in groupby(self._graph.nodes.values(), attrgetter("owner"))
            if self._graph[note].kind in _CLAIMING_NOTES and (among is None or note in among)
            if not self._graph[note].privacy.unreadable  # its frontmatter may be read as prose
        ]

    def by_note(self, notes: Iterable[list[Node]]) -> Iterator[tuple[str, T]]:
        """What `use` makes of each note that has a figure, a quotation or a doubtful negation."""
        nodes = self._graph.nodes
        for own in notes:
            name = own[0].id
            if self._lasts:
                linked = [nodes[lower] for node in own for lower in node.rests_on]
                found = self._claimed(name, (self._version, own, linked), self._claims, own)
            else:
                found = self._claims(own)
            if found:
                inputs = (self._version, self._inputs(own)) if self._lasts else object()
                yield own[0].owner, self._traced(name, inputs, self._used, *found)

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
