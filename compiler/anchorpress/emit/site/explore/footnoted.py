"""Gather a chapter's markers by sentence, for its map and its matrix."""

from collections.abc import Iterator
from typing import NamedTuple

from anchorpress.emit.removed_links import sentence_words
from anchorpress.emit.sentences import markers_on, sentences_by_marker
from anchorpress.emit.site.chapters import markers_of
from anchorpress.emit.site.site import Site
from anchorpress.model.nodes import Node


class Footnoted(NamedTuple):
    text: str
    partial: bool  # some of its words have no marker
    markers: list[Node]


def footnoted_sentences(site: Site, chapter: Node) -> Iterator[Footnoted]:
    """A marker in no sentence, as in a posit's rationale, stands for itself."""
    sentences = sentences_by_marker(site.edition)
    for marker in markers_of(site, chapter):
        if (sentence := sentences.get(marker.id)) is None:
            yield Footnoted(site.labels.words(marker), False, [marker])
        elif sentence.markers[0] == marker.id:
            words = sentence_words(site.text, sentence)
            yield Footnoted(words, sentence.partial, markers_on(site.edition, sentence))
