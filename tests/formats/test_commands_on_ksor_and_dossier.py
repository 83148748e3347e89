"""The commands that know no format, on a KSoR record and on drafts with dossiers."""

import re

import pytest
from pypdf import PdfReader

from anchorpress.emit.interface_text import catalogue

from helpers.dossier import DRAFTS, EVIDENCE, copy_drafts
from helpers.ksor import MOORING, RECORD, copy_record
from helpers.leaks import found_in
from helpers.programs import all_items, everything_said, exports_of, in_process
from helpers.reviewing import answers, judge, prompts
from helpers.vaults import files_of, make_edition, run

pytestmark = pytest.mark.slow

CLAIM = "content/dossiers/tides/survey/evidence/gauge_2021#^claim"
VAULT_WORDS = re.compile(r"\b(?:vault|assertions?|distillates?|posits?|grounded|validated)\b", re.I)


@pytest.mark.parametrize(
    ("project", "shown", "hidden"),
    [
        (RECORD, "east wall", ["diesel", "trailers", "binder"]),
        (DRAFTS, "March equinox", ["mobilising", "contractor", "excerpt from the book"]),
    ],
    ids=["ksor", "dossier"],
)
def test_a_site_with_pdfs_and_zip_verifies_and_speaks_its_own_language(
    tmp_path, project, shown, hidden
):
    site, archive = tmp_path / "site", tmp_path / "site.zip"
    run("build", project, "-o", site, "--pdf", "--zip", archive, expect=0)
    run("verify", archive, expect=0)
    pages = (page for file in site.rglob("*.pdf") for page in PdfReader(file).pages)
    texts = [" ".join(page.extract_text().split()) for page in pages]
    assert any(shown in text for text in texts)
    assert found_in(archive, hidden) == {}
    for file in (*site.rglob("*.html"), *site.rglob("*.md"), *site.glob("llms*.txt")):
        markup = r"<script.*?</script>|<option.*?</option>|<[^>]*>|\]\([^)]*\)"
        texts.append(re.sub(markup, " ", file.read_text("utf-8"), flags=re.S))
    assert {word for text in texts for word in VAULT_WORDS.findall(text)} == set()


@pytest.mark.parametrize(
    ("copy", "edit", "changed"),
    [
        (copy_record, (MOORING, "east wall", "north wall"), "knowledge/quay/mooring"),
        (copy_drafts, (EVIDENCE, "range peaks", "range tops out"), CLAIM),
    ],
    ids=["ksor", "dossier"],
)
def test_verify_and_diff_notice_an_edit(tmp_path, copy, edit, changed):
    project = copy(tmp_path)
    old = project.build().rename(tmp_path / "old")
    run("verify", old, "--vault", project.root, expect=0)
    project.edit(*edit)
    run("verify", old, "--vault", project.root, expect=1)
    assert changed in run("diff", old, project.build("--since", old)).stdout


def test_impact_reaches_every_sentence_that_cites_a_source():
    byelaws = next(name for name in make_edition(RECORD).nodes if "sources/byelaws" in name)
    assert "3 sentences" in run("impact", RECORD, byelaws, expect=0).stdout
    fallen = run("impact", DRAFTS, "references/silt_2023", expect=0).stdout
    assert "berths.tex:7" in fallen
    assert "survey.md:10" in fallen


def test_claims_can_be_reviewed_and_nothing_is_booked(tmp_path):
    drafts = copy_drafts(tmp_path)
    before = files_of(drafts.root)
    assert "March equinox" in next(p["prompt"] for p in prompts(drafts) if p["id"] == CLAIM)
    judge(drafts, answers(drafts))
    judge(drafts, answers(drafts), "--apply", expect=2)
    assert files_of(drafts.root) == before


def test_programs_get_only_the_concepts_that_are_in_force():
    edition = make_edition(RECORD)
    words = ["dredger", "whatever", "November", "Visitors"]
    said = everything_said(in_process(edition), ["knowledge/quay/dues"], ["harbour", "berths"])
    assert set(found_in(said, words)) == set(found_in(exports_of(edition), words)) == {"Visitors"}


def test_a_program_traces_a_sentence_to_the_claim_and_the_quote():
    edition = make_edition(DRAFTS)
    sentence = edition.above(CLAIM)[0].id
    claim, quote, *_ = all_items(in_process(edition), "trace", id=sentence)
    assert (claim["id"], quote["kind"]) == (CLAIM, "quotation")


@pytest.mark.parametrize("name", ["ksor", "dossier"])
def test_the_formats_wording_is_in_both_languages(name):
    english, german = ({k for k in catalogue(x) if k.startswith(f"{name}.")} for x in ("en", "de"))
    assert english == german != set()
