"""Build a chapter's nodes: the chapter, and a citation or posit for each footnote marker."""

from msgspec.structs import replace

from anchorpress.formats.vault.link.anchors import VaultLinker
from anchorpress.formats.vault.link.check_dates import CheckDates
from anchorpress.formats.vault.link.nodes import anchor_target, missing_node
from anchorpress.formats.vault.link.statuses import own_status
from anchorpress.formats.vault.read.footnotes import keyword_of, split_posit
from anchorpress.formats.vault.read.notes import VaultNote
from anchorpress.model.markers import place_markers
from anchorpress.model.nodes import Node, Posit, Section, facts
from anchorpress.model.prose import (
    Inline,
    Link,
    Marker,
    Mention,
    Prose,
    piece_text,
    pieces,
    plain_text,
    rewrite,
    rewrite_inlines,
)
from anchorpress.parsing.footnotes import Footnote
from anchorpress.parsing.sentences import wrap_cited_words
from anchorpress.project.note_node import page_node
from anchorpress.support.patterns import regex

_ONLY_JOINS_LINKS = regex(r"Grounded\sin(?:\W|\b(?:and|und|in)\b)*")


def chapter_nodes(note: VaultNote, dates: CheckDates, linker: VaultLinker) -> list[Node]:
    linker.field("assertions", note.fields.get("assertions"))
    footnotes = _Footnotes(note, linker)
    prose, markers = place_markers(
        note.id, wrap_cited_words(linker.prose(note.body)), footnotes.describe
    )
    markers = footnotes.with_mentions(markers)
    chapter = page_node(
        note,
        "chapter",
        linker,
        text=plain_text(prose),
        prose=prose,
        facts=facts(part=note.text_of("part")),
        status_info=own_status(note, dates, dead_anchor=bool(footnotes.missing)),
    )
    return [chapter, *markers, *footnotes.missing]


class _Footnotes:
    """Builds a node for each footnote label, numbered in order of first use."""

    def __init__(self, note: VaultNote, linker: VaultLinker) -> None:
        self._chapter = note.id
        self._linker = linker
        self.missing: list[Node] = []
        self._numbers: dict[str, int] = {}
        self._templates: dict[str, Node] = {}
        for footnote in note.footnotes:
            self._templates.setdefault(footnote.label, self._template(footnote))

    def describe(self, label: str) -> Node:
        if label not in self._templates:
            self._templates[label] = self._ungrounded(label)
        number = self._numbers.setdefault(label, len(self._numbers) + 1)
        return replace(self._templates[label], number=number)

    def with_mentions(self, markers: list[Node]) -> list[Node]:
        """Resolve markers inside footnotes, once every marker in the text has its ID."""
        first_use = {marker.number: marker.id for marker in reversed(markers)}

        def mention(piece: Inline) -> Inline:
            if not isinstance(piece, Marker):
                return piece
            meant = self.describe(piece.node)
            posit = (first_use[meant.number],) if meant.number in first_use else ()
            return Mention(meant.number, meant.rests_on or posit)

        def linked(prose: Prose) -> Prose:
            return rewrite(prose, lambda block: rewrite_inlines(block, mention))

        return [
            replace(
                marker,
                posit=marker.posit
                and Posit(linked(marker.posit.rationale), linked(marker.posit.question)),
                sections=tuple(replace(part, prose=linked(part.prose)) for part in marker.sections),
            )
            if marker.posit or marker.sections
            else marker
            for marker in markers
        ]

    def _template(self, footnote: Footnote) -> Node:
        node = Node(id="", kind="citation", owner=self._chapter, part_of=self._chapter)
        if (keyword := keyword_of(footnote)) == "posit":
            posit = Posit(*split_posit(self._linker.prose(footnote.prose)))
            return replace(node, kind="posit", posit=posit)
        links = [piece for piece in pieces(footnote.prose) if isinstance(piece, Link)]
        if keyword is None or not links:
            own_words = Section("footnote", "", self._linker.prose(footnote.prose))
            return replace(self._ungrounded(footnote.label), sections=(own_words,))
        anchors = [self._linker.link("footnote", link) for link in links]
        targets = [anchor_target(a, "assertion", self._linker, self.missing) for a in anchors]
        node = replace(node, rests_on=tuple(dict.fromkeys(targets)))
        rest = "".join(piece_text(p) for p in pieces(footnote.prose) if not isinstance(p, Link))
        if _ONLY_JOINS_LINKS.fullmatch(rest):
            return node
        # Keep the author's extra words, without recording the anchors twice.
        recorded = len(self._linker.anchors)
        prose = self._linker.prose(footnote.prose)
        del self._linker.anchors[recorded:]
        return replace(node, sections=(Section("footnote", "", prose),))

    def _ungrounded(self, label: str) -> Node:
        target = missing_node(self._chapter, f"{self._chapter}/footnote/{label}")
        self.missing.append(replace(target, title=f"[^{label}]"))
        owner = self._chapter
        return Node(id="", kind="citation", owner=owner, part_of=owner, rests_on=(target.id,))
