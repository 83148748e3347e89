"""Prepare a review page's data: a chapter's pairs in the order of review, with each text once."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from anchorpress.emit.interface_text import Text
from anchorpress.emit.originals import original_of, plain_lines, spelled
from anchorpress.emit.site.render.facsimiles import Facsimile, facsimile_of
from anchorpress.emit.site.review.context_items import Item, context_item
from anchorpress.emit.site.review.surroundings import Surroundings
from anchorpress.emit.site.review.traces import Holdings, Traced, holdings_of, traces_of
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


class Bound(Struct, array_like=True, gc=False):
    """The context that a verdict binds with a side's text."""

    items: list[int]  # places in `ReviewData.items`
    digests: Mapping[str, str | None]
    claim: str


class Side(Struct, array_like=True, gc=False):
    """A text is given by its place in `ReviewData.texts`."""

    id: str
    kind: str
    whole: int  # its place in `ReviewData.wholes`
    url: str
    text: int
    sha256: str
    headed: bool  # whether the text's first line is its heading path
    around: Sequence[tuple[str, int]]  # (the key of a label, a text)
    bound: Bound | None
    traces: list[Traced]  # no verdict binds these
    holdings: Holdings | None


class Link(Struct, array_like=True, gc=False):
    """A pair. Numbers are places in `ReviewData.sides`."""

    scope: str
    upper: int
    lower: int
    earlier: Sequence[tuple[str, bool, str]]  # (verdict, whether it stands, who and when)
    negates: bool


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
    wholes: list[tuple[str | None, str]]  # (title, language) of the notes that the sides are in
    texts: list[str]
    items: list[Item]
    sides: list[Side]
    pairs: list[Link]
    closed: list[Unreviewable]
    whole_chapter: WholeChapter
    # By a side's ID, the lines on how it compares with its original. No verdict binds them.
    originals: Mapping[str, list[int]]
    facsimiles: Mapping[str, list[Facsimile]]  # likewise


def review_data(site: Site, chapter: Node) -> ReviewData:
    edition = site.edition
    sides = _Sides(edition, site.text, Surroundings(edition, chapter))
    links, closed = [], []
    for pair in chapter_pairs(edition, chapter):
        if pair.reviewable:
            upper, lower = sides.place((pair.upper,)), sides.place(pair.lower)
            earlier = _earlier(site, pair) if pair.id in edition.verdicts else ()
            negates = any(node.id in pair.upper.negates for node in pair.lower)
            links.append(Link(pair.scope, upper, lower, earlier, negates))
        else:
            closed.append(Unreviewable(pair.id, pair.scope, _why_unreviewable(pair)))
    wholes = map(edition.nodes.__getitem__, sides.wholes)
    return ReviewData(
        report=edition.about.stored_title,
        chapter=chapter.id,
        title=site.labels.name(chapter),
        words=_words(site.text),
        wholes=[(whole.title, whole.lang or edition.about.language) for whole in wholes],
        texts=list(sides.texts),
        items=list(sides.items),
        sides=sides.sides,
        pairs=links,
        closed=closed,
        whole_chapter=_whole_chapter(edition, chapter),
        originals=sides.originals,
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
        self.wholes: dict[str, int] = {}
        self.texts: dict[str, int] = {}
        self.items: dict[Item, int] = {}
        self.sides: list[Side] = []
        self.originals: dict[str, list[int]] = {}
        self.facsimiles: dict[str, list[Facsimile]] = {}

    def place(self, nodes: tuple[Node, ...]) -> int:
        first = nodes[0]
        key = first.id if len(nodes) == 1 else tuple(node.id for node in nodes)
        place = self._places.setdefault(key, len(self.sides))
        if place == len(self.sides):
            wholes, text, around = self.wholes, side_text(nodes), self._surroundings.of(nodes)
            self.sides.append(
                Side(
                    first.id,
                    first.label,
                    wholes.setdefault(first.part_of or first.owner, len(wholes)),
                    self._edition.addresses.url(first.id),
                    self._text(text),
                    text_digest(text),
                    first.kind == "passage" and bool(first.heading_path),
                    [(label, self._text(words)) for label, words in around if words],
                    self._bound(nodes, text),
                    traces_of(first),
                    holdings_of(nodes, text, self._edition.nodes),
                )
            )
            if compared := [*filter(None, map(original_of, nodes))]:
                lines = (line for comparison in compared for line in plain_lines(comparison))
                self.originals[first.id] = [self._text(spelled(self._words, n)) for n in lines]
                if printed := [*filter(None, (facsimile_of(n, self._words) for n in nodes))]:
                    self.facsimiles[first.id] = printed
        return place

    def _text(self, text: str) -> int:
        return self.texts.setdefault(text, len(self.texts))

    def _bound(self, nodes: tuple[Node, ...], text: str) -> Bound | None:
        if not (context := side_context(nodes)):
            return None
        digests = digests_by_key(context)
        items = (context_item(self._edition, nodes[0], own, self._text) for own in context)
        places = [self.items.setdefault(item, len(self.items)) for item in items]
        return Bound(places, digests, claim_digest(text, digests))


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
