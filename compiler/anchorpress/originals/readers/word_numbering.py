"""Count the numbers that Word puts before clauses, headings and items. The file holds none."""

import re
from collections import defaultdict

from anchorpress.originals.readers.numerals import numeral
from anchorpress.originals.readers.package import Element, attribute, whole_number
from anchorpress.originals.readers.word_markup import is_on, part, value
from anchorpress.originals.readers.word_styles import Styles

_SERIES = {
    **dict.fromkeys(("decimal", "decimalFullWidth", "decimalHalfWidth"), "1"),
    **dict.fromkeys(("chineseCounting", "chineseCountingThousand", "japaneseCounting"), "一"),
    **dict.fromkeys(("decimalEnclosedCircle", "decimalEnclosedCircleChinese"), "①"),
    "decimalZero": "01",
    "ordinal": "1st",
    "lowerLetter": "a",
    "upperLetter": "A",
    "lowerRoman": "i",
    "upperRoman": "I",
    "russianLower": "а",
    "russianUpper": "А",
}
_PLACE = re.compile(r"%([1-9])")

Levels = dict[int, Element]


class Numbering:
    def __init__(self, root: Element | None, styles: Styles) -> None:
        self._styles = styles
        self._lists = _by(root, "num", "numId")
        self._definitions = _by(root, "abstractNum", "abstractNumId")
        self._levels: dict[str, tuple[Element | None, Levels]] = {}
        # Lists with one definition share its counters.
        self._counters: dict[Element, dict[int, int]] = defaultdict(dict)
        self._restarted: set[tuple[str, int]] = set()

    def next_label(self, properties: Element | None, style_id: str) -> tuple[str, int]:
        """Counts the paragraph, and gives its level from 1 too. A bullet is no text."""
        lineage = dict(self._styles.lineage(style_id))
        settings = [part(properties, "numPr"), *(part(s, "pPr", "numPr") for s in lineage.values())]
        list_id = next(filter(None, (value(setting, "numId") for setting in settings)), "")
        if list_id not in self._lists:
            return "", 0
        definition, levels = self._levels_of(list_id)
        by_style = (str(n) for s in lineage for n in levels if value(levels[n], "pStyle") == s)
        own, *inherited = (value(setting, "ilvl") for setting in settings)
        depth = whole_number(next(filter(None, (own, *by_style, *inherited)), ""), 0)
        if depth not in levels:
            return "", 0
        counters = self._counters[definition]
        self._count(list_id, levels, depth, counters)
        return _label(levels, depth, counters), depth + 1

    def _count(self, list_id: str, levels: Levels, depth: int, counters: dict[int, int]) -> None:
        for above in range(min(depth, len(levels))):
            counters.setdefault(above, _start(levels.get(above)))
        override = _by(self._lists[list_id], "lvlOverride", "ilvl").get(str(depth))
        start = whole_number(value(override, "startOverride"), _start(levels[depth]))
        if value(override, "startOverride") and (list_id, depth) not in self._restarted:
            self._restarted.add((list_id, depth))
            counters.pop(depth, None)
        counters[depth] = counters.get(depth, start - 1) + 1
        for below in [n for n in counters if n > depth]:
            if depth < whole_number(value(levels.get(below), "lvlRestart"), below):
                del counters[below]

    def _levels_of(self, list_id: str) -> tuple[Element | None, Levels]:
        if list_id not in self._levels:
            definition = self._definition(list_id)
            for _, style in self._styles.lineage(value(definition, "numStyleLink")):
                definition = self._definition(value(part(style, "pPr", "numPr"), "numId"))
                break
            levels = _by(definition, "lvl", "ilvl")
            for override in self._lists[list_id].iterchildren("{*}lvlOverride"):
                levels |= _by(override, "lvl", "ilvl")
            self._levels[list_id] = definition, {whole_number(n, 0): levels[n] for n in levels}
        return self._levels[list_id]

    def _definition(self, list_id: str) -> Element | None:
        return self._definitions.get(value(self._lists.get(list_id), "abstractNumId"))


def _by(parent: Element | None, name: str, key: str) -> dict[str, Element]:
    children = () if parent is None else parent.iterchildren(f"{{*}}{name}")
    return {attribute(child, key): child for child in children}


def _start(level: Element | None) -> int:
    return whole_number(value(level, "start"), 0)


def _format(level: Element | None) -> str:
    """A newer format stands beside one for older programs, which comes last."""
    formats = [] if level is None else level.findall(".//{*}numFmt")
    return attribute(formats[-1], "val") if formats else "decimal"


def _label(levels: Levels, depth: int, counters: dict[int, int]) -> str:
    if _format(levels[depth]) == "bullet":
        return ""

    def number(place: re.Match[str]) -> str:
        level = levels.get(n := int(place[1]) - 1)
        series = _SERIES.get(_format(level), "")
        if is_on(part(levels[depth], "isLgl")) and series != "01":
            series = "1"
        return numeral(counters.get(n, _start(level)), series, doubling=True)

    return _PLACE.sub(number, value(levels[depth], "lvlText")).strip()
