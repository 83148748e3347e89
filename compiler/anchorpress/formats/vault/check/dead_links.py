"""Tell what a dead link was probably meant to be, and which findings only follow from it."""

from collections.abc import Iterable

from anchorpress.formats.vault.check.rule_context import RuleContext
from anchorpress.formats.vault.link.anchors import LAYERS
from anchorpress.formats.vault.link.vault import LinkedNote
from anchorpress.model.findings import Place
from anchorpress.project.link_targets import split_address
from anchorpress.project.linker import Anchor

_DEAD = ("no-file", "no-block", "no-id", "ambiguous")


def is_dead(anchor: Anchor) -> bool:
    """Whether E-ANCHOR is raised for it."""
    return anchor.required and anchor.state in _DEAD


def place_if_dead(linked: LinkedNote, anchor: Anchor) -> Place | None:
    return (linked.note.path, anchor.line) if is_dead(anchor) else None


def dead_counterpart(assertion: LinkedNote | None) -> Place | None:
    """Where an assertion's link to the other side of its dispute is dead."""
    dead = [*filter(is_dead, assertion.in_role("contested-with"))] if assertion else []
    return (assertion.note.path, dead[0].line) if assertion and dead else None


def dead_links_by_meaning(
    notes: Iterable[LinkedNote], context: RuleContext, *roles: str
) -> dict[str, tuple[LinkedNote, Anchor]]:
    """By a note, the first link that reaches no single note and was probably meant for it."""
    found: dict[str, tuple[LinkedNote, Anchor]] = {}
    for linked in notes:
        for anchor in linked.in_role(*roles):
            if anchor.state == "no-file" and (meant := meant_note(anchor, context)):
                found.setdefault(meant, (linked, anchor))
            for meant in anchor.found if anchor.state == "ambiguous" else ():
                found.setdefault(meant, (linked, anchor))
    return found


def meant_note(anchor: Anchor, context: RuleContext) -> str | None:
    """The note with the nearest name, in the layer that the link needs or starts with."""
    path = split_address(anchor.address)[0].partition("^")[0]
    folder = f"{path.partition('/')[0]}/"
    layer = LAYERS.get(anchor.role) or (folder if folder in LAYERS.values() else "")
    return context.suggestions.near(path, layer)


def broken_source(linked: LinkedNote | None, context: RuleContext) -> Place | None:
    """Where a distillate's link to its source is dead, or that source's link to its dataset."""
    if linked is None:
        return None
    reference = linked.note.fields.get("reference")
    if reference.text and not context.files.library.find(reference.text):
        return linked.note.path, reference.line
    for anchor in linked.in_role("representation", "data"):
        source = context.lookup(anchor.note) if anchor.role == "representation" else None
        if source and source.note.type == "representation":
            return broken_source(source, context)
        return place_if_dead(linked, anchor)
    return None
