"""What the nodes of every type of note have in common."""

import re
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from anchorpress.formats.vault.link.anchors import Anchor, Linker
from anchorpress.formats.vault.read.notes import Note
from anchorpress.model.nodes import Fact, Kind, Node, Relation, Section
from anchorpress.model.prose import Block, Link
from anchorpress.parsing.fields import day, wikilink
from anchorpress.project.settings import LANGUAGE_TAG


def page_node(note: Note, kind: Kind, linker: Linker, **fields: Any) -> Node:
    """The node of a note itself. `fields` add to what any note has, or replace it."""
    dates = _dates(note.text_of("created"), note.text_of("updated"))
    lang = note.text_of("lang")
    named = [linker.inline(link) for link in note.heading_links]
    common: dict[str, Any] = {
        "slug": note.id.partition("/")[2] or note.id,
        "title": note.heading or note.text_of("title") or note.slug,
        "lang": lang.replace("_", "-") if lang and re.match(LANGUAGE_TAG, lang) else None,
        "privacy": note.privacy,
        "named": tuple(link for link in named if isinstance(link, Link)),
    }
    fields["facts"] = (*fields.get("facts", ()), *dates)
    return Node(id=note.id, kind=kind, owner=note.id, path=note.path, line=1, **common | fields)


@lru_cache(maxsize=4096)
def _dates(created: str | None, updated: str | None) -> tuple[Fact, ...]:
    return facts(created=day(created), updated=day(updated))


def facts(**values: str | None) -> tuple[Fact, ...]:
    return tuple(Fact(key.replace("_", "-"), value) for key, value in values.items() if value)


def topics_of(note: Note) -> list[tuple[str, int]]:
    """Each topic that a note names, with its line."""
    named = ((wikilink(item) or item.text, item.line) for item in note.fields.get("topics").items)
    return [(topic, line) for topic, line in named if topic]


def topic_relations(note: Note, linker: Linker) -> list[Relation]:
    maps = dict.fromkeys(linker.resolver.topic_map(topic) for topic, _ in topics_of(note))
    return [Relation("in-topic", topic_map) for topic_map in maps if topic_map]


def linked_sections(sections: list[Section], linker: Linker) -> tuple[Section, ...]:
    linked = []
    for part in sections:
        if part.role != "statements":
            linked.append(Section(part.role, part.title, linker.prose(part.prose)))
            continue
        linked.append(Section(part.role, part.title, ()))
        # What stands among the statements and is none may qualify them, so it is not dropped.
        if remarks := tuple(filter(_is_remark, part.prose)):
            linked.append(Section("other", "", linker.prose(remarks)))
    return tuple(linked)


def _is_remark(block: Block) -> bool:
    return block.kind in ("paragraph", "callout", "table") and not block.anchor


def missing_node(owner: str, name: str, may_mean: tuple[str, ...] = ()) -> Node:
    """What a dead anchor ends at. Its ID is the name itself, unless that may be a real note's."""
    taken = bool(may_mean) or name.startswith(("references/", "missing/", "withheld/"))
    return Node(
        id=f"missing/{name}" if taken or not name else name,
        kind="missing",
        owner=owner,
        title=name,
        relations=tuple(Relation("may-mean", note) for note in may_mean),
    )


def ground(anchor: Anchor, wanted: str, linker: Linker, nodes: list[Node]) -> str:
    """The ID that an anchor rests on: a part of a note of the wanted type, or a `missing` node."""
    outline = linker.resolver.outlines.get(anchor.note or "")
    if outline and outline.type == wanted and anchor.state == "resolved":
        if anchor.role not in ("grounding", "statement"):
            return anchor.found[0]
        if wanted == "representation" or anchor.block in outline.statement_ids:
            return anchor.target
    absent_block = outline and outline.type == wanted and anchor.state == "no-block"
    meant = anchor.found or linker.resolver.restricted_near(anchor.address)
    node = missing_node(linker.origin, anchor.target, meant)
    nodes.append(replace(node, id=anchor.target) if absent_block else node)
    return nodes[-1].id
