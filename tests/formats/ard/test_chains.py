"""Each chain status, what comes close to it, and which wins where two apply."""

import shutil
import socket

import pytest

from anchorpress.formats.ard import ARD

from helpers.ard import BRIEF, FLAT_BRIEF, GAUGE, LOG, PROBE
from helpers.vaults import nodes_of, run

HANDLE = "source_handle: tide-gauge\n"
URL = "source_url: https://example.org/harbour/tide-gauge\n"
PROVENANCE = "provenance: source-direct\n"
DEPTH = "substrate_confidence: source-direct\n"
CANDIDATE = "acquisition_status: candidate\n"


def cite(research, typed="[tide-gauge]{1}"):
    research.probe(f"The tide turns {typed}.")
    (citation,) = research.citations()
    return citation


def flags(citation):
    return [reason.code for reason in citation.status_info.reasons]


@pytest.mark.parametrize(
    "rule", [r for r in ARD.stages.RULES if r.example], ids=lambda rule: rule.code
)
def test_a_rules_own_example_raises_it(rule, classic, flat):
    path, right, wrong = rule.example
    research = flat if path == FLAT_BRIEF else classic

    def raised():
        return sum(finding["code"] == rule.code for finding in research.findings())

    before = raised()
    research.edit(path, right, wrong)
    assert raised() > before


@pytest.mark.parametrize(
    ("handle", "status"),
    [
        ("tide-gauge", "resolved"),
        ("Tide-Gauge", "non-canonical-handle"),
        ("tide_gauge", "non-canonical-handle"),
        ("t\u0456de-gauge", "non-canonical-handle"),
        ("tide-gauge-2", "unresolved-handle"),
        ("dredge-in-autumn", "intra-program-resolved"),
        ("berth-depth", "unresolved-handle"),  # a brief is no target
        ("c40-f1-costs", "intra-program-resolved"),
        ("c1-f2-costs", "unresolved-handle"),
        ("c1-f1-cost", "unresolved-handle"),
        ("f1-costs", "unresolved-handle"),
        ("c3-parent-notes", "intra-program-resolved"),
        ("c-parent", "unresolved-handle"),
    ],
)
def test_status_by_handle(classic, handle, status):
    citation = cite(classic, f"[{handle}]{{999}}")
    assert (citation.handle, citation.status_info.status) == (handle, status)
    unbound = status == "intra-program-resolved" and handle[0] == "c"
    assert flags(citation) == ["campaign-unbound"] * unbound


@pytest.mark.parametrize(
    ("old", "new", "status", "severity"),
    [
        (URL, URL * 2, "duplicate-frontmatter-key", "error"),
        (PROVENANCE, PROVENANCE * 2, "duplicate-frontmatter-key", "error"),
        (HANDLE, "source_handle: other\n" * 2, "duplicate-frontmatter-key", "error"),
        (DEPTH, DEPTH * 2, "resolved", None),
        (HANDLE, f"source_handle: other\n{CANDIDATE}", "mismatched-source-handle", "error"),
        (HANDLE, "", "mismatched-source-handle", "error"),
        (HANDLE, 'source_handle: "tide-gauge"  # the gauge\n', "resolved", None),
        (URL, CANDIDATE, "acquisition-candidate", "note"),
        (URL, f"{URL}acquisition_status: acquired\n", "resolved", None),
        (URL + PROVENANCE, "", "unreachable-source", "warning"),
        (URL, f"{URL}source_path: scans/absent.pdf\n", "unreachable-source", "warning"),
        (URL, 'source_path: "a\\0b"\n', "unreachable-source", "warning"),
        (URL, "source_path: .research/README.md\n", "resolved", None),
        (PROVENANCE + DEPTH, "substrate_confidence: snippet\n", "missing-provenance", "warning"),
        (PROVENANCE, "provenance: a-word-of-our-own\n", "resolved", None),
        *(
            (DEPTH, f"substrate_confidence: {depth}\n", "reduced-substrate-attestation", "note")
            for depth in ("search-summary", "snippet", "snippet-thin", "unspecified")
        ),
    ],
)
def test_status_by_attestation(classic, old, new, status, severity):
    classic.edit(GAUGE, old, new)
    assert cite(classic).status_info.status == status
    found = [
        (f["code"], f["severity"], f["line"]) for f in classic.findings() if f["path"] == PROBE
    ]
    assert found == ([(status, severity, 4)] if severity else [])


def test_a_handle_collides_with_one_in_a_subfolder_where_it_does_not_resolve(classic):
    classic.write(".research/attestation/old/tide-gauge.md", classic.read(GAUGE))
    assert cite(classic).status_info.status == "colliding-handle"
    (classic.root / GAUGE).unlink()
    assert cite(classic).status_info.status == "unresolved-handle"


def test_an_attestation_outranks_a_position_of_the_same_name(classic):
    classic.write(".research/analysis/positions/tide-gauge.md", "# A namesake\n")
    assert cite(classic).rests_on == (GAUGE[:-3],)


def test_a_parent_needs_a_campaign_and_every_candidate_is_shown(classic):
    classic.write(".research/analysis/campaigns/second/parent.md", "# Second\n")
    assert len(cite(classic, "[c1-parent]{1}").rests_on) == 2
    shutil.rmtree(classic.root / ".research/analysis/campaigns")
    assert cite(classic, "[c1-parent]{1}").status_info.status == "unresolved-handle"


def test_the_citing_file_needs_provenance_too(classic):
    classic.write(PROBE, "The tide turns [tide-gauge]{1}.\n")
    assert classic.found_at(PROBE) == [("missing-provenance", 1)]


def test_a_source_path_counts_from_the_working_directory(classic, tmp_path, monkeypatch):
    classic.edit(GAUGE, URL, "source_path: gauge.pdf\n")
    (tmp_path / "gauge.pdf").touch()
    assert cite(classic).status_info.status == "unreachable-source"
    monkeypatch.chdir(tmp_path)
    assert cite(classic).status_info.status == "resolved"


@pytest.mark.parametrize(
    ("body", "thin"),
    [
        ("Words.", True),
        ("# Title\n### Deep\nWords.", True),
        ("## Part", False),
        ("> Words.", False),
    ],
)
def test_the_thin_flag(classic, body, thin):
    classic.write(GAUGE, f"---\n{HANDLE}fetched: 2026-03-02\n{URL}{PROVENANCE}{DEPTH}---\n{body}\n")
    citation = cite(classic)
    assert (citation.status_info.status, flags(citation)) == ("resolved", ["thin"] * thin)
    assert classic.found_at(GAUGE) == [("thin-attestation", 1)] * thin


def test_only_an_unbroken_chain_is_flagged(classic):
    classic.write(GAUGE, f"---\n{HANDLE}{URL}{PROVENANCE}---\nWords.\n")
    assert flags(cite(classic)) == ["thin", "substrate-confidence-omitted"]
    classic.edit(GAUGE, PROVENANCE, "")
    assert flags(cite(classic)) == []


def test_an_error_stops_a_build_and_a_draft_records_status_and_handle(classic):
    classic.edit(BRIEF, "[tide-gauge]", "[tide-guage]")
    assert "Did you mean tide-gauge?" in run("check", classic.root, expect=1).output
    classic.build(expect=1)
    nodes = nodes_of(classic.build("--draft"))
    statuses = {n["handle"]: n["status"] for n in nodes.values() if n["kind"] == "citation"}
    assert statuses["tide-guage"] == nodes[BRIEF[:-3]]["status"] == "unresolved-handle"
    assert statuses["berth-survey"] == "resolved"


def test_no_address_is_probed(classic, monkeypatch):
    for name in ("socket", "getaddrinfo"):
        monkeypatch.setattr(socket, name, lambda *_, **__: pytest.fail("The network was used."))
    assert cite(classic).status_info.status == "resolved"


@pytest.mark.parametrize(
    ("numbers", "cited", "text"),
    [
        ("1 2 3", "2", "second"),
        ("1 2 3", "02", "second"),
        ("1 1 1", "3", "third"),
        ("1 4 7", "4", "second"),
        ("1 4 7", "2", None),
        ("1 2 2", "2", None),
        ("1 2 3", "0", None),
    ],
)
def test_the_number_selects_a_detail_in_the_flat_dialect(flat, numbers, cited, text):
    items = zip(numbers.split(), ("first", "second", "third"), strict=True)
    head = flat.read(LOG).partition("\n1. ")[0]
    flat.write(LOG, head + "".join(f"\n{n}. {words}\n   1. inner" for n, words in items))
    citation = cite(flat, f"[ferry-log]{{{cited}}}")
    detail = flat.edition()[citation.rests_on[0]]
    if text:
        assert (citation.status_info.status, detail.text) == ("resolved", f"{text}\ninner")
        assert detail.paraphrase
    else:
        assert (citation.status_info.status, detail.kind) == ("unresolved-detail", "missing")


def test_the_flat_dialect_needs_no_provenance_but_the_handles_that_it_cites(flat):
    assert flat.findings() == []
    flat.edit(FLAT_BRIEF, "[ferry-log, pontoon-trial]", "[ferry-log, tide-table]")
    assert [finding["message"] for finding in flat.findings()] == [
        "`source_handles` lacks pontoon-trial.",
        "`source_handles` lists the uncited tide-table.",
    ]


def test_check_of_one_chapter_follows_its_citations_and_no_further(classic):
    classic.probe("Unfounded [nowhere]{1}.")
    found = classic.findings("--chapter", "berth-depth")
    assert {"acquisition-candidate", "campaign-unbound"} <= {f["code"] for f in found}
    assert "is ready" in run("check", classic.root, "--chapter", BRIEF, expect=0).output
    assert "not ready" in run("check", classic.root, "--chapter", "probe", expect=1).output
    assert "not a chapter" in run("check", classic.root, "--chapter", "tide-gauge", expect=2).output


def test_a_status_floor_goes_by_the_weakest_citation(classic):
    chapters = classic.edition(min_status="resolved").chapters
    assert [chapter.rpartition("/")[2] for chapter in chapters] == ["f1-costs", "berth-survey"]
