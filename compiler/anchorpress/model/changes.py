"""What an edition may say of how it differs from an earlier one.

Every ID here is one of this edition's. A sentence's ID is that of its element on its page.
"""

from typing import Literal

from msgspec import Struct

OMISSION = "[…]"  # in an earlier wording, for a sentence that may not return
OLD_LINKS_PATH = "bundle/old-links.json"

Event = Literal[
    "added",
    "removed",
    "reworded",
    "split",
    "joined",
    "cells",
    "moved",
    "footnote-lost",
    "footnote-gained",
    "now-posit",
    "now-cited",
    "re-anchored",
    "footnotes",  # they are more or fewer, or cover other words, and cite the same
    "link",
    "picture",
    "formatting",
]
Fate = Literal["reworded", "changed", "moved", "removed"]


class CellChange(Struct, frozen=True):
    what: Literal["cell", "header", "row-added", "row-removed", "column-added", "column-removed"]
    row: str = ""  # the cells that name it
    column: str = ""
    old: str | None = None  # in an edition, None if it may not return
    new: str | None = None
    new_row: str = ""  # all of its cells
    old_row: str = ""  # never in an edition


class ChangeEntry(Struct, frozen=True, kw_only=True):
    """A change to a node, or to the report as a whole."""

    type: str
    kind: str
    node: str | None  # for removals, the note that they were part of, if that is still there
    sentences: list[str]  # the markers that it affects
    field: str | None = None
    old: str | None = None  # for words or addresses, None if the earlier ones may not return
    new: str | None = None
    old_basis: str | None = None  # of an earlier status
    dropped: tuple[str | None, ...] = ()  # None for what this edition does not show
    gained: tuple[str | None, ...] = ()
    cells: tuple[CellChange, ...] = ()
    count: int = 1


class TextCorrection(Struct, frozen=True, kw_only=True):
    """A change to a chapter's own text: to one sentence, or alike to several in a row."""

    events: tuple[Event, ...]
    kind: str
    chapter: str
    sentences: tuple[str, ...]  # for a removal, the one before it, if there is any
    count: int = 1
    old: str | None = None  # None if the words are the same, or the earlier ones may not return
    new: str = ""
    origin: str | None = None  # another chapter that it was moved from
    cells: tuple[CellChange, ...] = ()
    old_links: tuple[str | None, ...] = ()  # None for an address that may not return
    new_links: tuple[str, ...] = ()
    dropped: tuple[str | None, ...] = ()
    gained: tuple[str | None, ...] = ()


class EarlierEdition(Struct, frozen=True):
    id: str
    date: str | None = None
    name: str | None = None


class OldLink(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """An address that a sentence, or without `fragment` a chapter, had until `edition`."""

    path: str
    fragment: str = ""
    fate: Fate
    edition: int  # a position in `OldLinks.editions`
    chapter: str | None = None  # where it is now
    sentence: str = ""


class OldLinks(Struct, frozen=True):
    """Each edition hands these on to the next, in `OLD_LINKS_PATH`."""

    editions: tuple[EarlierEdition, ...] = ()  # oldest first
    links: tuple[OldLink, ...] = ()


class Changes(Struct, frozen=True, kw_only=True):
    earlier: EarlierEdition | None  # None if that edition was for other readers
    corrections: list[TextCorrection]  # in reading order
    entries: list[ChangeEntry]
    uncompared: tuple[str, ...] = ()
    old_links: OldLinks = OldLinks()
