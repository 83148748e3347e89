"""Rules for a concept's status, times, actors and sources."""

from collections.abc import Iterator

from anchorpress.checks.rule import Defect, Example
from anchorpress.formats.ksor.check.rule_context import MOORING, KsorRule
from anchorpress.formats.ksor.read.concepts import OLDER_STATUSES, STATUSES, Concept
from anchorpress.formats.ksor.read.values import instant, is_actor
from anchorpress.model.prose import Marker, pieces
from anchorpress.parsing.yaml_values import Value

_RESERVED_TYPES = (
    *("Policy", "Procedure", "Control", "Standard", "Definition"),
    *("Decision Record", "Example", "Attested Computation"),
)


def _unknown_status(concept: Concept) -> Iterator[Defect]:
    status = concept.fields.get("status")
    if status.text and status.text not in STATUSES:
        fix = f"Write {OLDER_STATUSES[status.text]}." if status.text in OLDER_STATUSES else None
        yield Defect(concept.path, status.line, f"“{status.text}” is not a valid status.", fix)


STATUS_UNKNOWN = KsorRule(
    code="ksor-status-unknown",
    level="error",
    summary="A concept's status is not draft, stable or deprecated.",
    why="""The statuses are draft, stable and deprecated. A build with --draft reads the older
    `review`, `approved` and `superseded` as these, and leaves out a concept with any other.""",
    fix="Write draft; or, once it may be published, stable or deprecated.",
    example=Example(MOORING, "status: stable", "status: final"),
    in_note=_unknown_status,
)


def _acts(concept: Concept) -> Iterator[tuple[str, Value]]:
    """The keys that say who did something, and when."""
    named = [("generated", concept.fields.get("generated"))]
    named += ((f"ksor.{key}", concept.ksor(key)) for key in ("approval", "deprecated"))
    named += (("verified", entry) for entry in concept.fields.get("verified").items)
    return ((name, value) for name, value in named if value.data)


def _malformed_times(concept: Concept) -> Iterator[Defect]:
    for name, value in (
        ("stale_after", concept.fields.get("stale_after")),
        ("ksor.effective_from", concept.ksor("effective_from")),
    ):
        if value.data is not None and not instant(value.text):
            yield Defect(concept.path, value.line, f"`{name}` is not a time with an offset.")
    for name, value in _acts(concept):
        at = value.get("at")
        # Only a stable concept has to say when it was written, and another rule checks that.
        if not (instant(at.text) or (name == "generated" and at.data is None)):
            message = f"`{name}.at` is not a time with an offset."
            yield Defect(concept.path, max(at.line, value.line), message)


INSTANT_FORM = KsorRule(
    code="ksor-instant-form",
    level="error",
    summary="A time is not written in full, with its offset.",
    why="A day, or a time without an offset, means a different moment in each time zone.",
    fix="Write it as 2026-03-01T09:00:00Z, or with an offset such as +01:00.",
    example=Example(MOORING, "2027-03-01T00:00:00Z", "2027-03-01"),
    in_note=_malformed_times,
)


def _malformed_actors(concept: Concept) -> Iterator[Defect]:
    for name, value in _acts(concept):
        if not is_actor((by := value.get("by")).text):
            yield Defect(concept.path, max(by.line, value.line), f"`{name}.by` is not an actor.")


ACTOR_FORM = KsorRule(
    code="ksor-actor-form",
    level="error",
    summary="An actor is not written in one of the three forms.",
    why="The trust tier depends on whether an actor is a person, which the form shows.",
    fix="Write human:<id>, process:<id> or <producer>/<version>.",
    example=Example(MOORING, "human:pilot", "team:pilots"),
    in_note=_malformed_actors,
)


def _needed(concept: Concept, key: str, given: object) -> Iterator[Defect]:
    if concept.type in _RESERVED_TYPES and not given:
        line = concept.fields.get("type").line
        yield Defect(concept.path, line, f"{concept.type} needs `{key}`.")


RESERVED_TYPE_UNSOURCED = KsorRule(
    code="ksor-reserved-type-unsourced",
    level="error",
    summary="A concept of a reserved type has no source.",
    why="""The reserved types are Policy, Procedure, Control, Standard, Definition, Decision Record,
    Example and Attested Computation.""",
    fix="List its `sources`, or give it a type such as Document.",
    example=Example("knowledge/about.md", "type: Document", "type: Definition"),
    in_note=lambda concept: _needed(concept, "sources", concept.sources),
)
RESERVED_TYPE_UNOWNED = KsorRule(
    code="ksor-reserved-type-unowned",
    level="error",
    summary="A concept of a reserved type has no owner.",
    why="Someone must be responsible for a policy, a procedure or the like.",
    fix="Add `ksor.owner`, or give it a type such as Document.",
    example=Example(MOORING, "owner: team:quay", "owner:"),
    in_note=lambda concept: _needed(concept, "ksor.owner", concept.ksor("owner").text),
)


def _without_resource(concept: Concept) -> Iterator[Defect]:
    for entry in concept.sources:
        if not entry.get("resource").text:
            yield Defect(concept.path, entry.line, "This source has no `resource`.")


SOURCE_UNRESOURCED = KsorRule(
    code="ksor-source-unresourced",
    level="error",
    summary="A source does not say where it is to be found.",
    why="Each entry under `sources` needs a `resource`: an address, a path or a description.",
    fix="Add the source's `resource`.",
    example=Example(MOORING, "resource: https", "link: https"),
    in_note=_without_resource,
)


def _unkeyed_footnotes(concept: Concept) -> Iterator[Defect]:
    keys = {(entry.get("id").text or "").casefold() for entry in concept.sources}
    prose = [*concept.body, *(block for note in concept.footnotes for block in note.prose)]
    labels = [(piece.node, piece.line) for piece in pieces(prose) if isinstance(piece, Marker)]
    for label, line in (*labels, *((note.label, note.line) for note in concept.footnotes)):
        if label not in keys:
            yield Defect(concept.path, line, f"No source has the ID “{label}”.")


FOOTNOTE_UNKEYED = KsorRule(
    code="ksor-footnote-unkeyed",
    level="error",
    summary="A footnote names none of the concept's sources.",
    why="The label of each marker and each definition is the `id` of an entry under `sources`.",
    fix="Use the ID of a source as the label, or add the source.",
    example=Example(MOORING, "[^byelaws]", "[^1]"),
    in_note=_unkeyed_footnotes,
)

RULES = (
    *(STATUS_UNKNOWN, INSTANT_FORM, ACTOR_FORM, RESERVED_TYPE_UNSOURCED, RESERVED_TYPE_UNOWNED),
    *(SOURCE_UNRESOURCED, FOOTNOTE_UNKEYED),
)
