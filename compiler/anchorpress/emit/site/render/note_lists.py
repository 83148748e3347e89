"""Render the lists on a note's page: its parts, what rests on it, and its relations."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from html import escape

from markupsafe import Markup

from anchorpress.emit.sentences import count_sentences
from anchorpress.emit.site.render.chains import ChainWriter
from anchorpress.emit.site.render.nodes import NodeHtml
from anchorpress.emit.site.render.note_rows import note_rows
from anchorpress.emit.site.render.urls import node_url
from anchorpress.model.nodes import MARKER_KINDS, Node

# A page shows all the sentences that cite its own node, and of those further up only so many.
_SENTENCES_FURTHER_UP = 5
_SHOWN_ELSEWHERE = ("contests", "superseded-by")


def parts_list(nodes: NodeHtml, parts: list[Node], chains: ChainWriter) -> Markup:
    """The statements of a distillate or the pieces of a source, with what rests on each."""
    above, row = nodes.edition.index.above, note_rows(nodes).of
    label = escape(nodes.text("note.supports"))
    html = []
    for part in parts:
        html.append(f'<div class="ap-part">{chains.of(part)}')
        if uppers := [upper for upper in above.get(part.id, ()) if upper != part.part_of]:
            html.append(f'<ul class="ap-above" aria-label="{label}">')
            for upper in uppers:
                html.append(f"<li>{label}: {row(upper)}</li>")
            html.append("</ul>")
        html.append("</div>\n")
    return Markup("".join(html))


class Dependants:
    """What rests on a note, up to the sentences."""

    def __init__(self, html: NodeHtml) -> None:
        self._html = html
        self._entries = lru_cache(8_000)(self._entry)

    def of(self, node: Node) -> Markup:
        edition = self._html.edition
        above, nodes = edition.index.above, edition.nodes
        pending = [node.id, *edition.index.parts.get(node.id, ())]
        own, seen = len(pending), set(pending)
        direct: dict[str, Node] = {}
        for position, lower in enumerate(pending):
            for upper in above.get(lower, ()):
                if nodes[upper].kind in MARKER_KINDS:
                    if position < own:
                        direct[upper] = nodes[upper]
                elif upper not in seen:
                    seen.add(upper)
                    pending.append(upper)
        notable = [n for n in pending[own:] if n in above or nodes[n].slug is not None]
        html = "".join(map(self._entries, notable))
        if direct:
            html = f'<div class="ap-dependant">{self._sentences(direct.values())}</div>\n{html}'
        return Markup(html)

    def _entry(self, node_id: str) -> str:
        """A node with the first sentences that cite it. An uncited part of a note is skipped."""
        html = self._html
        markers = [upper for upper in html.edition.above(node_id) if upper.kind in MARKER_KINDS]
        if not markers and html.edition.nodes[node_id].slug is None:
            return ""
        sentences = self._sentences(markers[:_SENTENCES_FURTHER_UP])
        if more := count_sentences(html.edition, (m.id for m in markers[_SENTENCES_FURTHER_UP:])):
            words = escape(html.text.count("note.more-sentences", more))
            sentences += (
                f'<p class="ap-origin"><a href="{node_url(html.edition, node_id)}">{words}</a></p>'
            )
        row = f'<p class="ap-row">{note_rows(html).of(node_id)}</p>'
        return f'<div class="ap-dependant">{row}{sentences}</div>\n'

    def _sentences(self, markers: Iterable[Node]) -> str:
        body, origin, badge = self._html.body, self._html.origin, self._html.queried_badge
        return "".join(
            [f'<div class="ap-sentence">{badge(m)}{body(m)}{origin(m)}</div>' for m in markers]
        )


def relations(nodes: NodeHtml, node: Node) -> Markup:
    """The edges that are not grounding, both ways, under their labels."""
    text, row = nodes.text, note_rows(nodes).of
    groups: dict[str, dict[str, str | None]] = defaultdict(dict)
    for edge in node.relations:
        # Links are in the text already. A dispute or a successor has a notice, but not for a note.
        if edge.kind != "links-to" and (edge.kind not in _SHOWN_ELSEWHERE or edge.note):
            groups[text.word("relation", edge.kind)][edge.target] = edge.note
    topics = node.related("in-topic")
    listed = set(node.related("links-to")) if node.kind == "topic" else ()
    for other, edge in nodes.edition.incoming(node.id):
        if edge.kind == "in-topic":
            if other.id not in listed:
                kinds = text.get(f"index.{other.kind}", other.kind)
                groups[f"{text('relation.in-topic.inverse')}: {kinds}"][other.id] = edge.note
        elif edge.kind == "links-to" and other.id in topics:
            continue
        elif edge.kind != "contests" or edge.note:
            label = text.get(f"relation.{edge.kind}.inverse") or text(
                "relation.inverse", relation=text.word("relation", edge.kind)
            )
            groups[label][other.id] = edge.note
    html = []
    for number, (label, group) in enumerate(groups.items(), 1):
        html.append(f'<h2 id="related_{number}">{escape(label)}</h2><ul class="ap-rows">')
        for other_id, note in group.items():
            remark = f'<p class="ap-standing">{escape(note)}</p>' if note else ""
            html.append(f'<li><p class="ap-row">{row(other_id)}</p>{remark}</li>\n')
        html.append("</ul>")
    return Markup("".join(html))
