"""Rules for the form of a note's frontmatter and of bibliographic records."""

from collections.abc import Iterator

from msgspec.structs import replace

from anchorpress.checks import yaml_doubts
from anchorpress.checks.rule import Defect, Example, defect_of
from anchorpress.formats.vault.check import edits
from anchorpress.formats.vault.check.rule_context import RuleContext, VaultRule
from anchorpress.formats.vault.layout import CHANNELS, FOLDERS, OUTER_KEYS
from anchorpress.formats.vault.link.statuses import STATUSES
from anchorpress.formats.vault.link.vault import LinkedNote
from anchorpress.formats.vault.read.notes import VaultNote, type_by_place
from anchorpress.model.findings import Edit
from anchorpress.parsing.fields import day, wikilink
from anchorpress.parsing.problems import Problem
from anchorpress.parsing.yaml_mistakes.doubts import doubt_on
from anchorpress.parsing.yaml_values import Value
from anchorpress.support.patterns import regex
from anchorpress.support.suggestions import nearest

_REQUIRED = {
    "representation": ("source-type", "channel", "metadata"),
    "distillate": ("source-type", "topics", "status", "checked"),
    "assertion": ("topics", "status", "checked", "grounding"),
    "moc": ("topic",),
    "glossary": ("term",),
    "chapter": ("status", "checked", "assertions", "posits"),
}
_REQUIRED_BY_SOURCE = {
    ("representation", "document"): ("source", "converter"),
    ("representation", "data"): ("data",),
    ("distillate", "document"): ("representation",),
    ("distillate", "data"): ("representation",),
    ("distillate", "publication"): ("reference",),
}
# Obsidian's Properties editor writes an empty collection as a key with no value.
_MAY_BE_EMPTY = frozenset({"topics", "checked", "grounding", "assertions", "metadata"})
_TEXTS = frozenset({"reference", "topic"})  # other notes and records are found by these
SINGLE_LINKS = ("representation", "data", "superseded-by")
_LINK_FIELDS = (*SINGLE_LINKS, "contested-with", "grounding", "assertions", "topics")
_LONE_LINK = regex(r'(?<=: )("\[\[[^"]*")')

_Found = Iterator[tuple[str, Problem]]


def _in_note(linked: LinkedNote) -> Iterator[Defect]:
    note = linked.note
    for key, problem in [("", note.problem)] if note.problem else field_faults(note):
        yield defect_of(note.path, problem)._replace(edit=_edit(linked, key, problem))


def _edit(linked: LinkedNote, key: str, problem: Problem) -> Edit | None:
    note, value = linked.note, linked.note.fields.get(key)
    if not edits.is_editable(note):
        return None
    if key == "type":
        is_meant = (value.text or "").lower() == note.type
        return Edit("set", note.path, key, new=note.type) if is_meant else None
    if key in _LINK_FIELDS and value.data:
        slips = {doubt.problem.line for doubt in note.doubts if doubt.effect == "links"}
        bare = {item.line for item in value.items if isinstance(item.data, list)}
        is_one_too_many = key in SINGLE_LINKS and len(value.items) > 1
        is_meant = problem.line in slips & bare and not is_one_too_many
        return Edit("quote", note.path, key) if is_meant else None
    # A field that is only misspelt, or has slipped under another, is reported on that line.
    is_absent = not value.data and problem.line == value.line
    return edits.for_absent_field(linked, key) if is_absent else None


def field_faults(note: VaultNote) -> _Found:
    """Each with the name of its field."""
    for repeat in note.repeated:
        message = f"`{repeat.key}` appears twice, on lines {repeat.first_line} and {repeat.line}."
        which = "one of the two" if note.readable else "the one that publishes less"
        yield repeat.key, Problem(repeat.line, message, f"Keep {which}.")
    for part in (_type, _required, _vocabularies, _dates, _source_fields):
        for key, problem in part(note):
            yield key, doubt_on(note.doubts, problem.line, "quotes") or problem
    yield from _links(note)


def _type(note: VaultNote) -> _Found:
    declared, line = note.text_of("type"), note.fields.get("type").line
    folder = next((place for name, place in FOLDERS.items() if name == declared), None)
    if "type" not in note.fields.mapping:
        yield "type", _missing(note, "type", f"Write `type: {note.type}`.")
    elif folder is None:
        message = f"`type: {declared or '…'}` is unknown."
        yield "type", Problem(line, message, f"Write `type: {note.type}`.")
    elif not note.path.startswith(f"{folder}/"):
        fix = f"Move it there, or write `type: {type_by_place(note.path)}`."
        yield "type", Problem(line, f"A note of type {declared} belongs in {folder}/.", fix)
    elif note.type == "moc" and (topic := note.text_of("topic")):
        due = f"MOC-{topic.replace(' ', '-')}"
        if note.slug != due:
            message = f"The topic map of “{topic}” must be named {due}.md."
            line = note.fields.get("topic").line
            yield "topic", Problem(line, message, "Rename the file, or change `topic`.")


def _required(note: VaultNote) -> _Found:
    by_source = _REQUIRED_BY_SOURCE.get((note.type, note.text_of("source-type") or ""), ())
    present = note.fields.mapping
    for key in (*_REQUIRED[note.type], *by_source, "created", "updated"):
        if (value := present.get(key)) is None:
            yield key, _missing(note, key, f"Add `{key}` to the frontmatter.")
        elif not value.data and key not in _MAY_BE_EMPTY:
            yield key, Problem(value.line, f"The field `{key}` is empty.", f"Give `{key}` a value.")
        elif key in _TEXTS and not value.text:
            fix = "Write it as plain words, without brackets or a dash."
            yield key, Problem(value.line, f"The field `{key}` must be a single string.", fix)


def _missing(note: VaultNote, key: str, fix: str) -> Problem:
    """On the line where the field is misspelt, or has slipped under another."""
    message, fields = f"The field `{key}` is missing.", note.fields.mapping
    for outer, value in fields.items():
        if key in value.mapping:
            fix = f"It is indented under `{outer}`. Do not indent it."
            return Problem(value.get(key).line, message, fix)
    known = OUTER_KEYS - {"topic", "topics"}  # each is easily typed for the other
    unknown = {name.lower(): name for name in fields if name not in known}
    if near := nearest(key, unknown, cutoff=0.75):
        typed = unknown[near]
        return Problem(fields[typed].line, message, f"Write `{key}` in place of `{typed}`.")
    return Problem(1, message, fix)


def _vocabularies(note: VaultNote) -> _Found:
    stored = note.type == "representation"
    vocabularies = {"status": STATUSES.get(note.type)}
    if stored or note.type == "distillate":
        vocabularies["source-type"] = ("document", "data", *(() if stored else ("publication",)))
        vocabularies["channel"] = CHANNELS
    for key, words in vocabularies.items():
        value = note.fields.get(key)
        if words and value.data and value.text not in words:
            message = f"`{key}: {value.text or '…'}` is not allowed in a note of type {note.type}."
            near = nearest((value.text or "").lower(), words, cutoff=0.8)
            fix = f"Write `{key}: {near}`." if near else f"Use one of: {', '.join(words)}."
            yield key, Problem(value.line, message, fix)


def _dates(note: VaultNote) -> _Found:
    for key in ("created", "updated"):
        value = note.fields.get(key)
        if value.data and not day(value.text):
            shown = f": {value.text}" if value.text else ""
            fix = "Write a valid date as YYYY-MM-DD."
            yield key, Problem(value.line, f"`{key}{shown}` is not a date.", fix)


def _links(note: VaultNote) -> _Found:
    for key in filter(note.fields.mapping.__contains__, _LINK_FIELDS):
        value = note.fields.get(key)
        for item in value.items:
            if not wikilink(item):
                yield key, _not_a_link(note, key, item)
        if key in SINGLE_LINKS and len(value.items) > 1:
            yield key, Problem(value.line, f"`{key}` takes one link.", "Keep one.")


def _not_a_link(note: VaultNote, key: str, item: Value) -> Problem:
    slip = next(
        (d.problem for d in note.doubts if d.effect == "links" and d.problem.line == item.line),
        None,
    )
    if slip is None:
        fix = 'Write each link in quotes and double brackets: "[[folder/note]]".'
        return Problem(item.line, f"`{key}` contains something that is not a quoted wikilink.", fix)
    if key in SINGLE_LINKS:
        return slip
    return replace(slip, correction=_LONE_LINK.sub(r"[\1]", slip.correction or ""))


def _source_fields(note: VaultNote) -> _Found:
    metadata, channel = note.fields.get("metadata"), note.fields.get("channel")
    stored = note.text_of("source-type") in ("document", "data")
    if note.type == "representation" and "metadata" in note.fields.mapping:
        if not isinstance(metadata.data, dict):
            cause = " Obsidian's Properties editor turns one into text." if metadata.text else ""
            fix = "In source mode, write its keys indented beneath `metadata:`."
            yield "metadata", Problem(metadata.line, f"`metadata` is not a mapping.{cause}", fix)
    elif note.type == "distillate" and channel.data and stored:
        message = "Only a publication's distillate has a `channel`."
        yield "channel", Problem(channel.line, message, "Record the channel on the representation.")


def _records(context: RuleContext) -> Iterator[Defect]:
    for path, problem in context.files.library.problems if context.whole else ():
        fix = "Export the references again as CSL JSON, each with an `id`."
        yield Defect(path, problem.line, problem.message, problem.fix or fix)


FRONTMATTER = VaultRule(
    code="E-FRONTMATTER",
    summary="A note's frontmatter, or a bibliographic record, does not have the required form.",
    why="""Every other check reads the frontmatter. It must be a YAML mapping in a UTF-8 file, with
    no key twice and no alias. It needs a known `type` that fits its folder, that type's required
    fields, valid dates, allowed values for `status`, `source-type` and `channel`, and
    links written as quoted wikilinks. A topic map is named `MOC-<topic>`, with hyphens for spaces.
    A CSL file must be valid JSON whose records each have an `id`. `check --fix` puts links in
    quotes, mends the case of `type`, and adds a missing `assertions`, `posits` or empty
    `checked`.""",
    fix="Correct the field.",
    example=Example("30_assertions/metering-cut-use.md", "status: verified", "status: approved"),
    in_note=_in_note,
    across=_records,
    quotes_private_files=True,
)

LOST_TEXT = VaultRule.applying(
    yaml_doubts.LOST_TEXT,
    example=Example("10_markdown/documents/meter-log.md", "title: Meter log", "title: Log #2"),
    in_note=lambda linked: yaml_doubts.lost_text(linked.note.path, linked.note.doubts),
)
