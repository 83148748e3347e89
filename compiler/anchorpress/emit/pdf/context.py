"""Hold what the writers of one PDF share."""

from dataclasses import dataclass, field, replace

from anchorpress.emit.interface_text import Text
from anchorpress.emit.labels import Labels
from anchorpress.emit.pdf.content import Content, element
from anchorpress.emit.pdf.fonts import Fonts
from anchorpress.emit.pdf.pictures import Pictures
from anchorpress.emit.site.site import Site
from anchorpress.emit.statuses import Statuses, StatusLabel
from anchorpress.model.edition import Edition

# In points. The text is equally wide on both sizes of paper, so that tables come out alike.
TEXT_WIDTH = 440.0


@dataclass(frozen=True)
class Context:
    site: Site  # in the language of the part that is being written
    fonts: Fonts
    pictures: Pictures
    notes: list[Content] = field(default_factory=list)  # by the `note` of a marker

    @property
    def edition(self) -> Edition:
        return self.site.edition

    @property
    def text(self) -> Text:
        return self.site.text

    @property
    def labels(self) -> Labels:
        return self.site.labels

    @property
    def statuses(self) -> Statuses:
        return self.site.statuses

    def in_language(self, language: str | None) -> "Context":
        return replace(self, site=self.site.in_language(language))


def badge(label: StatusLabel) -> Content:
    return element("toned", label.label, tone=label.tone)
