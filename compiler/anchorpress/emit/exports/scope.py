"""Select the nodes that the exports hold."""

from collections.abc import Iterable

from anchorpress.model.edition import Edition
from anchorpress.model.nodes import EVIDENCE_KINDS, Node
from anchorpress.support.caching import cached


def is_exported(edition: Edition, node: Node) -> bool:
    """Some nodes are published only as pages, and not in the files meant for programs."""
    whole = edition.nodes[node.part_of] if node.part_of else node
    return not (node.privacy.pages_only or whole.privacy.pages_only)


def exported_chapters(edition: Edition) -> list[Node]:
    return [edition[name] for name in edition.chapters if is_exported(edition, edition[name])]


@cached
def exported_nodes(edition: Edition) -> list[Node]:
    """Chapters, their markers and assertions, all that they rest on, and its sources."""
    tops = [edition[chapter] for chapter in edition.chapters]
    tops += (*edition.of_kind("citation"), *edition.of_kind("posit"), *edition.of_kind("assertion"))
    nodes = edition.all_beneath(tops)
    return [*(node for node in nodes if node.kind != "source"), *sources_of(edition, nodes)]


def sources_of(edition: Edition, nodes: Iterable[Node]) -> list[Node]:
    """The sources among some nodes, and those that the evidence among them is from."""
    found = dict.fromkeys(
        node.id if node.kind == "source" else node.part_of
        for node in nodes
        if node.kind == "source" or node.kind in EVIDENCE_KINDS
    )
    return [edition[source] for source in found if source]
