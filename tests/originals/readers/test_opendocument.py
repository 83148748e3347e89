"""An OpenDocument file gives the text that LibreOffice shows."""

import pytest

from helpers.documents import cells, fodt, lines, zipped


def style(name, settings, more=""):
    properties = f"<style:text-properties {settings}/>"
    return f'<style:style style:name="{name}" style:family="text" {more}>{properties}</style:style>'


def span(name, text):
    return f'<text:span text:style-name="{name}">{text}</text:span>'


def p(text):
    return f"<text:p>{text}</text:p>"


STYLES = (
    style("up", 'style:text-position="super 58%"')
    + style("heir", "", 'style:parent-style-name="up"')
    + style("down", 'style:text-position="-33% 58%"')
    + style("level", 'style:text-position="0% 100%"')
    + style("struck", 'style:text-line-through-style="solid"')
    + style("hidden", 'text:display="none"')
)
MATH = "<math><msup><mi>x</mi><mn>2</mn></msup><annotation>x^2</annotation></math>"


@pytest.mark.parametrize(
    ("inner", "expected"),
    [
        ('a<text:s text:c="999999999999"/>b<text:tab/>c<text:line-break/>d\n  e', "a b c d e"),
        (f"10{span('heir', '3' + span('level', '4'))} H{span('down', '2')}", "10^{3}4 H_{2}"),
        (f"{span('struck', 'old')} {span('hidden', 'secret')}new", "~{old} new"),
        (f"a<office:annotation>{p('remark')}</office:annotation>b", "ab"),
        ('a<text:hidden-text text:is-hidden="true">no</text:hidden-text>', "a"),
        ("<text:ruby-base>漢</text:ruby-base><text:ruby-text>かん</text:ruby-text>", "漢"),
        (f"So <draw:frame><draw:object>{MATH}</draw:object></draw:frame>.", "So x^{2}."),
        ("a<draw:frame><draw:image/><svg:title>Picture</svg:title></draw:frame>", "a"),
    ],
)
def test_a_paragraph_reads_as_it_shows(inner, expected):
    assert lines(fodt(p(inner), STYLES), "a.fodt") == [expected]


def test_frames_margins_and_notes_follow_the_text_and_deletions_are_out():
    note = f"<text:note-citation>4</text:note-citation><text:note-body>{p('Foot')}</text:note-body>"
    frame = f"<draw:frame><draw:text-box>{p('Boxed')}</draw:text-box></draw:frame>"
    body = f"<text:tracked-changes>{p('Deleted')}</text:tracked-changes>"
    body += f'<text:section text:display="none">{p("Hidden")}</text:section>'
    body += p(f"Ho{frame}st<text:note>{note}</text:note>.") + p("Next")
    pages = "".join(
        f'<style:master-page style:name="{name}"><style:header>{p(name)}</style:header>'
        "</style:master-page>"
        for name in ("Standard", "Unused")
    )
    content = fodt(body, pages=pages)
    expected = ["Host*{4}.", "Next", "Boxed", "Standard", "*{4} Foot"]
    assert lines(content, "a.fodt") == expected
    assert lines(zipped({"content.xml": content, "styles.xml": content}), "a.odt") == expected


def test_headings_and_items_get_their_numbers():
    def item(inner, more=""):
        return f"<text:list-item {more}>{inner}</text:list-item>"

    def items(inner, more='text:style-name="L"'):
        return f"<text:list {more}>{inner}</text:list>"

    levels = '<text:level text:level="1" style:num-format="1" style:num-suffix="."/>'
    levels += '<text:level text:level="2" style:num-format="a" text:display-levels="2"/>'
    styles = f'<text:list-style style:name="L">{levels}</text:list-style>'
    styles += f"<text:outline-style>{levels}</text:outline-style>"
    body = "".join(f'<text:h text:outline-level="{level}">H</text:h>' for level in (1, 2, 1, 2))
    body += items(item(p("x") + p("more")) + item(items(item(p("y")), "")))
    body += items(item(p("on")), 'text:style-name="L" text:continue-numbering="true"')
    body += items(item(p("anew")) + item(p("set"), 'text:start-value="9"'))
    assert lines(fodt(body, styles), "a.fodt") == [
        *("1. H", "1.a H", "2. H", "2.a H", "1. x", "more", "1.a y", "2. on", "1. anew", "9. set")
    ]


def test_merged_and_repeated_cells_keep_their_places():
    def cell(text, more=""):
        return f"<table:table-cell {more}>{p(text)}</table:table-cell>"

    def row(inner, times=1):
        return f'<table:table-row table:number-rows-repeated="{times}">{inner}</table:table-row>'

    blanks = cell("", 'table:number-columns-repeated="16000"')
    head = cell("wide", 'table:number-columns-spanned="2"') + "<table:covered-table-cell/>"
    rows = f"<table:table-header-rows>{row(head + cell('c'))}</table:table-header-rows>"
    rows += row(cell("5", 'table:number-columns-repeated="2"') + blanks, 2)
    rows += row(blanks, 1_000_000) + row(cell("last"))
    assert cells(fodt(f"<table:table>{rows}</table:table>"), "a.fods") == [
        ("wide", 0, 0, 0, 2, 1),
        ("c", 0, 0, 2, 1, 1),
        *(("5", 0, top, left, 1, 1) for top in (1, 2) for left in (0, 1)),
        ("last", 0, 1_000_003, 0, 1, 1),
    ]
