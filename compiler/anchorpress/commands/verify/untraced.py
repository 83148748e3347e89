"""Find the numbers and quoted phrases that a text shows, and that the bundle gives no outcome.

A build passes over some for reasons that a site does not show, so these are no faults.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from xml.etree.ElementTree import Element

from anchorpress.bundle.schema import Node
from anchorpress.bundle.site_files import SiteFiles, UnreadableFileError
from anchorpress.bundle.traces import figures_of, quotes_of
from anchorpress.commands.verify.expected import page_of
from anchorpress.commands.verify.html_tree import UnreadablePageError, parse, squeeze, visible_text
from anchorpress.commands.verify.trace_readings import Readings
from anchorpress.model.traces import Trace
from anchorpress.parsing.figures.quick import may_hold_figures
from anchorpress.parsing.quotes import may_hold_quotes, quoted_phrases

_NOT_READ = ("code", "img", "a")  # code, and the names of pictures and notes


class Untraced:
    def __init__(self, readings: Readings, files: SiteFiles) -> None:
        self._readings, self._files = readings, files
        self._shown = lru_cache(10)(self._read_page)

    def numbers(self, node: Node) -> list[str]:
        return self._of(node, self._numbers)

    def phrases(self, node: Node) -> list[str]:
        return self._of(node, _phrases)

    def _of(self, node: Node, find: Callable[[Node, str, bool], Iterator[str]]) -> list[str]:
        found = Counter(find(node, node.text or "", False))
        shown = self._shown(page_of(node)).get(node.id) if found else None
        passed_over = [] if shown is None else [*_not_read(shown)]
        plain = [n for n in found if found[n] > sum(w.count(squeeze(n)) for w in passed_over)]
        title = "" if node.title == node.text else node.title or ""
        return [*plain, *find(node, title, True)]

    def _numbers(self, node: Node, text: str, in_title: bool) -> Iterator[str]:
        """Only those in digits, since most numbers in words may be the count of a list."""
        if not may_hold_figures(text):
            return
        traced = _traced(figures_of(node), text, in_title)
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


def _phrases(node: Node, text: str, in_title: bool) -> Iterator[str]:
    for each in quoted_phrases(text) if may_hold_quotes(text) else ():
        traced = _traced(quotes_of(node), text, in_title)
        if each.role == "quotation" and traced.isdisjoint(range(*each.span)):
            yield text[slice(*each.span)]


def _traced(traces: tuple[Trace, ...], text: str, in_title: bool) -> set[int]:
    spans = (t.span for t in traces if t.in_title == in_title and not t.cell)
    return {n for span in spans if span for n in range(len(text))[slice(*span)]}


def _not_read(element: Element) -> Iterator[str]:
    for child in element:
        yield from [visible_text(child)] if child.tag in _NOT_READ else _not_read(child)
