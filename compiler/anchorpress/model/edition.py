"""An edition: the graph less all that its audience may not see. Emitters get nothing else."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from msgspec import Struct

from anchorpress.model.addresses import Addresses
from anchorpress.model.changes import Changes
from anchorpress.model.findings import Finding, Waived
from anchorpress.model.fragments import fragments_of
from anchorpress.model.graph import Graph
from anchorpress.model.indexes import GraphIndex
from anchorpress.model.nodes import DataPreview
from anchorpress.model.prose import HOME_PAGE, Link, Prose
from anchorpress.model.sentences import Sentence
from anchorpress.support.caching import cached

EXTRA_STYLES = "files/styles"  # the site's folder for the vault's style sheets and fonts
# Not the folder's name: the same vault must give the same site wherever it lies.
UNTITLED = "Audit report"


class Branding(Struct, frozen=True):
    logo: str | None = None  # a key of `Edition.images`
    primary: str | None = None  # "#rrggbb"
    accent: str | None = None
    footer: str | None = None
    legal: tuple[tuple[str, str], ...] = ()  # (label, address)
    templates: Mapping[str, str] = {}  # overrides: template name → its text
    styles: tuple[str, ...] = ()  # keys of `Edition.files`, in the order of loading


class CitationStyle(Struct, frozen=True):
    xml: bytes  # of an independent CSL style
    dialect: str | None  # its own, such as en-GB


class About(Struct, frozen=True):
    title: str
    description: Prose
    language: str
    url: str | None  # ends in a slash
    branding: Branding
    citation_style: CitationStyle | None = None  # None: the default
    summary: str | None = None  # the chapter that opens the first page, if it is published
    authors: tuple[str, ...] = ()
    publisher: str | None = None
    edition: str | None = None  # its name, such as "Second edition"
    contact: str | None = None  # an e-mail address
    paper: Literal["a4", "letter"] = "a4"
    untitled: bool = False  # then `title` is ours, in the report's language

    @property
    def stored_title(self) -> str:
        """The same in every language, since bundles and stored reviews go by it."""
        return UNTITLED if self.untitled else self.title


class Audience(Struct, frozen=True):
    name: str
    description: str


class Recorded(Struct, frozen=True):
    """What an edition that was read from a bundle cannot work out again."""

    build_id: str
    stems: Mapping[str, str]  # by note, the path of its page without `.html`
    references: Mapping[str, str]  # by source, as formatted


@dataclass(frozen=True, eq=False)
class Edition(Graph):
    """Every edge, and every link in its prose but one to `HOME_PAGE`, ends at one of its nodes.

    A restricted note leaves no trace but a stand-in (`withheld == "restricted"`, no title) under
    what rests on it. Stand-ins and `missing` nodes have no page and no `part_of`: their `owner`
    is the note whose page shows them.
    """

    about: About
    chapters: tuple[str, ...]  # in reading order
    chapters_left_out: int  # by the status floor
    min_status: str | None
    audience: Audience | None
    draft: bool
    computations_run: bool
    date: str | None  # the one date of the build
    findings: tuple[Finding, ...]  # in each rule's general words, since the particular ones quote
    waivers: tuple[Waived, ...]
    images: Mapping[str, str]  # `Image.source` → a key of `files`
    files: Mapping[str, bytes]  # site path → content, for pictures, data, originals and styles
    previews: Mapping[str, DataPreview]  # by source ID
    originals: Mapping[str, str] = field(default_factory=dict)  # by source ID, a key of `files`
    sentences: Mapping[str, tuple[Sentence, ...]] = field(default_factory=dict)  # by chapter
    whole_chapters: frozenset[str] = frozenset()  # those of which nothing is withheld
    changes: Changes | None = None  # since an earlier edition, if one was given
    recorded: Recorded | None = None  # only in the edition that `verify` makes from a bundle

    @cached_property
    def addresses(self) -> Addresses:
        recorded = self.recorded
        return Addresses(self.index, recorded.stems) if recorded else _addresses(self.index)

    def link_url(self, link: Link) -> str:
        """From the site's root."""
        if link.target == HOME_PAGE:
            return "index.html"
        url = self.addresses.url(link.target)
        if not link.heading:
            return url
        fragment = fragments_of(self[link.target], self).by_key.get(link.heading)
        return f"{url}#{fragment.element_id}" if fragment and fragment.element_id else url


@cached
def _addresses(index: GraphIndex) -> Addresses:
    return Addresses(index)
