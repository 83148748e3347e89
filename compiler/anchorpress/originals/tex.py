"""Give the signs that a formula in TeX shows."""


def typeset(formula: str) -> str:
    from pylatexenc.latex2text import LatexNodes2Text  # slow to import, and seldom needed

    words: str = LatexNodes2Text().latex_to_text(formula.strip("$"))
    return " ".join(words.replace("_", "").split())
