"""Plain text and Markdown, and the numbers of lists."""

import pytest

from anchorpress.originals.readers.numerals import numeral

from helpers.documents import cells, lines, read


@pytest.mark.parametrize("content", ["é *a*\n\nb\n", "\ufeffé *a*\r\n\r\nb\r\n", "é *a*\r\rb"])
def test_plain_text_has_a_segment_for_each_line(content):
    assert lines(content, "a.txt") == ["é *a*", "", "b"]
    assert read(content, "a.txt").pages == ()


def test_form_feeds_part_pages():
    document = read("one\n\f\fthree\n\f", "a.txt")
    assert [(s.text, s.page) for s in document.segments] == [("one", 1), ("three", 3)]
    assert [page.label for page in document.pages] == ["1", "2", "3"]


def test_markdown_gives_its_rendered_words():
    text = (
        "---\ntitle: T\n---\n# Head\n\nA **bold** [link](https://example.org)[^n] and\n"
        "10<sup>3</sup> ~~old~~ $\\alpha$<!-- no -->![no](a.png)\n\n[^n]: Note\n\n3. x\n4. y\n"
    )
    expected = ["Head", "A bold link*{n} and 10^{3} ~{old} α", "3. x", "4. y", "*{n} Note"]
    assert lines(text, "a.md") == lines(text.replace("\n", "\r\n"), "a.md") == expected


def test_a_markdown_table_has_cells():
    found = cells("| a | b |\n|---|---|\n| | 2 |\n", "a.md")
    assert [cell[:4] for cell in found] == [
        *(("a", 0, 0, 0), ("b", 0, 0, 1), ("", 0, 1, 0), ("2", 0, 1, 1))
    ]


@pytest.mark.parametrize(
    ("number", "first", "expected"),
    [
        *((7, "01", "07"), (12, "1st", "12th"), (22, "1st", "22nd"), (1994, "I", "MCMXCIV")),
        *((28, "a", "ab"), (3, "А", "В"), (12, "一", "十二"), (205, "一", "二百零五")),
        *((10**12, "i", "1000000000000"), (3, "?", ""), (3, "", "")),
    ],
)
def test_numerals(number, first, expected):
    assert numeral(number, first) == expected
