"""Bind the verdicts of earlier releases to their pairs, where only the reading has changed."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from msgspec.structs import replace

from anchorpress.model.earlier_reading import earlier_readings
from anchorpress.model.nodes import Node
from anchorpress.model.pairs import Pair, pairs_under
from anchorpress.model.places import Place, Places
from anchorpress.model.whole_chapter import chapter_digest, pairs_digest
from anchorpress.project.review_records import Reading, ReviewRecord


def carried_over(records: Sequence[ReviewRecord], nodes: Mapping[str, Node]) -> list[ReviewRecord]:
    """Each record as this release would have written it. The files stay as they are."""
    for changed in _readings(nodes) if records else ():
        records = [*map(_EarlierReading(nodes, changed).carried, records)]
    return list(records)


def _readings(nodes: Mapping[str, Node]) -> Iterator[dict[str, Node]]:
    """Before 0.5, a verdict on a quotation was also bound to the number of a Zotero library."""
    renamed = [
        node
        for node in nodes.values()
        if node.context and any(item.recorded and not item.sha256 for item in node.context)
    ]
    for changed in [*earlier_readings(nodes)] or [{}]:
        if changed or renamed:
            yield changed | {node.id: _as_recorded(changed.get(node.id, node)) for node in renamed}


def _as_recorded(node: Node) -> Node:
    items = (replace(item, text=item.recorded or item.text) for item in node.context)
    return replace(node, context=tuple(items))


class _EarlierReading:
    def __init__(self, nodes: Mapping[str, Node], changed: Mapping[str, Node]) -> None:
        self._nodes, self._earlier = nodes, {**nodes, **changed}
        self._notes = {
            node.owner
            for node in nodes.values()
            if node.id in changed or not changed.keys().isdisjoint(node.rests_on)
        }
        uppers = [node.id for node in nodes.values() if node.owner in self._notes]
        self._then, self._now = _pairs(uppers, self._earlier), _pairs(uppers, nodes)
        self._by_digests: dict[object, list[tuple[Pair, Pair]]] = {}
        for then, now in zip(self._then, self._now, strict=True):
            self._by_digests.setdefault(then.digests, []).append((then, now))

    def carried(self, record: ReviewRecord) -> ReviewRecord:
        found = [own for own in self._by_digests.get(record.digests, ()) if record.binds(own[0])]
        # It stays with a pair that still reads as it did, such as the unstruck one of two copies.
        if found and not any(record.binds(now) for _, now in found):
            record = _bound_to(record, record.as_shown(found[0][1]))
        if record.place:
            record = replace(record, place=self._place(record.place))
        if record.chapter:
            record = replace(record, chapter=self._reading(record.chapter))
        if digest := record.sampled_sha256:
            record = replace(record, sampled_sha256=self._wholes.get(digest, digest))
        return record

    def _place(self, place: Place) -> Place:
        def present(claim: str) -> str:
            return self._claims.get(claim, claim)

        peers = place.peers and tuple(sorted(map(present, place.peers)))
        claim, before, after = map(present, (place.claim, place.before, place.after))
        return replace(place, claim=claim, peers=peers, before=before, after=after)

    def _reading(self, reading: Reading) -> Reading:
        whole, frame = (self._wholes.get(d, d) for d in (reading.sha256, reading.frame_sha256))
        return replace(reading, sha256=whole, frame_sha256=frame)

    @cached_property
    def _claims(self) -> dict[str, str]:
        then, now = Places(self._then), Places(self._now)
        return {
            then.claim(old): now.claim(new) for old, new in zip(self._then, self._now, strict=True)
        }

    @cached_property
    def _wholes(self) -> dict[str | None, str]:
        """The present digest of each whole note, by its earlier one."""
        digests: dict[str | None, str] = {}
        for chapter in (node for node in self._nodes.values() if node.kind == "chapter"):
            for cited in (True, False):
                earlier = chapter_digest(self._earlier[chapter.id], self._earlier, cited=cited)
                digests[earlier] = chapter_digest(chapter, self._nodes, cited=cited)
        by_note: dict[str, list[tuple[Pair, Pair]]] = {}
        for then, now in zip(self._then, self._now, strict=True):
            by_note.setdefault(now.note, []).append((then, now))
        for own in by_note.values():
            digests[pairs_digest(then for then, _ in own)] = pairs_digest(now for _, now in own)
        return digests


def _pairs(uppers: Iterable[str], nodes: Mapping[str, Node]) -> list[Pair]:
    return [pair for name in uppers for pair in pairs_under(nodes[name], nodes)]


def _bound_to(record: ReviewRecord, pair: Pair) -> ReviewRecord:
    if record.context is None:
        return replace(record, digests=pair.digests)
    withheld = {key for key, digest in record.context if digest is None}
    context = ((key, None if key in withheld else own) for key, own in pair.context_digests.items())
    return replace(record, digests=pair.digests, context=tuple(sorted(context)))
