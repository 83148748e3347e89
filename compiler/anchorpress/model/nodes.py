"""The things that a report, and everything under it, is made of."""

import sys
from collections.abc import Mapping
from typing import Any, Literal

from msgspec import Struct

from anchorpress.model.prose import Link, Prose
from anchorpress.model.statuses import Standing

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
    """A part of a note beside its main text.

    `role` is `lead`, `statements` (empty: it marks where the note's statements stand), `support`,
    `terms`, `open-questions`, `appraisal`, `related`, `other`, or a format's own word.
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
    """A node's `text` is the stated result; `outcome` is what this build made of it."""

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
    unreadable: bool = False  # nobody knows who may see it
    only_if_used: bool = False  # as a record in a library, most of which no note cites
    # Published to readers, but left out of outputs made for programs to answer from.
    pages_only: bool = False


OPEN = Privacy()
NOBODY: frozenset[str] = frozenset()  # as `audiences`


class Node(_Value, frozen=True, kw_only=True):
    """One node. A node with a `slug` has a page; any other shows on that of its `part_of`.

    `text` is the plain form of `prose`, but for a marker, where it is the words covered. A withheld
    node has no `text`, `prose`, `sections` or `heading_path`.
    """

    id: str
    kind: Kind
    owner: str  # the note that it is written in, whose guard it falls under; a note owns itself
    part_of: str | None = None
    slug: str | None = None
    path: str | None = None  # of its file, from the vault root
    line: int = 0
    title: str | None = None
    text: str | None = None
    prose: Prose = ()
    sections: tuple[Section, ...] = ()
    heading_path: tuple[str, ...] = ()  # of a passage or a marker
    rests_on: tuple[str, ...] = ()
    relations: tuple[Relation, ...] = ()
    standing: Standing | None = None
    # Sources: creator, date, format, identifier, scope, channel, converter.
    # Quotations: citation, checked-against, quote-checked. Notes: created, updated, part.
    facts: tuple[Fact, ...] = ()
    lang: str | None = None
    number: int = 0  # a marker's footnote number, counted in order of first use
    handle: str | None = None  # the key that a marker was written with, where a format has keys
    source: Source | None = None
    computation: Computation | None = None
    posit: Posit | None = None
    # Links that read as words in `title`, `heading_path` or a marker's `text`. Not in an edition.
    named: tuple[Link, ...] = ()
    privacy: Privacy = OPEN
    withheld: Withheld | None = None
    paraphrase: bool = False  # evidence in a reader's words, not known to be the source's own
    redacted: bool = False  # its text reads "withheld" where the vault's names a note

    @property
    def quoted(self) -> bool:
        """Whether its text is a source's own words."""
        return self.kind in ("passage", "quotation") and not self.paraphrase

    @property
    def label(self) -> str:
        """The word for its kind in the interface text."""
        return "paraphrase" if self.paraphrase else self.kind

    @property
    def whole_prose(self) -> Prose:
        """Its main text, and then its sections'."""
        return (*self.prose, *(block for section in self.sections for block in section.prose))

    def related(self, kind: str) -> list[str]:
        return [relation.target for relation in self.relations if relation.kind == kind]

    def fact(self, key: str) -> str | None:
        return next((fact.value for fact in self.facts if fact.key == key), None)


def part_id(note: str, block: str | None) -> str:
    """One string for a node and all edges to it: looking it up then needs no comparison."""
    return sys.intern(f"{note}#^{block}")


class DataPreview(Struct, frozen=True):
    """The first rows of a dataset."""

    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    total_rows: int


def facts(**values: str | None) -> tuple[Fact, ...]:
    return tuple(Fact(key.replace("_", "-"), value) for key, value in values.items() if value)
