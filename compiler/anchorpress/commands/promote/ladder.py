"""Read a format's ladder, and what a note rests on, from the graph."""

from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node
from anchorpress.model.statuses import Vocabulary

VALIDATION = "validation"
_UPWARD = ("distillate", "assertion", "chapter")


def rungs(vocabulary: Vocabulary) -> list[str]:
    """The statuses that can be earned, lowest first."""
    words = vocabulary.words
    return [status for status in words if status == vocabulary.floor or words[status].rank]


def notes_upward(graph: Graph) -> list[Node]:
    """The notes that have a status, each after all that it rests on."""
    notes = (note for note in graph.pages() if note.status_info)
    return sorted(notes, key=lambda note: _UPWARD.index(note.kind))


def written_status(note: Node) -> str | None:
    """The status in a note's frontmatter, if that is clear."""
    own = note.status_info
    if own is None or any(reason.code == "unknown-status" for reason in own.reasons):
        return None
    return own.declared or own.status


def earned_status(note: Node) -> str | None:
    return note.status_info.status if note.status_info else None


def sources_of(note: Node, graph: Graph) -> list[Node]:
    return [graph[source] for source in note.related("distils")]


def evidence_of(note: Node, graph: Graph) -> list[Node]:
    """What a note, or any of its statements or sentences, rests on directly."""
    return [lower for upper in (note, *graph.parts(note.id)) for lower in graph.beneath(upper)]


def last_edit(note: Node, graph: Graph) -> tuple[str, str]:
    """The latest `updated` of a note and its source, and whose it is. Earlier checks are stale."""
    return max((own.fact("updated") or "", own.id) for own in (note, *sources_of(note, graph)))
