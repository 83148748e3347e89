"""Whether a concept is well formed. That takes no other file."""

from collections.abc import Iterator
from itertools import count

from anchorpress.formats.common.breaches import Breach
from anchorpress.formats.ksor.check import concept_rules as rules
from anchorpress.formats.ksor.read.concepts import (
    KSOR_KEYS,
    OLDER_STATUSES,
    STATUSES,
    Concept,
)
from anchorpress.formats.ksor.read.values import instant, is_actor
from anchorpress.model.prose import Marker, pieces
from anchorpress.support.suggestions import nearest

_REQUIRED = ("type", "title", "description", "status")
_KNOWN = (*_REQUIRED, "order", "generated", "sources", "verified", "stale_after", "ksor")
_DERIVED = ("trust_tier", "build_id", "source_commit", "ksor_version", "dirty", "unstamped")
# Each with the key that has taken its place.
_LEGACY = {
    **dict.fromkeys(("id", "name", "sor_id")),
    "visibility": "ksor.audience",
    "provenance": "sources",
    "owner": "ksor.owner",
    "effective": "ksor.effective_from",
    "superseded": "ksor.deprecated",
    "superseded_by": "ksor.superseded_by",
}
_RESERVED_TYPES = (
    *("Policy", "Procedure", "Control", "Standard", "Definition"),
    *("Decision Record", "Example", "Attested Computation"),
)


def form_breaches(concept: Concept) -> Iterator[Breach]:
    for check in (_required, _keys, _values, _sources, _footnotes):
        yield from check(concept)


def _required(concept: Concept) -> Iterator[Breach]:
    fields = concept.fields
    for key in _REQUIRED:
        if not fields.get(key).text:
            yield Breach(rules.MISSING_KEY, fields.get(key).line, f"`{key}` is missing.")
    status = fields.get("status")
    if status.text and status.text not in STATUSES:
        fix = f"Write {OLDER_STATUSES[status.text]}." if status.text in OLDER_STATUSES else None
        yield Breach(rules.STATUS_UNKNOWN, status.line, f"“{status.text}” is no status.", fix)
    if not concept.audience:
        line = max(concept.ksor("audience").line, fields.get("ksor").line)
        yield Breach(rules.AUDIENCE_MISSING, line, "`ksor.audience` is no list of names.")


def _keys(concept: Concept) -> Iterator[Breach]:
    for key, value in concept.fields.mapping.items():
        if key in _LEGACY:
            fix = f"Use `{_LEGACY[key]}`." if _LEGACY[key] else "Remove it: the path is the ID."
            yield Breach(rules.LEGACY_KEY, value.line, f"`{key}` is no longer read.", fix)
        elif key in _DERIVED:
            yield Breach(rules.DERIVED_KEY, value.line, f"`{key}` is derived by a build.")
        elif key not in _KNOWN:
            for meant in (known for known in _KNOWN if _one_edit_apart(key, known)):
                message = f"`{key}` looks like `{meant}`, but has no effect."
                yield Breach(rules.KEY_NEAR_MISS, value.line, message, f"Write `{meant}`.")
    for key, value in concept.fields.get("ksor").mapping.items():
        if key not in KSOR_KEYS:
            near = nearest(key, KSOR_KEYS)
            advice = f"Did you mean `{near}`?" if near else None
            yield Breach(rules.KSOR_KEY_UNKNOWN, value.line, f"`ksor.{key}` is unknown.", advice)


def _values(concept: Concept) -> Iterator[Breach]:
    fields = concept.fields
    acts = [
        ("generated", fields.get("generated")),
        *((f"ksor.{key}", concept.ksor(key)) for key in ("approval", "deprecated")),
        *(("verified", entry) for entry in fields.get("verified").items),
    ]
    times = [
        ("stale_after", fields.get("stale_after")),
        ("ksor.effective_from", concept.ksor("effective_from")),
    ]
    for name, value in times:
        if value.data is not None and not instant(value.text):
            yield Breach(rules.INSTANT_FORM, value.line, f"`{name}` is no time with an offset.")
    for name, value in acts:
        by, at = value.get("by"), value.get("at")
        if value.data and not is_actor(by.text):
            yield Breach(rules.ACTOR_FORM, max(by.line, value.line), f"`{name}.by` is no actor.")
        # Only a stable concept has to say when it was written, and another rule sees to that.
        optional = name == "generated" and at.data is None
        if value.data and not optional and not instant(at.text):
            message = f"`{name}.at` is no time with an offset."
            yield Breach(rules.INSTANT_FORM, max(at.line, value.line), message)


def _sources(concept: Concept) -> Iterator[Breach]:
    sources, line = concept.fields.get("sources").items, concept.fields.get("type").line
    for entry in sources:
        if not entry.get("resource").text:
            yield Breach(rules.SOURCE_UNRESOURCED, entry.line, "This source has no `resource`.")
    if concept.type in _RESERVED_TYPES:
        if not sources:
            yield Breach(rules.RESERVED_TYPE_UNSOURCED, line, f"{concept.type} needs `sources`.")
        if not concept.ksor("owner").text:
            yield Breach(rules.RESERVED_TYPE_UNOWNED, line, f"{concept.type} needs `ksor.owner`.")


def _footnotes(concept: Concept) -> Iterator[Breach]:
    keys = {
        (entry.get("id").text or "").casefold() for entry in concept.fields.get("sources").items
    }
    prose = [*concept.body, *(block for note in concept.footnotes for block in note.prose)]
    labels = [(piece.node, piece.line) for piece in pieces(prose) if isinstance(piece, Marker)]
    labels += [(note.label, note.line) for note in concept.footnotes]
    for label, line in labels:
        if label not in keys:
            yield Breach(rules.FOOTNOTE_UNKEYED, line, f"No source has the ID “{label}”.")


def _one_edit_apart(typed: str, known: str) -> bool:
    """Of two different words: one letter changed, added or left out, or two swapped."""
    same = next(n for n in count() if typed[n : n + 1] != known[n : n + 1])
    a, b = typed[same:], known[same:]
    return a[1:] == b[1:] or a[1:] == b or a == b[1:] or a[1::-1] + a[2:] == b
