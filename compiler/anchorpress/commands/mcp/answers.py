"""Answer the four MCP tools: `search`, `outline`, `read` and `trace`."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import NamedTuple, get_args

from anchorpress.bundle.schema import Edge, Node
from anchorpress.commands.mcp import node_details
from anchorpress.commands.mcp.catalogue import Catalogue
from anchorpress.commands.mcp.node_summary import Item, NodeView, quoted, truncate
from anchorpress.commands.mcp.paging import page
from anchorpress.commands.mcp.search import Hit, Index
from anchorpress.commands.mcp.tools import Outline, Read, Request, Search, Trace
from anchorpress.model.nodes import Kind
from anchorpress.support.errors import AnchorpressError

_WHOLE_TEXT = 1_000


class _Step(NamedTuple):
    depth: int
    origin: Node
    edge: Edge
    node: Node
    repeated: bool


class Answers:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue, self._bundle = catalogue, catalogue.bundle

    def to(self, request: Request) -> Item:
        """Raises AnchorpressError, with a message for the caller."""
        view = NodeView(self._catalogue, self._catalogue.floor_for(request.min_status))
        if isinstance(request, Search):
            return self._search(request, view)
        if isinstance(request, Outline):
            return self._outline(request, view)
        if isinstance(request, Read):
            return self._read(request, view)
        assert isinstance(request, Trace)
        return self._trace(request, view)

    def _search(self, request: Search, view: NodeView) -> Item:
        wanted = self._of_kind(request.kind)
        shown: dict[str, Hit] = {}
        hidden: dict[str, Node] = {}
        for hit in self._index.find(request.query):
            if not wanted(hit.node):
                continue
            if view.shows_text(hit.node) if hit.whole_text else view.passes(hit.node):
                shown.setdefault(hit.node.id, hit)
            else:
                hidden[hit.node.id] = hit.node
        under = [node for node in hidden.values() if node.id not in shown]
        head: Item = {"found": bool(shown), "hidden": self._counted(under)}
        if not shown:
            head["message"] = (
                "Nothing found at or above the minimum status. `hidden` counts the lower matches."
                if under
                else "Nothing found. No text has all of these words: try fewer or other ones."
            )

        def item(hit: Hit) -> Item:
            # A short text is given whole: cut off, it may lose the very words that qualify it.
            text = hit.node.text if hit.whole_text else None
            text = text if text and len(text) <= _WHOLE_TEXT else None
            result = view.describe(hit.node, text, _WHOLE_TEXT)
            excerpt = self._index.excerpt(hit, request.query)
            if excerpt.strip("…") not in (text or ""):
                result["quoted"] = result.get("quoted", {}) | quoted({"excerpt": excerpt})
            return result

        return page(view, head, list(shown.values()), item, request)

    def _outline(self, request: Outline, view: NodeView) -> Item:
        if request.id is None:
            project, nodes = self._bundle.project, self._notes
            about = quoted({"title": project.title, "description": project.description})
            head: Item = {"report": {"quoted": about}}
        else:
            node = self._node(request.id, view)
            members = (edge.source for edge in self._bundle.edges_to(node.id, "in-topic"))
            nodes = self._catalogue.available(self._bundle.parts(node.id))
            nodes += filter(None, map(self._catalogue.nodes.get, members))
            head = {"node": view.describe(node)}
        nodes = list(filter(self._of_kind(request.kind), nodes))
        shown = list(filter(view.passes, nodes))
        head["kinds"] = dict(Counter(node.kind for node in shown))
        head["hidden"] = self._counted(node for node in nodes if not view.passes(node))
        return page(
            view, head, shown, lambda n: view.describe(n, None if n.title else n.text), request
        )

    def _read(self, request: Read, view: NodeView) -> Item:
        node = self._node(request.id, view)
        entries: list[Item | tuple[Edge, Node]] = [*node_details.contents(view, node)]
        entries += node_details.links(view, node)

        def item(entry: Item | tuple[Edge, Node]) -> Item:
            return entry if isinstance(entry, dict) else node_details.link_item(view, *entry)

        return page(view, {"node": view.describe(node)}, entries, item, request)

    def _trace(self, request: Trace, view: NodeView) -> Item:
        node = self._node(request.id, view)
        down = request.direction == "down"
        steps = self._steps(node, down=down)
        reached = {step.node.id: step.node for step in steps}.values()
        under = (n for n in self._catalogue.available(reached) if not view.passes(n))
        head: Item = {"node": self._traced(view, node), "hidden": self._counted(under)}
        if not steps:
            head["message"] = "It rests on nothing." if down else "Nothing rests on it."

        def item(step: _Step) -> Item:
            link = {"depth": step.depth, "from": step.origin.id, "link": step.edge.kind}
            if step.repeated:
                link |= view.name(step.node) | {"repeated": True}
            else:
                link |= self._traced(view, step.node)
            return link | node_details.judgements(view, step.edge)

        return page(view, head, steps, item, request)

    def _traced(self, view: NodeView, node: Node) -> Item:
        long = node.kind in ("chapter", "source")
        result = view.describe(node, None if long else node.text, _WHOLE_TEXT)
        # What is cited as a whole is shown by its summary, as on its card in the site.
        summary = "\n\n".join(part.text for part in node.sections if part.role == "summary")
        if summary and view.passes(node) and view.shows_text(node):
            result["quoted"] = result.get("quoted", {}) | quoted({"summary": summary}, _WHOLE_TEXT)
            result |= {"truncated": True} if len(summary) > _WHOLE_TEXT else {}
        return result

    def _steps(self, start: Node, *, down: bool) -> list[_Step]:
        """Depth first. A note is traced through its parts, and each node is expanded once."""
        bundle, available = self._bundle, self._catalogue.nodes
        edges = bundle.edges_from if down else bundle.edges_to

        def onward(node: Node, depth: int) -> list[_Step]:
            ends = [(e, e.target if down else e.source) for e in edges(node.id, "rests-on")]
            if node is start:
                parts = bundle.edges_to(node.id, "part-of")
                every = (
                    down and node.kind == "chapter"
                )  # posits too, to show that they cite nothing
                ends += ((e, e.source) for e in parts if every or edges(e.source, "rests-on"))
            # Going down, a link to a `pages_only` node is listed, or evidence would seem absent.
            known = bundle.nodes if down else available
            return [
                _Step(depth, node, e, known[end], False) for e, end in ends[::-1] if end in known
            ]

        steps, seen, pending = [], {start.id}, onward(start, 1)
        while pending:
            step = pending.pop()
            steps.append(step._replace(repeated=step.node.id in seen))
            if step.node.id not in seen and step.node.id in available:
                seen.add(step.node.id)
                pending += onward(step.node, step.depth + 1)
        return steps

    def _node(self, node_id: str, view: NodeView) -> Node:
        node = self._catalogue.nodes.get(node_id)
        if node is None:
            raise AnchorpressError("No node has this ID. `search` and `outline` give IDs.")
        if not view.passes(node):
            status = self._bundle.status(node_id) or "none"
            raise AnchorpressError(
                f"This node has the status {status}, and the minimum is {view.floor.status}."
            )
        return node

    def _counted(self, hidden: Iterable[Node]) -> Item:
        nodes = list(hidden)
        return {
            "below_floor": len(nodes),
            "contested": sum(map(self._catalogue.is_contested, nodes)),
        }

    def _of_kind(self, kind: str | None) -> Callable[[Node], bool]:
        if kind is not None and kind not in self._kinds:
            raise AnchorpressError(f"Unknown kind. Use: {truncate(', '.join(self._kinds))}.")
        return lambda node: kind in (None, node.kind)

    @cached_property
    def _kinds(self) -> list[str]:
        found = (node.kind for node in self._catalogue.nodes.values())
        return list(dict.fromkeys([*get_args(Kind), *found]))

    @cached_property
    def _notes(self) -> list[Node]:
        """The nodes that have a page of their own."""
        order = {chapter: place for place, chapter in enumerate(self._bundle.project.chapters)}
        notes = (node for node in self._catalogue.nodes.values() if "#" not in node.url)
        return sorted(notes, key=lambda n: (self._kinds.index(n.kind), order.get(n.id, 0)))

    @cached_property
    def _index(self) -> Index:
        return Index(self._catalogue)
