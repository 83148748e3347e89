"""List the files whose words no finding may repeat, since reports end up in logs."""

from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Privacy


def private_paths(graph: Graph, *, withdrawn: bool = True) -> set[str | None]:
    """The files that are withheld from anyone, in whole or in part, with their distillates and
    the sources of confidential distillates. Without `withdrawn`, a takedown does not count."""
    nodes = graph.nodes
    owners = {node.owner for node in graph.limited() if _is_private(node.privacy, withdrawn)}
    for note in graph.pages() if owners else ():
        if note.privacy.confidential:
            owners.update(note.related("distils"))
        elif owners.intersection(note.related("distils")):
            owners.add(note.id)
    return {nodes[owner].path for owner in owners if owner in nodes} - {None}


def _is_private(privacy: Privacy, withdrawn: bool) -> bool:
    is_closed = privacy.confidential or privacy.audiences is not None
    return is_closed or (withdrawn and privacy.takedown is not None)
