"""A PDF's lines as blocks, on pages with each line in a known place."""

import random
from collections import Counter

import pytest
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont

from anchorpress.originals.conversion.pdf import convert_pdf
from anchorpress.originals.document import Box, Document, Page, Segment
from anchorpress.originals.readers.pdf import read_pdf

from helpers.pdfs import HEIGHT, Text, pdf_of

FIRST = """The survey crew walked every public main in the town
during the autumn, and listened at each of the valves
for the sound that water makes when it leaves a pipe
through a crack."""
SECOND = """Each leak that they heard was then marked on the road
with paint, and a second crew came on the following
day to confirm it from the surface with a microphone
and a rod."""
OPEN = """The oldest pipes lie under the harbour, where the soil
is wet all through the year, and the crew found that
most of the joints in that district of the town were"""
REST = """not tight, although the iron itself was still sound and
could well serve for another fifty years."""


def line(text):
    return " ".join(text.split("\n")).replace("^", "")


def in_font(font, lines, top=100, left=60, size=10):
    def draw(canvas):
        canvas.setFont(font, size)
        for number, text in enumerate(lines.split("\n")):
            canvas.drawString(left, HEIGHT - top - 1.2 * size * number, text)

    return draw


def table(rows, top, lefts=(60, 200, 300)):
    return [
        Text(cell, top + 18 * number, left)
        for number, row in enumerate(rows)
        for cell, left in zip(row, lefts, strict=False)
        if cell
    ]


def dot(top, left):
    """A bullet as a browser draws it, for the line at `top`."""
    return lambda canvas: canvas.circle(left, HEIGHT - top + 3, 1.5, stroke=0, fill=1)


def letters(segments):
    return Counter(letter for segment in segments for letter in segment.text if letter.isalnum())


def converted(document, pages=None):
    """Whatever else a test asks, no letter may be lost or doubled."""
    whole = convert_pdf(document)
    parts = [part for block in whole.blocks for part in block.parts]
    assert letters([*parts, *whole.left_out]) == letters(document.segments)
    return convert_pdf(document, pages)


def convert(*pages, only=None):
    return converted(read_pdf(pdf_of(*pages)), only)


def listed(result):
    return [(block.kind, *(part.text for part in block.parts)) for block in result.blocks]


def texts(*pages):
    return [part.text for block in convert(*pages).blocks for part in block.parts]


def of_lines(*lines):
    """For scripts that the test fonts lack. Each is its text, left, right and baseline."""
    segments = (Segment(text, page=1, box=Box(*place, 10)) for text, *place in lines)
    return converted(Document(tuple(segments), (Page("1"),)))


def framed(number, *drawn):
    return [Text("Water board, annual report", 40), *drawn, Text(str(number), 810, 290)]


class TestParagraphs:
    def test_a_gap_parts_them(self):
        assert texts([Text(FIRST), Text(SECOND, 154)]) == [line(FIRST), line(SECOND)]

    def test_an_indent_parts_them(self):
        first, rest = SECOND.split("\n", 1)
        page = [Text(FIRST), Text(first, 148, 72), Text(rest, 160)]
        assert texts(page) == [line(FIRST), line(SECOND)]

    def test_double_spacing_does_not(self):
        page = [Text(text, 100 + 24 * n) for n, text in enumerate(FIRST.split("\n"))]
        assert texts(page) == [line(FIRST)]

    def test_one_goes_on_past_a_note_a_page_number_and_a_head(self):
        marked = OPEN.replace("harbour,", "harbour,^1^")
        one = framed(1, Text(FIRST), Text(marked, 700), Text("^1^ Laid in 1890.", 770, size=8))
        result = convert(one, framed(2, Text(REST), Text(SECOND, 130)))
        assert listed(result) == [
            ("paragraph", line(FIRST)),
            ("paragraph", line(f"{marked}\n{REST}")),
            ("note", "1 Laid in 1890."),
            ("paragraph", line(SECOND)),
        ]
        assert [block.parts[0].page for block in result.blocks] == [1, 1, 1, 2]
        head = "Water board, annual report"
        assert [each.text for each in result.left_out] == [head, "1", head, "2"]
        assert result.remarks == [
            f"Left out as running heads, page numbers and the like: 4 lines, such as “{head}”."
        ]

    def test_one_that_ends_with_its_page_stays_apart(self):
        assert texts([Text(FIRST, 700)], [Text(SECOND)]) == [line(FIRST), line(SECOND)]

    def test_one_goes_on_from_a_ragged_line(self):
        start = OPEN.removesuffix(" town were")
        assert texts([Text(start, 700)], [Text(REST)]) == [line(f"{start}\n{REST}")]

    def test_one_goes_on_round_a_figure(self):
        figure = [Text("Inflow", 200, 150), Text("Figure 2. Flows at night.", 260)]
        found = listed(convert([Text(OPEN), *figure, Text(REST, 300)]))
        assert found[0] == ("paragraph", line(f"{OPEN}\n{REST}"))
        assert found[-1] == ("caption", "Figure 2. Flows at night.")

    def test_one_runs_beside_a_caption(self):
        caption = Text("Figure 1. A valve\nand its key.", 113, 352, size=8)
        found = listed(convert([caption, Text(FIRST), Text(SECOND, 160)]))
        assert sorted(found) == [
            ("caption", "Figure 1. A valve and its key."),
            ("paragraph", line(SECOND)),
            ("paragraph", line(FIRST)),
        ]

    @pytest.mark.parametrize(("font", "size"), [("Courier", 10), ("Helvetica", 8)])
    def test_what_is_displayed_keeps_its_place_in_the_sentence(self, font, size):
        page = [Text(OPEN), in_font(font, "q = 3 * p", 144, 90, size), Text(REST, 164)]
        assert texts(page) == [line(OPEN), "q = 3 * p", line(REST)]

    def test_the_levels_of_a_formula_stay_out_of_the_sentence(self):
        formula = [Text("q =", 148, 150), Text("a + b", 140, 180), Text("2", 155, 190)]
        found = listed(convert([Text(OPEN), *formula, Text(REST, 175)]))
        assert found[1:-1] == [("code", "q =", "a + b", "2")]

    def test_the_words_of_loose_lines_are_no_table(self):
        found = of_lines(
            ("The crew walked every main in the", 60, 220, 100),
            *(("town", 60, 85, 112), ("during", 120, 150, 112), ("autumn", 185, 220, 112)),
            *(("and", 60, 78, 124), ("listened", 115, 153, 124), ("closely", 190, 220, 124)),
            ("at night.", 60, 100, 136),
        )
        whole = (
            "The crew walked every main in the town during autumn and listened closely at night."
        )
        assert listed(found) == [("paragraph", whole)]

    def test_a_large_initial_belongs_to_its_word(self):
        first, second, rest = FIRST[1:].split("\n", 2)
        page = [Text("T", 112, size=28), Text(f"{first}\n{second}", 100, 78), Text(rest, 124)]
        assert texts(page) == [line(FIRST)]

    def test_powers_survive(self):
        raised = FIRST.replace("a pipe", "10^3^ m").replace("through", "at 10^-2^ through")
        ((part,),) = (block.parts for block in convert([Text(raised)]).blocks)
        assert [part.text[a - 2 : b] for a, b in part.raised] == ["103", "10-2"]

    def test_a_bibliography_has_a_passage_for_each_entry(self):
        entries = [
            (
                "Water board (2019). The mains of the harbour district",
                "and their repair, with tables of every leak, doi:10.1/77",
            ),
            ("Water board (2021). Night flows in the upper town and", "their causes."),
        ]
        page = [
            Text(text, 100 + 24 * n + 12 * m, 60 + 12 * m)
            for n, entry in enumerate(entries)
            for m, text in enumerate(entry)
        ]
        assert texts(page) == [" ".join(entry) for entry in entries]


class TestColumns:
    LEFT, RIGHT = f"{FIRST}\n\n{OPEN}", f"{REST}\n\n{SECOND}"
    WHOLE = (line(FIRST), line(f"{OPEN}\n{REST}"), line(SECOND))

    def column(self, text, left):
        return [Text(own, 100 + 10 * n, left, 8) for n, own in enumerate(text.split("\n"))]

    @pytest.mark.parametrize("order", ["down", "right first", "across"])
    def test_they_are_read_down_however_they_are_drawn(self, order):
        page = self.column(self.LEFT, 50) + self.column(self.RIGHT, 310)
        keys = {
            "down": lambda t: t.left,
            "right first": lambda t: -t.left,
            "across": lambda t: t.top,
        }
        assert texts(sorted(page, key=keys[order])) == list(self.WHOLE)

    def test_a_note_under_the_first_follows_its_mark_in_the_second(self):
        left = self.column(self.LEFT.replace("a crack", "2 m^2^"), 50)
        right = self.column(f"{self.RIGHT}^2^", 310)
        found = listed(convert([*left, *right, Text("^2^ Of steel.", 780, 50, 6)]))
        assert found[-2:] == [("paragraph", f"{line(SECOND)}2"), ("note", "2 Of steel.")]

    def test_a_number_that_ends_a_line_labels_nothing_in_the_next(self):
        found = of_lines(
            ("The crew walked every main in the town", 60, 250, 100),
            *(("and found leaks in district", 60, 215, 112), ("12.", 235, 250, 112)),
            ("They were mended before the winter came.", 60, 250, 124),
            ("The second crew came on the next day to", 265, 455, 100),
            ("confirm each leak from the surface with a", 265, 455, 112),
            ("microphone and a rod.", 265, 365, 124),
        )
        assert listed(found)[-1][1].endswith(
            "day to confirm each leak from the surface with a microphone and a rod."
        )

    def test_a_title_over_both_comes_first(self):
        title = "The mains of the harbour district, and their leaks"
        page = [
            *self.column(self.LEFT, 50),
            *self.column(self.RIGHT, 310),
            Text(title, 70, size=16),
        ]
        assert texts(page) == [title, *self.WHOLE]


class TestHyphens:
    @pytest.mark.parametrize(
        ("end", "start", "elsewhere", "word"),
        [
            ("micro-", "phone", "", "microphone"),
            ("micro-", "phone", "A micro-phone is small.", "micro-phone"),
            ("well-", "known", "", "well-known"),
            ("clamp-", "on", "A clamp-on meter is small.", "clamp-on"),
            ("pre-", "1940", "", "pre-1940"),
            ("Anglo-", "Saxon", "", "Anglo-Saxon"),
            ("pre-", "and post-war", "", "pre- and post-war"),
            ("12-", "15", "", "12-15"),
            ("a -", "b", "", "a - b"),
            ("https://example.org/leak-", "survey", "", "https://example.org/leak-survey"),
            ("https://example.org/", "leaks/2025.html", "", "https://example.org/leaks/2025.html"),
        ],
    )
    def test_at_the_end_of_a_line(self, end, start, elsewhere, word):
        before = "The crew that walked the mains in the autumn wrote of"
        page = [Text(f"{before} {end}\n{start} there."), Text(elsewhere, 200)]
        assert texts(page)[0] == f"{before} {word} there."


class TestScripts:
    @pytest.mark.parametrize(
        ("first", "second", "between"),
        [
            ("漏水調査は秋に行われ、すべての配水管を対象と", "しました。", ""),
            ("漏水调查于秋季进行，覆盖了全部的公共供水管道，", "Debian 除外。", ""),
            ("누수 조사는 가을에 실시되었으며 모든 배수관을", "대상으로 했다.", " "),
        ],
    )
    def test_spaces_between_lines(self, first, second, between):
        found = of_lines((first, 60, 280, 100), (second, 60, 120, 112))
        assert listed(found) == [("paragraph", first + between + second)]

    def test_columns_from_the_right(self):
        right = [
            "הצוות עבר על כל הצינורות בעיר",
            "במהלך הסתיו והקשיב לכל אחד",
            "מן השסתומים כדי לשמוע את",
        ]
        left = ["הקול שהמים משמיעים כאשר הם", "יוצאים מן הצינור דרך סדק", "קטן."]
        lines = [(text, 310, 500, 100 + 12 * n) for n, text in enumerate(right)]
        lines += [(text, 100 if n < 2 else 260, 290, 100 + 12 * n) for n, text in enumerate(left)]
        assert listed(of_lines(*lines)) == [("paragraph", " ".join(right + left))]

    def test_lines_that_run_down_the_page(self):
        pdfmetrics.registerFont(UnicodeCIDFont("HeiseiKakuGo-W5", isVertical=True))
        lines = [
            "漏水調査は秋に行われ、すべての配水管",
            "を対象としました。",
            "漏水は六件。",
        ]
        page = [in_font("HeiseiKakuGo-W5", text, 100, 500 - 17 * n) for n, text in enumerate(lines)]
        assert texts(page) == [lines[0] + lines[1], lines[2]]


class TestMargins:
    def test_a_head_that_names_its_section_goes_though_it_comes_once(self):
        names = ["Method", "Results", "Costs", "Plans"]
        pages = [
            [Text(name, 40), Text(str(n), 40, 500), Text(FIRST if n % 2 else SECOND, 200 + n * 9)]
            for n, name in enumerate(names, 1)
        ]
        assert texts(*pages) == [line(FIRST), line(SECOND)] * 2

    @pytest.mark.parametrize(
        "text", ["The pressure held on day {}.", "Article {}", "Table {}. Leaks", "Not applicable."]
    )
    def test_body_text_stays_though_each_page_starts_with_it(self, text):
        pages = [[Text(text.format(n), 72), Text(FIRST, 300)] for n in range(1, 5)]
        assert convert(*pages).left_out == []

    def test_the_last_rows_of_a_table_stay(self):
        pages = [table([(f"Site {n}", "12", str(n))] * 40, 80) for n in range(1, 4)]
        assert convert(*pages).left_out == []

    def test_notes_that_read_alike_stay(self):
        pages = [
            [Text(f"{FIRST}^{n}^", 300), Text(f"^{n}^ Ibid.", 790, size=8)] for n in range(1, 4)
        ]
        assert texts(*pages)[1::2] == ["1 Ibid.", "2 Ibid.", "3 Ibid."]

    def test_a_lone_page_keeps_all_but_its_number(self):
        page = [Text("Water board", 40), Text(FIRST), Text("Page 1 of 1", 810)]
        assert texts(page) == ["Water board", line(FIRST)]

    @pytest.mark.parametrize("end", ["12-15", "(1)", "3/4", "1890", "civil"])
    @pytest.mark.parametrize("gap", [0, 20])
    def test_a_last_line_that_looks_like_a_page_number_stays(self, end, gap):
        assert convert([Text(OPEN, 700), Text(end, 736 + gap)]).left_out == []

    @pytest.mark.parametrize(
        ("text", "top"),
        [
            ("Day {}", 60),
            ("Results for 202{}", 60),
            ("Readings of week {}", 100),
            ("Sample - {}", 100),
            ("Signed by the inspector", 740),
            ("7", 740),
        ],
    )
    def test_what_only_repeats_or_counts_like_a_running_line_stays(self, text, top):
        pages = [[Text(text.format(n + 4), top), Text(FIRST, 300)] for n in range(1, 4)]
        assert convert(*pages).left_out == []

    def test_a_total_stays_though_it_is_its_pages_number(self):
        page = [Text(FIRST), Text("Leaks left open", 740), Text("1", 740, 400)]
        assert convert(page).left_out == []

    def test_a_value_stays_beside_a_label_at_the_very_top(self):
        pages = [
            [Text("Pressure", 60), Text(value, 60, 300), Text(FIRST, 300)]
            for value in ("4.2", "3.9", "5.1")
        ]
        assert convert(*pages).left_out == []

    def test_a_lone_pages_last_number_stays_if_it_is_not_its_own(self):
        assert convert([Text(FIRST), Text("412", 800, 290)]).left_out == []

    @pytest.mark.parametrize(
        ("text", "top", "left"),
        [
            ("{}", 700, 290),
            ("{}", 740, 500),
            ("Water board, page {}", 740, 60),
            ("Water board | {}", 800, 60),
            ("Printed for the water board", 800, 60),
            ("Annual report {}", 40, 60),
        ],
    )
    def test_heads_and_feet_go(self, text, top, left):
        pages = [[Text(text.format(n), top, left), Text(FIRST, 300 + 9 * n)] for n in range(1, 4)]
        assert texts(*pages) == [line(FIRST)] * 3

    def test_a_head_goes_though_the_paragraphs_stand_as_far_apart(self):
        notes = [f"Valve {name} was found shut." for name in "ABCDEF"]
        body = [Text(FIRST, 70), *(Text(note, 130 + 24 * n) for n, note in enumerate(notes))]
        pages = [[Text("Water board", 46), *body] for _ in range(3)]
        assert [each.text for each in convert(*pages).left_out] == ["Water board"] * 3

    def test_line_numbers_go(self):
        numbers = [Text(str(n + 1), 100 + 12 * n, 30) for n in range(8)]
        assert texts([*numbers, Text(f"{FIRST}\n{SECOND}")]) == [line(FIRST), line(SECOND)]

    def test_a_value_stays_beside_a_label_that_comes_on_each_page(self):
        pages = [
            [Text(FIRST, 300), Text("Result", 730), Text(value, 730, 200)]
            for value in ("4.2 bar", "3.9 bar", "no flow")
        ]
        assert convert(*pages).left_out == []

    @pytest.mark.parametrize("start", ["The", "mend the"])
    def test_the_numbers_of_rows_stay(self, start):
        rows = [(str(n), f"{start} valve in the harbour district, number {n}") for n in range(1, 7)]
        assert convert(table(rows, 100, (60, 90))).left_out == []

    def test_a_watermark_goes(self):
        mark = Text("DRAFT", 730, 100, 60)
        result = convert([Text(OPEN, 700), mark], [mark, Text(REST)])
        assert listed(result) == [("paragraph", line(f"{OPEN}\n{REST}"))]

    def test_a_stamp_along_the_edge_parts_no_paragraph(self):
        def stamp(canvas):
            canvas.rotate(90)
            canvas.setFont("Vera", 20)
            canvas.drawString(300, -30, "Preprint of 2 May")

        assert listed(convert([Text(OPEN, 700), stamp], [Text(REST)])) == [
            ("paragraph", line(f"{OPEN}\n{REST}")),
            ("paragraph", "Preprint of 2 May"),
        ]


class TestKinds:
    def test_headings_by_size_weight_and_number(self):
        page = [
            *(Text("Leaks", 60, size=18), in_font("Helvetica-Bold", "1 Method", 90)),
            *(in_font("Helvetica-Bold", "1.1 Listening", 110), Text(FIRST, 130)),
            *(in_font("Helvetica-Bold", "2 Results", 200), Text(SECOND, 220)),
        ]
        headings = [(b.level, b.parts[0].text) for b in convert(page).blocks if b.kind == "heading"]
        assert headings == [(1, "Leaks"), (2, "1 Method"), (3, "1.1 Listening"), (2, "2 Results")]

    def test_a_bold_sentence_can_be_cited(self):
        page = [in_font("Helvetica-Bold", "No leak was left open.", 80), Text(FIRST)]
        assert listed(convert(page))[0] == ("paragraph", "No leak was left open.")

    def test_items_lose_their_bullets_and_keep_their_labels(self):
        page = [Text(FIRST), Text("•", 160), Text("Joints", 160, 75)]
        page += [Text("a) of lead", 172, 80), Text("b) of rubber", 184, 80), Text("• Cracks", 196)]
        items = [(b.kind, b.level, b.parts[0].text) for b in convert(page).blocks[1:]]
        assert items == [
            ("item", 1, "Joints"),
            ("item", 2, "a) of lead"),
            ("item", 2, "b) of rubber"),
            ("item", 1, "Cracks"),
        ]

    @pytest.mark.parametrize("font", ["Helvetica", "Helvetica-Bold"])
    def test_drawn_bullets_start_items(self, font):
        items = ["Joints of lead", "cracks in the iron", "Valves"]
        page = [Text(FIRST), in_font(font, "\n".join(items), 160, 80), Text(SECOND, 210)]
        page += [dot(160 + 12 * n, 70) for n in range(3)]
        assert listed(convert(page))[1:-1] == [("item", text) for text in items]

    def test_a_drawn_bullet_starts_an_item_overleaf(self):
        found = listed(convert([Text(OPEN, 700)], [dot(100, 50), Text(REST)]))
        assert found == [("paragraph", line(OPEN)), ("item", line(REST))]

    @pytest.mark.parametrize(("top", "left"), [(112, 20), (118, 50), (112, 400)])
    def test_a_dot_elsewhere_is_no_bullet(self, top, left):
        assert listed(convert([Text(FIRST), dot(top, left)])) == [("paragraph", line(FIRST))]

    def test_a_large_heading_may_have_an_ornament(self):
        page = [dot(78, 50), Text("Results", 80, size=14), Text(FIRST)]
        assert listed(convert(page))[0] == ("heading", "Results")

    def test_a_large_bullet_raises_no_words(self):
        page = [Text(FIRST), Text("•", 162, size=16), Text("12 joints", 160, 75)]
        (part,) = convert(page).blocks[1].parts
        assert (part.text, part.raised) == ("12 joints", ())

    def test_a_bold_row_of_cells_is_no_heading(self):
        cells = [in_font("Helvetica-Bold", "Leaks", 170, left) for left in (60, 130, 230)]
        found = convert([Text(FIRST), *cells, Text(SECOND, 190)])
        assert "heading" not in [block.kind for block in found.blocks]

    def test_an_o_that_is_set_apart_is_a_bullet(self):
        page = [Text(FIRST), Text("o", 160, 70), Text("Joints", 160, 90)]
        assert listed(convert_pdf(read_pdf(pdf_of(page))))[1] == ("item", "Joints")

    @pytest.mark.parametrize("text", ["* Estimated from sound.", "- 5 bar at night.", "o Brasil"])
    def test_a_sign_that_is_no_bullet_stays(self, text):
        assert texts([Text(FIRST), Text(text, 170)])[1] == text

    def test_a_number_within_a_sentence_starts_no_item(self):
        text = f"{OPEN}\n12. Those were mended first."
        assert texts([Text(text)]) == [line(text)]

    def test_code_keeps_its_lines_and_indents(self):
        code = [in_font("Courier", "if leak:", 160), in_font("Courier", "mend()", 172, 84)]
        assert listed(convert([Text(FIRST), *code]))[1] == ("code", "if leak:", "    mend()")

    def test_a_typescript_is_no_code(self):
        assert listed(convert([in_font("Courier", FIRST)])) == [("paragraph", line(FIRST))]

    def test_a_note_follows_its_mark_and_goes_on_overleaf(self):
        one = [Text(f"{FIRST}^1^"), Text("Results", 180, size=14), Text(SECOND, 200)]
        two = [Text(FIRST, 300), Text(SECOND, 360), Text(REST, 770, size=7)]
        one.append(Text(f"^1^ {line(OPEN)[:77]}\n{line(OPEN)[78:]}", 760, size=7))
        found = listed(convert(one, two))
        assert found[1:3] == [("note", f"1 {line(OPEN)} {line(REST)}"), ("heading", "Results")]

    @pytest.mark.parametrize(("names", "kind"), [("Method Costs", "code"), ("Quay Mill", "table")])
    def test_contents_without_dots_are_told_by_the_headings(self, names, kind):
        entries = table([(name, "2") for name in names.split()], 100)
        text = [Text("Method", 80, size=14), Text(FIRST), Text("Costs", 180, size=14)]
        assert convert(entries, [*text, Text(SECOND, 200)]).blocks[0].kind == kind

    def test_contents_are_one_block(self):
        entries = "\n".join(f"Section {name} {'. ' * 20}{n}" for n, name in enumerate("ABCDEF", 3))
        assert [block.kind for block in convert([Text(entries)]).blocks] == ["code"]


class TestTables:
    HEADER = ("District", "Mains", "Leaks")

    def rows(self, result):
        (block,) = (block for block in result.blocks if block.kind == "table")
        rows = {}
        for part in block.parts:
            rows.setdefault(part.cell.row, {})[part.cell.column] = part.text
        return [tuple(row[n] for n in range(len(row))) for row in rows.values()]

    def test_an_empty_cell_keeps_its_column(self):
        rows = [self.HEADER, ("Quay", "", "34"), ("Mill", "42", ""), ("", "73", "47")]
        assert self.rows(convert([Text(FIRST), *table(rows, 170)])) == rows

    def test_a_cell_may_wrap(self):
        page = table([self.HEADER], 100)
        page += table([("Quay and\nharbour", "31", "Most at\njoints")], 120)
        page += table([("Mill", "42", "None")], 152)
        assert self.rows(convert(page))[1:] == [
            ("Quay and harbour", "31", "Most at joints"),
            ("Mill", "42", "None"),
        ]

    def test_a_cell_may_be_centred_beside_a_taller_one(self):
        page = [
            *table([("Key", "Does")], 100),
            Text("U", 118),
            Text("marks all\nfor repair", 112, 200),
        ]
        page += table([("g", "starts")], 136) + table([("q", "stops")], 148)
        rows = [("U", "marks all for repair"), ("g", "starts"), ("q", "stops")]
        assert self.rows(convert(page))[1:] == rows

    def test_headings_that_span_columns_head_none_of_them(self):
        rows = [("Site", "Mains", "Leaks", "Mains", "Leaks"), ("Quay", "31", "34", "30", "12")]
        page = table([("", "", "2024", "", "2025"), *rows], 100, (60, 150, 220, 290, 360))
        assert self.rows(convert(page)) == rows

    def test_one_that_is_drawn_by_columns(self):
        rows = [self.HEADER, ("Quay", "31", "34"), ("Mill", "42", "13"), ("Gate", "30", "8")]
        assert self.rows(convert(sorted(table(rows, 100), key=lambda cell: cell.left))) == rows

    def test_a_first_row_of_values_is_no_header(self):
        rows = [("Quay", "31", "34"), ("Mill", "42", "13")]
        assert self.rows(convert(table(rows, 100))) == [("", "", ""), *rows]

    @pytest.mark.parametrize("again", [[HEADER], []])
    def test_one_goes_on_overleaf(self, again):
        first, second = [("Quay", "31", "34")], [("Mill", "42", "13"), ("Gate", "30", "8")]
        pages = table([self.HEADER, *first], 700), table([*again, *second], 100)
        assert self.rows(convert(*pages)) == [self.HEADER, *first, *second]
        assert self.rows(convert(*pages, only={2})) == [self.HEADER, *second]


@pytest.mark.parametrize("turn", [1, 2, 3])
def test_a_turned_page_reads_as_an_upright_one(turn):
    def turned(canvas):
        canvas.translate(*((595, 0), (595, 842), (0, 842))[turn - 1])
        canvas.rotate(90 * turn)

    page = [turned, Text(FIRST, 400), Text(SECOND, 454)]
    assert texts(page) == [line(FIRST), line(SECOND)]


def test_a_range_of_pages_keeps_whole_paragraphs_and_drops_heads():
    pages = framed(1, Text(FIRST), Text(OPEN, 700)), framed(2, Text(REST)), framed(3, Text(SECOND))
    result = convert(*pages, only={2})
    assert listed(result) == [("paragraph", line(f"{OPEN}\n{REST}"))]
    assert {each.page for each in result.left_out} == {2}


@pytest.mark.parametrize("seed", range(40))
def test_no_letter_is_lost_from_scattered_lines(seed):
    rng = random.Random(seed)
    words = [
        "•",
        "-",
        "1.",
        "12",
        "3",
        "A",
        "Figure 1. Flow",
        "co-",
        "a . . . . . 4",
        "漏",
        "מים",
    ]
    words += [*FIRST.split("\n"), "Chapter 2", "*", "leaks, 7", "(a)", "²"]
    segments = []
    for page in range(1, 5):
        for _ in range(rng.randrange(60)):
            text, size = rng.choice(words), rng.choice([7, 10, 10, 10, 14, 40])
            left, baseline = 20 * rng.randrange(12), 12 * rng.randrange(20)
            box = Box(
                left, left + len(text) * size / 2, baseline, size, 0, rng.choice([0, 0, 1, 4])
            )
            raised = ((0, 1),) if rng.random() < 0.1 else ()
            segments.append(Segment(text, raised, page=page, box=box))
    result = converted(Document(tuple(segments), tuple(Page(str(n)) for n in range(1, 5))))
    assert all(any(part.text.strip() for part in block.parts) for block in result.blocks)
