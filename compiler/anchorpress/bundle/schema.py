"""Define the bundle's format. These types write the file and read it.

Within a version, fields and kinds are only ever added, and readers ignore those they do not know.
"""

import hashlib
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from anchorpress.support.line_ends import with_lf

BUNDLE_PATH = "bundle/provenance.json"
SCHEMA_PATH = "bundle/provenance.schema.json"
# Written from the types by tools/write_schema.py, since each msgspec words a schema differently.
SCHEMA_FILE = Path(__file__).with_name("provenance.schema.json")
FORMAT: Literal["anchorpress-bundle"] = "anchorpress-bundle"
VERSION: Literal[1] = 1
# A placeholder for the build's ID while that is computed.
BLANK_ID = "sha256:" + "0" * 64

_Digest = Annotated[str, Meta(pattern="^[0-9a-f]{64}$")]


class _Record(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    pass


class BuildRecord(_Record, frozen=True, kw_only=True):
    """`id` is the SHA-256 of the bundle's bytes, taken with 64 zeros in place of its own digits.

    `detailed` says that it records sentences, links, pictures, formatting and files.
    """

    id: Annotated[str, Meta(pattern="^sha256:[0-9a-f]{64}$")]
    generator: str
    draft: bool
    computations: Literal["run", "skipped"]
    date: str | None = None
    audience: str | None = None
    min_status: str | None = None
    chapters_left_out: int = 0
    templates: tuple[str, ...] = ()
    detailed: bool = False


class LinkRecord(_Record, frozen=True, kw_only=True):
    """A link's words and its address. One within the site has the `node` that it leads to."""

    text: str
    url: str
    node: str | None = None


class PictureRecord(_Record, frozen=True, kw_only=True):
    """A picture and its description. Its `url` is made from its content. An SVG also has `sha256`,
    and had no `url` before release 0.10.0."""

    text: str = ""
    url: str | None = None
    sha256: _Digest | None = None


class FileRecord(_Record, frozen=True, kw_only=True):
    """A file of the site. The digest of a text is taken with LF for each CRLF."""

    url: str
    sha256: _Digest


class StatusRecord(_Record, frozen=True, kw_only=True):
    """A status of the format that was read. `needs` names the checks that it requires."""

    status: str
    rank: int
    needs: tuple[str, ...] = ()


class ProjectRecord(_Record, frozen=True, kw_only=True):
    """`chapters` is in reading order, and `statuses` lowest first. Where those are a ladder,
    `query_status` is the one to which an open query lowers. `design` is a digest of its own colours
    and style sheets. `links`, `pictures` and `formatting` are those of the description."""

    title: str
    language: str
    source_format: str
    chapters: tuple[str, ...]
    statuses: tuple[StatusRecord, ...]
    query_status: str | None = None
    description: str | None = None
    url: str | None = None
    summary: str | None = None
    authors: tuple[str, ...] = ()
    publisher: str | None = None
    edition: str | None = None
    contact: str | None = None
    footer: str | None = None
    legal: tuple[LinkRecord, ...] = ()
    logo: PictureRecord | None = None
    design: str | None = None
    links: tuple[LinkRecord, ...] = ()
    pictures: tuple[PictureRecord, ...] = ()
    formatting: str | None = None


class ReasonRecord(_Record, frozen=True, kw_only=True):
    """Why a status is lower than declared, or a caveat to show with it.

    An open query has `query`, the code of its finding. `reply` is the authors' reason for a waiver.
    A query that a waiver closed has the `code` and `detail` that it had while open in `was`.
    """

    code: str
    node: str | None = None
    detail: str | None = None
    query: str | None = None
    reply: str | None = None
    was: tuple[str, str | None] | None = None


class ReviewRecord(_Record, frozen=True, kw_only=True):
    """One reviewer's standing passes: on `passed` of a note's `pairs`, the latest on `date`."""

    reviewer_kind: str
    passed: int
    pairs: int
    reviewer: str | None = None
    date: str | None = None
    whole_chapter: bool = False


class SectionRecord(_Record, frozen=True, kw_only=True):
    """A secondary part of a note, such as its appraisal or its open questions."""

    role: str
    title: str
    text: str


class SourceRecord(_Record, frozen=True, kw_only=True):
    """`reference` is CSL JSON, and `formatted` that reference as plain text in the site's citation
    style and language. `anchored_blocks` counts the blocks that statements rest on."""

    type: str
    level: str
    reference: dict[str, Any]
    formatted: str | None = None
    licence: str | None = None
    blocks: int = 0
    anchored_blocks: int = 0
    dataset: str | None = None
    dataset_sha256: _Digest | None = None
    original_file: FileRecord | None = None


class ComputationRecord(_Record, frozen=True, kw_only=True):
    """`outcome` is what this build established: `matched`, `failed` or `skipped`.
    `sha256` is that of the script's text, where the site shows it."""

    script: str
    outcome: str
    sha256: _Digest | None = None


class PositRecord(_Record, frozen=True, kw_only=True):
    """The author's reasoning for a conclusion that no source supports."""

    rationale: str
    question: str | None = None


class TakedownRecord(_Record, frozen=True, kw_only=True):
    """Who withdrew a text, when and why."""

    by: str
    date: str
    reason: str


class SelectorRecord(_Record, frozen=True, kw_only=True):
    """A TextQuoteSelector of the W3C Web Annotation Data Model."""

    type: Literal["TextQuoteSelector"]
    exact: str
    prefix: str | None = None
    suffix: str | None = None


class DifferenceRecord(_Record, frozen=True, kw_only=True):
    """The copy's words at a place where the original has others. `span` counts code points in the
    node's `text`, and is absent for words in its `table_header`."""

    ours: str
    span: tuple[int, int] | None = None


class AlterationRecord(_Record, frozen=True, kw_only=True):
    """An `omission` or an `insertion` that the quoter has marked. `span` includes the brackets."""

    kind: str
    span: tuple[int, int]


class OriginalRecord(_Record, frozen=True, kw_only=True):
    """How a passage or a quotation compares with the text of its original file: `found`, `differs`,
    `not-found` or `unreadable`. `by` is `build`, or `record` with that record's `date`."""

    outcome: str
    page: int | None = None
    label: str | None = None
    differences: tuple[DifferenceRecord, ...] = ()
    alterations: tuple[AlterationRecord, ...] = ()
    sha256: _Digest | None = None
    by: str | None = None
    date: str | None = None
    snips: tuple[str, ...] = ()
    url: str | None = None


class OccurrenceRecord(_Record, frozen=True, kw_only=True):
    """A place in the evidence, and the `text` that stands there. `part` is a passage's `header` or
    `heading`, or a source's `title`, `date`, `summary` or dataset `cell`; else the node's text."""

    node: str
    text: str
    part: str = "text"
    span: tuple[int, int] | None = None
    cell: tuple[int, int] | None = None


class TraceRecord(_Record, frozen=True, kw_only=True):
    """A figure or a quoted phrase as written, and the nodes that hold it.

    In `figures` and `quotes`, `outcome` is `found`, `rounded`, `missing` or `withheld`. A figure
    that is found occurs in the evidence, and need not mean the same there. `span` counts code
    points in the node's `text`, in its `title` if `in_title`, or in the `cell` of a table under it.
    `explained` is what closed the query of one that is missing: `waiver` or `review`.
    """

    text: str
    outcome: str
    holders: tuple[str, ...] = field(name="in")
    span: tuple[int, int] | None = None
    cell: tuple[int, int] | None = None
    in_title: bool = False
    explained: str | None = None
    occurrences: tuple[OccurrenceRecord, ...] = ()


class SentenceRecord(_Record, frozen=True, kw_only=True):
    """A `sentence` of a chapter, or a `heading`, `caption`, `picture`, table's `row` or `code`.

    `id` is that of its element on the chapter's page, and `markers` has those of its markers.
    `span` counts code points in the chapter's `text`, or in its `section`, counted from 1. It has
    `text` only if the span reads otherwise, and `cells` only if a cell has a bar of its own.
    A table's first row has `header`, and the markers in the table's `caption`.
    A heading has its `level`.
    """

    id: str = ""
    kind: str = "sentence"
    span: tuple[int, int]
    section: int = 0
    text: str | None = None
    markers: tuple[str, ...] = ()
    level: int = 0
    header: bool = False
    caption: tuple[str, ...] = ()
    cells: tuple[str, ...] = ()
    links: tuple[LinkRecord, ...] = ()
    pictures: tuple[PictureRecord, ...] = ()
    formatting: str | None = None


class Node(_Record, frozen=True, kw_only=True):
    """A chapter, citation, posit, assertion, distillate, statement, source, passage, quotation,
    computation, topic, term, or the missing target of a dead anchor.

    `text` is plain text in NFC, and `sha256` the digest of its UTF-8. A node with `withheld` has
    neither. `status` is the declared one, lowered to what its checks and anchors allow. Its `basis`
    is `recorded` where stored verdicts bear it out, and `declared` where only dates do.

    `links` has those that leave the site. A chapter's links and pictures are in its `sentences`.
    `formatting` is a digest of the text as shown, where that is more than plain paragraphs.
    """

    id: str
    kind: str
    url: str
    title: str | None = None
    text: str | None = None
    sha256: _Digest | None = None
    status: str | None = None
    declared_status: str | None = None
    basis: str | None = None
    checked: dict[str, str] | None = None
    reviews: tuple[ReviewRecord, ...] = ()
    reasons: tuple[ReasonRecord, ...] = ()
    withheld: str | None = None
    takedown: TakedownRecord | None = None
    heading_path: tuple[str, ...] = ()
    table_header: tuple[str, ...] = ()
    header_withheld: bool = False
    redacted: bool = False
    number: int = 0
    handle: str | None = None
    stacked_on: str | None = None
    lang: str | None = None
    facts: dict[str, str] | None = None
    sections: tuple[SectionRecord, ...] = ()
    source: SourceRecord | None = None
    computation: ComputationRecord | None = None
    original: OriginalRecord | None = None
    figures: tuple[TraceRecord, ...] = ()
    quotes: tuple[TraceRecord, ...] = ()
    uncompared_figures: tuple[TraceRecord, ...] = ()
    uncompared_quotes: tuple[TraceRecord, ...] = ()
    uncited_figures: tuple[TraceRecord, ...] = ()
    posit: PositRecord | None = None
    selector: SelectorRecord | None = None
    paraphrase: bool = False
    pages_only: bool = False
    sentences: tuple[SentenceRecord, ...] = ()
    links: tuple[LinkRecord, ...] = ()
    pictures: tuple[PictureRecord, ...] = ()
    formatting: str | None = None


class VerdictRecord(_Record, frozen=True, kw_only=True):
    """`binding` is `bound` (to the texts as they stand), `changed` or `unbound`.
    One marked `history` no longer stands. The reviewer's name and kind are self-declared."""

    verdict: str
    binding: str
    reviewer_kind: str
    reviewer: str | None = None
    date: str | None = None
    history: bool = False
    partial: bool = False
    comment: str | None = None


class Edge(_Record, frozen=True, kw_only=True):
    """`rests-on` is grounding and nothing else. Other kinds: `part-of`, `distils`, `in-topic`,
    `contests`, `supersedes`, `links-to`, and a format's own relations.

    `negates` marks two texts that say nearly the same, but for a negation.
    `one_sided` marks a successor's claim that puts no warning on what it `supersedes`."""

    source: str = field(name="from")
    target: str = field(name="to")
    kind: str
    note: str | None = None
    verdicts: tuple[VerdictRecord, ...] = ()
    negates: bool = False
    one_sided: bool = False


class FindingRecord(_Record, frozen=True, kw_only=True):
    """`path` and `line` are null for a finding about the whole vault."""

    code: str
    severity: Literal["error", "warning", "note"]
    path: str | None
    line: int | None
    message: str
    fix: str


class WaiverRecord(_Record, frozen=True, kw_only=True):
    """Findings that the vault's owner has set aside, with the reason."""

    code: str
    reason: str
    findings: tuple[FindingRecord, ...]


class BundleRecord(_Record, frozen=True, kw_only=True):
    """The anchor graph of one edition of a report."""

    format: Literal["anchorpress-bundle"]
    version: Literal[1]
    build: BuildRecord
    project: ProjectRecord
    nodes: list[Node]
    edges: list[Edge]
    findings: list[FindingRecord]
    waivers: list[WaiverRecord]


def file_digest(content: bytes) -> str:
    """The same whichever line ends Git has given a text."""
    return hashlib.sha256(with_lf(content)).hexdigest()


def identify(blank: bytes) -> str:
    """The build ID of a bundle that was encoded with the blank ID."""
    return f"sha256:{hashlib.sha256(blank).hexdigest()}"
