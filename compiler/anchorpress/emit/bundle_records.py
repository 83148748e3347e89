"""Convert the edition's nodes, edges and findings to the bundle's records."""

import unicodedata
from collections.abc import Container, Iterable

from msgspec.structs import asdict, replace

from anchorpress.analysis.spans import refitted
from anchorpress.bundle import schema
from anchorpress.bundle.schema import Edge
from anchorpress.emit.bundle_appearance import PLAIN, appearance_of
from anchorpress.emit.bundle_sentences import sentence_records
from anchorpress.emit.bundle_traces import with_traces
from anchorpress.emit.references import References
from anchorpress.model.addresses import to_url
from anchorpress.model.edition import Edition
from anchorpress.model.findings import Finding
from anchorpress.model.nodes import MARKER_KINDS, Node
from anchorpress.model.originals import Comparison
from anchorpress.model.pairs import text_digest
from anchorpress.model.prose import WITHHELD_WORD, Prose, inline_text, plain_text, walk
from anchorpress.model.queries import Query
from anchorpress.model.statuses import StatusInfo
from anchorpress.model.verdicts import Verdict

_CONTEXT = 32


class NodeRecords:
    """This runs for every node, so it calls no helper for what a node does not have."""

    def __init__(self, edition: Edition) -> None:
        self._edition, self._references = edition, References(edition)
        self._stacks, self._contexts = _stacks(edition), _contexts(edition)

    def of(self, node: Node) -> schema.Node:
        edition, kind, compared = self._edition, node.kind, node.original
        text = unicodedata.normalize("NFC", node.text) if node.text is not None else None
        ranked = node.status_info or kind in ("statement", "citation")
        prose = node.whole_prose if node.sections else node.prose
        if node.posit:
            prose += node.posit.rationale + node.posit.question
        shown = appearance_of(edition, prose, inner_links=False) if prose else PLAIN
        is_chapter = kind == "chapter"  # whose links and pictures are in its sentences
        record = schema.Node(
            id=node.id,
            kind=kind,
            url=edition.addresses.url(node.id),
            title=text if node.title == node.text else node.title,
            text=text,
            sha256=None if text is None else text_digest(text),
            status=edition.status(node) if ranked else None,
            basis=edition.basis(node) if ranked else None,
            reasons=_reason_records(node) if node.status_info or node.queries else (),
            withheld=node.withheld,
            heading_path=node.heading_path,
            table_header=node.table_header if node.context else (),
            header_withheld=node.header_withheld if node.context else False,
            redacted=node.redacted and _shows_a_gap(node),
            number=node.number,
            handle=node.handle,
            stacked_on=self._stacks.get(node.id),
            lang=node.lang,
            facts={fact.key: fact.value for fact in node.facts} if node.facts else None,
            original=_original_record(node, compared, text or "") if compared else None,
            selector=self._selector(node, text) if text and node.quoted else None,
            paraphrase=node.paraphrase,
            pages_only=node.privacy.pages_only,
            sentences=tuple(sentence_records(edition, node)) if is_chapter else (),
            links=() if is_chapter else shown.links,
            pictures=() if is_chapter else shown.pictures,
            formatting=shown.formatting,
        )
        if node.figures or node.quotes:
            record = with_traces(edition, record, node)
        if status_info := node.status_info:
            record = _with_status(record, status_info)
        if node.sections or node.source or node.computation or node.posit or node.privacy.takedown:
            record = _with_details(edition, self._references, record, node)
        return record

    def _selector(self, node: Node, text: str) -> schema.SelectorRecord:
        prefix, suffix = self._contexts.get(node.id, (None, None))
        return schema.SelectorRecord(
            type="TextQuoteSelector", exact=text, prefix=prefix, suffix=suffix
        )


def _shows_a_gap(node: Node) -> bool:
    """An item about a restricted note is dropped without a sign, and must leave none here."""
    return any(WITHHELD_WORD in (t or "") for t in (node.title, node.text, *node.heading_path))


def _stacks(edition: Edition) -> dict[str, str]:
    """For each marker that shares its words with earlier ones, the first of those."""
    firsts: dict[object, str] = {}
    markers = (
        n for name in edition.chapters for n in edition.parts(name) if n.kind in MARKER_KINDS
    )
    found = ((n.id, firsts.setdefault((n.owner, n.line, n.text), n.id)) for n in markers)
    return {name: first for name, first in found if name != first}


def edge_records(edition: Edition, nodes: Iterable[Node], held: Container[str]) -> list[Edge]:
    """Those that the nodes have to what is `held`. That must include their evidence and wholes."""
    edges, judged = [], bool(edition.verdicts)
    for node in nodes:
        for target in node.rests_on:
            verdicts = _verdict_records(edition.verdicts_on(node, target)) if judged else ()
            edge = Edge(source=node.id, target=target, kind="rests-on", verdicts=verdicts)
            edges.append(replace(edge, negates=True) if target in node.negates else edge)
        if node.part_of:
            edges.append(Edge(source=node.id, target=node.part_of, kind="part-of"))
        for relation in node.relations:
            source, target, kind = node.id, relation.target, relation.kind
            if target not in held:
                continue
            if kind == "superseded-by":
                source, target, kind = target, source, "supersedes"
            edge = Edge(source=source, target=target, kind=kind, note=relation.note)
            edges.append(replace(edge, one_sided=True) if relation.kind == "supersedes" else edge)
    return edges


def _original_record(node: Node, original: Comparison, normalized: str) -> schema.OriginalRecord:
    fitted = refitted(original, node.text or "", normalized)
    return schema.OriginalRecord(
        outcome=fitted.outcome,
        page=fitted.page,
        label=fitted.label,
        differences=tuple(schema.DifferenceRecord(**asdict(each)) for each in fitted.differences),
        alterations=tuple(schema.AlterationRecord(**asdict(each)) for each in fitted.alterations),
        sha256=fitted.sha256,
        by=fitted.by,
        date=fitted.date,
        snips=tuple(to_url(snip.file) for snip in fitted.snips),
        url=fitted.url,
    )


def _verdict_records(given: Iterable[Verdict]) -> tuple[schema.VerdictRecord, ...]:
    fields = schema.VerdictRecord.__struct_fields__
    return tuple(schema.VerdictRecord(**{f: getattr(v, f) for f in fields}) for v in given)


def _reason_records(node: Node) -> tuple[schema.ReasonRecord, ...]:
    others = node.status_info.reasons if node.status_info else ()
    if not (others or node.queries):
        return ()
    return (
        *map(_query_record, node.queries),
        *(schema.ReasonRecord(**asdict(reason)) for reason in others),
    )


def _query_record(query: Query) -> schema.ReasonRecord:
    if not query.open:
        was = query.reason, query.detail
        return schema.ReasonRecord(
            code="waived", node=query.node, detail=query.code, reply=query.reply, was=was
        )
    return schema.ReasonRecord(
        code=query.reason, node=query.node, detail=query.detail, query=query.code, reply=query.reply
    )


def finding_record(finding: Finding) -> schema.FindingRecord:
    return schema.FindingRecord(
        code=finding.code,
        severity=finding.severity,
        path=finding.path,
        line=finding.line,
        message=finding.message,
        fix=finding.fix,
    )


def _with_status(record: schema.Node, own: StatusInfo) -> schema.Node:
    return replace(
        record,
        declared_status=own.declared if own.declared != own.status else None,
        checked=dict(own.checked) or None,
        reviews=tuple([schema.ReviewRecord(**asdict(review)) for review in own.reviews]),
    )


def _with_details(
    edition: Edition, references: References, record: schema.Node, node: Node
) -> schema.Node:
    source, computation, posit = node.source, node.computation, node.posit
    original = edition.originals.get(node.id)
    return replace(
        record,
        sections=tuple(
            schema.SectionRecord(role=part.role, title=part.title, text=plain_text(part.prose))
            for part in node.sections
            if part.prose
        ),
        takedown=node.privacy.takedown and schema.TakedownRecord(**asdict(node.privacy.takedown)),
        source=source
        and schema.SourceRecord(
            type=source.type,
            level=source.level,
            reference=dict(source.record),
            formatted=references.text(node.id) or None,
            licence=source.licence,
            blocks=source.blocks,
            anchored_blocks=source.anchored_blocks,
            dataset=source.dataset and to_url(source.dataset),
            dataset_sha256=source.dataset and _file_record(edition, source.dataset).sha256,
            original_file=_file_record(edition, original) if original else None,
        ),
        computation=computation
        and schema.ComputationRecord(
            script=computation.script,
            outcome=computation.outcome,
            sha256=schema.file_digest(computation.code.encode()) if computation.code else None,
        ),
        posit=posit
        and schema.PositRecord(
            rationale=plain_text(posit.rationale), question=plain_text(posit.question) or None
        ),
    )


def _file_record(edition: Edition, path: str) -> schema.FileRecord:
    return schema.FileRecord(url=to_url(path), sha256=schema.file_digest(edition.files[path]))


def _contexts(edition: Edition) -> dict[str, tuple[str | None, str | None]]:
    """The words around each passage, for the sources whose whole text is published."""
    contexts = {}
    for source in edition.of_kind("source"):
        whole = source.text or ""
        starts = _anchor_offsets(source.prose) if whole else {}
        for passage in edition.parts(source.id) if whole else ():
            start = starts.get(passage.id.rpartition("#^")[2])
            if passage.text and start is not None and whole.startswith(passage.text, start):
                end = start + len(passage.text)
                before, after = whole[max(0, start - _CONTEXT) : start], whole[end : end + _CONTEXT]
                contexts[passage.id] = before or None, after or None
    return contexts


def _anchor_offsets(prose: Prose) -> dict[str, int]:
    """Where each block with an ID begins in the plain text. Its words may stand earlier too."""
    offsets: dict[str, int] = {}
    position = 0
    for block in walk(prose):
        if block.anchor:
            offsets.setdefault(block.anchor, position)
        line = plain_text((block,)) if block.kind == "row" else inline_text(block.inlines).strip()
        if line and block.kind != "cell":
            position += len(line) + 1
    return offsets
