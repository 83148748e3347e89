"""Large editions: pages stay bounded, and sizes grow with the sum of the parts."""

from anchorpress.emit.site.outputs import site_outputs

from helpers import handmade
from helpers.handmade import assertion, chapter, citation, edition_of, note, part
from helpers.links import dead_links
from helpers.markup import parse


def rendered(nodes):
    return {output.path: output.render() for output in site_outputs(edition_of(nodes))}


def many_sentences_on_many_anchors(size):
    notes = [note("distillate", f"d{n}", f"Notes {n}") for n in range(size)]
    statements = [part("statement", parent.id, "^s1", "A statement.") for parent in notes]
    markers = [citation("one", n, "A sentence.", "claim") for n in range(1, size + 1)]
    claim = assertion("claim", "A claim", *(statement.id for statement in statements))
    return [*chapter("one", "One", markers), claim, *notes, *statements]


def test_ten_times_the_footnotes_and_anchors_make_about_ten_times_the_bytes():
    small, large = (rendered(many_sentences_on_many_anchors(size)) for size in (30, 300))
    for path in ("chapters/one.html", "chapters/one.evidence.html", "chapters/one.evidence.md"):
        assert len(large[path]) < 11 * len(small[path])
    assert len(large["distillates/d0.html"]) < 1.1 * len(small["distillates/d0.html"])


def test_navigation_is_bounded_and_every_note_is_in_an_index(tmp_path):
    nodes = [note("chapter", f"c{n}", f"Chapter {n}") for n in range(30)]
    nodes += [assertion(f"a{n}", f"Claim {n}") for n in range(450)]
    site = handmade.write(site_outputs(edition_of(nodes)), tmp_path)
    menu = parse((site / "chapters/c3.html").read_bytes()).find(".//nav[@aria-label='Navigation']")
    assert len(menu.findall(".//a")) == 1 + 20 + 1 + 2
    assert menu.find(".//a[@aria-current='page']").text == "Chapter 3"
    indexes = [parse(file.read_bytes()) for file in site.glob("contents/assertions*")]
    assert sorted(len(page.findall(".//a[@data-title]")) for page in indexes) == [50, 200, 200]
    assert dead_links(site) == []


def test_a_deep_lattice_neither_explodes_nor_overflows():
    nodes = [
        assertion(f"{side}{n}", "A claim", *([f"a{n + 1}", f"b{n + 1}"] if n < 600 else []))
        for n in range(601)
        for side in "ab"
    ]
    nodes += chapter("one", "One", [citation("one", 1, "A sentence.", "a0")])
    for output in site_outputs(edition_of(nodes)):
        if output.path.startswith(("chapters/", "assertions/a0.")):
            assert len(output.render()) < 100_000


def test_an_empty_edition_gives_a_whole_site(tmp_path):
    site = handmade.write(site_outputs(edition_of([])), tmp_path)
    assert "has no chapters" in (site / "index.html").read_text("utf-8")
    assert dead_links(site) == []
