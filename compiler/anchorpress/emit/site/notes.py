"""The page of an assertion, distillate, source, topic or term."""

from collections import defaultdict
from typing import NamedTuple

from markupsafe import Markup

from anchorpress.emit.site.chains import Chain
from anchorpress.emit.site.hosting import Guests, HostWriter
from anchorpress.emit.site.markup import outline
from anchorpress.emit.site.navigation import index_path
from anchorpress.emit.site.prose import PageWriter
from anchorpress.emit.site.site import Site
from anchorpress.emit.site.views import NodeView, rivals
from anchorpress.graph.nodes import MARKER_KINDS, Node, Source

# A page shows all the sentences that cite its own node, and of those further up only so many.
_SENTENCES_FURTHER_UP = 5
_SHOWN_ELSEWHERE = ("contests", "superseded-by")


class SectionView(NamedTuple):
    id: str
    role: str
    title: str
    body: Markup


class Related(NamedTuple):
    node: NodeView
    note: str | None


class Part(NamedTuple):
    """A statement of a distillate or a piece of a source, with what rests directly on it."""

    chain: Markup
    above: list[NodeView]


class Dependant(NamedTuple):
    node: NodeView | None  # None for the sentences that cite the page's note or its parts
    sentences: list[NodeView]
    more: int


def note_page(site: Site, node: Node, path: str) -> bytes:
    edition, view = site.edition, site.view(node)
    guests = Guests(site, node)
    whole = HostWriter(site, guests, top=3).write(node.prose) if node.source else Markup()
    parts = edition.parts(node.id)
    beside = sections(site, node, PageWriter(site, top=3, titles=True))
    values = {
        "node": view,
        "index": site.file(index_path(node.kind)),
        "body": whole or (Markup() if view.title_is_text else view.body),
        "before": [section for section in beside if section.role == "lead"],
        "after": [section for section in beside if section.role != "lead"],
        "beneath": Chain(site, claim=guests.claim).beneath(node),
        # In a source's whole text, the passages that nothing rests on need no second showing.
        "parts": [
            _part(site, part, guests)
            for part in parts
            if not (whole and part.kind == "passage") or edition.above(part.id)
        ],
        "rivals": [Chain(site, claim=guests.claim).of(rival) for rival in rivals(site, node)],
        "dependants": dependants(site, node),
        "relations": relations(site, node),
        "rest": guests.rest(),
    }
    if node.source:
        values |= _source_values(site, node, node.source, whole)
    template = "source.html" if node.source else "note.html"
    return site.page(path, template, values, title=view.name, current=index_path(node.kind))


def sections(site: Site, node: Node, writer: PageWriter) -> list[SectionView]:
    text = site.text
    return [
        SectionView(
            f"section_{position}",
            section.role,
            "" if section.role == "lead" else section.title or text.word("section", section.role),
            writer.write(section.prose),
        )
        for position, section in enumerate(node.sections, 1)
        if section.prose
    ]


def relations(site: Site, node: Node) -> dict[str, list[Related]]:
    """The edges that are not grounding, both ways, by their label."""
    edition, text = site.edition, site.text
    groups: dict[str, dict[str, Related]] = defaultdict(dict)
    for edge in node.relations:
        # Links are in the text already. A dispute or a successor has a notice, but not for a note.
        if edge.kind != "links-to" and (edge.kind not in _SHOWN_ELSEWHERE or edge.note):
            related = Related(site.view(edition[edge.target]), edge.note)
            groups[text.word("relation", edge.kind)][edge.target] = related
    for other, edge in edition.incoming(node.id):
        if edge.kind != "contests" or edge.note:
            label = text.get(f"relation.{edge.kind}.inverse") or text(
                "relation.inverse", relation=text.word("relation", edge.kind)
            )
            groups[label][other.id] = Related(site.view(other), edge.note)
    return {label: list(group.values()) for label, group in groups.items()}


def dependants(site: Site, node: Node) -> list[Dependant]:
    """What rests on a note, up to the sentences. Parts of other notes on the way are skipped."""
    edition = site.edition
    own = [node, *edition.parts(node.id)]
    seen = {part.id for part in own}
    direct: dict[str, NodeView] = {}
    result = []
    pending = list(own)
    for position, lower in enumerate(pending):
        sentences = []
        for upper in edition.above(lower.id):
            if upper.kind in MARKER_KINDS:
                sentences.append(upper)
            elif upper.id not in seen:
                seen.add(upper.id)
                pending.append(upper)
        if position < len(own):
            direct |= {sentence.id: site.view(sentence) for sentence in sentences}
        elif sentences or lower.slug is not None:
            shown = [site.view(sentence) for sentence in sentences[:_SENTENCES_FURTHER_UP]]
            result.append(Dependant(site.view(lower), shown, len(sentences) - len(shown)))
    return [Dependant(None, list(direct.values()), 0), *result] if direct else result


def _part(site: Site, part: Node, guests: Guests) -> Part:
    above = [site.view(upper) for upper in site.edition.above(part.id)]
    return Part(Chain(site, claim=guests.claim).of(part), above)


def _source_values(site: Site, node: Node, source: Source, whole: Markup) -> dict[str, object]:
    computations = (part.computation for part in site.edition.parts(node.id))
    return {
        "source": source,
        "language": node.lang,
        "outline": outline(whole),
        "dataset": site.file(source.dataset) if source.dataset else None,
        "preview": site.edition.previews.get(node.id),
        "scripts": {run.script: run.code for run in computations if run and run.code},
    }
