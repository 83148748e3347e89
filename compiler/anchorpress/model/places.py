"""Describe where each pair stands among its neighbours, so that a verdict can find it after edits.

The build and the review page both follow verdicts by these values. `review-places.js` works them
out for the page, and a property test holds the two together.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property

from msgspec import Struct

from anchorpress.model.context import CAPTIONED_TABLE
from anchorpress.model.pairs import Pair, digests_by_key, side_context, text_digest

_MOST_PEERS = 50  # each lists all the others, so their size grows with the square


class Place(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    claim: str  # a short digest of the claim with its context, but for a table
    # The other claims on the same evidence; for a sentence, in its chapter. None if too many.
    peers: tuple[str, ...] | None = None
    copies: int = 1  # the pairs that show just the same, this one included
    # The rest is for sentences alone, since their IDs change with their words.
    repeats: int = 1  # the copies in its chapter
    text: str = ""
    index: int = 0  # among the chapter's cited sentences
    before: str = ""  # the claim of the cited sentence before it
    after: str = ""


class Places:
    def __init__(self, pairs: Iterable[Pair]) -> None:
        self._groups: dict[tuple[str, str], list[Pair]] = defaultdict(list)
        self._sentences: dict[str, dict[str, Pair]] = defaultdict(dict)  # by chapter and marker
        for pair in pairs:
            self._groups[_home(pair), pair.lower_text].append(pair)
            if pair.scope == "chapter":
                self._sentences[pair.note].setdefault(pair.upper.id, pair)
        self._claims: dict[str, str] = {}

    def of(self, pair: Pair) -> Place:
        group, claim = self._groups[_home(pair), pair.lower_text], self.claim(pair)
        others = (other for other in group if other.id != pair.id)
        peers = tuple(sorted(map(self.claim, others))) if len(group) <= _MOST_PEERS else None
        shown = self._shown(pair)
        copies = self._copies[shown]
        if pair.scope != "chapter":
            return Place(claim=claim, peers=peers, copies=copies)
        index, before, after = self._neighbours[pair.upper.id]
        return Place(
            claim=claim,
            peers=peers,
            copies=copies,
            repeats=self._copies[(*shown, pair.note)],
            text=pair.upper_text,
            index=index,
            before=before,
            after=after,
        )

    def claim(self, pair: Pair) -> str:
        if (claim := self._claims.get(pair.upper.id)) is None:
            context = digests_by_key(side_context((pair.upper,)))
            claim = self._claims[pair.upper.id] = claim_digest(pair.upper_text, context)
        return claim

    def claims_in(self, chapter: str) -> list[str]:
        """Of its cited sentences, in order."""
        return [*map(self.claim, self._sentences[chapter].values())]

    def _shown(self, pair: Pair) -> tuple[object, ...]:
        context = sorted(digests_by_key(side_context(pair.lower)).items())
        table = pair.context_digests.get(CAPTIONED_TABLE) if pair.upper.context else None
        return pair.scope, self.claim(pair), table, pair.lower_text, *context

    @cached_property
    def _copies(self) -> Counter[tuple[object, ...]]:
        copies: Counter[tuple[object, ...]] = Counter()
        for pair in (pair for group in self._groups.values() for pair in group):
            copies[shown := self._shown(pair)] += 1
            if pair.scope == "chapter":
                copies[(*shown, pair.note)] += 1
        return copies

    @cached_property
    def _neighbours(self) -> dict[str, tuple[int, str, str]]:
        found: dict[str, tuple[int, str, str]] = {}
        for chapter, sentences in self._sentences.items():
            claims = ["", *self.claims_in(chapter), ""]
            found |= {name: (n, claims[n], claims[n + 2]) for n, name in enumerate(sentences)}
        return found


def claim_digest(text: str, context: Mapping[str, str | None]) -> str:
    """Without a caption's table, since stored places name their neighbours by this digest."""
    lines = [text, *(f"{key} {context[key]}" for key in sorted(context) if key != "table")]
    return text_digest("\n".join(lines))[:12]


def _home(pair: Pair) -> str:
    return pair.note if pair.scope == "chapter" else pair.scope
