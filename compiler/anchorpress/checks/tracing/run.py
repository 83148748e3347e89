"""Trace note by note, and again only those notes that an edit has reached."""

from collections.abc import Callable, Container, Iterator
from itertools import groupby
from operator import attrgetter
from typing import TypeVar

from anchorpress.checks.tracing.claims import claims_in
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
_CLAIMING_NOTES = ("chapter", "assertion", "distillate")


class Tracing:
    """Of the project's own graph, or of `shown`: the nodes that an edition publishes."""

    def __init__(self, project: LoadedProject, memo: Memo, shown: Graph | None = None) -> None:
        self._whole, self._graph = project.graph, shown or project.graph
        self._published = shown is not None
        self._memo, self._name = memo, "published traces" if shown else "traces"
        self._languages = Languages(project.graph, project.settings.language)
        datasets = Datasets(project.folder, project.graph, memo.table(f"datasets for {self._name}"))
        self._evidence = Evidence(self._languages, datasets)

    def by_note(
        self,
        notes: Container[str] | None,
        use: Callable[[list[Traced], list[Negated]], T],
        use_depends_on: object,
    ) -> Iterator[tuple[str, T]]:
        """What `use` makes of each note that has a figure, a quotation or a doubtful negation."""
        earlier = self._memo.table(self._name)
        settings = self._languages.default, use_depends_on
        version = self._memo.table(f"settings for {self._name}")(None, settings, object)
        for note, group in groupby(self._graph.nodes.values(), attrgetter("owner")):
            if self._graph[note].kind in _CLAIMING_NOTES and (notes is None or note in notes):
                own = list(group)
                if self._memo.lasts:
                    result = earlier(own[0].id, (version, self._inputs(own)), self._used, own, use)
                else:
                    result = self._used(own, use)
                if result is not None:
                    yield note, result

    def _used(self, own: list[Node], use: Callable[[list[Traced], list[Negated]], T]) -> T | None:
        claims, negations = claims_in(own, self._languages), negations_in(own, self._graph)
        if not (claims or negations):
            return None
        traced = traced_texts(claims, self._graph, self._evidence, published=self._published)
        return use(list(traced), negations)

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
            [self._evidence.datasets.version(source) for source in data],
            [graph.verdicts.get(pair) for pair in pairs] if graph.verdicts else None,
        )
