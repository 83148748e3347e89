"""Find the pictures, links, datasets, scripts and originals of a node that have been replaced."""

import csv
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from anchorpress.analysis.diff.attachments import (
    Replaced,
    links_of,
    pictures_of,
    replaced_links,
    replaced_pictures,
)
from anchorpress.analysis.diff.earlier_release import EarlierPages
from anchorpress.analysis.diff.published import Published
from anchorpress.analysis.diff.tables import TableComparison
from anchorpress.bundle.reading import Bundle
from anchorpress.bundle.schema import Node, SourceRecord, file_digest
from anchorpress.model.changes import CellChange
from anchorpress.parsing.csv_tables import DELIMITED, read_rows

T = TypeVar("T")


class Replacement(NamedTuple):
    """`old` and `new` are addresses or digests, one to a line, or None where there is none."""

    field: str
    old: str | None
    new: str | None
    cells: tuple[CellChange, ...] = ()


class Files:
    def __init__(self, old: Published, new: Published) -> None:
        self._old, self._new = old, new
        self._detailed = old.bundle.build.detailed and new.bundle.build.detailed
        self.pages = EarlierPages(old, new)
        self.uncompared: set[str] = set()  # filled as nodes are compared

    def replacements(self, was: Node, now: Node) -> Iterator[Replacement]:
        """What comes or goes with a change of disclosure is reported as that."""
        if was.withheld or now.withheld:
            return
        if was.source and now.source:
            if was.source.level != now.source.level:
                return
            yield from self._dataset(was.source, now.source)
            yield from self._original(was, now)
        yield from self._script(was, now)
        for field, replaced in self._attachments(was, now):
            if replaced:
                yield Replacement(field, *replaced.as_lines())

    def _attachments(self, was: Node, now: Node) -> Iterator[tuple[str, Replaced | None]]:
        old, new = self._old.bundle, self._new.bundle
        links, pictures = _own(links_of, new, now), _own(pictures_of, new, now)
        if self._detailed:
            yield "picture", replaced_pictures(_own(pictures_of, old, was), pictures)
            yield "link", replaced_links(_own(links_of, old, was), links)
        elif links or pictures:
            yield "picture", self.pages.pictures(was, pictures)
            yield "link", self.pages.links(was, links)

    def _script(self, was: Node, now: Node) -> Iterator[Replacement]:
        if was.computation and now.computation and (after := now.computation.sha256):
            before = was.computation.sha256 if self._detailed else self.pages.script_digest(was)
            if before and before != after:
                yield Replacement("script", before, after)

    def _original(self, was: Node, now: Node) -> Iterator[Replacement]:
        before, after = _original_digest(self._old, was), _original_digest(self._new, now)
        if before != after and (self._detailed or (before and after)):
            yield Replacement("original-file", before, after)

    def _dataset(self, was: SourceRecord, now: SourceRecord) -> Iterator[Replacement]:
        before, after = _dataset_digest(self._old, was), _dataset_digest(self._new, now)
        if (was.dataset and not before) or (now.dataset and not after):
            self.uncompared.add("datasets")
        elif before != after:
            tables = [_rows(self._old, was.dataset), _rows(self._new, now.dataset)]
            if before and after and not all(tables):
                self.uncompared.add("cells")
            cells = TableComparison(*tables).changes() if all(tables) else ()
            yield Replacement("dataset", before, after, tuple(cells))


def _own(of: Callable[[Node], list[T]], bundle: Bundle, node: Node) -> Sequence[T]:
    """Those in a source's passages are reported there."""
    found = of(node)
    if not (found and node.source):
        return found
    in_parts = {each for part in bundle.parts(node.id) for each in of(part)}
    return [each for each in found if each not in in_parts]


def _dataset_digest(edition: Published, source: SourceRecord) -> str | None:
    return source.dataset_sha256 or _digest_at(edition, source.dataset)


def _original_digest(edition: Published, node: Node) -> str | None:
    if edition.bundle.build.detailed:
        return (
            node.source.original_file.sha256 if node.source and node.source.original_file else None
        )
    compared = (part.original for part in edition.bundle.parts(node.id))
    return _digest_at(edition, next((each.url for each in compared if each and each.url), None))


def _digest_at(edition: Published, url: str | None) -> str | None:
    content = edition.read(url) if url else None
    return None if content is None else file_digest(content)


def _rows(edition: Published, url: str | None) -> list[list[str]]:
    content = edition.read(url) if url and url.endswith(DELIMITED) else None
    try:
        text = (content or b"").decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
        return list(read_rows(text)[1])
    except (UnicodeDecodeError, csv.Error):
        return []
