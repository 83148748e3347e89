"""Find the verdicts to show on a link, and describe verdicts and reviews in plain text."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from anchorpress.emit.interface_text import Text
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node
from anchorpress.model.objections import is_raised_by, objections_to
from anchorpress.model.pairs import pair_id
from anchorpress.model.verdicts import Review, Verdict

Link = tuple[Node, tuple[Verdict, ...]]


class VerdictText(NamedTuple):
    verdict: str
    adverse: bool  # to be shown as a warning
    detail: str
    comment: str


def links(edition: Graph, upper: Node) -> list[Link]:
    """What a node rests on, each with its verdicts. Links judged as one have them once."""
    nodes, any_given = edition.nodes, bool(edition.verdicts)
    found, judged = [], None
    for lower in upper.rests_on:
        pair = pair_id(upper, lower) if any_given else None
        found.append((nodes[lower], edition.verdicts_on(upper, lower) if pair != judged else ()))
        judged = pair
    return found


def warnings_on(edition: Graph, upper: Node) -> Iterator[Verdict]:
    """The objections that stand on a node's links."""
    for _, verdicts in links(edition, upper) if edition.verdicts else ():
        yield from (verdict for verdict in verdicts if verdict.warns)


def unqueried_warnings(edition: Graph, upper: Node) -> Iterator[Verdict]:
    """Those that no query speaks of, such as another tool's."""
    for verdict in warnings_on(edition, upper):
        if not any(is_raised_by(q, verdict) for q in objections_to(upper.id, upper.queries)):
            yield verdict


def verdict_text(text: Text, verdict: Verdict) -> VerdictText:
    details = [who_and_when(text, verdict)]
    if not verdict.counts:  # else it goes without saying
        details.append(text(f"binding.{verdict.binding}"))
    if verdict.partial:
        details.append(text("binding.partial"))
    word = text.word("verdict", verdict.verdict)
    return VerdictText(word, verdict.warns, ", ".join(details), comment_words(text, verdict))


def comment_words(text: Text, verdict: Verdict) -> str:
    return text("reviewer.comment", comment=verdict.comment) if verdict.comment else ""


def review_words(text: Text, reviews: Iterable[Review]) -> str:
    """Who passed how much of a note, and when. Those who passed all of it share a sentence."""
    whole, said = [], []
    for review in reviews:
        who = who_and_when(text, review)
        if review.passed and review.passed == review.pairs:
            whole.append(who)
        elif review.passed:
            passed, count = text.number(review.passed), text.number(review.pairs)
            said.append(text("standing.passed.part", passed=passed, count=count, who=who))
        if review.whole_chapter:
            said.append(text("standing.signed-off", who=who))
    if whole:
        said.insert(0, text("standing.passed", who=text("standing.and").join(whole)))
    return " ".join(said)


def who_and_when(text: Text, judged: Verdict | Review) -> str:
    details = [text(f"reviewer.{judged.reviewer_kind}")]
    if judged.reviewer:
        details.append(text("reviewer.named", name=judged.reviewer))
    if judged.date:
        details.append(text.date(judged.date))
    return ", ".join(details)
