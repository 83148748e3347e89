"""The Markdown copies of chapters, `llms.txt` and `llms-full.txt`."""

import posixpath
import re

import frontmatter
import pyromark
import pytest
from msgspec.structs import replace

from anchorpress import load_bundle
from anchorpress.model.edition import Audience
from anchorpress.model.nodes import Privacy, Relation
from anchorpress.model.prose import Block, Link
from anchorpress.model.statuses import Reason, StatusInfo

from helpers.handmade import HOSTILE, assertion, chapter, citation, edition_of, every_state
from helpers.ksor import RECORD
from helpers.leaks import found_in, marker
from helpers.links import dead_links
from helpers.markup import words
from helpers.programs import exports_of, rendered
from helpers.vaults import run


def footnotes(page):
    """The text of the footnote that each marker leads to, in reading order."""
    notes = {div.get("id"): words(div) for div in page.iterfind("div[@id]")}
    assert len(notes) == len(page.findall("div[@id]"))
    return [notes[a.get("href")[1:]] for a in page.iterfind(".//sup/a")]


def prose(page):
    """With each picture as its description, as the bundle has it."""
    for image in page.iter("img"):
        image.text = image.get("alt")
    return words(page)


def label(node):
    if any(reason.query for reason in node.reasons):
        return "Queried"
    return (node.status or "posit").title() + " (declared)" * (node.basis == "declared")


def test_a_twin_has_its_chapters_words_statuses_and_build_id(example_site):
    bundle = load_bundle(example_site)
    assert len(bundle.project.chapters) == 4
    for node in map(bundle.nodes.get, bundle.project.chapters):
        text = (example_site / node.url).with_suffix(".md").read_text("utf-8")
        head, page = frontmatter.loads(text), rendered(text)
        assert (head["id"], head["status"], head["url"]) == (node.id, node.status, node.url)
        assert head["build_id"] == bundle.build.id
        markers = bundle.parts(node.id)
        for part, footnote in zip(markers, footnotes(page), strict=True):
            assert part.text in prose(page)
            assert re.match(rf"\d+ {re.escape(label(part))}[.:]", footnote)
            assert all(cited.title in footnote for cited in bundle.beneath(part.id))


def test_llms_txt_has_the_form_of_its_specification(example_site):
    page = rendered((example_site / "llms.txt").read_text("utf-8"))
    assert re.fullmatch(r"h1 blockquote( p| ul)*( h2 ul)+", " ".join(e.tag for e in page))
    bundle = load_bundle(example_site)
    assert bundle.build.id in words(page)
    entries = [words(item) for item in page.iter("li") if item.find("a") is not None]
    assert entries[0] == f"Summary: {label(bundle.nodes[bundle.project.chapters[0]])}"


def test_llms_full_has_every_sentence_and_assertion(example_site):
    bundle = load_bundle(example_site)
    page = rendered((example_site / "llms-full.txt").read_text("utf-8"))
    markers = [part for name in bundle.project.chapters for part in bundle.parts(name)]
    for part, footnote in zip(markers, footnotes(page), strict=True):
        assert all(cited.title in footnote for cited in bundle.beneath(part.id))
    claims = [node for node in bundle.nodes.values() if node.kind == "assertion"]
    whole = prose(page)
    assert [node.id for node in (*markers, *claims) if node.text not in whole] == []
    assert all(f"{node.text} {label(node)}" in whole for node in claims)
    assert bundle.build.id in whole


def test_every_link_opens(example_site):
    names = ["llms.txt", "llms-full.txt", "chapters/01-how-much-is-lost.md"]
    addresses = [
        posixpath.join(posixpath.dirname(name), address)
        for name in names
        for element in rendered((example_site / name).read_text("utf-8")).iter()
        if (address := element.get("href") or element.get("src")) and address[0] != "#"
    ]
    assert len(addresses) > 100
    assert dead_links(example_site, addresses) == []


def test_a_picture_is_linked(example_site):
    assert "![A map](../files/map.svg)" in exports_of(every_state())["chapters/one.md"]
    twin = (example_site / "chapters/01-how-much-is-lost.md").read_text("utf-8")
    assert rendered(twin).find(".//img").get("alt").startswith("Bar chart of the unbilled share")


def test_a_footnote_tells_of_every_weakness_beneath_it():
    notes = footnotes(rendered(exports_of(every_state())["chapters/one.md"]))
    for told in ("Withdrawn:", "did not give the stated result", "overreaches", "Superseded:"):
        assert told in notes[0]
    assert "leads nowhere" in notes[1]
    assert "not published to readers of this edition" in notes[1]
    assert "Contested: Another claim disagrees. (The berth is shallow)" in notes[2]
    assert "cites a whole source" in notes[3]
    assert "Broken link:" in notes[6]
    assert "They cite no source" in notes[7]
    assert "How long is long?" in notes[7]


@pytest.mark.parametrize("name", ["llms.txt", "llms-full.txt", "chapters/one.md"])
def test_vault_text_stays_text_and_warnings_are_given(name):
    edition = every_state(draft=True, audience=Audience("board", HOSTILE))
    about = replace(edition.about, title=f"{HOSTILE}\n## Injected")
    page = rendered(
        exports_of(every_state(draft=True, audience=edition.audience, about=about))[name]
    )
    assert HOSTILE in words(page)
    assert "Draft." in words(page)
    assert not [e for e in page.iter() if e.tag == "script" or "javascript" in e.get("href", "")]
    assert "Injected" not in map(words, page.iter("h2"))


def test_a_title_cannot_add_to_the_frontmatter():
    title = f"no\n---\nstatus: verified \x85\x7f\u2028 🚰 {HOSTILE}"
    twin = exports_of(edition_of(chapter("c", title, [], status_info=StatusInfo("grounded"))))
    head = frontmatter.loads(twin["chapters/c.md"])
    assert (head["title"], head["status"]) == (title, "grounded")
    assert "<script" not in pyromark.html(twin["chapters/c.md"])


def test_a_twin_speaks_its_chapters_language():
    assert "Verweist auf" in exports_of(every_state())["chapters/zwei.md"]


def test_what_is_for_the_pages_only_is_left_out():
    word, kept = marker("stale"), Privacy(pages_only=True)
    lowered = StatusInfo("grounded", reasons=(Reason("lower-anchor", word, "grounded"),))
    nodes = [
        *chapter(word, word, [citation(word, 1, word, "claim")], privacy=kept),
        assertion(f"{word}-claim", word, privacy=kept, relations=(Relation("contests", "claim"),)),
        assertion("claim", "A claim", f"{word}#c-1"),
        *chapter(
            "now",
            "Now",
            [citation("now", 1, "As said.", word, "claim")],
            [Block("paragraph", (Link(word, "the old rule"),))],
            status_info=lowered,
        ),
    ]
    files = {k: v for k, v in exports_of(edition_of(nodes)).items() if not k.endswith(".json")}
    assert files.keys() == {"llms.txt", "llms-full.txt", "chapters/now.md"}
    assert found_in(files, [word]) == {}
    assert "Cites Chapter that is published on the web pages only." in files["chapters/now.md"]


def test_a_chapter_comes_with_its_description_and_who_answers_for_it(tmp_path):
    run("build", RECORD, "-o", tmp_path / "site", expect=0)
    for path in ("llms.txt", "llms-full.txt", "chapters/quay/mooring.md"):
        text = (tmp_path / "site" / path).read_text("utf-8")
        assert "Where a visiting boat lies" in text
        assert "Owner: team:quay" in text and "Approved by: Quay warden" in text
