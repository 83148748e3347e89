"""Prepare a review page's data: a chapter's pairs in the order of review, with each text once."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from anchorpress.emit.interface_text import Text
from anchorpress.emit.site.review.context import Context, ContextTexts
from anchorpress.emit.site.site import Site
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Node
from anchorpress.model.pairs import Pair, pairs_under, side_text, text_digest


class Side(Struct, array_like=True, gc=False):
    """A text is given by its place in `ReviewData.texts`."""

    id: str
    kind: str
    whole: int  # its place in `ReviewData.wholes`
    url: str
    text: int
    sha256: str
    headed: bool  # whether the text's first line is its heading path
    context: Sequence[tuple[str, int]]  # (the key of a label, a text)


class Link(Struct, array_like=True, gc=False):
    """A pair. Numbers are places in `ReviewData.sides`."""

    scope: str
    upper: int
    lower: int
    earlier: Sequence[tuple[str, bool, str]]  # (verdict, whether on these texts, who and when)


class Unreviewable(NamedTuple):
    """A pair that cannot be reviewed on the page."""

    id: str
    scope: str
    reason: str


class ReviewData(Struct):
    report: str
    chapter: str
    title: str
    words: Mapping[str, str]
    wholes: list[tuple[str | None, str]]  # (title, language) of the notes that the sides are in
    texts: list[str]
    sides: list[Side]
    pairs: list[Link]
    closed: list[Unreviewable]


def review_data(site: Site, chapter: Node) -> ReviewData:
    edition = site.edition
    sides = _Sides(edition, Context(edition, chapter))
    links, closed = [], []
    for pair in chapter_pairs(edition, chapter):
        if pair.reviewable:
            upper, lower = sides.place((pair.upper,)), sides.place(pair.lower)
            earlier = _earlier(site, pair) if pair.id in edition.verdicts else ()
            links.append(Link(pair.scope, upper, lower, earlier))
        else:
            closed.append(Unreviewable(pair.id, pair.scope, _why_unreviewable(pair)))
    wholes = map(edition.nodes.__getitem__, sides.wholes)
    return ReviewData(
        report=edition.about.title,
        chapter=chapter.id,
        title=site.labels.name(chapter),
        words=_words(site.text),
        wholes=[(whole.title, whole.lang or edition.about.language) for whole in wholes],
        texts=list(sides.texts),
        sides=sides.sides,
        pairs=links,
        closed=closed,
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
    def __init__(self, edition: Edition, context: Context) -> None:
        self._url = edition.addresses.url
        self._context = context
        self._places: dict[str | tuple[str, ...], int] = {}
        self.wholes: dict[str, int] = {}
        self.texts: dict[str, int] = {}
        self.sides: list[Side] = []

    def place(self, nodes: tuple[Node, ...]) -> int:
        first = nodes[0]
        key = first.id if len(nodes) == 1 else tuple(node.id for node in nodes)
        place = self._places.setdefault(key, len(self.sides))
        if place == len(self.sides):
            texts, wholes, text = self.texts, self.wholes, side_text(nodes)
            around = self._context.of(nodes)
            self.sides.append(
                Side(
                    first.id,
                    first.label,
                    wholes.setdefault(first.part_of or first.owner, len(wholes)),
                    self._url(first.id),
                    texts.setdefault(text, len(texts)),
                    text_digest(text),
                    first.kind == "passage" and bool(first.heading_path),
                    self._placed(around) if around else (),
                )
            )
        return place

    def _placed(self, around: ContextTexts) -> list[tuple[str, int]]:
        texts = self.texts
        return [(label, texts.setdefault(text, len(texts))) for label, text in around if text]


def _earlier(site: Site, pair: Pair) -> list[tuple[str, bool, str]]:
    return [
        (verdict.verdict, verdict.binding != "changed", site.statuses.verdict(verdict).detail)
        for verdict in site.edition.verdicts[pair.id]
    ]


def _why_unreviewable(pair: Pair) -> str:
    nodes = (pair.upper, *pair.lower)
    otherwise = "redacted" if any(node.redacted for node in nodes) else "textless"
    return next((node.withheld for node in nodes if node.withheld), otherwise)


@cache
def _words(text: Text) -> dict[str, str]:
    words = text.matching(r"reviewing\.js\..*|verdict\..*|kind\..*")
    return {key.removeprefix("reviewing.js."): entry for key, entry in words.items()}
