"""What search can find, and what each hit says of itself."""

from urllib.parse import unquote

import pytest

from anchorpress.emit.interface_text import text_for
from anchorpress.emit.search.entries import search_entries
from anchorpress.emit.sentences import all_sentences, markers_on
from anchorpress.emit.warnings import warnings_of

from helpers.vaults import make_edition

CHAPTER = "40_output/01-findings.md"


def hit(edition, words, language="en"):
    (entry,) = (entry for entry in search_entries(edition) if words in entry.text)
    return entry, entry.descriptions[language]


def test_each_sentence_has_its_own_label_and_address(vault):
    vault.edit(CHAPTER, "## Leaks\n", "## Drips\n\nIt fell[^1] and is disputed,[^3] we hear.\n")
    edition = make_edition(vault.root)
    expected = {
        "We looked at two": ("No footnote", "#s_"),
        "Meters cut use on both": ("Verified (declared)", "#c-"),
        "The third site should": ("Posit", "#"),
        "It fell and is": ("Contested · partly without a footnote", "#c-"),
        "Drips": (None, "#h2_drips"),
    }
    for words, (label, fragment) in expected.items():
        entry, said = hit(edition, words)
        assert (said.badge and said.badge.label) == label
        assert entry.in_report and entry.url.startswith(f"chapters/01-findings.html{fragment}")
    assert hit(edition, "We looked at two")[0].where == ("Findings › Use",)


def test_a_hit_has_every_warning_of_its_sentence(example_edition):
    edition, text = example_edition, text_for("en", example_edition.vocabulary.format)
    entries = {entry.text: entry for entry in search_entries(edition) if entry.in_report}
    kinds = set()
    for sentence in all_sentences(edition):
        for warning in warnings_of(edition, text, markers_on(edition, sentence)):
            kinds.add(warning.kind)
            said = entries[sentence.text].descriptions["en"]
            assert (warning.label, warning.words) in said.warnings
    assert {"query", "contested", "superseded", "withheld"} <= kinds


def test_a_passage_has_no_status_and_says_that_it_is_a_copy(vault):
    _, said = hit(make_edition(vault.root), "After meters were")
    assert said.badge is None and "never compared with the original" in said.what


@pytest.mark.parametrize(
    ("words", "what"),
    [
        ("A report to the board", "About this report"),
        ("audit@example.org", "Authors and publisher"),
        ("these leaks are already found", "The authors’ reason"),
        ("how much water faster repair would save", "Open question"),
        ("Billing office, Marrowfen Water. (2026). Monthly", "Source"),
        ("How many bills in 2025", "The authors’ notes · Open questions"),
        ("Complete for the year and easy", "The authors’ notes · Appraisal"),
        ("gives the extent and dates", "The authors’ notes · Support"),
        ("The lowest hourly inflow", "Term"),
        ("2025-01 | Heathside", "Rows of a dataset"),
        ("The laboratory does advise this", "A reviewer’s comment"),
    ],
)
def test_each_kind_of_published_text_is_found_without_a_status(example_edition, words, what):
    said = [e.descriptions["en"] for e in search_entries(example_edition) if words in e.text]
    assert any(each.what.startswith(what) and each.badge is None for each in said)


def test_every_hit_leads_to_an_element_of_the_site(example_edition, example_site):
    for entry in search_entries(example_edition):
        path, _, fragment = entry.url.partition("#")
        page = (example_site / unquote(path)).read_text("utf-8")
        assert not fragment or f'id="{fragment}"' in page, entry.url


def test_the_reports_entries_lead(example_edition):
    flags = [entry.in_report for entry in search_entries(example_edition)]
    assert flags == sorted(flags, reverse=True) and len(set(flags)) == 2


def test_a_posit_that_is_used_twice_has_one_rationale(vault):
    vault.edit(CHAPTER, "two sites. ", "two sites.[^4] ")
    assert hit(make_edition(vault.root), "what worked twice")[0].where == ("Findings › Use",)


def test_a_hit_is_described_in_the_language_of_every_page(vault):
    vault.edit(CHAPTER, "type: chapter\n", "type: chapter\nlang: de\n")
    edition = make_edition(vault.root)
    english, german = (hit(edition, "Whether leaks rose", lang)[1] for lang in ("en", "de"))
    assert (english.what, english.lang) == ("Sentence of the report", "de")
    assert (german.what, german.lang) == ("Satz des Berichts", "")
    assert len(english.warnings) == len(german.warnings) > 0
    assert not set(english.warnings) & set(german.warnings)
