"""Format the result of `diff` as JSON or text."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from anchorpress.analysis.diff.changes import Change, Comparison
from anchorpress.analysis.diff.corrections import Correction, words_in
from anchorpress.analysis.diff.units import Unit
from anchorpress.analysis.word_diff import word_changes
from anchorpress.bundle.reading import Bundle
from anchorpress.model.changes import CellChange
from anchorpress.support.printing import counted

_BRACKETS = {"removed": "[-{}-]", "added": "{{+{}+}}"}
_CONTEXT = 12  # words kept at each end of a stretch that has not changed
_UNCOMPARED = {
    "signs": "struck words, superscripts and subscripts, which an earlier release read otherwise",
    "formatting": "formatting, design and footer, which an earlier release did not record",
    "new-links": "links and pictures that were added or removed without any words",
    "files": "links, pictures, scripts and originals, which an earlier release did not record",
    "datasets": "datasets, since only a bundle was given",
    "cells": "the cells of a dataset that is no table, or is not at hand in both editions",
}


def as_json(comparison: Comparison) -> dict[str, Any]:
    sentences: dict[str, Any] = {}
    changes = []
    for change in comparison.changes:
        reached = comparison.sentences(change)
        for marker in reached:
            edition = "new" if marker.id in comparison.new.nodes else "old"
            sentences[marker.id] = {"text": marker.text, "url": marker.url, "edition": edition}
        changes.append(_change(change) | {"sentences": [marker.id for marker in reached]})
    return {
        "format": "anchorpress-diff",
        "version": 1,
        "old": _edition(comparison.old),
        "new": _edition(comparison.new),
        "changes": changes,
        "sentences": sentences,
        "corrections": [_correction(comparison, each) for each in comparison.corrections],
        "uncompared": comparison.uncompared,
    }


def as_text(comparison: Comparison) -> Iterator[str]:
    corrections, changes = comparison.corrections, comparison.other_changes
    if not changes and all(each.events == ("moved",) for each in corrections):
        yield f"No change of wording, evidence or status{', but of order:' if corrections else '.'}"
    reached = {marker.id for c in corrections for unit in c.new or c.old for marker in unit.markers}
    for correction in corrections:
        yield f"{', '.join(correction.events)}: {correction.kind} in {correction.chapter}"
        yield from (f"  {line}" for line in _what_happened(comparison, correction) if line)
        yield ""
    for change in changes:
        field = f" ({change.field})" if change.field not in (None, "text", "status") else ""
        yield f"{change.type}: {change.node.kind} {change.node.id}".rstrip() + field
        yield from (f"  {line}" for line in _details(change) if line)
        for marker in comparison.sentences(change):
            reached.add(marker.id)
            if marker.id != change.node.id:
                yield f"  affects {marker.id.rpartition('#')[0]} [{marker.number}]: {marker.text}"
        yield ""
    if types := Counter([*(c.events[0] for c in corrections), *(c.type for c in changes)]):
        sizes = ", ".join(f"{count:,} {name}" for name, count in types.items())
        total = counted(types.total(), "change")
        yield f"{total} ({sizes}), affecting {counted(len(reached), 'footnote')}."
    yield from (f"Not compared: {_UNCOMPARED[name]}." for name in comparison.uncompared)


def format_word_diff(old: str, new: str) -> str:
    """As `git diff --word-diff` writes it."""
    stretches = []
    for kind, text in word_changes(old, new):
        words, space = text.split(), " " if text[-1].isspace() else ""
        if kind == "kept" and len(words) > 3 * _CONTEXT:
            words = [*words[:_CONTEXT], "…", *words[-_CONTEXT:]]
        stretches.append(_BRACKETS.get(kind, "{}").format(" ".join(words)) + space)
    return "".join(stretches).strip()


def _what_happened(comparison: Comparison, correction: Correction) -> Iterator[str]:
    old, new = words_in(correction.old), words_in(correction.new)
    yield from map(_cell_line, correction.cells)
    if not correction.cells:
        yield format_word_diff(old, new) if old and new else old or new
    origin = correction.old[0].chapter if correction.old else correction.chapter
    if comparison.matching.names.get(origin, origin) != correction.chapter:
        yield f"was in {origin}"
    yield from (f"no longer rests on {target}" for target in correction.dropped)
    yield from (f"now rests on {target}" for target in correction.gained)
    if links := correction.links:
        yield " → ".join(", ".join(side) or "none" for side in links)


def _cell_line(cell: CellChange) -> str:
    if cell.what in ("cell", "header"):
        row = f"row “{cell.row}”" if cell.what == "cell" else "header"
        return f"{row}, column “{cell.column}”: {cell.old or 'empty'} → {cell.new or 'empty'}"
    return f"{cell.what.replace('-', ' ')}: {cell.new or cell.old or cell.column}"


def _details(change: Change) -> Iterator[str]:
    node = change.node
    yield from map(_cell_line, change.cells)
    if change.type == "reworded":
        yield format_word_diff(change.old or "", change.new or "")
        return
    yield node.title or node.text or ""
    relation = "relates to" if change.field == "relations" else "rests on"
    yield from (f"no longer {relation} {target}" for target in change.dropped)
    yield from (f"now {relation} {target}" for target in change.gained)
    if (change.old or change.new) and not change.cells:
        yield f"{change.old or 'none'} → {change.new or 'none'}"


def _change(change: Change) -> dict[str, Any]:
    node = change.node
    record: dict[str, Any] = {"type": change.type, "id": node.id, "kind": node.kind}
    if change.earlier and change.earlier.id != node.id:
        record["old_id"] = change.earlier.id
    if change.field:
        record["field"] = change.field
    if change.cells:
        record["cells"] = list(map(_cell, change.cells))
    if change.type == "re-anchored" or change.field == "relations":
        return record | {"dropped": change.dropped, "gained": change.gained}
    if change.type in ("added", "removed"):
        return record | {"text": node.title or node.text}
    return record | {"old": change.old, "new": change.new}


def _correction(comparison: Comparison, correction: Correction) -> dict[str, Any]:
    record: dict[str, Any] = {
        "events": correction.events,
        "kind": correction.kind,
        "chapter": correction.chapter,
        "old": [_unit(comparison.old, unit) for unit in correction.old],
        "new": [_unit(comparison.new, unit) for unit in correction.new],
    }
    optional = {
        "cells": list(map(_cell, correction.cells)),
        "links": correction.links and correction.links._asdict(),
        "dropped": correction.dropped,
        "gained": correction.gained,
    }
    return record | {key: value for key, value in optional.items() if value}


def _unit(bundle: Bundle, unit: Unit) -> dict[str, Any]:
    page, markers = bundle.nodes[unit.chapter].url, [marker.id for marker in unit.markers]
    url = f"{page}#{unit.record.id}" if unit.record.id else page
    return {"chapter": unit.chapter, "text": unit.text, "url": url, "markers": markers}


def _cell(cell: CellChange) -> dict[str, Any]:
    return {field: getattr(cell, field) for field in ("what", "row", "column", "old", "new")}


def _edition(bundle: Bundle) -> dict[str, Any]:
    build = bundle.build
    return {
        "id": build.id,
        "date": build.date,
        "audience": build.audience,
        "name": bundle.project.edition,
    }
