import pyromark
from hypothesis import example, given, settings
from hypothesis import strategies as st

from anchorpress.emit.markdown_text import literal

from helpers.markup import parse, words

DIALECT = pyromark.Options.ENABLE_TABLES | pyromark.Options.ENABLE_STRIKETHROUGH


@settings(derandomize=True, max_examples=300)
@given(st.text("ab1. \n\\`*_[]()<>#|~&;!-+=:", min_size=1).filter(str.strip))
@example("1. a")
@example("12) a")
@example("---")
def test_any_text_comes_out_as_one_plain_paragraph(text):
    (block,) = parse(f"<div>{pyromark.html(literal(text), options=DIALECT)}</div>")
    assert (block.tag, len(block), words(block)) == ("p", 0, " ".join(text.split()))


def test_ordinary_prose_is_left_alone():
    assert literal("In 2025. It rose (by 4.8%) to 61.") == "In 2025. It rose (by 4.8%) to 61."
