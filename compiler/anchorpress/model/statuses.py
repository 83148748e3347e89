"""Statuses, which say how far a note has been checked. Each format has its own set."""

from collections.abc import Collection, Iterable, Mapping
from typing import Literal

from msgspec import Struct

from anchorpress.model.verdicts import Review

Basis = Literal[
    "declared",  # on dates that the authors typed
    "recorded",  # stored verdicts bear out every review that it needs, and so for all beneath
]
Tone = Literal["low", "middle", "high", "caution", "broken"]

ReasonCode = Literal[
    "unknown-status",  # the declared word is outside the vocabulary
    "missing-check",  # `detail` names the check
    "stale-check",  # the note was edited after the check that `detail` names
    "edited-source",  # the source `node` was edited after that check
    "edited-evidence",  # likewise `node`, a note that it cites
    "future-check",  # the check that `detail` names is dated in the future
    "changed",  # a reviewed text under `node` has changed since its verdict
    "unplaced-verdict",  # a verdict on an earlier text may have been about `node`
    "changed-chapter",  # the chapter is no longer as it stood at its sign-off
    "failed-sample",  # a pair of the sample that was accepted for it has an objection
    "dead-anchor",
    "failed-computation",  # `node` is the computation
    "withdrawn",  # `node` is what was withdrawn
    "lower-anchor",  # `node` has a lower status, given in `detail`
    "adverse-verdict",  # on a link under `node`, but tied to no wording, so it lowers nothing
]


class Reason(Struct, frozen=True, gc=False):
    """Why a status is lower than declared, or a caveat to show next to it."""

    code: ReasonCode | str  # or a format's own word
    node: str | None = None
    detail: str | None = None


class StatusInfo(Struct, frozen=True, gc=False):
    """`status` is the earned status; `declared` is the frontmatter's, if that differs."""

    status: str
    declared: str | None = None
    checked: tuple[tuple[str, str], ...] = ()  # (check, ISO date), as the vault records them
    reasons: tuple[Reason, ...] = ()  # beside the node's `queries`
    basis: Basis | None = None  # of a status on a ladder, above its foot
    reviews: tuple[Review, ...] = ()  # whatever the status


class StatusWord(Struct, frozen=True):
    rank: int
    tone: Tone
    needs: tuple[str, ...] = ()  # the checks that must be recorded


class Vocabulary(Struct, frozen=True):
    """A format's statuses, lowest first. Their wording is in the interface text."""

    format: str
    words: Mapping[str, StatusWord]
    # The foot of the ladder, to which a query lowers. None where statuses are diagnoses.
    floor: str | None = None
    ranks_citations: bool = False  # each has a status of its own, and not that of what it cites

    def rank(self, status: str | None) -> int:
        return self.words[status].rank if status and status in self.words else 0

    def tone(self, status: str | None) -> Tone:
        return self.words[status].tone if status and status in self.words else "broken"

    def lowest(self, statuses: Iterable[str]) -> str | None:
        order = list(self.words)
        return min(statuses, key=order.index, default=None)


def citation_status(cited: Collection[str | None], order: Collection[str]) -> str | None:
    """The lowest status among what a citation cites; None if any of that has none.

    `order` holds the format's statuses, lowest first.
    """
    known = all(status in order for status in cited)
    return next((status for status in order if status in cited), None) if known else None
