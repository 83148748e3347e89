"""What the pages say of figures and quoted phrases, without any script."""

import shutil

import pytest

from anchorpress.commands.verify.html_tree import parse, with_class
from anchorpress.emit.traces import tally_of
from anchorpress.emit.uncited import uncited_lines

from helpers.figure_views import CHAPTER, DATA, PAGE, add_pumps
from helpers.vaults import SMALL, Vault, make_edition, run


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    vault = Vault(shutil.copytree(SMALL, tmp_path_factory.mktemp("figures") / "vault"))
    return add_pumps(vault).build("--no-computations")


def page(site, path):
    return parse((site / path).read_text("utf-8")).find(".//article")


def words(element):
    return " ".join("".join(element.itertext()).split())


def traces(site):
    found = with_class(page(site, PAGE), "ap-trace")
    return [(words(e), e.get("data-explained") or e.get("data-outcome")) for e in found]


def test_a_chapter_marks_the_figures_that_its_citations_cover(site):
    shown = traces(site)
    assert shown[:4] == [
        ("3,264,000", "found"),
        ("3.3", "rounded"),
        ("million", "rounded"),
        ("older than the town itself", "found"),
    ]
    assert {("118", "waiver"), ("531", "missing"), ("7,020", "missing")} <= {*shown}
    assert shown.count(("412", "found")) == 1
    assert not {"77", "25"} & {text for text, _ in shown}
    run("verify", site, expect=0)


def test_a_table_under_a_cited_caption_is_not_shown_as_without_a_footnote(site):
    table = page(site, PAGE).find(".//*[@data-cells]")
    assert table.get("data-tone") == "queried"
    assert not with_class(table, "ap-bare")


def test_the_method_page_counts_each_figure_once(site):
    home = page(site, "method.html")
    rows = home.findall(".//*[@data-count]")
    assert {row.get("data-count"): [*map(words, row[1:])] for row in rows} == {
        "found": ["17", "1"],
        "rounded": ["1", "–"],
        "explained": ["1", "0"],
        "missing": ["4", "0"],
        "uncited": ["1", "–"],
    }
    assert "2 more figures have no footnote, but repeat" in words(home)
    assert "One more figure stands in a posit" in words(home)
    lists = {row.get("data-count"): row.find(".//a").get("href") for row in rows}
    missing, uncited = page(site, lists["missing"]), page(site, lists["uncited"])
    assert [*map(words, with_class(missing, "ap-standing"))] == [
        f"Not in the evidence: {figures}" for figures in ("531; 413", "999", "7,020")
    ]
    (row,) = uncited.iter("li")
    assert [*map(words, row.iter("mark"))] == ["77"]
    fragment = row.find(".//a").get("href").partition("#")[2]
    assert words(page(site, PAGE).find(f".//*[@id='{fragment}']")) == "Streets"


def test_what_is_withheld_is_neither_found_nor_missing(vault):
    add_pumps(vault).edit("anchorpress.yml", f"{DATA}: full", f"{DATA}: cited")
    site = vault.build("--no-computations")
    assert ("180", "withheld") in traces(site)
    assert words(page(site, "method.html").find(".//*[@data-count='withheld']/td")) == "2"
    assert "north1802" not in words(page(site, PAGE))


def test_a_posit_on_a_cited_sentence_does_not_count_it_again(vault):
    before = tally_of(make_edition(add_pumps(vault).root)).figures
    vault.edit(CHAPTER, "m³.[^lifted]", "m³.[^posit][^lifted]")
    assert tally_of(make_edition(vault.root)).figures == before


def test_an_uncited_figure_is_not_taken_for_part_of_another(vault):
    text = "Use fell by 12% here.\n\nWe saw 12 taps, or 120.5 in all.\n\n## Leaks"
    vault.edit("40_output/01-findings.md", "## Leaks", text)
    (line,) = uncited_lines(make_edition(vault.root))
    assert [line.text[slice(*span)] for span in line.spans] == ["12", "120.5"]


@pytest.mark.parametrize(
    "path",
    [
        PAGE,
        "chapters/02-pumps.evidence.html",
        "chapters/02-pumps.evidence.md",
        "chapters/02-pumps.matrix.html",
        "contents/queries.html",
    ],
)
def test_the_missing_figures_of_a_sentence_are_one_query(site, path):
    text = (site / path).read_text("utf-8")
    assert "The figures 531 and 413 are not in the evidence." in text
    assert "The figure 531" not in text


@pytest.mark.parametrize(
    ("path", "texts"),
    [
        ("assertions/wrong.html", {"There were 999 faults", "There were 999 faults."}),
        ("distillates/documents/pumps.html", {"It counts 999 faults."}),
        ("chapters/02-pumps.evidence.html", {"Faults went from 531 to 413."}),
    ],
)
def test_other_pages_mark_their_missing_figures(site, path, texts):
    root = page(site, path)
    assert texts <= {*map(words, root.iterfind(".//mark[@class='ap-missing']/.."))}
    assert {*map(words, with_class(root, "ap-missing"))} <= {"531", "413", "999"}


def test_figures_in_words_and_quoted_phrases_are_set_apart_in_a_query(vault):
    claim = 'Seven crews called it "a very great success" and "the best year of all".[^1]'
    vault.edit("40_output/01-findings.md", "Meters cut use on both.[^1]", claim)
    text = words(page(vault.build("--no-computations"), "contents/queries.html"))
    assert "The figure “Seven” is not in the evidence." in text
    assert "The quoted phrases “a very great success” and “the best year of all” are not" in text
