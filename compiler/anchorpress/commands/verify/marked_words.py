"""Check that a text marks the differences and alterations that the bundle has for it."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element

from anchorpress.bundle.originals import comparison_of
from anchorpress.bundle.schema import Node
from anchorpress.commands.verify.html_tree import has_class, squeeze, visible_text, with_class
from anchorpress.model.originals import header_spans

_START, _END = "\x02", "\x03"
_BETWEEN_PIECES = "|~"  # plain text has them for cells and strikes, outside of any mark


def shows_marks(box: Element, node: Node) -> bool:
    """`box` holds the node's text, which is checked elsewhere."""
    comparison = comparison_of(node)
    if comparison is None:
        return not (with_class(box, "ap-differs") or with_class(box, "ap-altered"))
    text, header = node.text or "", " | ".join(node.table_header)
    differences = [each.span for each in comparison.differences if each.span]
    in_header = header_spans(comparison, header)
    return (
        _covers(box, "ap-differs", text, differences)
        and _covers(box, "ap-altered", text, [each.span for each in comparison.alterations])
        and all(
            _covers(row, "ap-differs", header, in_header)
            for row in box.iterfind(".//*[@data-header]")
        )
    )


def _covers(box: Element, mark: str, text: str, spans: Iterable[tuple[int, int]]) -> bool:
    """A mark may take in more than its span, since a formula or a power cannot be cut."""
    due = {n for start, end in spans for n in range(_length(text[:start]), _length(text[:end]))}
    marked = _marked(box, mark)
    return due <= marked and bool(due) == bool(marked)


def _marked(box: Element, mark: str) -> set[int]:
    def substitute(element: Element) -> str | None:
        if "data-header" in element.attrib:
            return ""
        return f"{_START}{visible_text(element)}{_END}" if has_class(element, mark) else None

    marked, position = set[int](), 0
    for stretch in visible_text(box, substitute).split(_END):
        before, _, within = stretch.partition(_START)
        start = position + _length(before)
        position = start + _length(within)
        marked.update(range(start, position))
    return marked


def _length(text: str) -> int:
    return sum(character not in _BETWEEN_PIECES for character in squeeze(text))
