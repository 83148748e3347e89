"""The graph's nodes: chapters, markers, assertions, statements, sources and their parts."""

import sys
from collections.abc import Mapping
from typing import Any, Literal

from msgspec import Struct

from anchorpress.model.context import Context
from anchorpress.model.originals import Comparison
from anchorpress.model.prose import Link, Prose
from anchorpress.model.queries import Query
from anchorpress.model.statuses import StatusInfo
from anchorpress.model.traces import Trace

Kind = Literal[
    "chapter",
    "citation",
    "posit",
    "assertion",
    "distillate",
    "statement",
    "source",
    "passage",
    "quotation",
    "computation",
    "topic",
    "term",
    "missing",
]
Withheld = Literal["confidential", "restricted", "undisclosed", "withdrawn"]
Level = Literal["none", "cited", "full"]

MARKER_KINDS = frozenset({"citation", "posit"})
# A source's own content, which its disclosure level governs.
EVIDENCE_KINDS = frozenset({"passage", "quotation", "computation"})


class _Value(Struct, frozen=True, gc=False):
    pass


class Relation(_Value, frozen=True):
    """An edge that is not grounding: `in-topic`, `contests`, `superseded-by`, `distils` (from a
    distillate to its source), `links-to`, or a format's own word."""

    kind: str
    target: str
    note: str | None = None


class Fact(_Value, frozen=True):
    """A labelled value. Facts are metadata: they show even where the text is withheld."""

    key: str
    value: str


class Section(_Value, frozen=True):
    """A section of a note other than its main text.

    `role` is `lead`, `statements` (empty: it marks the position of the note's statements),
    `support`, `terms`, `open-questions`, `appraisal`, `related`, `other`, or a format's own word.
    """

    role: str
    title: str
    prose: Prose


class Source(_Value, frozen=True, kw_only=True):
    type: Literal["document", "publication", "data"]
    record: Mapping[str, Any]  # CSL JSON; for a stored source, made from its metadata
    licence: str | None = None
    blocks: int = 0
    anchored_blocks: int = 0  # in an edition, by published statements
    dataset: str | None = None  # vault path; in an edition, a key of `Edition.files` or None
    level: Level = "none"  # set in an edition


class Computation(_Value, frozen=True):
    """A node's `text` is the stated result; `outcome` says whether this build reproduced it."""

    script: str
    outcome: Literal["matched", "failed", "skipped"]
    code: str | None = None  # the script's text, in an edition at level `full`


class Posit(_Value, frozen=True):
    rationale: Prose
    question: Prose


class Takedown(_Value, frozen=True):
    by: str
    date: str
    reason: str


class Privacy(_Value, frozen=True):
    """What limits publication. An edition keeps only `takedown` and `pages_only`."""

    confidential: bool = False
    audiences: frozenset[str] | None = None  # None: everyone
    takedown: Takedown | None = None
    unreadable: bool = False  # its privacy keys could not be read
    only_if_used: bool = False  # published only if cited, like a library's records
    # Published as pages, but left out of the outputs meant for programs and language models.
    pages_only: bool = False


OPEN = Privacy()
NOBODY: frozenset[str] = frozenset()  # as `audiences`


class Node(_Value, frozen=True, kw_only=True, omit_defaults=True):
    """A node with a `slug` has a page; any other is shown on the page of its `part_of`.

    `text` is `prose` as plain text, or for a marker the words that it covers. A withheld node has
    no `text`, `prose`, `sections`, `heading_path` or `context`.
    """

    id: str
    kind: Kind
    owner: str  # the note that contains it, and whose privacy applies; a note owns itself
    part_of: str | None = None
    slug: str | None = None
    path: str | None = None  # of its file, from the vault root
    line: int = 0
    title: str | None = None
    title_line: int = 0  # of the heading that gives a note its title
    text: str | None = None
    prose: Prose = ()
    sections: tuple[Section, ...] = ()
    heading_path: tuple[str, ...] = ()  # of a passage or a marker
    context: tuple[Context, ...] = ()  # what its other fields do not hold; see `Pair.context`
    rests_on: tuple[str, ...] = ()
    relations: tuple[Relation, ...] = ()
    status_info: StatusInfo | None = None
    queries: tuple[Query, ...] = ()  # on it, on its parts, or beneath either
    # Sources: creator, date, format, identifier, scope, channel, converter.
    # Quotations: citation, checked-against, quote-checked. Notes: created, updated, part.
    facts: tuple[Fact, ...] = ()
    lang: str | None = None
    number: int = 0  # a marker's footnote number, counted in order of first use
    handle: str | None = None  # the key that a marker was written with, where a format has keys
    source: Source | None = None
    computation: Computation | None = None
    original: Comparison | None = None  # of a passage or a quotation
    figures: tuple[Trace, ...] = ()  # set in an edition, from what that edition shows
    quotes: tuple[Trace, ...] = ()
    negates: tuple[str, ...] = ()  # the nodes in `rests_on` that say the same but for a negation
    posit: Posit | None = None
    # The links whose text is part of `title`, `heading_path` or a marker's `text`. Not published.
    named: tuple[Link, ...] = ()
    privacy: Privacy = OPEN
    withheld: Withheld | None = None
    paraphrase: bool = False  # evidence in someone's notes, not known to be the source's wording
    redacted: bool = False  # part of its text was replaced by "withheld"

    @property
    def quoted(self) -> bool:
        """Whether its text is given as a copy of a source's words."""
        return self.kind in ("passage", "quotation") and not self.paraphrase

    @property
    def queried(self) -> bool:
        return any(query.open for query in self.queries)

    @property
    def label(self) -> str:
        """The word for its kind in the interface text."""
        return "paraphrase" if self.paraphrase else self.kind

    @property
    def text_line(self) -> int:
        """Where its text starts. For an assertion, that is below the front matter."""
        first = self.prose[0].line if self.prose and self.kind == "assertion" else self.title_line
        return first or self.line

    @property
    def table_header(self) -> tuple[str, ...]:
        """The cells over a passage that is a table's row."""
        return next((item.cells for item in self.context if item.key == "table-header"), ())

    @property
    def header_withheld(self) -> bool:
        return any(item.key == "table-header" and item.text is None for item in self.context)

    @property
    def whole_prose(self) -> Prose:
        """Its main text, and then its sections'."""
        return (*self.prose, *(block for section in self.sections for block in section.prose))

    def related(self, kind: str) -> list[str]:
        return [relation.target for relation in self.relations if relation.kind == kind]

    def check_date(self, check: str) -> str | None:
        return dict(self.status_info.checked).get(check) if self.status_info else None

    def fact(self, key: str) -> str | None:
        return next((fact.value for fact in self.facts if fact.key == key), None)


def part_id(note: str, block: str | None) -> str:
    """The ID of a block in a note. Interned, so that lookups compare by identity."""
    return sys.intern(f"{note}#^{block}")


class DataPreview(Struct, frozen=True):
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    total_rows: int


def facts(**values: str | None) -> tuple[Fact, ...]:
    return tuple(Fact(key.replace("_", "-"), value) for key, value in values.items() if value)
