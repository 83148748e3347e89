"""Count the numbers of an OpenDocument file's lists and headings."""

from dataclasses import dataclass, field

from anchorpress.originals.readers.numerals import numeral
from anchorpress.originals.readers.package import Element, attribute, whole_number

_LEVELS = 10


@dataclass
class Counting:
    """One list with its sublists, or the headings. Levels count from 1."""

    style: Element | None
    counters: dict[int, int] = field(default_factory=dict)

    def next_label(self, level: int, item: Element) -> str:
        """A bullet is no text, and gives nothing."""
        level = min(level, _LEVELS)
        formats = {
            whole_number(attribute(form, "level"), 1): form
            for form in (() if self.style is None else self.style)
        }

        def start(at: int) -> int:
            return whole_number(attribute(formats.get(at), "start-value"), 1)

        def number(at: int) -> str:
            series = attribute(formats.get(at), "num-format").partition(",")[0]
            doubling = attribute(formats.get(at), "num-letter-sync") == "true"
            return numeral(self.counters[at], series, doubling=doubling)

        following = self.counters.get(level, start(level) - 1) + 1
        self.counters = {at: self.counters.get(at, start(at)) for at in range(1, level)}
        self.counters[level] = whole_number(attribute(item, "start-value"), following)
        if not attribute(form := formats.get(level), "num-format"):
            return ""
        first = max(1, level + 1 - whole_number(attribute(form, "display-levels"), 1))
        numbers = ".".join(filter(None, map(number, range(first, level + 1))))
        return f"{attribute(form, 'num-prefix')}{numbers}{attribute(form, 'num-suffix')}".strip()


class Lists:
    def __init__(self) -> None:
        self._by_id: dict[str, Counting] = {}
        self._last: dict[Element | None, Counting] = {}  # by style

    def counting(self, element: Element, style: Element | None) -> Counting:
        """For an outermost list, which may go on from an earlier one."""
        earlier = self._by_id.get(
            attribute(element, "continue-list") or attribute(element, "list-id")
        )
        if earlier is None and attribute(element, "continue-numbering") == "true":
            earlier = self._last.get(style)
        counting = self._last[style] = earlier or Counting(style)
        if name := attribute(element, "id") or attribute(element, "list-id"):
            self._by_id[name] = counting
        return counting
