"""Verdicts: reviewers' judgements of whether evidence supports a claim."""

from typing import Literal, get_args

from msgspec import Struct

VerdictWord = Literal[
    "fully supports", "partially supports", "overreaches", "contradicts", "not in the text"
]
VERDICT_WORDS: tuple[VerdictWord, ...] = get_args(VerdictWord)
PASSING: VerdictWord = "fully supports"

ReviewerKind = Literal["machine", "person", "unknown"]
# The check that each kind of reviewer can earn for a note.
CHECK_OF: dict[ReviewerKind, str] = {"machine": "machine-review", "person": "verification"}
Binding = Literal[
    "bound",  # given on exactly the two current texts
    "changed",  # given on texts that have changed since
    "unbound",  # recorded by another tool, with nothing that ties it to a text
]


class Verdict(Struct, frozen=True, gc=False):
    """A reviewer's comment is not kept here: it may quote a source, so it is never published."""

    verdict: VerdictWord
    binding: Binding
    reviewer: str | None
    reviewer_kind: ReviewerKind
    date: str | None

    @property
    def adverse(self) -> bool:
        return self.verdict != PASSING
