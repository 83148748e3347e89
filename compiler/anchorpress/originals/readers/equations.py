"""Write an equation on one line, from MathML or from Word's own markup."""

from anchorpress.originals.readers.package import Element, attribute, name_of
from anchorpress.originals.readers.transcript import LOWERED, RAISED, Transcript, shifted

# The levels of the children that follow the base.
_SCRIPTS = {
    **dict.fromkeys(("msup", "mover"), (RAISED,)),
    **dict.fromkeys(("msub", "munder"), (LOWERED,)),
    **dict.fromkeys(("msubsup", "munderover"), (LOWERED, RAISED)),
}
_UNSEEN = {"annotation", "annotation-xml", "mphantom", "del", "moveFrom", ""}
_INVISIBLE_OPERATORS = dict.fromkeys(range(0x2061, 0x2065))
_WORD_LEVELS = {"sup": RAISED, "deg": RAISED, "sub": LOWERED, "lim": LOWERED}


def write_mathml(out: Transcript, element: Element, style: int) -> None:
    name = name_of(element)
    if name in _UNSEEN:
        return
    opening, between, closing = {
        "mfrac": ("", "/", ""),
        "msqrt": ("√", "", ""),
        "mroot": ("√", " ", ""),
        "mfenced": (element.get("open", "("), ",", element.get("close", ")")),
        "mtd": (" ", "", " "),
        "mspace": (" ", "", ""),
    }.get(name, ("", "", ""))
    out.write(opening + (element.text or "").strip().translate(_INVISIBLE_OPERATORS), style)
    levels = dict(enumerate(_SCRIPTS.get(name, ()), 1))
    for place, child in enumerate(element):
        out.write(between if place else "", style)
        write_mathml(out, child, shifted(style, levels[place]) if place in levels else style)
    out.write(closing, style)


def write_word_equation(out: Transcript, element: Element, style: int) -> None:
    name = name_of(element)
    if name in _UNSEEN or name.endswith("Pr"):
        return
    if name == "t":
        out.write(element.text, style)
        return
    if name in _WORD_LEVELS:
        style = shifted(style, _WORD_LEVELS[name])
    opening, between, closing = _word_signs(element, name)
    out.write(opening, style)
    for place, child in enumerate(c for c in element if not name_of(c).endswith("Pr")):
        out.write(between if place else "", style)
        write_word_equation(out, child, style)
    out.write(closing, style)


def _word_signs(element: Element, name: str) -> tuple[str, str, str]:
    """What stands before, between and after its parts."""

    def sign(setting: str, default: str) -> str:
        return attribute(element.find(f"{{*}}{name}Pr/{{*}}{setting}"), "val", default)

    match name:
        case "d":
            return sign("begChr", "("), sign("sepChr", "|"), sign("endChr", ")")
        case "nary":
            return sign("chr", "∫"), "", ""
        case "f":
            return "", " " if sign("type", "") == "noBar" else "/", ""
        case "rad":
            return "√", "", ""
        case "m" | "mr" | "eqArr" | "func" | "oMathPara":
            return "", " ", ""
    return "", "", ""
