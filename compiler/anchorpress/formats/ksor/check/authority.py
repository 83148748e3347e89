"""Whether a concept's audience, approval and deprecation are as the policy allows."""

from collections.abc import Iterator

from anchorpress.formats.common.breaches import Breach
from anchorpress.formats.ksor.check import concept_rules as rules
from anchorpress.formats.ksor.read.concepts import Concept
from anchorpress.formats.ksor.read.files import Record
from anchorpress.formats.ksor.read.policy import Policy
from anchorpress.formats.ksor.read.values import PUBLIC, act, is_actor
from anchorpress.support.suggestions import nearest


def authority_breaches(concept: Concept, record: Record) -> Iterator[Breach]:
    """A policy that cannot be read has a finding of its own, and nothing is held against it."""
    if record.policy:
        yield from _audiences(concept, record.policy)
    if concept.status == "stable":
        yield from _approval(concept, record.policy)
    elif concept.status == "deprecated":
        yield from _deprecation(concept, record.policy)
    yield from _succession(concept, record)


def _audiences(concept: Concept, policy: Policy) -> Iterator[Breach]:
    registered = {PUBLIC, *policy.audiences}
    for name in sorted(concept.audience - registered):
        near, line = nearest(name, registered), concept.ksor("audience").line
        message = f"The policy has no audience “{name}”."
        yield Breach(rules.AUDIENCE_UNREGISTERED, line, message, near and f"Did you mean {near}?")


def _approval(concept: Concept, policy: Policy | None) -> Iterator[Breach]:
    line = concept.fields.get("status").line
    generated, approval = concept.fields.get("generated"), concept.ksor("approval")
    if generated.get("at").data is None:
        yield Breach(rules.STABLE_UNGENERATED, line, "It is stable, but has no `generated.at`.")
    if not approval.data:
        yield Breach(rules.STABLE_UNAPPROVED, line, "It is stable, but has no `ksor.approval`.")
    by = approval.get("by").text
    allowed = policy.approvers(concept.id, concept.type) if policy else None
    if allowed is not None and is_actor(by) and by not in allowed:
        message = f"{by} may not approve it. The policy names {_listed(allowed)}."
        yield Breach(rules.APPROVER_UNAUTHORISED, approval.line, message)
    written, approved = act(generated), act(approval)
    if written and approved and written.at > approved.at:
        message = "`generated.at` is later than `ksor.approval.at`."
        yield Breach(rules.GENERATED_AFTER_APPROVAL, generated.line, message)


def _deprecation(concept: Concept, policy: Policy | None) -> Iterator[Breach]:
    deprecation = concept.ksor("deprecated")
    by = deprecation.get("by").text
    if not deprecation.data:
        message = "It is deprecated, but has no `ksor.deprecated`."
        yield Breach(rules.DEPRECATED_UNATTRIBUTED, concept.fields.get("status").line, message)
    elif policy and is_actor(by):
        allowed = policy.deprecators(concept.id, concept.type)
        if by not in allowed:
            message = f"{by} may not deprecate it. The policy names {_listed(allowed)}."
            yield Breach(rules.DEPRECATOR_UNAUTHORISED, deprecation.line, message)


def _succession(concept: Concept, record: Record) -> Iterator[Breach]:
    named = concept.ksor("superseded_by")
    if named.data is None:
        return
    successor = record.concepts.get(concept.successor or "")
    if concept.status != "deprecated":
        message = "It names a successor, but is not deprecated."
    elif successor is None:
        message = f"There is no concept with the ID “{named.text or ''}”."
    elif successor.problem:
        return
    elif successor.status != "stable":
        message = f"Its successor {successor.id} is not stable."
    elif not concept.reaches(successor):
        message = f"Not all of its readers may see its successor {successor.id}."
    else:
        return
    mentions = (successor.stable_id,) if successor else ()
    yield Breach(rules.SUPERSESSION_STRANDS, named.line, message, None, mentions)


def _listed(actors: set[str]) -> str:
    return ", ".join(sorted(actors)) or "nobody"
