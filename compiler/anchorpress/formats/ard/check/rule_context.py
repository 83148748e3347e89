"""The data passed to ARD rules. Most codes are ARD's own; examples are from `examples/ard`."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from anchorpress.checks.rule import Rule
from anchorpress.formats.ard.link.citation_chains import Chain
from anchorpress.formats.ard.link.graph import LinkedResearch
from anchorpress.formats.ard.read.documents import Document
from anchorpress.formats.ard.read.syntax import Cited
from anchorpress.project.settings import Settings
from anchorpress.support.suggestions import Suggestions

BRIEF = ".research/analysis/briefs/berth-depth.md"
ATTESTATION = ".research/attestation/tide-gauge.md"
FLAT_BRIEF = ".research/briefs/ferry-landing.md"


class Citation(NamedTuple):
    citing: Document
    line: int
    cited: Cited
    chain: Chain


@dataclass(frozen=True)
class RuleContext:
    linked: LinkedResearch
    settings: Settings
    scope: Sequence[Document]  # the documents to check
    whole: bool

    @cached_property
    def readable(self) -> dict[str, Document]:
        return {document.id: document for document in self.scope if document.note.readable}

    @cached_property
    def citations(self) -> list[Citation]:
        return [
            Citation(citing, m.line, Cited.of(m.node), self.linked.chains[citing.id][m.node])
            for citing in self.readable.values()
            for m in citing.citations
        ]

    @cached_property
    def handles(self) -> Suggestions:
        return Suggestions(self.linked.index.attestations)


ArdRule = Rule[Document, RuleContext]


def chapter_scope(linked: LinkedResearch, chapter: str) -> frozenset[str]:
    """An analysis and all that it cites, to any depth."""
    scope, pending = {chapter}, [chapter]
    for citing in pending:
        cited = {d.id for chain in linked.chains.get(citing, {}).values() for d in chain.documents}
        pending += cited - scope
        scope |= cited
    return frozenset(scope)
