"""`build --since`: what has changed is shown, and what is now withheld does not return."""

import subprocess
import sys

import pytest

from anchorpress.emit.site.changes import listing

from helpers.editions import changes, first_edition, rows, told
from helpers.leaks import found_in, marker
from helpers.markup import parse, words
from helpers.planted import Planted, Setting
from helpers.tracing import add_chain
from helpers.vaults import Vault, bundle_of, files_of

pytestmark = pytest.mark.slow

CHAPTER, LOG = "40_output/01-findings.md", "10_markdown/documents/meter-log.md"
CLAIM, TERM = "30_assertions/metering-cut-use.md", "glossary/meter.md"
NOTES = "20_distillates/documents/meter-log.md"
SECRET, NAME = marker("secret"), marker("name")
BOARD = "audiences: {board: The board}\n"
WITHDRAWAL = (
    "- {id: 10_markdown/documents/meter-log#^a1, by: Editor, date: 2026-03-01, reason: No.}"
)


def restrict(vault, path):
    vault.write("anchorpress.yml", BOARD)
    vault.edit(path, "created:", "audience: [board]\ncreated:")


def stays_out(vault, earlier, *flags, secrets=(SECRET,)):
    assert set(found_in(earlier, secrets)) == set(secrets)
    page = changes(vault, earlier, *flags)
    assert found_in(vault.site, secrets) == {}
    return page


def test_a_rewording_shows_word_by_word_with_the_sentence_that_it_reaches(vault):
    vault.build()
    vault.edit(LOG, "12%", "<i>13%")
    [row] = rows(page := changes(vault, vault.site))
    assert (words(row.find(".//del")), words(row.find(".//ins"))) == ("12", "<i>13")
    assert words(page.find(".//*[@id='change_1']/dl/dd")) == "Meters cut use on both."
    assert 'href="changes.html"' in (vault.site / "index.html").read_text("utf-8")


def test_a_reworded_sentence_shows_its_earlier_words(vault):
    earlier = first_edition(vault)
    vault.edit(CHAPTER, "cut use on both", "cut use on each")
    [row] = rows(changes(vault, earlier))
    assert words(row.find(".//del")) == "both"


def test_new_anchors_and_statuses_are_named_in_the_sites_language(vault):
    vault.write("anchorpress.yml", "language: de")
    earlier = first_edition(vault)
    vault.edit(CLAIM, "#^s1", "#^s2")
    vault.edit(CLAIM, "status: verified", "status: grounded")
    text = " ".join(line for row in told(changes(vault, earlier)) for line in row)
    assert "Stützt sich jetzt auf: Meter log" in text and "Vorher: Verifiziert (laut" in text


def test_no_change_is_said_to_be_none(vault):
    assert "No change of wording" in words(changes(vault, first_edition(vault)))


def test_a_long_list_is_paged(vault, monkeypatch):
    monkeypatch.setattr(listing, "PAGE_SIZE", 1)
    earlier = first_edition(vault)
    vault.edit(LOG, "12%", "13%")
    vault.edit(LOG, "14 leaks", "15 leaks")
    assert changes(vault, earlier).find(".//a[@href='changes/2.html']") is not None
    assert "15" in words(rows(parse((vault.site / "changes/2.html").read_bytes()))[0])


def test_what_is_no_site_stops_the_build(vault):
    vault.build("--since", vault.root, expect=2)
    assert not vault.site.exists()


CLOSINGS = {
    "confidential": lambda vault: vault.edit(LOG, "confidential: false", "confidential: true"),
    "restricted": lambda vault: restrict(vault, LOG),
    "withdrawn": lambda vault: vault.write("takedowns.yml", WITHDRAWAL),
    "undisclosed": lambda vault: vault.write("anchorpress.yml", "sources: none"),
}


@pytest.mark.parametrize("close", CLOSINGS.values(), ids=CLOSINGS)
def test_a_closed_source_returns_neither_itself_nor_through_a_note_that_drew_on_it(vault, close):
    paraphrase = marker("paraphrase")
    vault.edit(LOG, "north", SECRET)
    vault.edit(CLAIM, "Both sites", f"Both {paraphrase} sites")
    vault.edit(TERM, "A device", f"A {SECRET} device")
    earlier = first_edition(vault)
    close(vault)
    vault.edit(CLAIM, f"{paraphrase} ", "")
    vault.edit(TERM, f"{SECRET} ", "")
    page = stays_out(vault, earlier, "--draft", secrets=(SECRET, paraphrase))
    assert len(page.findall(".//*[@data-change='reworded']")) == 2


@pytest.mark.parametrize("link", ["kept", "deleted"])
def test_a_note_now_restricted_is_counted_and_not_named(vault, link):
    alias, path = marker("alias"), f"glossary/{NAME}.md"
    vault.write(path, vault.read(TERM).replace("meter\n", f"{NAME}\n").replace("Meter", SECRET))
    vault.edit(CHAPTER, "on both.", f"on both [[glossary/{NAME}|{alias}]].")
    earlier = first_edition(vault)
    restrict(vault, path)
    if link == "deleted":
        vault.edit(CHAPTER, f" [[glossary/{NAME}|{alias}]]", "")
    assert ["Glossary entry: one is no longer in this edition"] in told(
        stays_out(vault, earlier, secrets=(SECRET, NAME, alias))
    )


@pytest.mark.parametrize("footnote", ["", "[^1]"])
def test_a_sentence_that_left_for_a_restricted_chapter_does_not_return(vault, footnote):
    sentence = f" The foreman {SECRET} hid it.{footnote}"
    vault.edit(CHAPTER, "two sites.", f"two sites.{sentence}")
    earlier = first_edition(vault)
    vault.write("40_output/02-board.md", vault.read(CHAPTER))
    restrict(vault, "40_output/02-board.md")
    vault.edit(CHAPTER, sentence, "")
    assert rows(stays_out(vault, earlier))


def test_words_of_a_source_that_is_no_longer_shown_in_full_do_not_return(vault):
    vault.write("anchorpress.yml", "sources: full")
    vault.edit(LOG, "## Use", f"By {SECRET}.\n\n## Use")
    vault.edit(TERM, "A device", f"A {SECRET} device")
    earlier = first_edition(vault)
    vault.write("anchorpress.yml", "sources: cited")
    vault.edit(TERM, f"{SECRET} ", "")
    assert ["Was: shown in full", "Now: shown"] in [
        row[2:] for row in told(stays_out(vault, earlier))
    ]


def test_nothing_returns_from_an_edition_for_other_readers(vault):
    restrict(vault, TERM)
    vault.edit(TERM, "A device", f"A {SECRET} device")
    earlier = first_edition(vault, "--audience", "board")
    vault.edit(TERM, "audience: [board]\n", "")
    vault.edit(TERM, f"{SECRET} ", "")
    page = stays_out(vault, earlier)
    assert "made for other readers" in words(page)
    assert found_in(vault.site, [bundle_of(earlier)["build"]["id"]]) == {}


@pytest.mark.parametrize("audience", [None, "board"])
def test_editing_a_restricted_note_changes_no_public_byte(tmp_path, audience):
    sites = []
    for revision in (0, 1):
        vault = Vault(tmp_path / str(revision) / "vault")
        planted = Planted(vault, 2, Setting(), revision)
        earlier = first_edition(
            vault, "--no-computations", *["--audience", "board"] * bool(audience)
        )
        page = changes(vault, earlier, "--no-computations")
        assert rows(page) == []
        sites.append(files_of(vault.site))
    assert found_in(vault.site, planted.private) == {}
    assert sites[0] == sites[1]


def test_nothing_private_returns_from_an_edition_that_showed_whole_sources(tmp_path):
    before, vault = Vault(tmp_path / "before"), Vault(tmp_path / "vault")
    Planted(before, 3, Setting(sources="full"))
    planted = Planted(vault, 3, Setting(sources="none", chapters=True))
    earlier = first_edition(before, "--no-computations")
    assert found_in(earlier, planted.private)
    assert rows(changes(vault, earlier, "--no-computations"))
    assert found_in(vault.site, planted.private) == {}


def test_words_that_have_become_a_comment_do_not_return(vault):
    vault.edit(CHAPTER, "Meters cut use on both.", f"Meters cut use on both, says {SECRET}.")
    earlier = first_edition(vault)
    vault.edit(CHAPTER, f", says {SECRET}.", f" %% says {SECRET} %%.")
    assert rows(stays_out(vault, earlier))


def test_words_of_a_passage_that_was_never_shown_and_is_now_withdrawn_do_not_return(vault):
    quoted = f"the night porter sold copper pipe from the yard to his cousin {SECRET}"
    vault.edit(LOG, "^a3", f"{quoted} ^a3")
    vault.edit(TERM, "A device", f"So {quoted} then. A device")
    earlier = first_edition(vault)
    vault.write("takedowns.yml", WITHDRAWAL.replace("^a1", "^a3"))
    vault.edit(TERM, f"to his cousin {SECRET}", "to someone")
    assert rows(stays_out(vault, earlier))


@pytest.mark.parametrize("mark", ["[redacted]", "█████", "(name removed)", "XXX"])
def test_a_name_that_was_blacked_out_does_not_return(vault, mark):
    vault.edit(CHAPTER, "Meters cut use on both.", f"Meters cut use on both, says {SECRET}.")
    earlier = first_edition(vault)
    vault.edit(CHAPTER, SECRET, mark)
    assert rows(stays_out(vault, earlier))


def test_a_name_that_now_stands_only_in_a_restricted_note_does_not_return(vault):
    vault.edit(CHAPTER, "Meters cut use on both.", f"Meters cut use on both, says {SECRET}.")
    earlier = first_edition(vault)
    vault.write("40_output/02-board.md", vault.read(CHAPTER))
    restrict(vault, "40_output/02-board.md")
    vault.edit(CHAPTER, SECRET, "one")
    assert rows(stays_out(vault, earlier))


def queried_by_a_figure(vault):
    add_chain(vault, "They billed 2,264,000 litres.", "We billed 3,264,000 litres.")
    vault.edit(NOTES, "The log has an entry.", "The log has 2,264,000 litres.")
    return first_edition(vault)


def status_rows(page):
    return [words(row) for row in rows(page) if row.get("data-change") == "status"]


def test_a_corrected_figure_lifts_its_query(vault):
    earlier = queried_by_a_figure(vault)
    vault.edit(LOG, "3,264,000", "2,264,000")
    items = changes(vault, earlier).iterfind(".//*[@class='ap-change']")
    assert any("They billed 2,264,000" in words(item) and status_rows(item) for item in items)


@pytest.mark.parametrize("readers", ["the same", "others"])
def test_a_query_does_not_return_once_its_evidence_is_withheld(vault, readers):
    """Else a reader would learn that the withheld passage lacks the figure."""
    earlier = queried_by_a_figure(vault)
    if readers == "others":
        vault.write("anchorpress.yml", BOARD)
        earlier = vault.for_audience().build("--audience", "board")
    vault.write("anchorpress.yml", f"{BOARD}sources: none")
    assert status_rows(changes(vault, earlier)) == []


def test_a_build_without_an_earlier_edition_loads_none_of_this(vault):
    program = (
        "import sys; from anchorpress.cli import anchorpress;"
        "anchorpress(sys.argv[1:], standalone_mode=False); print(*sys.modules)"
    )
    command = [sys.executable, "-c", program, "build", vault.root, "-o", vault.site]
    for _ in range(2):  # the first may have to render the frame
        loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert "anchorpress.emit.registry" in loaded
    unwanted = ("changes.page", "changes.listing", "changes.wording", "babel")
    assert [name for name in loaded if name.endswith(unwanted)] == []
