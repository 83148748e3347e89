"""Render a chapter's evidence sidecar and its page of quotations."""

from html import escape
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from anchorpress.emit.site.chapters import chapter_head, markers_of
from anchorpress.emit.site.notes import sections
from anchorpress.emit.site.render.chains import ChainWriter, sources_under, uncompared
from anchorpress.emit.site.render.nodes import NodeView
from anchorpress.emit.site.render.page_evidence import PageEvidence
from anchorpress.emit.site.render.page_prose import PageWriter
from anchorpress.emit.site.render.steps import steps_of
from anchorpress.emit.site.render.urls import file_url
from anchorpress.emit.site.site import Site
from anchorpress.emit.verdicts import links
from anchorpress.model.nodes import Node

# A chain of more nodes than this is given once and referred to after that, so that the size of a
# sidecar is the sum of its sentences and chains and not their product.
_LONGEST_REPEATED = 24


class Sidecar:
    """What every form of the sidecar holds, in order."""

    def __init__(self, site: Site, chapter: Node) -> None:
        self._site = site
        markers = markers_of(site, chapter)
        self.citations = [marker for marker in markers if marker.kind == "citation"]
        self.posits = [marker for marker in markers if marker.kind == "posit"]
        name = site.labels.name(chapter)
        self.sections = [
            (" › ".join(h for h in path if h != name) or site.text("sidecar.opening"), list(group))
            for path, group in groupby(self.citations, site.labels.headings)
        ]
        beneath = site.edition.all_beneath(self.citations)
        self.disputes = site.cautions.disputes(beneath)
        sides = [side for dispute in self.disputes for side in dispute]
        self.references = site.references.in_order(
            sources_under(site.edition, [*self.citations, *sides])
        )
        self._first_use: dict[str, Node | None] = {}

    def given_at(self, cited: Node, citation: Node) -> Node | None:
        """The earlier citation under which a long chain stands, if there is one."""
        if cited.id in self._first_use:
            return self._first_use[cited.id]
        long = len(self._site.edition.all_beneath([cited])) > _LONGEST_REPEATED
        self._first_use[cited.id] = citation if long else None
        return None


class Support(NamedTuple):
    verdicts: str
    chain: Markup
    given_at: tuple[str | None, int] | None  # the fragment and number of an earlier sentence


class Sentence(NamedTuple):
    node: NodeView
    fragment: str | None
    number: int
    warnings: Markup
    supports: list[Support]
    uncompared: bool = False
    posit: Markup | None = None


class Quoted(NamedTuple):
    """What a footnote is the first to quote, under its own warnings."""

    node: NodeView
    number: int
    warnings: Markup
    steps: list[Markup]


def evidence_page(site: Site, chapter: Node, path: str) -> bytes:
    sidecar = Sidecar(site, chapter)
    addresses = site.edition.addresses
    chains = ChainWriter(site.html, PageEvidence(site.html, unabridged=True))
    values = {
        **chapter_head(site, chapter, path),
        "sections": [
            (title, [_sentence(site, sidecar, chains, citation) for citation in citations])
            for title, citations in sidecar.sections
        ],
        "posits": [_posit(site, posit) for posit in sidecar.posits],
        "disputes": [[*map(chains.of, sides)] for sides in sidecar.disputes],
        "references": _reference_list(site, chapter, sidecar.references),
        "closing": sections(site, chapter, PageWriter(site.html, chapter, top=3, parts=True))[
            "after"
        ],
        "markdown": file_url(addresses.path(chapter.id, ".evidence.md")),
        "json": file_url(addresses.path(chapter.id, ".evidence.json")),
    }
    title = site.text("sidecar.title", chapter=site.labels.name(chapter))
    return site.page(path, "evidence.html", values, title=title, current=addresses.path(chapter.id))


def quotations_page(site: Site, chapter: Node, path: str) -> bytes:
    edition, sidecar = site.edition, Sidecar(site, chapter)
    whole = steps_of(site.html).whole
    seen: set[str] = set()
    parts = []
    for title, citations in sidecar.sections:
        notes = []
        for citation in citations:
            cited = [node for node in edition.beneath(citation) if node.id not in seen]
            fresh = [node for node in edition.all_beneath(cited) if node.id not in seen]
            seen.update(node.id for node in fresh)
            steps = [Markup(whole(n.id)) for n in fresh if _is_quotation_or_gap(n)]
            if (warnings := _warnings(site, citation)) or steps:
                notes.append(Quoted(site.view(citation), citation.number, warnings, steps))
        if notes:
            parts.append((title, notes))
    sources = sources_under(site.edition, sidecar.citations)
    values = {
        **chapter_head(site, chapter, path),
        "sections": parts,
        "references": _reference_list(site, chapter, site.references.in_order(sources)),
    }
    title = site.text("quotations.title", chapter=site.labels.name(chapter))
    current = edition.addresses.path(chapter.id)
    return site.page(path, "quotations.html", values, title=title, current=current)


def _is_quotation_or_gap(node: Node) -> bool:
    """A copy of a source's words, or the place where a reader would have found them."""
    return node.quoted or node.kind == "missing" or node.withheld == "restricted"


def _sentence(site: Site, sidecar: Sidecar, chains: ChainWriter, citation: Node) -> Sentence:
    fragment, whole = site.edition.addresses.fragment, steps_of(site.html).whole
    supports = []
    for cited, verdicts in links(site.edition, citation):
        earlier = sidecar.given_at(cited, citation)
        chain = Markup(whole(cited.id)) if earlier else chains.cited(cited, (citation,))
        given = (fragment(earlier.id), earlier.number) if earlier else None
        supports.append(Support(site.html.verdicts(verdicts), chain, given))
    place, is_uncompared = fragment(citation.id), uncompared(site.edition, citation)
    warnings = _warnings(site, citation) + site.html.waivers([citation])
    return Sentence(site.view(citation), place, citation.number, warnings, supports, is_uncompared)


def _posit(site: Site, node: Node) -> Sentence:
    texts = map(
        site.html.prose.write,
        (node.posit.rationale, node.posit.question) if node.posit else ((), ()),
    )
    fragment = site.edition.addresses.fragment(node.id)
    body = site.macro("chain", "posit", *texts)
    warnings = _warnings(site, node) + site.html.waivers([node])
    return Sentence(site.view(node), fragment, node.number, warnings, [], posit=body)


def _warnings(site: Site, marker: Node) -> Markup:
    return site.html.warnings([marker], beside={marker.id})


def _reference_list(site: Site, chapter: Node, sources: list[Node]) -> Markup:
    pages = site.html.summaries(chapter, site.edition.all_beneath(site.edition.parts(chapter.id)))
    written, more = site.html.reference, escape(site.text("sidecar.source-page"))
    items = [
        f"<li>{written(s.id)}{pages.get(s.id, '')} "
        f'<a class="ap-more" href="{site.view(s).url}">{more}</a></li>\n'
        for s in sources
    ]
    return Markup("".join(items))
