"""A node as templates see it: every value resolved, worded and ready to show."""

from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

from anchorpress.emit.site import statuses
from anchorpress.emit.site.render.markup import escaped
from anchorpress.model.nodes import Node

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
    def kind_label(self) -> str:
        return self._site.text.word("kind", self._node.label)

    @property
    def role(self) -> str:
        """Whose words these are, for a reader who does not know the format."""
        return "" if self._node.withheld else self._site.text.get(f"role.{self._node.label}")

    @property
    def name(self) -> str:
        return self._site.labels.name(self._node)

    @property
    def link(self) -> Markup:
        return Markup(self._site.labels.link(self._node))

    @property
    def badge(self) -> Markup:
        return Markup(self._site.labels.badge(self._node))

    @property
    def details(self) -> Markup:
        return Markup(self._site.steps.details(self._node))

    @property
    def standing(self) -> statuses.StandingText | None:
        own = self._node.standing
        return statuses.describe_standing(self._site, self.kind, own) if own else None

    @property
    def text(self) -> str:
        return self._node.text or ""

    @property
    def title_is_text(self) -> bool:
        return bool(self.title) and self.title == self._node.text

    @property
    def body(self) -> Markup:
        return Markup(self._site.labels.body(self._node))

    @property
    def origin(self) -> str:
        return self._site.labels.origin(self._node)

    @property
    def absence(self) -> str:
        """Why there is no text to show, if there is none."""
        node, text = self._node, self._site.text
        if node.kind == "missing":
            return text("missing.explained")
        if takedown := node.privacy.takedown:
            date = text.date(takedown.date)
            return text("withheld.takedown", by=takedown.by, date=date, reason=takedown.reason)
        return text(f"withheld.{node.withheld}") if node.withheld else ""

    @property
    def facts(self) -> list[Detail]:
        text = self._site.text
        return [Detail(*text.fact(fact)) for fact in self._node.facts]

    @property
    def fact_list(self) -> Markup:
        """The items of a `dl`."""
        worded = map(self._site.text.fact, self._node.facts)
        items = [f"<div><dt>{escaped(k)}</dt><dd>{escaped(v)}</dd></div>" for k, v in worded]
        return Markup("".join(items))

    @property
    def heading(self) -> Markup:
        exact = f' data-title="{escaped(self.id)}"' if self.title else ""
        if self.title_is_text:
            exact += f' data-text="{escaped(self.id)}"'
        return Markup(f"<h1{exact}>{escaped(self.name)}</h1>")

    @property
    def status(self) -> Markup:
        """What stands under a page's heading: the badge with its meaning, and any caution."""
        site, node = self._site, self._node
        details, absence = site.steps.details(node), self.absence
        badge = f'<div class="ap-status">{site.labels.badge(node)} {details}</div>'
        notice = absence and f'<p class="ap-notice">{escaped(absence)}</p>'
        return Markup(f"{details and badge}{notice}{site.steps.cautions(node)}")

    @property
    def reference(self) -> Markup:
        """Of a source, or of the source that a quotation is from."""
        node = self._node
        if node.kind == "quotation" and node.part_of:
            node = self._site.edition[node.part_of]
        return Markup(self._site.labels.reference(node.id))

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
        site = self._site
        found = site.cautions.of(self._node)
        return [(site.text(f"relation.{kind}"), site.view(other)) for kind, other in found]
