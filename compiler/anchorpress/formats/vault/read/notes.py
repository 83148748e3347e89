"""One Markdown file of a Grounded Vault, parsed."""

import re
from typing import Literal

from msgspec import Struct

from anchorpress.formats.vault.read.sections import split_sections
from anchorpress.formats.vault.read.statements import Statement, read_statements
from anchorpress.model.nodes import NOBODY, Privacy, Section
from anchorpress.model.prose import Block, Link, Marker, Prose, inline_text
from anchorpress.parsing.comments.ranges import has_comment
from anchorpress.parsing.comments.strip import Uncommented, strip_comments
from anchorpress.parsing.footnotes import Footnote, take_footnotes
from anchorpress.parsing.frontmatter import Document, Problem, split_document
from anchorpress.parsing.markdown.parser import parse_markdown
from anchorpress.parsing.yaml_values import ABSENT, RepeatedKey, Value
from anchorpress.project.folder import Folder, UnreadableError
from anchorpress.project.other_publishers import private_part_of
from anchorpress.project.privacy_keys import (
    UNREADABLE,
    is_privacy_key,
    privacy_from,
    privacy_keys,
    withholds,
)
from anchorpress.project.raw_text import (
    Remark,
    merge_conflict,
    misplaced_keys,
    placeholders,
    unclosed_comment,
)
from anchorpress.support.limits import LimitError

NoteType = Literal["representation", "distillate", "assertion", "moc", "chapter", "glossary"]

FOLDERS: dict[NoteType, str] = {
    "representation": "10_markdown",
    "distillate": "20_distillates",
    "moc": "30_assertions",
    "assertion": "30_assertions",
    "chapter": "40_output",
    "glossary": "glossary",
}
CONTENT_FOLDERS = tuple(dict.fromkeys(f"{folder}/" for folder in FOLDERS.values()))
_TYPE_OF_FOLDER = {folder: note_type for note_type, folder in FOLDERS.items()}

# With one of these twice, or a key that limits publication, nobody can say who may see the note.
_DECISIVE_KEYS = frozenset({"type", "metadata", "representation"})
_TITLE_PREFIX = re.compile(r"^(?:Distillate|MOC):\s*")


class Note(Struct, frozen=True, kw_only=True):
    """`type` is how the note is treated, whatever its frontmatter claims."""

    id: str
    path: str
    type: NoteType
    fields: Value = ABSENT
    repeated: list[RepeatedKey] = []
    problem: Problem | None = None  # why the frontmatter cannot be read
    heading: str | None = None
    heading_links: tuple[Link, ...] = ()
    body: Prose = ()  # of a representation, a chapter or a glossary entry
    sections: list[Section] = []  # of the other types
    block_ids: list[tuple[str, int]] = []
    statements: list[Statement] = []
    footnotes: list[Footnote] = []
    remarks: list[Remark] = []

    @property
    def slug(self) -> str:
        return self.id.rpartition("/")[2]

    @property
    def readable(self) -> bool:
        repeats_privacy_key = self.repeated and any(
            repeat.key in _DECISIVE_KEYS or is_privacy_key(repeat.key) for repeat in self.repeated
        )
        return self.problem is None and not repeats_privacy_key

    @property
    def privacy(self) -> Privacy:
        if not self.readable:
            return UNREADABLE
        return Privacy(audiences=NOBODY) if self.private_by_path else privacy_from(self.fields)

    @property
    def private_by_path(self) -> str | None:
        """The part of its path that keeps it back, if no key says who may see it."""
        part = private_part_of(self.path)
        if part is None or any(
            key.meant == "audience" or withholds(key) for key in privacy_keys(self.fields)
        ):
            return None
        return part

    def text_of(self, key: str) -> str | None:
        return self.fields.text_of(key)


def read_note(folder: Folder, path: str) -> Note:
    try:
        return parse_note(path, folder.text(path))
    except UnreadableError as error:
        return unreadable_note(path, f"The file {error}.")
    except LimitError as error:
        raise error.at(path) from None


def unreadable_note(path: str, why: str) -> Note:
    return Note(id=_note_id(path), path=path, type=_type(path, None), problem=Problem(1, why))


def parse_note(path: str, text: str) -> Note:
    document = split_document(text)
    note_type = _type(path, document.fields.get("type").text)
    source, remarks = _visible_body(document, note_type)
    parsed = parse_markdown(
        source,
        document.body_line,
        markers=note_type == "chapter",
        verbatim=note_type == "representation",
    )
    heading, body = take_title(parsed.prose)
    sections: list[Section] = []
    statements: list[Statement] = []
    footnotes: list[Footnote] = []
    if note_type == "chapter":
        body, footnotes = take_footnotes(body)
    elif note_type in ("distillate", "assertion", "moc"):
        sections, body = split_sections(body), ()
    if note_type == "distillate":
        core = tuple(b for part in sections if part.role == "statements" for b in part.prose)
        statements = read_statements(core, parsed.quotes)
    return Note(
        id=_note_id(path),
        path=path,
        type=note_type,
        fields=document.fields,
        repeated=document.repeated,
        problem=document.problem,
        heading=_TITLE_PREFIX.sub("", inline_text(heading.inlines).strip()) or None,
        heading_links=tuple(piece for piece in heading.inlines if isinstance(piece, Link)),
        body=body,
        sections=sections,
        block_ids=parsed.anchors,
        statements=statements,
        footnotes=footnotes,
        remarks=[
            *remarks,
            *placeholders(text),
            *merge_conflict(text),
            *misplaced_keys(document, source=note_type == "representation"),
        ],
    )


def take_title(prose: Prose) -> tuple[Block, Prose]:
    """The first heading if it is the title (or else an empty one), and the rest."""
    for position, block in enumerate(prose):
        if block.kind != "heading":
            continue
        title = inline_text(block.inlines).strip()
        if block.level != 1 and not _TITLE_PREFIX.match(title):
            break
        # A heading that is anchored or footnoted is text as well.
        stays = block.anchor or any(isinstance(piece, Marker) for piece in block.inlines)
        return block, prose if stays else (*prose[:position], *prose[position + 1 :])
    return Block("heading"), prose


def _note_id(path: str) -> str:
    return path[:-3] if path.lower().endswith(".md") else path


def _type(path: str, declared: str | None) -> NoteType:
    """Where folder and frontmatter disagree, the type that publishes less wins."""
    by_folder = _TYPE_OF_FOLDER[path.partition("/")[0]]
    for guarded in ("representation", "distillate"):
        if guarded in (by_folder, declared):
            return guarded
    named_as_map = declared != "assertion" and path.rpartition("/")[2].startswith("MOC-")
    return "moc" if by_folder == "assertion" and (declared == "moc" or named_as_map) else by_folder


def _visible_body(document: Document, note_type: NoteType) -> tuple[Uncommented, list[Remark]]:
    source = Uncommented(document.body)
    if not has_comment(document.body):
        return source, []
    stripped = strip_comments(document.body, quotations=note_type == "distillate")
    if note_type == "representation" and document.fields.get("source-type").text != "data":
        kept = zip(document.body.split("\n"), stripped.text.split("\n"), strict=False)
        changed = next((n for n, (before, after) in enumerate(kept) if before != after), None)
        found = [] if changed is None else [Remark("source-comment", document.body_line + changed)]
        return source, found
    return stripped, unclosed_comment(stripped, document)
