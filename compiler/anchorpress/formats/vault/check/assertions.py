"""Rules for assertions: their grounding, their counterparts and their topic maps."""

from collections.abc import Iterator

from anchorpress.checks.rule import Defect, Example, defect_of
from anchorpress.formats.vault.check import edits
from anchorpress.formats.vault.check.dead_links import (
    dead_counterpart,
    dead_links_by_meaning,
    place_if_dead,
)
from anchorpress.formats.vault.check.rule_context import RuleContext, VaultRule
from anchorpress.formats.vault.link.vault import LinkedNote
from anchorpress.formats.vault.read.notes import VaultNote
from anchorpress.parsing.problems import Problem
from anchorpress.project.linker import Anchor


def _empty_grounding(linked: LinkedNote) -> Iterator[Defect]:
    note = linked.note
    if note.type == "assertion" and note.problem is None:
        grounding = note.fields.get("grounding")
        if not grounding.items:
            yield Defect(note.path, grounding.line, "`grounding` is empty.")


GROUNDING = VaultRule(
    code="E-GROUNDING",
    summary="An assertion cites no statement.",
    why="An assertion states what sources support. A conclusion without a source is a posit.",
    fix="List the supporting statements in `grounding`, or make it a posit in a chapter.",
    private_fix="List the supporting statements in `grounding`.",
    example=Example(
        "30_assertions/annual-use.md",
        'grounding: ["[[20_distillates/data/readings#^s1]]"]',
        "grounding: []",
    ),
    in_note=_empty_grounding,
)


def no_counterpart(note: VaultNote) -> Problem | None:
    contested = note.type == "assertion" and note.text_of("status") == "contested"
    return _alone(note) if contested and not note.fields.get("contested-with").items else None


def _alone(note: VaultNote) -> Problem:
    line = note.fields.get("status").line
    return Problem(line, "The assertion is contested, but names no counterpart.")


def _one_sided(context: RuleContext) -> Iterator[Defect]:
    for linked in context.unsettled_of_type("assertion"):
        note = linked.note
        if note.text_of("status") != "contested":
            continue
        anchors = [anchor for anchor in linked.in_role("contested-with") if anchor.note != note.id]
        if not anchors:
            yield defect_of(note.path, _alone(note))
        for anchor in anchors:
            counterpart = context.lookup(anchor.note)
            if problem := _counterpart_problem(note.id, counterpart):
                message = f"The counterpart {anchor.target} {problem}."
                follows = place_if_dead(linked, anchor) or dead_counterpart(counterpart)
                yield Defect(note.path, anchor.line, message, None, anchor.found, follows=follows)


def _counterpart_problem(note_id: str, counterpart: LinkedNote | None) -> str | None:
    if counterpart is None or counterpart.note.type != "assertion":
        return "is missing"
    if counterpart.note.text_of("status") != "contested":
        return "does not have `status: contested`"
    links_back = any(anchor.note == note_id for anchor in counterpart.in_role("contested-with"))
    return None if links_back else "does not link back"


CONTESTED = VaultRule(
    code="E-CONTESTED",
    summary="A dispute is recorded on one side only.",
    why="A reader who reaches either side of a dispute must find the other.",
    fix="Set both assertions to `contested`, and link each to the other in `contested-with`.",
    example=Example(
        "30_assertions/leaks-rose.md",
        'contested-with: ["[[30_assertions/leaks-fell]]"]',
        "contested-with: []",
    ),
    across=_one_sided,
)


def _orphans(context: RuleContext) -> Iterator[Defect]:
    orphans = [each for each in context.of_type("assertion") if each.note.id not in context.listed]
    maps = context.of_type("moc") if orphans else []
    dead = dead_links_by_meaning(maps, context, "body", "embed")
    return (_orphan(orphan, dead.get(orphan.note.id), context) for orphan in orphans)


def _orphan(
    orphan: LinkedNote, dead_link: tuple[LinkedNote, Anchor] | None, context: RuleContext
) -> Defect:
    name, place = orphan.note.id, (orphan.note.path, 1)
    message = "No topic map lists this assertion."
    if dead_link:
        linked, anchor = dead_link
        link = f"[[{anchor.address}]] on line {anchor.line} of {linked.note.path}"
        fix = f"Did you mean [[{name}]] by {link}?"
        return Defect(*place, message, fix, follows=place_if_dead(linked, anchor))
    topic_map = next(iter(orphan.nodes[0].related("in-topic")), "its topic map")
    fix, edit = f"Add - [[{name}]] to {topic_map}.", edits.to_topic_map(orphan, context)
    return Defect(*place, message, fix, edit=edit)


ORPHAN = VaultRule(
    code="E-ORPHAN",
    summary="An assertion is not listed in any topic map.",
    why="Authors and reviewers find assertions through the topic maps, and would miss this one.",
    fix="List the assertion in the map of its topic. `check --fix` does that.",
    example=Example("30_assertions/MOC-Water.md", "[[30_assertions/annual-use]]", "Annual use"),
    across=_orphans,
)
