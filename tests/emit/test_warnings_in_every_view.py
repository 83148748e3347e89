"""Every kind of warning stands in every view of its sentence, and a closed one in none.

A new kind needs a case in `helpers.warned`. A new file with a sentence's words needs a row in
`VIEWS`, or else in `EXEMPT`.
"""

import csv
import io
import re
import shutil
from collections.abc import Callable, Iterable
from fnmatch import fnmatch
from functools import cache
from typing import NamedTuple

import pytest

from anchorpress import load_bundle
from anchorpress.emit.interface_text import text_for
from anchorpress.emit.warnings import KINDS

from helpers.markup import parse, words
from helpers.programs import all_items, in_process, rendered
from helpers.queried import of_class
from helpers.search_index import hits_in
from helpers.typeset import Pdf
from helpers.vaults import SMALL, Vault, files_of, run
from helpers.warned import CASES, CHAPTER, number, plant_warnings

TEXT = text_for("en", "vault")
LABELS = {kind: TEXT("mark.queried" if kind == "query" else f"warning.{kind}") for kind in KINDS}
PAGE = "chapters/02-doubts"


class Shown(NamedTuple):
    """What one place says of one sentence."""

    kinds: set[str]
    words: str


def in_element(element):
    warnings = element.findall(".//*[@data-warning]")
    return Shown({each.get("data-warning") for each in warnings}, " ".join(map(words, warnings)))


def in_text(text):
    return Shown({kind for kind, label in LABELS.items() if f"{label}:" in text}, text)


tree = cache(parse)


def marker(page, word):
    (sentence,) = (s for s in page.iterfind(".//*[@data-sentence]") if word in words(s))
    return sentence.find(".//*[@data-cite]")


def card(content, word):
    page = tree(content)
    yield in_element(page.find(f".//template[@id='{marker(page, word).get('data-opens')}']"))


def endnote(content, word):
    page = tree(content)
    yield in_element(page.find(f".//li[@id='{marker(page, word).get('href')[1:]}']"))


def elements(path):
    def each(content, word):
        return (in_element(e) for e in tree(content).iterfind(path) if word in words(e))

    return each


def quotations(content, word):
    for group in of_class(tree(content), "ap-quotations"):
        if words(group[0]) == f"Note {number(word)}":
            yield in_element(group)


def flagged(content, word):
    """A note's page lists the sentences above it. There a badge says that one is queried."""
    page = tree(content)
    lists = (item for each in of_class(page, "ap-reached") for item in each)
    for item in (*of_class(page, "ap-sentence"), *lists):
        if word in words(item):
            queried = {"query"} if item.findall(".//*[@data-tone='queried']") else set()
            yield Shown(in_element(item).kinds | queried, "")


def markdown_footnote(content, word):
    text = content.decode()
    label = re.search(rf"The {word} main[^\[\n]*(\[\^[\w-]+\])(?!:)", text)[1]
    yield in_text(words(rendered(text.partition(f"\n{label}: ")[2].partition("\n")[0])))


def markdown_entry(content, word):
    """Down to its first chain."""
    entries = content.decode().split("\n### ")[1:]
    heads = (entry.partition("\n")[2].partition("\n- ")[0] for entry in entries)
    return (in_text(words(rendered(head))) for head in heads if word in head)


def csv_row(content, word):
    for row in csv.DictReader(io.StringIO(content.decode("utf-8-sig"))):
        if word in row["sentence"]:
            yield Shown(set(filter(None, row["warning_kinds"].split(" | "))), row["warnings"])


def search_hit(content, word):
    for hit in hits_in(content):
        if word in hit["text"]:
            yield in_text(" ".join(map(": ".join, hit["warnings"])))


def map_box(content, word):
    for box in tree(content).iterfind(".//a[@data-counted]"):
        if word in words(box):
            remarks = " ".join(map(words, box.iterfind(".//*[@data-remark]")))
            yield Shown({kind for kind, label in LABELS.items() if label in remarks}, "")


def pdf_note(content, word):
    """Its marker has a sign if it has a warning. The doubts are the report's first chapter."""
    text = content.decode()
    marker = re.search(rf"[.”]({number(word)})( [?!])? ", text)
    notes = re.split(r" (\d+)(?: [?!])? \w+ · |How far this report has been checked How", text)
    shown = in_text(notes[notes.index(marker[1]) + 1])
    assert bool(marker[2]) == bool(shown.kinds), word
    yield shown


def pdf_entry(content, word):
    """Down to its first chain."""
    entries = re.split(r"Note \d+ · \w+", content.decode())[1:]
    heads = (entry.partition("Assertion · ")[0] for entry in entries)
    return (in_text(head) for head in heads if word in head)


class View(NamedTuple):
    files: str
    find: Callable[[bytes, str], Iterable[Shown]]
    every_sentence: bool = True
    in_words: bool = True  # else it has only the kinds, and leads to the sentence


ROWS = elements(".//*[@data-rows]/li")
VIEWS = {
    "card": View(f"{PAGE}.html", card),
    "endnote": View(f"{PAGE}.html", endnote),
    "card on the first page": View("index.html", card),
    "endnote on the first page": View("index.html", endnote),
    "evidence": View(f"{PAGE}.evidence.html", elements(".//*[@class='ap-entry']")),
    "evidence as Markdown": View(f"{PAGE}.evidence.md", markdown_entry),
    "evidence as PDF": View(f"{PAGE}.evidence.pdf", pdf_entry),
    "report as PDF": View("report.pdf", pdf_note),
    "quotations": View(f"{PAGE}.quotations.html", quotations),
    "chapter as Markdown": View(f"{PAGE}.md", markdown_footnote),
    "report as one text": View("llms-full.txt", markdown_footnote),
    "matrix": View(f"{PAGE}.matrix.html", elements(".//tbody/tr")),
    "matrix as CSV": View(f"{PAGE}.matrix.csv", csv_row),
    "search hit": View("search/hits/*", search_hit),
    "map": View(f"{PAGE}.map.html", map_box, in_words=False),
    "changes": View("changes.html", elements(".//div[@class='ap-change']")),
    "list of sentences": View("contents/*-sentences.html", ROWS),
    "list of figures": View("contents/*-figures.html", ROWS, every_sentence=False),
    "assertion": View("assertions/*", flagged, in_words=False),
    "distillate": View("distillates/*", flagged, every_sentence=False, in_words=False),
    "source": View("sources/*", flagged, every_sentence=False, in_words=False),
}
EXEMPT = {
    "bundle/*.json": "It holds the graph from which the warnings follow, as the MCP test shows.",
    "*.evidence.json": "It is a part of the bundle.",
    "search/words/*": "It indexes words, and is never shown.",
    "*.review.html": "A reviewer judges a pair by what it shows alone.",
    "contents/queries.html": "It lists queries, and a sentence only names the place of one.",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    vault = Vault(shutil.copytree(SMALL, tmp_path_factory.mktemp("warned") / "vault"))
    plant_warnings(vault)
    chapter = vault.read(f"{CHAPTER}.md")
    vault.write(f"{CHAPTER}.md", chapter.replace(" main", " old main"))
    earlier = vault.build("--draft", expect=None).rename(vault.site.with_name("earlier"))
    vault.write(f"{CHAPTER}.md", chapter)
    return vault.build("--draft", "--pdf", "--since", earlier, expect=None)


@pytest.fixture(scope="module")
def files(site):
    """With each PDF as its text."""
    return {
        path: Pdf(content).text.encode() if path.endswith(".pdf") else content
        for path, content in files_of(site).items()
    }


def assert_right(word, shown, *, in_words=True):
    case = CASES[word]
    assert shown.kinds == ({case.kind} if case.kind else set()), (word, shown)
    if case.kind and in_words:
        assert case.said in shown.words, (word, shown)
        assert shown.words.count(f"{LABELS[case.kind]}:") == 1, (word, shown)


def test_every_kind_has_a_case():
    assert {case.kind for case in CASES.values()} == {*KINDS, None}


@pytest.mark.parametrize("view", VIEWS.values(), ids=VIEWS)
def test_a_view_shows_the_open_warnings_and_no_others(files, view):
    contents = [content for path, content in files.items() if fnmatch(path, view.files)]
    found = [(w, shown) for content in contents for w in CASES for shown in view.find(content, w)]
    for word, shown in found:
        assert_right(word, shown, in_words=view.in_words)
    seen = {word for word, _ in found}
    assert seen == set(CASES) if view.every_sentence else seen


def test_each_file_with_a_sentences_words_is_a_view_or_exempt(files):
    held = {(p, word) for p, content in files.items() for word in CASES if word.encode() in content}
    unseen = [
        (path, word)
        for path, word in sorted(held)
        if not any(fnmatch(path, pattern) for pattern in EXEMPT)
        and not any(fnmatch(path, v.files) and [*v.find(files[path], word)] for v in VIEWS.values())
    ]
    assert unseen == []
    assert [p for p in EXEMPT if not any(fnmatch(path, p) for path, _ in held)] == []


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [("search", {"query": "main"}), ("outline", {"id": CHAPTER}), ("trace", {"id": CHAPTER})],
)
def test_mcp_gives_them_with_each_sentence(site, tool, arguments):
    items = all_items(in_process(load_bundle(site)), tool, **arguments)
    sentences = [item for item in items if item["kind"] == "citation" and "quoted" in item]
    for word in CASES:
        (item,) = (item for item in sentences if word in item["quoted"].get("text", ""))
        warnings = item.get("warnings", [])
        said = " ".join(warning["quoted"]["text"] for warning in warnings)
        assert_right(word, Shown({warning["warning"] for warning in warnings}, said))


def test_mcp_gives_every_kind_with_a_whole_chapter(site):
    server = in_process(load_bundle(site))
    (hit,) = all_items(server, "search", query="avocet", kind="chapter")
    assert [warning["warning"] for warning in hit["warnings"]] == [*KINDS]
    listed = [item for item in all_items(server, "read", id=CHAPTER) if item["role"] == "warning"]
    assert len(listed) == len(KINDS) + hit["more_warnings"]


@pytest.mark.parametrize(
    "path", [f"{PAGE}{end}" for end in (".html", ".md", ".matrix.html", ".matrix.csv")]
)
def test_a_view_says_where_to_look(files, path):
    text = files[path].decode()
    text = words(tree(files[path])) if path.endswith(".html") else re.sub(r"\]\(.*?\)", "", text)
    assert f"Log {number('redshank')}, under “Inspection”" in text


def test_mcp_says_where_to_look(site):
    (hit,) = all_items(in_process(load_bundle(site)), "search", query="redshank", kind="citation")
    wanted = {"title": f"Log {number('redshank')}", "locator": "under “Inspection”"}
    assert [source["quoted"] for source in hit["sources"]] == [wanted]


def test_the_site_verifies(site):
    run("verify", site, expect=0)
