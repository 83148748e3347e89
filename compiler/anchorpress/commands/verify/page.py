"""Look up elements of a parsed page, and the nodes that its links point to."""

from functools import cached_property
from itertools import pairwise
from xml.etree.ElementTree import Element

from anchorpress.bundle.schema import Node
from anchorpress.commands.verify.expected import Expected, page_of
from anchorpress.commands.verify.html_tree import has_class
from anchorpress.emit.site.render.note_rows import LINKED


class Page:
    def __init__(self, expected: Expected, path: str, root: Element) -> None:
        self.expected, self.path, self.root = expected, path, root

    def by_id(self, name: str) -> Element | None:
        """None also where two elements have the ID, since a browser might take the other."""
        return self._ids.get(name)

    def in_place_of(self, element: Element) -> list[Element]:
        """A card's script puts a step that several chains share in place of its slot."""
        if (name := element.get("data-shared")) is None:
            return [element]
        return [] if (template := self.by_id(name)) is None else list(template)

    def target(self, link: Element) -> Node | None:
        return self.expected.node_at(self.path, link.get("href", ""))

    def named(self, element: Element, attribute: str) -> str | None:
        """The ID in an attribute. A row of a list leaves that to its link."""
        name = element.get(attribute)
        if name != LINKED:
            return name
        link = element if element.tag == "a" else self._links_before.get(element)
        node = None if link is None else self.target(link)
        return node.id if node else name

    def leads_to(self, link: Element, node: Node) -> bool:
        """Whether a link points to the node, or to a file beside its page, such as a sidecar."""
        if self.target(link) is node:
            return True
        stem = page_of(node).removesuffix("html")
        return self.expected.resolved(self.path, link.get("href", "")).startswith(stem)

    def node_of(self, step: Element) -> Node | None:
        """The node that a step of a chain shows: the target of the step's own link."""
        lines = (e for e in step if has_class(e, "ap-title") or has_class(e, "ap-origin"))
        link = next((link for line in lines for link in line.iter("a")), None)
        return None if link is None else self.target(link)

    @cached_property
    def texts(self) -> set[str]:
        """The IDs of the nodes whose text the page shows."""
        return {element.attrib["data-text"] for element in self.root.iterfind(".//*[@data-text]")}

    @cached_property
    def _links_before(self) -> dict[Element, Element]:
        siblings = (pair for parent in self.root.iterfind(".//a/..") for pair in pairwise(parent))
        return {after: link for link, after in siblings if link.tag == "a"}

    @cached_property
    def _ids(self) -> dict[str, Element | None]:
        found: dict[str, Element | None] = {}
        for element in self.root.iterfind(".//*[@id]"):
            name = element.attrib["id"]
            found[name] = None if name in found else element
        return found
