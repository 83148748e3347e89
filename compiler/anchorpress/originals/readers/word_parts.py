"""Find the parts of a Word file that hold text or decide how it is shown."""

import posixpath
from collections.abc import Iterator

from anchorpress.originals import refusals
from anchorpress.originals.readers.package import Element, Package, attribute, part_name
from anchorpress.originals.readers.word_markup import is_on, part

_KIND = "a Word file"


class Parts:
    def __init__(self, content: bytes) -> None:
        self._package = Package(content, _KIND)
        roots = self._relations("").values()
        main = next((name for role, name in roots if role == "officeDocument"), "")
        self.body: Element = part(self._package.xml(main), "body")
        if self.body is None:
            raise refusals.damaged(_KIND)
        self._related = self._relations(main)

    def with_role(self, wanted: str) -> Element | None:
        names = (name for role, name in self._related.values() if role == wanted)
        return next(map(self._package.xml, names), None)

    def with_id(self, relation: str) -> Element | None:
        return self._package.xml(self._related[relation][1]) if relation in self._related else None

    def notes(self, kind: str) -> dict[str, Element]:
        """The footnotes or the endnotes, by their IDs."""
        root = self.with_role(f"{kind}s")
        return {attribute(note, "id"): note for note in (() if root is None else root)}

    def headers_and_footers(self) -> Iterator[Element]:
        """A file keeps those for first and even pages while they are switched off."""
        even = is_on(part(self.with_role("settings"), "evenAndOddHeaders"))
        shown: dict[str, None] = {}
        for reference in self.body.iter("{*}headerReference", "{*}footerReference"):
            first = is_on(part(reference.getparent(), "titlePg"))
            if {"even": even, "first": first}.get(attribute(reference, "type"), True):
                shown[attribute(reference, "id")] = None
        return (root for root in map(self.with_id, shown) if root is not None)

    def _relations(self, source: str) -> dict[str, tuple[str, str]]:
        """By ID, each related part's role and name."""
        folder, file = posixpath.split(source)
        listing = posixpath.join(folder, "_rels", f"{file}.rels")
        found = {}
        for relation in self._package.xml(listing) if listing in self._package else ():
            if (name := part_name(source, attribute(relation, "Target"))) in self._package:
                role = attribute(relation, "Type").rpartition("/")[2]
                found[attribute(relation, "Id")] = role, name
        return found
