import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from anchorpress.model.prose import plain_text
from anchorpress.support.errors import AnchorpressError

from helpers.conversions import body_of, converted, note_of, passages_in


def given_as(markdown, original="Any text."):
    return converted(original, "a.txt", markdown=markdown)


@pytest.mark.parametrize(
    ("markdown", "body"),
    [
        ("Use *fell*  \nin May. \n", "Use *fell*  \nin May. ^b1 \n"),
        ("\ufeffA.\r\n\r\nB.", "A. ^b1\n\nB. ^b2\n"),
        ("* A\n  more\n  1. B\n* C", "* A\n  more ^b1\n  1. B ^b2\n* C ^b3\n"),
        ("> A\n>\n> B\n\n[^1]: C", "> A ^b1\n>\n> B ^b2\n\n[^1]: C ^b3\n"),
        ("a | b\n-|-\n1 | 2\n| 3 |", "a | b\n-|-\n1 | 2 | ^b1\n| 3 | | ^b2\n"),
        ("```\nx ^y\n```\nA", "```\nx ^y\n```\n\n^b1\n\nA ^b2\n"),
        ("A\n\n```\nnever closed", "A ^b1\n\n```\nnever closed\n"),
        (
            "## H\n\n![alt](a.png)\n\n---\n\n<div>\n\nA",
            "## H\n\n![alt](a.png)\n\n---\n\n<div>\n\nA ^b1\n",
        ),
        ("A\n\nB ^B1\n\nC\n\n^b2\n\nD", "A ^b3\n\nB ^B1\n\nC\n\n^b2\n\nD ^b4\n"),
        ("---\n\nA\n\n---\nB", "---\n\nA ^b1\n\n---\nB ^b2\n"),
        ("A [[1|2]] ![b](c.png)", "A \\[\\[1|2]] ^b1 \n"),
        ("A ^x\n\nB ^x", "A ^x\n\nB ^b1\n"),
        ("a | b\n-|-\n1 | 2\n3 | 4\n\n^t", "a | b\n-|-\n1 | 2\n3 | 4\n\n^t\n"),
    ],
)
def test_only_ids_are_added(markdown, body):
    assert given_as(markdown).body == body


PIECES = [
    *("Use *fell*", "- an item", "  - below", "2. second", "> quoted", "## Part", "", "", ""),
    *("| a | b |\n|---|---|\n| 1 | 2 |\n| 3 | 4 |\n", "```\ncode\n```", "    indented", "---"),
    *("[^1]: A note", "$$\nx^2\n$$", "-", "<table><tr><td>a</td></tr></table>\n", "x^2"),
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=7))
def test_the_ids_change_no_word_and_each_names_a_passage(lines):
    markdown = "\n".join(["First.", "", *lines])
    body = given_as(markdown).body
    assert plain_text(note_of(body).body).split() == plain_text(note_of(markdown).body).split()
    added = re.findall(r"\^(b\d+)", body)
    assert [p.id.rpartition("^")[2] for p in passages_in(body) if p.text] == added
    assert given_as(body).body == body


@pytest.mark.parametrize(
    ("markdown", "title", "body"),
    [
        ("---\ntitle: T\n---\n# *Water* use\n\nA", "Water use", "A ^b1\n"),
        ("Use\n===\nA\n\n# Cost\n\nSites\n---\nB", "Use", "A ^b1\n\n## Cost\n\n### Sites\nB ^b2\n"),
        ("A\n# Use\nB", "Use", "A ^b1\n\nB ^b2\n"),
        ("---\ntitle: T\n---\n# Use\nA\n# Cost", "T", "## Use\nA ^b1\n## Cost\n"),
        ("## Use\n\n# Cost\nA", None, "## Use\n\n## Cost\nA ^b1\n"),
    ],
)
def test_the_body_has_no_heading_of_the_first_level(markdown, title, body):
    result = given_as(markdown)
    assert (result.title, result.body) == (title, body)


def test_an_original_in_markdown_loses_its_comments_and_frontmatter():
    markdown = "---\nconfidential: true\n---\nUse %%ask%% fell.\n\n<!-- image -->\n`<!-- a -->`\n"
    assert body_of(markdown, "a.md") == "Use fell. ^b1\n\n`<!-- a -->` ^b2\n"
    assert converted(markdown, "a.md").warnings == (
        "Pictures were left out.",
        "Comments in the Markdown were left out.",
    )


def test_marks_that_the_original_shows_are_no_comment():
    original = "Type %%name%% or <!-- this -->.\n\nAs in <!-- code -->"
    markdown = "Type %%name%% or <!-- this -->. <!-- mine -->\n\n    As in <!-- code -->"
    assert [passage.text for passage in passages_in(given_as(markdown, original).body)] == [
        *("Type %%name%% or <!-- this -->.", "As in <!-- code -->")
    ]


def test_a_comment_that_never_closes_takes_no_text_with_it():
    result = given_as("A <!-- mine --> B\n\nC <!-- D\n\nE")
    assert [passage.text for passage in passages_in(result.body)] == ["A B", "C <!-- D", "E"]
    assert "never closed" in result.warnings[0]


def test_comment_marks_that_can_be_paired_in_two_ways_are_refused():
    with pytest.raises(AnchorpressError, match="do not pair up"):
        given_as("A %% one %% two %% three\n\nB")


def test_an_arrow_after_a_comment_is_text():
    assert given_as("<!-- mine -->\nA -->\n").body == "A --> ^b1\n"


def test_markdown_without_text_is_refused():
    with pytest.raises(AnchorpressError, match="The Markdown has no text"):
        given_as("# Title\n\n<!-- image -->\n")
