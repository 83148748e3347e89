"""Markup that a lenient parser and a browser read differently.

Each case gives the text that a browser shows in the element `x`, without white space.
"""

TRICKY_MARKUP = {
    "a slash closes no span": ('<p id="x">a<span hidden/>b</p>', "a"),
    "a block ends a paragraph": ('<p id="x">a<div>b</div>c</p>', "a"),
    "an item ends an item": ('<ul><li id="x">a<li>b</li>c</li></ul>', "a"),
    "a link ends a link": ('<a id="x" href="1">a<a href="2">b</a>c</a>', "a"),
    "formatting is reopened": ('<p><b hidden>a</p><p id="x">b</p>', ""),
    "text leaves a table": ('<div id="x"><table hidden>a<tr><td>b</table>c</div>', "ac"),
    "a cell needs a table": ('<p id="x">a<td hidden>b</td></p>', "ab"),
    "an end tag stops at a block": ('<span id="x">a<div>b</span>c</div>', "abc"),
    "HTML leaves SVG": ('<div id="x">a<svg><style><p>b</p></style></svg></div>', "ab"),
    "a comment ends early": ('<p id="x">a<!-->b<!-- --!>c--></p>', "abc-->"),
    "a script ends late": ('<p id="x">a<script><!--<script></script>b</script>c</p>', "ac"),
    "noscript ends early": ('<noscript><!--</noscript><p id="x">a</p>--></noscript>', "a"),
    "a frame's text is not shown": ('<p id="x">a<iframe>b</iframe><noembed>c</noembed></p>', "a"),
    "text after the end": ('<p id="x">a</body></html>b', "ab"),
    "the first attribute counts": ('<p id="y" id="x">a</p><p id="x" ID="y">b</p>', "b"),
}


def page_with(markup):
    return f"<!doctype html><html><head><title>Page</title></head><body>{markup}</body></html>"
