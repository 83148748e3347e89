"""Word, OpenDocument, web pages and EPUB, which say what each paragraph is."""

import pytest

from anchorpress.originals.document import UnreadableOriginalError
from anchorpress.support import limits

from helpers.conversions import body_of, converted, passages_in
from helpers.documents import docx, epub, fodt, xhtml


def run(text, look=""):
    return f"<w:r><w:rPr>{look}</w:rPr><w:t>{text}</w:t></w:r>"


def paragraph(text, style="", settings=""):
    runs = text if text.startswith("<") else run(text)
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{settings}</w:pPr>{runs}</w:p>'


def item(text, level):
    numbering = f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="1"/></w:numPr>'
    return paragraph(text, settings=numbering)


def page(body):
    return body_of(body, "a.html")


def table(*rows):
    return "<table>" + "".join(f"<tr>{row}</tr>" for row in rows) + "</table>"


def test_a_word_file_keeps_its_structure_and_leaves_out_its_furniture():
    names = {"T": "Title", "U1": "heading 1", "V": "toc 1", "Q": "Source Code"}
    styles = "".join(
        f'<w:style w:styleId="{key}"><w:name w:val="{name}"/></w:style>'
        for key, name in names.items()
    )
    levels = (("decimal", "%1."), ("bullet", "o"))
    numbering = "".join(
        f'<w:lvl w:ilvl="{n}"><w:start w:val="1"/><w:numFmt w:val="{form}"/>'
        f'<w:lvlText w:val="{text}"/></w:lvl>'
        for n, (form, text) in enumerate(levels)
    )
    noted = run("Use was 120") + '<w:r><w:footnoteReference w:id="7"/><w:br/></w:r>' + run("a day.")
    content = docx(
        paragraph("Water use", "T")
        + paragraph("Findings 1", "V")
        + paragraph("Findings", "U1")
        + paragraph(noted)
        + item("Meters", 0)
        + item("Old ones", 1)
        + item("Leaks", 0)
        + paragraph("Method", settings='<w:outlineLvl w:val="2"/>')
        + paragraph("if a:", "Q")
        + paragraph("    b *= 2", "Q")
        + '<w:sectPr><w:footerReference r:id="footer"/></w:sectPr>',
        styles=styles,
        numbering=f'<w:abstractNum w:abstractNumId="0">{numbering}</w:abstractNum>'
        '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>',
        footnotes=f'<w:footnote w:id="7">{paragraph("As metered.")}</w:footnote>',
        footer=paragraph("Page 1 of 9"),
    )
    assert body_of(content, "a.docx") == (
        "## Findings\n\nUse was 120<sup>(1)</sup> a day. ^b1\n\n<sup>1</sup> As metered. ^b2\n\n"
        "1. Meters ^b3\n   - Old ones ^b4\n2. Leaks ^b5\n\n"
        "### Method\n\n```\nif a:\n    b *= 2\n```\n\n^b6\n"
    )
    result = converted(content, "a.docx")
    assert result.title == "Water use"
    assert result.warnings == ("Page headers, footers and navigation were left out.",)


def test_a_subtitle_whose_style_is_based_on_the_title_is_a_paragraph():
    styles = (
        '<w:style w:styleId="Title"/>'
        '<w:style w:styleId="Subtitle"><w:basedOn w:val="Title"/></w:style>'
    )
    content = docx(paragraph("A report", "Subtitle") + paragraph("Use", "Title"), styles=styles)
    result = converted(content, "a.docx")
    assert (result.title, result.body) == ("Use", "A report ^b1\n")


def test_an_opendocument_file_keeps_its_structure():
    note = (
        "<text:note><text:note-citation>i</text:note-citation>"
        "<text:note-body><text:p>Net.</text:p></text:note-body></text:note>"
    )
    content = fodt(
        '<text:p text:style-name="Mine">Water use</text:p>'
        '<text:h text:outline-level="2">Findings</text:h>'
        f"<text:list><text:list-item><text:p>Use fell{note}</text:p><text:list><text:list-item>"
        "<text:p>In May</text:p></text:list-item></text:list></text:list-item></text:list>"
        "<text:p>It <office:annotation><text:p>Really?</text:p></office:annotation>rose.</text:p>"
        "<text:p><draw:frame><draw:image/></draw:frame></text:p>",
        '<style:style style:name="Mine" style:family="paragraph" style:parent-style-name="Title"/>'
        '<style:style style:name="Title" style:family="paragraph"/>',
        '<style:master-page style:name="Standard"><style:header><text:p>Draft</text:p>'
        "</style:header></style:master-page>",
    )
    assert body_of(content, "a.fodt") == (
        "## Findings\n\n- Use fell<sup>i</sup> ^b1\n  - In May ^b2\n\n"
        "<sup>i</sup> Net. ^b3\n\nIt rose. ^b4\n"
    )
    result = converted(content, "a.fodt")
    assert (result.title, result.warnings[1]) == ("Water use", "1 picture was left out.")


def test_nothing_hidden_is_converted():
    deleted = "<w:del><w:r><w:delText>secret </w:delText></w:r></w:del>"
    word = docx(
        paragraph(run("Use ") + run("secret ", "<w:vanish/>") + deleted + run("fell.")),
        comments=f"<w:comment>{paragraph('secret')}</w:comment>",
    )
    web = (
        "<style>.x{display:none}</style><p>Use <!-- secret --><b class=x>secret </b>fell."
        "<script>secret</script><p hidden>secret<template>secret</template>"
    )
    assert body_of(word, "a.docx") == page(web) == "Use fell. ^b1\n"


def test_the_site_around_a_page_is_left_out():
    content = (
        "<header><h1>The site</h1></header><nav><ul><li>Home</ul></nav>"
        '<div class="breadcrumbs"><a href="/">Start</a> / News</div>'
        '<main><header><h1>Use fell<a href="#">¶</a></h1><p>By the board</p></header>'
        "<p>It fell<br>in May.</p><footer>Corrected in June.</footer></main>"
        "<footer>Imprint</footer>"
    )
    assert page(content) == "By the board ^b1\n\nIt fell in May. ^b2\n\nCorrected in June. ^b3\n"
    assert converted(content, "a.html").title == "Use fell"


@pytest.mark.parametrize(
    "content",
    [
        "<header><p>Use fell.</p></header>",
        '<div class="menu"><p>Use fell.</p></div>',
        '<div class="nav"><a href="/"></a><main>Use fell.</main></div>',
    ],
)
def test_text_that_is_only_named_like_furniture_stays(content):
    assert page(f"{content}<p>It rose.") == "Use fell. ^b1\n\nIt rose. ^b2\n"


def test_a_file_of_furniture_alone_is_converted():
    assert page("<footer>Imprint</footer>") == "Imprint ^b1\n"


def test_the_first_of_several_chapters_is_no_title_and_each_keeps_its_notes():
    def chapter(name, note):
        mark = '<a epub:type="noteref" href="#n">1</a>'
        notes = f'<section epub:type="footnotes"><ol><li>{note}</li></ol></section>'
        return xhtml(f"<h1>{name}</h1><p>It fell.{mark}</p>{notes}")

    book = epub({"a": chapter("1. Use", "Net."), "b": chapter("2. Cost", "Gross.")})
    assert converted(book, "a.epub").title is None
    assert body_of(book, "a.epub") == (
        "## 1. Use\n\nIt fell.<sup>1</sup> ^b1\n\n1\\. Net. ^b2\n\n"
        "## 2. Cost\n\nIt fell.<sup>1</sup> ^b3\n\n1\\. Gross. ^b4\n"
    )


def test_styles_and_fixed_spaces_keep_their_meaning():
    content = "<p>10&nbsp;000 m<sup>3</sup> of PM<sub>2.5</sub>, 2<sup>0.5</sup>, <s>not</s> *safe*"
    (passage,) = passages_in(page(content))
    assert passage.text == "10\xa0000 m³ of PM_(2.5), 2^(0.5), ~~not~~ *safe*"


def test_markdown_never_renumbers_an_item():
    content = '<ol start="3"><li>Third<ol start="2"><li>Inner</ol><li value="7">Seventh</ol>'
    assert page(content) == "3. Third ^b1\n\n   2. Inner ^b2\n- 7\\. Seventh ^b3\n"


def test_a_label_in_a_box_of_its_own_joins_its_text_and_a_rule_is_no_passage():
    content = "<dl><dt>[4]<dd>See the minutes.</dl><p>* * *"
    assert page(content) == "\\[4] See the minutes. ^b1\n\n\\* * \\*\n"


def test_a_short_note_is_found_with_its_label():
    content = '<p>Use fell.<p><a href="#r"><sup>[1]</sup></a> see it'
    assert page(content) == "Use fell. ^b1\n\n\\[1] see it ^b2\n"


def test_a_short_paragraph_is_found_in_a_long_text():
    assert page("<p>" + "Notes " * 600 + "<p>No").endswith("\n\nNo ^b2\n")


def test_code_keeps_its_layout_unless_that_would_be_a_finding():
    content = "<pre>a\n\n  ``` %%</pre><pre>b</pre><pre>Dear\n{{name}}</pre>"
    assert page(content) == (
        "````\na\n\n  ``` %%\n````\n\n^b1\n\n```\nb\n```\n\n^b2\n\nDear \\{\\{name}} ^b3\n"
    )


def test_each_row_is_a_passage_with_the_label_that_reaches_into_it():
    content = table(
        "<th>Site<th colspan=2>PM<sub>2.5</sub>",
        '<td rowspan=2>North<td>May<a role="doc-noteref">*</a><td>120',
        "<td><p>June<p>or | July<td>$5",
    )
    assert page(content) == (
        "| Site | PM<sub>2.5</sub> |  |\n| --- | --- | --- |\n"
        "| North | May\\* | 120 | ^b1\n| North | June<br>or \\| July | \\$5 | ^b2\n"
    )


@pytest.mark.parametrize(
    ("rows", "passages"),
    [
        (["<td>Owner<td>The board", "<td>Site<td>North"], ["Owner | The board", "Site | North"]),
        (["<td>A<td>B<td>12", "<td>C<td>D<td>14"], ["A | B | 12", "C | D | 14"]),
        (["<td>Site<td>Use", "<td>North<td>12", "<td>South<td>9"], ["North | 12", "South | 9"]),
        (["<td>Total<td>12"], ["Total | 12"]),
    ],
)
def test_a_first_row_that_may_hold_data_is_citable(rows, passages):
    assert [passage.text for passage in passages_in(page(table(*rows)))] == passages


def test_a_table_that_only_lays_out_a_page_gives_paragraphs():
    content = table("<td>Menu<td><h2>Use</h2><p>It fell.<p>It rose.", "<td>Left<td>Right")
    assert page(content) == (
        "Menu ^b1\n\n## Use\n\nIt fell. ^b2\n\nIt rose. ^b3\n\nLeft ^b4\n\nRight ^b5\n"
    )


def test_a_table_within_a_table_loses_no_text():
    inner = table("<th>Month<th>Use", "<td>May<td>1", "<td>June<td>2")
    rows = ["<td>North<td>5", "<td>East<td>6", f"<td>South<td>{inner}in all", "<td>West<td>7"]
    passages = passages_in(page(table("<th>Site<th>Sum", *rows, "<td>Isle<td>8")))
    assert [(*passage.table_header[:1], passage.text) for passage in passages] == [
        *(("Site", "North | 5"), ("Site", "East | 6"), ("South",)),
        *(("Month", "May | 1"), ("Month", "June | 2"), ("in all",)),
        *(("Site", "West | 7"), ("Site", "Isle | 8")),
    ]


def test_a_table_past_a_notes_limit_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "TABLE_CELLS", 20)
    with pytest.raises(UnreadableOriginalError, match="too much for one note: its tables"):
        converted(table(*["<td>a<td>b"] * 10), "a.html")
