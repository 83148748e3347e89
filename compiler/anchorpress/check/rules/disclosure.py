"""Who may see what. In doubt nothing is published, so neither rule lets a draft through."""

from collections.abc import Iterator

from anchorpress.check.nearest import nearest
from anchorpress.check.rule import Defect, Example, Rule
from anchorpress.check.subject import Subject
from anchorpress.link.common import PUBLIC
from anchorpress.link.vault import Linked
from anchorpress.read.guard_keys import guard_keys

_SOURCE = "10_markdown/documents/meter-log.md"


def _unclear_keys(linked: Linked) -> Iterator[Defect]:
    note = linked.note
    for remark in note.remarks:
        if remark.kind == "guard":
            message = f"`{remark.text}` stands in a second frontmatter block, and has no effect."
            fix = "Move it into the first block. If it is text, put the note's title above it."
            yield Defect(note.path, remark.line, message, fix)
    for key in guard_keys(note.fields):
        line = key.value.line
        if not key.exact:
            place = "in `metadata` or beside it" if key.meant == "confidential" else "unindented"
            message = f"`{key.typed}` looks like `{key.meant}`, but would have no effect here."
            yield Defect(note.path, line, message, f"Write `{key.meant}`, {place}.")
        elif key.meant == "audience":
            if not key.value.items or not all(item.text for item in key.value.items):
                fix = "Write a list such as [board], or remove the key to publish to everyone."
                yield Defect(note.path, line, "`audience` names no audience.", fix)
        elif key.value.boolean is None:
            yield Defect(note.path, line, "`confidential` is unclear.", "Write true or false.")
        elif key.value.boolean and note.type not in ("representation", "distillate"):
            message = "`confidential` withholds a source's text, and this note is no source."
            yield Defect(note.path, line, message, "Restrict the note with `audience` instead.")


def _flagged_records(subject: Subject) -> Iterator[Defect]:
    for linked in subject.of_type("distillate"):
        record = subject.files.library.find(linked.note.text_of("reference"))
        if record and not linked.nodes[0].guard.confidential:
            places = (record.fields, record.fields.get("custom"))
            if any(isinstance(p, dict) and p.get("confidential") in (True, "true") for p in places):
                message = "`confidential` has no effect in a library record."
                fix = f"Write `confidential: true` in {linked.note.path}."
                yield Defect(record.path, record.line, message, fix)


def _audiences(subject: Subject) -> Iterator[Defect]:
    yield from _flagged_records(subject)
    declared = {PUBLIC, *subject.settings.audiences}
    for linked in subject.scope:
        for item in linked.note.fields.get("audience").items:
            if item.text and item.text not in declared:
                near = nearest(item.text, declared)
                fix = f"Did you mean {near}?" if near else "Declare it under `audiences`."
                message = f"The settings declare no audience “{item.text}”."
                yield Defect(linked.note.path, item.line, message, fix)
    for linked in subject.of_type("chapter"):
        readers = linked.nodes[0].guard.audiences
        for anchor in linked.in_role("footnote"):
            target = subject.lookup(anchor.note)
            allowed = target.nodes[0].guard.audiences if target else None
            if allowed is not None and (readers is None or not readers <= allowed):
                message = f"Not every reader of this chapter may see {anchor.note}."
                fix = "Restrict the chapter in the same way, or cite something else."
                yield Defect(linked.note.path, anchor.line, message, fix, anchor.found)


AUDIENCE = Rule(
    code="E-AUDIENCE",
    summary="It is not clear who may see a note.",
    why="""Raised for an audience that the settings do not declare, a chapter citing what some of
    its readers may not see, a `confidential` that is neither true nor false or stands on a note
    that is no source, and a key that nearly reads `confidential` or `audience`, or stands where it
    has no effect. No waiver and no draft gets past it.""",
    fix="Say exactly who may see the note.",
    example=Example(_SOURCE, "confidential: false", "Confidential: true"),
    in_note=_unclear_keys,
    across=_audiences,
    waivable=False,
    stops_drafts=True,
)

# Found by `disclose.repeats`, since only disclosure knows what a note would publish.
DISCLOSURE = Rule(
    code="E-DISCLOSURE",
    summary="A published note repeats the words of a source that may not be shown.",
    why="""Twelve words in a row from a confidential, restricted or withdrawn source text would
    publish that text. A distillate named under `release` is exempt, and so are words that an open
    source has too. The finding gives the place and never the words. It stops a draft as well, and
    its waiver names one note.""",
    fix="Say it in other words, or restrict the note.",
    stops_drafts=True,
)

# Given by `disclose.account` at the end of a build.
LICENCE = Rule(
    code="N-LICENCE",
    summary="The site shows most of a source that has no open licence.",
    why="""To quote passages is usually allowed; to republish most of a work may not be. Licences
    are free text, so only well-known open ones are recognised. Only the author sees it.""",
    fix="Make sure that you may publish this much, or lower the source's level under `disclose`.",
)
