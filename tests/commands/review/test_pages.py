"""What a review page holds, and what it must not."""

import hashlib
import json
import re

import pytest

from helpers.dossier import copy_drafts
from helpers.leaks import found_in, marker
from helpers.reviewing import CUT, LOG, PASSAGES, book, kept


def page_of(vault):
    site = vault.build("--no-computations")
    return (site / "chapters" / "01-findings.review.html").read_text("utf-8")


def sheet_of(page):
    return json.loads(re.search(r"data-sheet>(.*?)</script>", page, re.DOTALL)[1])


def test_the_page_has_each_text_once_and_the_digests_that_recording_stores(vault):
    book(vault, "--scope", "assertion")
    sheet = sheet_of(page_of(vault))
    assert [pair[0] for pair in sheet["pairs"]] == ["chapter", "assertion", "source"] * 4
    assert len(set(sheet["texts"])) == len(sheet["texts"])
    digests = {side[5] for side in sheet["sides"]}
    texts = (sheet["texts"][side[4]] for side in sheet["sides"])
    assert digests == {hashlib.sha256(text.encode()).hexdigest() for text in texts}
    assert digests > {r[key] for r in kept(vault) for key in ("upper_sha256", "lower_sha256")}
    assert "01-findings.review.html" in (vault.site / "chapters/01-findings.html").read_text(
        "utf-8"
    )


@pytest.mark.parametrize(
    ("path", "old", "new", "closed"),
    [
        (PASSAGES, "confidential: false", "confidential: true", 4),
        (PASSAGES, "channel: handover", "channel: handover\naudience: [board]", 2),
        ("anchorpress.yml", "title:", "sources: none\ntitle:", 4),
    ],
)
def test_a_withheld_pair_is_listed_without_its_text_or_digest(vault, path, old, new, closed):
    secret = marker("passage")
    vault.write("anchorpress.yml", "title: T\naudiences: {board: The board}\n")
    vault.edit(PASSAGES, "14 leaks", f"14 {secret}")
    book(vault, "--path", LOG)
    vault.edit(path, old, new)
    page = page_of(vault)
    assert f"{closed} pairs are not reviewable here" in page
    assert found_in(vault.site, [secret, *(r["lower_sha256"] for r in kept(vault))]) == {}


def test_context_is_there_only_where_it_is_disclosed(vault):
    assert "gatehouse" not in page_of(vault)
    vault.write("anchorpress.yml", "sources: full\n")
    assert "The log is kept in the gatehouse." in sheet_of(page_of(vault))["texts"]


def test_a_text_cannot_end_the_data(vault):
    vault.write("anchorpress.yml", "title: <sheet>\n")
    vault.edit(f"{CUT}.md", "less water", "`</script><!-- <root>`")
    page = page_of(vault)
    assert any("</script><!-- <root>" in text for text in sheet_of(page)["texts"])
    assert page.count('"texts":') == 1


def test_filters_name_only_the_layers_that_a_format_has(tmp_path):
    page = copy_drafts(tmp_path).build() / "chapters" / "tides" / "survey.review.html"
    assert re.findall(">(Evidence for [a-z]+)<", page.read_text("utf-8")) == [
        "Evidence for claims",
        "Evidence for sentences",
    ]
