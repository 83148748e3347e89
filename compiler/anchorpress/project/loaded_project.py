"""The result of loading a project in any format, and the input to `disclose`."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field

from anchorpress.model.edition import CitationStyle
from anchorpress.model.findings import Finding
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Level
from anchorpress.project.comparisons.located import Located, Original
from anchorpress.project.folder import Folder
from anchorpress.project.intro import Intro
from anchorpress.project.layout import Layout
from anchorpress.project.settings import Settings
from anchorpress.support.caching import Table


@dataclass(frozen=True, kw_only=True)
class LoadedProject:
    """A vault that has been read, linked and checked. Nothing has been withheld or waived yet."""

    folder: Folder
    layout: Layout
    settings: Settings
    graph: Graph
    # `graph` without the queries on figures and quotations, which an edition raises for itself.
    untraced: Graph | None = None
    traced_notes: frozenset[str] = frozenset()  # those in which there was anything to trace
    # The figures that the tracing read in the evidence, until an edition's tracing takes them.
    evidence_read: Table = field(default_factory=lambda: Table({}))
    findings: Sequence[Finding] = ()
    intro: Intro  # with its links resolved
    citation_style: CitationStyle | None = None
    default_level: Level = "cited"  # where the settings name none
    scope: frozenset[str] | None = None  # the notes that were checked, if not all
    scripts_skipped: bool = False  # they were turned off, or some lacked consent
    private_files: Sequence[str] = ()  # files that are marked as private but are not notes
    commented_sources: Container[str] = ()  # IDs of sources whose text may hold a comment
    located: Mapping[str, Located] = field(default_factory=dict)  # behind each `Node.original`
    # By note, under `facsimiles: files`: every original, whether or not it was compared.
    originals: Mapping[str, Original] = field(default_factory=dict)
