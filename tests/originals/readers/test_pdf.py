"""A PDF's lines, raised digits and page numbers, and the pages that cannot be read."""

import codecs
import io

import pypdfium2 as pdfium
import pytest
import typst
from PIL import Image
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont

from anchorpress.originals import reading
from anchorpress.originals.document import UnreadableOriginalError
from anchorpress.originals.matching.finder import Finder
from anchorpress.originals.readers.pdf import read_pdf
from anchorpress.support import limits

from helpers.pdfs import HEIGHT, WIDTH, Text, find, finder_of, pdf_of, picture, scan_of

LINES = """The crews walked every main in the district and listened at each of
the valves. They found that 61 of the modern joints were leaking, and
reported each of these to the office before the end of the same week."""
INVENTED = "Repairs were always made within a single day, at no cost at all."


def texts_of(*pages):
    return [segment.text for segment in read_pdf(pdf_of(*pages)).segments]


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
@pytest.mark.parametrize("shown", [0, 90])
def test_turned_text_reads_as_upright_text_does(turn, shown):
    def turned(canvas):
        canvas.translate(WIDTH / 2, HEIGHT / 2)
        canvas.rotate(turn)
        canvas.translate(-250, -HEIGHT + 100)

    with pdfium.PdfDocument(pdf_of([turned, Text(LINES.replace("61", "10^3^"))])) as pdf:
        pdf[0].set_rotation(shown)
        pdf.save(content := io.BytesIO())
    finder = Finder(read_pdf(content.getvalue()))
    assert find(finder, LINES.replace("61", "10³")).outcome == "found"
    assert find(finder, LINES.replace("61", "103")).outcome == "differs"


def test_a_raised_digit_is_a_power_or_a_footnote_mark():
    finder = finder_of(
        [Text("It lost 10^-3^ m^3^ a day^2^ in all^a^ areas."), Text("^a^ Or most.", 700)]
    )
    assert find(finder, "It lost 10⁻³ m³ a day in all areas.").outcome == "found"
    assert find(finder, "It lost 10³ m³ a day in all areas.").outcome == "differs"
    assert find(finder, "It lost 10⁻³ m a day in all areas.").outcome == "differs"


def test_words_that_are_parted_by_letter_spacing_get_their_space():
    def spaced(canvas):
        text = canvas.beginText(60, 700)
        for piece, spacing in (("belo", 0), ("wu", 3), ("", 0)):
            text.setCharSpace(spacing)
            text.textOut(piece)
        canvas.drawText(text)

    assert texts_of([spaced]) == ["below u"]


@pytest.mark.parametrize("rest", [Text("close a valve.", 112), Text("close a valve.", left=176)])
def test_a_word_that_is_drawn_late_is_read_in_its_line(rest):
    finder = finder_of(
        [Text("The crews here must", left=53), rest, Text(LINES, 200), Text("not", left=157)]
    )
    assert find(finder, "The crews here must not close a valve.").outcome == "found"
    assert find(finder, "The crews here must close a valve.").outcome == "differs"


def test_a_lone_letter_in_a_font_that_is_not_embedded_is_read():
    def mixed(canvas):
        pdfmetrics.registerFont(UnicodeCIDFont("HeiseiMin-W3"))
        text = canvas.beginText(60, 700)
        for piece in ("漏水は", "PGP", "と", "LDAP"):
            text.setFont("Helvetica" if piece.isascii() else "HeiseiMin-W3", 10)
            text.textOut(piece)
        canvas.drawText(text)

    assert texts_of([mixed]) == ["漏水はPGPとLDAP"]


def test_a_space_stays_where_the_letter_before_it_overhangs():
    tight = "#text(spacing: 65%)[if more of the leaks]"
    (segment,) = read_pdf(typst.compile(tight.encode())).segments
    assert segment.text == "if more of the leaks"


def test_an_accent_that_is_drawn_apart_joins_its_letter():
    assert texts_of([Text("caf"), Text("´", left=75.5), Text("e", left=75.2)]) == ["café"]


def test_a_drawn_bullet_marks_its_line_and_changes_no_match():
    def dot(canvas):
        canvas.circle(50, HEIGHT - 109, 1.5, stroke=0, fill=1)

    plain, dotted = (read_pdf(pdf_of([Text(LINES), *drawn])) for drawn in ([], [dot]))
    assert [bool(segment.role) for segment in dotted.segments] == [False, True, False]
    for text in (LINES, LINES.replace("61", "16"), INVENTED):
        assert find(Finder(dotted), text) == find(Finder(plain), text)


def test_declared_page_labels_win_over_printed_numbers():
    pages = [[Text(LINES), Text(str(number), top=800)] for number in (211, 212, 213)]
    assert [page.label for page in read_pdf(pdf_of(*pages)).pages] == ["211", "212", "213"]
    pages[0].append(lambda canvas: canvas.addPageLabel(0, "ROMAN_LOWER", 4))
    assert [page.label for page in read_pdf(pdf_of(*pages)).pages] == ["iv", "v", "vi"]


def test_a_year_in_a_running_head_is_no_page_number():
    pages = [[Text("Survey 2025", top=40), Text(LINES)]] * 3
    assert [page.label for page in read_pdf(pdf_of(*pages)).pages] == ["1", "2", "3"]


@pytest.mark.parametrize(
    ("make", "problem"),
    [
        (lambda: pdf_of([scan_of(Text(LINES))]), "no text layer"),
        (
            lambda: pdf_of([scan_of(Text("\n".join([LINES] * 9))), Text("Filed 3 May", 20)]),
            "no text layer",
        ),
        (lambda: pdf_of([Text(LINES.translate({n: n + 3 for n in range(97, 120)}))]), "garbled"),
        (lambda: pdf_of([Text(codecs.encode(LINES, "rot13"))]), "garbled"),
        (lambda: pdf_of([Text(LINES)], encrypt="secret"), "locked"),
        (lambda: pdf_of([Text(LINES)])[:300], "damaged"),
    ],
)
def test_a_file_without_legible_text_is_refused(make, problem):
    with pytest.raises(UnreadableOriginalError) as raised:
        read_pdf(make())
    assert problem in raised.value.problem


def test_too_many_pages_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "ORIGINAL_PAGES", 2)
    with pytest.raises(UnreadableOriginalError, match="limit of 2"):
        read_pdf(pdf_of(*[[Text(LINES)]] * 3))


def test_a_text_may_be_on_a_scanned_page_unless_it_names_another():
    finder = finder_of([Text(LINES)], [scan_of(Text(f"{INVENTED}\n{LINES}"))])
    assert find(finder, LINES).outcome == "found"
    assert find(finder, LINES.replace("61", "16")).outcome == "differs"
    assert find(finder, INVENTED).obstacle == "has no text layer on p. 2, as with a scan"
    assert find(finder, INVENTED, quotation=True, pages=("1",)).outcome == "not-found"


def test_a_cover_or_a_blank_page_excuses_nothing():
    cover = picture(Image.radial_gradient("L"))
    assert find(finder_of([cover], [], [Text(LINES)]), INVENTED).outcome == "not-found"


def test_a_slip_of_text_recognition_accuses_no_one():
    layer = Text(LINES.replace("modern", "rnodem").replace("61", "6l"), invisible=True)
    finder = finder_of([scan_of(Text(LINES)), layer])
    assert find(finder, LINES).outcome == "unreadable"
    assert find(finder, LINES.replace("61", "67")).outcome == "differs"
    assert find(finder, LINES.replace("were", "were not")).outcome == "differs"


def test_a_long_file_is_read_in_halves_with_the_same_result():
    noise = picture(Image.effect_noise((500, 500), 90))
    pages = [[Text(f"{LINES}\nPart {n}"), Text(str(n + 10), top=800)] for n in range(15)]
    content = pdf_of([noise], *pages)
    assert len(content) > reading._LONG_PDF_BYTES
    assert reading.read_original(content, "survey.pdf", keep=False) == read_pdf(content)
