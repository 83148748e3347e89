"""Apply every rule to the documents in scope."""

from anchorpress.checks.rule import Defect
from anchorpress.formats.ard.check.citations import CitationCheck
from anchorpress.formats.ard.check.records import record_findings, relation_findings
from anchorpress.formats.ard.check.wording import wording_findings
from anchorpress.formats.ard.link.graph import LinkedResearch
from anchorpress.formats.vault.check.housekeeping import CONFLICT
from anchorpress.model.findings import Finding
from anchorpress.project.settings import Settings


def findings_in(
    linked: LinkedResearch, settings: Settings, scope: frozenset[str] | None
) -> list[Finding]:
    findings: list[Finding] = []
    citations = CitationCheck(linked)
    for document in linked.files.documents:
        if scope is None or document.id in scope:
            findings += record_findings(document, settings)
            if document.note.readable:
                findings += citations.findings(document)
                findings += wording_findings(document, linked.index.attestations)
    stated = [each for each in linked.relations if scope is None or each.origin.id in scope]
    findings += relation_findings(stated)
    for copy in linked.files.copies if scope is None else ():
        fate = "It is not read." if copy.ignored else "It is read like any other."
        message = f"This looks like a second version of another file. {fate}"
        findings.append(CONFLICT.finding(Defect(copy.path, 1, message, None, copy.mentions)))
    return findings


def chapter_scope(linked: LinkedResearch, chapter: str) -> frozenset[str]:
    """An analysis and all that it cites, to any depth."""
    scope, pending = {chapter}, [chapter]
    for citing in pending:
        cited = {d.id for chain in linked.chains.get(citing, {}).values() for d in chain.documents}
        pending += cited - scope
        scope |= cited
    return frozenset(scope)
