"""Count how far the report has been checked, for its first page and its PDF.

The counts are of the report: its chapters, and what they rest on. Other published notes are left
out, unless there is no chapter.
"""

from functools import cached_property
from typing import NamedTuple

from anchorpress.emit.cautions import cautions_of
from anchorpress.emit.interface_text import Text
from anchorpress.emit.originals import OUTCOMES, counted
from anchorpress.emit.queries import in_groups
from anchorpress.emit.sentences import all_sentences, sentence_label
from anchorpress.emit.statuses import Standing, Statuses, StatusLabel
from anchorpress.emit.traces import Tally, tally_of
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import EVIDENCE_KINDS, Kind, Node
from anchorpress.model.queries import Query
from anchorpress.model.sentences import Sentence
from anchorpress.support.caching import cached

Dispute = tuple[Node, Node]


class SentenceGroup(NamedTuple):
    name: str  # the same in every language, such as `verified-declared` or `no-footnote`
    label: StatusLabel
    sentences: list[Sentence]


class Overview:
    def __init__(self, edition: Edition) -> None:
        self._edition = edition

    @cached_property
    def nodes(self) -> dict[str, Node]:
        """The chapters, their markers, all beneath those, and the sources of that evidence."""
        edition = self._edition
        if not edition.chapters:
            return dict(edition.nodes)
        tops = (n for c in edition.chapters for n in (edition[c], *edition.parts(c)))
        found = {node.id: node for node in edition.all_beneath(tops)}
        sources = [n.part_of for n in found.values() if n.kind in EVIDENCE_KINDS and n.part_of]
        return found | {source: edition[source] for source in sources}

    def of_kind(self, *kinds: Kind) -> list[Node]:
        return [node for node in self.nodes.values() if node.kind in kinds]

    @cached_property
    def queries(self) -> list[tuple[Query, ...]]:
        """The open ones in reading order, grouped as `describe_query` says them."""
        found = (query for node in self.nodes.values() for query in node.queries if query.open)
        return in_groups(self._edition, found)

    @cached_property
    def disputes(self) -> list[Dispute]:
        return cautions_of(self._edition).disputes(self.nodes.values())

    @property
    def figures(self) -> Tally:
        return tally_of(self._edition)

    @cached_property
    def passages(self) -> dict[str, list[Node]]:
        """Passages and quotations, by how they compare with their originals."""
        found: dict[str, list[Node]] = {outcome: [] for outcome in OUTCOMES}
        for node, comparison in counted(self.nodes.values()):
            if node.id in self._edition.index.above:
                found[comparison.outcome].append(node)
        return {outcome: own for outcome, own in found.items() if own}

    @cached_property
    def computations(self) -> dict[str, list[Node]]:
        """By what came of running them in this build."""
        found: dict[str, list[Node]] = {"matched": [], "failed": [], "skipped": []}
        for node in self.of_kind("computation"):
            if node.computation:
                found[node.computation.outcome].append(node)
        return {outcome: own for outcome, own in found.items() if own}

    @cached_property
    def withheld(self) -> list[Node]:
        """The evidence and the steps whose text is not shown."""
        return [node for node in self.nodes.values() if node.withheld and node.kind != "source"]


overview_of = cached(Overview)


def sentence_groups(statuses: Statuses) -> list[SentenceGroup]:
    """Highest status first, then what is queried, the posits, and what has no footnote."""
    groups: dict[StatusLabel, SentenceGroup] = {}
    for sentence in all_sentences(statuses.edition):
        if sentence.counts:
            label = sentence_label(statuses, sentence)
            if label not in groups:
                groups[label] = SentenceGroup(_name(label, sentence), label, [])
            groups[label].sentences.append(sentence)
    order = {status: -n for n, status in enumerate(statuses.edition.vocabulary.words, 1)}

    def position(group: SentenceGroup) -> tuple[object, ...]:
        label = group.label
        last = group.name == "no-footnote", label.tone == "posit", label.queried
        return *last, order.get(label.status or "", 0), group.name

    return sorted(groups.values(), key=position)


def sentence_meaning(statuses: Statuses, sentence: Sentence) -> str:
    label, text = sentence_label(statuses, sentence), statuses.text
    if not sentence.covered_by:
        return text("bare.meaning")
    standing = Standing(label.status, "declared" if label.declared else None, label.queried)
    own = text("posit.meaning") if label.tone == "posit" else statuses.meaning(standing)
    return f"{own} {text('partial.meaning')}".strip() if sentence.partial else own


def recorded_words(edition: Edition, text: Text) -> str:
    """Results that this build took from the authors must not pass for its own."""
    passages = (node for own in overview_of(edition).passages.values() for node in own)
    dates = [n.original.date or "" for n in passages if n.original and n.original.by == "record"]
    if not dates:
        return ""
    return text.count("originals.by.record", len(dates), date=text.date(min(dates)))


def _name(label: StatusLabel, sentence: Sentence) -> str:
    if not sentence.covered_by:
        return "no-footnote"
    words = (
        label.status or {"plain": "no-status"}.get(label.tone, label.tone),
        "declared" * label.declared,
        "queried" * label.queried,
        "partial" * sentence.partial,
    )
    return "-".join(dict.fromkeys(filter(None, words)))
