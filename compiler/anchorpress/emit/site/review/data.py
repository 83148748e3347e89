"""Prepare a review page's data: a chapter's pairs in the order of review, with each text once."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from anchorpress.emit.interface_text import Text
from anchorpress.emit.originals import original_of, plain_lines, spelled
from anchorpress.emit.site.render.facsimiles import Facsimile, facsimile_of
from anchorpress.emit.site.review.context_items import context_item
from anchorpress.emit.site.review.surroundings import Surroundings
from anchorpress.emit.site.review.tables import Notes, Row, Texts, row
from anchorpress.emit.site.review.traces import holdings_of, traces_of
from anchorpress.emit.site.site import Site
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Node
from anchorpress.model.pairs import (
    Pair,
    digests_by_key,
    pairs_under,
    side_context,
    side_text,
    text_digest,
)
from anchorpress.model.places import claim_digest
from anchorpress.model.whole_chapter import chapter_digest, chapter_lines


class Unreviewable(NamedTuple):
    """A pair that cannot be reviewed on the page."""

    id: str
    scope: str
    reason: str


class WholeChapter(Struct):
    """As this edition shows it."""

    url: str
    lines: list[str]
    sha256: str
    frame_sha256: str
    partial: bool  # whether any of it is withheld


class ReviewData(Struct):
    report: str
    chapter: str
    title: str
    words: Mapping[str, str]
    texts: list[str | tuple[str | int, ...]]  # see `Texts`. Rows give a text by its place here.
    folders: list[tuple[str, str, str]]
    notes: list[Row]  # see `Notes`
    items: list[Row]  # see `context_item`
    sides: list[Row]  # see `_Sides`
    pairs: list[Row]  # (scope, upper side, lower side, earlier verdicts, whether one negates)
    closed: list[Unreviewable]
    whole_chapter: WholeChapter
    facsimiles: Mapping[int, list[Facsimile]]  # by a side's place. No verdict binds them.


def review_data(site: Site, chapter: Node) -> ReviewData:
    edition = site.edition
    sides = _Sides(edition, site.text, Surroundings(edition, chapter))
    links, closed = [], []
    for pair in chapter_pairs(edition, chapter):
        if pair.reviewable:
            upper, lower = sides.place((pair.upper,)), sides.place(pair.lower)
            earlier = _earlier(site, pair) if pair.id in edition.verdicts else ()
            negated = pair.upper.negates
            negates = bool(negated) and any(node.id in negated for node in pair.lower)
            links.append(row((pair.scope, upper, lower), earlier, negates))
        else:
            closed.append(Unreviewable(pair.id, pair.scope, _why_unreviewable(pair)))
    return ReviewData(
        report=edition.about.stored_title,
        chapter=chapter.id,
        title=site.labels.name(chapter),
        words=_words(site.text),
        texts=list(sides.texts.places),
        folders=list(sides.notes.folders),
        notes=sides.notes.rows,
        items=list(sides.items),
        sides=sides.rows,
        pairs=links,
        closed=closed,
        whole_chapter=_whole_chapter(edition, chapter),
        facsimiles=sides.facsimiles,
    )


def chapter_pairs(edition: Edition, chapter: Node) -> Iterator[Pair]:
    """Down each sentence's chain in turn, so that one text of a pair is usually read already."""
    seen = set()
    pending = list(edition.pairs(edition.parts(chapter.id)))[::-1]
    while pending:
        yield (pair := pending.pop())
        for lower in pair.lower:
            if lower.rests_on and lower.id not in seen:
                seen.add(lower.id)
                pending += reversed(pairs_under(lower, edition.nodes))


class _Sides:
    def __init__(self, edition: Edition, text: Text, surroundings: Surroundings) -> None:
        self._edition, self._words, self._surroundings = edition, text, surroundings
        self._places: dict[str | tuple[str, ...], int] = {}
        self.texts = Texts()
        self.notes = Notes(edition, self.texts)
        self.items: dict[Row, int] = {}
        self.rows: list[Row] = []
        self.facsimiles: dict[int, list[Facsimile]] = {}

    def place(self, nodes: tuple[Node, ...]) -> int:
        key = nodes[0].id if len(nodes) == 1 else tuple([node.id for node in nodes])
        place = self._places.setdefault(key, len(self.rows))
        if place == len(self.rows):
            self.rows.append(self._row(nodes))
            if printed := [f for n in nodes if n.original and (f := facsimile_of(n, self._words))]:
                self.facsimiles[place] = printed
        return place

    def _row(self, nodes: tuple[Node, ...]) -> Row:
        """A verdict binds the text and the context, and nothing that follows them here."""
        first, text, place = nodes[0], side_text(nodes), self.texts.place
        note, rest = self.notes.place(first)
        parts = self._edition.beneath(first) if first.kind == "source" else nodes
        shown = self.texts.holding(text, [part.text for part in parts])
        return row(
            (note, rest, first.label, shown, text_digest(text)),
            self._context(nodes, text),
            [(label, place(words)) for label, words in self._surroundings.of(nodes) if words],
            [
                place(spelled(self._words, line))
                for comparison in filter(None, map(original_of, nodes))
                for line in plain_lines(comparison)
            ],
            first.kind == "passage" and bool(first.heading_path),  # as the text's first line
            holdings_of(nodes, text, self._edition.nodes, in_its_note=bool(rest)),
            traces_of(first),
        )

    def _context(self, nodes: tuple[Node, ...], text: str) -> Row | None:
        """(places in `items`, digests by key, the digest of the claim)."""
        if not (context := side_context(nodes)):
            return None
        digests = digests_by_key(context)
        items = [context_item(self._edition, nodes[0], own, self.texts.place) for own in context]
        places = [self.items.setdefault(item, len(self.items)) for item in items]
        return places, digests, claim_digest(text, digests)


def _whole_chapter(edition: Edition, chapter: Node) -> WholeChapter:
    lines = chapter_lines(chapter, edition.nodes)
    return WholeChapter(
        url=edition.addresses.url(chapter.id),
        lines=lines,
        sha256=text_digest("\n".join(lines)),
        frame_sha256=chapter_digest(chapter, edition.nodes, cited=False),
        partial=chapter.id not in edition.whole_chapters,
    )


def _earlier(site: Site, pair: Pair) -> list[tuple[str, bool, str]]:
    """(verdict, whether it stands, who and when)."""
    given = site.edition.verdicts_on(pair.upper, pair.lower[0].id)
    return [(own.verdict, not own.history, site.statuses.verdict(own).detail) for own in given]


def _why_unreviewable(pair: Pair) -> str:
    nodes = (pair.upper, *pair.lower)
    otherwise = "redacted" if any(node.redacted for node in nodes) else "textless"
    return next((node.withheld for node in nodes if node.withheld), otherwise)


@cache
def _words(text: Text) -> dict[str, str]:
    words = text.matching(r"reviewing\.js\..*|verdict\..*|kind\..*|facsimile\..*")
    return {key.removeprefix("reviewing.js."): entry for key, entry in words.items()}
