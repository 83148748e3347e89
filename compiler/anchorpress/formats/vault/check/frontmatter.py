"""Rules for the form of a note's frontmatter and of bibliographic records."""

from collections.abc import Iterator

from anchorpress.checks.rule import Defect, Example
from anchorpress.formats.vault.check.rule_context import RuleContext, VaultRule
from anchorpress.formats.vault.layout import FOLDERS
from anchorpress.formats.vault.link.statuses import STATUSES
from anchorpress.formats.vault.link.vault import LinkedNote
from anchorpress.formats.vault.read.notes import VaultNote
from anchorpress.parsing.fields import day, wikilink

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
_SINGLE_LINKS = ("representation", "data", "superseded-by")
_LINK_FIELDS = (*_SINGLE_LINKS, "contested-with", "grounding", "assertions", "topics")
_CHANNELS = ("handover", "collection", "import", "deep-research")

_Found = Iterator[tuple[int, str, str | None]]


def _in_note(linked: LinkedNote) -> Iterator[Defect]:
    note = linked.note
    if note.problem:
        fix = "Save the note as a UTF-8 file that opens with a YAML mapping between two --- lines."
        yield Defect(note.path, note.problem.line, note.problem.message, fix)
        return
    for repeat in note.repeated:
        message = f"`{repeat.key}` appears twice, on lines {repeat.first_line} and {repeat.line}."
        which = "one of the two" if note.readable else "the one that publishes less"
        yield Defect(note.path, repeat.line, message, f"Keep {which}.")
    for part in (_type, _required, _vocabularies, _dates, _links, _source_fields):
        yield from (Defect(note.path, *found) for found in part(note))


def _type(note: VaultNote) -> _Found:
    declared, line = note.text_of("type"), note.fields.get("type").line
    folder = next((place for name, place in FOLDERS.items() if name == declared), None)
    if folder is None:
        what = f"`type: {declared}` is unknown." if declared else "The field `type` is missing."
        yield line, what, f"Write `type: {note.type}`."
    elif not note.path.startswith(f"{folder}/"):
        yield line, f"A note of type {declared} belongs in {folder}/.", "Move it there."
    elif note.type == "moc" and (topic := note.text_of("topic")):
        due = f"MOC-{topic.replace(' ', '-')}"
        if note.slug != due:
            message = f"The topic map of “{topic}” must be named {due}.md."
            yield note.fields.get("topic").line, message, "Rename the file, or change `topic`."


def _required(note: VaultNote) -> _Found:
    by_source = _REQUIRED_BY_SOURCE.get((note.type, note.text_of("source-type") or ""), ())
    present = note.fields.mapping
    for key in (*_REQUIRED[note.type], *by_source, "created", "updated"):
        if key not in present:
            yield 1, f"The field `{key}` is missing.", f"Add `{key}` to the frontmatter."
        elif not present[key].data and key not in _MAY_BE_EMPTY:
            yield present[key].line, f"The field `{key}` is empty.", f"Give `{key}` a value."
        elif key in _TEXTS and not present[key].text:
            fix = "Write it as plain words, without brackets or a dash."
            yield present[key].line, f"The field `{key}` must be a single string.", fix


def _vocabularies(note: VaultNote) -> _Found:
    stored = note.type == "representation"
    vocabularies = {"status": STATUSES.get(note.type)}
    if stored or note.type == "distillate":
        vocabularies["source-type"] = ("document", "data", *(() if stored else ("publication",)))
        vocabularies["channel"] = _CHANNELS
    for key, words in vocabularies.items():
        value = note.fields.get(key)
        if words and value.data and value.text not in words:
            message = f"`{key}: {value.text or '…'}` is not allowed in a note of type {note.type}."
            yield value.line, message, f"Use one of: {', '.join(words)}."


def _dates(note: VaultNote) -> _Found:
    for key in ("created", "updated"):
        value = note.fields.get(key)
        if value.data and not day(value.text):
            shown = f": {value.text}" if value.text else ""
            yield value.line, f"`{key}{shown}` is not a date.", "Write a valid date as YYYY-MM-DD."


def _links(note: VaultNote) -> _Found:
    for key in filter(note.fields.mapping.__contains__, _LINK_FIELDS):
        value = note.fields.get(key)
        for item in value.items:
            if not wikilink(item):
                fix = 'Write each link in quotes and double brackets: "[[folder/note]]".'
                yield item.line, f"`{key}` contains something that is not a quoted wikilink.", fix
        if key in _SINGLE_LINKS and len(value.items) > 1:
            yield value.line, f"`{key}` takes one link.", "Keep one."


def _source_fields(note: VaultNote) -> _Found:
    metadata, channel = note.fields.get("metadata"), note.fields.get("channel")
    stored = note.text_of("source-type") in ("document", "data")
    if note.type == "representation" and "metadata" in note.fields.mapping:
        if not isinstance(metadata.data, dict):
            cause = " Obsidian's Properties editor turns one into text." if metadata.text else ""
            fix = "In source mode, write its keys indented beneath `metadata:`."
            yield metadata.line, f"`metadata` is not a mapping.{cause}", fix
    elif note.type == "distillate" and channel.data and stored:
        message = "Only a publication's distillate has a `channel`."
        yield channel.line, message, "Record the channel on the representation."


def _records(context: RuleContext) -> Iterator[Defect]:
    for path, problem in context.files.library.problems if context.whole else ():
        fix = "Export the references again as CSL JSON, each with an `id`."
        yield Defect(path, problem.line, problem.message, fix)


FRONTMATTER = VaultRule(
    code="E-FRONTMATTER",
    summary="A note's frontmatter, or a bibliographic record, does not have the required form.",
    why="""Every other check reads the frontmatter. It must be a YAML mapping in a UTF-8 file, with
    no key twice and no alias. It needs a known `type` that fits its folder, that type's required
    fields, valid dates, allowed values for `status`, `source-type` and `channel`, and
    links written as quoted wikilinks. A topic map is named `MOC-<topic>`, with hyphens for spaces.
    A CSL file must be valid JSON whose records each have an `id`.""",
    fix="Correct the field.",
    example=Example("30_assertions/metering-cut-use.md", "status: verified", "status: approved"),
    in_note=_in_note,
    across=_records,
    quotes_private_files=True,
)
