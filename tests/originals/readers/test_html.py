"""A web page or an EPUB gives the text that a browser shows."""

import pytest

from helpers.documents import cells, epub, lines, xhtml


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        ("<title>T</title><p>Sp<b>lit</b>\n wo&shy;rd<br>two<p>Next", ["Split word two", "Next"]),
        ("<div>a<div>b</div>c<!-- d --></div>", ["a", "b", "c"]),
        ("a<script>b</script><style>c</style><template>d</template><i hidden>e</i>", ["a"]),
        ("a<i style='DISPLAY: None'>b</i><i hidden=until-found>c</i><img alt=d>", ["ac"]),
        ("<pre>a  <b>b\nc</b></pre>", ["a b", "c"]),
        ("<ruby>漢<rp>(</rp><rt>かん</rt><rp>)</rp></ruby>字", ["漢字"]),
        ("10<sup>3</sup> H<sub>2</sub> <del>a</del><ins>b</ins>", ["10^{3} H_{2} ~{a}b"]),
        ("10<sup><a href=#n>3</a></sup> a<a href=#n><sup>[4]</sup></a>", ["10*{3} a*{[4]}"]),
        ("see <a href=#t>2</a>, a<a role=doc-noteref>5</a>", ["see 2, a*{5}"]),
        ("con<span role=doc-pagebreak>[12]</span>tinued", ["continued"]),
        ("<p>a<p role=doc-footnote hidden>n<a role=doc-backlink>up</a><p>b", ["a", "b", "n"]),
        ("<math><mfrac><mn>1</mn><msup><mi>x</mi><mn>2</mn></msup></mfrac></math>", ["1/x^{2}"]),
        ("<ol start=3><li><p>a<li value=7>b</ol><ul><li>c</ul>", ["3. a", "7. b", "c"]),
        ("<ol type=I reversed><li>a<li>b<li style='list-style:none'>c", ["III. a", "II. b", "c"]),
        (
            "<style>.u{vertical-align:super}p::after,:x(){display:none}</style><p>1<i class=u>3",
            ["1^{3}"],
        ),
        ("<style>#a{display:inline}i,body{display:none}</style><i id=a>a</i><i>b</i>", ["a"]),
        ("1<i style='position:relative;top:-0.33em;font-size:.58em'>3</i>", ["1^{3}"]),
        ("1<i style='position:relative;top:-0.33em'>3</i>", ["13"]),
        ("<style>@media print{p{display:none}}</style><p>a", ["a"]),
        ("<style>p{display:none}@media(min-width:9em){p{display:block}}</style><p>a", ["a"]),
        ("<font>" * 900 + "deep", ["deep"]),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_page_reads_as_it_shows(page, expected):
    assert lines(page, "a.html") == expected


@pytest.mark.parametrize(
    ("start", "encoding"),
    [("", "utf-8"), ("", "utf-8-sig"), ("", "utf-16"), ("<meta charset=iso-8859-1>", "cp1252")],
)
def test_a_declared_encoding_is_heeded(start, encoding):
    assert lines(f"{start}<p>Größe – 5 €".encode(encoding), "a.HTM") == ["Größe – 5 €"]


def test_cells_keep_their_places():
    page = (
        "<table><caption>Title</caption><tfoot><tr><td>foot</tfoot>"
        "<tr><td rowspan=99>tall<td hidden>no<td colspan=2>wide"
        "<tr><td><td><table><tr><td>inner</table>z</table>"
    )
    assert lines(page, "a.html")[0] == "Title"
    assert cells(page, "a.html") == [
        ("tall", 0, 0, 0, 1, 2),
        ("wide", 0, 0, 1, 2, 1),
        ("", 0, 1, 1, 1, 1),
        ("inner", 1, 0, 0, 1, 1),
        ("z", 0, 1, 2, 1, 1),
        ("foot", 0, 2, 0, 1, 1),
    ]


def test_an_empty_element_in_xhtml_swallows_nothing():
    page = xhtml('<p>a<span epub:type="pagebreak"/>1<sup/>&nbsp;é</p>', "<script/>")
    start = '<?xml version="1.0" encoding="iso-8859-1"?><!DOCTYPE html SYSTEM "x.dtd">'
    assert lines((start + page).encode("latin-1"), "a.xhtml") == ["a1 é"]


def test_a_book_is_read_in_the_order_of_its_spine_with_its_notes_last():
    first = '<p>10<i class="up">3</i><a epub:type="noteref" href="#n">1</a></p>'
    first += '<aside epub:type="footnote"><p>Note</p></aside>'
    chapters = {
        "z/first%20one.xhtml": xhtml(first, '<link rel="stylesheet" href="../s.css"/>'),
        "a.xhtml": "<p>Not well formed<br>",
    }
    others = {
        "b/s.css": ".up { vertical-align: super }",
        "META-INF/encryption.xml": '<encryption><CipherReference URI="b/font.otf"/></encryption>',
    }
    assert lines(epub(chapters, others), "a.epub") == ["10^{3}*{1}", "Not well formed", "Note"]
