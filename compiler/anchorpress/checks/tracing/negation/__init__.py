"""Notice where two linked texts say nearly the same, but for a negation."""

from functools import lru_cache

from anchorpress.checks.tracing.negation.comparison import Negation, compare
from anchorpress.checks.tracing.negation.screening import sentences_with, suspect_words
from anchorpress.checks.tracing.negation.tokens import STRUCK

__all__ = ["Negation", "negation_between"]


def negation_between(claim: str, evidence: str) -> Negation | None:
    if "~" in claim or "~" in evidence:
        claim, evidence = STRUCK.sub("", claim), STRUCK.sub("", evidence)
    suspects = suspect_words(claim, evidence)
    return _compared(claim, evidence, frozenset(suspects)) if suspects else None


@lru_cache(maxsize=2048)  # a build traces again, in what it publishes
def _compared(claim: str, evidence: str, suspects: frozenset[bytes]) -> Negation | None:
    return compare(sentences_with(suspects, claim), sentences_with(suspects, evidence))
