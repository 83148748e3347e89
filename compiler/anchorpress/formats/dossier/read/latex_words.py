"""Convert LaTeX to plain text. Nothing is run, and no other file is opened."""

import logging
import re
import unicodedata
from functools import cache

from pylatexenc import latex2text

from anchorpress.support.patterns import regex

logging.getLogger("pylatexenc").addHandler(logging.NullHandler())

_MARKUP = regex(r"[\\{}$~&%`']|--")


def latex_words(latex: str) -> str:
    """Return the text on one line. Mathematics is kept as typed."""
    if _MARKUP.search(latex):
        try:
            latex = _converter().latex_to_text(latex)
        except Exception:  # it raises errors of many kinds on LaTeX that is cut short
            latex = re.sub(r"\\[A-Za-z]+|[{}]", " ", latex)
    return unicodedata.normalize("NFC", " ".join(latex.split()))


@cache
def _converter() -> latex2text.LatexNodes2Text:
    context = latex2text.get_default_latex_context_db()
    # The first two would print the clock's date.
    words = {"today": "", "maketitle": "", "url": "%s", "LaTeX": "LaTeX", "TeX": "TeX"}
    macros = [latex2text.MacroTextSpec(name, simplify_repl=text) for name, text in words.items()]
    context.add_context_category("plain", prepend=True, macros=macros)
    return latex2text.LatexNodes2Text(latex_context=context, math_mode="verbatim")
