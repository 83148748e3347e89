"""A mark covers its words in any formatting, and leaves the text as it is."""

import re
from itertools import combinations_with_replacement

import pytest

from anchorpress.bundle import schema
from anchorpress.commands.verify.html_tree import parse, squeeze, visible_text, with_class
from anchorpress.commands.verify.marked_words import shows_marks
from anchorpress.emit.interface_text import text_for
from anchorpress.emit.site.render.marked_prose import MarkedWriter
from anchorpress.emit.site.render.node_marks import text_marks
from anchorpress.model.nodes import Node
from anchorpress.model.originals import Comparison, Difference
from anchorpress.model.prose import plain_text
from anchorpress.parsing.markdown.parser import parse_markdown

TEXTS = [
    "The **mode is *0777*** and `chmod a <b>` sets it, it is said.",
    "See [the manual page](https://example.org/a) or https://example.org/b_c now.",
    "It was ~~not at all~~ the the case  \nafter 10<sup>3</sup> and H<sub>2</sub>O, $a^2$ too.",
    "- one item\n  - one inner item\n- ![a cat](https://example.org/c.png) one more",
    "| a | b a |\n|---|---|\n| **1** | |\n| \\| | 1 |",
    "```\nif a:\n    b  = a < 1\n```",
    "> [!note] A title\n> Its words\n>\n> and more",
]


def box_of(edition, prose, span):
    text = plain_text(prose)
    comparison = Comparison(outcome="differs", differences=(Difference(text[slice(*span)], span),))
    node = Node(id="a", kind="passage", owner="a", text=text, original=comparison)
    words = text_for("en", "vault")
    writer = MarkedWriter(edition, words, own_text=False)
    with writer.marking(text, text_marks(node, words)):
        html = writer.html(prose)
    return parse(f"<div>{html}</div>").find(".//div")


@pytest.mark.parametrize("typed", TEXTS)
def test_every_run_of_words(example_edition, typed):
    prose = parse_markdown(typed, verbatim=True).prose
    text = plain_text(prose)
    words = [found.span() for found in re.finditer(r"\$.*\$|a cat|[^\s|~]+", text)]
    for (start, _), (_, end) in combinations_with_replacement(words, 2):
        box, ours = box_of(example_edition, prose, (start, end)), text[start:end]
        assert visible_text(box) == squeeze(text)
        marked = "".join(map(visible_text, with_class(box, "ap-differs")))
        assert re.sub("[|~]", "", marked) == re.sub("[|~]", "", squeeze(ours))
        difference = schema.DifferenceRecord(ours=ours, span=(start, end))
        original = schema.OriginalRecord(outcome="differs", differences=(difference,))
        node = schema.Node(id="a", kind="passage", url="", text=text, original=original)
        assert shows_marks(box, node), ours


def test_a_mark_within_an_address_leaves_the_link_whole(example_edition):
    prose = parse_markdown("At https://example.org/2024 now", verbatim=True).prose
    (link,) = box_of(example_edition, prose, (23, 27)).iter("a")
    assert (link.get("href"), link.findtext("mark")) == ("https://example.org/2024", "2024")
