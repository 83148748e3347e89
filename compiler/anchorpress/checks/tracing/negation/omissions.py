"""Tell whether an omission turns a quotation round, as "did […] approve" does "did not approve"."""

from anchorpress.checks.tracing.negation.tokens import (
    language_of,
    negates,
    tokens_of,
)
from anchorpress.support.patterns import regex

_EDGE = 200  # characters at each end, which hold the clauses that the quotation keeps a part of
_RELATIVE = ("which", "who", "whose", "that", "although", "though", "because", "if", "when")
_UNSPACED = regex(r"^[不没沒未无無非]|[不没沒未无無非]有?$|^(?:ない|ません|なかった)")
_OTHER_SCRIPTS = frozenset(["не", "нет", "ни", "לא", "لا", "لم", "لن", "안", "못", "δεν"])


def keeps_polarity(quotation: str, omitted: str) -> bool:
    """It may drop a whole clause with its negation, but not that of a clause that is quoted."""
    if _UNSPACED.search(omitted):
        return False
    if len(omitted) > 2 * _EDGE:
        omitted = f"{omitted[:_EDGE]} ; {omitted[-_EDGE:]}"
    tokens = [token.lower() for token in tokens_of(omitted)]
    language = language_of(tokens + tokens_of(quotation[:_EDGE]))
    cuts = [at for at, word in enumerate(tokens) if word in language.cuts]
    first, last = (cuts[0], cuts[-1]) if cuts else (len(tokens), 0)
    # In "the plan [which was not costed] passed", the omitted clause is complete.
    if cuts and tokens[last] in _RELATIVE:
        last = len(tokens) - 1
    return not any(
        negates(tokens, at, language) or tokens[at] in _OTHER_SCRIPTS
        for at in (*range(first), *range(last, len(tokens)))
    )
