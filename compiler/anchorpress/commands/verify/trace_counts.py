"""Compare the project page's counts of figures and quoted phrases with the bundle."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from xml.etree.ElementTree import Element

from anchorpress.bundle.reading import Bundle
from anchorpress.bundle.schema import Node
from anchorpress.bundle.traces import figures_of, quotes_of, stack_key
from anchorpress.commands.verify.expected import Expected
from anchorpress.commands.verify.html_tree import visible_text
from anchorpress.commands.verify.page import Page
from anchorpress.emit.traces import is_uncited
from anchorpress.model.traces import Trace
from anchorpress.support.version import GENERATOR

_Bounds = tuple[Counter[str], Counter[str]]


def check_trace_counts(page: Page, *, is_home: bool) -> Iterator[str]:
    expected, tables = page.expected, page.root.findall(".//*[@data-figures]")
    if not (tables or (is_home and expected.complete)):
        return
    columns = [_bounds(expected.bundle, traces) for traces in (figures_of, quotes_of)]
    if not tables and any(most for _, most in columns):
        yield "It does not count the figures and quoted phrases."
    if not all(_is_right(expected, table, columns) for table in tables):
        yield "Its counts of figures and quoted phrases are not the bundle's."


def _bounds(bundle: Bundle, traces_of: Callable[[Node], Sequence[Trace]]) -> _Bounds:
    """Stacked markers count once, and the bundle cannot tell them from a repeated sentence."""
    fewest, most = Counter[str](), Counter[str]()
    for chapter in filter(None, map(bundle.nodes.get, bundle.project.chapters)):
        uncited = ["uncited" for trace in traces_of(chapter) if is_uncited(trace)]
        markers = (marker for marker in bundle.parts(chapter.id) if marker.kind == "citation")
        cited = [(stack_key(m, trace), _row_of(trace)) for m in markers for trace in traces_of(m)]
        fewest.update([*uncited, *dict(cited).values()])
        most.update([*uncited, *(row for _, row in cited)])
    return fewest, most


def _row_of(trace: Trace) -> str:
    return "explained" if trace.explained else trace.outcome


def _is_right(expected: Expected, table: Element, columns: list[_Bounds]) -> bool:
    shown = [Counter[str]() for _ in columns]
    own_words = expected.bundle.build.generator == GENERATOR
    for row in table.iterfind(".//tr[td]"):
        name, label = row.get("data-count", ""), "".join(map(visible_text, row.findall("th")))
        if own_words and label not in expected.words(f"figures.count.{name}"):
            return False
        for counts, cell in zip(shown, row.findall("td"), strict=False):
            counts[name] += int("".join(filter(str.isdecimal, visible_text(cell)))[:12] or 0)
    pairs = zip(shown, columns, strict=True)
    return all(fewest <= counts <= most for counts, (fewest, most) in pairs)
