import textwrap

import pytest

from helpers.conversions import body_of, converted, passages_in

FIRST = (
    "The board met in the spring to review the use of water. It found that use had fallen "
    "at each of the sites where a meter had been fitted, and most of all in the north."
)
SECOND = "Leaks were mended at two of the sites, which may explain a part of the fall in the year."


def texts(content, name="a.txt", **options):
    return [passage.text for passage in passages_in(body_of(content, name, **options))]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("between", ["\n\n", "\n"])
@pytest.mark.parametrize("width", [50, 72, 999])
def test_a_paragraph_is_one_passage_however_it_is_wrapped(width, between, line_end):
    text = between.join(textwrap.fill(paragraph, width) for paragraph in (FIRST, SECOND, FIRST))
    assert texts(text.replace("\n", line_end)) == [FIRST, SECOND, FIRST]


def test_lines_are_joined_without_changing_a_word():
    text = (
        "A well-\nknown\nverse\n\n水の使用量は\n減った。\n\nThe sum was 5\n- 3 in all, as we said."
    )
    assert texts(text) == [
        "A well-known verse",
        "水の使用量は減った。",
        "The sum was 5",
        "- 3 in all, as we said.",
    ]


def test_typed_headings_lists_and_tables_keep_their_form():
    text = (
        "Water use\n=========\n\nSites\n-----\nWe saw:\n* the north, which\n  is dry\n"
        "  - its well\n* the south\n\n--------\n\nSite     Use\nNorth    120\n"
    )
    assert converted(text, "a.txt").title == "Water use"
    assert body_of(text, "a.txt") == (
        "## Sites\n\nWe saw: ^b1\n\n- the north, which is dry ^b2\n  - its well ^b3\n"
        "- the south ^b4\n\n```\nSite     Use\nNorth    120\n```\n\n^b5\n"
    )


def test_each_speaker_has_a_passage():
    assert texts("Minutes\n\nChair: Did use\nfall?\nClerk: It did.\n") == [
        *("Minutes", "Chair: Did use fall?", "Clerk: It did.")
    ]


def test_pages_lose_their_heads_and_numbers_but_not_their_headings():
    bodies = ["Use fell at each\nof the sites where", "a meter was fitted.", "Leaks were mended."]
    pages = [f"Water report\n\n{body}\n\n{n}\n" for n, body in enumerate(bodies, 1)]
    text = "\f".join([*pages, "Appendix\n\nNothing more.\n\n4\n"])
    assert texts(text) == [
        "Use fell at each of the sites where a meter was fitted.",
        *("Leaks were mended.", "Appendix", "Nothing more."),
    ]
    assert texts(text, pages="3") == ["Leaks were mended."]


@pytest.mark.parametrize("name", ["a.log", "a.txt"])
def test_each_entry_of_a_log_is_a_passage(name):
    entries = [f"2026-02-0{day} 10:00:00 pump_{day} [ok]" for day in (1, 2, 3)]
    entries[1] += "\nTraceback:\n  in <main>"
    assert texts("\n".join(entries), name) == entries


def test_a_log_without_times_has_a_passage_to_a_line():
    assert texts("started\nstopped\n", "a.log") == ["started", "stopped"]


def test_subtitles_give_their_words_without_times_or_notes():
    vtt = (
        "WEBVTT\n\nNOTE ask the clerk\n\nSTYLE\n::cue {}\n\nintro\n00:01.000 --> 00:04.000 line:0\n"
        "Use fell\nin May.\n\n00:05.000 --> 00:06.000\n<v Chair>By 12%?</v>\n"
    )
    srt = (
        "1\n00:00:01,000 --> 00:00:04,000\n<i>Use fell</i>\n"
        "2\n00:00:05,000 --> 00:00:06,000\nYes.\n"
    )
    assert texts(vtt, "a.vtt") == ["Use fell in May.", "<v Chair>By 12%?"]
    assert texts(srt, "a.srt") == ["Use fell", "Yes."]
