"""Write the edition as JSON: the whole bundle, and each chapter's part of it."""

from collections import defaultdict, deque
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cached_property, partial
from hashlib import sha256
from itertools import chain, islice
from typing import TYPE_CHECKING, TypeVar

import msgspec
from msgspec.structs import replace

from anchorpress.bundle import schema
from anchorpress.emit.bundle_appearance import appearance_of, design_digest, picture_record
from anchorpress.emit.bundle_records import NodeRecords, edge_records, finding_record
from anchorpress.emit.output import Output
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Node
from anchorpress.model.prose import plain_text
from anchorpress.support.caching import cached
from anchorpress.support.version import GENERATOR

if TYPE_CHECKING:
    from anchorpress.bundle.reading import Bundle

T = TypeVar("T")

# What a sidecar needs beside the chains: both sides of a dispute, sources and their successors.
_SIDECAR_RELATIONS = ("contests", "distils", "superseded-by")
_EMPTY = b'"nodes":[],"edges":[]'
_BATCH = 500  # nodes in one piece of a file

_encode = msgspec.json.Encoder().encode


def bundle_outputs(edition: Edition) -> Iterator[Output]:
    encoder = BundleEncoder(edition)
    yield Output(schema.BUNDLE_PATH, encoder.whole)
    yield from encoder.other_outputs()


def as_bundle(edition: Edition) -> "Bundle":
    """The edition as a reader of its bundle gets it."""
    from anchorpress.bundle.reading import Bundle, decode_bundle  # a plain build reads none

    return Bundle(decode_bundle(BundleEncoder(edition).whole(), schema.BUNDLE_PATH))


def build_id(edition: Edition) -> str:
    if edition.recorded:
        return edition.recorded.build_id
    if not _identity(edition).value:
        deque(BundleEncoder(edition).blank_pieces(), maxlen=0)
    return _identity(edition).value


class _Identity:
    value = ""


@cached
def _identity(_: Edition) -> _Identity:
    """All that stays with an edition, since the bytes take too much memory."""
    return _Identity()


class BundleEncoder:
    """Encodes each node once: for the build ID, the bundle, and every sidecar that holds it."""

    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self._kept: dict[str, bytes] = {}  # the nodes that are in a sidecar

    def blank_pieces(self) -> Iterator[bytes]:
        """The bundle with the blank ID. After the last piece, the real one is known."""
        edition, nodes, digest = self._edition, self._edition.nodes, sha256()
        edges = (edge_records(edition, batch, nodes) for batch in _batches(nodes.values()))
        for piece in _file(self._frame, map(self._node, nodes.values()), edges):
            digest.update(piece)
            yield piece
        _identity(edition).value = f"sha256:{digest.hexdigest()}"

    def first_piece(self) -> bytes:
        """With the real ID, and as long as the blank one."""
        return next(_file(self._identified_frame(), (), ()))

    def whole(self) -> bytes:
        _, *others = self.blank_pieces()
        return b"".join([self.first_piece(), *others])

    def other_outputs(self) -> Iterator[Output]:
        yield Output(schema.SCHEMA_PATH, schema.SCHEMA_FILE.read_bytes)
        for chapter in self._edition.chapters:
            path = self._edition.addresses.path(chapter, ".evidence.json")
            yield Output(path, partial(self._sidecar, chapter))

    def _sidecar(self, chapter: str) -> bytes:
        edition, frame = self._edition, self._identified_frame()
        nodes = _evidence_of(edition, [chapter])
        paths = {node.path for node in nodes.values() if node.path is not None}
        findings, *waived = (own.concerning(paths) for own in self._findings)
        record = replace(
            frame,
            project=replace(frame.project, chapters=(chapter,)),
            findings=findings,
            waivers=[
                replace(waiver, findings=tuple(own))
                for waiver, own in zip(frame.waivers, waived, strict=True)
                if own
            ],
        )
        edges = edge_records(edition, nodes.values(), nodes)
        return b"".join(_file(record, map(self._node, nodes.values()), [edges]))

    def _node(self, node: Node) -> bytes:
        if (content := self._kept.get(node.id)) is None:
            content = _encode(self._records.of(node))
            if node.id in self._in_sidecars:
                self._kept[node.id] = content
        return content

    def _identified_frame(self) -> schema.BundleRecord:
        return replace(self._frame, build=replace(self._frame.build, id=build_id(self._edition)))

    @cached_property
    def _frame(self) -> schema.BundleRecord:
        return _frame(self._edition)

    @cached_property
    def _records(self) -> NodeRecords:
        return NodeRecords(self._edition)

    @cached_property
    def _in_sidecars(self) -> Container[str]:
        return _evidence_of(self._edition, self._edition.chapters)

    @cached_property
    def _findings(self) -> list["_Findings"]:
        """The open ones, and then those of each waiver."""
        frame = self._frame
        return [_Findings(frame.findings), *(_Findings(w.findings) for w in frame.waivers)]


class _Findings:
    """By path, so that no sidecar has to go through those of the whole vault."""

    def __init__(self, findings: Sequence[schema.FindingRecord]) -> None:
        self._findings = findings
        self._positions: dict[str | None, list[int]] = defaultdict(list)
        for position, finding in enumerate(findings):
            self._positions[finding.path].append(position)

    def concerning(self, paths: set[str]) -> list[schema.FindingRecord]:
        own = (self._positions[path] for path in self._positions.keys() & paths)
        return [self._findings[position] for position in sorted(chain.from_iterable(own))]


def _file(
    frame: schema.BundleRecord, nodes: Iterable[bytes], edges: Iterable[list[schema.Edge]]
) -> Iterator[bytes]:
    # Within a JSON string these quotation marks would be escaped, so this is the real place.
    head, _, tail = _encode(frame).partition(_EMPTY)
    yield head + b'"nodes":['
    yield from _with_commas(map(b",".join, _batches(nodes)))
    yield b'],"edges":['
    yield from _with_commas(_encode(batch)[1:-1] for batch in edges if batch)
    yield b"]" + tail


def _with_commas(pieces: Iterable[bytes]) -> Iterator[bytes]:
    for number, piece in enumerate(pieces):
        if number:
            yield b","
        yield piece


def _batches(items: Iterable[T]) -> Iterator[list[T]]:
    remaining = iter(items)
    while batch := list(islice(remaining, _BATCH)):
        yield batch


def _evidence_of(edition: Edition, chapters: Iterable[str]) -> dict[str, Node]:
    nodes = edition.nodes
    found = {node.id: node for name in chapters for node in (nodes[name], *edition.parts(name))}
    pending = list(found.values())
    for node in pending:
        targets = [*node.rests_on, node.part_of] if node.part_of else [*node.rests_on]
        if node.relations:
            targets += [r.target for r in node.relations if r.kind in _SIDECAR_RELATIONS]
        for target in targets:
            if target not in found:
                found[target] = lower = nodes[target]
                pending.append(lower)
    return found


def _frame(edition: Edition) -> schema.BundleRecord:
    """All but the nodes, the edges and the ID."""
    about, vocabulary = edition.about, edition.vocabulary
    described = appearance_of(edition, about.description)
    return schema.BundleRecord(
        format=schema.FORMAT,
        version=schema.VERSION,
        build=schema.BuildRecord(
            id=schema.BLANK_ID,
            generator=GENERATOR,
            draft=edition.draft,
            computations="run" if edition.computations_run else "skipped",
            date=edition.date,
            audience=edition.audience.name if edition.audience else None,
            min_status=edition.min_status,
            chapters_left_out=edition.chapters_left_out,
            templates=tuple(sorted(about.branding.templates)),
            detailed=True,
        ),
        project=schema.ProjectRecord(
            title=about.stored_title,
            language=about.language,
            source_format=vocabulary.format,
            chapters=edition.chapters,
            statuses=tuple(
                schema.StatusRecord(status=status, rank=word.rank, needs=word.needs)
                for status, word in vocabulary.words.items()
            ),
            query_status=vocabulary.floor,
            description=plain_text(about.description) or None,
            url=about.url,
            summary=about.summary,
            authors=about.authors,
            publisher=about.publisher,
            edition=about.edition,
            contact=about.contact,
            footer=about.branding.footer,
            legal=tuple(
                schema.LinkRecord(text=text, url=url) for text, url in about.branding.legal
            ),
            logo=picture_record(edition, about.branding.logo or ""),
            design=design_digest(about.branding),
            links=described.links,
            pictures=described.pictures,
            formatting=described.formatting,
        ),
        nodes=[],
        edges=[],
        findings=list(map(finding_record, edition.findings)),
        waivers=[
            schema.WaiverRecord(
                code=w.code, reason=w.reason, findings=tuple(map(finding_record, w.findings))
            )
            for w in edition.waivers
        ],
    )
