"""A Word file gives the text that Word shows."""

import pytest

from helpers.documents import cells, docx, lines

STRICT = "http://purl.oclc.org/ooxml/wordprocessingml/main"
RAISED = '<w:vertAlign w:val="superscript"/>'


def r(text, settings=""):
    inner = text if text.startswith("<") else f"<w:t>{text}</w:t>"
    return f"<w:r><w:rPr>{settings}</w:rPr>{inner}</w:r>"


def p(*parts, settings=""):
    runs = "".join(part if part.startswith("<") else r(part) for part in parts)
    return f"<w:p><w:pPr>{settings}</w:pPr>{runs}</w:p>"


def field(step, data=""):
    return r(f'<w:fldChar w:fldCharType="{step}">{data}</w:fldChar>')


def text_of(*body, **parts):
    return lines(docx("".join(body), **parts), "a.docx")


def math(text):
    return f"<m:r><m:t>{text}</m:t></m:r>"


CODE = r("<w:instrText>REF x</w:instrText>")
BOX = f"<w:txbxContent>{p('Boxed')}</w:txbxContent>"


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        (["Sp", "lit  ", " word"], "Split word"),
        (["a", r("<w:tab/>"), "b", r("<w:br/>"), "c"], "a b c"),
        (["co", r("<w:softHyphen/>"), "op", r("<w:noBreakHyphen/>"), "5"], "coop‑5"),
        (["is ", f"<w:del>{r('not ')}</w:del><w:ins>{r('safe')}</w:ins>"], "is safe"),
        ([f"<w:moveFrom>{r('a')}</w:moveFrom>", "b", f"<w:moveTo>{r('a')}</w:moveTo>"], "ba"),
        ([r("no", "<w:vanish/>"), r("yes", '<w:vanish w:val="0"/>')], "yes"),
        (["10", r("1", RAISED), r("2 ", RAISED), r("m", "<w:strike/>")], "10^{12} ~{m}"),
        (["H", r("2", '<w:vertAlign w:val="subscript"/>'), "O"], "H_{2}O"),
        (["1", r("0", f"<w:rPrChange><w:rPr>{RAISED}</w:rPr></w:rPrChange>")], "10"),
        ([field("begin"), CODE, field("separate"), "Table 2", field("end"), "."], "Table 2."),
        (
            [
                *(field("begin"), field("begin"), CODE, field("separate"), "inner", field("end")),
                *(field("separate"), "outer", field("end")),
            ],
            "outer",
        ),
        ([field("begin", "<w:ffData><w:checkBox><w:checked/></w:checkBox></w:ffData>")], "☒"),
        ([f"<w:sdt><w:sdtPr/><w:sdtContent>{r('chosen')}</w:sdtContent></w:sdt>"], "chosen"),
        (["5 ", r("m", '<w:rFonts w:ascii="Symbol"/>'), "g"], "5 μg"),
        ([r(f'<w:sym w:font="Symbol" w:char="F0{c}"/>') for c in ("B1", "B3", "D6", "E5")], "±≥√∑"),
        ([r(f"<w:ruby><w:rt>{r('かん')}</w:rt><w:rubyBase>{r('漢')}</w:rubyBase></w:ruby>")], "漢"),
        (
            [
                f"<m:oMath><m:sSup><m:e><m:d><m:e>{math('a+b')}</m:e></m:d></m:e>"
                f"<m:sup>{math('2')}</m:sup></m:sSup>{math('=')}<m:f><m:fPr/>"
                f"<m:num>{math('1')}</m:num><m:den>{math('4')}</m:den></m:f></m:oMath>"
            ],
            "(a+b)^{2}=1/4",
        ),
    ],
)
def test_a_paragraph_reads_as_it_shows(parts, expected):
    assert text_of(p(*parts)) == [expected]


def test_strict_files_read_alike():
    assert text_of(p("10", r("3", RAISED)), namespace=STRICT) == ["10^{3}"]


def test_styles_pass_their_settings_on_even_in_a_circle():
    styles = (
        f'<w:style w:styleId="A"><w:basedOn w:val="B"/><w:rPr>{RAISED}</w:rPr></w:style>'
        '<w:style w:styleId="B"><w:basedOn w:val="A"/></w:style>'
        '<w:style w:styleId="H"><w:rPr><w:vanish/></w:rPr></w:style>'
    )
    hidden = p("Guidance", settings='<w:pStyle w:val="H"/>')
    assert text_of(hidden, p("10", r("3", '<w:rStyle w:val="B"/>')), styles=styles) == ["10^{3}"]


def test_a_deleted_paragraph_mark_joins_two_paragraphs():
    assert text_of(p("to", settings="<w:rPr><w:del/></w:rPr>"), p("gether")) == ["together"]


def test_a_text_box_comes_once_and_after_the_text():
    forms = f"<mc:Choice><w:drawing>{BOX}</w:drawing></mc:Choice>"
    forms += f"<mc:Fallback><w:pict>{BOX}</w:pict></mc:Fallback>"
    host = p("Ho", r(f"<mc:AlternateContent>{forms}</mc:AlternateContent>"), "st")
    assert text_of(host, p("Next")) == ["Host", "Next", "Boxed"]


def test_the_words_of_a_diagram_are_read():
    drawing = r('<w:drawing><a:relIds r:dm="diagramData"/></w:drawing>')
    data = "<a:pt><a:t><a:p><a:r><a:t>Plan</a:t></a:r></a:p></a:t></a:pt>"
    assert text_of(p("See", drawing), diagramData=data) == ["See", "Plan"]


def test_notes_are_marked_and_come_last_and_comments_do_not():
    def cite(kind, number, more=""):
        return r(f'<w:{kind}Reference w:id="{number}" {more}/>', RAISED)

    def note(kind, number, text):
        return f'<w:{kind} w:id="{number}">{p(r(f"<w:{kind}Ref/>"), text)}</w:{kind}>'

    body = p("In 2019", cite("footnote", 7), cite("endnote", 2), cite("comment", 1))
    body += p("Own", cite("footnote", 8, 'w:customMarkFollows="1"'), "†", " mark")
    margins = '<w:headerReference w:type="default" r:id="header"/>'
    margins += '<w:footerReference w:type="first" r:id="footer"/>'
    assert text_of(
        f"{body}<w:sectPr>{margins}</w:sectPr>",
        footnotes="".join(note("footnote", *n) for n in ((3, "Gone"), (7, " Foot"), (8, "† Own"))),
        endnotes=note("endnote", 2, "End"),
        comments=note("comment", 1, "Remark"),
        header=p("Head"),
        footer=p("Switched off"),
    ) == ["In 2019*{1}*{i}", "Own*{†} mark", "Head", "*{1} Foot", "*{i} End", "† Own"]


def test_clauses_get_their_numbers():
    def level(depth, series, text, more=""):
        settings = f'<w:start w:val="1"/><w:numFmt w:val="{series}"/><w:lvlText w:val="{text}"/>'
        return f'<w:lvl w:ilvl="{depth}">{settings}{more}</w:lvl>'

    def item(depth, list_id=1, more="", text="x"):
        numbers = f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{list_id}"/></w:numPr>'
        return p(text, settings=numbers + more)

    levels = level(0, "upperRoman", "Part %1")
    levels += level(1, "decimal", "%1.%2", '<w:isLgl/><w:pStyle w:val="Clause"/>')
    levels += level(2, "lowerLetter", "(%3)") + level(3, "bullet", "o")
    restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride>'
    numbering = f'<w:abstractNum w:abstractNumId="0">{levels}</w:abstractNum>' + "".join(
        f'<w:num w:numId="{n}"><w:abstractNumId w:val="0"/>{more}</w:num>'
        for n, more in ((1, ""), (2, restart))
    )
    styles = '<w:style w:styleId="Clause"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>'
    styled = '<w:pStyle w:val="Clause"/>'
    deleted = item(1, more="<w:rPr><w:del/></w:rPr>", text=f"<w:del>{r('y')}</w:del>")
    body = [item(0), item(1), item(2), item(2), item(3), deleted, p("x", settings=styled)]
    body += [item(2), item(1, 0, styled), item(0), item(1), item(0, 2), item(0, 2)]
    found = text_of(*body, numbering=numbering, styles=f"{styles}</w:style>")
    assert [line.removesuffix("x").strip() for line in found] == [
        *("Part I", "1.1", "(a)", "(b)", "", "1.2", "(a)", ""),
        *("Part II", "2.1", "Part VII", "Part VIII"),
    ]


def test_cells_keep_their_places():
    def tc(inner, settings=""):
        return f"<w:tc><w:tcPr>{settings}</w:tcPr>{inner}</w:tc>"

    def tr(*inner, settings=""):
        return f"<w:tr><w:trPr>{settings}</w:trPr>{''.join(inner)}</w:tr>"

    rows = [
        tr(tc(p("tall"), '<w:vMerge w:val="restart"/>'), tc(p("wide"), '<w:gridSpan w:val="2"/>')),
        tr(tc(p("gone")), settings="<w:del/>"),
        tr(tc(p("covered"), "<w:vMerge/>"), tc(p()), tc(p("one") + p("two"))),
        tr(
            tc(f"<w:tbl>{tr(tc(p('inner')))}</w:tbl>{p('z')}"), settings='<w:gridBefore w:val="1"/>'
        ),
    ]
    assert cells(docx(f"<w:tbl>{''.join(rows)}</w:tbl>"), "a.docx") == [
        ("tall", 0, 0, 0, 1, 2),
        ("wide", 0, 0, 1, 2, 1),
        ("", 0, 1, 1, 1, 1),
        ("one", 0, 1, 2, 1, 1),
        ("two", 0, 1, 2, 1, 1),
        ("inner", 1, 0, 0, 1, 1),
        ("z", 0, 2, 1, 1, 1),
    ]


def test_no_entity_is_expanded(tmp_path):
    (other := tmp_path / "other.txt").write_text("another file")
    prologue = f'<!DOCTYPE d [<!ENTITY e SYSTEM "{other.as_uri()}">]>'
    assert text_of(p("own ", "&e;", "<w:r>&e;</w:r>"), prologue=prologue) == ["own"]
