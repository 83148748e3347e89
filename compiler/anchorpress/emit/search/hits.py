"""What the index holds of one text that search can find."""

from msgspec import Struct

BLOCK_END = "\u2029"  # between texts that share an entry; no phrase runs across it


class Badge(Struct, frozen=True, gc=False):
    label: str
    tone: str
    declared: bool


class Description(Struct, frozen=True, gc=False, omit_defaults=True):
    """What a hit says about its text, in one interface language."""

    what: str
    badge: Badge | None = None
    warnings: tuple[tuple[str, str], ...] = ()  # label and words
    lang: str = ""  # of the text, if it is not that of the interface


class Entry(Struct, frozen=True, gc=False):
    """One possible hit. `title` and `text` are indexed, and the rest is only displayed."""

    url: str  # from the site root
    title: str
    text: str
    descriptions: dict[str, Description]  # by interface language
    in_report: bool = False  # these rank before the notes behind the report
    where: tuple[str, ...] = ()  # its note and headings, in the language of each description
