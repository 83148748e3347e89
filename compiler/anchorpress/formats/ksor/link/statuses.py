"""Work out whether a concept is in force on the reference date, and who may see it."""

from collections.abc import Iterator
from datetime import UTC, datetime

from anchorpress.formats.ksor.read.concepts import Concept
from anchorpress.formats.ksor.read.files import Record
from anchorpress.formats.ksor.read.values import PUBLIC, Act, act, instant
from anchorpress.model.nodes import NOBODY, Privacy, Takedown
from anchorpress.model.statuses import StatusWord, Vocabulary
from anchorpress.support.source_date import source_date

VOCABULARY = Vocabulary(
    "ksor",
    {
        "unapproved": StatusWord(0, "broken"),
        "deprecated": StatusWord(0, "caution", ("deprecation",)),
        "not-yet-effective": StatusWord(0, "caution"),
        "stale": StatusWord(0, "caution"),
        "stable": StatusWord(1, "low"),  # in place of the tier, where the record hides that
        "unverified": StatusWord(1, "low"),
        "machine-confirmed": StatusWord(2, "middle", ("machine-confirmation",)),
        "human-reviewed": StatusWord(3, "high", ("human-review",)),
    },
)


def privacy_of(concept: Concept, record: Record) -> Privacy:
    """Who may see a concept. Nobody may see a draft or a denied concept."""
    if denial := record.denials.of(concept.stable_id):
        takedown = Takedown(denial.by, denial.at[:10], denial.reason)
        return Privacy(audiences=NOBODY, takedown=takedown)
    # `visibility` is how older records restricted a concept.
    if not concept.audience or "visibility" in concept.fields.mapping:
        return Privacy(unreadable=True)
    if concept.status in (None, "draft") or concept.hidden_by:
        return Privacy(audiences=NOBODY)
    return Privacy(audiences=None if PUBLIC in concept.audience else concept.audience)


def reference_time(record: Record, audience: str | None) -> datetime:
    """The lock's `as_of`, or `SOURCE_DATE_EPOCH`, or the latest time in a visible concept."""
    if stated := instant(record.lock.as_of if record.lock else None) or source_date():
        return stated
    privacies = ((concept, privacy_of(concept, record)) for concept in record.concepts.values())
    visible = (
        concept
        for concept, privacy in privacies
        if not privacy.unreadable and (privacy.audiences is None or audience in privacy.audiences)
    )
    times = (done.at for concept in visible for done in _acts(concept))
    return max(times, default=datetime.min.replace(tzinfo=UTC))


def lifecycle(concept: Concept, record: Record, as_of: datetime) -> str:
    """`stable` for a concept that is in force, or else the status that says why it is not."""
    if concept.status == "deprecated":
        return "deprecated"
    if not approval_of(concept, record):
        return "unapproved"
    effective, stale = dates_of(concept)
    if effective and effective > as_of:
        return "not-yet-effective"
    return "stale" if stale and stale <= as_of else "stable"


def dates_of(concept: Concept) -> tuple[datetime | None, datetime | None]:
    """When it takes effect, and when it goes stale."""
    values = concept.ksor("effective_from"), concept.fields.get("stale_after")
    return instant(values[0].text), instant(values[1].text)


def approval_of(concept: Concept, record: Record) -> Act | None:
    """The approval, if it is by an authority and is not older than the current text."""
    approval, generated = act(concept.ksor("approval")), act(concept.fields.get("generated"))
    if not (approval and generated and record.policy) or generated.at > approval.at:
        return None
    return approval if approval.by in record.policy.approvers(concept.id, concept.type) else None


def verifications(concept: Concept) -> list[Act]:
    return list(filter(None, map(act, concept.fields.get("verified").items)))


def trust_tier(concept: Concept) -> str:
    verified = verifications(concept)
    if any(done.by_human for done in verified):
        return "human-reviewed"
    return "machine-confirmed" if verified else "unverified"


def _acts(concept: Concept) -> Iterator[Act]:
    values = concept.fields.get("generated"), concept.ksor("approval"), concept.ksor("deprecated")
    yield from filter(None, map(act, values))
    yield from verifications(concept)
