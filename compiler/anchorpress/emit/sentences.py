"""Give each sentence of a chapter its one label and its address."""

from collections.abc import Iterable, Iterator

from anchorpress.emit.statuses import BESIDE, Statuses, StatusLabel, weakest
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Node
from anchorpress.model.sentences import Sentence
from anchorpress.support.caching import cached

BARE, PARTIAL = "mark.bare", "mark.partial"
_SUPPORTED_TONES = ("middle", "high")


def all_sentences(edition: Edition) -> Iterator[Sentence]:
    for chapter in edition.chapters:
        yield from edition.sentences.get(chapter, ())


@cached
def sentences_by_marker(edition: Edition) -> dict[str, Sentence]:
    """A marker in a posit's rationale is in no sentence."""
    return {marker: sentence for sentence in all_sentences(edition) for marker in sentence.markers}


def count_sentences(edition: Edition, markers: Iterable[str]) -> int:
    """How many whole sentences have one of these markers."""
    found = sentences_by_marker(edition)
    return len({found[marker].markers[0] if marker in found else marker for marker in markers})


def markers_on(edition: Edition, sentence: Sentence) -> list[Node]:
    return [*map(edition.nodes.__getitem__, sentence.covered_by)]


def deciding_marker(statuses: Statuses, sentence: Sentence) -> Node | None:
    """The weakest of its markers, and of equals the first."""
    markers = markers_on(statuses.edition, sentence)
    if len(markers) < 2:
        return markers[0] if markers else None
    labels = [*map(statuses.of, markers)]
    return markers[labels.index(weakest(labels))]


def sentence_label(statuses: Statuses, sentence: Sentence) -> StatusLabel:
    """That of its weakest marker. It says so too if some or all of the words have no marker."""
    if (marker := deciding_marker(statuses, sentence)) is None:
        return StatusLabel(None, "plain", statuses.text(BARE))
    label = statuses.of(marker)
    if sentence.partial:
        tone = "plain" if label.tone in _SUPPORTED_TONES else label.tone
        return label._replace(label=f"{label.label}{BESIDE}{statuses.text(PARTIAL)}", tone=tone)
    return label


def sentence_url(statuses: Statuses, sentence: Sentence) -> str:
    """From the site's root. That of a sentence with markers opens the weakest one's card."""
    url = statuses.edition.addresses.url
    if sentence.markers and (marker := deciding_marker(statuses, sentence)):
        return url(marker.id if marker.id in sentence.markers else sentence.markers[0])
    return url(sentence.chapter) + (f"#{sentence.id}" if sentence.id else "")
