"""Give each claim its outcome against the evidence at the foot of its chains."""

from functools import cached_property

from anchorpress.checks.tracing.chains import Foot
from anchorpress.checks.tracing.claims import Claim
from anchorpress.checks.tracing.counts import Counts
from anchorpress.checks.tracing.derivations import Derivations
from anchorpress.checks.tracing.evidence import Evidence, Words, words_of
from anchorpress.checks.tracing.holdings import Holdings
from anchorpress.checks.tracing.lookup import Match, look_up
from anchorpress.checks.tracing.phrases import find_phrase, find_phrase_across
from anchorpress.checks.tracing.text_index import TextIndex
from anchorpress.model.traces import Outcome, Trace


class Tracer:
    """For the claims that rest on one `Foot`."""

    def __init__(self, foot: Foot, evidence: Evidence) -> None:
        self.foot, self.evidence = foot, evidence

    @cached_property
    def stated(self) -> list[Holdings]:
        return list(self.evidence.stated(self.foot))

    @cached_property
    def in_datasets(self) -> list[Holdings]:
        return list(self.evidence.in_datasets(self.foot))

    @cached_property
    def derivations(self) -> Derivations:
        return self.evidence.derivations(tuple(self.stated))

    @cached_property
    def dataset_derivations(self) -> Derivations:
        return self.evidence.derivations(tuple(self.in_datasets))

    @cached_property
    def words(self) -> list[Words]:
        return words_of(self.foot)

    @cached_property
    def _stated_index(self) -> TextIndex:
        return TextIndex(self.stated)

    @cached_property
    def _whole_index(self) -> TextIndex | None:
        """None if there are no datasets to add."""
        return TextIndex([*self.stated, *self.in_datasets]) if self.foot.datasets else None

    @cached_property
    def _counts(self) -> Counts:
        return Counts(self.foot.evidence, self.stated, self.evidence.languages)

    def trace(self, claim: Claim) -> Trace | None:
        """None for a number that turns out to be no figure."""
        match = self._match(claim)
        if not match and claim.figure and self._counts.describes_list(claim):
            return None
        return Trace(
            text=claim.text,
            outcome=match.outcome if match else self._without_match(claim),
            occurrences=tuple(dict.fromkeys(match.occurrences)) if match else (),
            span=claim.span,
            cell=claim.cell,
            in_title=claim.in_title,
        )

    def _match(self, claim: Claim) -> Match | None:
        if claim.figure is None:
            return _quoted(claim.text, self.words)
        stated = look_up(claim.figure, claim.language, self._stated_index)
        if stated or not self._whole_index:
            return stated
        return look_up(claim.figure, claim.language, self._whole_index)

    def _without_match(self, claim: Claim) -> Outcome:
        if self.foot.withheld:
            return "withheld"
        unknown = self.foot.broken or self.foot.textless or self._is_noted(claim)
        return "not-compared" if unknown else "missing"

    def _is_noted(self, claim: Claim) -> bool:
        """Whether the authors' words hold it, where they stand in for evidence."""
        noted = [(node, Words(node.id, "summary", text)) for node, text in self.foot.stand_ins]
        if claim.figure is None:
            return bool(_quoted(claim.text, [words for _, words in noted]))
        holdings = TextIndex(self.evidence.of(node, words) for node, words in noted)
        return bool(look_up(claim.figure, claim.language, holdings))


def _quoted(phrase: str, texts: list[Words]) -> Match | None:
    places = [(words, span) for words in texts if (span := find_phrase(phrase, words.text))]
    running = [words for words in texts if words.part == "text"]
    if not places and len(running) > 1:
        parts = find_phrase_across(phrase, [words.text for words in running]) or ()
        places = [(running[number], span) for number, span in parts]
    occurrences = tuple(words.occurrence(*span) for words, span in places)
    return Match("found", occurrences) if occurrences else None
