"""Show which sentences depend on a source, and which of its passages a successor still has."""

from html import escape

from markupsafe import Markup

from anchorpress.analysis.impact.lost_support import SupportAnalysis
from anchorpress.analysis.impact.superseded import SuccessorMatches, match_in_successors
from anchorpress.emit.sentences import count_sentences
from anchorpress.emit.site.changes.shared_html import sentence_list, word_diff_html
from anchorpress.emit.site.site import Site
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Node
from anchorpress.support.caching import cached

MOST_SENTENCES = 20
MOST_PASSAGES = 100
MOST_SUCCESSORS = 3
_WORST_FIRST = ("gone", "near", "unknown", "exact")
_support_analysis = cached(SupportAnalysis)


def impact_section(site: Site, source: Node) -> Markup:
    """Empty where nothing rests on the source. Its page must load `shared_html.STYLE`."""
    later = match_in_successors(site.edition, source)[:MOST_SUCCESSORS]
    successors = [_passages_in_successor(site, found, n) for n, found in enumerate(later, 1)]
    return Markup("".join([_lost_support(site, source), *successors]))


def _lost_support(site: Site, source: Node) -> str:
    edition, text = site.edition, site.text
    loss = _support_analysis(edition).without([source])
    html: list[str] = []
    for key, sentences in (("unsupported", loss.unsupported), ("weakened", loss.weakened)):
        if sentences:
            markers = [sentence.markers[0].id for sentence in sentences]
            title = escape(text.count(f"impact.{key}", count_sentences(edition, markers)))
            html += (
                # Folded, since the page has just listed these sentences by what they cite.
                f'<details class="ap-fold"><summary data-fate="{key}">{title}</summary>',
                sentence_list(site, markers, MOST_SENTENCES),
                "</details>",
            )
    if not html:
        return ""
    if loss.weakened and not _on_withheld(edition).isdisjoint(loss.weakened_nodes):
        html.append(f'<p class="ap-hint">{escape(text("impact.withheld"))}</p>')
    return f'<h2 id="if_it_fell">{escape(text("impact.title"))}</h2>{"".join(html)}'


@cached
def _on_withheld(edition: Edition) -> set[str]:
    """The nodes that rest on a stand-in, which may itself rest on any source."""
    stand_ins = (n for n in edition.nodes.values() if n.withheld and not (n.slug or n.part_of))
    return {upper.id for node in stand_ins for upper in edition.above(node.id)}


def _passages_in_successor(site: Site, succession: SuccessorMatches, number: int) -> str:
    matches = sorted(succession.matches, key=lambda s: _WORST_FIRST.index(s.fate))
    rows = [
        (
            found.fate,
            site.view(found.passage),
            found.match and site.view(found.match),
            word_diff_html(found.passage.text or "", found.words or "")
            if found.fate == "near"
            else None,
        )
        for found in matches[:MOST_PASSAGES]
    ]
    successor = site.view(succession.successor)
    return site.macro(
        "changes", "successor_passages", number, successor, rows, len(matches) - len(rows)
    )
