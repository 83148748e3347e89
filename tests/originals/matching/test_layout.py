"""The text may go on past what stands apart from it, and past nothing else."""

import pypdfium2 as pdfium
import pytest

from anchorpress.originals.document import Box, Document, Page, Segment
from anchorpress.originals.matching.finder import Finder
from anchorpress.originals.readers.plain_text import read_text

from helpers.pdfs import Text, find, finder_of, pdf_of, words_of

FIRST = [
    "The crews walked every main in the district and",
    "were told by the operator that they must",
    "not under any circumstances",
]
SECOND = [
    "other than a burst",
    "close a valve without a written order from",
    "the engineer on duty.",
]
WHOLE = " ".join(FIRST + SECOND)


def block(lines, **place):
    return Text("\n".join(lines), **place)


def page(number, *body):
    return [
        Text("Leak survey of the northern district", top=40),
        *body,
        Text(str(number), top=800, left=290),
    ]


NOTE = Text(
    "^1^ Counted from the day of the report, and not\nfrom the day of the leak.", top=760, size=8
)
FIGURE = [
    Text("40\n20\n0", top=100, left=90, size=7),
    Text("Figure 2. Leaks by month, with those that\nwere found by night.", top=200),
]


def by_line(*columns):
    return [
        Text(line, top=100 + 12 * n, left=60 + 260 * c)
        for n, row in enumerate(zip(*columns, strict=True))
        for c, line in enumerate(row)
    ]


LAYOUTS = {
    "one block": [[block(FIRST + SECOND)]],
    "page end": [page(11, block(FIRST, top=700), NOTE), page(12, block(SECOND))],
    "footnote in the text's size": [
        page(11, block(FIRST, top=690), NOTE._replace(size=10)),
        page(12, block(SECOND)),
    ],
    "figure at the head of the page": [
        page(11, block(FIRST, top=700)),
        page(12, *FIGURE, block(SECOND, top=260)),
    ],
    "page of figures": [
        page(11, block(FIRST, top=700)),
        page(12, *FIGURE),
        page(13, block(SECOND)),
    ],
    "round a figure": [[block(FIRST, top=40), *FIGURE, block(SECOND, top=260)]],
    "columns": [page(11, block(FIRST, top=700), NOTE, block(SECOND, left=320))],
    "columns, the second drawn first": [page(11, block(SECOND, left=320), block(FIRST, top=700))],
    "columns, drawn line by line": [by_line(FIRST, SECOND)],
    "beside another column": [by_line(FIRST + SECOND, ["Other words that stand here"] * 6)],
    "numbered lines": [
        [
            t
            for n, line in enumerate(FIRST + SECOND)
            for t in (Text(str(n + 1), 100 + 12 * n, 30), Text(line, 100 + 12 * n))
        ]
    ],
}


@pytest.fixture(scope="module", params=LAYOUTS)
def finder(request):
    return finder_of(*LAYOUTS[request.param])


def test_a_passage_is_found(finder):
    assert find(finder, WHOLE).outcome == "found"


def test_a_passage_may_start_or_end_at_any_word(finder):
    words = WHOLE.split()
    for cut in range(3, len(words) - 2):
        assert find(finder, " ".join(words[cut:])).outcome == "found", words[cut:]
        assert find(finder, " ".join(words[:cut])).outcome == "found", words[:cut]


def test_no_word_can_be_dropped(finder):
    words = WHOLE.split()
    for cut in range(1, len(words) - 1):
        assert find(finder, " ".join(words[:cut] + words[cut + 1 :])).outcome == "differs", words[
            cut
        ]


@pytest.mark.parametrize("line", [*FIRST[1:], *SECOND[:-1]])
def test_no_whole_line_can_be_dropped(finder, line):
    assert find(finder, WHOLE.replace(f"{line} ", "")).outcome == "differs"


def test_a_difference_after_the_break_is_named_alone(finder):
    assert words_of(find(finder, WHOLE.replace("written", "spoken"))) == [("spoken", "written")]


def test_a_paragraph_at_a_pages_end_or_head_cannot_be_dropped():
    one, two, three = (
        "The works were shut in May.",
        "That was never the cause of it.",
        "The night flow fell at once.",
    )
    for pages in (
        (page(1, Text(one, top=680), Text(two, top=710)), page(2, Text(three))),
        (page(1, Text(one, top=700)), page(2, Text(two), Text(three, top=130))),
        ([Text(one, top=700)], [Text(two), Text(three, top=130)]),
        (page(1, Text(one), Text(two, top=130), Text(three, top=160)),),
        (page(1, Text(one), Text(two, top=130, size=8), Text(three, top=160)),),
        (page(1, Text(one, top=700), Text(two, left=320)), page(2, Text(three))),
    ):
        finder = finder_of(*pages)
        assert find(finder, f"{one} {two} {three}").outcome == "found"
        assert find(finder, f"{one} {three}").outcome == "differs"


def test_a_numbered_clause_or_a_lists_item_at_a_pages_end_cannot_be_dropped():
    clauses = [
        "1. The tenant pays the rent;",
        "2. The tenant pays for no repairs;",
        "3. The owner insures it",
    ]
    finder = finder_of(
        page(1, Text(clauses[0], 680), Text(clauses[1], 710)), page(2, Text(clauses[2]))
    )
    assert find(finder, "\n\n".join(clauses)).outcome == "found"
    assert find(finder, "\n\n".join(clauses[::2])).outcome == "differs"


def test_a_number_alone_on_a_pages_last_line_is_no_page_number():
    finder = finder_of(
        [Text("The crews have found and mended\n61", 700)], [Text("leaks in the north.")]
    )
    assert find(finder, "The crews have found and mended 61 leaks in the north.").outcome == "found"
    assert find(finder, "The crews have found and mended leaks in the north.").outcome == "differs"


def test_a_stretched_space_is_no_gutter():
    finder = finder_of(
        [
            Text(
                "The operator told all of the crews that they must\n"
                "never close it and that they must"
            ),
            Text("not", 112, 250),
            Text("open the valves without an order from the office.", 124),
        ]
    )
    assert find(finder, "never close it and that they must not open the valves").outcome == "found"
    assert find(finder, "never close it and that they must open the valves").outcome == "differs"


def test_a_copy_that_kept_the_running_head_is_the_originals_text():
    finder = finder_of(*LAYOUTS["page of figures"][::2])
    kept = " ".join([*FIRST, "11 Leak survey of the northern district", *SECOND])
    assert find(finder, kept).outcome == "found"


def test_a_word_may_be_parted_by_a_pages_end():
    finder = finder_of(
        page(1, Text("The old meters under-regis-", top=700), NOTE),
        page(2, Text("ter by 4 per cent.")),
    )
    assert find(finder, "The old meters under-register by 4 per cent.").pages == (1, 2)


def test_pages_are_counted_and_labelled_as_printed():
    match = find(finder_of(*LAYOUTS["page of figures"]), WHOLE)
    assert (match.pages, match.labels) == ((1, 3), ("11", "13"))


def test_a_text_that_stands_twice_is_taken_on_the_page_that_it_names():
    finder = finder_of(*(page(number, block(FIRST)) for number in (11, 12, 13)))
    assert find(finder, FIRST[0]).labels == ("11",)
    assert find(finder, FIRST[0], quotation=True, pages=("13",)).labels == ("13",)


def characters(pages, markdown, **sought):
    texts = [p.get_textpage().get_text_range() for p in pdfium.PdfDocument(pdf_of(*pages))]
    match = find(finder_of(*pages), markdown, **sought)
    runs = (texts[run.page - 1][run.start : run.end].strip() for run in match.characters)
    return list(filter(None, runs))


def test_the_characters_are_the_passages_own():
    assert characters(LAYOUTS["page end"], WHOLE) == FIRST + SECOND
    assert characters(LAYOUTS["beside another column"], WHOLE) == FIRST + SECOND
    line = [[Text("Before it (so they say). “Leaks^4^ fell,” they said, at last. After it.")]]
    assert characters(line, '"Leaks fell," they said') == ["“Leaks", "fell,” they said"]
    assert characters(line, "they said […] After it.", quotation=True) == ["they said", "After it."]


@pytest.mark.parametrize(
    ("printed", "copy", "shown"),
    [
        ("Leaks fell.^4^ So it was.", "Leaks fell. 4 So it was.", "Leaksfell.4Soitwas."),
        ("Leaks fell^4^ at last.", "Leaks fell⁴ at last.", "Leaksfell4atlast."),
        ("Leaks fell^4^ at last.", "Leaks fell⁷ at last.", "Leaksfellatlast."),
        ("So. [...] Leaks fell. Yes.", "[...] Leaks fell.", "[...]Leaksfell."),
        ("It is a hyphen (U+002D\n-). Yes.", "It is a hyphen (U+002D -).", "Itisahyphen(U+002D-)."),
    ],
)
def test_the_characters_lack_nothing_that_the_copy_has(printed, copy, shown):
    assert "".join("".join(characters([[Text(printed)]], copy)).split()) == shown


def test_a_copy_covers_its_original_only_if_it_holds_every_word():
    title = "Leak survey of the northern district"
    finder = finder_of(*LAYOUTS["page end"])
    texts = [title, WHOLE, "Counted from the day of the report, and not from the day of the leak."]
    matches = [find(finder, text) for text in texts]
    assert finder.is_covered_by(matches)
    for left_out in range(3):
        assert not finder.is_covered_by(matches[:left_out] + matches[left_out + 1 :])
    assert not finder.is_covered_by(
        [matches[0], find(finder, WHOLE.removesuffix(" duty.")), matches[2]]
    )


@pytest.mark.parametrize(
    ("beside", "covered"),
    [
        (Text("1.", left=30), True),
        (Text("Page 1 of 1", top=815), True),
        (Text("0171 555 1234", top=815), False),
    ],
)
def test_a_copy_may_lack_a_label_or_a_page_number_but_no_other_number(beside, covered):
    finder = finder_of([beside, Text("Read the meter.")])
    assert finder.is_covered_by([find(finder, "Read the meter.")]) == covered


def test_a_sentence_does_not_run_on_into_a_footnote():
    finder = finder_of(*LAYOUTS["page end"])
    assert find(finder, f"{FIRST[2]} counted from the day").outcome == "differs"
    assert find(finder, f"{FIRST[2]} 1 Counted from the day").outcome == "found"
    assert find(finder, f"{FIRST[2]}\n\nCounted from the day").outcome == "found"


def test_no_line_can_be_dropped_where_lines_are_far_apart():
    def spaced(lines):
        return [Text(line, 100 + 28 * n) for n, line in enumerate(lines)]

    finder = finder_of(spaced(FIRST), spaced(SECOND))
    assert find(finder, WHOLE).outcome == "found"
    assert find(finder, " ".join(FIRST[:2] + SECOND)).outcome == "differs"


def test_a_heading_at_a_pages_head_cannot_be_dropped():
    heading = Text("Claims that were rejected", top=80, size=14)
    finder = finder_of(
        page(1, Text("The works were shut.", top=700)),
        page(2, heading, Text("The flow fell.", 110)),
    )
    assert find(finder, "The works were shut. The flow fell.").outcome == "differs"


@pytest.mark.parametrize("label", ["4 ", "4\n\n"])
def test_a_footnote_in_plain_text_stands_apart(label):
    text = (
        f"The works were shut.4 The crews were told\nthat they must\n{label}See the minutes of May."
        "\n\n1\n\n\fclose no valve in the district.\n\n2\n\n\f"
    )
    finder = Finder(read_text(text.encode()))
    copy = "The works were shut. The crews were told that they must close no valve"
    assert find(finder, copy).outcome == "found"
    assert find(finder, copy.replace("shut.", "shut.4")).outcome == "found"
    assert find(finder, copy.replace("that they must ", "")).outcome == "differs"


@pytest.mark.parametrize(("foot", "outcome"), [("62", "found"), ("", "differs")])
def test_a_last_number_in_plain_text_is_the_pages_only_if_others_count_along(foot, outcome):
    text = f"The crews have found and mended\n61\n\fleaks in the north,\nas they say.\n{foot}\n\f"
    finder = Finder(read_text(text.encode()))
    assert find(finder, "The crews have found and mended leaks in the north").outcome == outcome


def test_a_page_of_countless_like_lines_is_searched_to_an_end():
    line = "The pump was checked and found in order."
    lines = (Segment(line, page=1, box=Box(50, 400, 12 * n, 10)) for n in range(20_000))
    finder = Finder(Document(tuple(lines), (Page("1"),)))
    assert find(finder, f"{line} {line} It leaks.").outcome == "differs"
    assert find(finder, f"{line} {line}").outcome == "found"
