"""Say what a found text is, where it stands, and how far it has been checked."""

from collections.abc import Sequence
from typing import NamedTuple

from anchorpress.emit.interface_text import Text
from anchorpress.emit.labels import Labels, section_title
from anchorpress.emit.originals import original_of, outcome_line, spelled
from anchorpress.emit.search.hits import Badge, Description
from anchorpress.emit.sentences import deciding_marker, markers_on, sentence_label
from anchorpress.emit.statuses import BESIDE, Statuses, StatusLabel
from anchorpress.emit.warnings import warnings_of
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Node, Section
from anchorpress.model.sentences import Sentence


class Aspect(NamedTuple):
    """A text that has no status, whatever that of its note is."""

    key: str  # of what it is called in the interface text
    warned: tuple[Node, ...] = ()  # the nodes whose warnings concern it


Subject = Sentence | Node | Section | Aspect


class Found(NamedTuple):
    """A text to be indexed, before it is described in any language."""

    url: str
    title: str
    text: str
    subject: Subject
    note: Node | None = None  # whose page shows it
    headings: tuple[str, ...] = ()  # above it on that page


class Describer:
    def __init__(self, edition: Edition, text: Text) -> None:
        self._edition, self._text = edition, text
        self._labels, self._statuses = Labels(edition, text), Statuses(edition, text)

    def __call__(self, found: Found) -> Description:
        what, label, warned = self._about(found.subject)
        warnings = warnings_of(self._edition, self._text, warned) if warned else ()
        language = (found.note and found.note.lang) or self._edition.about.language
        return Description(
            what,
            self._where(found),
            Badge(label.label, label.tone, label.declared) if label else None,
            tuple(dict.fromkeys((warning.label, warning.words) for warning in warnings)),
            "" if language == self._text.language else language,
        )

    def _about(self, subject: Subject) -> tuple[str, StatusLabel | None, Sequence[Node]]:
        text = self._text
        if isinstance(subject, Node):
            # A passage gets none: the status of what cites it says nothing of the source's words.
            label = self._statuses.of(subject)
            return self._kind(subject), label if label.status or label.queried else None, [subject]
        if isinstance(subject, Sentence):
            return self._sentence(subject)
        if isinstance(subject, Section):
            name = section_title(subject, text)
            return text("search.what.section", name=name), None, ()
        return text(subject.key), None, subject.warned

    def _sentence(self, sentence: Sentence) -> tuple[str, StatusLabel | None, Sequence[Node]]:
        what = self._text(f"search.what.{sentence.kind}")
        marker = deciding_marker(self._statuses, sentence)
        if marker is None and sentence.kind == "heading":
            return what, None, ()
        if marker and marker.kind == "posit":
            what += BESIDE + self._labels.role(marker)
        return what, sentence_label(self._statuses, sentence), markers_on(self._edition, sentence)

    def _kind(self, node: Node) -> str:
        """With whose words these are, or how the copy compares with its original."""
        original = original_of(node)
        role = (
            spelled(self._text, outcome_line([original])) if original else self._labels.role(node)
        )
        return BESIDE.join(filter(None, (self._labels.kind(node), role)))

    def _where(self, found: Found) -> str:
        if found.note is None or found.note is found.subject:
            return ""
        name = self._labels.name(found.note)
        if name == found.title:
            return ""
        return " › ".join([name, *(heading for heading in found.headings if heading != name)])
