"""Parse one Markdown file of a Grounded Vault."""

from collections.abc import Sequence

from anchorpress.formats.vault.layout import FOLDERS, OUTER_KEYS, NoteType
from anchorpress.formats.vault.read.sections import as_on_page, split_sections
from anchorpress.formats.vault.read.statements import Statement, read_statements
from anchorpress.model.headings import take_title
from anchorpress.model.nodes import Section
from anchorpress.model.prose import Link, inline_text, walk
from anchorpress.parsing.comments.ranges import has_comment
from anchorpress.parsing.comments.strip import Uncommented, strip_comments
from anchorpress.parsing.footnotes import Footnote, take_footnotes
from anchorpress.parsing.frontmatter import Document, split_document
from anchorpress.parsing.markdown.parser import parse_markdown
from anchorpress.parsing.markdown.unsupported import Unsupported
from anchorpress.parsing.problems import Problem
from anchorpress.parsing.yaml_values import ABSENT
from anchorpress.project.folder import Folder, UnreadableError
from anchorpress.project.link_headings import headings_of
from anchorpress.project.notes import Note
from anchorpress.project.raw_text import (
    TextIssue,
    merge_conflict,
    misplaced_keys,
    placeholders,
    unclosed_comment,
)
from anchorpress.support.limits import LimitError
from anchorpress.support.patterns import regex

_TYPE_OF_FOLDER = {folder: note_type for note_type, folder in FOLDERS.items()}

_TITLE_PREFIXES = ("Distillate:", "MOC:")
_TITLE_PREFIX = regex(rf"^(?:{'|'.join(_TITLE_PREFIXES)})\s*")


class VaultNote(Note, frozen=True, kw_only=True):
    type: NoteType  # how it is treated, whatever its frontmatter claims
    sections: Sequence[Section] = ()  # in place of `body`, in a distillate, assertion or topic map
    block_ids: Sequence[tuple[str, int]] = ()
    statements: Sequence[Statement] = ()
    footnotes: Sequence[Footnote] = ()
    unsupported: Sequence[Unsupported] = ()

    @property
    def title(self) -> str:
        match self.type:
            case "representation":
                return self.fields.get("metadata").get("title").text or self.heading or self.slug
            case "moc":
                return self.heading or self.text_of("topic") or self.slug.removeprefix("MOC-")
            case "glossary":
                return self.heading or self.text_of("term") or self.slug
        return self.heading or self.text_of("title") or self.slug


def read_note(folder: Folder, path: str) -> VaultNote:
    try:
        return parse_note(path, folder.text(path))
    except UnreadableError as error:
        return unreadable_note(path, error.problem)
    except LimitError as error:
        raise error.at(path) from None


def unreadable_note(path: str, why: Problem) -> VaultNote:
    return VaultNote(id=_note_id(path), path=path, type=_type(path, None), problem=why)


def parse_note(path: str, text: str) -> VaultNote:
    document = _split(text)
    note_type = _type(path, document.fields.get("type").text)
    source, text_issues = _visible_body(document, note_type)
    parsed = parse_markdown(
        source,
        document.body_line,
        markers=note_type == "chapter",
        verbatim=note_type == "representation",
    )
    heading, body = take_title(parsed.prose, _TITLE_PREFIXES)
    headings = headings_of(body, heading)
    sections: list[Section] = []
    statements: list[Statement] = []
    footnotes: list[Footnote] = []
    unsupported = parsed.unsupported
    if note_type == "chapter":
        body, footnotes = take_footnotes(body)
    elif note_type in ("distillate", "assertion", "moc"):
        sections, body = split_sections(body), ()
        headings = as_on_page(headings, sections, assertion=note_type == "assertion")
    if note_type == "distillate":
        core = tuple(b for part in sections if part.role == "statements" for b in part.prose)
        statements = read_statements(core, parsed.quotes)
        if unsupported:  # a quotation has to stay as the source has it
            quoted = {
                b.line for quote in walk(core) if quote.kind == "quote" for b in walk([quote])
            }
            unsupported = [found for found in unsupported if found.line not in quoted]
    return VaultNote(
        id=_note_id(path),
        path=path,
        type=note_type,
        is_source=note_type in ("representation", "distillate"),
        fields=document.fields,
        repeated=document.repeated,
        problem=document.problem,
        doubts=document.doubts,
        heading=_TITLE_PREFIX.sub("", inline_text(heading.inlines).strip()) or None,
        heading_line=heading.line,
        heading_links=tuple(piece for piece in heading.inlines if isinstance(piece, Link)),
        headings=headings,
        body=body,
        sections=sections,
        block_ids=parsed.anchors,
        statements=statements,
        footnotes=footnotes,
        unsupported=unsupported,
        text_issues=[
            *text_issues,
            *placeholders(text),
            *merge_conflict(text),
            *misplaced_keys(document, source=note_type == "representation"),
        ],
    )


def _split(text: str) -> Document:
    """A list or mapping that a slip has turned into text leaves the fields as unknown as any."""
    document = split_document(text, OUTER_KEYS)
    for doubt in document.doubts:
        if doubt.effect == "reshapes" and not OUTER_KEYS.isdisjoint(doubt.keys[:1]):
            return Document(ABSENT, [], doubt.problem, document.body, document.body_line)
    return document


def _note_id(path: str) -> str:
    return path[:-3] if path.lower().endswith(".md") else path


def type_by_place(path: str) -> NoteType:
    return _type(path, None)


def _type(path: str, declared: str | None) -> NoteType:
    """If the folder and the frontmatter disagree, use the type that publishes less."""
    by_folder = _TYPE_OF_FOLDER[path.partition("/")[0]]
    for stricter in ("representation", "distillate"):
        if stricter in (by_folder, declared):
            return stricter
    named_as_map = declared != "assertion" and path.rpartition("/")[2].startswith("MOC-")
    return "moc" if by_folder == "assertion" and (declared == "moc" or named_as_map) else by_folder


def _visible_body(document: Document, note_type: NoteType) -> tuple[Uncommented, list[TextIssue]]:
    source = Uncommented(document.body)
    if not has_comment(document.body):
        return source, []
    stripped = strip_comments(document.body, quotations=note_type == "distillate")
    if note_type == "representation" and document.fields.get("source-type").text != "data":
        kept = zip(document.body.split("\n"), stripped.text.split("\n"), strict=False)
        changed = next((n for n, (before, after) in enumerate(kept) if before != after), None)
        found = (
            [] if changed is None else [TextIssue("source-comment", document.body_line + changed)]
        )
        return source, found
    return stripped, unclosed_comment(stripped, document)
