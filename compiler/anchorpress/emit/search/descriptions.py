"""Say what a found text is, where it stands, and how far it has been checked."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from anchorpress.emit.interface_text import Text
from anchorpress.emit.labels import Labels, section_title
from anchorpress.emit.originals import original_of, outcome_line, spelled
from anchorpress.emit.search.hits import Badge, Description
from anchorpress.emit.sentences import deciding_marker, markers_on, sentence_label
from anchorpress.emit.statuses import BESIDE, Statuses, StatusLabel
from anchorpress.emit.warnings import warnings_of
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Node, Section
from anchorpress.model.originals import Comparison
from anchorpress.model.sentences import Sentence


class Aspect(NamedTuple):
    """A text that has no status, whatever that of its note is."""

    key: str  # of what it is called in the interface text
    warned: tuple[Node, ...] = ()  # the nodes whose warnings concern it


Subject = Sentence | Node | Section | Aspect


class Found(Struct, frozen=True, gc=False):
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
        self._plain = cache(self._description)  # of the many texts without a warning
        self._copies = lru_cache(10_000)(self._copy)
        self._places = lru_cache(100)(self._place)

    def describe(self, found: Found) -> Description:
        what, label, warned = self._about(found.subject)
        language = found.note and found.note.lang
        if warned and (warnings := warnings_of(self._edition, self._text, warned)):
            lines = tuple(dict.fromkeys([(warning.label, warning.words) for warning in warnings]))
            return replace(self._plain(what, label, language), warnings=lines)
        return self._plain(what, label, language)

    def where(self, found: Found) -> str:
        if found.note is None or found.note is found.subject:
            return ""
        name, place = self._places(found.note.id, found.headings)
        return "" if name == found.title else place

    def _description(self, what: str, label: StatusLabel | None, own: str | None) -> Description:
        language = own or self._edition.about.language
        badge = Badge(label.label, label.tone, label.declared) if label else None
        return Description(what, badge, (), "" if language == self._text.language else language)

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
        role = self._copies(original) if original else self._labels.role(node)
        kind = self._labels.kind(node)
        return f"{kind}{BESIDE}{role}" if kind and role else kind or role

    def _copy(self, original: Comparison) -> str:
        return spelled(self._text, outcome_line([original]))

    def _place(self, note: str, headings: tuple[str, ...]) -> tuple[str, str]:
        name = self._labels.name(self._edition[note])
        return name, " › ".join([name, *[heading for heading in headings if heading != name]])
