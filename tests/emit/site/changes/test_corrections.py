"""The page of changes says what happened, to the text and to all else that a site publishes."""

import json
import re
import zipfile

import pytest

from helpers.editions import (
    CHAPTER,
    DATASET,
    LOG,
    OPENING,
    PAGE,
    SCRIPT,
    SECOND,
    SETTINGS,
    TABLE,
    USE,
    add_chapter,
    add_to_chapter,
    changes,
    drawing,
    first_edition,
    picture,
    told,
)
from helpers.leaks import found_in, marker
from helpers.markup import parse, words
from helpers.signed import sign
from helpers.tampering import Forgery, problems
from helpers.vaults import PROJECT, bundle_of, run

pytestmark = pytest.mark.slow

CLAIM = "Metering cut use on two sites"
LONG = "The north site was visited in May, and the south site was visited in June."
SPLIT = "The north site was visited in May. The south site was visited in June."
LINK = "See [the plan](https://example.org/plan/a) too."
SECRET = marker("secret")
TEXT = f"{LONG}\n\n{LINK}\n\n{TABLE}"
REMOVED = "Sentence: removed", "Was: not repeated here"

EDITS = {
    "added": (OPENING, f"{OPENING} It rained.", ["Sentence: added", "Now: It rained."]),
    "two added": (
        OPENING,
        f"{OPENING} It rained. We stayed.",
        ["2 sentences: added", "Now: It rained. We stayed."],
    ),
    "deleted": (f"{OPENING} ", "", [*REMOVED, "Stood after “Use”"]),
    "deleted after a long one": (
        LINK,
        "",
        [*REMOVED, "Stood after “… in May, and the south site was visited in June.”"],
    ),
    "reworded": (
        "at two sites",
        "at both sites",
        ["Sentence: reworded", f"Was: {OPENING}", "Now: We looked at both sites."],
    ),
    "struck": (
        "at two sites",
        "at ~~two~~ sites",
        ["Sentence: reworded", f"Was: {OPENING}", "Now: We looked at ~~two~~ sites."],
    ),
    "stressed": ("at two", "at **two**", ["Sentence: formatting changed", f"Reads: {OPENING}"]),
    "new paragraph": (
        f"{OPENING} ",
        f"{OPENING}\n\n",
        ["Sentence: formatting changed", f"Reads: {USE}"],
    ),
    "rule": ("## Leaks", "---\n\n## Leaks", ["Chapter: formatting, order or a link changed"]),
    "split": (LONG, SPLIT, ["Sentence: split into several", f"Was: {LONG}", f"Now: {SPLIT}"]),
    "joined": (
        f"sites. {USE}",
        "sites, and meters cut use on both.",
        [
            "Sentence: joined from several",
            f"Was: {OPENING} {USE}",
            "Now: We looked at two sites, and meters cut use on both.",
        ],
    ),
    "footnote lost": (
        "both.[^1]",
        "both.",
        ["Sentence: lost its footnote", f"Reads: {USE}", f"No longer rests on: {CLAIM}"],
    ),
    "footnote gained": (
        OPENING,
        f"{OPENING}[^1]",
        ["Sentence: gained a footnote", f"Reads: {OPENING}", f"Now rests on: {CLAIM}"],
    ),
    "footnote covers less": (
        "use on both.[^1]",
        "use[^1] on both.",
        ["Sentence: its footnotes are placed differently", f"Reads: {USE}"],
    ),
    "posit": (
        "both.[^1]",
        "both.[^4]",
        [
            "Sentence: now given as the authors’ own conclusion (a posit)",
            f"Reads: {USE}",
            f"No longer rests on: {CLAIM}",
        ],
    ),
    "heading": ("## Use", "## Use of it", ["Heading: reworded", "Was: Use", "Now: Use of it"]),
    "heading replaced": (
        "## Use",
        "## Demand",
        ["Heading: reworded", "Was: not repeated here", "Now: Demand"],
    ),
    "link": (
        "plan/a",
        "plan/b",
        [
            "Sentence: link changed",
            "Reads: See the plan too.",
            "Linked to: https://example.org/plan/a",
            "Now links to: https://example.org/plan/b",
        ],
    ),
    "cell": ("20.0%", "22.5%", ["Table row: changed", "North", "Share", "20.0%", "22.5%"]),
    "cell in words": (
        "% | open",
        "% | shut",
        ["Table row: changed", "North", "State", "open", "shut"],
    ),
    "row": (
        "| South",
        "| East | 1% | new |\n| South",
        ["Table row: added", "Now: East | 1% | new"],
    ),
    "column renamed": ("Share", "Part", ["Table row: changed", "Header", "Part", "Share", "Part"]),
    "column removed": (
        TABLE,
        re.sub(r"(?m)[^|\n]*\|$", "", TABLE),
        ["Table row: changed", "One column was removed."],
    ),
}


@pytest.mark.parametrize(("old", "new", "expected"), EDITS.values(), ids=EDITS)
def test_an_edit_to_a_chapter_is_told_as_what_it_was(vault, old, new, expected):
    add_to_chapter(vault, TEXT)
    earlier = first_edition(vault, "--draft")
    vault.edit(CHAPTER, old, new)
    assert told(changes(vault, earlier, "--draft")) == [expected]
    assert bundle_of(earlier)["build"]["id"] != bundle_of(vault.site)["build"]["id"]


def test_a_moved_sentence_is_told_as_moved_and_its_neighbours_are_not(vault):
    add_chapter(vault, "# More\n\nNothing yet.")
    earlier = first_edition(vault, "--draft")
    vault.edit(CHAPTER, f"{OPENING} {USE}[^1] ", "")
    vault.edit(CHAPTER, "too.[^4]", f"too.[^4] {OPENING}")
    add_chapter(vault, f"# More\n\nNothing yet. {USE}[^1]")
    assert told(changes(vault, earlier, "--draft")) == [
        ["Sentence: moved", f"Reads: {OPENING}"],
        ["Sentence: moved", f"Reads: {USE}", "Was in: Findings"],
    ]


def test_a_cited_figure_in_a_table_shows_although_its_evidence_was_exchanged(vault):
    add_to_chapter(vault, TABLE.replace("20.0%", "20.0%[^1]"))
    earlier = first_edition(vault, "--draft")
    vault.edit(CHAPTER, "20.0%[^1]", "22.5%[^2]")
    vault.edit(CHAPTER, "both.[^1]", "both.")
    (vault.root / "30_assertions/metering-cut-use.md").unlink()
    row = told(changes(vault, earlier, "--draft"))[1]
    assert row[:5] == [
        "Table row: changed; cites other evidence",
        "North",
        "Share",
        "20.0%",
        "22.5%",
    ]


def test_a_figure_that_has_moved_to_a_restricted_chapter_does_not_return(vault):
    add_to_chapter(vault, TABLE)
    earlier = first_edition(vault, "--draft")
    vault.write(SETTINGS, "audiences: {board: The board}")
    add_chapter(vault, "# Board\n\nIt is 20.0% there.", keys="audience: [board]\n")
    vault.edit(CHAPTER, "20.0%", "22.5%")
    assert told(changes(vault, earlier, "--draft"))[0][3:] == ["not repeated here", "22.5%"]


@pytest.mark.parametrize("cell", ["", "[redacted]"])
def test_a_cell_that_was_emptied_or_blacked_out_does_not_return(vault, cell):
    vault.write(SETTINGS, "sources: full")
    add_to_chapter(vault, TABLE.replace("open", SECRET))
    vault.write(DATASET, f"site,m3,by\nnorth,180,{SECRET}\nsouth,130,us\n")
    earlier = first_edition(vault)
    for path in (CHAPTER, DATASET):
        vault.write(path, vault.read(path).replace(SECRET, cell))
    assert len(told(changes(vault, earlier))) == 3
    assert found_in(vault.site, [SECRET]) == {}


def test_a_cell_of_a_cited_row_has_its_row_and_column(vault):
    cited = (
        "After meters were fitted, use fell by 12% on the north site and by 9% on the south site."
    )
    vault.edit(
        LOG, f"{cited} ^a1", "| Site | Fall | Year |\n|---|---|---|\n| North | 12% | 2025 | ^a1"
    )
    earlier = first_edition(vault, "--draft")
    vault.edit(LOG, "2025 | ^a1", "2024 | ^a1")
    assert told(changes(vault, earlier, "--draft"))[0] == [
        *("Passage of a source: reworded", "Meter log › Use"),
        *("North", "Year", "2025", "2024"),
    ]


def with_files(vault, *, listed=False):
    vault.write(
        SETTINGS, "sources: full\nlogo: logo.png\ntitle: Water audit\nauthors: [Audit team]\n"
    )
    vault.write("logo.png", picture(1))
    vault.write("chart.svg", drawing(1))
    vault.write("meter.png", picture(2))
    vault.write("plan.png", picture(3))
    add_to_chapter(vault, f"![](../chart.svg)\n\n{LINK}")
    vault.append("glossary/meter.md", "\n![A meter](../meter.png)\n")
    vault.edit(LOG, "gatehouse.", "gatehouse. ![Plan](../../plan.png)")
    add_chapter(vault, "# More\n\nNothing yet.")
    vault.append(SETTINGS, f"chapters: [{CHAPTER}, {SECOND}]\n" * listed)


FILES = {
    "chart": (lambda v: v.write("chart.svg", drawing(2)), ["Picture: image changed"]),
    "logo": (lambda v: v.write("logo.png", picture(9)), ["Logo changed"]),
    "term's picture": (
        lambda v: v.write("meter.png", picture(9)),
        ["Glossary entry: picture changed", "Meter"],
    ),
    "source's picture": (
        lambda v: v.write("plan.png", picture(9)),
        ["Passage of a source: picture changed", "Meter log › Leaks"],
    ),
    "script": (
        lambda v: v.append(SCRIPT, "# Checked.\n"),
        ["Result from the data: script changed", "Readings"],
    ),
    "dataset": (
        lambda v: v.write(DATASET, "site,m3\nnorth,170\neast,10\nsouth,130\n"),
        ["Source: dataset changed", "Readings", "north", "m3", "180", "170", "New row: east | 10"],
    ),
    "title": (
        lambda v: v.edit(SETTINGS, "Water audit", "Meters"),
        ["Title changed", "Was: Water audit", "Now: Meters"],
    ),
    "authors": (
        lambda v: v.edit(SETTINGS, "Audit team", "Review team"),
        ["Authors changed", "Was: Audit team", "Now: Review team"],
    ),
    **{
        key: (lambda v, key=key: v.append(SETTINGS, f"{key}: Ours"), [title, "Now: Ours"])
        for key, title in {
            "description": "Description changed",
            "publisher": "Publisher changed",
            "edition": "Name of the edition changed",
            "footer": "Footer changed",
        }.items()
    },
    "summary": (
        lambda v: v.append(SETTINGS, "summary: 40_output/02-more"),
        ["The summary on the first page was added, removed or exchanged", "Now: More"],
    ),
    "colours": (
        lambda v: v.append(SETTINGS, "colours: {primary: '#123456'}"),
        ["Colours or style sheets changed"],
    ),
    "order": (
        lambda v: v.edit(SETTINGS, f"{CHAPTER}, {SECOND}", f"{SECOND}, {CHAPTER}"),
        ["Chapter: moved", "Was: In place 2", "Now: In place 1"],
    ),
    "chapter's name": (
        lambda v: (v.root / SECOND).rename(v.root / "40_output/02-rest.md"),
        ["Chapter: has a new address"],
    ),
}


@pytest.mark.parametrize(("edit", "expected"), FILES.values(), ids=FILES)
def test_all_else_that_is_published_is_listed_and_gives_another_id(vault, edit, expected):
    with_files(vault, listed=expected[0] == "Chapter: moved")
    earlier = first_edition(vault, "--draft")
    edit(vault)
    assert told(changes(vault, earlier, "--draft")) == [expected]
    assert bundle_of(earlier)["build"]["id"] != bundle_of(vault.site)["build"]["id"]
    assert json.loads(run("diff", earlier, vault.site, "--format", "json").stdout)["changes"]
    assert problems(vault.site) == []


def test_what_is_not_published_leaves_the_bundle_as_it_was(vault):
    vault.write("chart.png", picture(1))
    add_to_chapter(vault, "![A **chart**](../chart.png)")
    earlier = first_edition(vault)
    vault.write(DATASET, "site,m3\nnorth,170\nsouth,140\n")
    vault.append(SCRIPT, "# Checked.\n")
    vault.edit(LOG, "gatehouse", "**cellar**")
    (vault.root / "chart.png").rename(vault.root / "other.png")
    vault.edit(CHAPTER, "![A **chart**](../chart.png)", "%% No. %%\n\n![A **chart**](../other.png)")
    assert told(changes(vault, earlier)) == []
    assert bundle_of(vault.site) == bundle_of(earlier)


def test_the_page_names_the_editions_and_puts_the_reports_words_first(vault):
    vault.write(SETTINGS, "edition: First edition")
    earlier = first_edition(vault)
    vault.write(SETTINGS, "edition: Second edition")
    vault.edit(LOG, "were fitted", "were put in")
    vault.edit(CHAPTER, "meter too", "meter as well")
    page = changes(vault, earlier)
    assert re.search(r"Second edition \(.+\) is compared here with First edition \(", words(page))
    assert "In all: one correction to the text, one change to the evidence." in words(page)
    titles = ["Sentence: reworded", "Passage of a source: reworded"]
    assert [row[0] for row in told(page)] == titles
    first = parse((vault.site / "index.html").read_bytes())
    assert first.find(".//*[@class='ap-offers']/a[@href='changes.html']") is not None


def test_the_authors_words_stay_text(vault):
    typed, tag = r"\<blink\>{x}&amp;amp;", "<blink>{x}&amp;"
    vault.write(SETTINGS, f"edition: '{tag}'")
    table = TABLE.replace("North", typed).replace("Share", typed)
    add_to_chapter(vault, f"### {typed}\n\n{typed} is so. It goes. It is {typed} too.\n\n{table}")
    earlier = first_edition(vault, "--draft")
    for old, new in {" It goes.": "", "too.\n": "as well.\n", "20.0%": "22.5%"}.items():
        vault.edit(CHAPTER, old, new)
    page = changes(vault, earlier, "--draft")
    assert told(page) == [
        [*REMOVED, f"Stood after “{tag} is so.”"],
        ["Sentence: reworded", f"Was: It is {tag} too.", f"Now: It is {tag} as well."],
        ["Table row: changed", tag, tag, "20.0%", "22.5%"],
    ]
    for own in (page, parse((vault.site / PAGE).read_bytes())):
        assert own.find(".//blink") is None and f"{tag} (" in words(own)


ADDED_FIELDS = ("sentences", "links", "pictures", "formatting", "logo", "dataset_sha256")


def as_by_an_earlier_release(site, place):
    def strip(bundle, nodes):
        del bundle["build"]["detailed"]
        for record in (bundle["project"], *nodes.values()):
            record.get("computation", {}).pop("sha256", None)
            for key in ADDED_FIELDS:
                record.pop(key, None)
                record.get("source", {}).pop(key, None)

    forgery = Forgery(site, place)
    forgery.edit_bundle(strip)
    return forgery.seal()


def test_an_earlier_release_gives_what_its_pages_and_files_show(vault, tmp_path):
    with_files(vault)
    add_to_chapter(vault, f"{TABLE}\n- Use `a. B` or ~~This. That.~~\n\n```\nx | y\n\nz. Z\n```")
    earlier = as_by_an_earlier_release(vault.build("--draft"), tmp_path / "earlier")
    page = changes(vault, earlier, "--draft")
    assert told(page) == [] and "could not be compared" in words(page)
    for name in ("chart", "logo", "term's picture", "script", "dataset"):
        FILES[name][0](vault)
    for old, new in {"plan/a": "plan/b", "20.0%": "22.5%", "both.[^1]": "both."}.items():
        vault.edit(CHAPTER, old, new)
    found = told(changes(vault, earlier, "--draft"))
    expected = [FILES[name][1] for name in ("logo", "term's picture", "script", "dataset")]
    expected += [EDITS["cell"][2], EDITS["footnote lost"][2], ["Chapter: picture changed"]]
    assert [row[0] for row in found if row not in expected] == ["Chapter: link changed"]
    assert len(found) == len(expected) + 1


@pytest.mark.parametrize("site", sorted(PROJECT.glob("tests/fixtures/sites/*.zip")), ids=str)
def test_a_stored_bundle_alone_is_compared_as_far_as_it_can_be(vault, tmp_path, site):
    with zipfile.ZipFile(site) as archive:
        [name] = [name for name in archive.namelist() if name.endswith("bundle/provenance.json")]
        (earlier := tmp_path / "old.json").write_bytes(archive.read(name))
    vault.edit(CHAPTER, *EDITS["added"][:2])
    page = changes(vault, earlier)
    assert told(page) == [EDITS["added"][2]]
    in_part = "Nor could its links, pictures, scripts and original files." in words(page)
    assert in_part == (tuple(map(int, site.stem.split("."))) < (0, 8))  # later bundles have them


def test_a_dataset_is_known_by_its_digest_where_only_a_bundle_is_given(vault, tmp_path):
    vault.write(SETTINGS, "sources: full")
    earlier = (vault.build() / "bundle/provenance.json").rename(tmp_path / "old.json")
    vault.site = tmp_path / "later"
    FILES["dataset"][0](vault)
    page = changes(vault, earlier)
    assert told(page) == [["Source: dataset changed", "Readings"]]
    assert "could not be compared cell by cell" in words(page)


def test_a_chapter_that_a_query_lowers_is_listed_once(vault):
    sign(vault)
    earlier = first_edition(vault)
    vault.edit(CHAPTER, "cut use on", "cut use by 47% on")
    assert [row for row in told(changes(vault, earlier)) if row[0].startswith("Chapter")] == [
        ["Chapter: status changed", "Was: Verified", "Now: Queried"]
    ]
