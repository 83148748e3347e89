"""The edition as JSON: the whole bundle, and each chapter's share of it."""

from collections.abc import Iterable, Iterator
from functools import partial

import msgspec
from msgspec.structs import replace

from anchorpress.bundle import schema
from anchorpress.edition import Edition
from anchorpress.emit.output import Output
from anchorpress.emit.records import edge_records, finding_record, node_record
from anchorpress.graph.nodes import Node
from anchorpress.graph.prose import plain_text
from anchorpress.version import GENERATOR

# What a sidecar needs beside the chains: both sides of a dispute, sources and their successors.
_SIDECAR_RELATIONS = ("contests", "distils", "superseded-by")


def bundle_outputs(edition: Edition) -> Iterator[Output]:
    yield Output(schema.BUNDLE_PATH, partial(_bundle_file, edition))
    yield Output(schema.SCHEMA_PATH, _schema_file)
    for chapter in edition.chapters:
        path = edition.addresses.path(chapter, ".evidence.json")
        yield Output(path, partial(_sidecar_file, edition, chapter))


def build_id(edition: Edition) -> str:
    """Call through `edition.derive`."""
    return schema.identify(msgspec.json.encode(edition.derive(_blank_bundle)))


def bundle_record(edition: Edition) -> schema.BundleRecord:
    blank = edition.derive(_blank_bundle)
    return replace(blank, build=replace(blank.build, id=edition.derive(build_id)))


def _blank_bundle(edition: Edition) -> schema.BundleRecord:
    return _bundle(edition, edition.nodes.values(), schema.BLANK_ID)


def _bundle_file(edition: Edition) -> bytes:
    return msgspec.json.encode(bundle_record(edition))


def _schema_file() -> bytes:
    return msgspec.json.format(msgspec.json.encode(schema.json_schema()), indent=1) + b"\n"


def _sidecar_file(edition: Edition, chapter: str) -> bytes:
    nodes = _evidence_of(edition, chapter)
    record = _bundle(edition, nodes, edition.derive(build_id))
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
        related = (r.target for r in node.relations if r.kind in _SIDECAR_RELATIONS)
        for target in (*node.rests_on, *filter(None, [node.part_of]), *related):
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
        ),
        project=schema.ProjectRecord(
            title=about.title,
            language=about.language,
            source_format=vocabulary.format,
            chapters=edition.chapters,
            statuses=tuple(
                schema.StatusRecord(status=status, rank=word.rank, needs=word.needs)
                for status, word in vocabulary.words.items()
            ),
            description=plain_text(about.description) or None,
            url=about.url,
        ),
        nodes=[node_record(edition, node) for node in nodes],
        edges=[edge for node in nodes for edge in edge_records(edition, node)],
        findings=list(map(finding_record, edition.findings)),
        waivers=[
            schema.WaiverRecord(
                code=w.code, reason=w.reason, findings=tuple(map(finding_record, w.findings))
            )
            for w in edition.waivers
        ],
    )
