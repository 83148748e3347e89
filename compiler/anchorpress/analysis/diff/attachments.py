"""Compare what two versions of a text show beside their words: links and pictures."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from anchorpress.bundle.schema import LinkRecord, Node, PictureRecord


class Replaced(NamedTuple):
    """The addresses that only the old version has, and those that only the new one has."""

    old: tuple[str, ...]
    new: tuple[str, ...]

    def as_lines(self) -> tuple[str | None, str | None]:
        return "\n".join(self.old) or None, "\n".join(self.new) or None


def links_of(node: Node) -> list[LinkRecord]:
    return [*node.links, *(link for sentence in node.sentences for link in sentence.links)]


def pictures_of(node: Node) -> list[PictureRecord]:
    return [*node.pictures, *(each for sentence in node.sentences for each in sentence.pictures)]


def picture_name(picture: PictureRecord) -> str:
    return f"sha256:{picture.sha256}" if picture.sha256 else picture.url or ""


def replaced_links(old: Iterable[LinkRecord], new: Iterable[LinkRecord]) -> Replaced | None:
    return _replaced(*([(link.text, link.url) for link in links] for links in (old, new)))


def replaced_pictures(
    old: Iterable[PictureRecord], new: Iterable[PictureRecord]
) -> Replaced | None:
    return _replaced(*([(p.text, picture_name(p)) for p in pictures] for pictures in (old, new)))


def _replaced(old: Sequence[tuple[str, str]], new: Sequence[tuple[str, str]]) -> Replaced | None:
    """Each is words with an address. Other words for the same address are only a rewording."""
    gone, fresh = Counter(old) - Counter(new), Counter(new) - Counter(old)
    kept_words = {words for words, _ in gone} & {words for words, _ in fresh}
    kept = {address for _, address in gone} & {address for _, address in fresh}
    before, after = (
        tuple(address for words, address in side if words in kept_words or address not in kept)
        for side in (gone, fresh)
    )
    return Replaced(before, after) if before or after else None
