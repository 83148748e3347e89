"""The quick way to read a page gives the tree that Python's parser gives."""

from hypothesis import example, given
from hypothesis import strategies as st

from anchorpress.commands.verify.parsing import parse_any, parse_plain

PIECES = [
    *("<p>", "</p>", "<b>", "</b>", "<br>", "<br/>", "<i/>", "<script>", "</script>", "<title>"),
    *("</title>", '<a id="x" ID="y" hidden>', "<a id='x'>", '<a title="&lt;>">', "</a>", "<P>"),
    *("<!-- ", " -->", "<", ">", "&amp;", "&amp", "words", "\n", "<!DOCTYPE html>"),
]


def shape(root):
    return [(e.tag, e.attrib, e.text or "", e.tail or "", len(e)) for e in root.iter()]


def test_our_own_pages_are_plain(example_site):
    for file in example_site.rglob("*.html"):
        html = file.read_text("utf-8")
        assert shape(parse_plain(html)) == shape(parse_any(html))


@given(st.lists(st.sampled_from(PIECES), max_size=6).map("".join))
@example('<script>"<p>"</script>')
@example("<!-- <p> -->")
@example("<script>&amp;</script>&amp;")
def test_any_other_page_is_read_alike_or_left_to_the_parser(html):
    root = parse_plain(html)
    assert root is None or shape(root) == shape(parse_any(html))
