"""The search on a page of its own, in Material's header, under a strict security policy."""

import itertools
import json
import random
import shutil
import sys
import threading
import unicodedata
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.resources import files
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from anchorpress.emit.search.files import index_files
from anchorpress.emit.search.hits import BLOCK_END, Badge, Description, Entry
from anchorpress.emit.search.words import stem, with_plain_numbers, words_in

PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Search</title>
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'self';
  style-src 'self'; img-src data:">
<link rel="stylesheet" href="../main.css"><link rel="stylesheet" href="../palette.css">
<link rel="stylesheet" href="../assets/css/search.css">
<script src="../text.js"></script><script defer src="../assets/js/search.js"></script>
<body dir="ltr" data-md-color-scheme="default" data-md-color-primary="indigo">
<header class="md-header"><div class="md-header__inner md-grid">
<div class="md-header__title">Water audit</div>
<div class="ap-search" role="search">
<input type="search" data-search aria-label="Search" placeholder="Search">
<div class="ap-search__results" data-search-results hidden></div></div></div></header>
<main><h1>Report</h1></main></html>"""
INTERFACE = {
    "search.none": "Nichts",
    "search.count": "{count} Treffer",
    "search.more": "Mehr",
    "search.failed": "Fehler",
}
TEXTS = {
    "french": "Le café près de la rivière.",
    "who": "The WHO guideline, doi:10.1/x, allows 3.5 mg in 1,200 samples.",
    "numbers": "Of 5 wells, 3 were surveyed.",
    "german": "Die Größe der Grundwasserzähler in der Hauptstraße.",
    "greek": "Η ποιότητα του ύδατος.",
    "russian": "Качество воды в посёлке.",
    "arabic": "جودة المِيَاه في ٢٠٢٤",
    "hindi": "पानी की गुणवत्ता",
    "chinese": "本市饮用水质量良好。",
    "japanese": "水道メーターを交換した。",
    "korean": "수질검사를 했다",
    "thai": "คุณภาพน้ำดื่มในเมือง",
    "astral": "𐐀𐐁𐐂 𠮷野家",
    "english": "Validation of the constructor's readings.",
    "markup": '<img src=x onerror="alert(1)"> </script> payload',
    "long": "Before it. " * 60 + "A sluice stands here. " + "After it. " * 60,
    "phrase": "The loss is not evenly spread, said the crew's chief.",
    "apart": "Spread evenly, it is not a loss; the chief said so to the crew.",
    "stemmed": "Losses are not evenly spreading.",
    "blocks": f"It is not{BLOCK_END}evenly spread.",
    "nested": "She called it “a slow drip” twice.",
    "figure": "It costs 240,000 a year.",
    "grouped": "Es kostet 240\u202f000 im Jahr.",
    "scattered": "Of 240 taps, model 000 is the oldest.",
    "reordered": "用水和饮用",
}
PLAIN = {"en": Description("Text")}
FULL = Description("Claim", Badge("Verified", "high", False), (("Withheld", "Why."),))
ENTRIES = [
    Entry("a/page.html#own", "", "Far down a long line of other words stand weirs.", PLAIN, True),
    Entry("a/page.html#note", "Weir", "A weir.", PLAIN),
    *(
        Entry(f"a/page.html#{name}", "", text, {"en": Description("Passage")}, where=("Log",))
        for name, text in TEXTS.items()
    ),
    *(Entry(f"a/page.html#{n}", "", f"A pump, w{n}.", PLAIN) for n in range(24)),
    Entry("a/page.html#titled", "Pump failures", "Two.", {"en": FULL}, where=("One",)),
    *(
        Entry("a/page.html#filler", "", f"the the the the f{n % 5000}z " * 3, PLAIN)
        for n in range(9000)
    ),
]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = tmp_path_factory.mktemp("search") / "audit 2026"
    assets = Path(files("anchorpress.theme") / "assets")
    shutil.copytree(assets, site / "assets")
    for name in ("main", "palette"):
        stylesheets = Path(files("material") / "templates/assets/stylesheets")
        shutil.copy(next(stylesheets.glob(f"{name}.*.css")), site / f"{name}.css")
    own = {
        "a/page.html": PAGE.encode(),
        "text.js": f"window.anchorpressText = {json.dumps(INTERFACE)}".encode(),
    }
    for path, content in (own | dict(index_files(ENTRIES))).items():
        (site / path).parent.mkdir(parents=True, exist_ok=True)
        (site / path).write_bytes(content)
    return site


@pytest.fixture(scope="module")
def tab(browser):
    return browser.new_page()


@pytest.fixture
def page(tab, site):
    errors = []

    def note(error):
        errors.append(error)

    tab.on("pageerror", note)
    tab.set_viewport_size({"width": 1200, "height": 800})
    tab.goto("about:blank")
    tab.goto((site / "a/page.html").as_uri())
    yield tab
    tab.remove_listener("pageerror", note)
    assert errors == []


def search(page, query):
    page.fill("[data-search]", "")
    page.fill("[data-search]", query)
    page.wait_for_selector("[data-search-results]")
    return page.eval_on_selector_all("[data-hit]", "hits => hits.map(hit => hit.hash.slice(1))")


@pytest.mark.parametrize(
    ("name", "queries"),
    [
        ("french", ["cafe", "RIVIERE pres", "cafe\u0301", "rivi"]),
        (
            "who",
            ["WHO", "who", "doi:10.1/x", "3.5", "3,5", "1200", "1,200", "1,2", "+mg^ (allows*"],
        ),
        ("numbers", ["surveys ", "survey well"]),
        ("german", ["grosse", "GRÖSSE", "groesse", "hauptstrasse", "Grundwasserz"]),
        ("greek", ["ΠΟΙΟΤΗΤΑ", "υδατος", "ΎΔΑΤΟΣ"]),
        ("russian", ["ВОДЫ", "поселке", "кач"]),
        ("arabic", ["المياه", "مياه", "جوده", "2024"]),
        ("hindi", ["पानी", "गुणव"]),
        ("chinese", ["市饮用水", "质量", "良"]),
        ("japanese", ["メーター", "ﾒｰﾀｰ", "交換"]),
        ("korean", ["검사", "수질"]),
        ("thai", ["น้ำดื่ม", "คุณภาพ"]),
        ("astral", ["𐐨𐐩", "𠮷野"]),
        ("english", ["constructor", "validated ", *("validation"[:n] for n in range(1, 11))]),
    ],
)
def test_queries_find_and_mark_their_text(page, name, queries):
    for query in queries:
        assert search(page, query) == [name], query
        assert page.locator("[data-hit] mark").count(), query


def test_queries_that_find_nothing(page):
    for query in [
        "cafe pump",
        "rivi ",
        '""',
        "«",
        '"rivi"',
        ":^~*",
        "__proto__",
        "Log",
        "水饮",
        "\\",
    ]:
        assert search(page, query) == [], query
        expect(page.get_by_role("status")).to_have_text("Nichts")


def test_hit_shows_its_description_and_a_title_ranks_first(page):
    assert search(page, "pump")[:3] == ["titled", "0", "1"]
    hits = page.locator("[data-hit]")
    expect(hits.first).to_have_text("Claim Verified Pump failures Two. Withheld: Why. In: One")
    expect(hits.nth(1)).to_have_text("Text A pump, w0.")
    expect(page.get_by_role("status")).to_have_text("25 Treffer")


EVENLY = ["phrase"]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        *(
            (f"{opening}not evenly spread{closing}", EVENLY)
            for opening, closing in ('""', "“”", "„“", "»«", "‚‘", "‘’", "''", "‹›", "「」", '“"')
        ),
        ("« not evenly spread »", EVENLY),
        ("not evenly spread ", ["apart", "blocks", "phrase", "stemmed"]),
        ('"not evenly spread ', EVENLY),
        ('"not evenly spr', ["phrase", "stemmed"]),
        ('"not evenly spr"', []),
        ('"NOT, évenly - spread!"', EVENLY),
        ('"evenly not"', []),
        ('"loss is not" chiefs „said the“', EVENLY),
        ('"loss is not" "chief said"', []),
        ('"the loss"', EVENLY),
        ('"the evenly"', []),
        ('"losses"', ["stemmed"]),
        ("'the crew's chief'", EVENLY),
        ("chief's crew's", EVENLY),
        ('"called it “a slow drip” twice"', ["nested"]),
        ('"called it “slow a drip” twice"', []),
        ('"failures two"', []),
        ('"der grundwasserzaehler in"', ["german"]),
        ('"allows 3,5 mg in 1200 samples"', ["who"]),
        ('"5 mg"', []),
        ('"costs 240"', []),
        ("240,000", ["figure", "grouped"]),
        ("240.000", ["figure", "grouped"]),
        ("240\u00a0000", ["figure", "grouped"]),
        ("饮用水", ["chinese", "reordered"]),
        ("“饮用水”", ["chinese"]),
        ('"メーターを交換"', ["japanese"]),
        ('"جودة مياه"', ["arabic"]),
    ],
)
def test_phrases_and_figures(page, query, expected):
    assert sorted(search(page, query)) == expected
    assert page.locator("[data-hit]:has(mark)").count() == len(expected)


def test_a_phrase_is_marked_whole_and_its_words_nowhere_else(page):
    search(page, '"said the crew"')
    expect(page.locator("mark")).to_have_text(["said the crew"])


def test_a_phrase_of_common_words_has_a_true_count(page):
    for query, count in [('"the f7z the"', "2"), ('"the the the the"', "9000"), ('"a pump"', "24")]:
        search(page, query)
        expect(page.get_by_role("status")).to_have_text(f"{count} Treffer")
    assert search(page, '"the the the the the"') == []


def test_the_report_comes_first_however_well_a_note_matches(page):
    assert search(page, "weir") == ["own", "note"]


def test_snippet_shows_the_match_and_text_stays_text(page):
    search(page, "sluice")
    expect(page.locator("mark")).to_have_text(["sluice"])
    assert len(page.inner_text(".ap-search__snippet")) < 250
    search(page, "payload")
    expect(page.locator(".ap-search__snippet")).to_have_text(TEXTS["markup"])


def test_more_reaches_every_hit_once(page):
    search(page, "pump")
    for shown in (10, 20):
        page.get_by_role("button", name="Mehr").click()
        expect(page.locator("[data-hit]").nth(shown)).to_be_focused()
    assert len(set(page.locator("[data-hit]").all_inner_texts())) == 25
    expect(page.get_by_role("button", name="Mehr")).to_be_hidden()


def test_keyboard(page):
    box, hits, press = (
        page.locator("[data-search]"),
        page.locator("[data-hit]"),
        page.keyboard.press,
    )
    press("/")
    page.keyboard.type("pump")
    expect(page.get_by_role("status")).to_have_text("25 Treffer")
    for key, target in [("Down", hits.first), ("Down", hits.nth(1)), ("Up", hits.first)]:
        press(f"Arrow{key}")
        expect(target).to_be_focused()
    press("Escape")
    expect(hits.first).to_be_hidden()
    expect(box).to_be_focused()
    expect(box).to_have_value("pump")
    press("Enter")
    page.wait_for_url("**#titled")
    expect(hits.first).to_be_hidden()


def test_enter_before_the_results_opens_the_first_hit_of_the_whole_query(page):
    page.fill("[data-search]", "sluice")
    page.keyboard.press("Enter")
    page.wait_for_url("**#long")


@pytest.mark.parametrize("query", ["the cafe", '"le cafe pres"'])
def test_under_a_sub_path_only_what_the_query_needs_is_loaded(page, site, query):
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            asked.append(self.path.partition("?")[0].removeprefix("/audit%202026/"))

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=site.parent)) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            root = f"http://127.0.0.1:{server.server_port}/audit%202026/"
            page.goto(f"{root}a/page.html")
            assert {path for path in asked if path.endswith(".js")} == {
                "text.js",
                "assets/js/search.js",
            }
            assert search(page, query) == ["french"]
            assert page.get_attribute("[data-hit]", "href") == f"{root}a/page.html#french"
        finally:
            server.shutdown()
    assert any("/places/" in path for path in asked) == ('"' in query)
    loaded = sum((site / path).stat().st_size for path in asked if path.startswith("search/"))
    assert loaded < sum(path.stat().st_size for path in site.glob("search/**/*.js")) / 10


@pytest.mark.parametrize("missing", ["search/index.js", "search/hits"])
def test_failure_is_reported_and_the_next_query_tries_again(page, site, missing):
    (site / missing).rename(site / "away")
    try:
        search(page, "cafe")
        expect(page.locator("[data-search-results]")).to_contain_text("Fehler")
    finally:
        (site / "away").rename(site / missing)
    page.fill("[data-search]", "sluice")
    expect(page.locator("mark")).to_have_text(["sluice"])


@pytest.mark.parametrize(
    ("scheme", "width"), [("default", 1200), ("slate", 1200), ("default", 320)]
)
def test_accessible_and_within_the_screen(page, scheme, width):
    page.set_viewport_size({"width": width, "height": 640})
    page.evaluate("scheme => document.body.dataset.mdColorScheme = scheme", scheme)
    search(page, "pump")
    page.keyboard.press("ArrowDown")
    for selector in ("[data-search]", "[data-search-results]"):
        box = page.locator(selector).bounding_box()
        assert 0 <= box["x"] <= box["x"] + box["width"] <= width
        assert box["y"] + box["height"] <= 640
    assert Axe().run(page).response["violations"] == []


def in_browser(page, function, texts):
    search(page, "cafe")
    program = f"texts => JSON.stringify(JSON.parse(texts).map({function}))"
    return json.loads(page.evaluate(program, json.dumps(texts)))


def placed_words(text):
    found = [word for chunk in with_plain_numbers(text).split() for word in words_in(chunk)]
    whole = {(each, place) for place, word in enumerate(found, 1) for each in word.spellings}
    return whole | {(piece, 0) for word in found for piece in word.pieces}


def test_python_and_javascript_make_the_same_words(page):
    characters = [
        character
        for character in map(chr, range(sys.maxunicode + 1))
        if unicodedata.category(character) not in {"Cn", "Co", "Cs"}
    ]
    tricky = [
        *"aoUß09.,-'\u202f \u0308\u0301\u00ad\u200b\u3099\u1100\u1161\u11a8ｶﾞか水İΣالو١½ำऩि",
        "000",
    ]
    choose = random.Random(1).choices
    texts = [
        *TEXTS.values(),
        "𐐀" * 70,
        *(f"a{character}1" for character in characters),
        *("".join(choose(tricky, k=8)) for _ in range(20_000)),
    ]
    theirs = in_browser(
        page, "t => anchorpressSearch.words.locate(t).map(w => [w[0], w[3]])", texts
    )
    differing = [
        text
        for text, found in zip(texts, theirs, strict=True)
        if set(map(tuple, found)) != placed_words(text)
    ]
    assert differing == []


def test_python_and_javascript_make_the_same_stems(page):
    endings = "s ies sses ed eed ing y ly bly ation ational ement ness ion e ll er alism logy ical"
    roots = ("".join(r) for n in range(5) for r in itertools.product("aeytlsbw", repeat=n))
    texts = [root + ending for root in roots for ending in ["", *endings.split()]][1:]
    theirs = in_browser(page, "anchorpressSearch.words.stem", texts)
    assert [text for text, found in zip(texts, theirs, strict=True) if found != stem(text)] == []
