"""Arrange the changes for reading: by chapter, with changed evidence under its sentences."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from markupsafe import Markup

from anchorpress.emit.site.changes.paths import CHANGES_PATH
from anchorpress.emit.site.render.urls import file_url
from anchorpress.model.changes import ChangeEntry, Changes, OldLink, TextCorrection
from anchorpress.model.edition import Edition
from anchorpress.model.sentences import Sentence
from anchorpress.support.caching import cached

PAGE_SIZE = 100
_MOST_REPEATED = 3  # changes under one sentence that an earlier one has in full

# In the order of the page. `text` and `evidence` are each by chapter.
Part = Literal["report", "text", "evidence", "other", "earlier"]
Place = tuple[str, str]  # a chapter, and the ID of one of its sentences


@dataclass(eq=False)
class Item:
    """One item of the list: a correction, a change, or a sentence whose evidence has changed."""

    part: Part
    chapter: str | None = None
    sentences: list[Sentence] = field(default_factory=list)
    correction: TextCorrection | None = None
    change: ChangeEntry | None = None
    old_link: OldLink | None = None
    evidence: list[ChangeEntry] = field(default_factory=list)
    repeated: list[tuple[ChangeEntry, "Item"]] = field(default_factory=list)
    more_repeated: int = 0
    number: int = 0  # from 1

    @property
    def anchor(self) -> str:
        return f"change_{self.number}"

    @property
    def path(self) -> str:
        return page_path((self.number - 1) // PAGE_SIZE + 1)

    @property
    def url(self) -> Markup:
        return file_url(self.path) + f"#{self.anchor}"


def is_minor(entry: ChangeEntry) -> bool:
    """Whether it mostly follows from another change, which tells a reader more."""
    return entry.type in ("status", "added", "removed")


def page_path(number: int) -> str:
    return CHANGES_PATH if number == 1 else f"changes/{number}.html"


class Listing:
    def __init__(self, edition: Edition, changes: Changes) -> None:
        self._edition, self.changes = edition, changes
        self.sentences: dict[Place, Sentence] = {
            (name, each.id): each for name, own in edition.sentences.items() for each in own
        }
        self.at: dict[Place, Item] = {}  # where a sentence's changes of this edition are
        self.earlier_at: dict[Place, Item] = {}
        self._by_marker: dict[str, list[ChangeEntry]] = defaultdict(list)
        self._first: dict[int, Item] = {}  # by the identity of a change, where it stands in full
        self.items = list(self._items())
        for number, item in enumerate(self.items, 1):
            item.number = number
        self.first_in = {item.chapter: item for item in reversed(self.items) if item.chapter}

    def _items(self) -> Iterator[Item]:
        entries, chapters = self.changes.entries, self._edition.chapters
        others = [entry for entry in entries if entry.kind not in ("report", "chapter")]
        for entry in others:
            for marker in entry.sentences:
                self._by_marker[marker].append(entry)
        own: dict[tuple[Part, str | None], list[Item]] = defaultdict(list)
        wholes = map(_as_a_whole, _without_repeated_queries(entries))
        for item in (*wholes, *map(self._corrected, self.changes.corrections)):
            if item:
                own[item.part, item.chapter].append(item)
        yield from own["report", None]
        for chapter in chapters:
            yield from own["text", chapter]
        added = {entry.node for entry in entries if entry.type == "added"}
        for chapter in (name for name in chapters if name not in added):
            yield from (*own["evidence", chapter], *self._with_changed_evidence(chapter))
        yield from (Item("other", change=each) for each in others if id(each) not in self._first)
        yield from self._earlier()

    def _corrected(self, correction: TextCorrection) -> Item:
        sentences = [self.sentences[correction.chapter, name] for name in correction.sentences]
        item = Item("text", correction.chapter, sentences, correction=correction)
        return item if correction.events == ("removed",) else self._with_evidence(item)

    def _with_changed_evidence(self, chapter: str) -> Iterator[Item]:
        for sentence in self._edition.sentences.get(chapter, ()):
            affected = any(marker in self._by_marker for marker in sentence.markers)
            if affected and (chapter, sentence.id) not in self.at:
                yield self._with_evidence(Item("evidence", chapter, [sentence]))

    def _with_evidence(self, item: Item) -> Item:
        """Each change stands in full under the first sentence that it affects."""
        self.at |= {(sentence.chapter, sentence.id): item for sentence in item.sentences}
        markers = (marker for sentence in item.sentences for marker in sentence.markers)
        entries = {id(each): each for marker in markers for each in self._by_marker.get(marker, ())}
        for key, entry in sorted(entries.items(), key=lambda pair: is_minor(pair[1])):
            if self._first.setdefault(key, item) is item:
                item.evidence.append(entry)
            elif len(item.repeated) < _MOST_REPEATED:
                item.repeated.append((entry, self._first[key]))
            else:
                item.more_repeated += 1
        return item

    def _earlier(self) -> Iterator[Item]:
        """So that a link from an older edition has a correction to lead to."""
        old_links, latest = self.changes.old_links, dict[Place, OldLink]()
        for link in sorted(old_links.links, key=lambda link: link.edition):
            is_older = old_links.editions[link.edition] != self.changes.earlier
            if is_older and link.chapter and link.fragment and link.fate != "moved":
                latest[link.chapter, link.sentence] = link
        for place, sentence in self.sentences.items() if latest else ():
            if place in latest:
                self.earlier_at[place] = Item("earlier", None, [sentence], old_link=latest[place])
                yield self.earlier_at[place]


def _without_repeated_queries(entries: Sequence[ChangeEntry]) -> Iterator[ChangeEntry]:
    """A changed status already reads "Queried"."""
    restated = {entry.node for entry in entries if entry.field == "status"}
    return (
        e for e in entries if not (e.new == "queried" and e.field == "query" and e.node in restated)
    )


def _as_a_whole(entry: ChangeEntry) -> Item | None:
    if entry.kind not in ("report", "chapter"):
        return None
    if entry.node is None:
        return Item("report", change=entry)
    return Item("evidence" if entry.type == "status" else "text", entry.node, change=entry)


@cached
def listing_of(edition: Edition) -> Listing | None:
    return Listing(edition, edition.changes) if edition.changes else None
