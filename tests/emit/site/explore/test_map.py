"""The layered picture of a chapter's evidence."""

from itertools import combinations

from anchorpress.emit.interface_text import text_for
from anchorpress.emit.sentences import deciding_marker
from anchorpress.emit.site.explore.map_nodes import wrapped
from anchorpress.emit.site.explore.map_sentences import WARNED
from anchorpress.emit.statuses import Statuses

from helpers import handmade
from helpers.handmade import assertion, chapter, citation, edition_of, note, part
from helpers.markup import parse, words
from helpers.vaults import run

MAP = "chapters/one.map.html"
CHAPTER = "40_output/01-findings.md"


def pictures(page):
    return parse(page).findall(".//svg[@class='ap-map']")


def address(link):
    return link.get("href").removeprefix("../")


def lines(picture):
    boxes = [address(link) for link in picture.findall("a")]
    ends = (e.split() for path in picture.iter("path") for e in path.get("data-ends").split(","))
    return {(boxes[int(upper)], boxes[int(lower)]) for upper, lower in ends}


def assert_tidy(picture):
    """Boxes lie inside the picture and apart, and every line runs to the right."""
    boxes = {
        address(link): [int(link.find("svg").get(name)) for name in ("x", "y", "width", "height")]
        for link in picture.findall("a")
    }
    for x, y, width, height in boxes.values():
        assert x + width <= int(picture.get("width"))
        assert 0 <= y <= int(picture.get("height")) - height
    for (x1, y1, _, h1), (x2, y2, _, h2) in combinations(boxes.values(), 2):
        assert x1 != x2 or y1 + h1 <= y2 or y2 + h2 <= y1
    assert all(boxes[upper][0] < boxes[lower][0] for upper, lower in lines(picture))


def test_the_lines_are_the_edges_of_the_graph(example_edition, example_site):
    edition, url = example_edition, example_edition.addresses.url
    statuses = Statuses(edition, text_for("en", edition.vocabulary.format))
    for name in edition.chapters:
        (picture,) = pictures(
            (example_site / edition.addresses.path(name, ".map.html")).read_bytes()
        )
        nodes = edition.all_beneath(edition.parts(name))
        cited = (node for node in nodes if node.kind != "citation")
        edges = {(node.id, lower) for node in cited for lower in node.rests_on}
        edges |= {(node.id, node.part_of) for node in nodes if not node.rests_on and not node.posit}
        edges |= {
            (deciding_marker(statuses, sentence).id, lower)
            for sentence in edition.sentences[name]
            for marker in (sentence.covered_by if sentence.markers else ())
            for lower in edition[marker].rests_on
        }
        assert lines(picture) == {(url(upper), url(lower)) for upper, lower in edges}
        assert_tidy(picture)


def test_every_state_is_said_in_words_and_with_a_shape(render):
    (picture,) = pictures(render(handmade.every_state(), MAP))
    assert_tidy(picture)
    shown = {words(link.find("title")): words(link.find("svg")) for link in picture.findall("a")}
    assert shown["Assertion · Contested: The berth is deep"].startswith("▲ Contested")
    assert shown["Note 8 · Posit: So we should build."].startswith("◇ Posit")
    assert shown[
        "Note 7 · Broken link: Nothing is under this. " + WARNED + " Broken link"
    ].startswith("✕ Broken link")
    assert shown["Passage · Withdrawn: Withdrawn"] == "✕ Withdrawn"
    assert shown["Statement: Withheld"] == "Withheld"
    assert "Computation · Failed computation: 2" in shown
    assert f"Assertion · Grounded: {handmade.HOSTILE}" in shown
    (adverse,) = picture.findall(".//path[@data-adverse]")
    assert adverse.get("d").count("M") == 1


def test_no_two_statuses_share_a_shape(example_site):
    page = parse((example_site / "chapters/03-what-to-do.map.html").read_bytes())
    key = [words(entry) for entry in page.find(".//p[@class='ap-map-key']")]
    assert {"▲ Contested", "▼ Superseded"} <= set(key)


def test_there_are_as_many_layers_as_the_evidence_has(render):
    claims = [assertion(f"a{n}", "A claim", f"a{n + 1}" if n < 6 else "s#^p") for n in range(7)]
    markers = [citation("one", 1, "Near.", "a6"), citation("one", 2, "Far.", "a0")]
    source = [note("source", "s", "A source"), part("passage", "s", "^p", "Words.")]
    (picture,) = pictures(
        render(edition_of([*chapter("one", "One", markers), *claims, *source]), MAP)
    )
    assert len({box.get("x") for box in picture.findall("a/svg")}) == 1 + 7 + 2
    assert_tidy(picture)


def test_a_chain_too_deep_to_draw_says_that_it_goes_on(render):
    claims = [assertion(f"a{n}", "A claim", *[f"a{n + 1}"][: 2000 - n]) for n in range(2001)]
    nodes = [*chapter("one", "One", [citation("one", 1, "Said.", "a0")]), *claims]
    (picture,) = pictures(render(edition_of(nodes), MAP))
    assert "continues on its own page" in words(picture.findall("a")[-1])


def test_two_thousand_footnotes_are_all_drawn_and_a_long_chain_once(render):
    passages = [part("passage", "s", f"^p{n}", "Words.") for n in range(100)]
    markers = [citation("one", n, "Said.", "a") for n in range(1, 2001)]
    claim = assertion("a", "A claim", *(passage.id for passage in passages))
    nodes = [*chapter("one", "One", markers), claim, note("source", "s", "A source"), *passages]
    drawn = [[address(a) for a in p.findall("a")] for p in pictures(render(edition_of(nodes), MAP))]
    everything = [link for picture in drawn for link in picture]
    assert sum("#c-" in link for link in everything) == 2000
    assert sum("#p" in link for link in everything) == 100
    assert all("assertions/a.html" in picture and len(picture) < 130 for picture in drawn)


def test_lines_break_at_spaces_and_allow_for_wide_scripts():
    assert wrapped("one two three four five six", 10, 2) == ["one two", "three fou…"]
    assert wrapped("水" * 12, 10, 3) == ["水" * 5, "水" * 5, "水" * 2]


def sentence_boxes(vault):
    site = vault.build()
    run("verify", site, expect=0)
    page = (site / "chapters/01-findings.map.html").read_bytes()
    return [[box for box in p.findall("a") if "data-counted" in box.attrib] for p in pictures(page)]


def test_a_sentence_has_one_box_with_its_weakest_label_and_its_warnings(vault):
    vault.edit(CHAPTER, "## Leaks\n", "## Leaks\n\nIt fell[^1] and is disputed,[^3] we hear.\n")
    (boxes,) = sentence_boxes(vault)
    shown = [[words(line) for line in box.iter("text")] for box in boxes]
    assert len(shown) == 5
    assert shown[2][0] == "▲ Contested · Notes 1, 3"
    assert shown[2][-2:] == [f"{WARNED} Contested", "partly without a footnote"]
    assert "we hear." in words(boxes[2].find("title"))
    assert not any(WARNED in line for line in shown[0])


def test_a_picture_holds_24_sentences_however_many_markers_they_have(vault):
    more = " ".join(f"It fell[^1] and fell again{'!' * n}[^2]" for n in range(1, 22))
    vault.edit(CHAPTER, "## Leaks\n", f"## Leaks\n\n{more}\n")
    assert [len(boxes) for boxes in sentence_boxes(vault)] == [24, 1]
