"""The other commands work on ARD research as they do on a vault."""

import json

import pytest

from helpers.ard import BRIEF, FLAT_BRIEF, GAUGE, LOG, SURVEY
from helpers.leaks import found_in
from helpers.programs import call, converse, in_process
from helpers.vaults import files_of, run

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("dialect", "words"), [("classic", "easterly"), ("flat", "suspended")])
def test_a_packed_site_with_pdfs_verifies_against_its_research(request, tmp_path, dialect, words):
    research, archive = request.getfixturevalue(dialect), tmp_path / "site.zip"
    site = research.build("--pdf", "--zip", archive)
    run("verify", archive, "--vault", research.root, expect=0)
    assert any(".evidence.pdf" in name for name in found_in(site, [words])[words])


def test_a_broken_draft_with_a_withheld_source_verifies_until_a_status_is_raised(classic):
    classic.add_field(SURVEY, "confidential: true")
    classic.append(BRIEF, "\n[gone]{1} says so [Gone]{2}[c1-parent]{3}.\n")
    site = classic.build("--draft")
    run("verify", site, expect=0)
    page = site / "chapters/briefs/berth-depth.html"
    page.write_bytes(page.read_bytes().replace(b'"unresolved-handle"', b'"resolved"'))
    assert "not labelled with its status" in run("verify", site, expect=1).output


def test_diff_follows_a_passage_and_a_status_to_the_sentence(classic, tmp_path):
    old = classic.build().rename(tmp_path / "old")
    classic.edit(SURVEY, "18 centimetres", "19 centimetres")
    classic.edit(GAUGE, "substrate_confidence: source-direct", "substrate_confidence: snippet")
    output = run("diff", old, classic.build()).output
    assert "{+19+}" in output and "The bed is rising" in output
    assert "resolved → reduced-substrate-attestation" in output


def test_impact_of_a_detail_reaches_only_the_sentence_that_selects_it(flat):
    output = run("impact", flat.root, f"{LOG[:-3]}#^d1", expect=0).output
    assert "too steep" in output and "Swell never stopped" not in output


def test_review_pairs_sentences_with_details_and_books_nothing(flat, tmp_path):
    prompts, before = tmp_path / "prompts.jsonl", files_of(flat.root)
    run("review", "emit", flat.root, "--scope", "chapter", "--out", prompts, expect=0)
    pairs = [json.loads(line) for line in prompts.read_text("utf-8").splitlines()]
    assert {pair["note"] for pair in pairs} == {FLAT_BRIEF[:-3]}
    assert "Boarding was suspended" in pairs[0]["prompt"] and "too steep" in pairs[0]["prompt"]
    answers = (json.dumps(pair | {"verdict": "fully supports"}) for pair in pairs)
    prompts.write_text("\n".join(answers), "utf-8")
    assert "5" in run("review", "judge", flat.root, "--verdicts", prompts, expect=0).output
    refusal = run("review", "judge", flat.root, "--verdicts", prompts, "--apply", expect=2)
    assert "Grounded Vault" in refusal.output
    assert files_of(flat.root) == before


@pytest.mark.parametrize(
    ("dialect", "query", "evidence"),
    [("classic", "pilots gales", "every easterly gale"), ("flat", "fixed ramp", "was suspended")],
)
def test_an_mcp_client_traces_a_sentence_to_its_evidence(request, dialect, query, evidence):
    async def talk(client):
        found = await call(client, "search", query=query, kind="citation")
        return found["items"][0], await call(client, "trace", id=found["items"][0]["id"])

    sentence, traced = converse(in_process(request.getfixturevalue(dialect).edition()), talk)
    assert sentence["status"] == "resolved"
    assert any(evidence in step["quoted"].get("text", "") for step in traced["items"])


def test_an_attestation_is_reviewed_by_its_summary_and_key_passages(classic):
    def first_pair():
        edition = classic.edition()
        return next(edition.pairs(edition.parts(BRIEF[:-3])))

    pair = first_pair()
    assert pair.reviewable and pair.lower_text.startswith("A year of readings")
    assert "on 31 days" in pair.lower_text and "out of order" not in pair.lower_text
    classic.add_field(GAUGE, "confidential: true")
    assert not first_pair().reviewable
