"""A format's own syntax is found in Markdown, with its line, and nothing else is changed."""

import re

import pytest

from anchorpress.model.prose import CODE, STRONG, Marker, Run, pieces
from anchorpress.parsing.comments.strip import strip_comments
from anchorpress.parsing.markdown.custom_syntax import parse_with_tokens
from anchorpress.parsing.markdown.parser import parse_markdown
from anchorpress.support.limits import FOOTNOTES, LimitError

KEY = re.compile(r"\[@(\w+)[^\[\]]*\]")


def as_marker(token, _place):
    return [Marker(token.match[1], token.line)]


def parse(text, meaning=as_marker):
    return parse_with_tokens(strip_comments(text), 10, KEY, meaning)


def test_lines_survive_comments_and_tokens_that_span_lines():
    prose = parse("One [@a,\np. 4] and\n<!-- x\ny -->\ntwo [@b].\n\nThree.")
    assert [p for p in pieces(prose) if isinstance(p, Marker)] == [Marker("a", 10), Marker("b", 14)]
    assert prose[1].line == 16


def test_markdown_reads_nothing_into_a_token_and_keeps_the_emphasis_beside_it():
    prose = parse("**Bold.**[@_a_](b)\n\n[@_a_ x]")
    assert prose[0].inlines == (Run("Bold.", STRONG), Marker("_a_", 10), "(b)")


def test_code_and_labels_stay_as_typed_and_the_pieces_follow():
    prose = parse("`x [@a]` [see [@b]](https://example.org/[@c])\n\n```\n[@d]\n```")
    assert list(pieces(prose)) == [
        *(Run("x [@a]", CODE), Marker("a", 10), " "),
        *(Run("see [@b]", 0, "https://example.org/[@c]"), Marker("b", 10)),
        *("[@d]\n", Marker("d", 13)),
    ]


@pytest.mark.parametrize(
    "text",
    ["a [@b] *c [@d]* `[@e]`\n\n    [@f]\n", "\u2e390\u2e39 [@a] \u2e39", "&#x2e39;7&#x2e39; [@a]"],
)
def test_a_token_without_meaning_stays_as_typed(text):
    assert parse(text, lambda *_: None) == parse_markdown(text, 10).prose


def test_too_many_tokens_are_refused():
    with pytest.raises(LimitError, match="20,000"):
        parse("[@a] " * (FOOTNOTES + 1))
