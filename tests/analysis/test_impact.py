"""`anchorpress impact`, and the same answer on a source's page."""

import json

import pytest

from helpers.ard import CLASSIC, Research
from helpers.ksor import concept, copy_record
from helpers.markup import parse, words
from helpers.vaults import EXAMPLE, SMALL, make_edition, run

CHAPTER, LOG = "40_output/01-findings.md", "10_markdown/documents/meter-log"
USE, TOTAL = "Meters cut use on both.", "Together they drew 310 m³."
LEAKS = "Whether leaks rose or fell is disputed."
REPORT = "10_markdown/documents/meter-test-report"


def impact(root, name):
    return json.loads(run("impact", root, name, "--format", "json", expect=0).stdout)


def sentences(root, name):
    answer = impact(root, name)
    return tuple([s["text"] for s in answer[key]] for key in ("unsupported", "weakened"))


def fates(root):
    [successor] = impact(root, REPORT)["successors"]
    return {
        p["id"][-2:]: (p["fate"], p["match"] and p["match"][-2:]) for p in successor["passages"]
    }


@pytest.mark.parametrize(
    ("name", "unsupported", "weakened"),
    [
        (LOG, [USE], [LEAKS]),
        (f"{LOG}#^a1", [USE], []),
        (f"{LOG}#^a2", [], [LEAKS]),
        (f"{LOG}#^a3", [], []),
        ("20_distillates/documents/meter-log", [USE], [LEAKS]),
        ("10_markdown/data/readings", [TOTAL], []),
        ("references/guide2024", [], [LEAKS]),
        ("30_assertions/annual-use", [TOTAL], []),
    ],
)
def test_what_loses_support(name, unsupported, weakened):
    assert sentences(SMALL, name) == (unsupported, weakened)


def test_stacked_markers_support_their_sentence_together(vault):
    vault.edit(CHAPTER, "both.[^1]", "both.[^1][^2][^4]")
    assert sentences(vault.root, f"{LOG}#^a1") == ([], [USE])
    assert impact(vault.root, f"{LOG}#^a1")["weakened"][0]["keeps"] == ["30_assertions/annual-use"]


def test_a_posit_is_no_support(vault):
    vault.edit(CHAPTER, "both.[^1]", "both.[^1][^4]")
    assert sentences(vault.root, f"{LOG}#^a1") == ([USE], [])


@pytest.mark.parametrize("fault", ["dead anchor", "withdrawn"])
def test_a_node_without_support_gives_none(vault, fault):
    if fault == "withdrawn":
        entry = "- {id: 30_assertions/leaks-fell, by: Editor, date: 2026-03-01, reason: Wrong.}"
        vault.write("takedowns.yml", entry)
    else:
        vault.edit("30_assertions/leaks-fell.md", "#^s1", "#^gone")
        assert "links may be missing" in run("impact", vault.root, LOG).stderr
    assert sentences(vault.root, LOG) == ([USE, LEAKS], [])


@pytest.mark.parametrize(
    "typed",
    [
        f"[[{LOG}#^a1|the log]]",
        f"{LOG}.md#^a1",
        "10_markdown\\documents\\meter-log.md#^a1",
        "Meter-Log#a1",
        f"{SMALL}/{LOG}.md#^a1",
    ],
)
def test_an_id_is_taken_as_users_type_it(typed):
    assert impact(SMALL, typed)["id"] == f"{LOG}#^a1"


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("anual-use", "Did you mean 30_assertions/annual-use?"),
        ("meter-log", f"could mean {LOG}, 20_distillates/documents/meter-log"),
        ("", "is no note"),
    ],
)
def test_an_unclear_id_is_refused_with_advice(typed, said):
    assert said in run("impact", SMALL, typed, expect=2).stderr


def test_no_script_is_run(vault):
    vault.append("tools/analysis/total.py", "open('ran', 'w')\n")
    assert f"{CHAPTER}:19: {TOTAL}" in run("impact", vault.root, "annual-use", expect=0).stdout
    assert not (vault.root / "ran").exists()


def test_which_passages_are_found_in_the_successor():
    expected = {"a1": ("exact", "b2"), "a2": ("exact", "b3"), "a4": ("near", "b5")}
    assert fates(EXAMPLE) == expected | {"a5": ("gone", None)}
    assert "[-6.1-]{+4.8+}%" in run("impact", EXAMPLE, REPORT).stdout


def test_a_passage_is_found_within_a_longer_one(example):
    example.edit(f"{REPORT}-2026-01-19.md", "We drew", "As before:\nWe drew")
    assert fates(example.root)["a1"] == ("exact", "b2")


def shown(site, path):
    page = parse((site / "sources" / "documents" / f"{path}.html").read_bytes())
    return page, [line.get("data-fate") for line in page.iterfind(".//*[@data-fate]")]


def test_a_source_page_lists_the_same_sentences(vault):
    page, fates_shown = shown(vault.build(), "meter-log")
    lists = [[words(a) for a in ul.iter("a")] for ul in page.iterfind(".//ul[@class='ap-reached']")]
    assert (fates_shown, lists) == (["unsupported", "weakened"], [[USE], [LEAKS]])


def test_a_source_page_shows_what_the_successor_has(example_site):
    page, fates_shown = shown(example_site, "meter-test-report")
    assert fates_shown == ["unsupported", "gone", "near", "exact", "exact"]
    assert (words(page.find(".//del")), words(page.find(".//ins"))) == ("6.1", "4.8")


def test_a_source_page_confirms_no_guess_at_a_confidential_successor(example):
    example.edit(f"{REPORT}-2026-01-19.md", "confidential: false", "confidential: true")
    site = example.build("--no-computations", "--draft")
    assert shown(site, "meter-test-report")[1] == ["unsupported", *["unknown"] * 4]


def test_a_source_that_is_listed_without_a_footnote_supports_its_chapter(tmp_path):
    record = copy_record(tmp_path)
    one, other = (f"{{id: {n}, resource: https://example.org/{n}}}" for n in ("chart", "almanac"))
    record.write("knowledge/alone.md", concept("Alone", more=f"sources: [{one}]"))
    record.write("knowledge/both.md", concept("Both", more=f"sources: [{one}, {other}]"))
    source = next(name for name in make_edition(record.root).nodes if "sources/chart-" in name)
    chapters = {"unsupported": ["knowledge/alone"], "weakened": ["knowledge/both"]}
    assert impact(record.root, source)["chapters"] == chapters
    said = run("impact", record.root, source, expect=0).stdout
    assert "0 sentences, 1 chapter\n  knowledge/alone" in said and "assertion" not in said


def test_lost_support_spreads_through_a_chapter_that_is_cited(tmp_path):
    research = Research.copy(CLASSIC, tmp_path / "research")
    cheaper, autumn = "Dredging costs less", "and it should be done in autumn"
    unsupported, weakened = sentences(research.root, "attestation/berth-survey")
    assert cheaper in unsupported and autumn not in unsupported
    unsupported, weakened = sentences(research.root, "attestation/eel-migration")
    assert autumn in weakened and cheaper not in unsupported + weakened


def test_chapters_that_cite_each_other_are_each_listed_once(tmp_path):
    research = Research.copy(CLASSIC, tmp_path / "research")
    for name, other in ("ab", "ba"):
        body = f"Eels pass [eel-migration]{{1}}. So says {other} [{other}]{{2}}."
        research.write(f".research/analysis/positions/{name}.md", f"---\nx: y\n---\n{body}\n")
    weakened = sentences(research.root, "attestation/eel-migration")[1]
    assert sorted(text for text in weakened if "So says" in text) == ["So says a", "So says b"]
