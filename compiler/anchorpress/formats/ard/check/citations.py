"""A finding for each citation whose chain is less than it could be."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from anchorpress.checks.rule import Defect
from anchorpress.formats.ard.link.citation_chains import SINGLE_KEYS, Chain, may_cite
from anchorpress.formats.ard.link.graph import LinkedResearch
from anchorpress.formats.ard.read.documents import Document
from anchorpress.formats.ard.read.syntax import Cited
from anchorpress.formats.ard.rules import chains as rules
from anchorpress.formats.vault.check.privacy import AUDIENCE
from anchorpress.model.findings import Finding
from anchorpress.support.suggestions import Suggestions

_MOST_NAMED = 3


class CitationCheck:
    def __init__(self, linked: LinkedResearch) -> None:
        self._linked = linked

    def findings(self, citing: Document) -> Iterator[Finding]:
        path, graph = citing.note.path, self._linked.graph
        inherits_from = graph[citing.id].related("distils")
        for marker in citing.citations:
            cited, chain = Cited.of(marker.node), self._linked.chains[citing.id][marker.node]
            if rule := rules.BY_STATUS.get(chain.status):
                message, fix = self._fault(cited, chain)
                yield rule.finding(Defect(path, marker.line, message, fix))
            if "campaign-unbound" in chain.flags:
                message = f"{cited} may mean {_listed(chain.documents)}. Nothing checks the number."
                yield rules.CAMPAIGN_UNBOUND.finding(Defect(path, marker.line, message))
            for target in chain.documents:
                yield from _flagged(target, chain)
                if not may_cite(citing, target) and target.id not in inherits_from:
                    message = f"Not every reader of this document may see {target.note.path}."
                    fix = "Restrict this document in the same way, or cite something else."
                    yield AUDIENCE.finding(Defect(path, marker.line, message, fix, (target.id,)))

    def _fault(self, cited: Cited, chain: Chain) -> tuple[str, str | None]:
        if chain.documents:
            return f"{cited}: {self._fault_in(chain.documents[0], cited, chain.status)}", None
        near = self._suggestions.near(cited.handle.lower().replace("_", "-"))
        fix = f"Did you mean {near}?" if near and near != cited.handle else None
        if chain.status == "non-canonical-handle":
            return f"{cited}: a handle may hold only a-z, 0-9 and hyphens.", fix
        if declaring := self._linked.index.declaring.get(cited.handle):
            fix = (
                f"Make {_listed(declaring)} {cited.handle}.md, directly in the attestation folder."
            )
        return f"{cited}: there is no attestation {cited.handle}.md, and no such analysis.", fix

    def _fault_in(self, attestation: Document, cited: Cited, status: str) -> str:
        note = attestation.note
        path, field = note.path, note.text_of
        match status:
            case "duplicate-frontmatter-key":
                twice = next(repeat for repeat in note.repeated if repeat.key in SINGLE_KEYS)
                return f"{path} has `{twice.key}` on lines {twice.first_line} and {twice.line}."
            case "mismatched-source-handle" if not note.readable:
                return f"the `source_handle` of {path} cannot be read."
            case "mismatched-source-handle":
                return f"{path} declares {field('source_handle') or 'no `source_handle`'}."
            case "colliding-handle":
                return f"it is declared by {_listed(self._linked.index.declaring[cited.handle])}."
            case "unresolved-detail":
                repeated = attestation.attested.repeated_numbers if attestation.attested else ()
                amount = "more than one" if cited.number in repeated else "no"
                return f"{path} has {amount} detail {cited.number} under “Attested details”."
            case "acquisition-candidate":
                return f"{path} says that the source has not been fetched."
            case "unreachable-source" if field("source_path"):
                return f"{field('source_path')}, the `source_path` of {path}, does not exist."
            case "unreachable-source":
                return f"{path} has neither `source_url` nor `source_path`."
            case "missing-provenance":
                return f"{'this document' if field('provenance') else path} has no `provenance`."
        return f"{path} has `substrate_confidence: {field('substrate_confidence')}`."

    @cached_property
    def _suggestions(self) -> Suggestions:
        return Suggestions(self._linked.index.attestations)


def _flagged(attestation: Document, chain: Chain) -> Iterator[Finding]:
    """These are the same for every citation of one attestation, and so are reported once."""
    path = attestation.note.path
    if "thin" in chain.flags:
        message = "It is cited, and has neither a `## ` section nor a `> ` quotation."
        yield rules.THIN.finding(Defect(path, 1, message))
    if "substrate-confidence-omitted" in chain.flags:
        message = "It is cited, and has no `substrate_confidence`."
        yield rules.CONFIDENCE_OMITTED.finding(Defect(path, 1, message))


def _listed(documents: Sequence[Document]) -> str:
    more = len(documents) - _MOST_NAMED
    named = ", ".join(document.note.path for document in documents[:_MOST_NAMED])
    return f"{named} and {more} more" if more > 0 else named
