"""Find the warnings to show beside a node: that it is disputed or superseded."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence

from anchorpress.model.graph import Graph
from anchorpress.model.nodes import EVIDENCE_KINDS, Node
from anchorpress.support.caching import cached


class Cautions:
    def __init__(self, edition: Graph) -> None:
        self._nodes = edition.nodes
        self._found: dict[str, dict[tuple[str, str], None]] = defaultdict(dict)
        for node in edition.relating("contests"):
            for rival in node.related("contests"):
                if rival != node.id:  # either side may have declared it
                    self._found[node.id]["contests", rival] = None
                    self._found[rival]["contests", node.id] = None
        for node in edition.relating("superseded-by"):
            for old in (node.id, *node.related("distils")):
                for new in node.related("superseded-by"):
                    self._found[old]["superseded-by", new] = None

    @property
    def nodes(self) -> Container[str]:
        return self._found.keys()

    def of(self, node: Node) -> Sequence[tuple[str, Node]]:
        """Each with the kind of its relation. Evidence is superseded with its source."""
        own = self._found.get(node.id)
        home = self._found.get(node.part_of or "") if node.kind in EVIDENCE_KINDS else None
        if not own and not home:
            return ()
        found = [*(own or ()), *(pair for pair in home or () if pair[0] == "superseded-by")]
        return [(kind, self._nodes[other]) for kind, other in found]

    def disputes(self, nodes: Iterable[Node]) -> list[tuple[Node, Node]]:
        """Each pair of opposed nodes once."""
        found: dict[frozenset[str], tuple[Node, Node]] = {}
        for node in nodes:
            for rival in self.rivals(node) if node.id in self._found else ():
                found.setdefault(frozenset((node.id, rival.id)), (node, rival))
        return list(found.values())

    def rivals(self, node: Node) -> list[Node]:
        found = self._found.get(node.id, ())
        return [self._nodes[other] for kind, other in found if kind == "contests"]


cautions_of = cached(Cautions)
