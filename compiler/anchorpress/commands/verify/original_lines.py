"""Spell what the bundle has on an original in each way that the site's release may."""

from collections.abc import Iterable, Sequence
from itertools import product

from anchorpress.bundle.originals import comparison_of, is_copy
from anchorpress.bundle.schema import Node
from anchorpress.commands.verify.expected import Expected
from anchorpress.commands.verify.html_tree import squeeze
from anchorpress.emit.originals import NOT_COMPARED, Line, Phrase
from anchorpress.model.originals import Comparison


def said_of(node: Node) -> Comparison | None:
    """What its step must say."""
    return comparison_of(node) or (NOT_COMPARED if is_copy(node) and not node.withheld else None)


def comparisons(nodes: Iterable[Node]) -> list[Comparison]:
    """Those that summaries and counts take in."""
    counted = (n for n in nodes if is_copy(n) and n.withheld not in ("restricted", "withdrawn"))
    return [comparison_of(node) or NOT_COMPARED for node in counted]


class Lines:
    def __init__(self, expected: Expected) -> None:
        self._expected = expected

    def match(self, lines: Sequence[Line], shown: Sequence[str]) -> bool:
        pairs = zip(lines, shown, strict=False)
        return len(lines) == len(shown) and all(words in self._spellings(n) for n, words in pairs)

    def match_joined(self, lines: Sequence[Line], shown: str, separator: str) -> bool:
        rests = {separator + shown if shown else ""}
        for line in lines:
            starts = [separator + words for words in self._spellings(line)]
            rests = {rest[len(s) :] for rest in rests for s in starts if rest.startswith(s)}
        return "" in rests

    def _spellings(self, line: Line) -> set[str]:
        return set(map(",".join, product(*map(self._phrase, line))))

    def _phrase(self, phrase: Phrase) -> set[str]:
        expected = self._expected
        return {
            squeeze(words.replace("{date}", date).replace("{value}", phrase.value))
            for words in expected.words(phrase.key)
            for date in expected.dates(phrase.date)
        }
