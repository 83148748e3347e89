"""Tell the author what is missing, what the evidence has instead, and where.

Reports end up in logs, so a message repeats nothing of a private file.
"""

import json
import re
from collections.abc import Container

from anchorpress.checks.tracing.agreement import SIDE, is_preposition, side_of
from anchorpress.checks.tracing.claims import Claim
from anchorpress.checks.tracing.holdings import Held
from anchorpress.checks.tracing.languages import base_of
from anchorpress.checks.tracing.measures import units_differ
from anchorpress.checks.tracing.nearest import nearest_figure
from anchorpress.checks.tracing.notes import Negated, Traced
from anchorpress.checks.tracing.phrases import nearest_phrase
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node
from anchorpress.model.traces import FIGURE, Occurrence
from anchorpress.parsing.figures.figure import Amount, Figure
from anchorpress.project.settings import vault_id
from anchorpress.support.patterns import regex

_LONGEST = 160  # characters of a quotation
_GROUPED = regex(r"(?<![\d.,])[1-9]\d{0,2}([,.'’\s])\d{3}(?!\d)")
_PARTS = {
    "header": "the table's header",
    "heading": "a heading of the source",
    "title": "the source's title",
    "date": "the source's date",
    "summary": "the source's summary",
    "cell": "the dataset",
}


class Messages:
    def __init__(self, graph: Graph, private: Container[str | None]) -> None:
        self._graph, self._private = graph, private

    def missing(self, traced: Traced, claim: Claim) -> tuple[str, str | None]:
        holder = self._graph[traced.holders[0]]
        shown = not self._is_private(holder)
        if claim.figure is None:
            named = f"“{_shortened(claim.text)}”" if shown else "A quotation"
            return (
                f"{named}{_where(claim)} is not in the evidence{self._like(traced, claim)}.",
                None,
            )
        named = claim.text if shown else "A figure"
        if holder.kind == "chapter":
            return f"{named} has no footnote, and is not in the chapter's evidence.", None
        nearest = self._nearest(traced, claim, claim.figure)
        message = f"{named}{_where(claim)} is not in the evidence{nearest}."
        unread = map(traced.tracer.evidence.datasets.why_unread, traced.tracer.foot.datasets)
        fix = self._derived(traced, claim, claim.figure) if shown else None
        return " ".join([message, *filter(None, unread)]), fix

    def negation(self, negated: Negated) -> str:
        upper, lower, negation = negated
        has, lacks = (upper, lower) if negation.side == "claim" else (lower, upper)
        word = "a negation" if self._is_private(has) else f"“{negation.word}”"
        names = {upper.id: f"this {_name(upper)}", lower.id: f"the {_name(lower)}"}
        return (
            f"The {_name(lower)} at {self._line(lower)} says nearly the same, but"
            f" {names[has.id]} has {word} and {names[lacks.id]} has not."
        )

    def _nearest(self, traced: Traced, claim: Claim, figure: Figure) -> str:
        tracer, taken = traced.tracer, traced.taken
        held = nearest_figure(figure, tracer.stated, taken)
        if held is None or held.occurrence in taken or held.occurrence.part != "text":
            held = nearest_figure(figure, [*tracer.stated, *tracer.in_datasets], taken)
        if held is None:
            return ""
        if self._is_private(self._graph[held.occurrence.node]):
            return f"; the nearest value is in {self._holder(held.occurrence, located=True)}"
        gives = f"{self._holder(held.occurrence)} gives {_as_given(held, claim.text)}"
        return f"; {gives} ({self._place(held.occurrence)}){_why_not(claim, figure, held)}"

    def _like(self, traced: Traced, claim: Claim) -> str:
        texts = traced.tracer.words
        near = nearest_phrase(claim.text, [words.text for words in texts])
        if near is None:
            return ""
        place = texts[near[0]].occurrence(*near[1])
        if self._is_private(self._graph[place.node]):
            return f"; the nearest words are in {self._holder(place, located=True)}"
        return f"; {self._holder(place)} has “{_shortened(place.text)}” ({self._place(place)})"

    def _derived(self, traced: Traced, claim: Claim, figure: Figure) -> str | None:
        tracer = traced.tracer
        derived = tracer.derivations.of(figure, traced.taken)
        derived = derived or tracer.dataset_derivations.of(figure, traced.taken)
        if derived is None:
            return None
        if any(map(self._is_private, (*tracer.foot.evidence, *tracer.foot.sources.values()))):
            how, reason = f"{derived.name} of two values there", "Worked out from the evidence."
        else:
            how = f"{derived.name}, {derived.words}"
            reason = f"{derived.words[0].upper()}{derived.words[1:]}."
        path = vault_id(self._graph[self._graph[traced.holders[0]].owner].path or "")
        fields = {"path": path, "text": claim.text, "reason": reason}
        typed = ", ".join(f"{k}: {json.dumps(v, ensure_ascii=False)}" for k, v in fields.items())
        return (
            f"It equals {how}. If that is meant, add this under `allow` in the settings:"
            f" - {{code: {FIGURE}, {typed}}}"
        )

    def _holder(self, place: Occurrence, *, located: bool = False) -> str:
        name = _PARTS.get(place.part) or f"the {self._graph[place.node].kind}"
        return f"{name} ({self._place(place)})" if located else name

    def _place(self, place: Occurrence) -> str:
        node = self._graph[place.node]
        if place.cell and node.source:
            row, column = place.cell
            return f"{node.source.dataset}, row {row + 1}, column {column + 1}"
        return self._line(node) if node.kind != "source" else node.path or node.id

    def _line(self, node: Node) -> str:
        return f"{self._graph[node.owner].path or node.id}:{node.text_line}"

    def _is_private(self, node: Node) -> bool:
        note = self._graph[node.owner]
        return note.path in self._private or bool(note.privacy.takedown)


def _name(node: Node) -> str:
    return "sentence" if node.kind == "citation" else node.kind


def _where(claim: Claim) -> str:
    return ", in the title," if claim.in_title else ", in the table," if claim.cell else ""


def _as_given(held: Held, like: str) -> str:
    """A script's 3264000 is grouped as the author's figure is, so that the two can be compared."""
    text = held.occurrence.text
    is_amount = held.bare or isinstance(held.figure.values[0], Amount)  # a year is not grouped
    if is_amount and (grouped := _GROUPED.search(like)) and re.fullmatch(r"[1-9][0-9]{3,17}", text):
        text = f"{int(text):,}".replace(",", grouped[1])
    bound = held.figure.qualifier if not held.figure.loose else None
    words = bound.replace("-", " ") if bound in SIDE and bound else ""
    return f"{words} {text}".strip()


def _why_not(claim: Claim, figure: Figure, held: Held) -> str:
    """Without this, an author could be told that 61 is missing where the passage gives 61."""
    ours, theirs = (
        [value for value in each.values if isinstance(value, Amount)]
        for each in (figure, held.figure)
    )
    pairs = [(a, b) for a in ours for b in theirs]
    if any(
        a.value == b.value and units_differ(figure, a, claim.language, held, b) for a, b in pairs
    ):
        return ", but in another unit"
    languages = base_of(held.language), base_of(claim.language)
    if held.occurrence.text == claim.text and len(set(languages)) > 1 and ours != theirs:
        return ", but that is read in the language `{}`, and this in `{}`".format(*languages)
    if not pairs or figure.qualifier not in SIDE or is_preposition(figure, ours[0]):
        return ""
    bound = f"“{(figure.qualifier or '').replace('-', ' ')}” that figure"
    claimed, given = min(pairs, key=lambda pair: abs(pair[0].value - pair[1].value))
    is_beyond = (given.value - claimed.value) * side_of(figure, claimed.value) > 0
    if is_beyond and claimed.kind == given.kind and held.figure.qualifier not in SIDE:
        return f", which is too far off to be rounded to {bound}"
    return f", which does not bear out {bound}"


def _shortened(text: str) -> str:
    words = " ".join(text.split())
    return words if len(words) <= _LONGEST else f"{words[: _LONGEST - 1]}…"
