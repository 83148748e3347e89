"""Find the evidence at the foot of a text's chains, and what of it cannot be seen."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from anchorpress.model.graph import Graph
from anchorpress.model.nodes import EVIDENCE_KINDS, Node
from anchorpress.model.prose import plain_text


@dataclass
class Foot:
    evidence: list[Node] = field(default_factory=list)  # passages, quotations and computations
    sources: dict[str, Node] = field(default_factory=dict)
    summarized: list[Node] = field(default_factory=list)  # sources that are cited as a whole
    withheld: bool = False  # in an edition, some of it is not shown
    broken: bool = False  # a chain ends at a dead link, which has its own finding
    textless: bool = False  # a chain ends at a source of which the project has no words
    # The authors' own words where no evidence is: a claim about a whole source, or a posit.
    stand_ins: list[tuple[Node, str]] = field(default_factory=list)

    @property
    def datasets(self) -> list[Node]:
        return [node for node in self.sources.values() if node.source and node.source.dataset]


def foot_of(graph: Graph, holders: Iterable[Node], *, published: bool) -> Foot:
    foot, own = Foot(), {node.id: node for node in holders}
    for node in graph.all_beneath(own.values()):
        if node.posit:
            foot.stand_ins.append((node, plain_text(node.posit.rationale)))
        elif node.kind in EVIDENCE_KINDS:
            _add_evidence(foot, node, graph)
        elif node.kind == "source":
            _add_whole_source(foot, node)
        elif not node.rests_on:
            foot.withheld |= bool(node.withheld)
            foot.broken |= node.kind == "missing"
            foot.textless |= node.kind != "missing"
        for lower in graph.beneath(node):
            if _is_textless_source(lower):
                _end_at(foot, node, is_holder=node.id in own)
    data = (node.source for node in foot.sources.values() if node.source)
    if any(source.type == "data" and not source.dataset for source in data):
        foot.withheld |= published
        foot.broken |= not published
    return foot


def _add_evidence(foot: Foot, node: Node, graph: Graph) -> None:
    hidden_header = any(c.key == "table-header" and c.text is None for c in node.context)
    foot.withheld |= bool(node.withheld or node.redacted or hidden_header)
    foot.textless |= not (node.text or node.withheld)
    if node.text:
        foot.evidence.append(node)
    if node.part_of and graph[node.part_of].source:
        foot.sources[node.part_of] = graph[node.part_of]
    else:
        foot.broken = True  # its source's title or date may be what holds a figure


def _add_whole_source(foot: Foot, source: Node) -> None:
    foot.sources[source.id] = source
    foot.withheld |= bool(source.withheld)
    if summary_of(source):
        foot.summarized.append(source)


def _is_textless_source(node: Node) -> bool:
    return node.kind == "source" and not (node.rests_on or summary_of(node))


def _end_at(foot: Foot, upper: Node, *, is_holder: bool) -> None:
    """A figure that even the authors' note on a source lacks has nothing at all beneath it."""
    foot.withheld |= bool(upper.withheld or (upper.redacted and not is_holder))
    if is_holder or not upper.text:
        foot.textless = True
    else:
        notes = (plain_text(section.prose) for section in upper.sections)
        foot.stand_ins.append((upper, "\n".join((upper.text, *notes))))


def summary_of(source: Node) -> str:
    return "\n".join(plain_text(part.prose) for part in source.sections if part.role == "summary")
