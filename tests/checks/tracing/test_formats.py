"""Figures in the formats whose statuses are diagnoses, and whose sources may have no text."""

import shutil

from helpers.ard import FLAT, Research
from helpers.dossier import EVIDENCE
from helpers.ksor import MOORING, copy_record
from helpers.tracing import outcomes, traced_findings
from helpers.vaults import PROJECT, Vault, make_edition

DRAFT = "content/drafts/tides/survey.md"


def queried(edition):
    return [node for node in edition.of_kind("citation") if node.queried]


def test_an_ard_sentence_is_queried_and_keeps_its_status(tmp_path):
    research = Research.copy(FLAT, tmp_path / "flat")
    before = research.edition()
    cited = next(node for node in before.of_kind("citation") if node.figures)
    assert cited.figures[0].outcome == "found"
    research.edit(before[cited.owner].path, cited.figures[0].text, "977")
    assert [finding["code"] for finding in traced_findings(research)] == ["W-FIGURE"]
    (changed,) = queried(research.edition())
    assert changed.status_info == cited.status_info


def test_a_dossiers_quote_is_evidence_that_the_site_withholds_by_default(tmp_path):
    drafts = Vault(shutil.copytree(PROJECT / "examples/dossier", tmp_path / "drafts"))
    drafts.edit(DRAFT, "about four metres", "about nine metres")
    (finding,) = traced_findings(drafts)
    assert "the quotation gives four" in finding["message"]
    (citation,) = queried(make_edition(drafts.root))
    assert ("nine", "missing") in outcomes(citation.figures)
    drafts.write("anchorpress.yml", "")
    assert queried(make_edition(drafts.root)) == []


def test_a_dossiers_claim_without_a_quote_is_not_evidence(tmp_path):
    drafts = Vault(shutil.copytree(PROJECT / "examples/dossier", tmp_path / "drafts"))
    lines = drafts.read(EVIDENCE).split("\n")
    drafts.write(EVIDENCE, "\n".join(line for line in lines if "quote:" not in line))
    citations = make_edition(drafts.root).of_kind("citation")
    assert ("four", "not-compared") in outcomes(t for node in citations for t in node.figures)
    assert traced_findings(drafts) == []


def test_a_ksor_source_has_no_text_so_nothing_is_found_or_accused(tmp_path):
    record = copy_record(tmp_path)
    record.edit(MOORING, "[^survey]", " It holds 977 boats.[^survey]")
    citations = make_edition(record.root).of_kind("citation")
    assert ("977", "not-compared") in outcomes(t for node in citations for t in node.figures)
    assert traced_findings(record) == []
