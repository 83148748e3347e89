"""Typeset TeX as MathML, which browsers show without a script.

latex2mathml escapes nothing, passes on addresses and styles, and skips what it does not know. So
its tree is written anew from a list of what may be shown, and a formula that would lose a digit or
hide a sign is refused.
"""

import re
import unicodedata
from collections import Counter
from functools import lru_cache
from html import escape
from xml.etree.ElementTree import Element

from anchorpress.support.patterns import regex

_LONGEST = 10_000
_DEEPEST = 100
_TOKENS = frozenset({"mi", "mn", "mo", "mtext"})
# With the number of children that each must have, if that is fixed.
_LAYOUTS = {
    **dict.fromkeys(("mrow", "mstyle", "mpadded", "menclose", "msqrt", "mspace", "none")),
    **dict.fromkeys(("mtable", "mtr", "mtd", "mmultiscripts", "mprescripts")),
    **dict.fromkeys(("mfrac", "mroot", "msub", "msup", "mover", "munder"), 2),
    **dict.fromkeys(("msubsup", "munderover"), 3),
}
_SIZE = r"(?:[1-9]|0(?=\.[1-9]))(?:\.\d{1,4})?em"
_ATTRIBUTES = {
    **dict.fromkeys(("accent", "accentunder", "displaystyle", "fence"), "true|false"),
    **dict.fromkeys(("largeop", "movablelimits", "stretchy"), "true|false"),
    **dict.fromkeys(("minsize", "maxsize"), _SIZE),
    **dict.fromkeys(("mathvariant", "notation", "columnalign", "form"), r"[a-z -]{1,40}"),
    "linethickness": "0",
}
# These hide or overprint what they hold, or multiply it.
_REFUSED = regex(
    r"\\(?:[hv]?phantom|[lrc]lap|math[lrc]lap|smash|def|let|(?:re)?new(?:command|environment)"
    r"|DeclareMathOperator|unicode|char)(?![A-Za-z])"
)
# Digits that set a size or a colour, and are not shown.
_SETTINGS = regex(
    r"\\(?:hspace\*?|mspace|(?:text)?color|label)\s*\{[^{}]{0,100}\}"
    r"|(?<=\\\\)\[[^\[\]]{1,20}\]|\\[mh]?(?:kern|skip)\s*-?[\d.]+\s*[a-z]{2}"
)
_NOT_SHOWN = regex(r"\\(?:label\s*\{[^{}]{0,100}\}|no(?:number|tag)\b)|(?<=\\\\)\[[\d.]+\w\w\]")
_ENVIRONMENT = regex(r"(?<=\\begin\{)\w+\*?(?=\})|(?<=\\end\{)\w+\*?(?=\})")
# It does not know these, or numbers their lines on its own.
_KNOWN_AS = {
    **dict.fromkeys(("align", "aligned", "eqnarray", "eqnarray*"), "align*"),
    **dict.fromkeys(("gather", "gather*", "gathered", "multline", "multline*"), "matrix"),
}
_ESCAPE_OR_SIGN = regex(r"\\.|[%{}]", re.DOTALL)
_ROOT_OF_DIGIT = regex(r"(?<=\\sqrt)\s*(\d)")
_REFERENCE = regex(r"&#x([0-9A-Fa-f]{1,5});")


class FormulaError(Exception):
    def __init__(self, command: str = "") -> None:
        self.command = command  # that is not supported, if that is the cause


@lru_cache(2000)
def mathml(formula: str) -> str:
    """`formula` is TeX between single or double dollar signs. The result holds it as typed."""
    display = formula.startswith("$$")
    tex = formula[2:-2] if display else formula[1:-1]
    if refused := _REFUSED.search(tex):
        raise FormulaError(refused[0])
    if len(tex) > _LONGEST or "&#" in tex:
        raise FormulaError
    tree = _converted(_prepared(tex), display)
    _set_numbers(tree, comma_joins=not re.search(r"\d,\s", tex))
    shown = "".join(_written(child, 1) for child in tree)
    if _digits(_all_text(tree)) != _digits(_SETTINGS.sub("", tex)):
        raise FormulaError
    annotation = f'<annotation encoding="application/x-tex">{escape(tex)}</annotation>'
    opening = '<math display="block" tabindex="0">' if display else "<math>"  # it may scroll
    return f"{opening}<semantics><mrow>{shown}</mrow>{annotation}</semantics></math>"


def _prepared(tex: str) -> str:
    depth = 0

    def checked(sign: re.Match[str]) -> str:
        nonlocal depth
        depth += {"{": 1, "}": -1}.get(sign[0], 0)
        if not 0 <= depth <= _DEEPEST:
            raise FormulaError
        return r"\%" if sign[0] == "%" else sign[0]  # TeX would drop the rest of the line

    tex = _ESCAPE_OR_SIGN.sub(checked, _NOT_SHOWN.sub("", tex))
    if depth:
        raise FormulaError
    tex = _ENVIRONMENT.sub(lambda name: _KNOWN_AS.get(name[0], name[0]), tex)
    tex = _ROOT_OF_DIGIT.sub(r"{\1}", tex)  # as in TeX, it takes only the first
    if "\\\\" in tex and "\\begin" not in tex and "\\substack" not in tex:
        return rf"\begin{{matrix}}{tex}\end{{matrix}}"  # browsers break no line in a formula
    return tex


def _converted(tex: str, display: bool) -> Element:
    from latex2mathml.converter import convert_to_element  # takes 0.08 s to import

    try:
        return convert_to_element(tex, display="block" if display else "inline")
    except Exception as error:  # it raises a dozen unrelated kinds, and StopIteration
        raise FormulaError from error


def _set_numbers(tree: Element, *, comma_joins: bool) -> None:
    """As an operator, the comma of 1,000 would get a space after it. And "2 3" would read as 23."""
    for parent in [row for row in tree.iter() if row.tag in ("mrow", "mtd", "msqrt", "mstyle")]:
        kept: list[Element] = []
        for child in filter(_takes_room, parent):
            before = [own.tag for own in kept[-2:]] if child.tag == "mn" else []
            if comma_joins and before[:-1] == ["mn"] and _all_text(kept[-1]) == ",":
                kept.pop()
                kept[-1].text = f"{kept[-1].text},{child.text}"
            elif before[-1:] == ["mn"]:
                kept += Element("mspace", width="0.25em"), child
            else:
                kept.append(child)
        parent[:] = kept


def _takes_room(element: Element) -> bool:
    return element.tag != "mspace" or bool(_attributes(element) or element.get("linebreak"))


def _all_text(element: Element) -> str:
    return "".join(map(_text, element.iter()))


def _written(element: Element, depth: int) -> str:
    tag, children = element.tag, list(element)
    known = tag in _TOKENS or (tag in _LAYOUTS and _LAYOUTS[tag] in (None, len(children)))
    if not known or depth > _DEEPEST or element.get("linebreak") or (tag in _TOKENS and children):
        raise FormulaError
    if tag != "mtext" and (unknown := re.match(r"\\[A-Za-z]+|[&}\\]\Z", element.text or "")):
        raise FormulaError(unknown[0] if len(unknown[0]) > 1 else "")
    inner = escape(_text(element)) + "".join(_written(child, depth + 1) for child in children)
    return f"<{tag}{_attributes(element)}>{inner}</{tag}>"


def _text(element: Element) -> str:
    text = _REFERENCE.sub(lambda code: chr(int(code[1], 16)), element.text or "")
    if element.tag != "mtext":
        return text
    text = re.sub(r"\\[,;:\s]", "\u2009", re.sub(r"\\([%$&#_{}])", r"\1", text))
    if command := re.search(r"\\[A-Za-z]*", text):
        raise FormulaError(command[0] if len(command[0]) > 1 else "")
    return text


def _attributes(element: Element) -> str:
    kept = {
        name: value
        for name, value in element.attrib.items()
        if re.fullmatch(_ATTRIBUTES.get(name, "(?!)"), value)
    }
    if element.tag == "mspace" and re.fullmatch(_SIZE, width := element.get("width", "")):
        kept["width"] = width
    elif element.tag == "mpadded" and element.get("width") == "0":  # the stroke of \not
        kept["width"] = "0"
    return "".join(f' {name}="{value}"' for name, value in kept.items())


def _digits(text: str) -> Counter[str]:
    return Counter(re.findall("[0-9]", unicodedata.normalize("NFKC", text)))
