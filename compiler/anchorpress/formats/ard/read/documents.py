"""Parse one Markdown file of a research folder."""

import re
from collections.abc import Iterator

from msgspec import Struct

from anchorpress.formats.ard.layout import FLAT_ATTESTATIONS, Part
from anchorpress.formats.ard.read.attestations import Attested, read_attested, without_comments
from anchorpress.formats.ard.read.syntax import CITATION, Cited, parse_analysis
from anchorpress.model.headings import take_title
from anchorpress.model.prose import Link, Marker, inline_text, pieces
from anchorpress.parsing import frontmatter
from anchorpress.parsing.comments.strip import Uncommented, strip_comments
from anchorpress.parsing.markdown.parser import parse_markdown
from anchorpress.parsing.problems import Problem
from anchorpress.parsing.yaml_values import ABSENT, Value
from anchorpress.project.folder import Folder, UnreadableError
from anchorpress.project.link_headings import headings_of
from anchorpress.project.notes import Note
from anchorpress.project.raw_text import misplaced_keys, unclosed_comment
from anchorpress.support.limits import LimitError
from anchorpress.support.patterns import regex

# ARD's own tools read frontmatter line by line, so `source_title: Tides: a study` is common.
_UNQUOTED_WORDS = regex(
    r"""^((?:source_title|title|summary|description|source_class|extraction_pipeline): +)"""
    r"""([^\s"'|>#](?:(?![ \t]#).)*+)(?=$|[ \t]+# (?!\d))""",  # a comment stays one
    re.MULTILINE,
)
# With a no-break space it would not parse as a heading, and its section would join the summary.
_HEADING_SPACE = regex(r"^(#{1,6})[\u00a0\u202f]", re.MULTILINE)
_EMPTY_FRONTMATTER = regex(r"---[ \t]*\n\s*---[ \t]*(?:\n|\Z)")


class Document(Struct, frozen=True, kw_only=True, eq=False):
    note: Note
    part: Part
    place: str  # its path from the research folder, without the extension
    source: Uncommented = Uncommented("")  # the body as typed, without comments
    body_line: int = 1
    markers: tuple[Marker, ...] = ()
    unshown: tuple[Marker, ...] = ()  # the citations in its frontmatter, which are only checked
    attested: Attested | None = None

    @property
    def id(self) -> str:
        return self.note.id

    @property
    def citations(self) -> tuple[Marker, ...]:
        return self.unshown + self.markers

    @property
    def flat(self) -> bool:
        """Whether it is an attestation of the flat dialect, whose details are cited by number."""
        return self.attested is not None and self.attested.flat


def read_document(folder: Folder, path: str, place: str, part: Part) -> Document:
    try:
        return _parse(folder.text(path), path, place, part)
    except UnreadableError as error:
        return unreadable(path, place, part, error.problem)
    except LimitError as error:
        raise error.at(path) from None


def unreadable(path: str, place: str, part: Part, why: Problem) -> Document:
    note = Note(id=path[:-3], path=path, problem=why)
    return Document(note=note, part=part, place=place[:-3])


def _parse(text: str, path: str, place: str, part: Part) -> Document:
    split = _split(_HEADING_SPACE.sub(r"\1 ", text))
    fields, attested = split.fields, None
    if part == "attestation":
        source = without_comments(split.body)
        heading, body = take_title(
            parse_markdown(source, split.body_line, verbatim=True, numbered=True).prose
        )
        in_flat_folder = place.startswith(FLAT_ATTESTATIONS)
        body, attested = read_attested(body, text, source.text, fields, in_flat_folder)
    else:
        source = strip_comments(split.body)
        heading, body = take_title(parse_analysis(source, split.body_line))
        if summary := fields.get("summary").text:
            opening = Uncommented(" ".join(summary.split()))
            body = (*parse_analysis(opening, fields.get("summary").line), *body)
    note = Note(
        id=path[:-3],
        path=path,
        is_source=bool(attested),
        fields=fields,
        repeated=split.repeated,
        problem=split.problem,
        doubts=split.doubts,
        heading=inline_text(heading.inlines).strip() or None,
        heading_line=heading.line,
        heading_links=tuple(piece for piece in heading.inlines if isinstance(piece, Link)),
        headings=headings_of(body, heading),
        body=body,
        text_issues=[
            *unclosed_comment(source, split),
            *misplaced_keys(split, source=bool(attested)),
        ],
    )
    return Document(
        note=note,
        part=part,
        place=place[:-3],
        source=source,
        body_line=split.body_line,
        markers=tuple(piece for piece in pieces(body) if isinstance(piece, Marker)),
        unshown=() if attested else tuple(_in_frontmatter(fields)),
        attested=attested,
    )


def _in_frontmatter(fields: Value) -> Iterator[Marker]:
    """The citations in the frontmatter, except in `summary`, which is part of the text."""
    pending = [value for key, value in fields.mapping.items() if key != "summary"]
    for value in pending:
        pending += value.items if isinstance(value.data, list) else value.mapping.values()
        for found in CITATION.finditer(value.text or ""):
            yield Marker(str(Cited(found[1], found[2])), value.line)


def _split(text: str) -> frontmatter.Document:
    """Frontmatter is optional. Where there is some, it has to be readable."""
    if not frontmatter.has_frontmatter(text.lstrip()):
        return frontmatter.Document(ABSENT, [], None, text, 1)
    if empty := _EMPTY_FRONTMATTER.match(text):
        return frontmatter.Document(ABSENT, [], None, text[empty.end() :], 1 + empty[0].count("\n"))
    split = frontmatter.split_document(text)
    if split.problem is None:
        return split
    header = text[: len(text) - len(split.body)]
    requoted = frontmatter.split_document(_UNQUOTED_WORDS.sub(_quoted, header) + split.body)
    return split if requoted.problem else requoted


def _quoted(line: re.Match[str]) -> str:
    return line[1] + "'" + line[2].rstrip().replace("'", "''") + "'"
