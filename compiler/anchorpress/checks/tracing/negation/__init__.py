"""Notice where two linked texts say nearly the same, but for a negation."""

from functools import lru_cache

from anchorpress.checks.tracing.negation.comparison import Negation, compare
from anchorpress.checks.tracing.negation.screening import sentences_with, suspect_words
from anchorpress.checks.tracing.negation.tokens import STRUCK

__all__ = ["Negation", "negation_between"]


@lru_cache(maxsize=2048)  # a build traces again, in what it publishes
def negation_between(claim: str, evidence: str) -> Negation | None:
    if "~" in claim or "~" in evidence:
        claim, evidence = STRUCK.sub("", claim), STRUCK.sub("", evidence)
    if not (suspects := suspect_words(claim, evidence)):
        return None
    return compare(sentences_with(suspects, claim), sentences_with(suspects, evidence))
