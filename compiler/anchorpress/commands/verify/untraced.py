"""Find the numbers that a text shows as plain words, and that the bundle gives no outcome.

A build passes over some for reasons that a site does not show, so these are no faults.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from xml.etree.ElementTree import Element

from anchorpress.bundle.schema import Node
from anchorpress.bundle.site_files import SiteFiles, UnreadableFileError
from anchorpress.bundle.traces import figures_of
from anchorpress.commands.verify.expected import page_of
from anchorpress.commands.verify.html_tree import UnreadablePageError, parse, squeeze, visible_text
from anchorpress.commands.verify.trace_readings import Readings
from anchorpress.parsing.figures.quick import may_hold_figures

_NOT_READ = ("code", "img", "a")  # code, and the names of pictures and notes


class Untraced:
    def __init__(self, readings: Readings, files: SiteFiles) -> None:
        self._readings, self._files = readings, files
        self._shown = lru_cache(10)(self._read_page)

    def of(self, node: Node) -> list[str]:
        numbers = Counter(self._in(node, node.text or "", in_title=False))
        shown = self._shown(page_of(node)).get(node.id) if numbers else None
        passed_over = [] if shown is None else [*_not_read(shown)]
        plain = [n for n in numbers if numbers[n] > sum(w.count(squeeze(n)) for w in passed_over)]
        title = "" if node.title == node.text else node.title or ""
        return [*plain, *self._in(node, title, in_title=True)]

    def _in(self, node: Node, text: str, *, in_title: bool) -> Iterator[str]:
        """Only those in digits, since most numbers in words may be the count of a list."""
        if not may_hold_figures(text):
            return
        spans = (t.span for t in figures_of(node) if t.in_title == in_title and not t.cell)
        traced = {n for span in spans if span for n in range(len(text))[slice(*span)]}
        likeliest = self._readings.languages(node.id)[0]
        for span, figure in self._readings.by_span(text, likeliest).items():
            if not (figure.weak or figure.in_words) and traced.isdisjoint(range(*span)):
                yield text[slice(*span)]

    def _read_page(self, path: str) -> dict[str, Element]:
        """A page that cannot be read is reported by its own check."""
        try:
            root = parse(self._files.read(path).decode())
        except (UnreadableFileError, UnreadablePageError, UnicodeDecodeError):
            return {}
        return {e.attrib["data-text"]: e for e in root.iterfind(".//*[@data-text]")}


def _not_read(element: Element) -> Iterator[str]:
    for child in element:
        yield from [visible_text(child)] if child.tag in _NOT_READ else _not_read(child)
