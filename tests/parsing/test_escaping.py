import html

import pyromark
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from anchorpress.formats.vault.read.notes import parse_note
from anchorpress.model.prose import STRIKE, SUBSCRIPT, SUPERSCRIPT, Run, inline_text, pieces
from anchorpress.originals.conversion.blocks import Block
from anchorpress.originals.conversion.writer import markdown_of
from anchorpress.originals.document import Cell, Segment
from anchorpress.parsing.markdown.escaping import escaped

from helpers.conversions import note_of, passages_in

MARKS = (
    "[[ ]] [^ %% == ~~ $$ ** <b> <sup> </sup> <br> <!-- --> &amp; &#35; http:// www. --- "
    "{{ }} <table> <tr><td> </table> #private [!note] ]{.deletion} ::: a@b.c {>> {--"
)
SIGNS = [
    *"\\`*_[]()<>#|~&;!-+=:^$%{}.,/@'\"      ab1é語\xa0",
    *MARKS.split(),
    *("1. ", "<div hidden>", "private:: true", "[//]: #"),
]
LINES = (
    st.lists(st.sampled_from(SIGNS), min_size=1, max_size=8)
    .map(lambda signs: " ".join(filter(None, "".join(signs).split(" "))).strip())
    .filter(bool)
)
MANY = settings(derandomize=True, max_examples=400, deadline=None)


@MANY
@given(LINES)
def test_a_source_reads_back_each_character(text):
    line = escaped(text)
    note = note_of(f"{line}\n\n{line} ^b1\n\n- {line} ^b2\n")
    assert list(pieces(note.body)) == [text] * 3
    assert [name for name, _ in note.block_ids] == ["b1", "b2"]
    assert note.text_issues == []


@MANY
@given(LINES)
def test_a_title_and_a_statement_read_back_each_character(text):
    line = escaped(text)
    body = f"# {line}\n\n## Core statements\n\n- {line} [[a#^b1]] ^s1\n- {line} [[a#^b1]] ^s2\n"
    note = parse_note("20_distillates/a.md", f"---\ntype: distillate\n---\n{body}")
    items = note.sections[0].prose[0].children
    assert note.heading == text
    assert [inline_text(item.inlines) for item in items] == [f"{text} a"] * 2
    assert note.text_issues == []


@MANY
@given(LINES)
def test_a_parser_without_our_allowances_reads_back_each_character(text):
    names = ["TABLES", "FOOTNOTES", "WIKILINKS", "STRIKETHROUGH", "TASKLISTS", "MATH"]
    options = pyromark.Options(sum(pyromark.Options[f"ENABLE_{name}"] for name in names))
    inner = pyromark.html(escaped(text), options=options).removeprefix("<p>").removesuffix("</p>\n")
    assert "<" not in inner
    assert html.unescape(inner) == text


@MANY
@given(LINES)
def test_a_heading_and_a_cell_read_back_each_character(text):
    rows = [(text, text), (text, "y"), ("z", text)]
    cells = tuple(
        Segment(words, cell=Cell(0, row, column, header=row == 0))
        for row, own in enumerate(rows)
        for column, words in enumerate(own)
    )
    body = markdown_of([Block("heading", (Segment(text),)), Block("table", cells)])
    read = [(p.heading_path, p.table_header, p.text) for p in passages_in(body)]
    assert read == [((text,), rows[0], " | ".join(row)) for row in rows[1:]]


@MANY
@given(LINES, LINES, LINES, st.sampled_from(["raised", "lowered", "struck"]))
def test_a_style_covers_the_same_characters(before, text, after, name):
    style = {"raised": SUPERSCRIPT, "lowered": SUBSCRIPT, "struck": STRIKE}[name]
    segment = Segment(before + text + after, **{name: ((len(before), len(before + text)),)})
    note = note_of(markdown_of([Block("paragraph", (segment,))]))
    assert list(pieces(note.body)) == [before, Run(text, style), after]


@pytest.mark.parametrize(
    "text",
    [
        "In 2025. It rose (by 4.8%) to 61 [3], from $5 to $10; p < 0.05, n > 30 & R&D.",
        r"See snake_case, C:\Users\data, C#, #1, 2 * 3, x^2, ~5 and a | b.",
        "-4 degrees at https://example.org/a_b_c?x=1&y=2#part",
    ],
)
def test_ordinary_prose_is_left_alone(text):
    assert escaped(text) == text


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("a #tag", r"a \#tag"),
        ("50%% off", "50%&#37; off"),
        ("a ==b== c", r"a =\=b=\= c"),
        ("$x$", r"\$x\$"),
        ("see ^b1", r"see \^b1"),
        ("a^[aside]", r"a^\[aside]"),
        ("&copy 2020", r"\&copy 2020"),
        ("https://x.org/_a_", r"https\://x.org/\_a\_"),
        ("two\nlines ", "two lines"),
    ],
)
def test_what_only_obsidian_takes_for_markup_is_escaped(text, written):
    assert escaped(text) == written
