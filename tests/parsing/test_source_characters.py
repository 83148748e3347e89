"""A source's text keeps every character, and its plain form keeps its meaning."""

import re
from html import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from anchorpress.model.prose import FORMULA, Run, pieces, plain_text, walk
from anchorpress.parsing.markdown.parser import parse_markdown
from anchorpress.support.limits import LimitError

from helpers.reviewing import prompts
from helpers.specimens import PUBLICATION, SOURCE
from helpers.vaults import nodes_of, run

# As a converter that escapes nothing leaves them.
WORDS = r"""
2*3*4 2**3**4 x**y**z a*b*c 0.5*(a+b)*h n*(n-1) 12%*3 *.txt *.tar.* file*name* Leser*innen (*) "*"
/usr/*/dir/ src/**/test /*note*/ .*x.* p<0.05* 0.31** snake_case_name __init__.py __FILE__ _a_b_
$2*3*4$ $5\,\%$ $\frac{a_1}{b_2}$ H$_2$O $5 $10.50 US$7 5$/kg $HOME/bin:$PATH ${A}${B} $(CC) $1/$2
C:\Users\*.txt \\server\share \d+\.\d+ 5\,\% \alpha a\/b ~5 ~/notes H~2~O 10^3^ x^2 a==b (a)==(b)
f[0](x) a[i][j] [1] [sic] <persName> </l> <b>bold</b> <br> <3 >= -> & AT&T 100% #4 ½ m³ ~~15~~
3个*4个*5个 3m²*4m²*5 it`s x[[1]] [[:space:]] x%*%y DEB_*_ARCH ‘==’
`quoted' "so" it's 3.5 −3 ±2 a|b {x} words and Wörter 水
"""
AS_TYPED = WORDS.split()
PUNCTUATION = r"""!"#$&'()*+-.:<=>@[\]^_`{|}~"""


def read(text):
    return plain_text(parse_markdown(text, verbatim=True).prose)


@settings(max_examples=1500, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(AS_TYPED), min_size=1, max_size=8))
def test_unescaped_text_is_kept(words):
    text = " ".join(["So", *words])
    assert read(text) == text


@settings(max_examples=1000, deadline=None, derandomize=True)
@given(st.text(f"{PUNCTUATION}ab12 ,;%/ä", min_size=1, max_size=30))
def test_escaped_text_is_kept(text):
    text = " ".join(text.split())
    assert read(re.sub(f"[{re.escape(PUNCTUATION)}]", r"\\\g<0>", text)) == text


@settings(max_examples=1500, deadline=None, derandomize=True)
@given(
    st.lists(st.sampled_from([*"1234567890 .x$", "*", "**", "_", "~~", "==", "\\"]), max_size=14)
)
def test_no_two_numbers_run_together(parts):
    text = "So " + "".join(parts)
    assert re.findall(r"\d+", read(text)) == re.findall(r"\d+", text)


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        (
            "**Bold**, *slanted*, ***both***, _so_ and the *n*th",
            "Bold, slanted, both, so and the nth",
        ),
        ("**12**[^1], *a title*[^b] and ***3%***[^1]", "12[^1], a title[^b] and 3%[^1]"),
        ("**12**[@key], *so*[log]{1}, but 2*3*[^1]", "12[@key], so[log]{1}, but 2*3*[^1]"),
        ("**a**/**b**, *F*7 and 这是**重点**内容", "a/b, F7 and 这是重点内容"),
        (r"2\*3\*4 \$5 \<sup\> &lt;b&gt; a\_b", "2*3*4 $5 <sup> <b> a_b"),
        ("10<sup>3</sup>5, 10<sup>−*n*</sup>, 2<sup>0.5</sup>", "10³5, 10⁻ⁿ, 2^(0.5)"),
        ("H<sub>2</sub>O, x<sub>max</sub>, 2<sup>2<sup>k</sup></sup>", "H₂O, x_(max), 2^(2^(k))"),
        ("[10<sup>3</sup>](https://example.org) and 7<sup>[1](#fn1)</sup>", "10³ and 7¹"),
        ("~~15 **or** 16~~ 12%, ~~[9](nine.md)~~", "~~15 or 16~~ 12%, ~~9~~"),
        ('<sup id="a">3</sup> <sup>open <sub></sub>', '<sup id="a">3</sup> <sup>open <sub></sub>'),
        ("3. Oktober 1990\n\n9. November 1989", "3. Oktober 1990\n9. November 1989"),
        ("2019. A dry year\n\n2020. A wet one", "2019. A dry year\n2020. A wet one"),
        ("1. Open it\n2. Read it", "Open it\nRead it"),
        ("a rise of\n+ 3 points\nfor\n> 50 sites", "a rise of + 3 points for > 50 sites"),
        ("We found:\n- 5 leaks\n- 2 bursts", "We found:\n5 leaks\n2 bursts"),
        ("Type\n> help(x)\n> q()\n# then go", "Type > help(x) > q() # then go"),
        ("It says:\n> Go.\n\nSo ^ab\n> Stay.", "It says:\nGo.\nSo\nStay."),
        (
            "~~~ Part 2: 450 ~~~\n\nIf (a ==b) or (c== d)",
            "~~~ Part 2: 450 ~~~\nIf (a ==b) or (c== d)",
        ),
        (
            "In 2024[[1]](#footnote-20)<sup>[[2]](#endnote-3)</sup> un**believ**able",
            "In 2024⁽¹⁾⁽²⁾ unbelievable",
        ),
        (r"$\\frac{1}{2}\_{a}$ $\sum\_{i}x\*2$ $a\_b$", r"$\frac{1}{2}_{a}$ $\sum_{i}x*2$ $a\_b$"),
        ("<table><tr><td>*a* \\* $x_1$</td></tr></table>", "*a* \\* $x_1$"),
        (">50% of sites", ">50% of sites"),
        ("x\n=\n5\n-\ny", "x = 5 - y"),
        ("make \\\nall", "make \\ all"),
        ("$$\na\n- b\n\n= c\n$$", "$$ a - b = c $$"),
    ],
)
def test_the_plain_form(typed, plain):
    assert read(typed) == plain


@pytest.mark.parametrize("verbatim", [True, False])
@pytest.mark.parametrize(
    ("typed", "formulas"),
    [
        ("$5 and $10, or $5-$10, US$5 and A$7, 5$ or 10$, $5 and 10$ more", []),
        ("It was $40m.[^2] All are in US$.[^1]", []),
        ("Cost ($) and tax ($) rose. In ($)[[a|b]]($), $$[[a]]$$ or $[a](note.md)$", []),
        ("Use ${a}${name} or <b>$</b> and <i>$</i>", []),
        ("$HOME/bin:$PATH, `$a$` and \\$b$", []),
        ("It costs $5 where $x<y$ and $10 otherwise.", ["$x<y$"]),
        ("CO$_2$ at $\\pm$5, $2x$", ["$_2$", "$\\pm$", "$2x$"]),
        ("> $$\n> a\n> + b\n> $$", ["$$ a + b $$"]),
        ("- $$\n  a\n  - b\n  $$", ["$$ a - b $$"]),
        ("```\n$$\n```\n\nText $$", []),
        ("| a | b |\n|-|-|\n| $x | y$ |\n| $z$ | $5 |", ["$z$"]),
    ],
)
def test_what_is_a_formula(typed, formulas, verbatim):
    found = pieces(parse_markdown(typed, verbatim=verbatim).prose)
    assert [p.text for p in found if isinstance(p, Run) and p.style & FORMULA] == formulas


TABLES = {
    '<table>\n<caption>Use</caption>\n<colgroup>\n<col width="33%" />\n</colgroup>\n<thead>\n'
    '<tr class="header">\n<th>Site</th>\n<th>m<sup>3</sup></th>\n</tr>\n</thead>\n<tbody>\n<tr>\n'
    "<td><p>North</p>\n<p><strong>pier</strong></p></td>\n<td><del>15</del> 12</td>\n</tr>\n"
    "</tbody>\n</table>": "Use\nSite | m³\nNorth\npier | ~~15~~ 12",
    '<html><body><table><tr><td colspan="2">A</td><td>B</td></tr><tr><td rowspan=2>1<td>2<td>3'
    "<tr><td>5<td>6</table></body></html>": "A |  | B\n1 | 2 | 3\n | 5 | 6",
    "<TABLE>\n\n    <TR><TD>a &amp; b</TD></TR>\n\n    <TR><TD>-2</TD></TR>\n</TABLE>": "a & b\n-2",
    "<table><tr><td><img src=x> <note>n</note></td></tr></table>": "<img src=x> <note>n</note>",
}
NO_TABLES = [
    "<table><row><cell>1</cell></row></table>",
    "<table><tr><td>never closed",
    "<table>stray<tr><td>1</td></tr></table>",
    "<table><tr><td><table><tr><td>1</td></tr></table></td></tr></table>",
]


@pytest.mark.parametrize("typed", TABLES)
def test_an_html_table(typed):
    (block,) = parse_markdown(f"{typed}\n\n^t1", verbatim=True).prose
    assert (block.anchor, plain_text((block,))) == ("t1", TABLES[typed])
    assert "table" in [inner.kind for inner in walk([block])]


@pytest.mark.parametrize("typed", NO_TABLES)
def test_other_xml_stays_text(typed):
    assert read(typed) == typed


def test_an_id_under_a_list_names_all_of_it_whatever_its_numbers():
    (block,) = parse_markdown("1. A\n2. B\n4. C\n\n^w2", verbatim=True).prose
    assert (block.anchor, plain_text((block,))) == ("w2", "1. A\n2. B\n4. C")


def test_merged_cells_cannot_fill_the_memory():
    with pytest.raises(LimitError, match="more cells"):
        read("<table>" + "<tr><td colspan=9999>1" * 50 + "</table>")


def test_a_dead_wikilink_is_the_sources_text(vault):
    typed = "If [[ -f a ]], see [[docs/setup|the notes]] and ![[plan]]."
    vault.edit(SOURCE, "The crews logged 14 leaks in 2025, against 9 in the year before.", typed)
    assert typed in [node.get("text") for node in nodes_of(vault.build()).values()]


def test_page_bundle_search_and_prompt_agree(vault):
    typed = r"Use is 2*3*4 or $5\,\%$ in /usr/*/dir/ and /opt/*/dir/, 10<sup>3</sup> ~~15~~ 12."
    plain = typed.replace("<sup>3</sup>", "³")
    vault.edit(SOURCE, "The crews logged 14 leaks in 2025, against 9 in the year before.", typed)
    vault.edit(PUBLICATION, "Wherever meters went in, leaks grew rarer.", typed)
    site = vault.build("--no-computations")
    texts = [node.get("text") for node in nodes_of(site).values()]
    assert texts.count(plain) == 2
    assert sum(plain in prompt["prompt"] for prompt in prompts(vault)) == 2
    page = (site / "chapters/01-findings.html").read_text("utf-8")
    for shown in ("2*3*4", r">5\,\%</annotation>", escape("/usr/*/dir/ and /opt/*/dir/")):
        assert page.count(shown) >= 2
    assert "10<sup>3</sup> <del data-struck>15</del> 12." in page
    run("verify", site, "--vault", vault.root, "--no-computations", expect=0)
