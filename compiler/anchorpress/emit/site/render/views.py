"""A node as templates see it: every value resolved, worded and ready to show."""

from html import escape
from typing import NamedTuple

from markupsafe import Markup

from anchorpress.emit.site.render.nodes import NodeHtml
from anchorpress.model.nodes import Node


class Detail(NamedTuple):
    label: str
    value: str


class NodeView:
    """Cheap to make: a value is worked out when a template asks for it."""

    __slots__ = ("_html", "_node", "id", "kind", "title")

    def __init__(self, html: NodeHtml, node: Node) -> None:
        self._html, self._node = html, node
        self.id, self.kind, self.title = node.id, node.kind, node.title

    @property
    def url(self) -> Markup:
        return self._html.url(self.id)

    @property
    def kind_label(self) -> str:
        return self._html.text.word("kind", self._node.label)

    @property
    def role(self) -> str:
        """Whose words these are, for a reader who does not know the format."""
        return "" if self._node.withheld else self._html.text.get(f"role.{self._node.label}")

    @property
    def name(self) -> str:
        return self._html.labels.name(self._node)

    @property
    def link(self) -> Markup:
        return Markup(self._html.link(self._node))

    @property
    def badge(self) -> Markup:
        return Markup(self._html.badge(self._node))

    @property
    def details(self) -> Markup:
        return Markup(self._html.details(self._node))

    @property
    def text(self) -> str:
        return self._node.text or ""

    @property
    def title_is_text(self) -> bool:
        return bool(self.title) and self.title == self._node.text

    @property
    def body(self) -> Markup:
        return Markup(self._html.body(self._node))

    @property
    def absence(self) -> str:
        return self._html.labels.absence(self._node)

    @property
    def facts(self) -> list[Detail]:
        text = self._html.text
        return [Detail(*text.fact(fact)) for fact in self._node.facts]

    @property
    def fact_list(self) -> Markup:
        """The items of a `dl`."""
        worded = map(self._html.text.fact, self._node.facts)
        items = [f"<div><dt>{escape(k)}</dt><dd>{escape(v)}</dd></div>" for k, v in worded]
        return Markup("".join(items))

    @property
    def heading(self) -> Markup:
        exact = f' data-title="{escape(self.id)}"' if self.title else ""
        if self.title_is_text:
            exact += f' data-text="{escape(self.id)}"'
        return Markup(f"<h1{exact}>{escape(self.name)}</h1>")

    @property
    def status(self) -> Markup:
        """What stands under a page's heading: the badge with its meaning, and any caution."""
        html, node = self._html, self._node
        details, absence = html.details(node), self.absence
        badge = f'<div class="ap-status">{html.badge(node)} {details}</div>'
        notice = absence and f'<p class="ap-notice">{escape(absence)}</p>'
        return Markup(f"{details and badge}{notice}{html.cautions(node)}")

    @property
    def reference(self) -> Markup:
        """Of a source, or of the source that a quotation is from."""
        node = self._node
        if node.kind == "quotation" and node.part_of:
            node = self._html.edition[node.part_of]
        return Markup(self._html.reference(node.id))

    @property
    def script(self) -> str:
        return self._node.computation.script if self._node.computation else ""

    @property
    def outcome(self) -> str:
        return self._node.computation.outcome if self._node.computation else ""

    @property
    def sections(self) -> Markup:
        return Markup(self._html.sections(self._node))
