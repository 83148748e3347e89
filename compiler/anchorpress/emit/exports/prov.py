"""Export W3C PROV-JSON, in which `wasDerivedFrom` leads from each sentence to its sources.

Records are encoded in batches: as one tree of objects they would take several times the memory.
"""

import io
import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from typing import Any

import msgspec

from anchorpress.emit.bundle import build_id
from anchorpress.emit.exports.scope import exported_nodes, is_exported
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import EVIDENCE_KINDS, MARKER_KINDS, Node
from anchorpress.support.patterns import regex
from anchorpress.support.version import GENERATOR

PROV_PATH = "bundle/prov.json"
_Record = dict[str, Any]

_TERMS = "urn:anchorpress:terms:"
# What a qualified name may hold as it is. No full stop may end one, and neither that nor a hyphen
# may begin one.
_TO_ESCAPE = regex(r"[^A-Za-z0-9_/%.-]+|^[.-]|\.\Z")
_PLAIN = regex(r"\w[\w/%-]*", re.ASCII)  # as most names are, and quicker to tell
_BATCH = 1000
_EDITION, _GENERATOR = "build:edition", "build:generator"


def prov_file(edition: Edition) -> bytes:
    identity = build_id(edition)
    # An entity is fixed, and a note is not: the same ID in another edition is another entity.
    base = f"urn:anchorpress:{identity}:"
    nodes = exported_nodes(edition)
    names = {node.id: _qualified_name(node.id) for node in nodes}
    groups: dict[str, Iterable[tuple[str, Any]]] = {
        "prefix": {"ap": _TERMS, "build": base, "node": f"{base}node/"}.items(),
        "agent": [
            (_GENERATOR, {"prov:type": _name("prov:SoftwareAgent"), "prov:label": GENERATOR})
        ],
        "entity": _entities(edition, nodes, names),
        "wasAttributedTo": _numbered("a", [{"prov:entity": _EDITION, "prov:agent": _GENERATOR}]),
        "hadMember": _numbered("m", _memberships(edition, nodes, names)),
        "wasDerivedFrom": _numbered("d", _derivations(edition, nodes, names)),
    }
    return _encoded(groups)


def _qualified_name(node_id: str) -> str:
    """The ID, percent-encoded."""
    name = node_id.replace("%", "%25").replace("#", "%23").replace("^", "%5E")
    return "node:" + (name if _PLAIN.fullmatch(name) else _TO_ESCAPE.sub(_escape, name))


def _escape(match: re.Match[str]) -> str:
    return "".join(f"%{byte:02X}" for byte in match[0].encode())


def _entities(
    edition: Edition, nodes: list[Node], names: dict[str, str]
) -> Iterator[tuple[str, _Record]]:
    about = {
        "prov:type": _types("edition"),
        "prov:label": edition.about.title,
        "ap:build": build_id(edition),
        "ap:draft": edition.draft,
        "ap:audience": edition.audience and edition.audience.name,
        "ap:date": edition.date,
        "ap:url": edition.about.url,
    }
    yield _EDITION, {key: value for key, value in about.items() if value is not None}
    for node in nodes:
        yield names[node.id], _entity(edition, node, names)


def _entity(edition: Edition, node: Node, names: dict[str, str]) -> _Record:
    record: _Record = {"prov:type": _types(node.kind)}
    label = node.text if node.kind in MARKER_KINDS else node.title
    if node.slug is not None or node.kind in MARKER_KINDS:
        record["ap:url"] = edition.addresses.url(node.id)
    if not is_exported(edition, node):
        record["ap:pagesOnly"] = True
    elif label:
        record["prov:label"] = label
    if status := edition.status(node):
        record["ap:status"] = status
        if basis := edition.basis(node):
            record["ap:basis"] = basis
    if node.queries and node.queried:
        record["ap:queried"] = sorted({query.code for query in node.queries if query.open})
    if node.withheld:
        record["ap:withheld"] = node.withheld
    if node.paraphrase:
        record["ap:paraphrase"] = True
    if node.computation:
        record["ap:outcome"] = node.computation.outcome
    if original := node.original:
        told: _Record = {"ap:original": original.outcome, "ap:page": original.page}
        told |= {"ap:pageLabel": original.label, "ap:recordedOn": original.date}
        record |= {key: value for key, value in told.items() if value}
    if node.relations and (rivals := [r for r in node.related("contests") if r in names]):
        record["ap:contests"] = [_name(names[rival]) for rival in rivals]
    return record


def _memberships(edition: Edition, nodes: list[Node], names: dict[str, str]) -> Iterator[_Record]:
    for node in nodes:
        if node.kind == "chapter":
            yield {"prov:collection": _EDITION, "prov:entity": names[node.id]}
        elif node.kind in MARKER_KINDS and node.part_of in names:
            yield {"prov:collection": names[node.part_of], "prov:entity": names[node.id]}


def _derivations(edition: Edition, nodes: list[Node], names: dict[str, str]) -> Iterator[_Record]:
    for node in nodes:
        for lower in node.rests_on:
            # A source may rest on its own passages. Here they derive from it, and both ways at
            # once would be a cycle.
            if node.kind == "source" and edition[lower].part_of == node.id:
                continue
            record: _Record = {
                "prov:generatedEntity": names[node.id],
                "prov:usedEntity": names[lower],
            }
            verdicts = edition.verdicts_on(node, lower) if edition.verdicts else ()
            if adverse := sorted({verdict.verdict for verdict in verdicts if verdict.warns}):
                record["ap:adverseVerdict"] = adverse
            yield record
        if node.kind in EVIDENCE_KINDS and node.part_of:
            record = {
                "prov:generatedEntity": names[node.id],
                "prov:usedEntity": names[node.part_of],
            }
            yield record
            # In RDF a quotation is `wasQuotedFrom` alone, so it stands beside the plain derivation.
            if node.quoted:
                yield {**record, "prov:type": _name("prov:Quotation")}


@cache
def _types(kind: str) -> msgspec.Raw:
    own = _name(f"ap:{kind}")
    collection = kind in ("edition", "chapter")
    return msgspec.Raw(msgspec.json.encode([_name("prov:Collection"), own] if collection else own))


def _name(name: str) -> _Record:
    return {"$": name, "type": "xsd:QName"}


def _numbered(letter: str, records: Iterable[_Record]) -> Iterator[tuple[str, _Record]]:
    return ((f"_:{letter}{number}", record) for number, record in enumerate(records, 1))


def _encoded(groups: dict[str, Iterable[tuple[str, Any]]]) -> bytes:
    file = io.BytesIO()
    for group, records in groups.items():
        file.write(f'{"}," if file.tell() else "{"}"{group}":{{'.encode())
        remaining, separator = iter(records), b""
        while batch := dict(islice(remaining, _BATCH)):
            file.write(separator + msgspec.json.encode(batch)[1:-1])
            separator = b","
    file.write(b"}}")
    return file.getvalue()
