"""What a review page holds, and what it must not."""

import json
import re

import pytest

from anchorpress.commands.verify.review_tables import spelled_out
from anchorpress.model.places import claim_digest

from helpers.dossier import copy_drafts
from helpers.leaks import found_in, marker
from helpers.reviewing import CHAPTER, CUT, LOG, PASSAGES, add_context, book, kept
from helpers.tampering import Forgery, digest, problems


def page_of(vault):
    site = vault.build("--no-computations")
    return (site / "chapters" / "01-findings.review.html").read_text("utf-8")


def sheet_of(page):
    return spelled_out(re.search(r"data-sheet>(.*?)</script>", page, re.DOTALL)[1])


def test_the_page_has_each_text_once_and_the_digests_that_recording_stores(vault):
    book(vault, "--scope", "assertion")
    sheet = sheet_of(page_of(vault))
    assert [pair[0] for pair in sheet["pairs"]] == ["chapter", "assertion", "source"] * 4
    assert len(set(sheet["texts"])) == len(sheet["texts"])
    digests = {side[5] for side in sheet["sides"]}
    texts = (sheet["texts"][side[4]] for side in sheet["sides"])
    assert digests == {digest(text) for text in texts}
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


def test_withheld_context_leaves_no_text_name_or_digest(vault):
    add_context(vault)
    vault.write("anchorpress.yml", "sources: cited\n")
    vault.append("tools/analysis/total.py", f"# {(secret := marker('script'))}\n")
    book(vault, "--path", "20_distillates/data")
    withheld = [item for item in sheet_of(page_of(vault))["items"] if item[1] is None]
    assert withheld == [
        [key, None, [], None, None, None, "", []] for key in ("script", "module", "data")
    ]
    digests = kept(vault)[0]["context_sha256"].values()
    assert found_in(vault.site, [secret, "shared_sums", *(own[:12] for own in digests)]) == {}


def test_what_many_pairs_share_is_on_the_page_once(vault):
    cells = " | ".join(f"{n} m³[^2]" for n in range(40))
    vault.edit(
        f"{CHAPTER}.md", "## Leaks", f"|{' a |' * 40}\n|{'---|' * 40}\n| {cells} |\n\n## Leaks"
    )
    assert [item[0] for item in sheet_of(page_of(vault))["items"]].count("row") == 1


def test_verify_checks_the_context_that_a_page_shows(vault, tmp_path):
    add_context(vault)
    script = vault.read("tools/analysis/total.py")
    vault.write("tools/analysis/total.py", f"\ufeff{script} \n\n".replace("\n", "\r\n"))
    assert problems(vault.build()) == []
    old, new = "A guide to metering", "A guide to piping"
    sheet = sheet_of(page_of(vault))
    work = next(text for text in sheet["texts"] if text.endswith("[guide2024]"))
    quotation = next(side for side in sheet["sides"] if side[1] == "quotation")
    _, digests, claim = quotation[8]
    forged = digests | {"reference": digest(digest(work.replace(old, new)))}
    covered_up = {
        work: work.replace(old, new),
        digests["reference"]: forged["reference"],
        claim: claim_digest(sheet["texts"][quotation[4]], forged),
    }
    cases = [
        ({"csv.DictReader": "csv.reader"}, "does not match its digests"),
        ({'"Site","2024","2025"': '"Site","2025","2024"'}, "does not match its digests"),
        ({'"Drawn"': '"Saved"'}, "does not match its digests"),
        ({'"lines":["Findings"': '"lines":["Results"'}, "chapter to sign off"),
        ({json.dumps(quotation[8], separators=(",", ":")): '[[999],{},""]'}, "cannot be read"),
        (covered_up, "is not the bundle's"),
    ]
    for number, (edits, message) in enumerate(cases):
        forgery = Forgery(vault.site, tmp_path / f"forgery-{number}")
        for text, replacement in edits.items():
            forgery.edit("chapters/01-findings.review.html", re.escape(text), replacement)
        [(_, _, said), *_] = problems(forgery.seal())
        assert message in said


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
