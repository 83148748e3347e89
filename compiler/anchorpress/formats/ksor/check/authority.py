"""Rules for a concept's approval and deprecation."""

from collections.abc import Callable, Iterator

from anchorpress.checks.rule import Defect, Example
from anchorpress.formats.ksor.check.rule_context import MOORING, KsorRule, RuleContext
from anchorpress.formats.ksor.read.concepts import Concept
from anchorpress.formats.ksor.read.values import act, is_actor

_OLD_DUES = "knowledge/quay/dues-2024.md"
_APPROVAL = 'approval: {by: "human:quay-warden", at: 2026-03-03T09:00:00Z}'
_DEPRECATION = 'deprecated: {by: "human:harbour-master", at: 2026-01-05T09:00:00Z}'


def _needs(status: str, key: str) -> Callable[[Concept], Iterator[Defect]]:
    def lacking(concept: Concept) -> Iterator[Defect]:
        outer, _, inner = key.partition(".")
        if concept.status == status and not concept.fields.get(outer).get(inner).data:
            line = concept.fields.get("status").line
            yield Defect(concept.path, line, f"It is {status}, but has no `{key}`.")

    return lacking


def _unauthorised(concept: Concept, key: str, verb: str, allowed: set[str]) -> Iterator[Defect]:
    by = concept.ksor(key).get("by").text
    if is_actor(by) and by not in allowed:
        named = ", ".join(sorted(allowed)) or "nobody"
        message = f"{by} may not {verb} it. The policy names {named}."
        yield Defect(concept.path, concept.ksor(key).line, message)


STABLE_UNGENERATED = KsorRule(
    code="ksor-stable-ungenerated",
    level="error",
    summary="A stable concept does not say who wrote it, and when.",
    why="Without that time, nobody can tell whether the approval covers the current text.",
    fix="Add `generated: {by, at}`.",
    example=Example(MOORING, "generated:", "drafted:"),
    in_note=_needs("stable", "generated.at"),
)
STABLE_UNAPPROVED = KsorRule(
    code="ksor-stable-unapproved",
    level="error",
    summary="A stable concept has no approval.",
    why="Only an approval makes a concept stable.",
    fix="Add `ksor.approval: {by, at}`, or make the concept a draft.",
    example=Example(MOORING, _APPROVAL, "approval:"),
    in_note=_needs("stable", "ksor.approval"),
)


def _wrong_approvers(context: RuleContext) -> Iterator[Defect]:
    for concept in context.concepts:
        if concept.status == "stable" and (policy := context.record.policy):
            allowed = policy.approvers(concept.id, concept.type)
            yield from _unauthorised(concept, "approval", "approve", allowed)


APPROVER_UNAUTHORISED = KsorRule(
    code="ksor-approver-unauthorised",
    level="error",
    summary="A concept was approved by someone without the authority.",
    why="""Of the policy's `approval_authorities`, the rule with the deepest path decides, and then
    one that names `types`. Where rules tie, the approver must be in all of them.""",
    fix="Have an authority for this concept approve it.",
    example=Example(MOORING, _APPROVAL, _APPROVAL.replace("quay-warden", "harbour-master")),
    across=_wrong_approvers,
)


def _written_after_approval(concept: Concept) -> Iterator[Defect]:
    generated = concept.fields.get("generated")
    written, approved = act(generated), act(concept.ksor("approval"))
    if concept.status == "stable" and written and approved and written.at > approved.at:
        message = "`generated.at` is later than `ksor.approval.at`."
        yield Defect(concept.path, generated.line, message)


GENERATED_AFTER_APPROVAL = KsorRule(
    code="ksor-generated-after-approval",
    level="error",
    summary="A concept was written after it was approved.",
    why="The approval covers only an earlier text.",
    fix="Have the concept approved again.",
    example=Example(MOORING, "2026-03-01T09:00:00Z", "2026-03-03T09:00:00-01:00"),
    in_note=_written_after_approval,
)
DEPRECATED_UNATTRIBUTED = KsorRule(
    code="ksor-deprecated-unattributed",
    level="error",
    summary="A deprecated concept does not say who deprecated it, and when.",
    why="Like an approval, a deprecation must be traceable to whoever decided it.",
    fix="Add `ksor.deprecated: {by, at}`.",
    example=Example(_OLD_DUES, _DEPRECATION, "deprecated:"),
    in_note=_needs("deprecated", "ksor.deprecated"),
)


def _wrong_deprecators(context: RuleContext) -> Iterator[Defect]:
    for concept in context.concepts:
        if concept.status == "deprecated" and (policy := context.record.policy):
            allowed = policy.deprecators(concept.id, concept.type)
            yield from _unauthorised(concept, "deprecated", "deprecate", allowed)


DEPRECATOR_UNAUTHORISED = KsorRule(
    code="ksor-deprecator-unauthorised",
    level="error",
    summary="A concept was deprecated by someone without the authority.",
    why="""It needs a takedown authority, or the owner that the policy names. The concept's own
    `ksor.owner` gives no authority, since whoever edits the concept can write it.""",
    fix="Have a takedown authority or the policy's owner deprecate it.",
    example=Example(_OLD_DUES, _DEPRECATION, _DEPRECATION.replace("harbour-master", "pilot")),
    across=_wrong_deprecators,
)


def _unreachable_successors(context: RuleContext) -> Iterator[Defect]:
    for concept in context.concepts:
        named = concept.ksor("superseded_by")
        successor = context.record.concepts.get(concept.successor or "")
        if named.data is not None and (message := _successor_problem(concept, successor)):
            mentions = (successor.stable_id,) if successor else ()
            yield Defect(concept.path, named.line, message, None, mentions)


def _successor_problem(concept: Concept, successor: Concept | None) -> str | None:
    if concept.status != "deprecated":
        return "It names a successor, but is not deprecated."
    if successor is None:
        return f"There is no concept with the ID “{concept.ksor('superseded_by').text or ''}”."
    if successor.problem or (successor.status == "stable" and concept.reaches(successor)):
        return None
    if successor.status != "stable":
        return f"Its successor {successor.id} is not stable."
    return f"Not all of its readers may see its successor {successor.id}."


SUPERSESSION_STRANDS = KsorRule(
    code="ksor-supersession-strands",
    level="error",
    summary="A concept names a successor that is invalid, or hidden from its readers.",
    why="""Only a deprecated concept has a successor, which must exist, be stable, and be open to
    all readers of the concept that it replaces.""",
    fix="Name a stable concept by its ID, or remove `ksor.superseded_by`.",
    example=Example(_OLD_DUES, "superseded_by: quay/dues", "superseded_by: quay/slipway"),
    across=_unreachable_successors,
)

RULES = (
    *(STABLE_UNGENERATED, STABLE_UNAPPROVED, APPROVER_UNAUTHORISED, GENERATED_AFTER_APPROVAL),
    *(DEPRECATED_UNATTRIBUTED, DEPRECATOR_UNAUTHORISED, SUPERSESSION_STRANDS),
)
