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
    "bound",  # given on exactly what the pair now shows
    "changed",  # given on texts that have changed since
    "unbound",  # recorded by another tool, with nothing that ties it to a text
]


class Verdict(Struct, frozen=True, gc=False):
    verdict: VerdictWord
    binding: Binding
    reviewer: str | None
    reviewer_kind: ReviewerKind
    date: str | None
    # Given on an earlier wording, replaced by its reviewer, or a model's that a person overruled.
    history: bool = False
    partial: bool = False  # the reviewer was not shown all of the pair's context
    unseen: tuple[str, ...] = ()  # which, as in `lower.script`. In no edition.
    comment: str | None = None  # only if it stands, and its reviewer marked it for publication
    origin: tuple[str, int] = ("", 0)  # the path and line of that comment. In no edition.

    @property
    def adverse(self) -> bool:
        return self.verdict != PASSING

    @property
    def warns(self) -> bool:
        """Whether it is shown as a warning wherever its pair is."""
        return self.adverse and not self.history

    @property
    def counts(self) -> bool:
        """Whether it stands, and is known to be on the present texts."""
        return self.binding == "bound" and not self.history


class Review(Struct, frozen=True, gc=False):
    """One reviewer's standing passes on the pairs of one note."""

    reviewer: str | None
    reviewer_kind: ReviewerKind
    date: str | None  # of the latest
    passed: int
    pairs: int  # that the note has
    whole_chapter: bool = False  # their sign-off binds the chapter as it now stands
