"""A status that rests on typed dates says so everywhere. A recorded one names who judged it."""

import re

import pytest

from anchorpress import load_bundle

from helpers.markup import words
from helpers.programs import all_items, ask, in_process
from helpers.queried import (
    EXPERT,
    MODEL,
    STATEMENT,
    card_of,
    give,
    matrix_rows,
    of_class,
    page,
    prov_of,
    search_hits,
)
from helpers.reviewing import CUT, LOG
from helpers.tampering import problems
from helpers.vaults import files_of

TEXT = "chapters/01-findings.html"
DECLARED = "The authors declare that"


def record(vault):
    give(vault, by=MODEL, date="2026-02-20")
    give(vault, date="2026-02-21")


def texts_of(site):
    suffixes = ".html", ".md", ".txt"
    return {p: content.decode() for p, content in files_of(site).items() if p.endswith(suffixes)}


def hit_badge(site):
    [hit] = (hit for hit in search_hits(site) if hit["text"].startswith("Both sites"))
    return hit["badge"]


def test_typed_dates_alone(vault):
    site = vault.build()
    texts = texts_of(site)
    for path, text in texts.items():
        assert not re.search(r"A person signed|A language model judged|Verified(?! \(d)", text), (
            path
        )
        assert not re.search('data-tone="high"(?! data-basis="declared")(?!>◎)', text), path
    chapter_files = ("html", "md", "evidence.html", "evidence.md", "map.html", "matrix.html")
    others = "index.html", "llms-full.txt", "assertions/metering-cut-use.html"
    for path in (*(f"chapters/01-findings.{end}" for end in chapter_files), *others):
        assert DECLARED in texts[path] and "Verified (declared)" in texts[path], path
    assert matrix_rows(site)[0]["basis"] == "declared"
    assert prov_of(site)["entity"][f"node:{CUT}"]["ap:basis"] == "declared"
    assert hit_badge(site)["label"] == "Verified (declared)"
    answer = ask(in_process(load_bundle(site)), "read", id=CUT)
    assert answer["node"]["basis"] == "declared" and "verified" not in answer["statuses"]
    assert answer["statuses"]["verified, declared"].startswith(DECLARED)


def test_records_that_bear_it_out(vault):
    record(vault)
    site = vault.build()
    texts = texts_of(site)
    assert [
        p for p, text in texts.items() if re.search(r"declare th|\(declared|-basis", text)
    ] == []
    passed = f", and by a person, self-declared as “{EXPERT}”, 21 Feb 2026."
    chapter = page(site, TEXT)
    on_card = f"fully supports (by a person, self-declared as “{EXPERT}”, 21 Feb 2026"
    assert on_card in card_of(chapter, of_class(chapter, "ap-marker")[0])
    assert passed in words(of_class(chapter, "ap-endnotes")[0])
    for path in ("chapters/01-findings.md", "chapters/01-findings.evidence.md", "llms-full.txt"):
        assert passed in texts[path] and MODEL in texts[path], path
    assert passed in texts["distillates/documents/meter-log.html"]
    assert matrix_rows(site)[0]["basis"] == "recorded" and hit_badge(site)["label"] == "Verified"
    items = all_items(in_process(load_bundle(site)), "read", id=LOG)
    reviews = [(i["quoted"]["reviewer"], i["passed"]) for i in items if i["role"] == "review"]
    assert reviews == [(MODEL, 2), (EXPERT, 2)]
    assert problems(site) == []


def test_a_persons_pass_shows_on_a_note_that_is_still_grounded(vault):
    give(vault, pair="30_assertions/annual-use<-20_distillates/data/readings#^s1")
    site = vault.build()
    said = words(of_class(page(site, "assertions/annual-use.html"), "ap-status")[0])
    assert said.startswith("Grounded") and EXPERT in said
    chapter = page(site, TEXT)
    assert "fully supports (by a person" in card_of(chapter, of_class(chapter, "ap-marker")[1])


@pytest.mark.parametrize(("last", "adverse"), [("fully supports", "0"), ("overreaches", "1")])
def test_only_the_verdict_that_stands_is_counted(vault, last, adverse):
    give(vault, "contradicts", pair=STATEMENT)
    give(vault, last, pair=STATEMENT, date="2026-03-02")
    table, _figures = of_class(page(vault.build(), "method.html"), "ap-table")
    counts = dict(zip(map(words, table[0]), map(words, table[-1]), strict=True))
    assert (counts["By a person"], counts["Adverse"]) == ("1", adverse)


def test_a_change_of_basis_is_listed(vault, tmp_path):
    earlier = vault.build().rename(tmp_path / "earlier")
    record(vault)
    said = words(page(vault.build("--since", earlier), "changes.html"))
    assert said.count("Was declared by the authors Now borne out by stored verdicts") == 2
