"""Resolve a concept's links, and check that all its readers may follow them."""

import posixpath
import re
import unicodedata
from typing import Literal, NamedTuple

from msgspec.structs import replace

from anchorpress.formats.ksor.layout import KNOWLEDGE
from anchorpress.formats.ksor.link.statuses import privacy_of
from anchorpress.formats.ksor.read.concepts import Concept
from anchorpress.formats.ksor.read.files import Record, concept_of
from anchorpress.model.nodes import NOBODY
from anchorpress.model.prose import (
    WITHHELD,
    Flag,
    Image,
    Inline,
    Link,
    Prose,
    rewrite,
    rewrite_inlines,
)
from anchorpress.parsing.markdown.inlines import as_typed
from anchorpress.project.link_headings import heading_key

Flaw = Literal["dead", "escapes", "widens"]


class FlawedLink(NamedTuple):
    flaw: Flaw
    address: str
    line: int
    mentions: tuple[str, ...] = ()


class Target(NamedTuple):
    """A link's target. A file or folder takes its audience from the `governing` concepts."""

    path: str
    concept: Concept | None
    governing: list[Concept]


class Links:
    """Resolves the links of one concept or its summary, and keeps those that are flawed."""

    def __init__(self, record: Record, origin: Concept) -> None:
        self._record, self._origin = record, origin
        self.flawed: list[FlawedLink] = []

    def prose(self, prose: Prose) -> Prose:
        return rewrite(prose, lambda block: rewrite_inlines(block, self._inline))

    def find(self, address: str) -> Target | Flaw:
        path = unicodedata.normalize("NFC", re.split("[#?]", address, maxsplit=1)[0])
        if not path:
            return Target(self._origin.path, self._origin, [self._origin])
        base = "" if path.startswith("/") else posixpath.dirname(self._origin.id)
        inside = posixpath.normpath(posixpath.join(base, path.lstrip("/")))
        if inside.partition("/")[0] == "..":
            return "escapes"
        return self._target(posixpath.normpath(f"{KNOWLEDGE}/{inside}"))

    def is_open(self, target: Target, address: str, line: int) -> bool:
        """Whether every reader of the concept may see the target. Records a `widens` flaw."""
        record, governing, reaches = self._record, target.governing, self._origin.reaches
        if not any(map(reaches, governing)) and any(each.audience for each in governing):
            self.flawed.append(FlawedLink("widens", address, line, (governing[0].stable_id,)))
        if record.denials.of(target.path):
            return False
        privacies = (privacy_of(each, record) for each in governing if reaches(each))
        return not governing or any(p.audiences != NOBODY and not p.unreadable for p in privacies)

    def _inline(self, piece: Inline) -> Inline:
        if not isinstance(piece, Link | Image):
            return piece
        if isinstance(piece, Link) and piece.wiki:
            return as_typed(piece)
        address = piece.target if isinstance(piece, Link) else piece.source
        target = self.find(address)
        if isinstance(target, str):
            self.flawed.append(FlawedLink(target, address, piece.line))
            return Flag("broken", piece.text)
        is_open = self.is_open(target, address, piece.line)
        if target.concept:  # `disclose` decides later, for each audience
            heading = heading_key(target.concept.body, address)
            return Link(
                target.concept.stable_id, piece.text, True, line=piece.line, heading=heading
            )
        if not is_open:
            return WITHHELD
        shown = isinstance(piece, Image) and target.path in self._record.roles
        return replace(piece, source=target.path) if shown else piece.text

    def _target(self, path: str) -> Target | Flaw:
        record = self._record
        role = record.roles.get(path) or record.roles.get(f"{path}.md")
        if role in ("concept", "companion"):
            file = path if path in record.roles else f"{path}.md"
            concept = record.concepts.get(file[:-3] if role == "concept" else concept_of(file))
            return Target(concept.path, concept, [concept]) if concept else "dead"
        # An index is generated, and need not have been committed.
        folder = re.sub(r"/index(?:\.md)?$", "", path)
        if folder in record.within:
            return Target(f"{folder}/", None, record.within[folder] or self._neighbours(folder))
        return Target(path, None, self._neighbours(path)) if role == "asset" else "dead"

    def _neighbours(self, path: str) -> list[Concept]:
        """The concepts of the nearest enclosing folder that has any."""
        while path := path.rpartition("/")[0]:
            if concepts := self._record.directly_in.get(path):
                return concepts
        return []
