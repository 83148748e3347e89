"""Render the page of an assertion, distillate, source, topic or term."""

from html import escape

from markupsafe import Markup

from anchorpress.emit.labels import section_title
from anchorpress.emit.site.navigation import index_path
from anchorpress.emit.site.render.chains import ChainWriter
from anchorpress.emit.site.render.fragment_ids import FragmentIds, NoteWriter
from anchorpress.emit.site.render.note_lists import parts_list, relations
from anchorpress.emit.site.render.page_evidence import UnderWholeText
from anchorpress.emit.site.render.page_prose import PageWriter
from anchorpress.emit.site.render.urls import file_url
from anchorpress.emit.site.site import Site
from anchorpress.model.fragments import OPENING_ROLES
from anchorpress.model.nodes import Node, Source


def note_page(site: Site, node: Node, path: str) -> bytes:
    edition, view = site.edition, site.view(node)
    ids = FragmentIds(edition, node)
    whole = NoteWriter(site.html, ids, top=3).write(node.prose) if node.source else Markup()
    # In a source's whole text, the passages that nothing rests on are not shown again.
    parts = [
        part
        for part in edition.parts(node.id)
        if not (whole and part.kind == "passage") or edition.above(part.id)
    ]
    # A source that rests on its own passages shows them once, as its parts.
    inward = bool(parts) and all(edition[lower].part_of == node.id for lower in node.rests_on)
    index, writer = index_path(node.kind), PageWriter(site.html, node, top=3, parts=True)
    chains = ChainWriter(site.html, claim=ids.claim)
    listing = (
        ChainWriter(site.html, UnderWholeText(site.html), claim=ids.claim) if whole else chains
    )
    values: dict[str, object] = {
        "node": view,
        "index": file_url(index),
        "body": whole or ("" if node.title == view.text else writer.own_text(node)),
        **sections(site, node, writer),
        "beneath": "" if inward else chains.beneath(node),
        "parts": parts_list(site.html, parts, listing) if parts else "",
        "rivals": [*map(chains.of, site.cautions.rivals(node))],
        "dependants": site.dependants.of(node),
        "relations": relations(site.html, node),
        "rest": ids.remaining(chains),
        "panels": site.panels("closing", node),
    }
    if node.source:
        values |= _source_values(site, node, node.source)
    template = "source.html" if node.source else "note.html"
    styles = ["assets/css/changes.css"] if node.source else []
    return site.page(path, template, values, title=view.name, current=index, styles=styles)


def sections(site: Site, node: Node, writer: PageWriter) -> dict[str, Markup]:
    """A note's sections: the lead, which comes `before` its main text, and the rest `after`."""
    text, before, after = site.text, "", ""
    for position, section in enumerate(node.sections, 1):
        if not section.prose:
            continue
        html = f'<div data-section="{escape(section.role)}">{writer.html(section.prose)}</div>\n'
        if hint := text.get(f"section.{section.role}.hint"):
            html = f'<p class="ap-hint">{escape(hint)}</p>{html}'
        if section.role in OPENING_ROLES:
            before += html
        else:
            title = escape(section_title(section, text))
            after += f'<h2 id="section_{position}">{title}</h2>{html}'
    return {"before": Markup(before), "after": Markup(after)}


def _source_values(site: Site, node: Node, source: Source) -> dict[str, object]:
    parts = site.edition.parts(node.id)
    computations = (part.computation for part in parts)
    return {
        "source": source,
        "left_out": [
            (site.text(f"reference.{variable}"), words)
            for variable, words in site.references.left_out(node.id)
            if source.type == "publication"  # another source's record only repeats its facts
        ],
        "originals": site.html.tally(node.id) if any(part.original for part in parts) else "",
        "language": node.lang,
        "outline": site.panels("outline", node),
        "dataset": file_url(source.dataset) if source.dataset else None,
        "original_file": file_url(path) if (path := site.edition.originals.get(node.id)) else None,
        "preview": site.edition.previews.get(node.id),
        "scripts": {run.script: run.code for run in computations if run and run.code},
    }
