"""Resolve the typed relations in frontmatter, such as `parent` and `related`."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from anchorpress.formats.ard.link.citation_chains import may_cite
from anchorpress.formats.ard.read.documents import Document
from anchorpress.model.nodes import Relation
from anchorpress.parsing.fields import wikilink
from anchorpress.parsing.yaml_values import Value
from anchorpress.project.link_targets import Resolver

_TOP_LEVEL = ("parent", "supersedes", "superseded_by")
_TYPE = re.compile(r"[A-Za-z][A-Za-z0-9_-]{0,59}")
# The graph uses these types itself, so authors may not.
_RESERVED = frozenset(
    {"rests-on", "part-of", "contests", "distils", "in-topic", "links-to", "may-mean", "inverse"}
)


class Stated(NamedTuple):
    """One relation as its document states it, with every document that its address matches."""

    origin: Document
    line: int
    kind: str
    address: str | None
    note: str | None
    found: list[Document]


class Relations:
    def __init__(self, documents: list[Document], resolver: Resolver) -> None:
        self._resolver = resolver
        self._documents = {document.id: document for document in documents}
        self._by_name: dict[str | None, list[Document]] = defaultdict(list)
        for document in documents:
            names = {document.note.text_of(key) for key in ("slug", "id")}
            if document.part == "parent":
                names.add(document.place.split("/")[-2])
            for name in names - {None}:
                self._by_name[name].append(document)

    def stated_in(self, origin: Document) -> Iterator[Stated]:
        fields = origin.note.fields
        for key in _TOP_LEVEL:
            for item in fields.get(key).items:
                yield self._stated(origin, item, key, None)
        for item in fields.get("related").items:
            kind, note = item.get("type").text or "related", item.get("note").text
            if kind in _RESERVED or not _TYPE.fullmatch(kind):
                kind, note = "related", f"{kind}: {note}" if note else kind
            yield self._stated(origin, item, kind, note)

    def _stated(self, origin: Document, item: Value, kind: str, note: str | None) -> Stated:
        to = item.get("to") if item.mapping else item
        address = wikilink(to) or to.text
        named = self._resolver.notes(address, origin.id, relative_first=True) if address else []
        found = self._by_name.get(address) or [self._documents[name] for name in named]
        found = [document for document in found if document is not origin]
        if len(found) > 1:  # ignore matches that this document's readers may not see
            found = [document for document in found if may_cite(origin, document)] or found
        kind = "superseded-by" if kind == "superseded_by" else kind
        return Stated(origin, item.line, kind, address, note, found)


def edges(stated: list[Stated]) -> dict[str, list[Relation]]:
    """The relations that resolved, by the node that they start from."""
    found: dict[str, dict[tuple[str, str], Relation]] = defaultdict(dict)
    for origin, _, kind, _, note, targets in stated:
        if len(targets) != 1:
            continue
        target = targets[0]
        # The notice belongs on the old document, unless it would reveal a restricted successor.
        if kind == "supersedes" and may_cite(target, origin) and not note:
            origin, target, kind = target, origin, "superseded-by"
        found[origin.id].setdefault((kind, target.id), Relation(kind, target.id, note))
    return {origin: list(relations.values()) for origin, relations in found.items()}
