"""Tell whether two numbers are in different units: 5 MW and 5 GW, or 45 under "£m" and £45."""

from anchorpress.checks.tracing.holdings import Held
from anchorpress.parsing.figures.figure import P_VALUE, Amount, Figure
from anchorpress.parsing.figures.lexicon import lexicon_for


def units_differ(claim: Figure, claimed: Amount, language: str, held: Held, given: Amount) -> bool:
    """Only where both sides say what they measure."""
    evidence = held.figure
    if claim.unheaded and claimed in claim.unheaded:
        return _names_unit(evidence, given, held.language, bare=held.bare)
    if evidence.unheaded and given in evidence.unheaded:
        return _names_unit(claim, claimed, language, bare=False)
    if not evidence.unit:
        return False
    theirs = lexicon_for(held.language)
    if claimed.kind == "percent" and given.kind == "number":  # 0.45 m is not 45%
        return evidence.unit == P_VALUE or evidence.unit in theirs.measures
    names = (
        lexicon_for(language).measure_names.get(claim.unit),
        theirs.measure_names.get(evidence.unit),
    )
    return all(names) and names[0] != names[1]


def _names_unit(figure: Figure, amount: Amount, language: str, *, bare: bool) -> bool:
    if amount.kind != "number" or figure.unheaded:
        return True
    return (
        not bare and bool(figure.unit) and figure.unit not in lexicon_for(language).function_words
    )
