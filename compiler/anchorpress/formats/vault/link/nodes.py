"""Helpers for building the nodes of any type of note."""

from collections.abc import Sequence

from msgspec.structs import replace

from anchorpress.formats.vault.link.anchors import NEED_BLOCK, VaultLinker
from anchorpress.formats.vault.read.notes import VaultNote
from anchorpress.model.nodes import Node, Relation, Section
from anchorpress.model.prose import Block
from anchorpress.parsing.fields import wikilink
from anchorpress.project.linker import Anchor


def topics_of(note: VaultNote) -> list[tuple[str, int]]:
    """Each topic that a note names, with its line number."""
    named = ((wikilink(item) or item.text, item.line) for item in note.fields.get("topics").items)
    return [(topic, line) for topic, line in named if topic]


def topic_relations(note: VaultNote, linker: VaultLinker) -> list[Relation]:
    """Topics without a map are added to the linker's `unknown_topics`."""
    maps = {}
    for topic, line in topics_of(note):
        if topic_map := linker.topic_map(topic):
            maps[topic_map] = Relation("in-topic", topic_map)
        else:
            linker.unknown_topics += ((topic, line),)
    return list(maps.values())


def linked_sections(sections: Sequence[Section], linker: VaultLinker) -> tuple[Section, ...]:
    linked = []
    for part in sections:
        if part.role != "statements":
            linked.append(Section(part.role, part.title, linker.prose(part.prose)))
            continue
        linked.append(Section(part.role, part.title, ()))
        # Other text among the statements may qualify them, so it is kept.
        if remarks := tuple(filter(_is_remark, part.prose)):
            linked.append(Section("other", "", linker.prose(remarks)))
    return tuple(linked)


def _is_remark(block: Block) -> bool:
    return block.kind in ("paragraph", "callout", "table") and not block.anchor


def missing_node(owner: str, name: str, may_mean: tuple[str, ...] = ()) -> Node:
    """The placeholder for a broken anchor's target. Its ID gets a prefix if it could collide."""
    taken = bool(may_mean) or name.startswith(("references/", "missing/", "withheld/"))
    return Node(
        id=f"missing/{name}" if taken or not name else name,
        kind="missing",
        owner=owner,
        title=name,
        relations=tuple(Relation("may-mean", note) for note in may_mean),
    )


def anchor_target(anchor: Anchor, wanted: str, linker: VaultLinker, nodes: list[Node]) -> str:
    """Return the ID of an anchor's target. If that is not valid, add a `missing` node for it."""
    target = linker.resolver.targets.get(anchor.note or "")
    if target and target.type == wanted and anchor.state == "resolved":
        if anchor.role not in NEED_BLOCK:
            return anchor.found[0]
        if wanted == "representation" or anchor.block in target.statement_ids:
            return anchor.target
    absent_block = target and target.type == wanted and anchor.state == "no-block"
    meant = anchor.found or linker.resolver.restricted_near(anchor.address)
    node = missing_node(linker.origin, anchor.target, meant)
    nodes.append(replace(node, id=anchor.target) if absent_block else node)
    return nodes[-1].id
