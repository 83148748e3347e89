"""Find the texts that may hold a value. Under a whole chapter there may be thousands."""

from collections.abc import Callable, Iterable
from functools import cached_property

from anchorpress.checks.tracing.holdings import Held, Holdings

_FEW_TEXTS = 30  # up to this, asking each is quicker than indexing them
_MANY_FIGURES = 100  # a text with more is left to its own index, which other claims share


class TextIndex:
    def __init__(self, texts: Iterable[Holdings]) -> None:
        self._texts = [*dict.fromkeys(text for text in texts if text.held)]

    def candidates(self, search: Callable[[Holdings], Iterable[Held]]) -> list[Holdings]:
        """In their order, at least those texts in which `search` finds anything."""
        if len(self._texts) <= _FEW_TEXTS:
            return self._texts
        found = {self._positions[id(held)] for held in search(self._merged)}
        return [self._texts[position] for position in sorted(found | self._large)]

    @cached_property
    def _large(self) -> set[int]:
        return {n for n, text in enumerate(self._texts) if len(text.held) > _MANY_FIGURES}

    @cached_property
    def _small(self) -> list[tuple[int, Holdings]]:
        return [(n, text) for n, text in enumerate(self._texts) if n not in self._large]

    @cached_property
    def _merged(self) -> Holdings:
        return Holdings(held for _, text in self._small for held in text.held)

    @cached_property
    def _positions(self) -> dict[int, int]:
        return {id(held): n for n, text in self._small for held in text.held}
