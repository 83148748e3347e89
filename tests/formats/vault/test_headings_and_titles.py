"""Links reach headings and read as titles, and show nothing that their targets withhold."""

import json
import re
import shutil
from html import unescape

import pytest

from anchorpress.model.prose import Link, pieces
from anchorpress.pipeline import compile_vault
from anchorpress.project.options import BuildOptions
from anchorpress.support.caching import Memo

from helpers.links import dead_links
from helpers.specimens import CHAPTER, DISTILLATE, GROUNDED, MAP, SETTINGS, SOURCE, TERM
from helpers.vaults import files_of, make_edition, nodes_of, run

METHODS = "40_output/02-methods.md"
PAGE = "chapters/02-methods.html"
FRONT = "---\ntype: chapter\nstatus: grounded\nchecked: {}\nassertions: []\nposits: 0\n"
FRONT += "created: 2026-01-05\nupdated: 2026-01-05\n---\n"
HEADINGS = """
# How we worked

## North: the *old* site

### Results

## South

### Results

## Leak log #2

## Größe & Maß

## See [[annual-use]]

> ## Quoted
"""
SECRET = "zqsecretzq"


@pytest.fixture
def vault(vault):
    vault.write(METHODS, FRONT + HEADINGS)
    return vault


def links_of(vault, typed):
    """The address and words of each link, when this is the text of the glossary's entry."""
    vault.edit(TERM, "See [[30_assertions/metering-cut-use]].", f"\n\n{typed}")
    edition = make_edition(vault.root)
    links = (piece for piece in pieces(edition[TERM[:-3]].prose) if isinstance(piece, Link))
    return [(edition.link_url(link), link.text) for link in links]


def notes_on(vault):
    return [f for f in vault.findings("--no-computations") if f["severity"] == "note"]


def embeds_in(page):
    figures = re.findall(r"<figure[^>]*ap-embed.*?</figure>", page.read_text("utf-8"), re.DOTALL)
    return [unescape(re.sub("<[^>]*>", "", figure)) for figure in figures]


@pytest.mark.parametrize(
    ("typed", "fragment", "words"),
    [
        ("[[02-methods]]", "", ""),
        ("[[02-methods#How we worked]]", "", ""),
        ("[[02-methods#South]]", "h2_south", "South"),
        ("[[02-methods.md#sOUTH ]]", "h2_south", "South"),
        ("[[02-methods#North the old site]]", "h2_north-the-old-site", "North: the old site"),
        ("[[02-methods#North: the _old_ site]]", "h2_north-the-old-site", "North: the old site"),
        ("[[02-methods#Results]]", "h2_results", "Results"),
        ("[[02-methods#South#Results]]", "h2_results_2", "Results"),
        ("[[02-methods#How we worked#South#Results]]", "h2_results_2", "Results"),
        ("[[02-methods#Leak log 2]]", "h2_leak-log-2", "Leak log #2"),
        ("[[02-methods#Leak log #2]]", "h2_leak-log-2", "Leak log #2"),
        ("[[02-methods#See annual-use]]", "h2_see-annual-use", "See annual-use"),
        (
            "[](../40_output/02-methods.md#Gr%C3%B6%C3%9Fe%20Ma%C3%9F)",
            "h2_größe-maß",
            "Größe & Maß",
        ),
        ("[](../40_output/02-methods.md#größe--maß)", "h2_größe-maß", "Größe & Maß"),
        ("[](../40_output/02-methods.md#results-1)", "h2_results_2", "Results"),
    ],
)
def test_a_link_reaches_its_heading_and_reads_as_the_title(vault, typed, fragment, words):
    expected = f"{PAGE}#{fragment}".rstrip("#"), f"How we worked › {words}".rstrip(" ›")
    assert links_of(vault, typed) == [expected]


def test_every_kind_of_page_has_the_place_that_a_link_names(vault):
    vault.write(SETTINGS, "sources: full")
    vault.append(TERM, "\n## Kinds\n\nDials. ^dials\n")
    vault.append(MAP, "\n## Gaps\n\n### Winter\n\nNone.\n")
    vault.append(GROUNDED, "\n## Support\n\nSome.\n")
    vault.append(METHODS, "\n| a |\n|---|\n| b |\n\n^sums\n")
    typed = {
        "meter#Kinds": "terms/meter.html#h3_kinds",
        "meter#^dials": "terms/meter.html#block_dials",
        "MOC-Water#Gaps": "topics/water.html#section_2",
        "MOC-Water#Gaps#Winter": "topics/water.html#h3_winter",
        "annual-use#Support": "assertions/annual-use.html#section_1",
        "meter-log#Core statements": "distillates/documents/meter-log.html#parts_",
        "meter-log#Open questions": "distillates/documents/meter-log.html#section_2",
        "meter-log#Leaks": "sources/documents/meter-log.html#h3_leaks",
        "02-methods#^sums": f"{PAGE}#block_sums",
        "#Leaks": "chapters/01-findings.html#h2_leaks",
    }
    links = " and ".join(f"[[{address}]]" for address in typed)
    vault.edit(CHAPTER, "Meters cut use on both.", f"Meters cut use on both, as {links} say.")
    site = vault.build()
    pages = ["chapters/01-findings.html", "chapters/01-findings.md"]
    for page in pages:
        assert [url for url in typed.values() if url not in (site / page).read_text("utf-8")] == []
    assert dead_links(site, pages[:1]) == []
    assert notes_on(vault) == []
    run("verify", site, expect=0)


def test_a_title_is_the_same_in_every_output(vault):
    vault.edit(CHAPTER, "Meters cut use on both.", "Meters cut use, by [[02-methods#South]].")
    sentence = "Meters cut use, by How we worked › South."
    files = {
        path: content.decode()
        for path, content in files_of(vault.build()).items()
        if path.startswith(("chapters/01", "search/"))
    }
    assert sentence in [node.get("text") for node in nodes_of(vault.site).values()]
    for suffix in (".html", ".md", ".evidence.html", ".evidence.md", ".evidence.json"):
        assert "How we worked › South" in files[f"chapters/01-findings{suffix}"]
    assert any(sentence in text for path, text in files.items() if path.startswith("search/"))
    run("verify", vault.site, "--vault", vault.root, expect=0)


def test_a_source_keeps_its_own_words(vault):
    vault.write(SETTINGS, "sources: full")
    vault.edit(SOURCE, "kept in the gatehouse.", "in [[02-methods]], [here](#leaks) or [[lost]].")
    text = nodes_of(vault.build())[f"{SOURCE[:-3]}#^a3"]["text"]
    assert "02-methods" in text and "How we worked" not in text
    assert notes_on(vault) == []


@pytest.mark.parametrize(
    ("typed", "fix"),
    [
        ("[[02-methods#Suoth]]", "[[02-methods#South]]"),
        ("[[02-methods#Results#South]]", "[[02-methods#South]]"),
        ("[[02-methods#Quoted]]", "Correct the heading"),
        (f"[[{SOURCE[:-3]}#a1]]", "#^a1]]"),
    ],
)
def test_a_missing_heading_is_a_note_and_the_link_leads_to_the_top(vault, typed, fix):
    ((url, words),) = links_of(vault, typed)
    assert "#" not in url and "›" not in words
    (note,) = notes_on(vault)
    assert note["code"] == "N-HEADING" and fix in note["fix"]


def test_a_heading_above_a_shown_passage_leads_to_that_passage(vault):
    expected = "sources/documents/meter-log.html#a1", "Meter log › Use"
    assert links_of(vault, f"[[{SOURCE[:-3]}#Use]]") == [expected]


def restrict(vault, path):
    vault.write(SETTINGS, "audiences: {board: The board}")
    vault.edit(path, "created:", "audience: board\ncreated:")


def withdraw(vault, name):
    vault.write(
        "takedowns.yml", f'- {{id: "{name}", by: Office, date: 2026-03-01, reason: Asked.}}'
    )


def undisclosed_part(vault):
    vault.append(SOURCE, f"\n## {SECRET} talks\n\nNobody cites this. ^b1\n")
    return SOURCE


def confidential_source(vault):
    vault.edit(SOURCE, "## Use", f"## {SECRET} talks")
    vault.edit(SOURCE, "confidential: false", "confidential: true")
    return SOURCE


def confidential_distillate(vault):
    vault.edit(DISTILLATE, "Distillate: Meter log", f"Distillate: {SECRET}")
    vault.edit(DISTILLATE, "## Open questions", f"## {SECRET} talks")
    vault.edit(SOURCE, "confidential: false", "confidential: true")
    return DISTILLATE


def restricted_chapter(vault):
    vault.write(METHODS, f"{FRONT}# {SECRET}\n\n## {SECRET} talks\n")
    restrict(vault, METHODS)
    return METHODS


def withdrawn_chapter(vault):
    vault.write(METHODS, f"{FRONT}# {SECRET}\n\n## {SECRET} talks\n")
    withdraw(vault, METHODS[:-3])
    return METHODS


def withdrawn_heading(vault):
    vault.write(SETTINGS, "sources: full")
    vault.append(SOURCE, f"\n## {SECRET} talks ^h1\n\nMore. ^b1\n")
    withdraw(vault, f"{SOURCE[:-3]}#^h1")
    return SOURCE


def section_about_hidden_notes(vault):
    restrict(vault, METHODS)
    vault.append(MAP, f"\n## {SECRET} talks\n\n- [[02-methods]]\n")
    return MAP


def title_that_names_a_hidden_note(vault):
    vault.write(f"glossary/{SECRET}.md", vault.read(TERM))
    restrict(vault, f"glossary/{SECRET}.md")
    vault.write(METHODS, f"{FRONT}# On [[{SECRET}]]\n\n## [[{SECRET}]] talks\n")
    return METHODS


@pytest.mark.parametrize(
    "hide",
    [
        undisclosed_part,
        confidential_source,
        confidential_distillate,
        restricted_chapter,
        withdrawn_chapter,
        withdrawn_heading,
        section_about_hidden_notes,
        title_that_names_a_hidden_note,
    ],
)
def test_no_link_shows_a_title_or_heading_that_is_not_published(vault, hide):
    note = hide(vault)[:-3]
    heading = f"{note}#{SECRET} talks"
    typed = f"[[{note}]] [[{heading}]] ![[{heading}]] [[{heading}|{SECRET} talks]] [[{heading}x]]"
    vault.edit(CHAPTER, "Meters cut use on both.", f"Meters cut use, by {typed}.")
    vault.edit(CHAPTER, "## Leaks", f"## Leaks {typed}")
    vault.edit(CHAPTER, "what worked", f"{typed} what worked")
    vault.edit(DISTILLATE, "More leaks", f"{typed} More leaks")
    vault.write("README.md", f"# Water\n\n{typed}\n")
    vault.append(TERM, f"\n{typed}\n")
    files = files_of(vault.build())
    assert [path for path, content in files.items() if SECRET.encode() in content] == []
    run("verify", vault.site, expect=0)


def test_a_long_title_in_a_hidden_note_is_not_its_private_text(vault):
    title = "How we worked on each of the two sites in the first year of the trial"
    vault.edit(METHODS, "How we worked", title)
    vault.write("glossary/method.md", vault.read(TERM) + "\n[[02-methods]]\n")
    restrict(vault, "glossary/method.md")
    assert "E-DISCLOSURE" not in vault.codes("--no-computations")


def test_a_rebuild_follows_a_new_title_or_heading(vault):
    vault.append(TERM, "\n[[02-methods#South]]\n")
    memo, options = Memo(), BuildOptions(computations=False)
    for old, new, words in [
        ("South", "South", "How we worked › South"),
        ("How we worked", "Method", "Method › South"),
        ("## South", "## Southern", "Method"),
        ("## Southern", "## SOUTH", "Method › SOUTH"),
    ]:
        vault.edit(METHODS, old, new)
        compiled = compile_vault(vault.root, options, memo)
        assert compiled.edition[TERM[:-3]].text.endswith(f"\n{words}")
        assert compiled.findings == compile_vault(vault.root, options).findings


def test_a_new_title_rewords_the_sentences_that_read_as_it(vault, tmp_path):
    vault.edit(CHAPTER, "Meters cut use on both.", "Meters cut use, by [[02-methods#South]].")
    earlier = shutil.copytree(vault.build(), tmp_path / "earlier")
    vault.edit(METHODS, "How we worked", "Method")
    changes = json.loads(run("diff", earlier, vault.build(), "--format", "json").stdout)["changes"]
    assert sorted(change["kind"] for change in changes) == ["chapter", "citation"]


def test_a_top_level_file_comes_before_its_namesakes(vault):
    for name in ("HOME", "plan"):
        vault.write(f"{name}.md", "# The water audit\n")
        vault.write(f"glossary/{name}.md", vault.read(TERM))
    assert links_of(
        vault, "[[home]] [start](../HOME.md) [[plan]] [[glossary/HOME]] [[./plan]]"
    ) == [
        ("index.html", "The water audit"),
        ("index.html", "start"),
        ("terms/home.html", "Meter"),
        ("terms/plan.html", "Meter"),
    ]
    (note,) = notes_on(vault)
    assert note["code"] == "N-LINK" and "[[glossary/plan]]" in note["fix"]
    run("verify", vault.build(), expect=0)


def test_of_namesakes_the_one_in_the_linking_folder_is_meant(vault):
    for folder in ("de", "en"):
        vault.write(f"40_output/{folder}/one.md", f"{FRONT}# One\n\n## See [[two]]\n")
        vault.write(f"40_output/{folder}/two.md", f"{FRONT}# Two {folder}\n")
    edition = make_edition(vault.root)
    assert [edition[f"40_output/{f}/one"].text for f in ("de", "en")] == [
        "See Two de",
        "See Two en",
    ]


@pytest.mark.parametrize(
    ("typed", "shown", "not_shown"),
    [
        ("![[02-methods#South]]", ["Dry.", "Results", "Few."], ["Wet.", "Leak log"]),
        ("![[02-methods#South#Results]]", ["Few."], ["Dry."]),
        ("![[02-methods#^steps]]", ["Read", "Compare"], ["Dry.", "Few."]),
        ("![[02-methods]]", ["Wet.", "Few.", "Compare"], []),
        ("| a |\n|---|\n| ![[02-methods#South]] |", ["Dry."], ["Wet."]),
        ("![[annual-use#Statement]]", ["310"], ["Some."]),
        ("![[annual-use]]", ["310", "Some."], []),
        (f"![[{DISTILLATE[:-3]}]]", ["Use fell on both", "look harder", "Verified"], []),
        (f"![[{DISTILLATE[:-3]}#Open questions]]", ["look harder"], ["Use fell", "Verified"]),
        ("![[MOC-Water]]", ["Metering cut use on two sites"], []),
    ],
)
def test_an_embed_shows_what_it_names(vault, typed, shown, not_shown):
    vault.edit(
        METHODS, "## South\n\n### Results", "Wet.\n\n## South\n\nDry.\n\n### Results\n\nFew."
    )
    vault.append(METHODS, "\n- Read\n- Compare\n\n^steps\n")
    vault.append(GROUNDED, "\n## Support\n\nSome.\n")
    vault.edit(CHAPTER, "## Leaks", f"{typed}\n\n## Leaks")
    vault.append(TERM, f"\n{typed}\n")
    site = vault.build()
    for page in ("chapters/01-findings.html", "terms/meter.html"):
        (embed,) = embeds_in(site / page)
        assert [words for words in (*shown, *not_shown) if words in embed] == shown
    run("verify", site, expect=0)
    assert CHAPTER[:-3] in make_edition(vault.root).whole_chapters


def test_a_file_that_is_not_shown_goes_by_its_name_and_not_its_size(vault):
    vault.write("files/tour.mp4", SECRET)
    vault.append(TERM, "\n![[tour.mp4|640x480]]\n")
    assert nodes_of(vault.build())[TERM[:-3]]["text"].endswith("\ntour.mp4")


def test_an_embed_publishes_nothing_more_of_a_source(vault):
    vault.append(TERM, f"\n![[{SOURCE[:-3]}#Leaks]]\n")
    output = run("build", vault.root, "-o", vault.site, expect=0).stdout
    assert "N-WITHHELD" in output and embeds_in(vault.site / "terms/meter.html") == []


@pytest.mark.parametrize(
    ("typed", "code", "advice"),
    [
        ("![[talk.mp3]]", "N-EMBED", "web server"),
        ("![[tour.mp4]]", "N-EMBED", "web server"),
        ("![[flyer.pdf#page=3]]", "N-EMBED", "add it as a source"),
        ("![[meter-log.pdf#page=3]]", "N-EMBED", "Remove the `!`"),
        ("![[plan.canvas]]", "N-EMBED", "Export it"),
        ("![[sites.base#North]]", "N-EMBED", "Markdown table"),
        ("![](../files/dial.bmp)", "N-EMBED", "PNG"),
        ("![[lost.ogg]]", "N-EMBED", "Correct the link"),
        ("![](https://example.org/watch?v=1)", "N-EMBED", "Save a picture"),
        ("[[flyer.pdf]]", "N-LINK", "add it as a source"),
        ("[[flier.pdf]]", "N-LINK", "[[files/flyer.pdf]]"),
        ("[[dial.png]]", "N-LINK", "put a `!`"),
        ("[[anual-use]]", "N-LINK", f"[[{GROUNDED[:-3]}]]"),
        ("[[Gauge]]", "N-LINK", "[[glossary/meter|Gauge]]"),
        ("[open](obsidian://open?vault=a&file=b)", "N-LINK", "[[…]]"),
        ("[site](www.example.org)", "N-LINK", "https://"),
    ],
)
def test_what_cannot_be_shown_is_a_note_that_says_what_to_do(vault, typed, code, advice):
    for name in [
        "talk.mp3",
        "tour.mp4",
        "flyer.pdf",
        "plan.canvas",
        "sites.base",
        "dial.bmp",
        "dial.png",
    ]:
        vault.write(f"files/{name}", SECRET)
    vault.edit(TERM, "term: meter", "term: meter\naliases: [Gauge]")
    vault.append(TERM, f"\n{typed}\n")
    (finding,) = notes_on(vault)
    assert finding["code"] == code and advice in finding["fix"]
    assert finding["line"] == vault.read(TERM).count("\n")
    edition = make_edition(vault.root, BuildOptions(computations=False))
    assert not edition.files and not re.search(r"\[\[|\]\(|!\[", edition[TERM[:-3]].text)
