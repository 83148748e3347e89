"""Write the edition as JSON: the whole bundle, and each chapter's part of it."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import cast

import msgspec
from msgspec.structs import replace

from anchorpress.bundle import schema
from anchorpress.bundle.reading import Bundle, decode_bundle
from anchorpress.emit.bundle_appearance import (
    design_digest,
    formatting_of,
    links_in,
    picture_record,
    pictures_in,
)
from anchorpress.emit.bundle_records import edge_records, finding_record, node_record
from anchorpress.emit.output import Output
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Node
from anchorpress.model.prose import plain_text
from anchorpress.support.caching import cached
from anchorpress.support.version import GENERATOR

# What a sidecar needs beside the chains: both sides of a dispute, sources and their successors.
_SIDECAR_RELATIONS = ("contests", "distils", "superseded-by")
_ENCODER = msgspec.json.Encoder()
_EMPTY = b'"nodes":[],"edges":[]'
_BATCH = 2000


def bundle_outputs(edition: Edition) -> Iterator[Output]:
    yield Output(schema.BUNDLE_PATH, partial(_bundle_file, edition))
    yield Output(schema.SCHEMA_PATH, schema.SCHEMA_FILE.read_bytes)
    for chapter in edition.chapters:
        path = edition.addresses.path(chapter, ".evidence.json")
        yield Output(path, partial(_sidecar_file, edition, chapter))


def as_bundle(edition: Edition) -> Bundle:
    """The edition as a reader of its bundle gets it."""
    return Bundle(decode_bundle(_bundle_file(edition), schema.BUNDLE_PATH))


def build_id(edition: Edition) -> str:
    return edition.recorded.build_id if edition.recorded else _encoder(edition).identity()


class _BundleEncoder:
    """Encodes the bundle in batches, and keeps only its ID: the bytes take too much memory."""

    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self._identity: str | None = None

    def identity(self) -> str:
        if self._identity is None:
            self.encode()
        return self._identity or ""

    def encode(self) -> bytes:
        edition = self._edition
        # Within a JSON string these quotation marks would be escaped, so this is the real place.
        head, _, tail = _ENCODER.encode(_bundle(edition, (), schema.BLANK_ID)).partition(_EMPTY)
        content = bytearray(head + b'"nodes":[')
        self._extend(content, lambda nodes: [node_record(edition, node) for node in nodes])
        content += b'],"edges":['
        self._extend(content, lambda nodes: edge_records(edition, nodes))
        content += b"]" + tail
        self._identity = schema.identify(content)
        start = head.index(schema.BLANK_ID.encode())
        content[start : start + len(self._identity)] = self._identity.encode()
        return cast(bytes, content)  # a copy would double the peak

    def _extend(self, content: bytearray, records: Callable[[list[Node]], object]) -> None:
        nodes, separator = list(self._edition.nodes.values()), b""
        for start in range(0, len(nodes), _BATCH):
            if items := _ENCODER.encode(records(nodes[start : start + _BATCH]))[1:-1]:
                content += separator + items
                separator = b","


_encoder = cached(_BundleEncoder)


def _bundle_file(edition: Edition) -> bytes:
    return _encoder(edition).encode()


def _sidecar_file(edition: Edition, chapter: str) -> bytes:
    nodes = _evidence_of(edition, chapter)
    record = _bundle(edition, nodes, build_id(edition))
    ids, paths = {node.id for node in nodes}, {node.path for node in nodes} - {None}

    def concerning(findings: Iterable[schema.FindingRecord]) -> list[schema.FindingRecord]:
        return [finding for finding in findings if finding.path in paths]

    waivers = (replace(w, findings=tuple(concerning(w.findings))) for w in record.waivers)
    record = replace(
        record,
        project=replace(record.project, chapters=(chapter,)),
        edges=[edge for edge in record.edges if edge.source in ids and edge.target in ids],
        findings=concerning(record.findings),
        waivers=[waiver for waiver in waivers if waiver.findings],
    )
    return msgspec.json.encode(record)


def _evidence_of(edition: Edition, chapter: str) -> list[Node]:
    found = {node.id: node for node in (edition[chapter], *edition.parts(chapter))}
    pending = list(found.values())
    for node in pending:
        targets = [*node.rests_on, node.part_of] if node.part_of else [*node.rests_on]
        if node.relations:
            targets += (r.target for r in node.relations if r.kind in _SIDECAR_RELATIONS)
        for target in targets:
            if target not in found:
                found[target] = edition[target]
                pending.append(found[target])
    return pending


def _bundle(edition: Edition, nodes: Iterable[Node], identity: str) -> schema.BundleRecord:
    about, vocabulary, nodes = edition.about, edition.vocabulary, list(nodes)
    return schema.BundleRecord(
        format=schema.FORMAT,
        version=schema.VERSION,
        build=schema.BuildRecord(
            id=identity,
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
            links=links_in(edition, about.description),
            pictures=pictures_in(edition, about.description),
            formatting=formatting_of(edition, about.description),
        ),
        nodes=[node_record(edition, node) for node in nodes],
        edges=edge_records(edition, nodes),
        findings=list(map(finding_record, edition.findings)),
        waivers=[
            schema.WaiverRecord(
                code=w.code, reason=w.reason, findings=tuple(map(finding_record, w.findings))
            )
            for w in edition.waivers
        ],
    )
