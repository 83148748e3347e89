"""Nothing of an original reaches a site but what its passages' `original` may say."""

import hashlib
import json

import pyromark
import pytest

from anchorpress import load_bundle
from anchorpress.analysis.spans import refitted
from anchorpress.model.originals import Alteration, Comparison, Difference

from helpers import compared_site as c
from helpers.hostile import TEXT
from helpers.leaks import found_in, marker
from helpers.markup import parse, words
from helpers.programs import everything_said, in_process
from helpers.queried import page
from helpers.specimens import DISTILLATE, PUBLICATION, SETTINGS, SOURCE, field
from helpers.tampering import problems
from helpers.vaults import bundle_of, files_of, nodes_of, run

pytestmark = pytest.mark.slow

BESIDE, THEIRS, TITLE, NAME, LABEL = map(marker, ("beside", "theirs", "title", "name", "label"))
FILE = f"00_sources/{NAME}.pdf"
AUDIENCES = {"audiences": {"board": "The board"}}


def confidential(vault):
    vault.edit(SOURCE, "confidential: false", "confidential: true")


def undisclosed(vault):
    vault.write(SETTINGS, "sources: none")


def restricted(vault):
    vault.write(SETTINGS, json.dumps(AUDIENCES))
    field(SOURCE, "audience: [board]")(vault)


def withdrawn(vault, target=c.LOG):
    entry = {"id": target, "by": "Editor", "date": "2026-03-01", "reason": "Asked."}
    vault.write("takedowns.yml", json.dumps([entry]))


def plant(vault, *, record=False):
    """The second passage differs. Returns the original's digest."""
    leaks = c.LEAKS_TEXT.replace("crews", THEIRS)
    c.add_log(vault, leaks=leaks, beside=f"Read by {BESIDE}.", title=TITLE, prefix=LABEL)
    content = (vault.root / c.LOG_FILE).read_bytes()
    (vault.root / c.LOG_FILE).rename(vault.root / FILE)
    vault.edit(SOURCE, c.LOG_FILE, FILE)
    if record:
        run("locate", vault.root, "--apply", expect=1)
        (vault.root / FILE).unlink()
    return hashlib.sha256(content).hexdigest()


def everything(vault, *flags):
    """The site with its PDFs, its zip, and every answer of the MCP server."""
    archive = vault.root.parent / "site.zip"
    site = vault.build("--no-computations", "--zip", archive, *flags)
    bundle = load_bundle(site)
    said = "\n".join(everything_said(in_process(bundle), bundle.nodes, ["leaks"]).values())
    return files_of(site) | {"zip": archive.read_bytes(), "mcp": said}


@pytest.mark.parametrize("record", [False, True])
def test_a_shown_passage_brings_no_word_of_its_original(vault, record):
    digest = plant(vault, record=record)
    vault.write(SETTINGS, "sources: full")
    found = found_in(everything(vault, "--pdf"), [BESIDE, THEIRS, TITLE, NAME, LABEL, digest])
    assert found.keys() == {LABEL, digest}
    assert "mcp" in found[LABEL] and any(".pdf!" in name for name in found[LABEL])


@pytest.mark.parametrize("flags", [["--pdf"], ["--draft"]])
@pytest.mark.parametrize("record", [False, True])
@pytest.mark.parametrize("limit", [confidential, undisclosed, restricted, withdrawn])
def test_a_private_source_gives_no_page_name_or_digest(vault, limit, record, flags):
    digest = plant(vault, record=record)
    vault.edit("20_distillates/documents/meter-log.md", "Did the crews", "Did they")  # is public
    limit(vault)
    if limit is restricted:
        flags = {*flags, "--draft"}  # public notes cite it
    output = everything(vault, *flags)
    assert found_in(output, [BESIDE, THEIRS, TITLE, NAME, LABEL, digest, "crews logged"]) == {}
    said = [node["original"] for node in nodes_of(vault.site).values() if "original" in node]
    if limit in (restricted, withdrawn):
        assert said == []
        public = {name: text for name, text in output.items() if name[:7] not in ("assets/", "zip")}
        assert found_in(public, ["W-DIFFERS", "differs from", "found in the original,"]) == {}
    elif not (record and limit is confidential):  # a record of an open source no longer fits it
        assert said == [{"outcome": "found"}, {"outcome": "differs"}]
    assert problems(vault.site) == []


def test_what_rests_on_a_hidden_difference_is_still_queried(vault):
    plant(vault)
    restricted(vault)
    reasons = nodes_of(vault.build("--draft"))["30_assertions/leaks-rose"]["reasons"]
    assert {"code": "undisclosed", "query": "undisclosed"} in reasons


@pytest.mark.parametrize("waived", [False, True])
def test_a_withdrawn_passage_is_in_no_count_finding_or_waiver(vault, waived):
    plant(vault)
    withdrawn(vault, c.LEAKS)
    if waived:
        c.waive_difference(vault)
    site = vault.build()
    assert "W-DIFFERS" not in json.dumps(bundle_of(site))
    (counts,) = page(site, "method.html").findall(".//*[@data-tally]")
    assert [words(row[1]) for row in counts] == ["1", "1"]  # found, and the quotation


def test_an_outcome_does_not_betray_that_a_hidden_note_cites_a_public_passage(vault):
    vault.write(SETTINGS, json.dumps({"sources": "full", **AUDIENCES}))
    field(DISTILLATE, "audience: [board]")(vault)
    plant(vault)
    nodes = nodes_of(vault.build("--draft"))
    assert nodes[c.LEAKS]["text"] == c.LEAKS_TEXT
    assert not nodes[c.LEAKS].keys() & {"original", "reasons"}
    assert "W-DIFFERS" not in json.dumps(bundle_of(vault.site))


def test_a_difference_gives_back_no_redacted_word(vault):
    hidden = marker("hidden")
    vault.write(SETTINGS, json.dumps(AUDIENCES))
    field(PUBLICATION, "audience: [board]")(vault)
    vault.edit(SOURCE, "The crews", f"The [[{PUBLICATION[:-3]}|{hidden} night crews]]")
    c.add_log(vault, leaks=c.LEAKS_TEXT.replace("crews", "day night crews").replace("2025", "2024"))
    site = vault.build("--draft")
    assert found_in(site, [hidden]) == {}
    assert c.marked(c.step_of(site, c.LEAKS)) == ["withheld", "2025,"]
    (vault.root / c.LOG_FILE).unlink()
    assert problems(site, "--vault", vault.root) == []


def test_spans_go_to_a_redacted_text_and_back():
    old, new = "A long secret name said […] 14 leaks.", "A withheld said […] 14 leaks."
    differences = Difference("secret", (7, 13)), Difference("14", (28, 30))
    altered = (Alteration("omission", (24, 27)),)
    shown = refitted(
        Comparison(outcome="differs", differences=differences, alterations=altered), old, new
    )
    assert shown.differences == (Difference("withheld", (2, 10)), Difference("14", (20, 22)))
    assert shown.alterations == (Alteration("omission", (16, 19)),)
    assert refitted(refitted(shown, new, old), old, new) == shown
    assert refitted(shown, new, "A said […] 14 leaks.").differences == (Difference("14", (11, 13)),)


@pytest.mark.parametrize("label", [TEXT, "<x-pwn>*a*{0}[b](c)", "{date}\u202e\n# "])
def test_a_page_label_stays_text(vault, label):
    """Through a record, which anyone can edit."""
    c.add_log(vault)
    run("locate", vault.root, "--apply", expect=0)
    (vault.root / c.LOG_FILE).unlink()
    vault.edit(f"checks/originals/{c.LOG}.json", '["12"]', json.dumps([label]))
    site = vault.build()
    shown = "p. " + " ".join("".join(filter(str.isprintable, label)).split())
    for path, content in files_of(site).items():
        if path.endswith((".html", ".md", ".txt")) and not path.startswith("assets/"):
            html = (
                content if path.endswith(".html") else f"<i>{pyromark.html(content.decode())}</i>"
            )
            tree = parse(html)
            assert not any("pwn" in " ".join([e.tag, *e.attrib]) for e in tree.iter()), path
            if path in (c.CHAPTER_PAGE, "chapters/01-findings.evidence.md", "llms-full.txt"):
                assert shown in words(tree), path
    assert problems(site) == []
