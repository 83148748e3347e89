"""A long text stands once in each file for programs, however many sentences rest on it."""

import base64
from dataclasses import replace

import pytest

from anchorpress.emit.registry import listed_outputs, search_files
from anchorpress.model.nodes import Section
from anchorpress.model.prose import Block, Image, paragraph

from helpers.handmade import assertion, chapter, citation, edition_of, note, part
from helpers.tampering import Forgery, problems

LONG = " ".join(f"The crew walked main {n} and wrote down what it saw." for n in range(2000))
SIDECAR = "chapters/one.evidence.md"
DRAWING = base64.b64encode(b"<svg>" + b"<g/>" * 100 + b"</svg>").decode()


def files_for_programs(claims):
    picture = Block("paragraph", (Image("plan.svg", "A plan"),))
    passage = part("passage", "source", "^p1", prose=(*paragraph(LONG), picture))
    nodes = [note("source", "source", "Log"), passage, note("distillate", "notes", "Notes")]
    markers = []
    for n in range(1, claims + 1):
        statement = part("statement", "notes", f"^s{n}", "A main.", rests_on=(passage.id,))
        nodes += statement, assertion(f"a{n}", "A claim", statement.id, prose=(picture,))
        markers.append(citation("one", n, "A sentence.", f"a{n}"))
    edition = edition_of([*chapter("one", "One", markers, [picture]), *nodes])
    edition = replace(edition, images={"plan.svg": f"data:image/svg+xml;base64,{DRAWING}"})
    outputs = (o for o in listed_outputs(edition) if o.path.endswith((".md", ".txt")))
    files = {output.path: output.render().decode() for output in outputs}
    return files | {"hits": "".join(c.decode() for p, c in search_files(edition) if "/hits/" in p)}


def test_ten_times_the_claims_add_only_their_own_lines():
    small, large = files_for_programs(4), files_for_programs(40)
    for path, text in large.items():
        assert text.count(LONG) == (path in (SIDECAR, "hits")), path
        assert len(text) - len(small[path]) < 36 * 700, path
        assert DRAWING not in text, path
    assert large[SIDECAR].count("Its words are given above, at note 1.") == 39


def test_the_long_section_of_a_source_that_is_cited_whole_stands_once():
    source = note("source", "log", "Log", sections=(Section("summary", "", paragraph(LONG)),))
    markers = [citation("one", n, "A sentence.", "log") for n in (1, 2)]
    outputs = listed_outputs(edition_of([*chapter("one", "One", markers), source]))
    (text,) = (output.render().decode() for output in outputs if output.path == SIDECAR)
    assert text.count(LONG) == text.count("Its words are given above, at note 1.") == 1


@pytest.fixture
def site(vault):
    vault.edit("10_markdown/documents/meter-log.md", " ^a1", f" {LONG[:1500]}. ^a1")
    vault.edit("40_output/01-findings.md", "We looked at two sites.", "Use fell on both.[^1]")
    return vault.build()


def test_verify_takes_a_pointer_only_to_the_place_where_the_text_stands(site, tmp_path):
    path, pointer = "chapters/01-findings.evidence.md", "Its words are given above, at note 1."
    assert pointer in (site / path).read_text("utf-8") and problems(site) == []
    edits = ("at note 1", "at note 2"), (r"> After meters[^\n]*", pointer)
    for number, edit in enumerate(edits):
        forgery = Forgery(site, tmp_path / f"forged-{number}")
        forgery.edit(path, *edit)
        found = [problem[-1] for problem in problems(forgery.seal()) if path in problem]
        assert any("meter-log#^a1 is not the bundle's" in words for words in found), found
