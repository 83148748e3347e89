"""Format the result of `diff` as JSON or text."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from anchorpress.analysis.diff.changes import Change, Comparison
from anchorpress.analysis.word_diff import word_changes
from anchorpress.bundle.reading import Bundle
from anchorpress.support.printing import counted

_BRACKETS = {"removed": "[-{}-]", "added": "{{+{}+}}"}
_CONTEXT = 12  # words kept at each end of a stretch that has not changed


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
    }


def as_text(comparison: Comparison) -> Iterator[str]:
    reached: set[str] = set()
    for change in comparison.changes:
        field = f" ({change.field})" if change.field not in (None, "text", "status") else ""
        yield f"{change.type}: {change.node.kind} {change.node.id}{field}"
        yield from (f"  {line}" for line in _details(change) if line)
        for marker in comparison.sentences(change):
            reached.add(marker.id)
            if marker.id != change.node.id:
                yield f"  affects {marker.id.rpartition('#')[0]} [{marker.number}]: {marker.text}"
        yield ""
    types = Counter(change.type for change in comparison.changes)
    if types:
        sizes = ", ".join(f"{count:,} {name}" for name, count in types.items())
        total = counted(types.total(), "change")
        yield f"{total} ({sizes}), affecting {counted(len(reached), 'footnote')}."
    else:
        yield "No change of wording, evidence or status."


def format_word_diff(old: str, new: str) -> str:
    """As `git diff --word-diff` writes it."""
    stretches = []
    for kind, text in word_changes(old, new):
        words, space = text.split(), " " if text[-1].isspace() else ""
        if kind == "kept" and len(words) > 3 * _CONTEXT:
            words = [*words[:_CONTEXT], "…", *words[-_CONTEXT:]]
        stretches.append(_BRACKETS.get(kind, "{}").format(" ".join(words)) + space)
    return "".join(stretches).strip()


def _details(change: Change) -> Iterator[str]:
    node = change.node
    if change.type == "reworded":
        yield format_word_diff(change.old or "", change.new or "")
        return
    yield node.title or node.text or ""
    yield from (f"no longer rests on {target}" for target in change.dropped)
    yield from (f"now rests on {target}" for target in change.gained)
    if change.old or change.new:
        yield f"{change.old or 'none'} → {change.new or 'none'}"


def _change(change: Change) -> dict[str, Any]:
    node = change.node
    record: dict[str, Any] = {"type": change.type, "id": node.id, "kind": node.kind}
    if change.earlier and change.earlier.id != node.id:
        record["old_id"] = change.earlier.id
    if change.field:
        record["field"] = change.field
    if change.type == "re-anchored":
        return record | {"dropped": change.dropped, "gained": change.gained}
    if change.type in ("added", "removed"):
        return record | {"text": node.title or node.text}
    return record | {"old": change.old, "new": change.new}


def _edition(bundle: Bundle) -> dict[str, Any]:
    return {"id": bundle.build.id, "date": bundle.build.date, "audience": bundle.build.audience}
