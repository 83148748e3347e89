"""What a reader must never be misled about."""

import re

import pyromark
import pytest

from anchorpress.emit.site.outputs import site_outputs
from anchorpress.model.edition import Audience

from helpers import handmade
from helpers.markup import parse, words
from helpers.queried import with_templates


@pytest.fixture(scope="module")
def files():
    return {output.path: output.render() for output in site_outputs(handmade.every_state())}


@pytest.fixture(scope="module")
def chapter(files):
    return parse(files["chapters/one.html"])


def card(page, number):
    """The templates that make up a marker's card."""
    name = page.find(f".//a[@data-cite='one#c-{number}']").get("data-opens")
    templates = {template.get("id"): template for template in page.iter("template")}
    return list(with_templates(templates[name], templates))


def card_words(page, number):
    return " ".join(map(words, card(page, number)))


@pytest.mark.parametrize(
    ("number", "expected"),
    [
        (1, "Withdrawn on 8 Jan 2026 by the harbour master: It was wrong."),
        (1, "did not get this result"),
        (1, "Superseded by: Newer notes"),
        (1, "Validated 7 Jan 2026"),
        (1, "fully supports (by a person, self-declared as"),
        (2, "marked it “verified”, but it does not meet the conditions"),
        (2, "This link is broken"),
        (2, "not published to readers of this edition"),
        (3, "The berth is shallow"),
        (3, "The quay is sound."),
        (3, "for a text that has changed since"),
        (4, "a whole source, not a particular passage"),
        (4, "High water twice a day."),
        (4, "fetched: 2 Jan 2026"),
        (5, "The quay is sound."),
        (6, "Der Kai"),
        (7, "This link is broken"),
        (8, "the authors’ own conclusion"),
        (8, "How long is long?"),
    ],
)
def test_a_card_tells_its_state(chapter, number, expected):
    assert expected in card_words(chapter, number)


def test_only_a_verdict_bound_to_the_sentence_lifts_the_caveat(chapter):
    cautioned = [n for n in range(1, 9) if "has not been compared" in card_words(chapter, n)]
    assert cautioned == [2, 3, 4, 5, 6]  # 7 cites nothing that it could be compared with


def test_a_long_chain_folds_nothing_adverse(chapter):
    (fold,) = card(chapter, 1)[1].iter("details")
    assert [e.get("data-text") for e in fold.iterfind(".//*[@data-text]")] == [
        "notes#^s3",
        "survey#^p3",
    ]


def test_an_endnote_names_assertion_status_sources_and_adverse_verdicts(chapter):
    note = words(chapter.find(".//li[@id='note_1']"))
    for expected in ("The quay will last", "Validated", "Quay survey; Tide tables", "overreaches"):
        assert expected in note


def test_a_marker_over_nothing_wears_no_status(chapter):
    marker = chapter.find(".//a[@data-cite='one#c-7']")
    assert (marker.get("data-status"), marker.get("aria-label")) == (None, "Note 7: Broken link")


def test_only_a_sources_words_are_set_as_a_quotation(files):
    quoted = {
        quote.get("data-text")
        for path, content in files.items()
        if path.endswith(".html")
        for quote in parse(content).iter("blockquote")
    }
    assert quoted == {"survey#^p1", "survey#^p2", "survey#^p3"}


def test_the_quotation_view_has_each_passage_once_and_shows_its_gaps(files):
    page = parse(files["chapters/one.quotations.html"])
    shown = [element.get("data-text") for element in page.iterfind(".//*[@data-text]")]
    assert shown == ["survey#^p1", "survey#^p2", "survey#^p3"]
    assert "Withdrawn on" in words(page)


def test_an_embed_opens_and_a_flag_is_labelled(chapter):
    assert "The quay is sound." in words(chapter.find(".//figure"))
    assert chapter.find(".//*[@data-flag='inferred']").get("data-label") == "inferred"


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("assertions/shallow.html", "Contested by: The berth is deep"),
        ("assertions/deep.html", "refines The quay will last"),
        ("assertions/long.html", "Links here: refines The berth is deep"),
        ("assertions/long.html", "Er hält."),
        ("distillates/newer.html", "Supersedes Notes on the quay"),
        ("sources/survey.html", "Superseded by: Newer notes"),
        ("sources/survey.html", "The berth is deep."),
        ("topics/quays.html", "The quay will last"),
        ("chapters/one.evidence.html", "Disputes"),
        ("method.html", "2 links in the chains of evidence are broken"),
        ("method.html", "How long is long?"),
        ("method.html", "From sentences 7 1 0 0 1 0"),
        ("method.html", "From statements 6 0 1 0 0 1"),
    ],
)
def test_a_page_shows(files, path, expected):
    assert expected in " ".join(" ".join(parse(files[path]).itertext()).split())


def test_the_legend_has_only_the_statuses_of_the_edition(files):
    legend = parse(files["method.html"]).find(".//dl")
    assert list(map(words, legend.iter("dt"))) == ["Validated", "Grounded", "Contested", "Posit"]


def test_vault_text_stays_text_in_the_markdown_sidecar(files):
    html = pyromark.html(files["chapters/one.evidence.md"].decode())
    page = parse(f"<div>{html}</div>")
    assert handmade.HOSTILE in [words(quote) for quote in page.iter("blockquote")]
    assert all(link.get("href").startswith("../") for link in page.iter("a"))
    assert page.find(".//script") is None


@pytest.mark.parametrize(
    ("changes", "notice"),
    [
        ({"draft": True}, "Draft|Entwurf"),
        ({"audience": Audience("board", "The board")}, "The board"),
    ],
)
def test_a_draft_and_an_audiences_site_say_so_everywhere(files, changes, notice):
    assert b"noindex" not in files["index.html"]
    for output in site_outputs(handmade.every_state(**changes)):
        if output.path.endswith((".html", ".md")):
            content = output.render().decode()
            assert re.search(notice, content)
            assert "noindex" in content or output.path.endswith(".md")


def test_chapters_under_the_status_floor_are_counted():
    edition = handmade.every_state(min_status="validated", chapters_left_out=2)
    assert b"2 chapters are left out" in next(site_outputs(edition)).render()
