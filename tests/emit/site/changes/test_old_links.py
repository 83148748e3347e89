"""Links from earlier editions last, and give nothing away that is now private."""

import json

import pytest

from helpers.editions import (
    CHAPTER,
    LOG,
    OPENING,
    PAGE,
    SECOND,
    SETTINGS,
    USE,
    add_chapter,
    first_edition,
)
from helpers.leaks import found_in, marker
from helpers.markup import parse, words
from helpers.tampering import problems
from helpers.vaults import bundle_of, files_of, run

pytestmark = pytest.mark.slow

SECRET, BOARD = marker("secret"), "audiences: {board: The board}\n"
LINKS, CHANGES = "bundle/old-links.json", "changes.html"


def ids_of(site, sentence, path=PAGE):
    """The sentence's own ID, and its markers'."""
    for element in parse((site / path).read_bytes()).iterfind(".//*[@data-sentence]"):
        if words(element).startswith(sentence):
            return [element.get("id"), *(a.get("id") for a in element.iterfind(".//a[@data-cite]"))]
    raise AssertionError(f"{path} lacks {sentence}")


def arrival(site, path, name):
    """The notice for an ID, and the words of the sentence that it leads to."""
    page = parse((site / path).read_bytes())
    assert len(page.findall(f".//*[@id='{name}']")) == 1
    notices = page.iterfind(".//*[@data-old-ids]")
    [notice] = [each for each in notices if name in each.get("data-old-ids").split()]
    for link in notice.iter("a"):
        other, _, fragment = link.get("href").removeprefix("../").partition("#")
        target = parse((site / other).read_bytes())
        assert not fragment or target.find(f".//*[@id='{fragment}']") is not None
        if "data-sentence-link" in link.attrib and other != path:
            return arrival(site, other, fragment)
    held = page.find(f".//*[@data-sentence]/*[@id='{name}']/..")
    return words(notice).partition(".")[0], None if held is None else words(held).rstrip("1234")


REWORDED = "This sentence has been reworded since the cited edition"
MOVED = "This sentence has moved since the cited edition"
REMOVED = "The cited sentence has been removed", None


@pytest.mark.parametrize("footnote", ["", "[^2]", "[^4]"])
def test_a_link_outlasts_its_footnote(vault, footnote):
    earlier = first_edition(vault)
    vault.edit(CHAPTER, "both.[^1]", f"both.{footnote}")
    site = vault.build("--since", earlier, "--draft")
    notice, sentence = arrival(site, PAGE, ids_of(earlier, USE)[1])
    assert notice.startswith("This sentence has changed") and sentence == USE


def test_a_link_lasts_although_its_passage_is_no_longer_cited(vault):
    earlier = first_edition(vault)
    vault.edit(CHAPTER, "both.[^1]", "each.")
    (vault.root / "30_assertions/metering-cut-use.md").unlink()
    site = vault.build("--since", earlier, "--draft")
    assert arrival(site, PAGE, ids_of(earlier, USE)[0]) == (REWORDED, "Meters cut use on each.")


@pytest.mark.parametrize("mark", ["[…]", "withheld", "[redacted]"])
def test_a_mark_that_was_there_before_holds_nothing_back(vault, mark):
    vault.edit(CHAPTER, "cut use on both", f"cut {mark} use on both")
    earlier = first_edition(vault, "--draft")
    vault.edit(CHAPTER, "on both", "on each")
    site = vault.build("--since", earlier, "--draft")
    assert arrival(site, PAGE, ids_of(earlier, "Meters")[0])[0] == REWORDED
    assert f"Was Meters cut {mark} use on both." in words(parse((site / CHANGES).read_bytes()))


def test_links_last_over_a_series_of_editions_in_one_folder(vault):
    site, cited = vault.build(), []
    opening = ids_of(site, OPENING)[0]
    for old, new in (("on both", "on each"), ("on each", "on each one")):
        cited += ids_of(site, "Meters cut")
        vault.edit(CHAPTER, old, new)
        vault.build("--since", site)
    vault.edit(CHAPTER, f"{OPENING} ", "")
    vault.build("--since", site)
    (vault.root / CHAPTER).rename(vault.root / "40_output/results.md")
    for _ in range(2):
        vault.build("--since", site)
        assert {arrival(site, PAGE, n) for n in cited} == {
            (REWORDED, "Meters cut use on each one.")
        }
        assert arrival(site, PAGE, opening) == REMOVED
    assert "Reworded since" in words(parse((site / CHANGES).read_bytes()))
    assert problems(site) == []


def test_an_address_that_comes_back_needs_no_forwarding(vault):
    site = vault.build()
    first = ids_of(site, USE)
    for old, new in (("on both", "on each"), ("on each", "on both")):
        vault.edit(CHAPTER, old, new)
        vault.build("--since", site)
    assert ids_of(site, USE) == first and found_in(site / LINKS, first[1:]) == {}


def test_a_removed_chapter_leaves_a_page_that_leads_to_what_moved_out_of_it(vault):
    add_chapter(vault, "# More\n\nThe pumps are old. Nobody has oiled them. They squeak.")
    earlier, path = first_edition(vault, "--draft"), "chapters/02-more.html"
    (vault.root / SECOND).unlink()
    vault.edit(CHAPTER, OPENING, f"{OPENING} The pumps are old.")
    site = vault.build("--since", earlier, "--draft")
    assert "no longer in the report" in words(parse((site / path).read_bytes()).find(".//h1"))
    moved, gone = (ids_of(earlier, start, path)[0] for start in ("The pumps", "Nobody"))
    assert arrival(site, path, moved) == (MOVED, "The pumps are old.")
    assert arrival(site, path, gone) == REMOVED
    assert found_in(site, ["Nobody has oiled"]) == {} and problems(site) == []


def restrict(vault, path):
    vault.write(SETTINGS, BOARD)
    vault.edit(path, "created:", "audience: [board]\ncreated:")


def renamed_and_restricted(vault, path):
    restrict(vault, path)
    (vault.root / path).rename(vault.root / "40_output/09.md")


CLOSINGS = {
    "restricted": restrict,
    "renamed and restricted": renamed_and_restricted,
    "left out": lambda vault, _: vault.write(SETTINGS, "chapters: [40_output/01-findings]"),
}


@pytest.mark.parametrize("close", CLOSINGS.values(), ids=CLOSINGS)
def test_a_chapter_that_is_now_private_leaves_no_name_and_no_digest(vault, close):
    path = f"40_output/{SECRET}.md"
    add_chapter(vault, "# Use\n\nWe looked at both. Both cut use.[^1]", path)
    earlier, page = first_edition(vault, "--draft"), f"chapters/{SECRET}.html"
    secrets = [SECRET, *ids_of(earlier, "We looked", page), *ids_of(earlier, "Both", page)]
    close(vault, path)
    assert found_in(vault.build("--since", earlier, "--draft"), secrets) == {}


TAKEDOWN = {"id": f"{LOG[:-3]}#^a1", "by": "The clerk", "date": "2026-03-01", "reason": "Asked."}
TAKEN_OUT = {
    "blacked out": lambda vault: vault.edit(CHAPTER, SECRET, "[redacted]"),
    "commented out": lambda vault: vault.edit(CHAPTER, f", says {SECRET}", f" %% {SECRET} %%"),
    "moved to a restricted chapter": lambda vault: (
        add_chapter(vault, f"# Board\n\nMeters cut use on both, says {SECRET}.[^1]"),
        restrict(vault, SECOND),
        vault.edit(CHAPTER, f", says {SECRET}", ""),
    ),
    "its passage is withdrawn": lambda vault: (
        vault.write("takedowns.yml", json.dumps([TAKEDOWN])),
        vault.edit(CHAPTER, f", says {SECRET}", ""),
    ),
    "its source is no longer disclosed": lambda vault: (
        vault.write(SETTINGS, "sources: none"),
        vault.edit(CHAPTER, f", says {SECRET}", ""),
    ),
    "its source is now confidential": lambda vault: (
        vault.edit(LOG, "confidential: false", "confidential: true"),
        vault.edit(CHAPTER, f", says {SECRET}", ""),
    ),
}


@pytest.mark.parametrize("take_out", TAKEN_OUT.values(), ids=TAKEN_OUT)
def test_words_that_were_taken_out_leave_no_copy_and_no_digest(vault, take_out):
    vault.edit(CHAPTER, "on both.", f"on both, says {SECRET}.")
    earlier = first_edition(vault)
    take_out(vault)
    secrets = [SECRET, *ids_of(earlier, "Meters")]
    assert found_in(vault.build("--since", earlier, "--draft"), secrets) == {}


@pytest.mark.parametrize("how", list(TAKEN_OUT)[2:])
def test_a_digest_that_was_handed_on_goes_once_its_words_are_private(vault, how):
    vault.edit(CHAPTER, "on both.", f"on both, says {SECRET}.")
    site = vault.build()
    cited, before = ids_of(site, "Meters"), vault.read(CHAPTER)
    vault.edit(CHAPTER, f", says {SECRET}", "")
    assert set(found_in(vault.build("--since", site), cited)) == set(cited)
    vault.write(CHAPTER, before)
    TAKEN_OUT[how](vault)
    assert found_in(vault.build("--since", site, "--draft"), cited) == {}


def test_nothing_is_forwarded_from_an_edition_for_other_readers(vault):
    vault.write(SETTINGS, BOARD)
    earlier = first_edition(vault, "--audience", "board")
    vault.edit(CHAPTER, "on both", "on each")
    (vault.root / CHAPTER).rename(vault.root / "40_output/results.md")
    site = vault.build("--since", earlier)
    assert found_in(site, ["01-findings", *ids_of(earlier, USE)]) == {}


def test_the_edition_has_one_id_whatever_it_is_compared_with(vault):
    earlier = first_edition(vault)
    vault.edit(CHAPTER, "on both", "on each")
    assert bundle_of(vault.build()) == bundle_of(vault.build("--since", earlier))
    run("verify", vault.site, "--vault", vault.root, "--since", earlier, expect=0)


def test_a_list_of_links_that_is_not_ours_adds_no_file_and_no_markup(vault):
    earlier = first_edition(vault)
    paths = ["../x.html", "index.html", "chapters/01-findings.evidence.html", "chapters/<b>.html"]
    links = [{"path": path} for path in paths] + [{"path": PAGE, "fragment": '"><b>'}]
    links = [link | {"fate": "removed", "edition": 0} for link in links]
    expected = files_of(vault.build("--since", earlier))
    (earlier / LINKS).write_text(json.dumps({"editions": [{"id": "x"}], "links": links}))
    assert files_of(vault.build("--since", earlier)) == expected


@pytest.mark.parametrize("content", ["{", '{"links":[{"path":"a","fate":"moved","edition":3}]}'])
def test_a_damaged_list_of_links_stops_the_build(vault, content):
    ((earlier := first_edition(vault)) / LINKS).write_text(content)
    result = run("build", vault.root, "-o", vault.site, "--since", earlier, expect=2)
    assert f"{LINKS} in the earlier site is damaged" in result.stderr
