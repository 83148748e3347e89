"""List the marks on a node's text, title and table header."""

from anchorpress.emit.interface_text import Text
from anchorpress.emit.site.render.marks import Mark, told
from anchorpress.emit.site.render.occurrences import Numbered
from anchorpress.model.nodes import Node
from anchorpress.model.originals import header_spans
from anchorpress.model.traces import Part


def text_marks(node: Node, text: Text) -> list[Mark]:
    """Differences from the original, the quoter's alterations, and what the evidence lacks."""
    marks = _missing(node, text, in_title=False) if node.figures or node.quotes else []
    if original := node.original:
        marks += (_difference(each.span, text) for each in original.differences if each.span)
        for each in original.alterations:
            marks.append(Mark(*each.span, "span", f'class="ap-altered" {told(text, each.kind)}'))
    return marks


def header_marks(node: Node, text: Text) -> list[Mark]:
    spans = header_spans(node.original, " | ".join(node.table_header)) if node.original else ()
    return [_difference(span, text) for span in spans]


def title_marks(node: Node, text: Text) -> list[Mark]:
    return _missing(node, text, in_title=node.title != node.text) if node.title else []


def occurrence_marks(occurrences: Numbered, part: Part) -> list[Mark]:
    return [
        occurrence_mark(each.span, number)
        for each, number in occurrences.items()
        if each.part == part and each.span
    ]


def occurrence_mark(span: tuple[int, int], number: int) -> Mark:
    return Mark(*span, "span", f'data-at="{number}"')


def _difference(span: tuple[int, int], text: Text) -> Mark:
    return Mark(*span, "mark", f'class="ap-differs" {told(text, "difference")}')


def _missing(node: Node, text: Text, *, in_title: bool) -> list[Mark]:
    return [
        Mark(*trace.span, "mark", f'class="ap-missing" {told(text, "missing")}')
        for trace in (*node.figures, *node.quotes)
        if trace.outcome == "missing" and not trace.explained
        if trace.span and not trace.cell and trace.in_title == in_title
    ]
