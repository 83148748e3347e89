"""Export the cited sources as CSL JSON 1.0.2, for reference managers and citation processors.

A vault's records come from many exporters and from hand, and one value of the wrong shape makes a
processor refuse the whole file. So each is brought into the shape that the schema asks for.
"""

import re
from collections.abc import Mapping
from typing import Any

import msgspec

from anchorpress.emit.exports.scope import exported_nodes
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Node, Source

REFERENCES_PATH = "bundle/references.json"


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_TYPES = _set(
    """article article-journal article-magazine article-newspaper bill book broadcast chapter
    classic collection dataset document entry entry-dictionary entry-encyclopedia event figure
    graphic hearing interview legal_case legislation manuscript map motion_picture musical_score
    pamphlet paper-conference patent performance periodical personal_communication post post-weblog
    regulation report review review-book software song speech standard thesis treaty webpage"""
)
_TEXTS = _set(
    """title title-short genre medium container-title collection-title collection-number volume
    issue number page edition version publisher publisher-place event-title authority DOI URL ISBN
    ISSN language"""
)
_NAMES = _set("author editor translator")
_DATES = _set("issued original-date accessed")
_NAME_PARTS = ("family", "given", "dropping-particle", "non-dropping-particle", "suffix", "literal")
_ISO_DATE = re.compile(r"[0-9]{4}(?:-(?:0[1-9]|1[0-2])(?:-[0-3][0-9])?)?")
_DATE_PART = re.compile(r"-?[0-9]{1,6}")


def references_file(edition: Edition) -> bytes:
    items: dict[str, dict[str, Any]] = {}
    sources = (node for node in exported_nodes(edition) if node.kind == "source")
    for node in sorted(sources, key=lambda node: node.id):
        if node.source:
            key = _text(node.source.record.get("id"))
            key = key if key and key not in items else node.id
            items[key] = {"id": key, **_item(edition, node, node.source)}
    return msgspec.json.format(msgspec.json.encode(list(items.values())), indent=1) + b"\n"


def _item(edition: Edition, node: Node, source: Source) -> dict[str, Any]:
    kind = _text(source.record.get("type"))
    item: dict[str, Any] = {"type": kind if kind in _TYPES else "document", "title": node.title}
    for key, value in source.record.items():
        if key in _TEXTS:
            item[key] = _text(value)
        elif key in _NAMES:
            item[key] = list(filter(None, map(_name, _as_list(value))))
        elif key in _DATES:
            item[key] = _date(value)
    ours = {"id": node.id, "url": edition.addresses.url(node.id), "licence": source.licence}
    item["custom"] = {"anchorpress": _without_empty(ours)}
    return _without_empty(item)


def _text(value: object) -> str:
    """Of a list, as some exporters write a title or an ISSN, the first."""
    first = next(iter(_as_list(value)), None)
    return str(first).strip() if type(first) in (str, int, float) else ""


def _name(value: object) -> dict[str, str]:
    if isinstance(value, Mapping):
        parts = _without_empty({part: _text(value.get(part)) for part in _NAME_PARTS})
        return parts or _name(_text(value.get("name")))
    return _without_empty({"literal": _text(value)})


def _date(value: object) -> dict[str, Any]:
    if not isinstance(value, Mapping):
        words = _text(value)
        if _ISO_DATE.fullmatch(words):
            return {"date-parts": [list(map(int, words.split("-")))]}
        return _without_empty({"literal": words})
    dates = _as_list(value.get("date-parts"))
    if dates and not isinstance(dates[0], list | tuple):
        dates = [dates]
    date = {"date-parts": list(filter(None, map(_date_parts, dates[:2])))}
    words_of = {key: _text(value.get(key)) for key in ("season", "literal", "raw")}
    found = _without_empty(date | words_of) or _date(_text(dates[0] if dates else None))
    return found | {"circa": True} if found and value.get("circa") else found


def _date_parts(date: object) -> list[int]:
    parts = []
    for part in map(_text, _as_list(date)[:3]):
        if not _DATE_PART.fullmatch(part):
            break
        parts.append(int(part))
    return parts


def _as_list(value: object) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]


def _without_empty(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value}
