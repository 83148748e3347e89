"""Notice where two linked texts say nearly the same, but for a negation."""

from typing import Literal

from msgspec import Struct

from anchorpress.checks.tracing.negation.comparison import difference_between


class Negation(Struct, frozen=True, gc=False):
    word: str  # as written
    side: Literal["claim", "evidence"]  # the text that has it


def negation_between(claim: str, evidence: str) -> Negation | None:
    found = difference_between(claim, evidence)
    return Negation(*found) if found else None
