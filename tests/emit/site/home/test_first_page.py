"""The first page gives the report, and counts the report in place of the vault."""

import re
import shutil
from urllib.parse import unquote

import pytest

from helpers.links import dead_links
from helpers.markup import parse, words
from helpers.vaults import EXAMPLE, bundle_of, run

SETTINGS, CHAPTER = "anchorpress.yml", "40_output/01-findings.md"
IMPRINT = "authors: [Audit team, Works office]\npublisher: Town Water\nedition: Second edition\n"


def home(site):
    return parse((site / "index.html").read_bytes()).find(".//article")


def counts(site):
    return {e.get("data-listed"): words(e) for e in home(site).iterfind(".//*[@data-listed]")}


def prose(site):
    return [words(e) for e in home(site).iterfind(".//*[@data-chapter]")]


def add_chapter(vault, name, body, extra=""):
    head = (
        'type: chapter\nstatus: grounded\nchecked: {}\nassertions: ["[[30_assertions/annual-use]]"]'
    )
    dates = f"posits: 1\ncreated: 2026-01-05\nupdated: 2026-01-05\n{extra}"
    notes = f"[^a]: Grounded in [[30_assertions/annual-use]].\n[^p]: Posit: because of {name}."
    vault.write(f"40_output/{name}.md", f"---\n{head}\n{dates}---\n\n{body}\n\n{notes}\n")


@pytest.fixture
def summarised(vault):
    add_chapter(vault, "00-summary", "# In short\n\nThey drew 310 m³.[^a]\n\nAct now.[^p]")
    vault.write(SETTINGS, f"title: Water\nsummary: 40_output/00-summary\n{IMPRINT}")
    return vault


def test_it_opens_with_the_imprint_and_the_summary_and_only_then_the_checks(summarised):
    site = summarised.build()
    text = words(home(site))
    order = "Water", "Audit team and Works office", "Town Water", "Second edition", "2 Feb 2026"
    order += "In short", "They drew 310 m³.", "Act now.", "7 sentences"
    assert re.search(".*".join(map(re.escape, order)), text)
    assert prose(site) == ["They drew 310 m³.1 Act now.2"]
    run("verify", site, expect=0)


def test_without_a_summary_each_chapter_gives_its_opening_with_its_own_notes(vault):
    add_chapter(
        vault, "02-next", "# Next\n\n## Part\n\nAct:[^p]\n\n- They drew 310 m³.[^a]\n\nLater."
    )
    add_chapter(vault, "03-last", "# Last\n\nWait.[^p]\n\nIn all they drew 310 m³.[^a]")
    site = vault.build()
    first = "We looked at two sites. Meters cut use on both.1 Together they drew 310 m³.2"
    assert prose(site) == [first, "Act:1 They drew 310 m³.2", "Wait.1"]
    page = home(site)
    notes = [
        page.find(f".//*[@id='{a.get('href')[1:]}']") for a in page.iterfind(".//a[@data-cite]")
    ]
    assert "because of 02-next" in words(notes[2]).lower()
    assert "because of 03-last" in words(notes[4]).lower()
    assert not dead_links(site)
    run("verify", site, expect=0)


def test_chapters_that_open_alike_repeat_no_id(vault):
    for name in ("02-next", "03-last"):
        add_chapter(vault, name, f"# {name}\n\nThey drew 310 m³.[^a] Act.[^p]")
    assert not dead_links(vault.build())


def test_it_counts_what_the_report_rests_on(vault):
    vault.edit(CHAPTER, "Whether leaks rose or fell is disputed.[^3] ", "")
    vault.write(CHAPTER, re.sub(r".*leaks-.*\n", "", vault.read(CHAPTER)))
    shown = counts(vault.build())
    assert shown["cited-assertion"] == "2 assertions"
    assert shown["dispute"] == "No dispute"
    assert shown["other-dispute"] == "1 dispute in evidence that it does not use"


def test_a_sentence_counts_once_however_many_footnotes_it_has(vault):
    vault.edit(CHAPTER, "both.[^1] Together", "both,[^1][^2] and together")
    shown = {name: n for name, n in counts(vault.build()).items() if name.endswith("-sentence")}
    assert [*shown.values()] == ["1 Grounded", "1 Contested", "1 Posit", "1 No footnote"]


def test_each_count_leads_to_a_list_of_that_size(example_site):
    links = home(example_site).findall(".//a[@data-listed]")
    assert {"query", "dispute", "found-figure", "found-passage", "posit-sentence"} <= {
        link.get("data-listed") for link in links
    }
    for link in links:
        page = parse((example_site / unquote(link.get("href"))).read_bytes())
        size, rows = words(page.find(".//h1/small")), page.findall(".//ul[@data-rows]/li")
        assert words(link).split()[0] == size
        assert rows
        assert len(rows) == int(size) or link.get("data-listed").endswith("-figure")


def test_a_doubt_is_named_before_the_conclusions(summarised):
    summarised.edit(CHAPTER, "cut use on both", "cut use by 97% on both")
    text = words(home(summarised.build()))
    assert text.index("1 open query") < text.index("In short")


def test_a_query_on_a_sentence_names_its_chapter(example_site):
    row = home(example_site).find(".//*[@data-rows='query']/li")
    assert words(row).startswith("What the board should do")


def test_a_summary_for_another_audience_leaves_no_trace(vault):
    add_chapter(
        vault, "00-secret", "# Hush\n\nThey drew 310 m³.[^a] Sell.[^p]", "audience: board\n"
    )
    vault.write(SETTINGS, "summary: 40_output/00-secret\naudiences: {board: The board}\n")
    site = vault.build()
    assert "summary" not in bundle_of(site)["project"]
    assert not re.search("secret|Hush|Sell", (site / "index.html").read_text("utf-8"))
    assert prose(site)[0].startswith("We looked")


@pytest.mark.parametrize(
    ("typed", "field", "value"),
    [
        ("authors: Audit team, Works office", "authors", ["Audit team, Works office"]),
        ("authors:\n  - Audit team\n  - Works office", "authors", ["Audit team", "Works office"]),
        ("edition: 2.10", "edition", "2.10"),
        ("edition: 2026-03-01", "edition", "2026-03-01"),
        ("contact: mailto:audit@example.org", "contact", "audit@example.org"),
        ("summary: 40_output/01-findings.md", "summary", "40_output/01-findings"),
        ('summary: "[[40_output/01-findings]]"', "summary", "40_output/01-findings"),
        ("summary: 40_output\\01-findings", "summary", "40_output/01-findings"),
        ("publisher: <b>Town & Co</b>", "publisher", "<b>Town & Co</b>"),
        ("paper: A4\ntitle: T", "title", "T"),
        ("paper: Letter\ntitle: T", "title", "T"),
    ],
)
def test_the_settings_as_authors_type_them(vault, typed, field, value):
    vault.write(SETTINGS, f"{typed}\n")
    site = vault.build()
    assert bundle_of(site)["project"][field] == value
    assert home(site).find(".//header//b") is None


@pytest.mark.parametrize("command", ["check", "build"])
@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("summary: 01-findings", "matches no chapter. Did you mean 40_output/01-findings?"),
        ("summary: 40_output", "matches several chapters"),
        ("summary: 40_output/00-summary\nchapters: [40_output/01-findings]", "leaves out"),
        ("contact: a@example.org, b@example.org", "one e-mail address"),
        ("contact: https://example.org/contact", "one e-mail address"),
        ("paper: a5", "letter"),
    ],
)
def test_a_wrong_setting_is_named(summarised, command, typed, message):
    summarised.write(SETTINGS, f"{typed}\n")
    output = ("-o", summarised.site) if command == "build" else ()
    assert message in run(command, summarised.root, *output, expect=2).output


def test_results_from_the_authors_records_are_called_that(tmp_path):
    vault = shutil.copytree(EXAMPLE, tmp_path / "vault")
    run("locate", vault, "--apply", expect=0)
    shutil.rmtree(vault / "00_sources")
    run("build", vault, "--no-computations", "-o", tmp_path / "site", expect=0)
    assert "results come from the authors’ records" in words(home(tmp_path / "site"))
