"""List what each count on the first page is made of."""

from collections.abc import Iterator

from markupsafe import Markup, escape

from anchorpress.emit.overview import overview_of, sentence_groups, sentence_meaning
from anchorpress.emit.removed_links import sentence_words
from anchorpress.emit.sentences import markers_on, sentence_url
from anchorpress.emit.site.figure_lists import figure_lists
from anchorpress.emit.site.paged_list import Index
from anchorpress.emit.site.render.note_rows import note_rows
from anchorpress.emit.site.render.urls import ROOT
from anchorpress.emit.site.site import Site
from anchorpress.model.addresses import safe_name
from anchorpress.model.nodes import Kind, Node
from anchorpress.model.sentences import Sentence

LAYERS: tuple[Kind, ...] = ("assertion", "statement", "source")


def report_lists(site: Site) -> Iterator[Index]:
    overview, text = overview_of(site.edition), site.text
    for name, label, sentences in sentence_groups(site.statuses):
        title = text("index.sentences", label=label.label)
        hint = sentence_meaning(site.statuses, sentences[0])
        yield Index(site, sentences_list(name), sentences, _sentence_row, title=title, hint=hint)
    yield from figure_lists(site)
    for outcome, nodes in overview.passages.items():
        yield Index(site, f"{outcome}-passage", nodes, _passage_row)
    for outcome, nodes in overview.computations.items():
        yield Index(site, f"{outcome}-computation", nodes, _part_row)
    yield Index(site, "withheld-part", overview.withheld, _absent_row)
    yield Index(site, "broken-link", overview.of_kind("missing"), _absent_row)
    for kind in LAYERS:
        row = _part_row if kind == "statement" else note_row
        yield Index(site, f"cited-{kind}", overview.of_kind(kind), row)


def sentences_list(group: str) -> str:
    return safe_name(f"{group}-sentence")


def _sentence_row(site: Site, sentence: Sentence) -> Markup:
    html, chapter = site.html, site.labels.name(site.edition[sentence.chapter])
    url = ROOT + sentence_url(site.statuses, sentence)
    place = " › ".join(dict.fromkeys([chapter, *sentence.heading_path]))
    origin = html.fill("node", "origin", (), url, escape(place))
    warnings = html.warnings(markers_on(site.edition, sentence), beside=sentence.covered_by)
    words = escape(sentence_words(site.text, sentence))
    return Markup(html.fill("rows", "sentence", (), words, warnings, origin))


def _passage_row(site: Site, node: Node) -> Markup:
    """Without its words, which may be many: the link leads to them."""
    link, role = note_rows(site.html).link(node.id), escape(site.html.role(node))
    return Markup(site.html.fill("rows", "passage", (), link, role))


def _part_row(site: Site, node: Node) -> Markup:
    html, absence = site.html, escape(site.labels.absence(node))
    row = note_rows(html).of(node.id)
    return Markup(html.fill("rows", "part", (), html.body(node), row, absence))


def _absent_row(site: Site, node: Node) -> Markup:
    return site.macro("rows", "absent", site.view(node))


def note_row(site: Site, node: Node) -> Markup:
    html = site.html
    reference = html.reference(node.id) if node.kind == "source" else ""
    return Markup(html.fill("rows", "note", (), note_rows(html).of(node.id), reference))
