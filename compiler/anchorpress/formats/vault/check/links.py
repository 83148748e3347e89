"""Rules for links: they must resolve, and must point to the right layer."""

import re
from collections.abc import Iterator

from anchorpress.checks.rule import Defect, Example
from anchorpress.formats.vault.check import edits
from anchorpress.formats.vault.check.dead_links import is_dead, meant_note
from anchorpress.formats.vault.check.rule_context import RuleContext, VaultRule
from anchorpress.formats.vault.link.anchors import LAYERS
from anchorpress.formats.vault.link.distillates import source_type
from anchorpress.formats.vault.link.vault import LinkedNote
from anchorpress.model.prose import Link, pieces
from anchorpress.project.linker import Anchor


def _dead_anchors(context: RuleContext) -> Iterator[Defect]:
    for linked in context.unsettled:
        mirror = edits.Mirror(linked)
        for anchor in linked.anchors:
            if is_dead(anchor) and linked.note.problem is None:
                message, fix = _message_and_fix(anchor, context)
                notes = tuple(filter(context.lookup, anchor.found))
                edit = edits.for_dead_link(linked, anchor, mirror, context)
                yield Defect(linked.note.path, anchor.line, message, fix, notes, edit=edit)
    yield from _dead_references(context)


def _message_and_fix(anchor: Anchor, context: RuleContext) -> tuple[str, str | None]:
    link = f"[[{anchor.address}]]"
    absent = [anchor.target] if anchor.state in ("no-block", "no-file") else []
    absent += [anchor.target.partition("#")[0]] if anchor.state == "no-file" else []
    if not context.withdrawn.isdisjoint(absent):
        return f"{link} has been withdrawn and deleted.", "Delete what was based on it."
    if anchor.state == "ambiguous":
        return f"{link} may mean {' or '.join(anchor.found)}.", "Write the whole path."
    if anchor.state == "no-id":
        what = "statement" if anchor.role == "grounding" else "passage"
        return f"{link} names no {what}.", f"Add the {what}'s ID: [[{anchor.note}#^id]]."
    if context.files.folder.is_behind_link(anchor.address):
        return (
            f"{link} is behind a symbolic link, which is never followed.",
            "Copy the file in, if it may be published.",
        )
    if target := context.lookup(anchor.note):
        near = context.block_suggestions(target).near(anchor.block or "")
        fix = f"Did you mean [[{anchor.note}#^{near}]]?" if near else None
        if line := context.unspaced_ids(target).get(anchor.block or ""):
            fix = f"Put a space before ^{anchor.block}, in the text at {target.note.path}:{line}."
        unread = " That note cannot be read." if target.note.problem else ""
        return f"{anchor.note} has no block ^{anchor.block}.{unread}", fix
    if anchor.role in ("data", "image"):
        near = context.file_suggestions.near(anchor.address)
        return f"{link} names no file.", f"Did you mean [[{near}]]?" if near else None
    near, part = meant_note(anchor, context), re.search("[#^].*", anchor.address)
    within = f"#{part[0].removeprefix('#')}" if part else ""
    return f"{link} names no note.", f"Did you mean [[{near}{within}]]?" if near else None


def _dead_references(context: RuleContext) -> Iterator[Defect]:
    library = context.files.library
    for linked in context.of_type("distillate"):
        reference = linked.note.fields.get("reference")
        key = reference.text
        if key and source_type(linked.note) == "publication" and not library.find(key):
            twice = key in library.records
            near = None if twice else context.record_suggestions.near(key)
            count = "More than one record" if twice else "No record"
            fix = f"Did you mean `{near}`?" if near else "Keep exactly one record with this `id`."
            message = f"{count} in references/ has the id `{key}`."
            edit = edits.for_dead_reference(linked, key, context)
            yield Defect(linked.note.path, reference.line, message, fix, edit=edit)


ANCHOR = VaultRule(
    code="E-ANCHOR",
    summary="A link or reference is broken.",
    why="""A broken anchor leaves everything that depends on it without evidence. These must
    resolve: links in `representation`, `data`, `superseded-by`, `contested-with`, `grounding` (each
    with a statement ID) and `assertions`; a `reference`; and links in the text that have `#^id` or
    start with a content folder. Links inside quotations, to folders, or into `00_sources/` or
    `knowledge/` are not checked. `check --fix` mends a block ID or a `reference` that differs only
    in case, and removes from `assertions` a dead link that no footnote has.""",
    fix="Correct the link, or add what it points to.",
    example=Example("20_distillates/documents/meter-log.md", "#^a1]]", "#^a9]]"),
    across=_dead_anchors,
)


def _wrong_layers(linked: LinkedNote) -> Iterator[Defect]:
    for anchor in linked.anchors:
        if anchor.state == "wrong-layer":
            position = {"statement": "A statement's anchor", "footnote": "`Grounded in`"}.get(
                anchor.role, f"`{anchor.role}`"
            )
            message = f"{position} must point into {LAYERS[anchor.role]}, not to {anchor.address}."
            mentions = () if anchor.role == "data" else anchor.found
            yield Defect(linked.note.path, anchor.line, message, None, mentions)


LAYER = VaultRule(
    code="E-LAYER",
    summary="An anchor points to the wrong layer.",
    why="""Each layer cites only the one directly below it, so that no step between a claim and its
    source escapes review. `representation` and a statement's anchor point into `10_markdown/`,
    `data` into `10_markdown/data/`, `grounding` and `superseded-by` into `20_distillates/`, and
    `contested-with`, `assertions` and `Grounded in` into `30_assertions/`.""",
    fix="Link to the layer directly below, and write the missing note there if necessary.",
    private_fix="Link to the layer directly below. Withhold any new note in the same way.",
    example=Example(
        "30_assertions/metering-cut-use.md",
        '"[[20_distillates/documents/meter-log#^s1]]"',
        '"[[10_markdown/documents/meter-log#^a1]]"',
    ),
    in_note=_wrong_layers,
)


def _unknown_topics(context: RuleContext) -> Iterator[Defect]:
    for linked in context.unsettled_of_type("distillate", "assertion"):
        for topic, line in linked.unknown_topics:
            name = f"30_assertions/MOC-{topic.replace(' ', '-')}"
            near = context.suggestions.near(name, "30_assertions/MOC-")
            fix = f"Create {name}.md" + (f", or use the topic of {near}." if near else ".")
            yield Defect(linked.note.path, line, f"The topic “{topic}” has no topic map.", fix)


TOPIC = VaultRule(
    code="E-TOPIC",
    summary="A note names a topic that has no topic map.",
    why="The topic maps define the vault's topics. Readers cannot browse a topic without one.",
    fix="Use an existing topic, or create its topic map.",
    private_fix="Use an existing topic, or create its topic map with the same `audience`.",
    example=Example("30_assertions/metering-cut-use.md", '"[[Water]]"', '"[[Power]]"'),
    across=_unknown_topics,
)


def _ambiguous_links(linked: LinkedNote) -> Iterator[Defect]:
    for anchor in linked.in_role("body", "embed"):
        if anchor.state == "ambiguous" and not anchor.required:
            message = f"[[{anchor.address}]] may mean {' or '.join(anchor.found)}."
            yield Defect(linked.note.path, anchor.line, message, None, anchor.found)


AMBIGUOUS = VaultRule(
    code="N-AMBIGUOUS",
    summary="A short link matches more than one note, so it is not resolved.",
    why="A representation and its distillate share a name. The site does not guess between them.",
    fix="Write the whole path.",
    example=Example("glossary/meter.md", "[[30_assertions/metering-cut-use]]", "[[meter-log]]"),
    in_note=_ambiguous_links,
)

_IMAGE_STATES = {
    "no-file": "is not in the vault",
    "ambiguous": "matches more than one file",
    "private": "is an original, a dataset or a governing document",
}


def _unavailable_images(linked: LinkedNote) -> Iterator[Defect]:
    for anchor in linked.in_role("image"):
        if anchor.state in _IMAGE_STATES and not anchor.required:
            message = f"The image {anchor.address} {_IMAGE_STATES[anchor.state]}."
            yield Defect(linked.note.path, anchor.line, message)


IMAGE = VaultRule(
    code="N-IMAGE",
    summary="An image cannot be shown, so its description is shown instead.",
    why="The file is missing, or is in `00_sources/` or `knowledge/`, which are never published.",
    fix="Link it by its path. Only an image that everyone may see belongs in attachments/.",
    example=Example("glossary/meter.md", "[[30_assertions/metering-cut-use]]", "![[dial.png]]"),
    in_note=_unavailable_images,
)


def _embeds(context: RuleContext) -> dict[str, tuple[LinkedNote, list[Link]]]:
    """The embeds in each note and in each of its blocks, by node ID."""
    found = {}
    for linked in context.scope:
        for node in linked.nodes if "embed" in linked.roles else ():
            prose = (*node.prose, *(block for part in node.sections for block in part.prose))
            if links := [
                p for p in pieces(prose) if isinstance(p, Link) and p.embed and not p.heading
            ]:
                found[node.id] = linked, links
    return found


def _embed_cycles(context: RuleContext) -> Iterator[Defect]:
    embeds = _embeds(context)
    done: set[str] = set()
    for start, (_, links) in embeds.items():
        trail = {} if start in done else {start: iter(links)}
        while trail:
            node = next(reversed(trail))
            link = next(trail[node], None)
            if link is None:
                done.add(node)
                del trail[node]
            elif link.target in trail:
                message = f"Embedding {link.target} leads back here."
                notes = tuple(dict.fromkeys(embeds[step][0].note.id for step in trail))
                yield Defect(embeds[node][0].note.path, link.line, message, None, notes)
            elif link.target in embeds and link.target not in done:
                trail[link.target] = iter(embeds[link.target][1])


EMBED_CYCLE = VaultRule(
    code="N-EMBED-CYCLE",
    summary="Notes or blocks embed one another in a cycle.",
    why="A cycle would never end. The site shows embeds one level deep, and nested ones as links.",
    fix="Turn one of the embeds into a link.",
    example=Example("glossary/meter.md", "[[30_assertions/metering-cut-use]]", "![[meter]]"),
    across=_embed_cycles,
)
