"""Compare the verdicts that a page shows on a node's links with the bundle's."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, get_args
from xml.etree.ElementTree import Element

from anchorpress.bundle.schema import Node
from anchorpress.commands.verify.expected import Expected
from anchorpress.commands.verify.html_tree import has_class, squeeze, visible_text
from anchorpress.model.verdicts import ReviewerKind, Verdict


class ShownVerdict(NamedTuple):
    word: str
    line: str
    history: bool = False


def verdicts_in(holders: Iterable[Element]) -> list[ShownVerdict]:
    """Those directly in these elements, or in their folds of earlier verdicts."""
    found: list[ShownVerdict] = []
    for holder in holders:
        found += _lines(holder, history=False)
        for fold in (child for child in holder if has_class(child, "ap-history")):
            found += _lines(fold, history=True)
    return found


def shows_verdicts(expected: Expected, upper: Node, shown: list[ShownVerdict]) -> bool:
    """Whether each is one of the bundle's, and all that stand are among them."""
    given = expected.verdicts(upper)
    if not all(any(_is_shown_as(expected, verdict, line) for verdict in given) for line in shown):
        return False
    due = (verdict for verdict in given if expected.complete and not verdict.history)
    return all(any(_is_shown_as(expected, verdict, line) for line in shown) for verdict in due)


def _lines(holder: Element, *, history: bool) -> Iterator[ShownVerdict]:
    for line in holder:
        if has_class(line, "ap-verdict") and (words := visible_text(line)):
            yield from (
                ShownVerdict(visible_text(w), words, history) for w in line.findall("strong")
            )


def _names_another_kind(expected: Expected, verdict: Verdict, line: str) -> bool:
    for own in (verdict.comment, verdict.reviewer):
        line = line.replace(squeeze(own or ""), "")
    others = {*get_args(ReviewerKind)} - {verdict.reviewer_kind}
    return any(words in line for kind in others for words in expected.words(f"reviewer.{kind}"))


def _is_shown_as(expected: Expected, verdict: Verdict, shown: ShownVerdict) -> bool:
    if shown.word not in expected.verdict_labels(verdict.verdict):
        return False
    if _names_another_kind(expected, verdict, shown.line):
        return False
    if not expected.complete:  # an override may put history anywhere, and leave out the rest
        return True
    own = (squeeze(words) for words in (verdict.reviewer, verdict.comment) if words)
    return shown.history == verdict.history and all(words in shown.line for words in own)
