"""Refuse endless nesting before the Markdown parser spends time and memory on it."""

import re

from anchorpress import limits

_DEEP_LINE = re.compile(
    rf"^(?:[ \t]*+(?:>|[-*+][ \t]|\d{{1,9}}[.)][ \t])){{{limits.NESTING + 1}}}", re.MULTILINE
)
_CHEAP_TO_PARSE = 100_000


def refuse_deep_lines(text: str) -> None:
    if len(text) > _CHEAP_TO_PARSE and _DEEP_LINE.search(text):
        raise limits.too_deep()
