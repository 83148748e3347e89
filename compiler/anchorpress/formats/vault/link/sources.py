"""Build the nodes for a source and its passages."""

import re
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from anchorpress.formats.vault.link.anchors import VaultLinker
from anchorpress.formats.vault.read.notes import VaultNote
from anchorpress.formats.vault.read.references import Library
from anchorpress.model.context import TableTrail
from anchorpress.model.headings import HeadingTrail
from anchorpress.model.nodes import Node, Privacy, Source, facts, part_id
from anchorpress.model.prose import Block, Prose, plain_text, rewrite
from anchorpress.parsing.yaml_values import Value
from anchorpress.project.note_node import page_node
from anchorpress.support.patterns import regex

_DOI = regex(r"(?:doi:\s*|https?://(?:dx\.)?doi\.org/)?(10\.\d{4,9}/\S+)", re.IGNORECASE)


def source_nodes(note: VaultNote, linker: VaultLinker) -> list[Node]:
    metadata = note.fields.get("metadata")
    dataset = next(iter(linker.field("data", note.fields.get("data"))), None)
    is_data = note.text_of("source-type") == "data"
    prose = linker.prose(note.body)
    passages = list({node.id: node for node in reversed(list(_passages(note, prose)))}.values())
    described = {
        key: _listed(metadata.get(key)) for key in ("creator", "date", "format", "identifier")
    }
    source = page_node(
        note,
        "source",
        linker,
        prose=prose,
        facts=facts(
            **described,
            scope=_listed(note.fields.get("scope")) or _listed(metadata.get("scope")),
            channel=note.text_of("channel"),
            converter=note.text_of("converter"),
        ),
        source=Source(
            type="data" if is_data else "document",
            record=_record(note.id, metadata.get("title").text, described, is_data),
            licence=_listed(metadata.get("license")) or _listed(metadata.get("licence")),
            blocks=len(passages),
            dataset=dataset.note if dataset and dataset.state == "resolved" else None,
        ),
    )
    if not isinstance(metadata.data, dict):  # `confidential` may be in the unreadable metadata
        privacy = replace(source.privacy, confidential=True)
        source = replace(source, privacy=privacy, facts=source.facts + facts(unread="metadata"))
    return [source, *reversed(passages)]


def reference_node(record_id: str, library: Library) -> Node:
    """The node for a publication, built from its bibliographic record."""
    record, key = library.find(record_id), library.public_key(record_id)
    fields = record.csl if record else {}
    licence = fields.get("license")
    return Node(
        id=library.source_id(record_id),
        kind="source",
        owner=library.source_id(record_id),
        slug=f"references/{key.replace('/', ':')}",
        path=record.path if record else None,
        line=record.line if record else 0,
        title=(record and record.title) or key,
        source=Source(
            type="publication",
            record={"id": key, "type": "document", **fields} | {"id": key},
            licence=licence if isinstance(licence, str) else None,
        ),
        privacy=Privacy(only_if_used=True),
    )


def _passages(note: VaultNote, prose: Prose) -> Iterator[Node]:
    trail, table = HeadingTrail(), TableTrail()
    for block in trail.walk(prose):
        table.enter(block)
        if block.anchor:
            own = _passage_prose(block)
            yield Node(
                id=part_id(note.id, block.anchor),
                kind="passage",
                owner=note.id,
                part_of=note.id,
                line=block.line,
                text=plain_text(own),
                prose=own,
                heading_path=trail.titles,
                context=tuple(table.context(block)) if block.kind == "row" else (),
                named=trail.links,
            )


def _passage_prose(block: Block) -> Prose:
    """A list item includes its nested blocks, except those that have their own IDs."""
    if block.kind != "item":
        return (block,)
    under = rewrite(block.children, lambda child: None if child.anchor else child)
    return (replace(block, kind="paragraph", children=()), *under)


def _listed(value: Value) -> str | None:
    return "; ".join(filter(None, (item.text for item in value.items))) or None


def _record(
    source_id: str, title: str | None, described: dict[str, str | None], is_data: bool
) -> dict[str, Any]:
    creator, date, identifier = (described[key] for key in ("creator", "date", "identifier"))
    record: dict[str, Any] = {"id": source_id, "type": "dataset" if is_data else "document"}
    if title:
        record["title"] = title
    if creator:
        record["author"] = [{"literal": creator}]
    if date and re.fullmatch(r"\d{4}(?:-(?:0[1-9]|1[0-2])(?:-\d\d)?)?", date):
        record["issued"] = {"date-parts": [[int(part) for part in date.split("-")]]}
    elif date:
        record["issued"] = {"literal": date}
    if identifier and (doi := _DOI.fullmatch(identifier)):
        record["DOI"] = doi[1]
    elif identifier:
        record["URL" if re.fullmatch(r"https?://\S+", identifier) else "number"] = identifier
    return record
