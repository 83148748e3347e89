"""Build the nodes for a concept: a chapter, and a citation for each footnote marker."""

from dataclasses import dataclass, field
from datetime import datetime

from msgspec.structs import replace

from anchorpress.formats.ksor.link.governance import facts_of, status_of
from anchorpress.formats.ksor.link.links import FlawedLink, Links
from anchorpress.formats.ksor.link.sources import source_node
from anchorpress.formats.ksor.link.statuses import lifecycle, privacy_of
from anchorpress.formats.ksor.read.concepts import Concept
from anchorpress.formats.ksor.read.files import Record, concept_of
from anchorpress.model.markers import place_markers
from anchorpress.model.nodes import Node, Relation, Section
from anchorpress.model.prose import (
    Inline,
    Marker,
    Prose,
    inline_text,
    paragraph,
    plain_text,
    rewrite,
    rewrite_inlines,
)
from anchorpress.parsing.sentences import wrap_cited_words


@dataclass
class LinkedRecord:
    nodes: dict[str, Node] = field(default_factory=dict)
    flawed: dict[str, list[FlawedLink]] = field(default_factory=dict)  # by the path of their file


def link_record(record: Record, as_of: datetime) -> LinkedRecord:
    linked, sources = LinkedRecord(), dict[str, Node]()
    for concept in record.concepts.values():
        chapter = _Chapter(record, concept)
        linked.nodes |= {node.id: node for node in chapter.nodes(as_of)}
        linked.flawed[concept.path] = chapter.links.flawed
        sources |= {source.id: source for source in chapter.sources}
    for summary in record.summaries:
        if parent := record.concepts.get(concept_of(summary.path)):
            links = Links(record, parent)
            links.prose(summary.body)
            linked.flawed[summary.path] = links.flawed
    # Sorted by ID, since the order of first use would depend on hidden concepts.
    linked.nodes |= dict(sorted(sources.items()))
    return linked


def mark_pages_only(nodes: dict[str, Node], doubtful: set[str | None]) -> dict[str, Node]:
    """Set `pages_only` on concepts in `doubtful` files, and on the parts of pages-only concepts."""
    kept = {
        node.id
        for node in nodes.values()
        if node.kind == "chapter" and (node.privacy.pages_only or node.path in doubtful)
    }
    return {
        name: replace(node, privacy=replace(node.privacy, pages_only=True))
        if node.owner in kept
        else node
        for name, node in nodes.items()
    }


class _Chapter:
    def __init__(self, record: Record, concept: Concept) -> None:
        self._record, self._concept, self._id = record, concept, concept.stable_id
        self.links = Links(record, concept)
        entries = [entry for entry in concept.sources if entry.mapping]
        self.sources = [source_node(entry, self.links) for entry in entries]
        self._keyed: dict[str, tuple[str, Node]] = {}
        for entry, source in zip(entries, self.sources, strict=True):
            key = entry.get("id").text or ""
            self._keyed.setdefault(key.casefold(), (key, source))
        self._notes = {
            note.label: _without_markers(self.links.prose(note.prose))
            for note in reversed(concept.footnotes)
        }
        self._numbers: dict[str, int] = {}
        self._missing: list[Node] = []

    def nodes(self, as_of: datetime) -> list[Node]:
        record, concept = self._record, self._concept
        title = " ".join((concept.fields.get("title").text or concept.id).split())
        body = wrap_cited_words(self.links.prose(_below_title(concept.body, title)))
        prose, markers = place_markers(self._id, body, self._citation)
        state = lifecycle(concept, record, as_of)
        description = paragraph(" ".join((concept.fields.get("description").text or "").split()))
        chapter = Node(
            id=self._id,
            kind="chapter",
            owner=self._id,
            slug=concept.id,
            path=concept.path,
            line=1,
            title=title,
            text=plain_text(prose),
            prose=prose,
            sections=(Section("lead", "", description),),
            relations=self._relations(),
            status_info=status_of(concept, record, state),
            facts=facts_of(concept, record, as_of),
            privacy=replace(privacy_of(concept, record), pages_only=state != "stable"),
        )
        return [chapter, *markers, *self._missing]

    def _relations(self) -> tuple[Relation, ...]:
        concept = self._concept
        listed = self.sources if self._record.instance.shows_governance else []
        relations = [Relation("has-source", name) for name in dict.fromkeys(s.id for s in listed)]
        successor = self._record.concepts.get(concept.successor or "")
        if concept.status == "deprecated" and successor and successor is not concept:
            relations.append(Relation("superseded-by", successor.stable_id))
        return tuple(relations)

    def _citation(self, label: str) -> Node:
        key, source = self._keyed.get(label) or (label, self._unkeyed(label))
        note = self._notes.get(label)
        return Node(
            id="",
            kind="citation",
            owner=self._id,
            part_of=self._id,
            rests_on=(source.id,),
            sections=(Section("footnote", "", note),) if note else (),
            number=self._numbers.setdefault(label, len(self._numbers) + 1),
            handle=key,
        )

    def _unkeyed(self, label: str) -> Node:
        node = Node(
            id=f"{self._id}/footnote/{label}", kind="missing", owner=self._id, title=f"[^{label}]"
        )
        self._missing.append(node)
        return node


def _below_title(body: Prose, title: str) -> Prose:
    """Drop a first heading that repeats the `title` key, or else demote it to level 2."""
    if not body or body[0].kind != "heading" or body[0].level != 1:
        return body
    plain = all(not isinstance(piece, Marker) for piece in body[0].inlines)
    repeats = plain and inline_text(body[0].inlines).strip() == title
    return body[1:] if repeats else (replace(body[0], level=2), *body[1:])


def _without_markers(prose: Prose) -> Prose:
    def as_typed(piece: Inline) -> Inline:
        return f"[^{piece.node}]" if isinstance(piece, Marker) else piece

    return rewrite(prose, lambda block: rewrite_inlines(block, as_typed))
