"""List the files whose words no finding may repeat, since reports end up in logs."""

from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Privacy


def private_paths(graph: Graph) -> set[str | None]:
    """The files that are withheld from anyone, in whole or in part, with their distillates and
    the sources of confidential distillates."""
    nodes = graph.nodes
    owners = {node.owner for node in nodes.values() if _is_private(node.privacy)}
    for note in graph.pages() if owners else ():
        if note.privacy.confidential:
            owners.update(note.related("distils"))
        elif owners.intersection(note.related("distils")):
            owners.add(note.id)
    return {nodes[owner].path for owner in owners if owner in nodes} - {None}


def _is_private(privacy: Privacy) -> bool:
    return privacy.confidential or privacy.audiences is not None or privacy.takedown is not None
