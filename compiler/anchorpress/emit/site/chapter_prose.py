"""Write a chapter's prose, with its markers, the words that they cover, and its figures."""

import re
from collections import defaultdict
from html import escape
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from anchorpress.emit.site.changes.old_links import old_ids_html
from anchorpress.emit.site.render.cards import Cards
from anchorpress.emit.site.render.endnotes import Endnotes
from anchorpress.emit.site.render.fragment_ids import FragmentIds, NoteWriter
from anchorpress.emit.site.render.trace_marks import TraceMarks
from anchorpress.emit.site.site import Site
from anchorpress.emit.statuses import StatusLabel, weakest
from anchorpress.emit.traces import traces_of, tracing_marker
from anchorpress.model.captions import caption_markers, table_under
from anchorpress.model.nodes import Node
from anchorpress.model.prose import Block, Inline, Marker, Mention, Span, inline_text
from anchorpress.model.sentences import Sentence
from anchorpress.model.traces import Cell, Trace


class _CitedTable(NamedTuple):
    block: Block
    markers: list[Node]  # in its caption
    traces: dict[Cell | None, list[tuple[Trace, bool]]]


class ChapterWriter(NoteWriter):
    """Writes the prose, and collects a card and an endnote for each marker that it meets."""

    def __init__(self, site: Site, ids: FragmentIds, after: "ChapterWriter | None" = None) -> None:
        """`after` has written another chapter's words on the same page, and shares its cards."""
        super().__init__(site.html, ids)
        self._site = site
        self.cards: Cards = after.cards if after else Cards(site.html)
        self.endnotes: Endnotes = Endnotes(site.html, after.endnotes if after else None)
        self._traces = TraceMarks(site.text, self.cards.occurrences)
        self._sentences: dict[int, list[Sentence]] = {}  # by the identity of their block
        for sentence in site.edition.sentences.get(ids.note.id, ()):
            self._sentences.setdefault(id(sentence.block), []).append(sentence)
        self._in_posit = False
        self._cited_table: _CitedTable | None = None  # of the figure that is being written
        self._covering: _CitedTable | None = None  # the same, while its cells are

    def _block(self, block: Block) -> str:
        outer = self._cited_table, self._covering
        if block.kind == "figure":
            self._cited_table = self._with_cited_caption(block)
        elif block.kind == "table":
            self._covering = self._cited_table if self._is_cited_table(block) else None
        html = super()._block(block)
        self._cited_table, self._covering = outer
        return html

    def _container(self, block: Block, at: str) -> str:
        html = super()._container(block, at)
        own = self._sentences.get(id(block), ())
        if len(own) == 1 and block.kind == "paragraph" and own[0].id not in html:
            return f'<div id="{own[0].id}">{html}</div>'  # an embedded note has taken its place
        return html

    def _with_cited_caption(self, figure: Block) -> _CitedTable | None:
        markers = [self._edition[marker] for marker in caption_markers(figure)]
        if not markers or not (table := table_under(figure)):
            return None
        traces = defaultdict(list)
        for trace, quoted in traces_of(tracing_marker(markers)):
            traces[trace.cell].append((trace, quoted))
        return _CitedTable(table, markers, traces)

    def _is_cited_table(self, block: Block) -> bool:
        return self._cited_table is not None and block is self._cited_table.block

    def _attributes(self, block: Block) -> str:
        at = super()._attributes(block)
        if block.kind in ("row", "code") and (own := self._sentences.get(id(block))):
            at += " data-sentence" if block.anchor else f' id="{own[0].id}" data-sentence'
        if self._cited_table and self._is_cited_table(block):
            at += f" {self._covered('data-cells', self._cited_table.markers)}"
        return at

    def _cell(self, cell: Block, tag: str, place: Cell) -> str:
        if not (table := self._covering):
            return super()._cell(cell, tag, place)
        return self._traced(cell.inlines, table.markers, table.traces.get(place, []))

    def _traced(
        self, inlines: tuple[Inline, ...], markers: list[Node], traces: list[tuple[Trace, bool]]
    ) -> str:
        words = inline_text(inlines).strip() if traces else ""
        with self.marking(words, self._traces.of(markers, traces, inlines) if traces else ()):
            return self.inlines(inlines)

    def _words(self, block: Block) -> str:
        if self._in_posit:
            return self.inlines(block.inlines)
        if not (sentences := self._sentences.get(id(block))):
            return self._cited_and_bare(block.inlines)
        return "".join(
            f'<span id="{each.id}" data-sentence>{old_ids_html(self._edition, each)}'
            f"{self._cited_and_bare(each.inlines)}</span>"
            for each in sentences
        )

    def _cited_and_bare(self, inlines: tuple[Inline, ...]) -> str:
        """Words that no marker covers get an element too, so that the switch can show them."""
        html = []
        for cited, group in groupby(inlines, _is_cited):
            run = tuple(group)
            words = self.inlines(run)
            bare = not cited and re.search(r"\w", inline_text(run))
            html.append(f'<span class="ap-bare">{words}</span>' if bare else words)
        return "".join(html)

    def _span(self, span: Span) -> str:
        markers = [self._edition[marker] for marker in span.markers]
        exact = f' data-text="{escape(markers[0].id)}"' if markers[0].text else ""
        own = [each for each in traces_of(tracing_marker(markers)) if not each[0].cell]
        words = self._traced(span.inlines, markers, own)
        return f"<span {self._covered('data-covers', markers)}{exact}>{words}</span>"

    def _covered(self, attribute: str, markers: list[Node]) -> str:
        """What several markers cover is shaded as the weakest of them."""
        label = weakest(map(self._site.statuses.of, markers))
        ids = " ".join(self._edition.addresses.fragment(marker.id) or "" for marker in markers)
        return f'{attribute}="{escape(ids)}" {tone_attributes(label)}'

    def _marker(self, marker: Marker) -> str:
        site = self._site
        node = site.edition[marker.node]
        note = self.endnotes.of(node.number, node.rests_on)
        if node.kind == "posit":
            note.posit = note.posit or self._posit(node)
            card = self.cards.add(note.posit, node)
        else:
            card = self.cards.for_citation(node)
            self.endnotes.add_citation(note, node)
        note.add(node)
        if element_id := self._ids.claim(node):
            note.markers.append(element_id)
        status = site.statuses.of(node)
        return site.macro("card", "marker", site.view(node), element_id, note, card, status)

    def _mention(self, mention: Mention) -> str:
        if not mention.targets:
            return super()._mention(mention)
        note = self.endnotes.of(mention.number, mention.targets)
        card = self.cards.for_mention([self._site.edition[node] for node in mention.targets])
        return self._site.macro("card", "mention_marker", note, card)

    def _posit(self, node: Node) -> Markup:
        self._in_posit = True
        posit = node.posit
        texts = (self.write(posit.rationale), self.write(posit.question)) if posit else ("", "")
        self._in_posit = False
        return self._site.macro("chain", "posit", *texts)


def tone_attributes(status: StatusLabel) -> str:
    """What the style sheets know a label by. Templates have `macros.status.tone`."""
    return f'data-tone="{status.tone}"' + ' data-basis="declared"' * status.declared


def _is_cited(piece: Inline) -> bool:
    return isinstance(piece, Span | Marker)
