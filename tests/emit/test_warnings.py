"""Which warnings and locators a footnote has, in an edition and for a reader of its bundle."""

import dataclasses

import pytest
from msgspec.structs import replace

from anchorpress.commands.mcp.catalogue import Catalogue
from anchorpress.emit.bundle import as_bundle
from anchorpress.emit.interface_text import text_for
from anchorpress.emit.labels import Labels
from anchorpress.emit.locators import cited_sources, locator
from anchorpress.emit.warnings import _Finder, warning_line, warnings_of
from anchorpress.model.nodes import Node, Privacy, facts
from anchorpress.project.options import BuildOptions

from helpers.handmade import every_state
from helpers.programs import all_items, in_process
from helpers.queried import cite_a_row
from helpers.reviewing import CHAPTER, CUT
from helpers.vaults import EXAMPLE, PROJECT, make_edition
from helpers.warned import plant_warnings

TEXT = text_for("en", "vault")
ARD, DOSSIER = PROJECT / "examples/ard/classic", PROJECT / "examples/dossier"


def said(graph):
    """By citation, its warnings and its locators."""
    text = text_for("en", graph.vocabulary.format)
    return {
        marker.id: (
            [warning_line(Labels(graph, text), w) for w in warnings_of(graph, text, [marker])],
            [cited.locator for cited in cited_sources(graph, text, [marker])],
        )
        for marker in graph.of_kind("citation")
    }


def lines(edition):
    return [line for warnings, _ in said(edition).values() for line in warnings]


@pytest.mark.parametrize("root", [EXAMPLE, ARD, DOSSIER, PROJECT / "examples/ksor", None])
def test_a_bundle_gives_the_same_as_its_edition(vault, root):
    if root is None:
        plant_warnings(vault)
    edition = make_edition(root or vault.root, BuildOptions(draft=True))
    assert said(Catalogue(as_bundle(edition)).graph) == said(edition) != {}


@pytest.mark.parametrize("root", [None, EXAMPLE, "ard/classic", "dossier", "ksor"])
def test_no_node_with_a_warning_is_passed_over(vault, monkeypatch, root):
    plant_warnings(vault)
    root = PROJECT / "examples" / root if root else vault.root

    def editions():
        return every_state(), make_edition(root, BuildOptions(draft=True))

    def found(edition):
        text = text_for("en", edition.vocabulary.format)
        return [warnings_of(edition, text, [node]) for node in edition.nodes.values()]

    sifted = [*map(found, editions())]
    monkeypatch.setattr(_Finder, "may_warn", lambda *_: True)
    assert sifted == [*map(found, editions())]


def test_a_formats_own_diagnosis_is_a_caution():
    assert any("Caution: The source was read only as a" in w for w in lines(make_edition(ARD)))


def test_the_gravest_comes_first():
    edition = every_state()
    kinds = [warning.kind for warning in warnings_of(edition, TEXT, [edition["one#c-1"]])]
    assert kinds == ["objection", "failed", "withdrawn", "superseded"]


def test_a_lowered_status_gives_its_cause(vault):
    plant_warnings(vault)
    edition = make_edition(vault.root, BuildOptions(draft=True, computations=False))
    assert any("Status lowered" in s and "edited after a check" in s for s in lines(edition))


def test_a_script_that_was_not_run_is_only_a_remark(vault):
    edition = make_edition(vault.root, BuildOptions(computations=False))
    assert {line.partition(":")[0] for line in lines(edition)} == {"Contested"}
    assert "did not run the script" in (
        vault.build("--no-computations") / "chapters/01-findings.md"
    ).read_text("utf-8")


def test_a_withheld_header_is_a_warning_in_the_bundle_too(vault):
    cite_a_row(vault, ("Site", "Before", "After [[glossary/meter]]"))
    vault.edit("glossary/meter.md", "type:", "publish: false\ntype:")
    edition = make_edition(vault.root)
    assert any("without its header" in line for line in lines(edition))
    assert said(Catalogue(as_bundle(edition)).graph) == said(edition)


def test_mcp_keeps_the_kind_of_a_warning_whose_place_it_may_not_show(vault):
    vault.edit(f"{CUT}.md", "Both sites used less", "Both sites used 47% less")
    edition = make_edition(vault.root)
    hidden = replace(edition[CUT], privacy=Privacy(pages_only=True))
    for shown, nodes in ((True, edition.nodes), (False, {**edition.nodes, CUT: hidden})):
        server = in_process(dataclasses.replace(edition, nodes=nodes))
        (warning,) = all_items(server, "outline", id=CHAPTER)[0]["warnings"]
        assert (warning["warning"], "47%" in str(warning)) == ("query", shown)


@pytest.mark.parametrize(
    ("citations", "expected"),
    [
        (["Roe 2020, p. 12", "Roe 2020, p. 3", "Roe 2020, p. xi"], "pp. xi, 3, 12"),
        (["Roe 2020, pp. 4–6"], "pp. 4–6"),
        (["Roe 2020, § 3", "Roe 2020, p. 7"], "p. 7; cited as “Roe 2020, § 3”"),
        ([None, None], "under “Method”"),
    ],
)
def test_a_locator(citations, expected):
    source = Node(id="s", kind="source", owner="s", title="Log")
    pieces = [
        Node(id="p", kind="passage", owner="s", facts=facts(citation=c), heading_path=("Method",))
        for c in citations
    ]
    assert locator(TEXT, source, pieces) == expected


def test_a_drafts_own_pointer_is_its_locator():
    assert ["p. 7"] in [locators for _, locators in said(make_edition(DOSSIER)).values()]
