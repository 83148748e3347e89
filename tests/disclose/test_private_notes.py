"""What a site shows of confidential, restricted and withdrawn notes, and of unclear ones."""

import hashlib

import pytest

from helpers.leaks import found_in, marker
from helpers.markup import parse, words
from helpers.systems import make_link
from helpers.vaults import bundle_of, files_of, nodes_of, run

SOURCE = "10_markdown/documents/meter-log"
DATA = "10_markdown/data/readings"
DISTILLATE = "20_distillates/documents/meter-log"
ASSERTION = "30_assertions/metering-cut-use"
CHAPTER = "40_output/01-findings.md"
BOARD = "audiences: {board: Members of the board, staff: The staff}\n"
PASSAGE = "use fell by 12% on the north site"
SECRET = marker("secret")


def build(vault, *flags, expect=0):
    return vault.build("--no-computations", *flags, expect=expect)


def restrict(vault, note, key="audience: [board]"):
    vault.edit(f"{note}.md", "created:", f"{key}\ncreated:")


def withdraw(vault, *names):
    entries = (f'- {{id: "{n}", by: Editor, date: 2026-03-01, reason: Asked.}}\n' for n in names)
    vault.write("takedowns.yml", "".join(entries))


def add_board_assertion(vault):
    text = vault.read("30_assertions/annual-use.md").replace("310", SECRET)
    text = text.replace("data/readings#^s1", "documents/meter-log#^s2").replace("-01-", "-09-")
    vault.write(f"30_assertions/{SECRET}.md", text)
    restrict(vault, f"30_assertions/{SECRET}")
    vault.append("30_assertions/MOC-Water.md", f"- **[[{SECRET}]]**: {SECRET}\n  - {SECRET}\n")


@pytest.fixture
def vault(vault):
    vault.write("anchorpress.yml", BOARD)
    return vault


def test_restricted_notes_leave_the_site_as_it_was_without_them(vault):
    vault.edit("references/library.json", "[", '[{"id": "other", "title": "Another book"},')
    guide = vault.read("20_distillates/publications/guide.md")
    vault.write("20_distillates/publications/other.md", guide.replace("guide2024", "other"))
    before = files_of(build(vault))
    add_board_assertion(vault)
    vault.write("20_distillates/publications/a.md", guide.replace("guide2024", "other"))
    vault.edit("20_distillates/publications/a.md", "second edition", "draft")
    vault.write("10_markdown/documents/a.md", vault.read(f"{SOURCE}.md"))
    vault.write("40_output/00-board.md", vault.read(CHAPTER))
    for note in ("20_distillates/publications/a", "10_markdown/documents/a", "40_output/00-board"):
        restrict(vault, note)
    after = files_of(build(vault))
    assert [path for path in {*before, *after} if before.get(path) != after.get(path)] == []


def test_what_rests_on_a_restricted_note_shows_a_stand_in_that_confirms_no_guess(vault):
    restrict(vault, SOURCE)
    nodes = nodes_of(build(vault))
    edges = bundle_of(vault.site)["edges"]
    (lower,) = (e["to"] for e in edges if e["from"] == ASSERTION and e["kind"] == "rests-on")
    assert nodes[lower]["withheld"] == "restricted"
    assert nodes[lower].keys() == {"id", "kind", "url", "withheld"}
    assert found_in(vault.site, [PASSAGE, "gatehouse"]) == {}

    before = files_of(vault.site)
    for path, content in files_of(vault.root).items():
        (vault.root / path).unlink()
        vault.write(path.replace("meter-log", "renamed"), content.replace(b"meter-log", b"renamed"))
    assert files_of(build(vault)) == before


def test_an_audiences_site_says_what_it_is_on_every_page(vault):
    add_board_assertion(vault)
    pages = list(build(vault, "--audience", "board").rglob("*.html"))
    assert len(pages) > 20
    for page in map(parse, (page.read_bytes() for page in pages)):
        assert "noindex" in page.find(".//meta[@name='robots']").get("content")
        assert "Members of the board" in words(page)
        assert "access" in words(page)
    assert found_in(vault.site, [SECRET])
    assert not found_in(build(vault.for_audience(), "--audience", "staff"), [SECRET])


def test_a_sentence_keeps_the_words_that_only_look_like_a_hidden_alias(vault):
    add_board_assertion(vault)
    vault.edit(CHAPTER, "use on both.", f"use on both, as [[{SECRET}|use]] shows.")
    texts = [node["text"] for node in nodes_of(build(vault)).values() if node["kind"] == "citation"]
    assert texts[0] == "Meters cut use on both, as withheld shows."


@pytest.mark.parametrize("place", ["metadata", "beside it", "distillate"])
def test_a_confidential_source_shows_its_metadata_and_no_digest(vault, place):
    if place == "metadata":
        vault.edit(f"{SOURCE}.md", "confidential: false", "confidential: true")
    else:
        restrict(vault, SOURCE if place == "beside it" else DISTILLATE, "confidential: true")
    vault.append("anchorpress.yml", "sources: full\n")
    nodes = nodes_of(build(vault))
    assert nodes[SOURCE]["title"] == nodes[DISTILLATE]["title"] == "Meter log"
    for name in (SOURCE, f"{SOURCE}#^a1", f"{DISTILLATE}#^s1"):
        assert nodes[name]["withheld"] == "confidential"
        assert not nodes[name].keys() & {"text", "sha256"}
    statement = "Use fell on both sites once they had meters."
    digest = hashlib.sha256(statement.encode()).hexdigest()[:10]
    assert found_in(vault.site, [PASSAGE, "gatehouse", digest]) == {}


@pytest.mark.parametrize(
    ("note", "key"),
    [
        (SOURCE, "audience: [bord]"),
        (SOURCE, "audience: []"),
        (SOURCE, "audience:"),
        (SOURCE, "audience: {board: true}"),
        (SOURCE, "audiences: [board]"),
        (SOURCE, "Audience: [board]"),
        (SOURCE, "Confidential: true"),
        (SOURCE, "confidental: true"),
        (SOURCE, "confidential: partly"),
        (SOURCE, "confidential:"),
        (SOURCE, "rights: {confidential: true}"),
        (ASSERTION, "confidential: true"),
        (ASSERTION, "audience: [board]"),  # which the public chapter cites
    ],
)
def test_an_unclear_privacy_key_stops_a_draft(vault, note, key):
    restrict(vault, note, key)
    result = run("build", vault.root, "-o", vault.site, "--draft", "--no-computations", expect=1)
    assert "E-AUDIENCE" in result.output
    assert not vault.site.exists()


@pytest.mark.parametrize(("readers", "allowed"), [("board", True), ("board, staff", False)])
def test_a_chapter_cites_only_what_all_its_readers_may_see(vault, readers, allowed):
    restrict(vault, ASSERTION)
    restrict(vault, CHAPTER[:-3], f"audience: [{readers}]")
    assert vault.codes("--no-computations") == (set() if allowed else {"E-AUDIENCE"})


ENTRY = "by: Editor, date: 2026-03-01, reason: Asked."


@pytest.mark.parametrize(
    ("path", "content"),
    [
        ("anchorpress.yml", "allow: [{code: E-AUDIENCE, reason: Known.}]"),
        ("anchorpress.yml", "source: none"),
        ("anchorpress.yml", "sources: nothing"),
        ("anchorpress.yml", "sources: none\nsources: full"),
        ("anchorpress.yml", "chapters:"),
        ("anchorpress.yml", "chapters: [40_output/02-*]"),
        ("anchorpress.yml", f"disclose: {{{SOURCE}s: none}}"),
        ("anchorpress.yml", f"disclose: {{{DISTILLATE}: none}}"),
        ("anchorpress.yml", f"release: [{SOURCE}]"),
        ("anchorpress.yml", "logo: 00_sources/scan.png"),
        ("anchorpress.yml", "logo: ../outside/scan.png"),
        ("anchorpress.yml", "templates: 00_sources"),
        ("anchorpress.yml", "templates: ../outside"),
        ("anchorpress.yaml", "sources: none"),
        ("takedowns.yml", f"- {{id: {SOURCE}s, {ENTRY}}}"),
        ("takedowns.yml", f"- {{id: '{SOURCE}#^a9', {ENTRY}}}"),
        ("takedowns.yml", f"- {{revokes: {SOURCE}, {ENTRY}}}"),
        ("takedowns.yml", f"- {{id: {SOURCE}}}"),
        ("takedowns.yml", f"id: {SOURCE}"),
        ("takedowns.yml", "- [unclosed"),
        ("takedown.yml", f"- {{id: {SOURCE}, {ENTRY}}}"),
    ],
)
def test_an_error_in_the_settings_or_the_ledger_stops_a_draft(vault, path, content):
    (vault.root / "anchorpress.yml").unlink()
    for folder in ("00_sources", "../outside"):
        vault.write(f"{folder}/scan.png", "")
        vault.write(f"{folder}/index.html", "")
    vault.write(path, content)
    assert not build(vault, "--draft", expect=2).exists()


def test_an_undeclared_audience_is_not_built(vault):
    assert not build(vault, "--audience", "bord", expect=2).exists()


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text.replace("channel:", "channel: [").encode(),
        lambda text: text.replace("\n---\n", "\n", 1).encode(),
        lambda text: f"\n{text}".encode(),
        lambda text: text.replace("  license:", "  confidential: true\n  license:").encode(),
        lambda text: text.encode("utf-16"),
    ],
    ids=["bad YAML", "unclosed", "blank first line", "key twice", "UTF-16"],
)
def test_a_source_that_cannot_be_read_is_in_no_draft_nor_are_its_statements(vault, damage):
    vault.append("anchorpress.yml", f"sources: full\nrelease: [{DISTILLATE}]\n")
    vault.edit(f"{DISTILLATE}.md", "Use fell", SECRET)
    vault.write(f"{SOURCE}.md", damage(vault.read(f"{SOURCE}.md")))
    assert SOURCE not in nodes_of(build(vault, "--draft"))
    assert found_in(vault.site, [PASSAGE, "gatehouse", SECRET]) == {}


def test_a_distillate_is_restricted_if_its_source_may_be(vault):
    for folder in ("documents", "data"):
        vault.write(f"10_markdown/{folder}/twin.md", vault.read(f"{SOURCE}.md"))
    restrict(vault, "10_markdown/documents/twin")
    text = vault.read(f"{DISTILLATE}.md").replace(SOURCE, "twin")
    vault.write(f"20_distillates/documents/{SECRET}.md", text)
    assert found_in(build(vault, "--draft"), [SECRET, "documents/twin"]) == {}


@pytest.mark.parametrize("file", ["closed.csv", "closed.md"])
def test_an_open_source_cannot_publish_a_file_of_a_confidential_one(vault, file):
    text = vault.read(f"{DATA}.md").replace("readings.csv", "closed.csv") + SECRET
    vault.write("10_markdown/data/closed.md", text.replace("false", "true"))
    vault.write("10_markdown/data/closed.csv", SECRET)
    vault.edit(f"{DATA}.md", "readings.csv", file)
    vault.append("anchorpress.yml", "sources: full\n")
    assert found_in(build(vault, "--draft"), [SECRET]) == {}


@pytest.mark.parametrize("holder", [SOURCE, DISTILLATE])
def test_no_other_text_can_show_a_picture_of_a_confidential_source(vault, holder):
    vault.write("attachments/scan.png", SECRET)
    vault.edit(f"{SOURCE}.md", "confidential: false", "confidential: true")
    vault.write("README.md", "# Audit\n\nSee")
    for path in (f"{holder}.md", "README.md", "glossary/meter.md"):
        vault.append(path, " ![[scan.png]]\n")
    assert found_in(build(vault), [SECRET]) == {}
    vault.append("anchorpress.yml", "logo: attachments/scan.png\n")
    build(vault, expect=2)


@pytest.mark.parametrize("place", ["00_sources", "knowledge", "../outside", "link"])
def test_no_embed_or_dataset_brings_in_an_original_or_an_outside_file(vault, place):
    (vault.root.parent / "outside").mkdir()
    make_link(vault.root / "link", vault.root.parent / "outside")
    for name in ("a.png", "a.csv", "a.md"):
        vault.write(f"{place}/{name}", SECRET)
        whole = (vault.root / place / name).resolve()
        vault.append(
            "glossary/meter.md", f"\n![[{place}/{name}]] ![](../{place}/{name}) ![]({whole})\n"
        )
    vault.edit(f"{DATA}.md", "10_markdown/data/readings.csv", f"{place}/a.csv")
    vault.append("anchorpress.yml", "sources: full\n")
    assert found_in(build(vault, "--draft"), [SECRET]) == {}


def test_what_rested_on_a_withdrawn_passage_says_so(vault):
    withdraw(vault, f"{SOURCE}#^a1")
    nodes = nodes_of(build(vault))
    assert nodes[f"{SOURCE}#^a1"]["withheld"] == nodes[f"{DISTILLATE}#^s1"]["withheld"]
    assert nodes[f"{SOURCE}#^a1"]["takedown"]["reason"] == "Asked."
    assert (nodes[ASSERTION]["status"], nodes[ASSERTION]["declared_status"]) == (
        "grounded",
        "verified",
    )
    page = parse((vault.site / nodes[ASSERTION]["url"]).read_bytes())
    assert "withdrawn" in words(page).lower()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("## Leaks", f"## {SECRET} ^gone"),
        ("The crews", f"> Before.\n>\n> {SECRET} ^gone\n\n^around\n\nThe crews"),
        ("The crews", f"| a |\n|---|\n| {SECRET} |\n\n^gone\n\nThe crews"),
        ("The crews", f"- {SECRET} ^gone\n  - {SECRET}\n  - The crews"),
        ("The crews", f"{SECRET} ^gone\nThe crews"),
    ],
    ids=["heading", "within a passage", "table", "item above a passage", "line"],
)
def test_a_withdrawn_block_is_removed_and_its_neighbours_stay(vault, old, new):
    vault.edit(f"{SOURCE}.md", old, new)
    vault.append("anchorpress.yml", "sources: full\nmin-coverage: 0\n")
    withdraw(vault, f"{SOURCE}#^gone")
    page = parse((build(vault) / "sources/documents/meter-log.html").read_bytes())
    assert found_in(vault.site, [SECRET]) == {}
    assert "The crews logged 14 leaks" in words(page.find(".//*[@id='a2']"))
    run("verify", vault.site, expect=0)


def test_no_sentence_shows_the_status_of_a_withdrawn_assertion(vault):
    withdraw(vault, ASSERTION)
    site = build(vault)
    node = nodes_of(site)[ASSERTION]
    assert (node["status"], node["declared_status"]) == ("grounded", "verified")
    assert "Note 1: Grounded" in (site / "chapters/01-findings.html").read_text("utf-8")
    run("verify", site, expect=0)


def test_a_withdrawn_statement_has_no_status_while_its_neighbour_keeps_one(vault):
    withdraw(vault, f"{SOURCE}#^a2")
    site = build(vault)
    nodes, page = nodes_of(site), (site / "chapters/01-findings.html").read_text("utf-8")
    assert [nodes[f"{DISTILLATE}#^s{n}"].get("status") for n in (1, 2)] == ["verified", None]
    assert [f'data-of="{DISTILLATE}#^s{n}"' in page for n in (1, 2)] == [True, False]
    run("verify", site, expect=0)
