"""Gather what a map shows of each footnoted sentence. It has one box, however many markers."""

from collections.abc import Iterator
from typing import NamedTuple

from anchorpress.emit.sentences import PARTIAL
from anchorpress.emit.site.explore.footnoted import Footnoted, footnoted_sentences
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
    return (_mapped(site, each) for each in footnoted_sentences(site, chapter))


def _mapped(site: Site, sentence: Footnoted) -> MappedSentence:
    text, partial, markers = sentence
    warnings = warnings_of(site.edition, site.text, markers)
    remarks = [f"{WARNED} {label}" for label in dict.fromkeys(w.label for w in warnings)]
    weakest = min(markers, key=lambda marker: weakness(site.statuses.of(marker)))
    return MappedSentence(weakest, markers, text, remarks + [site.text(PARTIAL)] * partial)
