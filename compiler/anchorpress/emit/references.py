"""The references of an edition's sources, in its citation style."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

from anchorpress.csl.records import name_text, normalized
from anchorpress.csl.rich_text import plain
from anchorpress.model.edition import CitationStyle, Edition
from anchorpress.model.nodes import Node

if TYPE_CHECKING:
    from anchorpress.csl.formatter import Reference

# A reader may need these to find a work, and not every style shows them for every type.
_FINDING_AIDS = (
    *("author", "editor", "translator", "director", "container-title", "event-title", "authority"),
    *("number", "section", "edition", "version", "publisher", "archive", "archive_location"),
    *("DOI", "URL"),
)


class References:
    def __init__(self, edition: Edition, language: str | None = None) -> None:
        self._nodes, self._style = edition.nodes, edition.about.citation_style
        self._language = language or edition.about.language
        self._recorded = edition.recorded
        # Each chapter's files list and sort the same sources.
        self.of, self._place = cache(self._of), cache(self._place_in_order)

    def _of(self, source_id: str) -> "Reference":
        source = self._nodes[source_id].source
        record = source.record if source else {}
        # A stand-in has no record. A bundle's style is unknown, and may have left out anything.
        if self._recorded or not source:
            from anchorpress.csl.formatter import Reference

            words = self._recorded.references.get(source_id, "") if self._recorded else ""
            return Reference((words,), words, normalized(record))
        return formatted(record, self._language, self._style)

    def text(self, source_id: str) -> str:
        return self.of(source_id).text

    def in_order(self, sources: Iterable[Node]) -> list[Node]:
        """Alphabetical, whatever the style: the numbers in a chapter are those of its notes."""
        return sorted(sources, key=lambda source: self._place(source.id))

    def _place_in_order(self, source_id: str) -> tuple[str, str]:
        return _sort_key(self.text(source_id)), source_id

    def left_out(self, source_id: str) -> Iterator[tuple[str, str]]:
        """What identifies the work and is not in its reference, as variables with their text."""
        reference = self.of(source_id)
        for variable in _FINDING_AIDS:
            value = reference.left_out.get(variable, "")
            words = plain(value if isinstance(value, str) else "; ".join(map(name_text, value)))
            if words:
                yield variable, words


def formatted(
    record: Mapping[str, Any], language: str, style: CitationStyle | None = None
) -> "Reference":
    from anchorpress.csl.formatter import formatter_for  # citeproc-py takes 0.1 s to import

    return formatter_for(style, language)(record)


def _sort_key(text: str) -> str:
    """Without accents and opening signs, so that Özdemir comes before Zhang."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.sub(r"[^\w ]+|_", "", letters).lstrip()
