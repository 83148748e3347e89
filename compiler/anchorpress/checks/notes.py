"""Rules for the notes of every format: privacy keys, comments and conflict copies."""

from collections.abc import Iterable, Iterator

from anchorpress.checks.rule import AnyRule, Defect
from anchorpress.model.nodes import OPEN
from anchorpress.project.notes import Note
from anchorpress.project.privacy_keys import PUBLIC, PrivacyKey, withholds
from anchorpress.project.raw_text import TextIssue
from anchorpress.project.settings import Settings
from anchorpress.support.suggestions import nearest

_FIX_KEY = "Move it into the block between the first two --- lines of the file."
_FIX_TAG = "Write `publish: false` in the frontmatter, or delete what the tag marks."


def unclear_keys(note: Note) -> Iterator[Defect]:
    for issue in note.text_issues:
        is_tag = issue.text.startswith("#")
        if issue.kind == "privacy" and not (is_tag and note.privacy != OPEN):
            commented = any(doubt.problem.line == issue.line for doubt in note.doubts)
            place = "a comment to YAML" if commented else "outside the frontmatter"
            message = f"`{issue.text}` is {place}, so it has no effect."
            yield Defect(note.path, issue.line, message, _FIX_TAG if is_tag else _FIX_KEY)
    for key in note.privacy_keys:
        if found := _key_problem(key, note):
            yield Defect(note.path, key.value.line, *found)


def _key_problem(key: PrivacyKey, note: Note) -> tuple[str, str] | None:
    """Return a message and a fix. The fix never suggests a value that would publish the note."""
    if not key.exact:
        place = "in `metadata` or beside it" if key.meant == "confidential" else "unindented"
        like = "" if key.typed == key.meant else f" looks like `{key.meant}`, but"
        message = f"`{key.typed}`{like} would have no effect here."
        return message, f"Write `{key.meant}`, {place}."
    if key.meant == "audience":
        if not key.value.items or not all(item.text for item in key.value.items):
            return "`audience` names no audience.", "Write a list such as [board]."
    elif key.meant == "confidential" and withholds(key):
        if not note.is_source:
            message = "`confidential` withholds a source's text, and this note is not a source."
            return message, "Use `publish: false` or `audience` instead."
        if key.value.boolean is None:
            return "`confidential` is neither true nor false.", "Write `confidential: true`."
    return None


def undeclared_audiences(note: Note, settings: Settings) -> Iterator[Defect]:
    for item in note.fields.get("audience").items:
        if item.text and item.text != PUBLIC and item.text not in settings.audiences:
            near = nearest(item.text, settings.audiences, cutoff=0.75)
            fix = f"Did you mean {near}?" if near else "Declare it under `audiences`."
            message = f"The settings declare no audience “{item.text}”."
            yield Defect(note.path, item.line, message, fix)


AUDIENCE = AnyRule(
    code="E-AUDIENCE",
    summary="It is not clear who may see a note.",
    why="""Raised for an audience that the settings do not declare; a chapter that cites something
    that some of its readers may not see; a `confidential` that is neither true nor false, or is on
    a note that is not a source; and a `confidential` or `audience` key that is misspelt or
    misplaced, such as in the text. It cannot be waived, and also stops a draft build.""",
    fix="Say exactly who may see the note.",
    waivable=False,
    stops_drafts=True,
)


def hidden_by_key(path: str, key: PrivacyKey) -> Defect:
    return Defect(path, key.value.line, f"Its `{key.typed}` keeps this note out of every site.")


def unpublished(note: Note) -> Iterator[Defect]:
    keys = (key for key in note.privacy_keys if key.meant == "unpublished")
    yield from (hidden_by_key(note.path, key) for key in keys)
    if part := note.private_by_path:
        yield Defect(note.path, 1, f"“{part}” in its path keeps this note out of every site.")


WITHHELD = AnyRule(
    code="N-WITHHELD",
    summary="Something is left out of the site, since it may be private.",
    why="""Raised for a note with another publisher's key such as `publish: false` or `draft: true`;
    a picture, dataset, script or glossary entry that belongs to a withheld text; a picture whose
    camera data cannot be removed; a spreadsheet with hidden parts; an original that holds more than
    its copy shows; or an embed of a text that the site does not show.
    Only authors see it.""",
    fix="If it is private, there is nothing to do.",
    for_author=True,
)


def unclosed_comments(path: str, text_issues: Iterable[TextIssue]) -> Iterator[Defect]:
    message = "A comment is never closed, or a mark is stray. Text from here on is left out."
    return (Defect(path, r.line, message) for r in text_issues if r.kind == "unclosed-comment")


UNCLOSED_COMMENT = AnyRule(
    code="N-COMMENT",
    summary="A comment is opened and never closed.",
    why="""An unclosed `%%` or `<!--` hides the rest of the note. If a stray `%%` makes it unclear
    which marks belong together, everything that is likely to be in a comment is hidden. A mark in
    backticks or after a backslash is ordinary text.""",
    fix="Close the comment where it ends.",
)
CONFLICT = AnyRule(
    code="N-CONFLICT",
    summary="A sync tool or a merge has left two versions of a file.",
    why="""A file that is named as a conflict copy is not read, nor is an exact copy with a name
    such as `note 2.md`. A file with such a name but different content is read, since it may be
    intentional.""",
    fix="Merge the two versions, keeping whatever either withholds, and delete the copy.",
)
