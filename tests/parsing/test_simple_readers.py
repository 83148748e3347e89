"""The readers of simple Markdown and YAML give what the parsers give, or give up.

ANCHORPRESS_FUZZ=50 makes a run fifty times as long.
"""

import os
import random
import string

import pytest

from anchorpress.parsing import simple_yaml
from anchorpress.parsing.frontmatter import split_document
from anchorpress.parsing.markdown import parser, simple_notes
from anchorpress.parsing.yaml_values import read_values

from helpers.vaults import EXAMPLE

ROUNDS = 4000 * int(os.environ.get("ANCHORPRESS_FUZZ", "1"))
SIGNS = [*string.punctuation, *" \n\t\r\0\x0b\x0c\x1c\x85\xa0\u2003\u2028\u200b\ufeff\u2e00"]
SIGNS += [*"é水²½ª٣“”’«§–—：•🙂", "  ", "1.", "1)", "12", "x", "\n\n"]

LINE_STARTS = ["", "", "", "- ", "- ", "# ", "### ", "  > ", "[^1]: ", "[^Ab]: "]
PHRASES = ["word", "Two words", " ", ". ", '"So" (a, p. 1)', "a_b", "[[a]]", "[[x/a_b.md#^s1|it]]"]
PHRASES += ["[[#Head]]", "[[a| b ]]", "`code`", "`a [[b]] ^c`", "[^1]", "[^aB]", "3 m", "R&D"]
PHRASES += ["**Term (T)**", " *so* ", " **a b**: ", " $5", "$1.20 or $3 "]
MARKUP = [
    "[[",
    "]]",
    "[^",
    "]:",
    "](x)",
    "![[",
    " ^",
    " ^x",
    "&amp;",
    "==",
    "---",
    "- ",
    "> ",
    " #",
]
MARKUP += ["*", "**", " $", "$$", "$x$"]
MARKUP += ["``", "[x]", "[!note]", "| a |", "-|-", "    ", ".png", "http://a.b", "%41", "[ ] "]

KEYS = ["type", "a", "b-c", "d_e", "no", "F1", "g", "h"]
VALUES = ["word", "two words", "2026-01-05", '"[[a#^b|c]]"', '""', '" a: b #c "', "[]", '["a", ""]']
VALUES += ["https://a.b/c?d=e", "CC0-1.0", "true", "null", "Größe (2)", "12:30", "a - b"]
SLIPS = [": ", " #", "- ", "[[a]]", "[a]", "{}", "&a ", "!a ", "~", "---", "...", " = ", "\\n"]


def slipped(text, chance, slips):
    for _ in range(chance.choice((0, 1, 1, 2, 3))):
        start = chance.randint(0, len(text))
        text = text[:start] + chance.choice(slips) + text[start + (chance.random() < 0.2) :]
    return text


def some_markdown(chance):
    lines = (
        chance.choice(LINE_STARTS)
        + "".join(chance.choices(PHRASES, k=chance.randint(1, 3)))
        + chance.choice(("", "", " ^a1", " ^2"))
        + chance.choice(("\n", "\n\n", "\n\n", '\n  > "Quoted" (a)\n'))
        for _ in range(chance.randint(1, 3))
    )
    text = "".join(lines)
    return slipped(text if chance.random() < 0.8 else text.rstrip(), chance, SIGNS + MARKUP)


def some_yaml(chance):
    lines = [""]
    for key in chance.sample(KEYS, chance.randint(1, 3)):
        margin = " " * chance.choice((0, 2, 2, 4))
        lead = chance.choice(("", f"{margin}- ", f"{margin}{{}}: "))
        lines.append(f"{key}:" if lead else f"{key}: {chance.choice(VALUES)}")
        for _ in range(chance.randint(0, 3) if lead else 0):
            lines.append(lead.format(chance.choice(KEYS)) + chance.choice(VALUES))
    return slipped("\n".join([*lines, ""]), chance, SIGNS + SLIPS)


@pytest.mark.parametrize(("markers", "verbatim"), [(False, False), (True, False), (False, True)])
def test_simple_markdown_is_read_as_the_parser_reads_it(monkeypatch, markers, verbatim):
    monkeypatch.setattr(parser, "read_simple", lambda *_, **__: None)
    chance, taken = random.Random(f"{markers} {verbatim}"), 0
    for text in (some_markdown(chance) for _ in range(ROUNDS * 4)):
        if simple := simple_notes.read_simple(text, 7, markers=markers, verbatim=verbatim):
            parsed = parser.parse_markdown(text, 7, markers=markers, verbatim=verbatim)
            assert simple == parsed, text
            taken += 1
    assert taken > ROUNDS / 20


def test_simple_yaml_is_read_as_the_parser_reads_it():
    chance, taken = random.Random("yaml"), 0
    for text in (some_yaml(chance) for _ in range(ROUNDS * 2)):
        if simple := simple_yaml.read_simple(text, 7):
            assert (simple, []) == read_values(text, 7), text
            assert list(simple.mapping) == list(read_values(text, 7)[0].mapping)
            taken += 1
    assert taken > ROUNDS / 20


def test_most_of_the_example_is_simple():
    texts = [file.read_text("utf-8") for file in EXAMPLE.glob("30_assertions/*.md")]
    headers = [simple_yaml.read_simple(text.split("---")[1], 1) for text in texts]
    bodies = [
        simple_notes.read_simple(split_document(text).body, 1, markers=False, verbatim=False)
        for text in texts
    ]
    assert headers.count(None) + bodies.count(None) < len(texts) / 2
