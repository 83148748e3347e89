"""Compare a vault before and after some edits, for anything that no fix may do."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator

from anchorpress.model.findings import Edit
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node
from anchorpress.model.prose import plain_text
from anchorpress.pipeline import Checked

# A verdict no longer counts, or something may be private.
_HARMFUL_NOTES = ("N-CHANGED", "N-WITHHELD")
_Harms = Iterator[tuple[str | None, str]]


def harms(before: Checked, after: Checked, edits: Collection[Edit]) -> dict[str | None, str]:
    """By the file in which it shows, the first harm, as the end of a sentence."""
    old, new = before.project.graph, after.project.graph
    found = [
        *_changed_claims(old, new),
        *_lowered(old, new),
        *_new_findings(before, after),
        *((f.edit.path, "it would not help") for f in after.defects if f.edit and f.edit in edits),
    ]
    return dict(reversed(found))


def _changed_claims(before: Graph, after: Graph) -> _Harms:
    """Parts are paired by their order, since a marker's ID changes with what it cites."""
    old, new = _by_note(before), _by_note(after)
    for name, nodes in old.items():
        others = new.get(name, [])
        if nodes != others and [*map(_words, nodes)] != [*map(_words, others)]:
            yield before[name].path, f"it would change the wording of {name}"


def _by_note(graph: Graph) -> dict[str, list[Node]]:
    notes = defaultdict(list)
    for node in graph.nodes.values():
        if node.kind != "missing" and not node.privacy.only_if_used:
            notes[node.owner].append(node)
    return notes


def _words(node: Node) -> tuple[object, ...]:
    posit = plain_text((*node.posit.rationale, *node.posit.question)) if node.posit else None
    return node.kind, node.title, node.text, posit, node.privacy


def _lowered(before: Graph, after: Graph) -> _Harms:
    """None can rise above its recorded checks, since no edit touches a status or a date."""
    rank = before.vocabulary.rank
    for note in before.pages():
        if note.status_info and rank(after.status(after[note.id])) < rank(before.status(note)):
            yield note.path, f"it would lower the status of {note.id}"


def _new_findings(before: Checked, after: Checked) -> _Harms:
    """A warning is no harm: it was true before, and a dead link only hid it."""
    gained = _grave(after) - _grave(before)
    return ((path, f"it would raise {code} in {path or 'the vault'}") for code, path in gained)


def _grave(checked: Checked) -> Counter[tuple[str, str | None]]:
    every = [*checked.defects, *(f for waiver in checked.waived for f in waiver.findings)]
    return Counter(
        (f.code, f.path) for f in every if f.severity == "error" or f.code in _HARMFUL_NOTES
    )
