"""Describe a result to the author, in a finding or in the report of `locate`."""

from collections.abc import Iterator

from anchorpress.model.nodes import Node
from anchorpress.originals.match import Match
from anchorpress.project.comparisons.located import Compared, Located
from anchorpress.support.printing import counted

_MOST_NAMED = 3
_LONGEST = 160


def mismatch_words(node: Node, located: Located, original: str, at: str = "") -> str:
    """`at` names the differing words."""
    recorded = f" (by the record of {located.date})" if located.date else ""
    if located.match.outcome == "not-found":
        return f"{_name(node)} is not in {original}{recorded}."
    place = ", ".join(filter(None, (original, page_words(located.match))))
    return f"{_name(node)} differs from {place}{recorded}{at and f', at {at}'}."


def other_page_words(node: Node, located: Located, original: str, named: str) -> str:
    return f"{_name(node)} is on {page_words(located.match)} of {original}, but names p. {named}."


def unreadable_words(compared: Compared) -> str | None:
    if not (unread := list(compared.results("unreadable"))):
        return None
    node, located = unread[0]
    problem = located.match.obstacle or "could not be read"
    what = _name(node) if len(unread) == 1 else counted(len(unread), node.kind)
    return f"{compared.copies.original.name} {problem}. {what} could not be compared."


def page_words(match: Match) -> str:
    """As in "pp. 12–13", with the place in the file where that is another number."""
    if not match.labels or not match.pages:
        return ""
    first, last = match.labels[0], match.labels[-1]
    printed = f"p. {first}" if first == last else f"pp. {first}–{last}"
    return (
        printed
        if first == str(match.pages[0])
        else f"{printed} (page {match.pages[0]} of the file)"
    )


def our_words(match: Match) -> str:
    named = [_quoted(difference.ours) for difference in match.differences[:_MOST_NAMED]]
    rest = len(match.differences) - len(named)
    return ", ".join(named) + (f" and {rest:,} more" if rest else "")


def both_sides(match: Match) -> Iterator[str]:
    """Lines with the original's words, which are for a terminal alone. A record has none."""
    for difference, theirs in zip(match.differences, match.theirs, strict=False):
        place = "" if difference.span else " (in the table's header)"
        yield f"copy:     {_quoted(difference.ours)}{place}"
        yield f"original: {_quoted(theirs) if theirs else 'nothing like it'}"


def _name(node: Node) -> str:
    block = node.id.rpartition("#")[2].partition("/")[0]
    return f"The quotation under {block}" if node.kind == "quotation" else f"The passage {block}"


def _quoted(words: str) -> str:
    words = " ".join(words.split())
    half = _LONGEST // 2
    return f"“{words}”" if len(words) <= _LONGEST else f"“{words[:half]} … {words[-half:]}”"
