"""Mask what the Markdown parser would drop, split or misread, and what it does not know."""

import re

from anchorpress.parsing.markdown.formulas import mask_formulas
from anchorpress.parsing.markdown.html_tables import mask_tables
from anchorpress.parsing.markdown.masks import Masks
from anchorpress.parsing.markdown.paired_marks import mask_asides, mask_highlights
from anchorpress.parsing.markdown.source_signs import mask_source_signs
from anchorpress.parsing.markdown_limits import TABLE_BODY
from anchorpress.support.patterns import regex

_TAG_START = regex(
    r"<(?<!\\<)(?<!\]\(<)(?!(?:https?://|mailto:)[^\s<>]*>|[\w.+-]+@[\w.-]+>)", re.IGNORECASE
)
_BARE_ALIAS = regex(r"(\[\[[^\[\]|\n]++)(?<!\\)(\|[^\[\]|\n]*+\]\])")


def mask_syntax(text: str, *, verbatim: bool, asides: bool) -> tuple[str, Masks]:
    masks = Masks(text)
    if "$" in text:
        text = mask_formulas(text, masks, verbatim=verbatim)
    if "</" in text:
        text = mask_tables(text, masks, verbatim=verbatim)
    if verbatim:
        text = mask_source_signs(text, masks)
    if "<" in text:  # HTML would hide links and IDs from us
        text = _TAG_START.sub(masks.of("<"), text)
    if "==" in text:
        text = mask_highlights(text, masks)
    if asides and "^[" in text:
        text = mask_asides(text, masks)
    if "|" in text and _BARE_ALIAS.search(text) and TABLE_BODY.search(text):
        text = _with_escaped_aliases(text, masks.backslash())
    return text, masks


def _with_escaped_aliases(text: str, backslash: str) -> str:
    """In a table, `[[note|alias]]` would be cut in two and show a hidden note's name as text."""
    parts: list[str] = []
    done = 0
    for table in TABLE_BODY.finditer(text):
        header = max(done, text.rfind("\n", 0, max(table.start() - 1, 0)))
        rows = _BARE_ALIAS.sub(
            lambda link: link[1] + backslash + link[2], text[header : table.end()]
        )
        parts += (text[done:header], rows)
        done = table.end()
    return "".join((*parts, text[done:]))
