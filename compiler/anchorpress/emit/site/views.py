"""A node as templates see it: every value resolved, worded and ready to show."""

from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

from anchorpress.emit.references import reference_inlines
from anchorpress.emit.site import standing
from anchorpress.emit.site.markup import escaped
from anchorpress.graph.nodes import EVIDENCE_KINDS, Node
from anchorpress.graph.prose import paragraph

if TYPE_CHECKING:
    from anchorpress.emit.site.site import Site


class Detail(NamedTuple):
    label: str
    value: str


class NodeView:
    """Cheap to make: a value is worked out when a template asks for it."""

    __slots__ = ("_node", "_site", "id", "kind", "title")

    def __init__(self, site: "Site", node: Node) -> None:
        self._site, self._node = site, node
        self.id, self.kind, self.title = node.id, node.kind, node.title

    @property
    def url(self) -> Markup:
        return self._site.url(self.id)

    @property
    def has_page(self) -> bool:
        return self._node.slug is not None

    @property
    def kind_label(self) -> str:
        return self._site.text.word("kind", self.kind)

    @property
    def role(self) -> str:
        """Whose words these are, for a reader who does not know the format."""
        return "" if self._node.withheld else self._site.text.get(f"role.{self.kind}")

    @property
    def name(self) -> str:
        """The title, or for a part of a note, that note's title and the place in it."""
        node = self._node
        if node.title:
            return node.title
        if node.kind == "missing":
            return node.id
        if node.part_of:
            local = node.id.partition("#^")[2] if node.id.startswith(node.part_of) else ""
            place = f"{self.kind_label} {local or node.number or ''}".strip()
            return f"{self._site.view(self._site.edition[node.part_of]).name} ({place})"
        return self._site.text("mark.withheld") if node.withheld else node.slug or self.kind_label

    @property
    def link(self) -> Markup:
        exact = f' data-title="{escaped(self.id)}"' if self.title else ""
        return Markup(f'<a href="{self.url}"{exact}>{escaped(self.name)}</a>')

    @property
    def badge(self) -> Markup:
        return standing.badge(self._site, self._node)

    @property
    def standing(self) -> standing.StandingView | None:
        own = self._node.standing
        return standing.describe_standing(self._site, self._node, own) if own else None

    @property
    def text(self) -> str:
        return self._node.text or ""

    @property
    def title_is_text(self) -> bool:
        return bool(self.title) and self.title == self._node.text

    @property
    def body(self) -> Markup:
        """The node's own words, in the element that says whose they are."""
        node = self._node
        if not node.text and not node.prose:
            return Markup()
        tag = "blockquote" if node.kind in ("passage", "quotation") else "div"
        exact = f' data-text="{escaped(node.id)}"' if node.text else ""
        home = self._site.edition[node.part_of] if node.part_of else node
        language = f' lang="{escaped(home.lang)}"' if home.lang else ""
        words = self._site.prose(node.prose or paragraph(self.text))
        return Markup(f'<{tag} class="ap-text"{exact}{language}>{words}</{tag}>')

    @property
    def origin(self) -> str:
        """The note that this is part of, and the headings that it stands under."""
        node = self._node
        if not node.part_of:
            return ""
        name = self._site.view(self._site.edition[node.part_of]).name
        return " › ".join([name, *(heading for heading in node.heading_path if heading != name)])

    @property
    def absence(self) -> str:
        """Why there is no text to show, if there is none."""
        node, text = self._node, self._site.text
        if node.kind == "missing":
            return text("missing.explained")
        if takedown := node.guard.takedown:
            date = text.date(takedown.date)
            return text("withheld.takedown", by=takedown.by, date=date, reason=takedown.reason)
        return text(f"withheld.{node.withheld}") if node.withheld else ""

    @property
    def facts(self) -> list[Detail]:
        text = self._site.text
        return [Detail(text.word("fact", f.key), text.date(f.value)) for f in self._node.facts]

    @property
    def reference(self) -> Markup:
        """Of a source, or of the source that a quotation is from."""
        node = self._node
        if node.kind == "quotation" and node.part_of:
            node = self._site.edition[node.part_of]
        return self._site.inlines(reference_inlines(node.source.record) if node.source else ())

    @property
    def script(self) -> str:
        return self._node.computation.script if self._node.computation else ""

    @property
    def outcome(self) -> str:
        return self._node.computation.outcome if self._node.computation else ""

    @property
    def sections(self) -> list[Detail]:
        text, write = self._site.text, self._site.prose
        return [
            Detail(section.title or text.get(f"section.{section.role}"), write(section.prose))
            for section in self._node.sections
            if section.prose
        ]

    @property
    def cautions(self) -> list[tuple[str, "NodeView"]]:
        """What contests this node or has replaced it, each with its label."""
        site, node = self._site, self._node
        return [
            (site.text(f"relation.{kind}"), site.view(other))
            for kind, find in (("contests", rivals), ("superseded-by", successors))
            for other in find(site, node)
        ]


def successors(site: "Site", node: Node) -> list[Node]:
    """What has replaced a note, or the source that a piece of evidence is from."""
    edition = site.edition
    if node.kind in EVIDENCE_KINDS and node.part_of:
        node = edition[node.part_of]
    replaced = [node]
    if node.kind == "source":
        replaced += [n for n, edge in edition.incoming(node.id) if edge.kind == "distils"]
    found = dict.fromkeys(new for old in replaced for new in old.related("superseded-by"))
    return [edition[successor] for successor in found]


def rivals(site: "Site", node: Node) -> list[Node]:
    """The other sides of a dispute, whichever side declared it."""
    declared = node.related("contests")
    declared += [n.id for n, edge in site.edition.incoming(node.id) if edge.kind == "contests"]
    return [site.edition[rival] for rival in dict.fromkeys(declared) if rival != node.id]
