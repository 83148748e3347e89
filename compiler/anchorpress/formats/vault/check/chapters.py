"""Rules for a chapter's footnotes."""

from collections.abc import Iterator, Mapping

from anchorpress.checks.rule import Defect, Example
from anchorpress.formats.vault.check import edits
from anchorpress.formats.vault.check.dead_links import (
    dead_counterpart,
    dead_links_by_meaning,
    place_if_dead,
)
from anchorpress.formats.vault.check.rule_context import RuleContext, VaultRule
from anchorpress.formats.vault.link.statuses import implied_status
from anchorpress.formats.vault.link.vault import LinkedNote
from anchorpress.formats.vault.read.footnotes import keyword_of
from anchorpress.model.findings import Place
from anchorpress.model.prose import (
    FORMULA,
    Block,
    Image,
    Inline,
    Link,
    Marker,
    Prose,
    Run,
    piece_text,
    pieces,
)
from anchorpress.parsing.footnotes import Footnote
from anchorpress.project.linker import Anchor
from anchorpress.support.suggestions import nearest

_CHAPTER = "40_output/01-findings.md"


def _footnote_forms(linked: LinkedNote) -> Iterator[Defect]:
    note = linked.note
    if note.type != "chapter":
        return
    defined: dict[str, int] = {}
    for footnote in note.footnotes:
        name, line = f"[^{footnote.label}]", footnote.line
        if defined.setdefault(footnote.label, line) != line:
            message = f"{name} is already defined on line {defined[footnote.label]}."
            yield Defect(note.path, line, message, "Keep one definition, or rename the other.")
        if keyword_of(footnote) is None:
            message = f"{name} starts with neither `Grounded in` nor `Posit:`."
            yield Defect(note.path, line, message, "Start it with one of the two.")
        elif _is_unread(footnote):
            yield Defect(note.path, line, f"{name} links no assertion.")
    used = _uses(linked)
    unused = [label for label in defined if label not in used]
    alone = len(unused) == len(used.keys() - defined.keys()) == 1
    misspelt: dict[str, Place] = {}
    for label, line in used.items():
        if label not in defined:
            fix = f"Add a line [^{label}]: Grounded in [[30_assertions/…]]."
            if meant := unused[0] if alone else nearest(label, unused):
                fix, misspelt[meant] = f"Did you mean [^{meant}]?", (note.path, line)
            yield Defect(note.path, line, f"[^{label}] is used but not defined.", fix)
    for label in unused:
        message = f"[^{label}] is defined but not used."
        fix = "Put its marker after the sentence that it supports, or delete it."
        yield Defect(note.path, defined[label], message, fix, follows=misspelt.get(label))


def _uses(linked: LinkedNote) -> dict[str, int]:
    """The first line on which each label is used, in the text or in a footnote that is used."""
    definitions = {footnote.label: footnote.prose for footnote in linked.note.footnotes}
    used: dict[str, int] = {}
    pending = [linked.note.body]
    for prose in pending:
        for piece in pieces(prose):
            if isinstance(piece, Marker) and piece.node not in used:
                used[piece.node] = piece.line
                pending.append(definitions.get(piece.node, ()))
    return used


def _not_assertions(context: RuleContext) -> Iterator[Defect]:
    for linked in context.unsettled_of_type("chapter"):
        for anchor in linked.in_role("footnote"):
            target = context.lookup(anchor.note)
            if target and target.note.type != "assertion":
                message = f"The footnote is grounded in {anchor.note}, which is not an assertion."
                yield Defect(linked.note.path, anchor.line, message, None, anchor.found)


FOOTNOTE = VaultRule(
    code="E-FOOTNOTE",
    summary="A footnote is undefined, unused, defined twice, or neither a citation nor a posit.",
    why="""A footnote is either `Grounded in` with links to assertions, or `Posit:` with the
    author's reasoning. With any other text, a reader cannot tell whether it claims evidence.""",
    fix="Write it as `Grounded in [[30_assertions/…]]` or as `Posit: …`.",
    example=Example(_CHAPTER, "[^1]: Grounded in", "[^1]: See"),
    in_note=_footnote_forms,
    across=_not_assertions,
)


def _frontmatter_mismatches(linked: LinkedNote) -> Iterator[Defect]:
    note = linked.note
    if note.type != "chapter" or note.problem:
        return
    cited, declared = (
        {anchor.note or anchor.target: anchor for anchor in linked.in_role(role)}
        for role in ("footnote", "assertions")
    )
    unlisted = {target: cited[target] for target in cited if target not in declared}
    uncited = {target: declared[target] for target in declared if target not in cited}
    causes = _causes(linked, unlisted, uncited) | _causes(linked, uncited, unlisted)
    # A footnote that cannot be read may be the one that was meant to cite it.
    faulty = (each for each in note.footnotes if _is_unread(each) or not keyword_of(each))
    unread = next(((note.path, each.line) for each in faulty), None)
    mirror = edits.Mirror(linked)
    for target, anchor in unlisted.items():
        message = f"A footnote cites {target}, which `assertions` does not list."
        line, fix = note.fields.get("assertions").line, f'Add "[[{target}]]" to `assertions`.'
        follows, edit = causes.get(target), mirror.entry(anchor)
        yield Defect(note.path, line, message, fix, anchor.found, follows=follows, edit=edit)
    for target, anchor in uncited.items():
        message = f"`assertions` lists {target}, which no `Grounded in` footnote cites."
        fix, follows = "Remove it, or cite it.", causes.get(target, unread)
        place, edit = (note.path, anchor.line), mirror.removal(anchor)
        yield Defect(*place, message, fix, anchor.found, follows=follows, edit=edit)
    stated = note.fields.get("posits")
    count = edits.posits_in(note)
    if stated.data and stated.text != str(count):
        message = f"`posits` says {stated.text or 'no number'}, but the chapter has {count}."
        follows = unread if stated.text == str(count + 1) else None
        fix, edit = f"Write `posits: {count}`.", edits.count_of_posits(linked)
        yield Defect(note.path, stated.line, message, fix, follows=follows, edit=edit)


def _causes(
    linked: LinkedNote, own: Mapping[str, Anchor], others: Mapping[str, Anchor]
) -> dict[str, Place]:
    """A dead link on one side explains its own mismatch, and the nearest on the other side."""
    causes: dict[str, Place] = {}
    for target, anchor in own.items():
        if place := place_if_dead(linked, anchor):
            alive = (name for name in others if others[name].note and name not in causes)
            causes |= dict.fromkeys((target, nearest(target, alive, cutoff=0) or target), place)
    return causes


def _is_unread(footnote: Footnote) -> bool:
    return keyword_of(footnote) == "grounded" and not _contains(Link, footnote.prose)


MIRROR = VaultRule(
    code="E-MIRROR",
    summary="A chapter's `assertions` or `posits` disagrees with its footnotes.",
    why="""Programs read the frontmatter and people read the footnotes, so the two must agree. An
    assertion that only a posit links to is not listed.""",
    fix="List exactly the cited assertions, and count the posits. `check --fix` does both.",
    example=Example(_CHAPTER, "posits: 1", "posits: 0"),
    in_note=_frontmatter_mismatches,
)


def _one_side_cited(context: RuleContext) -> Iterator[Defect]:
    for linked in context.unsettled_of_type("chapter"):
        cited = {anchor.note: anchor for anchor in reversed(linked.in_role("footnote"))}
        dead = dead_links_by_meaning([linked], context, "footnote")
        for note_id, anchor in cited.items():
            target = context.lookup(note_id)
            if not target or "contested" not in (target.status, implied_status(target.note)):
                continue
            others = [a.note for a in target.in_role("contested-with") if a.note]
            if not any(other in cited for other in others):
                message = f"{note_id} is contested, and the chapter cites none of its counterparts."
                fix = f"Cite {' or '.join(others)} as well." if others else None
                places = (place_if_dead(*dead[other]) for other in others if other in dead)
                follows = next(places, None) or dead_counterpart(target)
                place = linked.note.path, anchor.line
                yield Defect(*place, message, fix, anchor.found, follows=follows)


ONE_SIDE = VaultRule(
    code="W-CONTESTED",
    summary="A chapter cites only one side of a dispute.",
    why="Citing only one side makes the dispute look settled.",
    fix="Cite a counterpart as well.",
    example=Example(_CHAPTER, "[[30_assertions/leaks-rose]] and [[", "[["),
    across=_one_side_cited,
)


def _aliases(context: RuleContext) -> Iterator[Defect]:
    for linked in context.unsettled_of_type("chapter"):
        for anchor in linked.in_role("footnote"):
            target = context.lookup(anchor.note) if anchor.alias else None
            title = target.note.heading if target and target.note.type == "assertion" else None
            if target and title and title.split() != (anchor.alias or "").split():
                alias = f"“{anchor.alias}”"
                message = f"The alias {alias} is not the assertion's title."
                fix = f"Remove the alias, or write “{title}”."
                place = linked.note.path, anchor.line
                edit = edits.for_alias(linked, anchor, target, context)
                yield Defect(*place, message, fix, anchor.found, alias, edit=edit)


ALIAS = VaultRule(
    code="W-ALIAS",
    summary="A footnote's link text differs from the assertion's title.",
    why="An alias can claim more than the assertion does, and often drops a qualification.",
    fix="Remove the alias, or use the title. `check --fix` does that.",
    private_fix="Remove the alias.",
    example=Example(_CHAPTER, "|Metering cut use on two sites]]", "|Metering cuts use]]"),
    across=_aliases,
)


def _unanchored(linked: LinkedNote) -> Iterator[Defect]:
    for block in linked.note.body if linked.note.type == "chapter" else ():
        running_text = block.kind in ("paragraph", "list", "quote", "callout")
        if running_text and not _contains(Marker, (block,)) and _has_words(block):
            yield Defect(linked.note.path, block.line, f"The {block.kind} has no footnote.")


def _contains(kind: type, prose: Prose) -> bool:
    return any(isinstance(piece, kind) for piece in pieces(prose))


def _has_words(block: Block) -> bool:
    return any(piece_text(piece).strip() for piece in pieces([block]) if not _is_exhibit(piece))


def _is_exhibit(piece: Inline) -> bool:
    if isinstance(piece, Run):
        return bool(piece.style & FORMULA) and piece.text.startswith("$$")
    return isinstance(piece, Image) or (isinstance(piece, Link) and piece.embed)


UNANCHORED = VaultRule(
    code="W-UNANCHORED",
    summary="A paragraph of a chapter has no footnote.",
    why="""It may make claims without evidence. Lists, quotations and callouts count as paragraphs;
    headings, tables, code, pictures, captions and displayed formulas do not. A paragraph with one
    footnote passes, but that footnote does not support the whole paragraph.""",
    fix="Cite an assertion, or mark the conclusion as a posit.",
    example=Example(_CHAPTER, "## Leaks", "Everyone agrees.\n\n## Leaks"),
    in_note=_unanchored,
)
