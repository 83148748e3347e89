"""Who may see what. In doubt nothing is published, so no error here lets a draft through."""

from collections.abc import Iterator
from typing import Any

from anchorpress.checks.rule import Defect, Example, Rule
from anchorpress.formats.vault.check.rule_context import RuleContext
from anchorpress.formats.vault.read.notes import Note
from anchorpress.model.nodes import OPEN
from anchorpress.project.privacy_keys import PUBLIC, PrivacyKey, privacy_keys, withholds
from anchorpress.project.settings import Settings
from anchorpress.support.suggestions import nearest

_SOURCE = "10_markdown/documents/meter-log.md"
_FIX_KEY = "Move it into the block between the first two --- lines of the file."
_FIX_TAG = "Write `publish: false` in the frontmatter, or delete what the tag marks."


def unclear_keys(note: Note) -> Iterator[Defect]:
    for remark in note.remarks:
        is_tag = remark.text.startswith("#")
        if remark.kind == "privacy" and not (is_tag and note.privacy != OPEN):
            message = f"`{remark.text}` stands outside the frontmatter, and has no effect there."
            yield Defect(note.path, remark.line, message, _FIX_TAG if is_tag else _FIX_KEY)
    for key in privacy_keys(note.fields):
        if found := _flaw_of(key, note):
            yield Defect(note.path, key.value.line, *found)


def _flaw_of(key: PrivacyKey, note: Note) -> tuple[str, str] | None:
    """A message and its fix, which never offers the value that would publish the note."""
    if not key.exact:
        place = "in `metadata` or beside it" if key.meant == "confidential" else "unindented"
        message = f"`{key.typed}` looks like `{key.meant}`, but would have no effect here."
        return message, f"Write `{key.meant}`, {place}."
    if key.meant == "audience":
        if not key.value.items or not all(item.text for item in key.value.items):
            return "`audience` names no audience.", "Write a list such as [board]."
    elif key.meant == "confidential" and withholds(key):
        if note.type not in ("representation", "distillate"):
            message = "`confidential` withholds a source's text, and this note is no source."
            return message, "Put `publish: false` in its place, or an `audience`."
        if key.value.boolean is None:
            return "`confidential` is unclear.", "Write `confidential: true`."
    return None


def undeclared_audiences(note: Note, settings: Settings) -> Iterator[Defect]:
    for item in note.fields.get("audience").items:
        if item.text and item.text != PUBLIC and item.text not in settings.audiences:
            near = nearest(item.text, settings.audiences, cutoff=0.75)
            fix = f"Did you mean {near}?" if near else "Declare it under `audiences`."
            message = f"The settings declare no audience “{item.text}”."
            yield Defect(note.path, item.line, message, fix)


def _flagged_records(context: RuleContext) -> Iterator[Defect]:
    for linked in context.of_type("distillate"):
        record = context.files.library.find(linked.note.text_of("reference"))
        if record and not linked.nodes[0].privacy.confidential:
            for key in _keys_in(record.fields):
                message = f"`{key}` has no effect in a library record."
                fix = f"Write `confidential: true` in {linked.note.path}."
                yield Defect(record.path, record.line, message, fix)


def _keys_in(record: dict[str, Any]) -> Iterator[str]:
    """Zotero exports what is typed under Extra as the lines of `note`."""
    custom, note = record.get("custom"), record.get("note")
    lines = (line.partition(":") for line in (note.split("\n") if isinstance(note, str) else ()))
    typed = {key.strip(): value for key, _, value in lines} | record
    for key, value in (typed | (custom if isinstance(custom, dict) else {})).items():
        if key.lower() == "confidential" and str(value).strip().lower() in ("true", "yes"):
            yield key


def _audiences(context: RuleContext) -> Iterator[Defect]:
    yield from _flagged_records(context)
    for linked in context.scope:
        yield from undeclared_audiences(linked.note, context.settings)
    for linked in context.of_type("chapter"):
        readers = linked.nodes[0].privacy.audiences
        for anchor in linked.in_role("footnote"):
            target = context.lookup(anchor.note)
            allowed = target.nodes[0].privacy.audiences if target else None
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
    has no effect, such as in the text. No waiver and no draft gets past it.""",
    fix="Say exactly who may see the note.",
    example=Example(_SOURCE, "confidential: false", "Confidential: true"),
    in_note=lambda linked: unclear_keys(linked.note),
    across=_audiences,
    waivable=False,
    stops_drafts=True,
)

# The next three are found in `disclose`, since only it knows what would be published.
DISCLOSURE = Rule(
    code="E-DISCLOSURE",
    summary="A published note repeats words that may not be shown.",
    why="""Twelve words in a row from a confidential, restricted or withdrawn text would publish
    that text. Words that the site shows in a lower layer anyway are exempt, so nothing excuses
    those of a withdrawn passage. A note named under `release` may repeat its own confidential
    source. The finding gives the place and never the words. It stops a draft as well, and its
    waiver names one note.""",
    fix="Take the words out, or restrict this note.",
    stops_drafts=True,
)

COPY = Rule(
    code="E-COPY",
    summary="A file is named as a copy of a withheld note, and is not withheld itself.",
    why="""A sync tool or a file manager may have made `note 2.md` before `note.md` was restricted,
    or left the restriction in the copy alone. It stops a draft as well. If the two are different
    notes, rename one; or waive this for the one that may be published.""",
    fix="Withhold both in the same way. Then merge them, and delete the copy.",
    stops_drafts=True,
)

COMMENT = Rule(
    code="E-COMMENT",
    summary="A published passage of a source holds what reads as a comment.",
    why="""A passage or a quotation keeps every character, so `%% … %%` in it would be published,
    though Obsidian hides it. It stops a draft as well. If the marks are the source's own, waive
    this for that note.""",
    fix="Move the comment, with its marks, out of the source's words and into the distillate.",
    example=Example(_SOURCE, "^a1", "%% doubtful %% ^a1"),
    stops_drafts=True,
)


def hidden_by_key(path: str, key: PrivacyKey) -> Defect:
    return Defect(path, key.value.line, f"Its `{key.typed}` keeps this note out of every site.")


def unpublished(note: Note) -> Iterator[Defect]:
    keys = (key for key in privacy_keys(note.fields) if key.meant == "unpublished")
    yield from (hidden_by_key(note.path, key) for key in keys)
    if part := note.private_by_path:
        yield Defect(note.path, 1, f"“{part}” in its path keeps this note out of every site.")


WITHHELD = Rule(
    code="N-WITHHELD",
    summary="Something is left out of the site, since it may be private.",
    why="""That is a note with another publisher's key such as `publish: false` or `draft: true`; a
    picture, dataset, script or glossary entry that belongs to a withheld text; a picture whose
    camera data cannot be removed; or a spreadsheet with hidden parts. Only the author sees it.""",
    fix="If it is private, there is nothing to do.",
    example=Example("glossary/meter.md", "term: meter", "term: meter\npublish: false"),
    in_note=lambda linked: unpublished(linked.note),
    for_author=True,
)

# Given by `disclose.account` at the end of a build.
LICENCE = Rule(
    code="N-LICENCE",
    summary="The site shows most of a source that has no open licence.",
    why="""To quote passages is usually allowed; to republish most of a work may not be. Licences
    are free text, so only well-known open ones are recognised. Only the author sees it.""",
    fix="Make sure that you may publish this much, or lower the source's level under `disclose`.",
)
