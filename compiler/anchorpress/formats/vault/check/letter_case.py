"""The rule for links that reach their target only because capital letters are ignored."""

from collections.abc import Iterator

from anchorpress.checks.rule import Defect, Example
from anchorpress.formats.vault.check.edits import in_own_case, is_editable, respelling
from anchorpress.formats.vault.check.rule_context import RuleContext, VaultRule
from anchorpress.formats.vault.layout import NoteType
from anchorpress.formats.vault.link.nodes import topics_of
from anchorpress.formats.vault.link.vault import LinkedNote
from anchorpress.model.findings import Edit
from anchorpress.project.linker import Anchor


def _in_other_case(context: RuleContext) -> Iterator[Defect]:
    types: tuple[NoteType, ...] = ("distillate", "assertion", "moc", "chapter", "glossary")
    for linked in context.unsettled_of_type(*types):
        yield from _links(linked)
    for linked in context.unsettled_of_type("distillate", "assertion"):
        yield from _topics(linked, context)


def _links(linked: LinkedNote) -> Iterator[Defect]:
    for anchor in linked.anchors:
        if anchor.state != "resolved" or anchor.address.startswith(anchor.found[0]):
            continue
        if anchor.quoted or _is_wording(anchor, linked):
            continue
        if (own := in_own_case(anchor)) != anchor.address:
            message = f"[[{anchor.address}]] differs in case from its target's name."
            place, edit = (linked.note.path, anchor.line), respelling(linked, anchor, own)
            yield Defect(*place, message, f"Write [[{own}]].", edit=edit)


def _is_wording(anchor: Anchor, linked: LinkedNote) -> bool:
    """Obsidian shows a short link as it was typed. In a map it is an entry, and no sentence."""
    is_short = not (anchor.required or anchor.alias or "/" in anchor.address)
    return is_short and anchor.role == "body" and linked.note.type != "moc"


def _topics(linked: LinkedNote, context: RuleContext) -> Iterator[Defect]:
    note, resolver = linked.note, context.vault.resolver
    for typed, line in topics_of(note):
        topic_map = resolver.topic_map(typed)
        own = topic_map and resolver.targets[topic_map].topic
        if own and own != typed and own.lower() == typed.lower():
            message = f"The topic “{typed}” differs in case from its map's."
            edit = Edit("retarget", note.path, "topics", typed, own) if is_editable(note) else None
            yield Defect(note.path, line, message, f"Write [[{own}]].", edit=edit)


LETTER_CASE = VaultRule(
    code="N-CASE",
    summary="A link or a topic has other capitals than the name of its target.",
    why="""Obsidian and Anchorpress follow it, but a program that tells capitals from small letters
    does not, as on Linux or GitHub. Links in sources and quotations raise nothing, nor does a short
    link that is a word of the text, such as `[[Meter]]`.""",
    fix="Spell it as the target is spelt. `check --fix` does that.",
    example=Example("glossary/meter.md", "/metering-cut-use]]", "/Metering-cut-use]]"),
    across=_in_other_case,
    for_author=True,
)
