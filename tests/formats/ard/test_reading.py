"""What is made of citations, claim markers, attestations, relations and contradictions."""

import shutil

import pytest

from anchorpress.model.prose import Flag, pieces, plain_text

from helpers.ard import BRIEF, GAUGE, LOG, POSITION, PRECIS, PROBE, SURVEY, Research
from helpers.vaults import run

A, B, C = "[tide-gauge]{1}", "[berth-survey]{2}", "[pilots-letter]{3}"


@pytest.mark.parametrize(
    ("body", "covered"),
    [
        (f"One. Two {A}. Three.", ["Two"]),
        (f"One. Two. {A} Three.", ["Two."]),
        (f"One {A}{B}, two {C}.", ["One", "One", "two"]),
        (f"**One.**{A}", ["One."]),
        (f"One `{A}`.", ["One"]),
        (f"One {A}(sic)\n\n[tide-gauge]: https://example.org/", ["One"]),
        (f"One. {A} reports two. Three.", ["tide-gauge reports two"]),
        (f"- {A}: one", ["tide-gauge: one"]),
        (f"```\nsee {A}\n```", ["tide-gauge"]),
        (f"# One {A}", ["One"]),
        ("One [tide-gauge] {1}, [tide-gauge]{N}, [tide gauge]{1}.", []),
        (f"One <!-- {A} -->.", []),
    ],
)
def test_what_a_citation_covers(classic, body, covered):
    classic.probe(body)
    assert [citation.text for citation in classic.citations()] == covered


def test_a_citation_is_reported_on_its_own_line_even_in_code(classic):
    classic.probe("One\ntwo [a]{1}\n\n```\n\n[b]{2}\n```")
    assert classic.found_at(PROBE) == [("unresolved-handle", 5), ("unresolved-handle", 9)]


def test_claim_markers_are_labelled_and_keep_their_words(classic):
    kinds = ("inferred", "ambiguous", "contested", "incommensurable", "confidence", "extends")
    typed = [f"{{{kind}: a. B}}" for kind in kinds]
    classic.probe(" ".join([*typed, "{guessed: a} `x {extends: a}`", f"{{contested: see {A}}}"]))
    prose = classic.edition()[PROBE[:-3]].prose
    assert [piece for piece in pieces(prose) if isinstance(piece, Flag)] == [
        *map(Flag, kinds, typed),
        Flag("contested", "{contested:"),
    ]
    assert len(classic.citations()) == 1


def test_an_attestation_gives_a_summary_passages_and_its_bibliography_entry(classic):
    edition = classic.edition()
    source = edition[GAUGE[:-3]]
    assert source.title == "Tide gauge yearbook"
    assert source.source.record["author"] == [{"literal": "Harbour office"}]
    assert (source.fact("fetched"), source.fact("provenance")) == ("2026-03-02", "source-direct")
    assert plain_text(source.sections[0].prose).startswith("A year of readings")
    first, _ = edition.beneath(source)
    assert first.text == "At low water on spring tides, 2.1 metres remained over the berth."
    assert (first.fact("citation"), first.paraphrase) == ("p. 4", False)


@pytest.mark.parametrize(
    ("body", "passages"),
    [
        ("## Key passages\nOn tides:\n> High — or low ^tide", [("tide", "High — or low", False)]),
        ("## Key passages\n- High\n### Ebb\n- Low", [("p1", "High", True), ("p2", "Low", True)]),
        ("## Summary\n> 5 %% of it %% <!-- x -->", [("p1", "5 %% of it %% <!-- x -->", False)]),
        ("## Key passages\n> High\n## Notes\n> Mine", [("p1", "High", False)]),
        ("## Key passages\n<!--\n> Struck\n-->\n> High", [("p1", "High", False)]),
    ],
)
def test_shapes_of_key_passages(classic, body, passages):
    classic.write(GAUGE, classic.read(GAUGE).partition("## Summary")[0] + body)
    found = classic.edition().parts(GAUGE[:-3])
    assert [(p.id.partition("^")[2], p.text, p.paraphrase) for p in found] == passages


@pytest.mark.parametrize(
    ("fields", "kind", "target"),
    [
        ("related:\n- {to: ./berth-depth.md, type: refutes}", "refutes", BRIEF),
        ("related:\n- {to: ../positions/dredge-in-autumn.md, type: ours}", "ours", POSITION),
        ("related: [tide-gauge]", "related", GAUGE),
        ("related:\n- {to: tide-gauge, type: rests-on}", "related", GAUGE),
        ("parent: remedies", "parent", ".research/analysis/campaigns/remedies/parent.md"),
        ("superseded_by: berth-depth", "superseded-by", BRIEF),
    ],
)
def test_relations_and_their_inverses(classic, fields, kind, target):
    classic.probe("Words.", f"{fields}\n")
    incoming = classic.edition().incoming(target[:-3])
    assert [edge.kind for node, edge in incoming if node.id == PROBE[:-3]] == [kind]


def test_a_superseded_document_says_so_itself(classic):
    classic.probe("Words.", "supersedes: berth-depth\n")
    assert classic.edition()[BRIEF[:-3]].related("superseded-by") == [PROBE[:-3]]


def test_a_name_that_two_documents_have_is_not_guessed(classic):
    classic.probe("Words.", "related:\n- {to: berth-survey, type: cites}\n")
    (finding,) = (finding for finding in classic.findings() if finding["path"] == PROBE)
    assert SURVEY in finding["message"] and PRECIS in finding["message"]
    assert classic.edition()[PROBE[:-3]].relations == ()


@pytest.mark.parametrize(
    ("section", "opposed"),
    [
        (f"- High {A}, but low {B}. Type: `contradicts`.", [("B", "A", "contradicts")]),
        (f"- High {A}, but low {B}.", [("B", "A", None)]),
        (f"- High {A} qualifies low {B}. Type: tension", [("B", "A", "tension")]),
        (f"- `tension`: high {A} qualifies low {B}.", [("B", "A", "tension")]),
        (f"High or low (tension) {A} {B}.", [("B", "A", "tension")]),
        (f"- High {A}{B}; low {C}: sublation", [("B", "C", "sublation"), ("C", "A", "sublation")]),
        (f"### Depth: qualifies\n\n- High {A}.\n- Low {B}.", [("B", "A", "qualifies")]),
        (f"|a|b|c|\n|-|-|-|\n|{A}|{B}|incommensurable|", [("B", "A", "incommensurable")]),
        (f"- High {A} (tension).\n- Low {B} (tension).", []),
        (f"- High {A}, and higher {A} (tension).", []),
        (f"The gauge {A} and the survey {B} agree, and neither contradicts the other.", []),
        (f"- None: the gauge {A} and the survey {B} agree.", []),
        (f"None.\n\n## Outlook\n\n- High {A}, but low {B} (tension).", []),
    ],
)
def test_contradictions(classic, section, opposed):
    classic.probe(f"## Contradictions\n\n{section}")
    letters = {"tide-gauge": "A", "berth-survey": "B", "pilots-letter": "C"}
    citations = {citation.id: citation for citation in classic.citations()}
    found = [
        (letters[node.handle], letters[citations[edge.target].handle], node.fact("contradiction"))
        for node in citations.values()
        for edge in node.relations
    ]
    assert found == opposed


def test_the_research_folder_may_be_given_itself_or_under_another_name(classic, tmp_path):
    def statuses(research):
        return [node.status_info.status for node in research.edition().of_kind("citation")]

    moved = Research(shutil.copytree(classic.root / ".research", tmp_path / "notes"))
    assert statuses(classic) == statuses(Research(classic.root / ".research")) == statuses(moved)
    (moved.root / "attestation").rename(moved.root / "attestations")
    assert statuses(moved) == statuses(classic)


def test_both_dialects_may_share_a_folder(classic, flat):
    shutil.copytree(flat.root, classic.root, dirs_exist_ok=True)
    assert {finding["severity"] for finding in classic.findings()} == {"note"}


def test_a_working_file_counts_only_once_it_cites(classic):
    path = ".research/analysis/campaigns/remedies/dispatch.md"
    classic.write(path, "Who reads what.\n")
    assert path[:-3] not in classic.edition().nodes
    classic.append(path, "Start here [nowhere]{1}.\n")
    assert classic.found_at(path) == [("unresolved-handle", 2)]


def test_an_unclear_or_absent_layout_is_named(classic, vault):
    assert "no ARD research" in run("check", vault.root, "--from", "ard", expect=2).output
    shutil.copytree(classic.root, vault.root, dirs_exist_ok=True)
    assert "--from ard" in run("check", vault.root, expect=2).output
    run("check", vault.root, "--from", "ard", expect=0)


def test_a_citation_in_frontmatter_is_checked(classic):
    fields = (
        "description: It rose [tide-gauge]{1}\nrelated:\n- to: berth-depth\n  note: a [no]{2}\n"
    )
    classic.probe("Text.", fields)
    assert classic.found_at(PROBE) == [("unresolved-handle", 6)]
    assert classic.edition()[PROBE.removesuffix(".md")].status_info.status == "unresolved-handle"


def test_a_no_break_space_after_the_hashes_still_makes_a_heading(classic):
    classic.probe("#\u00a0Tides\nIt rose [tide-gauge]{1}.")
    classic.edit(GAUGE, "## Key passages", "##\u00a0Notes\n\nUnfit to print.\n\n## Key passages")
    edition = classic.edition()
    assert edition[PROBE.removesuffix(".md")].title == "Tides"
    assert "Unfit to print" not in repr(edition.nodes)


def test_details_may_be_headed_below_the_summary(flat):
    flat.edit(LOG, "## Attested details", "## Summary\n\nA log.\n\n### Attested details")
    assert not flat.findings()
    assert plain_text(flat.edition()[LOG.removesuffix(".md")].sections[0].prose) == "A log."


def test_a_quoted_line_that_looks_like_a_link_definition_is_kept(classic):
    classic.edit(GAUGE, "## Key passages", "## Key passages\n\n> [Pilot]: Aground.")
    assert classic.edition()[f"{GAUGE.removesuffix('.md')}#^p1"].text == "[Pilot]: Aground."
