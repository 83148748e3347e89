"""Compare the figures and quoted phrases that a chapter's page marks with the bundle's.

A card's script makes its lines from these marks, and lights the places that they name.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from unicodedata import normalize
from xml.etree.ElementTree import Element

from anchorpress.bundle.schema import Node
from anchorpress.bundle.traces import figures_of, quotes_of
from anchorpress.commands.verify.html_tree import has_class, squeeze, visible_text, with_class
from anchorpress.commands.verify.page import Page
from anchorpress.model.traces import Trace

_Due = tuple[Trace, bool]  # with whether it is a quoted phrase


def check_trace_marks(page: Page, chapter: Node) -> Iterator[str]:
    markers = page.expected.markers(chapter)
    citations = {m.url.partition("#")[2]: m for m in markers if m.kind == "citation"}
    places, seen, with_table = _places(page), set[Element](), set[str]()
    for attribute, in_cells in (("data-covers", False), ("data-cells", True)):
        for box in page.root.iterfind(f".//*[@{attribute}]"):
            own = [citations[name] for name in box.attrib[attribute].split() if name in citations]
            marks = list(_marks_in(box))
            seen.update(marks)
            with_table.update(marker.id for marker in own if in_cells)
            for marker in own:
                if not _are_marked(_due(marker, in_cells), marks, places):
                    yield f"The marks in the words of {marker.id} are not the bundle's traces."
            if marks and not own:
                yield "It marks a figure or a quotation that no citation covers."
    if not seen.issuperset(with_class(page.root, "ap-trace")):
        yield "It marks a figure or a quotation that no citation covers."
    for marker in citations.values() if page.expected.complete else ():
        if marker.id not in with_table and _due(marker, in_cells=True):
            yield f"It does not mark the table that {marker.id} covers."


def _due(marker: Node, in_cells: bool) -> list[_Due]:
    """In the order in which their marks begin."""
    traces = [(t, False) for t in figures_of(marker)] + [(t, True) for t in quotes_of(marker)]
    own = (each for each in traces if bool(each[0].cell) == in_cells)
    return sorted(own, key=lambda each: _position(each[0]))


def _position(trace: Trace) -> tuple[tuple[int, int], int, int]:
    start, end = trace.span or (0, 0)
    return trace.cell or (0, 0), start, -end


def _marks_in(box: Element) -> Iterator[Element]:
    """A cell's own marker has those in the words that it covers."""
    for child in box:
        if "data-covers" not in child.attrib:
            yield from [child] if has_class(child, "ap-trace") else []
            yield from _marks_in(child)


def _places(page: Page) -> dict[str, list[str]]:
    """The words of the evidence that can be lit, by their numbers."""
    places = defaultdict(list)
    for element in page.root.iterfind(".//*[@data-at]"):
        places[element.attrib["data-at"]].append(visible_text(element))
    return places


def _are_marked(due: Sequence[_Due], marks: list[Element], places: dict[str, list[str]]) -> bool:
    """Where formatting cuts a mark, each later part repeats its outcome."""
    first_parts = [mark for mark in marks if "data-continued" not in mark.attrib]
    return (
        len(first_parts) == len(due)
        and all(_is_mark_of(*each, mark) for each, mark in zip(due, first_parts, strict=True))
        and all(_lights(t, mark, places) for (t, _), mark in zip(due, first_parts, strict=True))
        and {*map(_look, marks)} == {*map(_look, first_parts)}
    )


def _look(mark: Element) -> tuple[str | None, str | None, bool]:
    return mark.get("data-outcome"), mark.get("data-explained"), "data-quote" in mark.attrib


def _is_mark_of(trace: Trace, quoted: bool, mark: Element) -> bool:
    rounded_from = [each.text for each in trace.occurrences[:1] if trace.outcome == "rounded"]
    words, named = visible_text(mark), mark.get("data-words")
    return (
        _look(mark) == (trace.outcome, trace.explained, quoted)
        and squeeze(mark.get("data-from", "")) == squeeze("".join(rounded_from))
        and (
            _is_part(words, trace.text) if named is None else squeeze(named) == squeeze(trace.text)
        )
    )


def _is_part(words: str, whole: str) -> bool:
    return bool(words) and _is_within(words, squeeze(whole))


def _is_within(words: str, whole: str) -> bool:
    """Formatting may cut a mark between a letter and its accent."""
    return normalize("NFD", words) in normalize("NFD", whole)


def _lights(trace: Trace, mark: Element, places: dict[str, list[str]]) -> bool:
    """A place may take in more than its occurrence, since a formula cannot be cut."""
    held = [squeeze(each.text) for each in trace.occurrences]
    lit = [places[number] for number in mark.get("data-in", "").split() if number in places]
    return all(
        any(_is_within(words, own) or _is_within(own, words) for own in held for words in parts)
        for parts in lit
    )
