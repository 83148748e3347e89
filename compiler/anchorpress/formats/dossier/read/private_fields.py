"""Cut off private text, such as `support:`, that ended up inside a published field.

A label is not always at the start of a line, or spelt as the template spells it:
`claim: …; support: …`, `support_2:`, `**Quote** — …`. Cutting too much is safer than leaking.
"""

import re

from anchorpress.support.patterns import regex


def _label(stem: str) -> re.Pattern[str]:
    name = rf"(?:[a-z]{{1,20}}[_-]|(?:raw|source|key|direct|verbatim) )?(?:{stem})"
    suffix = r"(?:[_-]\w{1,20}| ?#?\d{1,3}| (?:text|passage|quote|span)s?)?(?: ?\([^()]{0,60}\))?"
    return re.compile(
        r"(?:\n|<br ?/?>|[;|(\[—–]| --? |(?<=[.!?,\"”]) )[ \t>*_`+-]{0,12}+"
        rf"{name}{suffix}(?:[*_`]{{0,3}} ?:|[*_`]{{1,3}} ?(?:[—–=-]|\n))",
        re.IGNORECASE,
    )


_SUPPORT = _label("support(?:s|ing)?|cite ?keys?")
_SOURCE_TEXT = _label("support(?:s|ing)?|quot(?:e|ation)s?|excerpts?|cite ?keys?")
# Only on a line of its own, since these words occur in sources too.
_REMARK = regex(
    r"\n[ \t>*_+-]{0,12}+(?:private|confidential|internal|notes?|comments?|todo)"
    r"(?: notes?)?[*_]{0,3}:",
    re.IGNORECASE,
)
_QUERY = _label(r"(?:\w{1,20} ){0,3}quer(?:y|ies)(?: \w{1,20}){0,3}")


def clean_quote(text: str) -> str:
    return _before(_SUPPORT, text)


def clean_words(text: str) -> str:
    """Clean a claim or a relevance note."""
    return _before(_SOURCE_TEXT, text)


def clean_reason(text: str) -> str:
    """Clean a rejection's reason. A table under it is cut too, since it may have the query."""
    return _before(_QUERY, clean_words(re.split(r"(?m)^[ \t]*\|", text)[0]))


def _before(label: re.Pattern[str], text: str) -> str:
    return label.split(_REMARK.split(text, maxsplit=1)[0], maxsplit=1)[0].rstrip()
