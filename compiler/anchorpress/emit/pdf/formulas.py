"""Turn a formula's MathML into Typst's elements of mathematics."""

from collections.abc import Sequence
from xml.etree import ElementTree

from anchorpress.emit.pdf.content import Content, code, element
from anchorpress.support.mathml import FormulaError, mathml

_Node = ElementTree.Element

_DEEPEST = 12  # Typst limits how deep its functions may call each other
_OPENING, _CLOSING = frozenset("([{|‖⟨⌊⌈"), frozenset(")]}|‖⟩⌋⌉")
_PRIMES = {"′": 1, "″": 2, "‴": 3}
_ACCENTS = {
    "^": "\u0302",
    "ˆ": "\u0302",
    "~": "\u0303",
    "˜": "\u0303",
    "¯": "\u0304",
    "˘": "\u0306",
    "˙": "\u0307",
    "¨": "\u0308",
    "˚": "\u030a",
    "ˇ": "\u030c",
    "´": "\u0301",
    "`": "\u0300",
    "→": "\u20d7",
}
_DECORATIONS = {
    ("mover", "―"): "overline",
    ("mover", "‾"): "overline",
    ("mover", "⏞"): "overbrace",
    ("munder", "―"): "underline",
    ("munder", "⏟"): "underbrace",
}
_ATTACHED = {
    "msub": "b",
    "msup": "t",
    "msubsup": "bt",
    "munder": "b",
    "mover": "t",
    "munderover": "bt",
}


def formula(typed: str, room: float) -> Content:
    """What cannot be typeset is shown as it was typed."""
    try:
        shown = _converted(ElementTree.fromstring(mathml(typed))[0][0], 0)
    except (FormulaError, ElementTree.ParseError):
        return code(typed)
    alt = typed.strip("$").strip() or typed
    display = typed.startswith("$$")
    return element("formula", shown, code(typed), alt=alt, display=display, room=room)


def _converted(node: _Node, depth: int) -> Content:
    if depth > _DEEPEST:
        raise FormulaError
    if node.tag in ("mi", "mn", "mo", "mtext"):
        return _token(node)
    if node.tag in ("mrow", "mstyle", "mtd"):
        return _row(list(node), depth)
    if node.tag in _ATTACHED:
        return _attached(node, depth + 1)
    if node.tag == "mtable":
        return _table(node, depth + 1)
    return _laid_out(node, depth + 1)


def _laid_out(node: _Node, depth: int) -> Content:
    match node.tag:
        case "mfrac":
            kind = "math-stack" if "linethickness" in node.attrib else "math-fraction"
            return element(kind, *(_converted(part, depth) for part in node))
        case "mroot":
            return element("math-root", *(_converted(part, depth) for part in node))
        case "msqrt":
            return element("math-root", _row(list(node), depth))
        case "menclose":
            how = "struck" if "strike" in node.get("notation", "") else "boxed"
            return element("math-decorated", _row(list(node), depth), how=how)
        case "mspace":
            return element("math-space", em=float(node.get("width", "0").removesuffix("em")))
        case "mpadded" if "width" not in node.attrib:
            return _row(list(node), depth)
    raise FormulaError


def _token(node: _Node) -> Content:
    words, variant = node.text or "", node.get("mathvariant", "")
    if not words.strip():
        return words
    if node.tag in ("mn", "mtext"):
        token = element("math-text", words)
    elif len(words) > 1:
        token = element("math-operator" if words.isalpha() else "math-text", words)
    else:
        token = element("math-symbol", words)
    return element("math-variant", token, variant=variant) if variant else token


def _row(nodes: Sequence[_Node], depth: int) -> Content:
    if len(nodes) > 1 and "fence" in nodes[0].attrib and "fence" in nodes[-1].attrib:
        return element("math-fenced", _sequence(nodes, depth + 1))
    return _sequence(nodes, depth)


def _sequence(nodes: Sequence[_Node], depth: int) -> list[Content]:
    row: list[Content] = []
    for position, node in enumerate(nodes):
        before = nodes[position - 1] if position else None
        if _is_stroke(node) and position + 1 < len(nodes):
            continue
        own = _converted(node, depth)
        if before is not None and _is_stroke(before):
            own = element("math-decorated", own, how="negated")
        elif _is_tall(node) and row and before is not None and before.text in _OPENING:
            own = element("math-fenced", [row.pop(), own])
        elif before is not None and _is_tall(before) and node.text in _CLOSING:
            last = row.pop()
            opened = getattr(last, "kind", "") == "math-fenced"
            own = element("math-fenced", [getattr(last, "parts", ()) if opened else last, own])
        row.append(own)
    return row


def _is_stroke(node: _Node) -> bool:
    return node.tag == "mpadded" and node.get("width") == "0"


def _is_tall(node: _Node) -> bool:
    """The brackets round a matrix or a binomial come as its neighbours."""
    return node.tag == "mtable" or "linethickness" in node.attrib


def _attached(node: _Node, depth: int) -> Content:
    base, sign = _converted(node[0], depth), node[1].text or ""
    if how := _DECORATIONS.get((node.tag, sign)):
        return element("math-decorated", base, how=how)
    if node.tag == "mover" and sign in _ACCENTS:
        return element("math-accent", base, accent=_ACCENTS[sign])
    if node.tag == "msup" and sign in _PRIMES:
        return element("math-primes", base, count=_PRIMES[sign])
    scripts = (_converted(script, depth) for script in node[1:])
    limits = node.tag.startswith(("munder", "mover"))
    return element("math-attached", base, *scripts, places=_ATTACHED[node.tag], limits=limits)


def _table(node: _Node, depth: int) -> Content:
    columns = max(map(len, node), default=0)
    if not columns:
        return ""
    cells = [
        _converted(row[column], depth) if column < len(row) else ""
        for row in node
        for column in range(columns)
    ]
    sides = [cell.get("columnalign", "center") for cell in max(node, key=len)]
    return element("math-table", *cells, sides=sides)
