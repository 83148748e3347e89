"""Name and describe nodes in plain text."""

from functools import cache, partial

from anchorpress.emit.interface_text import Text
from anchorpress.emit.removed_links import heading_words, node_words
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import MARKER_KINDS, Node, Section
from anchorpress.model.prose import Block, Marker

# These say where and when a note was filed, and nothing of its content.
FILE_FACTS = ("created", "updated", "part")


class Labels:
    def __init__(self, edition: Graph, text: Text) -> None:
        self._graph, self._nodes, self._text = edition, edition.nodes, text
        self._kinds = cache(partial(text.word, "kind"))
        self._kind_names = cache(self._names_of_kind)

    def kind(self, node: Node) -> str:
        return self._kinds(node.label)

    def role(self, node: Node) -> str:
        """Whose words these are, for a reader who does not know the format."""
        return "" if node.withheld else self._text.get(f"role.{node.label}")

    def name(self, node: Node) -> str:
        """The title, or for a part of a note, that note's title and the place in it."""
        if node.title:
            return heading_words(self._text, node, node.title) if node.redacted else node.title
        if node.kind == "missing":
            return node.id
        kind = self.kind(node)
        if node.part_of:
            local = node.id.partition("#^")[2] if node.id.startswith(node.part_of) else ""
            says_kind = local.casefold() in self._kind_names(node.label)
            name = "" if says_kind else local or node.number or ""
            place = f"{kind} {name}".strip()
            return f"{self.name(self._nodes[node.part_of])} ({place})"
        return self._text("mark.withheld") if node.withheld else node.slug or kind

    def _names_of_kind(self, label: str) -> tuple[str, str]:
        return self._kinds(label).casefold(), self._text.english(f"kind.{label}").casefold()

    def origin(self, node: Node) -> str:
        """The note that a node is part of and the headings above it, or else its own name."""
        if not node.part_of:
            return self.name(node)
        name = self.name(self._nodes[node.part_of])
        if not node.heading_path:
            return name
        return " › ".join([name, *[heading for heading in self.headings(node) if heading != name]])

    def headings(self, node: Node) -> list[str]:
        if not node.redacted:
            return [*node.heading_path]
        return [heading_words(self._text, node, heading) for heading in node.heading_path]

    def words(self, node: Node) -> str:
        """Its text as a reader is to see it."""
        return node_words(self._graph, self._text, node)

    def place(self, node: Node) -> str:
        """Where a query is. Sentences may share a number, so a sentence goes by its words."""
        if node.kind in MARKER_KINDS and node.text:
            return f"{self._text('card.note', number=node.number)}: {self.words(node)}"
        return self.name(node)

    def header_absence(self, node: Node) -> str:
        """Said of a table's row whose header may not be shown."""
        return self._text("table.header-withheld") if node.header_withheld else ""

    def absence(self, node: Node) -> str:
        """Why there is no text to show, if there is none."""
        text = self._text
        if node.kind == "missing":
            return text("missing.explained")
        if takedown := node.privacy.takedown:
            date = text.date(takedown.date)
            return text("withheld.takedown", by=takedown.by, date=date, reason=takedown.reason)
        return text(f"withheld.{node.withheld}") if node.withheld else ""


def section_title(section: Section, text: Text) -> str:
    """A format spells the headings of its own sections in English, whatever a note's language."""
    label = text.word("section", section.role)
    fixed = section.role != "other" and text.is_translated(f"section.{section.role}")
    return label if fixed else section.title or label


def callout_label(callout: Block, text: Text) -> str:
    return text.word("callout", callout.info)


def aside_label(aside: Block, text: Text) -> str:
    """An aside with a footnote of its own claims what that footnote does."""
    cited = any(isinstance(piece, Marker) for piece in aside.inlines)
    return text("aside.cited" if cited else "aside.label", letter=aside.info)
