"""Compute the status and the facts shown for a concept: owner, approval, trust and dates."""

from collections.abc import Iterable
from datetime import datetime

from anchorpress.formats.ksor.link.statuses import approval_of, dates_of, trust_tier, verifications
from anchorpress.formats.ksor.read.concepts import Concept
from anchorpress.formats.ksor.read.files import Record
from anchorpress.formats.ksor.read.values import Act, act
from anchorpress.model.nodes import Fact, facts
from anchorpress.model.statuses import StatusInfo


def status_of(concept: Concept, record: Record, state: str) -> StatusInfo:
    """The status is the trust tier if the concept is in force, or else its lifecycle state."""
    declared = "stable" if state == "unapproved" else None
    if not record.instance.shows_governance:
        return StatusInfo(state, declared)
    verified = verifications(concept)
    checks: dict[str, Iterable[Act | None]] = {
        "approval": [approval_of(concept, record)],
        "machine-confirmation": [done for done in verified if not done.by_human],
        "human-review": [done for done in verified if done.by_human],
        "deprecation": [_deprecation(concept)],
    }
    checked = tuple((name, day) for name, acts in checks.items() if (day := _last_day(acts)))
    return StatusInfo(trust_tier(concept) if state == "stable" else state, declared, checked)


def facts_of(concept: Concept, record: Record, as_of: datetime) -> tuple[Fact, ...]:
    effective, stale = dates_of(concept)
    dates = facts(
        effective_from=_day(effective),
        stale_after=_day(stale),
        as_of=_day(as_of) if effective or stale else None,
    )
    if not record.instance.shows_governance:
        return dates

    def named(actor: str | None) -> str | None:
        return f"{record.people[actor]} ({actor})" if actor and actor in record.people else actor

    def actors(acts: Iterable[Act | None]) -> str:
        return ", ".join(dict.fromkeys(named(done.by) or "" for done in acts if done))

    owners = record.policy.owners(concept.id, concept.type) if record.policy else set()
    details = facts(
        type=concept.type,
        owner=named(concept.ksor("owner").text or min(owners, default=None)),
        lifecycle=concept.status,
        approved_by=actors([approval_of(concept, record)]),
        deprecated_by=actors([_deprecation(concept)]),
        trust_tier=trust_tier(concept),
        verified_by=actors(verifications(concept)),
        generated_by=actors([act(concept.fields.get("generated"))]),
    )
    return details + dates


def _deprecation(concept: Concept) -> Act | None:
    return act(concept.ksor("deprecated")) if concept.status == "deprecated" else None


def _last_day(acts: Iterable[Act | None]) -> str | None:
    return max((done.day for done in acts if done), default=None)


def _day(time: datetime | None) -> str | None:
    return time.date().isoformat() if time else None
