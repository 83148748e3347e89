"""Write the edition as JSON: the whole bundle, and each chapter's part of it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, partial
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
_SIDECAR = ".evidence.json"
_EMPTY = b'"nodes":[],"edges":[]'
_BATCH = 500  # nodes in one piece of a file

_encode = msgspec.json.Encoder().encode


def bundle_files(edition: Edition) -> Iterator[tuple[str, Iterable[bytes]]]:
    """Each file in pieces, for a writer that takes them all. Nothing large is kept afterwards."""
    encoded = _Encoded(edition)
    yield schema.BUNDLE_PATH, encoded.bundle()
    yield schema.SCHEMA_PATH, [schema.SCHEMA_FILE.read_bytes()]
    for chapter in edition.chapters:
        yield edition.addresses.path(chapter, _SIDECAR), encoded.sidecar(chapter)


def bundle_outputs(edition: Edition) -> Iterator[Output]:
    """The same files, each on demand."""
    encoded = _Encoded(edition)

    def sidecar(chapter: str) -> bytes:
        return b"".join(encoded.sidecar(chapter))

    yield Output(schema.BUNDLE_PATH, lambda: b"".join(encoded.bundle()))
    yield Output(schema.SCHEMA_PATH, schema.SCHEMA_FILE.read_bytes)
    for chapter in edition.chapters:
        yield Output(edition.addresses.path(chapter, _SIDECAR), partial(sidecar, chapter))


def as_bundle(edition: Edition) -> "Bundle":
    """The edition as a reader of its bundle gets it."""
    from anchorpress.bundle.reading import Bundle, decode_bundle  # a plain build reads none

    return Bundle(decode_bundle(b"".join(_Encoded(edition).bundle()), schema.BUNDLE_PATH))


def build_id(edition: Edition) -> str:
    if edition.recorded:
        return edition.recorded.build_id
    return _identity(edition).value or _Encoded(edition).identity()


class _Identity:
    value = ""


@cached
def _identity(_: Edition) -> _Identity:
    """All that stays with an edition, since the bytes take too much memory."""
    return _Identity()


class _Encoded:
    """Encodes each node once: for the build ID, the bundle, and every sidecar that holds it."""

    def __init__(self, edition: Edition) -> None:
        self._edition = edition

    def identity(self) -> str:
        known = _identity(self._edition)
        if not known.value:
            known.value = schema.identify(self._whole(schema.BLANK_ID))
        return known.value

    def bundle(self) -> Iterator[bytes]:
        return self._whole(self.identity())

    def sidecar(self, chapter: str) -> Iterator[bytes]:
        edition, frame = self._edition, self._frame
        nodes = _evidence_of(edition, chapter)
        paths = {node.path for node in nodes.values() if node.path is not None}
        findings, *waived = (own.concerning(paths) for own in self._findings)
        record = replace(
            frame,
            build=replace(frame.build, id=self.identity()),
            project=replace(frame.project, chapters=(chapter,)),
            findings=findings,
            waivers=[
                replace(waiver, findings=tuple(own))
                for waiver, own in zip(frame.waivers, waived, strict=True)
                if own
            ],
        )
        edges = _encode(edge_records(edition, nodes.values(), nodes))[1:-1]
        return _file(record, map(self._nodes.__getitem__, nodes), [edges])

    def _whole(self, identity: str) -> Iterator[bytes]:
        record = replace(self._frame, build=replace(self._frame.build, id=identity))
        return _file(record, self._nodes.values(), self._edges)

    @cached_property
    def _frame(self) -> schema.BundleRecord:
        return _frame(self._edition)

    @cached_property
    def _nodes(self) -> dict[str, bytes]:
        record = NodeRecords(self._edition).of
        return {name: _encode(record(node)) for name, node in self._edition.nodes.items()}

    @cached_property
    def _edges(self) -> list[bytes]:
        edition = self._edition
        batches = _batches(edition.nodes.values())
        return [_encode(edge_records(edition, nodes, edition.nodes))[1:-1] for nodes in batches]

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
    frame: schema.BundleRecord, nodes: Iterable[bytes], edges: Iterable[bytes]
) -> Iterator[bytes]:
    # Within a JSON string these quotation marks would be escaped, so this is the real place.
    head, _, tail = _encode(frame).partition(_EMPTY)
    yield head + b'"nodes":['
    yield from _with_commas(map(b",".join, _batches(nodes)))
    yield b'],"edges":['
    yield from _with_commas(filter(None, edges))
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


def _evidence_of(edition: Edition, chapter: str) -> dict[str, Node]:
    nodes = edition.nodes
    found = {node.id: node for node in (nodes[chapter], *edition.parts(chapter))}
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
