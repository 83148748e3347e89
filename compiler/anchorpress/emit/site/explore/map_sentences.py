"""Gather what a map shows of each footnoted sentence. It has one box, however many markers."""

from collections.abc import Iterator
from typing import NamedTuple

from anchorpress.emit.removed_links import sentence_words
from anchorpress.emit.sentences import PARTIAL, markers_on
from anchorpress.emit.site.chapters import markers_of
from anchorpress.emit.site.site import Site
from anchorpress.emit.statuses import weakness
from anchorpress.emit.warnings import warnings_of
from anchorpress.model.nodes import Node

WARNED = "⚠\ufe0e"  # the selector keeps it from becoming an emoji


class MappedSentence(NamedTuple):
    marker: Node  # the weakest, which gives the box its label and its link
    markers: list[Node]
    text: str
    remarks: list[str]  # the label of each kind of open warning, and whether words lack a marker


def mapped_sentences(site: Site, chapter: Node) -> Iterator[MappedSentence]:
    edition = site.edition
    sentences = {m: each for each in edition.sentences.get(chapter.id, ()) for m in each.markers}
    for marker in markers_of(site, chapter):
        if (sentence := sentences.get(marker.id)) is None:
            yield _mapped(site, [marker], marker.text or "", partial=False)
        elif marker.id == sentence.markers[0]:
            words = sentence_words(site.text, sentence)
            yield _mapped(site, markers_on(edition, sentence), words, sentence.partial)


def _mapped(site: Site, markers: list[Node], text: str, partial: bool) -> MappedSentence:
    warnings = warnings_of(site.edition, site.text, markers)
    remarks = [f"{WARNED} {label}" for label in dict.fromkeys(w.label for w in warnings)]
    weakest = min(markers, key=lambda marker: weakness(site.statuses.of(marker)))
    return MappedSentence(weakest, markers, text, remarks + [site.text(PARTIAL)] * partial)
