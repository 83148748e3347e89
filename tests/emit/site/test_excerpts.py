"""Whatever is cut from whatever Markdown, an excerpt has the passage's words and marks its gaps."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from anchorpress.commands.verify.excerpts import stretches
from anchorpress.commands.verify.html_tree import GAP, matches_with_gaps, parse, spaced
from anchorpress.emit.interface_text import Text
from anchorpress.emit.site.render.excerpts import ExcerptWriter
from anchorpress.emit.site.render.marks import Mark
from anchorpress.emit.site.render.passage_lines import Lines
from anchorpress.model.prose import Block, paragraph, plain_text, rewrite
from anchorpress.parsing.markdown.parser import parse_markdown

from helpers.vaults import SMALL, make_edition

PIECES = [
    *("word", "7,001", "Lead:", "语言。", "ماء", "a \\| b", "<br>", "[…]", "GONE"),
    *("**bold text**", "*it*", "~~struck *out* now~~", "`x  y`", "$a + b = c$", "m<sup>2 3</sup>"),
    *("[a link](https://example.org)", "https://example.org/a"),
]
words = st.lists(st.sampled_from(PIECES), max_size=4).map(" ".join)


def table(rows):
    lines = [f"| {' | '.join(row)} |" for row in rows]
    return "\n".join([lines[0], "|" + "---|" * len(rows[0]), *lines[1:]])


def within(opening, indent, blocks):
    return opening + "\n\n".join(blocks).replace("\n", f"\n{indent}")


tables = st.integers(1, 2).flatmap(
    lambda n: st.lists(st.lists(words, min_size=n, max_size=n), min_size=1, max_size=4).map(table)
)
MERGED = (
    "<table><caption>In m</caption><tr><th rowspan=2>A</th><th>B</th></tr><tr><td>c</td></tr>"
    "<tr><td colspan=2>d</td></tr></table>"
)
FIXED = ["---", "## Head", "Table: in m", "```\n  a\n\n b | c\n```", "$$\nx = 1\n$$", MERGED]
BOXES = [("- ", "  "), ("3. ", "   "), ("> ", "> "), ("> [!note]- ", "> ")]
blocks = st.recursive(
    words | tables | st.sampled_from(FIXED),
    lambda inner: st.builds(
        lambda box, own: within(*box, own), st.sampled_from(BOXES), st.lists(inner, max_size=3)
    ),
    max_leaves=6,
)


@pytest.fixture(scope="module")
def excerpt():
    writer = ExcerptWriter(make_edition(SMALL), Text("en", "vault"), own_text=False)

    def written(prose, spans, marks=(), text=None):
        html = writer.excerpt(Lines(prose, text or plain_text(prose)), spans, marks)
        return parse(f"<div>{html}</div>").find("body/div")

    return written


def prose_of(markdown):
    def withdraw(block):
        is_gone = block.kind == "item" and "GONE" in block.inlines
        return Block("withdrawn") if is_gone else block

    return rewrite(parse_markdown(markdown, verbatim=True).prose, withdraw)


@settings(max_examples=150, deadline=None)
@given(st.lists(blocks, min_size=1, max_size=4), st.data())
def test_an_excerpt_has_its_stretches_in_order_and_a_mark_in_each_gap(excerpt, markdown, data):
    prose = prose_of("\n\n".join(markdown))
    text = plain_text(prose)
    found = [each.span() for each in re.finditer(r"\S+", text)]
    chosen = sorted(data.draw(st.sets(st.sampled_from(range(len(found))))) if found else ())
    spans = []
    for n in chosen:
        spans.append((spans.pop()[0] if n - 1 in chosen else found[n][0], found[n][1]))
    sevens = [each.span() for each in re.finditer("7,001", text)]
    box = excerpt(prose, spans, [Mark(*span, "span", "data-at") for span in sevens])
    shown = stretches(box)
    assert matches_with_gaps(GAP.join(shown), spaced(spaced(text).replace("~~", "")))
    # `verify` makes its replica from the plain text.
    for due in stretches(excerpt(paragraph(text), spans, text=text)) if text else ():
        assert any(due in each for each in shown)
    lit = ["".join(each.itertext()) for each in box.iterfind(".//*[@data-at]")]
    assert set(lit) <= {"7,001"} or "$" in text
    assert len(lit) == "".join(box.itertext()).count("7,001") or "$" in text


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("- Never:\n  - a\n  - it\n- b", ["Never:", "it", ""]),
        ("> [!warning] Retracted\n> a\n>\n> it", ["Retracted", "it"]),
        ("b\n\nThey deny:\n\n> a\n>\n> it", ["", "They deny:", "it"]),
        ("| H |\n|-|\n| it |\n| a |\nTable: in m", ["H it", "Table:in m"]),
        ("| H |\n|-|\n| it |\n| a |\n\nTable: in m\n\nb", ["H it", "Table:in m", ""]),
    ],
)
def test_a_line_comes_with_what_introduces_it(excerpt, markdown, expected):
    prose = prose_of(markdown)
    assert stretches(excerpt(prose, [re.search(r"\bit\b", plain_text(prose)).span()])) == expected


def test_an_item_keeps_its_number_and_a_quotation_its_box(excerpt):
    box = excerpt(prose_of("> 4. a\n> 5. b\n> 6. c"), [(2, 3)])
    assert box.findtext("blockquote/ol[@start='5']/li") == "b"
