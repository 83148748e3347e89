"""Find in a bundle the evidence beneath a text, and the places that its traces name there."""

import csv
import io
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import Any
from unicodedata import normalize
from urllib.parse import unquote

from anchorpress.bundle.reading import Bundle
from anchorpress.bundle.schema import Node
from anchorpress.bundle.site_files import SiteFiles, UnreadableFileError
from anchorpress.model.nodes import EVIDENCE_KINDS
from anchorpress.model.prose import WITHHELD_WORD
from anchorpress.model.traces import Occurrence
from anchorpress.parsing.csv_tables import read_rows

CELL_GAP = " | "


class Beneath:
    """All that some nodes rest on, with its sources."""

    def __init__(self, bundle: Bundle, tops: Iterable[Node]) -> None:
        self._bundle = bundle
        self._reached = {n.id: n for top in tops for n in (top, *bundle.all_beneath(top.id))}
        self.evidence = {n.id: n for n in self._reached.values() if n.kind in EVIDENCE_KINDS}
        wholes = (*map(bundle.part_of, self.evidence), *self._reached.values())
        self.sources = {n.id: n for n in wholes if n and n.kind == "source"}

    @cached_property
    def may_be_withheld(self) -> bool:
        sources = self.sources.values()
        if any(n.source and n.source.type == "data" and not n.source.dataset for n in sources):
            return True
        return any(n.withheld or self._may_lack_words(n) for n in self._reached.values())

    @cached_property
    def ends_without_text(self) -> bool:
        ends = (n for n in self._reached.values() if not self._bundle.beneath(n.id))
        return any(not (node.id in self.evidence and node.text) for node in ends)

    def headings(self, source: str) -> Iterator[str]:
        for node in self.evidence.values():
            if (whole := self._bundle.part_of(node.id)) and whole.id == source:
                yield from node.heading_path

    def summary(self, source: Node) -> str:
        """It is evidence only where the source is cited as a whole."""
        sections = source.sections if source.id in self._reached else ()
        return "\n".join(part.text for part in sections if part.role == "summary")

    def _may_lack_words(self, node: Node) -> bool:
        """The bundle does not say that words were taken out, so this goes by what that leaves."""
        bundle, text = self._bundle, node.text or ""
        if any(WITHHELD_WORD in words for words in (text, *node.heading_path)):
            return True
        if node.id not in self.evidence:
            return any(lower.kind == "source" for lower in bundle.beneath(node.id)) and bool(
                bundle.edges_from(node.id, "links-to")
            )
        whole = bundle.part_of(node.id)
        return (
            (CELL_GAP in text and not node.table_header)
            or bool(bundle.edges_from(node.id, "links-to"))
            or (whole is not None and whole.id in self._partly_withdrawn)
        )

    @cached_property
    def _partly_withdrawn(self) -> set[str]:
        parts = self._bundle.parts
        return {name for name in self.sources if any(part.takedown for part in parts(name))}


class Places:
    def __init__(self, files: SiteFiles) -> None:
        self._files = files
        self._rows = cache(self._read_rows)

    def around(self, found: Occurrence, beneath: Beneath) -> str | None:
        """The text that holds an occurrence. None if it does not, or is not in this evidence."""
        if found.part in ("text", "header"):
            node = beneath.evidence.get(found.node)
            if node is None or found.span is None:
                return None
            text = node.text or "" if found.part == "text" else CELL_GAP.join(node.table_header)
            return text if words_at(text, found.span) == found.text != "" else None
        source = beneath.sources.get(found.node)
        texts = self._of_source(source, found, beneath) if source and found.text else ()
        return next((text for text in texts if found.text in text), None)

    def _of_source(self, source: Node, found: Occurrence, beneath: Beneath) -> Iterable[str]:
        match found.part:
            case "title":
                return [source.title or ""]
            case "heading":
                return beneath.headings(source.id)
            case "summary":
                return [beneath.summary(source)]
            case "date" if source.source:
                return _dates(source.source.reference)
            case "cell" if found.cell and min(found.cell) >= 0 and source.source:
                row, column = found.cell
                rows = self._rows(source.source.dataset)[row : row + 1]
                return rows[0][column : column + 1] if rows else ()
        return ()

    def _read_rows(self, address: str | None) -> list[list[str]]:
        try:
            content = io.BytesIO(self._files.read(unquote(address or "")))
            return list(
                read_rows(normalize("NFC", io.TextIOWrapper(content, "utf-8-sig").read()))[1]
            )
        except (UnreadableFileError, UnicodeDecodeError, csv.Error):
            return []


def words_at(text: str, span: tuple[int, int]) -> str:
    """Empty for a span that is not within the text."""
    start, end = span
    return text[start:end] if 0 <= start < end <= len(text) else ""


def _dates(reference: dict[str, Any]) -> list[str]:
    """A bundle's reference may have any shape."""
    try:
        issued = reference["issued"]
        dates = ("-".join(f"{n:0>2}" for n in parts) for parts in issued.get("date-parts", ()))
        return [*dates, str(issued.get("literal", "")), str(issued.get("raw", ""))]
    except (AttributeError, KeyError, TypeError):
        return []
