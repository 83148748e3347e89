"""The page of an assertion, distillate, source, topic or term."""

from typing import NamedTuple

from markupsafe import Markup

from anchorpress.emit.site.chains import Chain
from anchorpress.emit.site.dependants import Dependants, parts_list, relations
from anchorpress.emit.site.hosting import Guests, HostWriter
from anchorpress.emit.site.navigation import index_path
from anchorpress.emit.site.prose import PageWriter
from anchorpress.emit.site.site import Site
from anchorpress.graph.nodes import Node, Source


class SectionView(NamedTuple):
    id: str
    role: str
    title: str
    body: Markup


def note_page(site: Site, node: Node, path: str) -> bytes:
    edition, view = site.edition, site.view(node)
    guests = Guests(site, node)
    whole = HostWriter(site, guests, top=3).write(node.prose) if node.source else Markup()
    # In a source's whole text, the passages that nothing rests on need no second showing.
    parts = [
        part
        for part in edition.parts(node.id)
        if not (whole and part.kind == "passage") or edition.above(part.id)
    ]
    beside = sections(site, node, PageWriter(site, top=3, titles=True))
    index = index_path(node.kind)
    values = {
        "node": view,
        "index": site.file(index),
        "body": whole or ("" if view.title_is_text else view.body),
        "before": [section for section in beside if section.role == "lead"],
        "after": [section for section in beside if section.role != "lead"],
        "beneath": Chain(site, claim=guests.claim).beneath(node),
        "parts": parts_list(site, parts, guests) if parts else "",
        "rivals": [Chain(site, claim=guests.claim).of(n) for n in site.cautions.rivals(node)],
        "dependants": site.shared(Dependants).of(node),
        "relations": relations(site, node),
        "rest": guests.rest(),
        "opening": site.panels("opening", node),
        "closing": site.panels("closing", node),
    }
    if node.source:
        values |= _source_values(site, node, node.source)
    template = "source.html" if node.source else "note.html"
    return site.page(path, template, values, title=view.name, current=index)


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


def _source_values(site: Site, node: Node, source: Source) -> dict[str, object]:
    computations = (part.computation for part in site.edition.parts(node.id))
    return {
        "source": source,
        "language": node.lang,
        "dataset": site.file(source.dataset) if source.dataset else None,
        "preview": site.edition.previews.get(node.id),
        "scripts": {run.script: run.code for run in computations if run and run.code},
    }
