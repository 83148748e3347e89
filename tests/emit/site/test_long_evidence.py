"""A page holds each piece of evidence once, and of a long one the part that bears on a claim."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from anchorpress.commands.verify.excerpts import stretches
from anchorpress.commands.verify.html_tree import parse, with_class
from anchorpress.emit.site.render.relevance import Units
from anchorpress.model.nodes import Node

from benchmarks import large_passage
from benchmarks.large_passage import NOTES, SOURCE, cited_row, district, supplied
from helpers.links import dead_links
from helpers.tampering import Forgery, problems
from helpers.vaults import Vault, files_of

CLAIM, CHAPTER = "assertions/claim-0.html", "chapters/01-findings.html"
DISTILLATE, SIDECAR = "distillates/documents/returns.html", "chapters/01-findings.evidence.html"
FILLER = [f"The crew walked main {n} and wrote down what it saw there." for n in range(100, 160)]


def built(folder, claims, *passage, **counts):
    site = Vault(large_passage.write(folder / "vault", claims, *passage, **counts)).build()
    assert problems(site) == [] and dead_links(site) == []
    return site


def excerpts(site, page):
    root = parse((site / page).read_text("utf-8"))
    return root.findall(".//*[@data-excerpt]")


def rows(box):
    return ["".join(row.itertext()) for row in box.iter("tr")]


@pytest.fixture(scope="module")
def table_site(tmp_path_factory):
    return built(tmp_path_factory.mktemp("table"), 40)


@pytest.mark.parametrize("more", [{"claims": 40, "assertions": 4}, {"claims": 4, "sentences": 40}])
def test_ten_times_the_statements_or_sentences_add_less_than_half_to_the_site(tmp_path, more):
    sites = built(tmp_path / "small", 4), built(tmp_path / "large", **more)
    small, large = (sum(map(len, files_of(site).values())) for site in sites)
    assert large < 1.5 * small


def test_no_page_has_an_uncited_row_twice_and_the_source_and_the_sidecar_have_it(table_site):
    pages = {p: c.decode() for p, c in files_of(table_site).items() if p.endswith((".html", ".md"))}
    counts = {path: page.count(supplied(500)) for path, page in pages.items()}
    assert max(counts.values()) == 1
    assert counts["sources/documents/returns.html"] == counts[SIDECAR] == 1
    assert counts[CLAIM] == counts[DISTILLATE] == counts[CHAPTER] == 0


def test_a_claim_shows_its_row_under_the_header_and_links_to_the_rest(table_site):
    (box,) = excerpts(table_site, CLAIM)
    header, gap, row = rows(box)
    assert (header, gap) == ("District | Supplied | Pressure | Method", "[…]")
    assert row.startswith(f"{district(cited_row(0))} | {supplied(cited_row(0))} |")
    assert box[-1].text == "[…]"
    page = parse((table_site / CLAIM).read_text("utf-8"))
    (line,) = with_class(page, "ap-rest")
    assert line.find("a").get("href") == "../sources/documents/returns.html#t1"


def test_each_statement_and_each_later_sentence_gets_its_own_row(table_site):
    for page, first in ((DISTILLATE, 0), (SIDECAR, 1)):
        shown = [rows(box)[-1].split(" | ")[0] for box in excerpts(table_site, page)]
        assert shown == [district(cited_row(n)) for n in range(first, 40)]


def test_a_short_passage_stands_once_on_each_page_and_later_steps_lead_to_it(tmp_path):
    words = "The reservoir was drained in May for repairs to its lining."
    site = built(tmp_path, 3, words, lambda n: "The reservoir was drained")
    for page in (DISTILLATE, SIDECAR, CHAPTER, "index.html"):
        assert (site / page).read_text("utf-8").count(words) == 1, page
    root = parse((site / DISTILLATE).read_text("utf-8"))
    targets = {line.find("a").get("href") for line in with_class(root, "ap-again")}
    assert len(with_class(root, "ap-again")) == 2 and len(targets) == 1
    assert words in "".join(root.find(f".//*[@id='{targets.pop()[1:]}']").itertext())


def test_a_whole_text_is_not_repeated_in_the_list_of_its_passages(tmp_path):
    words = "The reservoir was drained in May for repairs to its lining."
    vault = Vault(large_passage.write(tmp_path / "vault", 1, words, lambda n: "It was drained"))
    vault.write("anchorpress.yml", "sources: full\n")
    page = (vault.build() / "sources/documents/returns.html").read_text("utf-8")
    assert page.count(words) == 1 and "<q>The reservoir was drained in May for […]</q>" in page
    assert problems(vault.site) == []


def test_a_sentence_comes_with_its_neighbours_and_its_formatting(tmp_path):
    own = "Losses rose to **4,810** m<sup>3</sup> in ~~June. Or~~ July. That was later retracted."
    passage = " ".join([*FILLER[:30], own, *FILLER[30:]])
    site = built(tmp_path, 1, passage, lambda n: "Losses were 4,810")
    (box,) = excerpts(site, CLAIM)
    before, words, after = stretches(box)
    assert before == after == ""
    assert words.startswith("The crew walked main 129") and "later retracted" in words
    assert box.findtext(".//strong") == "4,810"


def test_without_a_figure_the_rarest_shared_words_decide(tmp_path):
    passage = "\n".join(f"- {line}" for line in [*FILLER, "Otters damaged the sluice.", *FILLER])
    site = built(tmp_path, 1, passage, lambda n: "The crew saw a sluice that otters had damaged")
    (box,) = excerpts(site, CLAIM)
    assert [item.text for item in box.iter("li")][1] == "Otters damaged the sluice."


def test_claims_that_nothing_bears_on_share_one_excerpt_of_the_beginning(tmp_path):
    site = built(tmp_path, 3, " ".join(FILLER), lambda n: "Inspections took place")
    (box,) = excerpts(site, DISTILLATE)
    assert stretches(box)[0].startswith("The crew walked main 100")


def test_a_row_comes_with_the_cell_that_spans_it(tmp_path):
    cells = [f"<tr><td>Zone {n}</td><td>{n + 500}</td></tr>" for n in range(40)]
    cells[20:22] = '<tr><td rowspan="2">Quay</td><td>7,001</td></tr>', "<tr><td>7,002</td></tr>"
    passage = f"<table><tr><th>Zone</th><th>Litres</th></tr>{''.join(cells)}</table>"
    (box,) = excerpts(built(tmp_path, 1, passage, lambda n: "It was 7,002"), CLAIM)
    assert rows(box) == ["Zone | Litres", "[…]", "Quay | 7,001", " | 7,002"]


@pytest.mark.parametrize(
    ("page", "pattern", "replacement"),
    [
        (CLAIM, f"(data-excerpt.*?){supplied(cited_row(0))}", r"\g<1>999,999"),
        (CLAIM, r'<tr class="ap-gap">.*?</tr>', ""),
        (CLAIM, r'(<tr class="ap-gap">.*?</tr>)<tr>.*?</tr>', r"\1"),
        (CLAIM, r'<p class="ap-rest">.*?</p>', ""),
        (CLAIM, f'data-excerpt="{SOURCE}#\\^t1"', f'data-excerpt="{NOTES}#^s1"'),
        (CHAPTER, f'(<template id="step_1">.*?){supplied(cited_row(3))}', r"\g<1>1"),
        (CHAPTER, '<div data-shared="step_1"></div>', ""),
    ],
)
def test_verify_catches_an_edit_to_an_excerpt(table_site, tmp_path, page, pattern, replacement):
    forgery = Forgery(table_site, tmp_path / "site")
    forgery.edit(page, pattern, replacement)
    assert {path for _, path, _ in problems(forgery.seal())} == {page}


@settings(max_examples=50, deadline=None)
@given(st.lists(st.sampled_from(["a", "语" * 170, " ", ". ", "\n", " | ", "x" * 250, "。", "7"])))
def test_every_character_is_in_a_sentence_or_a_row(pieces):
    text = "".join(pieces)
    units = Units(Node(id="p", kind="passage", owner="s", text=text))
    spans = units.spans(units.over((0, len(text))))
    assert "".join("".join(text[a:b] for a, b in spans).split()) == "".join(text.split())


def test_a_card_on_part_of_a_passage_shows_where_that_differs_from_its_original(tmp_path):
    passage = " ".join(f"The crew walked main {n} and wrote down what it saw." for n in range(300))
    vault = Vault(large_passage.write(tmp_path / "vault", 1, passage, lambda n: "It was main 20"))
    vault.edit(f"{SOURCE}.md", "returns.pdf", "returns.txt")
    vault.write("00_sources/returns.txt", passage.replace("250 and wrote", "250 and noted"))
    (box,) = excerpts(vault.build(), CHAPTER)
    assert "wrote" in with_class(box, "ap-differs")[0].text
    assert problems(vault.site) == []


def test_a_block_withdrawn_from_within_an_excerpt_leaves_its_notice(tmp_path):
    items = [f"> - {line}" for line in FILLER]
    items[21] = "> - A name. ^gone"
    vault = Vault(
        large_passage.write(tmp_path / "vault", 1, "\n".join(items), lambda n: "Main 120")
    )
    entry = f"- id: {SOURCE}#^gone\n  by: Officer\n  date: 2026-03-01\n  reason: No consent.\n"
    vault.write("takedowns.yml", entry)
    (box,) = excerpts(vault.build(), CLAIM)
    assert len(with_class(box, "ap-notice")) == 1 and "A name" not in "".join(box.itertext())
    assert problems(vault.site) == []
