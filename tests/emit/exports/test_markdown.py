"""Prose is written as Markdown, and read again by another parser."""

from hypothesis import example, given, settings
from hypothesis import strategies as st

from anchorpress.emit.exports.markdown import MarkdownWriter
from anchorpress.emit.interface_text import text_for
from anchorpress.model.prose import CODE, EMPHASIS, STRIKE, STRONG, Block, Link, Run, paragraph

from helpers.handmade import assertion, edition_of
from helpers.markup import words
from helpers.programs import rendered

WRITER = MarkdownWriter(edition_of([assertion("a", "A")]), text_for("en", "vault"))
TAGS = {"em": EMPHASIS, "strong": STRONG, "code": CODE, "del": STRIKE}
TEXTS = st.text('ab1.  \n\\`*_[]()<>#|~&;!-+=:"', min_size=1, max_size=5)
PIECES = st.one_of(
    TEXTS,
    st.builds(Run, TEXTS, st.integers(0, 15), st.sampled_from([None, "https://example.org/a (b)"])),
    st.builds(Link, st.just("a"), TEXTS),
)


def read_back(prose):
    return rendered(WRITER.blocks(prose))


def styled_characters(element, style=0):
    assert element.tag in (*TAGS, "p", "a", "br", "th")
    style |= TAGS.get(element.tag, 0)
    found = [(c, style) for c in element.text or ""]
    for child in element:
        found += [*styled_characters(child, style), *((c, style) for c in child.tail or "")]
    return [pair for pair in found if not pair[0].isspace()]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(PIECES, max_size=5), st.booleans())
@example(["!", Link("a", "b"), "(c)"], False)
@example([Run("a", STRONG), Run('"b"', EMPHASIS), "c"], False)
@example([Run("a|b", CODE), Run("`", CODE)], True)
def test_each_character_comes_back_in_its_style(pieces, in_table):
    pieces = (*pieces, " end")
    row = Block("row", children=(Block("cell", pieces),))
    block = Block("table", children=(row,)) if in_table else Block("paragraph", pieces)
    (element,) = read_back([block])
    (element,) = element.iter("th") if in_table else [element]
    assert styled_characters(element) == [
        (character, getattr(piece, "style", 0))
        for piece in pieces
        for character in getattr(piece, "text", piece)
        if not character.isspace()
    ]


def test_blocks_keep_their_shape():
    code = Block("code", ("```\n\n# no heading\n",), info="sh `x`")
    inner = Block("list", children=(Block("item", ("Inner",)),))
    prose = [
        Block("heading", ("Title #",), level=3),
        Block(
            "list",
            children=(Block("item", ("Nine",), (inner, code)), Block("item", ("Ten",))),
            info="9",
        ),
        Block("quote", children=(*paragraph("One\n> two"), *paragraph("Three"))),
        Block("rule"),
    ]
    heading, listed, quote, rule = read_back(prose)
    assert (heading.tag, words(heading), rule.tag) == ("h3", "Title #", "hr")
    assert (listed.get("start"), len(listed), words(listed.find("li/ul"))) == ("9", 2, "Inner")
    assert listed.find("li/pre/code").text == "```\n\n# no heading\n"
    assert list(map(words, quote)) == ["One > two", "Three"]
