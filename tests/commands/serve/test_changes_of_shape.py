"""After each new link, note or block ID, what is kept from earlier runs equals a cold compile."""

import random

import pytest

from anchorpress.pipeline import compile_vault
from anchorpress.project.options import BuildOptions
from anchorpress.support.caching import Memo

from helpers.reshaping import reshape

INDEXES = (
    "owned",
    "by_kind",
    "parts",
    "above",
    "incoming",
    "relating",
    "unplaced",
    "pages",
    "limited",
)


def state_of(compiled):
    graphs = filter(None, (compiled.project.graph, compiled.edition))
    state = {"findings": compiled.findings}
    for graph in graphs:
        name = type(graph).__name__
        state[name] = list(graph.nodes.items())
        state |= {f"{name}.{index}": getattr(graph.index, index) for index in INDEXES}
    if edition := compiled.edition:
        state["urls"] = list(map(edition.addresses.url, edition.nodes))
        state["rest"] = edition.sentences, edition.whole_chapters, edition.images, edition.date
    return state


@pytest.mark.slow
@pytest.mark.parametrize(
    "settings", ["", "sources: full", "sources: none", "chapters: [40_output/01*]"]
)
def test_each_step_equals_a_cold_compile(example, settings):
    example.write("anchorpress.yml", f"audiences: {{board: Board}}\nfacsimiles: none\n{settings}")
    chance, memo, editions = random.Random(settings), Memo(), 0
    options = BuildOptions(draft=True, computations=False)
    for _ in range(30):
        with reshape(example, chance):
            warm, cold = (compile_vault(example.root, options, kept) for kept in (memo, None))
            assert state_of(warm) == state_of(cold)
            editions += bool(warm.edition)
    assert editions > 10


@pytest.mark.slow
def test_verdicts_takedowns_and_renames_come_and_go_as_in_a_cold_compile(example):
    example.write("anchorpress.yml", "facsimiles: none\nsources: full")
    memo, options = Memo(), BuildOptions(draft=True, computations=False)

    def compare():
        warm, cold = (compile_vault(example.root, options, kept) for kept in (memo, None))
        assert state_of(warm) == state_of(cold)
        assert warm.project.graph.verdicts == cold.project.graph.verdicts

    compare()
    records = "checks/2026-02-19-review-001.jsonl"
    example.edit(records, "fully supports", "contradicts")
    compare()
    example.edit(records, "contradicts", "fully supports")
    for folder in ("10_markdown/documents", "20_distillates", "30_assertions", "glossary"):
        file = max((example.root / folder).rglob("*.md"))
        name = file.relative_to(example.root).as_posix().removesuffix(".md")
        example.write("takedowns.yml", f"- {{id: {name}, by: A, date: 2026-03-01, reason: B}}")
        compare()
        example.write("takedowns.yml", "[]")
        moved = file.rename(file.with_stem("moved"))
        compare()
        moved.rename(file)
        compare()


def test_a_link_follows_the_notes_and_files_that_come_and_go(vault):
    term = next(path for path in vault.root.glob("glossary/*.md")).relative_to(vault.root)
    links = "[[later]] [[Later#^x]] [[later#Part]] [[glossary/later]] ![[later.svg]] [[new/]]"
    vault.append(term, f"\n{links}\n")
    note = "---\ntype: glossary\n{}---\n\n# Title {}\n"
    memo, options = Memo(), BuildOptions(draft=True, computations=False)
    for path, text in [
        ("glossary/other.md", note.format("", 0)),
        ("glossary/new/later.md", note.format("", 1)),
        ("glossary/Later.md", note.format("", 2)),
        ("glossary/new/later.md", note.format("", "3\n\n## Part\n\nWords. ^x")),
        ("later.md", "No note."),
        ("later.md", "---\npublish: false\n---\n"),
        ("later.md", None),
        ("later.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>'),
        ("glossary/Later.md", note.format("publish: false\n", 4)),
        ("glossary/Later.md", None),
        ("glossary/new/later.md", None),
        ("30_assertions/MOC-Later.md", "---\ntype: moc\ntopic: Water\n---\n"),
        ("30_assertions/MOC-Later.md", None),
    ]:
        vault.write(path, text) if text else (vault.root / path).unlink()
        warm, cold = (compile_vault(vault.root, options, kept) for kept in (memo, None))
        assert state_of(warm) == state_of(cold), path
