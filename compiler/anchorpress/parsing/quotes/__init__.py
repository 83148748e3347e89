"""Find the phrases in quotation marks, and tell a quotation from a term or a title."""

from anchorpress.parsing.quotes.quoted import Quoted
from anchorpress.support.patterns import regex

__all__ = ["Quoted", "may_hold_quotes", "quoted_phrases"]

_OPENING = regex(r"""["“”„‟＂«»‹›「『｢〝《‘‚‛]""")
_STRAIGHT = regex(r"'(?<![0-9A-Za-zÀ-ÿ]')\S")
_CURLED = regex(r"’(?<![0-9A-Za-zÀ-ÿ]’)\S")


def may_hold_quotes(text: str) -> bool:
    """If not, `quoted_phrases` finds none."""
    if '"' in text or ("'" in text and (_STRAIGHT.search(text) or "''" in text)):
        return True
    return not text.isascii() and bool(_OPENING.search(text) or _CURLED.search(text))


def quoted_phrases(text: str) -> list[Quoted]:
    """Those of one paragraph, in order. A quotation within another belongs to the outer one."""
    if not may_hold_quotes(text):
        return []
    # Imported late, so that a vault without quotation marks does not compile their patterns.
    from anchorpress.parsing.quotes.pairing import enclosed_in
    from anchorpress.parsing.quotes.roles import roles_of

    enclosed = enclosed_in(text)
    roles = roles_of(text, enclosed)
    return [Quoted(own.inner, role) for own, role in zip(enclosed, roles, strict=True)]
