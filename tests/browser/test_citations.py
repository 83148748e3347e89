"""What a citation and a query's mail say."""

import json
import re

import pytest
from playwright.sync_api import expect

from helpers.captioned import declare_captioned
from helpers.citing import (
    BARE,
    CHAPTER,
    IMPRINT,
    PAGE,
    bar,
    choose,
    citation,
    identifier,
    mail,
    open_chapter,
    sentence,
)
from helpers.queried import object_to_the_statement
from helpers.rich_text import PICTURE

URL = "url: https://example.org/audit\n"
CHAPTER_NAME = "Meters, chapter “Findings”."


def test_a_citation_names_the_edition_and_leads_to_the_sentence(vault, visit):
    page = open_chapter(vault, visit, IMPRINT + URL)
    date = citation(page, choose(page, "Together"))[1].split("Waterworks, ")[1].split(". ")[0]
    assert re.fullmatch(r"\d\d? [A-Z][a-z]{2} 2026", date)
    assert citation(page, choose(page, BARE)) == [
        f"“{BARE}”",
        f"Audit team; Finance. {CHAPTER_NAME} Second edition. The Waterworks, {date}. "
        f"Edition identifier {identifier(vault.site)}.",
        "The report gives no footnote for this.",
        f"https://example.org/audit/{PAGE}#{sentence(page, BARE).get_attribute('id')}",
    ]


@pytest.mark.parametrize(
    ("settings", "source"),
    [
        ("title: Meters", rf"{CHAPTER_NAME} \d+ \w+ 2026\."),
        ("title: Findings", r"Findings\. \d+ \w+ 2026\."),
        (
            "title: Meters\nauthors: [A Ltd.]\npublisher: A Ltd.",
            rf"A Ltd\. {CHAPTER_NAME} [\w ]+\.",
        ),
        ("title: Meters\nedition: 2nd ed.", rf"{CHAPTER_NAME} 2nd ed\. [\w ]+\."),
    ],
)
def test_it_reads_well_whatever_is_absent(vault, visit, settings, source):
    page = open_chapter(vault, visit, settings)
    line = citation(page, choose(page, BARE))[1]
    assert re.fullmatch(rf"{source} Edition identifier \w{{12}}\.", line)
    page.locator("[data-cite]").first.click()
    expect(page.locator("[data-card]").get_by_role("button", name="Cite")).to_be_visible()
    expect(page.locator("a[href^='mailto:']")).to_have_count(0)


def test_a_draft_for_an_audience_says_both(vault, visit):
    settings = f"{IMPRINT}audiences: {{board: The board}}"
    page = open_chapter(vault, visit, settings, "--draft", "--audience", "board")
    said = "Draft edition. For this audience only: The board. Edition identifier"
    assert said in citation(page, choose(page, BARE))[1]
    assert said in mail(bar(page))[1]["body"]


def test_it_is_in_the_chapters_language(vault, visit):
    vault.edit(CHAPTER, "type: chapter", "type: chapter\nlang: de")
    page = open_chapter(vault, visit)
    words, source, standing, _ = citation(page, choose(page, "third site"))
    assert words == "„The third site should get a meter too.“"
    assert "Kapitel „Findings“" in source
    assert standing.startswith("Anmerkung 4: Setzung. Die Verfassenden folgern")
    assert mail(bar(page))[1]["subject"] == "Beanstandung: Meters"


def test_what_lacks_support_is_cited_as_what_it_is(vault, visit):
    vault.edit(CHAPTER, "310 m³.[^2]", "310 m³[^2], which is too much.")
    object_to_the_statement(vault)
    page = open_chapter(vault, visit)
    for words, standing in {
        "Meters cut": "Note 1: Queried. A doubt about it",
        "third site": "Note 4: Posit. This is the authors’ own conclusion. They cite no source",
        "Together": "Some of the words have no footnote.",
        "disputed": "Note 3: Contested.",
    }.items():
        assert standing in citation(page, choose(page, words))[2]
        assert standing in mail(bar(page))[1]["body"]


def test_each_open_warning_is_named(visit, example_url, example_edition):
    page = visit(example_url + "chapters/03-what-to-do.html")
    standings = [
        page.evaluate("each => anchorpressCiting.citationOf(anchorpressCiting.read(each))", each)
        for each in page.query_selector_all("[data-sentence]")
    ]
    warned = re.findall("Warning about its evidence: (.*?)\\.", "\n".join(standings))
    assert {"Superseded", "Withheld"} <= {label for each in warned for label in each.split(", ")}


def test_a_row_has_its_columns_and_its_captions_note(vault, visit):
    declare_captioned(vault)
    page = open_chapter(vault, visit)
    row = citation(page, choose(page, "310 m³"))
    caption = citation(page, choose(page, "Table 1"))
    assert row[0] == "“Both | 310 m³” (a row of a table with the columns Sites | Drawn)"
    assert caption[0] == "“Table 1: What the sites drew.”"
    assert row[2] == caption[2]
    assert row[2].startswith("Note 2: ")
    assert row[3].endswith(f"#{page.locator('tr[data-sentence]').last.get_attribute('id')}")


def test_the_words_keep_their_meaning_without_their_formatting(vault, visit):
    written = {
        "Take 10<sup>6</sup> CO<sub>2</sub> or 2<sup>1.5</sup>.": "Take 10⁶ CO₂ or 2^(1.5).",
        "It is ~~not~~ **so**\nat all.": "It is [struck out: not] so at all.",
        "Take $\\frac{1}{2}$ of it.": "Take $\\frac{1}{2}$ of it.",
        "![A chart](chart.svg)": "[Picture: A chart]",
        "Run `<b>{words}$&`.": "Run <b>{words}$&.",
        "```\nif a:\n    b\n```": "if a:\n    b",
    }
    vault.write("40_output/chart.svg", PICTURE)
    vault.edit(CHAPTER, "## Use", "\n\n".join([*written, "## Use"]))
    page = open_chapter(vault, visit)
    page.get_by_role("button", name="Cite a sentence").click()
    for words in written.values():
        assert "\n".join(citation(page, bar(page))[:-3]) == f"“{words}”"
        page.keyboard.press("ArrowDown")


def test_every_sentence_of_the_example_has_the_editions_words_and_address(
    visit, example_url, example_edition
):
    page, compared = visit(example_url), 0
    for chapter in example_edition.chapters:
        path = example_edition.addresses.url(chapter)
        page.goto(example_url + path)
        read = page.locator("[data-sentence]").evaluate_all(
            "all => all.map(each => anchorpressCiting.read(each))"
        )
        found = {each["path"]: each for each in read}
        for own in example_edition.sentences[chapter]:
            if own.kind in ("sentence", "caption", "row"):
                cited = found[f"{path}#{own.id}"]
                assert (
                    re.sub(r"\[Picture: (.*?)]", r"\1", cited["words"]).split() == own.text.split()
                )
                assert (cited["partial"], bool(cited["notes"])) == (
                    own.partial,
                    bool(own.covered_by),
                )
                compared += 1
    assert compared > 40


def test_from_a_card_the_link_is_the_markers_even_in_a_heading(vault, visit):
    vault.edit(CHAPTER, "# Findings", "# Findings[^1]")
    vault.edit(CHAPTER, "## Use", "## Use fell[^1]")
    page = open_chapter(vault, visit, IMPRINT + URL)
    expected = ["“Findings”", "“Use fell”", "“Meters cut use on both.”"]
    for marker, words in zip(page.locator("[data-cite]").all(), expected, strict=False):
        marker.click()
        link = f"https://example.org/audit/{PAGE}#{marker.get_attribute('id')}"
        lines = citation(page, page.locator("[data-card]"))
        assert (lines[0], lines[3]) == (words, link)
        assert f"\r\n{link}\r\n" in mail(page.locator("[data-card]"))[1]["body"]
        page.keyboard.press("Escape")


@pytest.mark.parametrize("summary", ["summary: 40_output/01-findings\n", ""])
def test_the_first_page_cites_a_sentence_as_its_chapter_does(vault, visit, serve_site, summary):
    page = open_chapter(vault, visit, IMPRINT + summary, serve=serve_site)

    def citations():
        bare = citation(page, choose(page, BARE))
        page.locator("[data-cite]").first.click()
        return bare, citation(page, page.locator("[data-card]")), mail(page.locator("[data-card]"))

    in_chapter = citations()
    page.goto(page.url.partition(PAGE)[0])
    assert citations() == in_chapter


def test_without_a_url_the_link_is_where_the_page_is_open(vault, visit, serve_site):
    page = open_chapter(vault, visit, serve=serve_site)
    address = f"{page.url}#{sentence(page, BARE).get_attribute('id')}"
    page.goto(page.url.removesuffix(".html") + "?token=secret#notes_")
    assert citation(page, choose(page, BARE))[3] == address
    page.goto(address)
    expect(page.locator(":target")).to_have_text(BARE)


def test_from_disk_only_the_link_itself_names_the_readers_folders(vault, visit):
    page = open_chapter(vault, visit)
    place = f"{PAGE}#{sentence(page, BARE).get_attribute('id')}"
    lines, (_, fields) = citation(page, choose(page, BARE)), mail(bar(page))
    assert lines[3] == f"In the report’s files: {place}"
    assert lines[3] in fields["body"]
    assert vault.site.name not in json.dumps([lines, fields])
    bar(page).get_by_role("button", name="Cite").click()
    expect(page.locator("[data-link]")).to_have_text(f"{vault.site.as_uri()}/{place}")
    expect(page.locator("dialog")).to_contain_text("names your own folders")


def test_a_mail_holds_any_text_and_gains_no_field(vault, visit):
    words = "Is 1+1 &cc=x@example.org 100% #1 or 🚰 (ü)?"
    vault.edit(CHAPTER, BARE, words.replace("#", "\\#"))
    settings = f'{URL}title: "A&bcc=b\\nB"\ncontact: "q?a&%@bücher.example"'
    page = open_chapter(vault, visit, settings)
    address, fields = mail(choose(page, "100%"))
    assert re.fullmatch(r"mailto:q%3Fa%26%25@b%C3%BCcher\.example\?[\w%.~!'()*=&-]+", address, re.A)
    assert fields.keys() == {"subject", "body"}
    assert fields["subject"] == "Query: A&bcc=b B"
    assert f"\r\n“{words}”\r\n" in fields["body"]
    assert f"Edition identifier {identifier(vault.site)}." in fields["body"]
    assert "\n" not in fields["body"].replace("\r\n", "")


@pytest.mark.parametrize("piece", ["word ", "漏水", "👩‍👩‍👧", "1,234,567 ", "1 234 567, "])
def test_a_mail_about_a_long_sentence_is_short_and_keeps_its_link(vault, visit, piece):
    vault.edit(CHAPTER, "Meters cut use on both.", f"Long {piece * 900}end.")
    settings = f"{URL}title: {'題' * 300}\nedition: {'版' * 300}\ncontact: a@example.org"
    page = open_chapter(vault, visit, settings)
    lines, (address, fields) = citation(page, choose(page, "Long")), mail(bar(page))
    assert lines[0] == f"“Long {piece * 900}end.”"
    assert len(address) <= 1900
    whole = piece.strip() if piece[0] in "👩1w" else f"[{piece}]"
    assert re.search(f"“Long ({whole} ?)+ \\[…]”", fields["body"])
    for kept in (identifier(vault.site), "Note 1: ", lines[3]):
        assert kept in fields["body"]


def test_a_status_is_cited_with_what_it_does_not_cover(visit, example_url):
    caveat = "The sentence’s meaning has not been compared with what it cites."
    page = visit(example_url + "chapters/00-summary.html")
    assert citation(page, choose(page, "was not paid"))[2] == f"Note 1: Verified. {caveat}"
    assert citation(page, choose(page, "A survey"))[2].count(caveat) == 1
    page.goto(example_url + "chapters/01-how-much-is-lost.html")
    assert citation(page, choose(page, "one litre in five"))[2] == "Note 1: Verified."
