"""Snips are judged on their pixels: all that is not the passage is red, and a snip must equal the
passage drawn alone on a page, which PDFium renders whole and without the cutter."""

import io

import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageChops, ImageDraw
from pypdf import PdfWriter
from pypdf.generic import RectangleObject
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import stringWidth

from anchorpress.originals.matching.finder import Finder
from anchorpress.originals.readers.pdf import read_pdf
from anchorpress.originals.snips.cutting import cut_snips
from anchorpress.originals.snips.request import INSEPARABLE, NOT_SHOWN, TOO_LARGE, picture_size
from anchorpress.support import limits

from helpers.pdfs import HEIGHT, WIDTH, find, pdf_of

# The passage is what stands between bars.
LINES = (
    "Dredging by Quigley, payable by July (paragraph 9g), jiggling\n"
    "off a cliff |flagging of the pipes fell by 12% after\n"
    "the meters were fitted, and the  crews logged\n"
    "fifteen leaks of| jiffy bags (a private matter),\n"
    "Told THE Åland Ålder Kill-Fifth Bulk Hill (Öl) flatly."
)
PASSAGE = " ".join(LINES.split("|")[1].split())


def lines(text=LINES, *, font="Vera", leading=12, left=60, top=100, only=None, red=False, ink=0):
    """Each line is one text object, unless `red` colours the rest or `only` leaves it out."""

    def draw(canvas):
        inside = False
        for number, line in enumerate(text.split("\n")):
            x, y = left, HEIGHT - top - number * leading
            canvas.setFont(font, 10)
            canvas.setFillGray(ink)
            if not (only or red):
                canvas.drawString(x, y, line.replace("|", ""))
                continue
            for order, piece in enumerate(line.split("|")):
                inside ^= order > 0
                canvas.setFillColorRGB(*((ink,) * 3 if inside else (1, 0, 0)))
                if inside or not only:
                    canvas.drawString(x, y, piece)
                x += stringWidth(piece, font, 10)

    return draw


def cut(pdf, passage=PASSAGE, **sought):
    match = find(Finder(read_pdf(pdf)), passage, **sought)
    assert match.outcome == "found"
    return cut_snips(pdf, [match.characters])[0]


def snip(pdf, passage=PASSAGE, **sought):
    made = cut(pdf, passage, **sought)
    assert made.refusal is None
    (png,) = made.pictures
    return Image.open(io.BytesIO(png)).convert("RGB")


def trimmed(picture):
    return picture.crop(picture.convert("L").point(lambda shade: 255 * (shade < 128)).getbbox())


def alone(*drawn):
    return pdfium.PdfDocument(pdf_of(drawn))[0].render(scale=3).to_pil().convert("RGB")


def assert_same(picture, expected):
    """But for a third of a pixel, to which PDFium rounds the place of a glyph."""
    ours, theirs = trimmed(picture), trimmed(expected)
    assert abs(ours.width - theirs.width) <= 1 and ours.height == theirs.height
    shifted = (ImageChops.offset(ours, shift, 0) for shift in (0, -1, 1))
    assert min(ImageChops.difference(s, theirs).convert("L").getextrema()[1] for s in shifted) < 110
    red, green, _ = picture.split()
    assert ImageChops.subtract(red, green).getbbox() is None


@pytest.mark.parametrize("red", [False, True])
@pytest.mark.parametrize("leading", [12, 8.5])
@pytest.mark.parametrize("font", ["Vera", "Times-Italic", "Courier"])
def test_a_passage_that_starts_and_ends_mid_line_stands_alone(font, leading, red):
    style = {"font": font, "leading": leading}
    assert_same(snip(pdf_of([lines(red=red, **style)])), alone(lines(only=True, **style)))


def test_a_neighbour_that_overhangs_is_left_out_and_the_passage_keeps_its_own_overhang():
    text = "staff/|jiffy bags of stuff|/just so"
    pdf = pdf_of([lines(text, font="Times-BoldItalic")])
    expected = alone(lines(text, font="Times-BoldItalic", only=True))
    assert_same(snip(pdf, "jiffy bags of stuff"), expected)


def test_the_oracle_notices_one_letter_more():
    with pytest.raises(AssertionError):
        more = lines(LINES.replace("leaks of| j", "leaks of j|"), only=True)
        assert_same(snip(pdf_of([lines()])), alone(more))


def test_the_other_column_is_left_out():
    other = lines("\n".join(["Words of the next column stand close."] * 5), left=385, red=True)
    assert_same(snip(pdf_of([lines(), other])), alone(lines(only=True)))


def test_words_under_an_omission_are_left_out():
    text = "Before. |The inspector| Mrs Quigley |found no fault in the pumps.| After."
    made = snip(
        pdf_of([lines(text, font="Courier")]),
        "The inspector […] found no fault in the pumps.",
        quotation=True,
    )
    assert_same(made, alone(lines(text, font="Courier", only=True)))


def watermark(canvas):
    canvas.saveState()
    canvas.setFillColorRGB(1, 0, 0, alpha=0.3)
    canvas.setFont("Helvetica-Bold", 60)
    canvas.translate(70, HEIGHT - 190)
    canvas.rotate(25)
    canvas.drawString(0, 0, "SECRET")
    canvas.restoreState()


def picture_of_text(canvas):
    picture = Image.new("RGB", (150, 30), "white")
    ImageDraw.Draw(picture).text((2, 8), "A name in a picture behind", fill=(255, 150, 150))
    canvas.drawImage(ImageReader(picture), 60, HEIGHT - 150, 300, 60)


def letters_as_outlines(canvas):
    path = canvas.beginPath()
    path.moveTo(300, HEIGHT - 125)
    for x, y in ((304, 117), (308, 125), (312, 117), (316, 125)):
        path.lineTo(x, HEIGHT - y)
    canvas.setStrokeColorRGB(1, 0, 0)
    canvas.drawPath(path)


def comment(canvas):
    place = (300, HEIGHT - 130, 320, HEIGHT - 115)
    canvas.textAnnotation("a remark", place)


def form_field(canvas):
    place = {"x": 160, "y": HEIGHT - 141, "width": 90, "height": 13}
    canvas.acroForm.textfield(name="name", value="Mrs Quigley", fontSize=9, **place)


@pytest.mark.parametrize(
    "marks",
    [
        (watermark, None),
        (None, watermark),
        (picture_of_text, None),
        (None, letters_as_outlines),
        (None, comment),
        (None, form_field),
    ],
)
def test_what_crosses_the_lines_is_left_out(marks):
    under, over = marks
    page = list(filter(None, [under, lines(), over]))
    assert_same(snip(pdf_of(page)), alone(lines(only=True)))


def test_text_within_forms_is_separated_too():
    def nested(canvas):
        canvas.beginForm("inner")
        lines(left=40, top=130)(canvas)
        canvas.endForm()
        canvas.beginForm("outer")
        canvas.translate(10, 10)
        canvas.doForm("inner")
        canvas.endForm()
        canvas.translate(10, 20)
        canvas.doForm("outer")

    assert_same(snip(pdf_of([nested])), alone(lines(only=True)))


def altered(pdf, change):
    writer, file = PdfWriter(io.BytesIO(pdf)), io.BytesIO()
    change(writer.pages[0])
    writer.write(file)
    return file.getvalue()


@pytest.mark.parametrize("page_turn", [0, 90, 180, 270])
@pytest.mark.parametrize("text_turn", [0, 90, 180, 270])
def test_a_rotated_page_or_text_comes_out_upright(page_turn, text_turn):
    def turned(canvas):
        canvas.translate(300, 400)
        canvas.rotate(text_turn)
        lines(left=-150, top=HEIGHT)(canvas)

    pdf = altered(pdf_of([turned]), lambda page: page.rotate(page_turn))
    assert_same(snip(pdf), alone(lines(only=True)))


@pytest.mark.parametrize("box", ["mediabox", "cropbox"])
def test_a_box_that_starts_elsewhere_moves_nothing(box):
    pdf = altered(
        pdf_of([lines()]), lambda page: setattr(page, box, RectangleObject((40, 300, 500, 800)))
    )
    assert_same(snip(pdf), alone(lines(only=True)))


FILLER = "\n".join(f"Other words fill line {n} of this column." for n in range(50))
FIRST, SECOND = "Last of all. |The pumps were stopped in", "the night before the flood.| Then more."
ACROSS = "The pumps were stopped in the night before the flood."


def test_from_the_foot_of_a_column_to_the_head_of_the_next_is_one_compact_picture():
    page = [
        lines(f"{FILLER}\n{FIRST}"),
        lines(f"{SECOND}\n{FILLER}".replace("Other", "More"), left=320),
    ]
    picture = snip(pdf_of(page), ACROSS)
    assert picture.height < 130 and picture.width < 500
    halves = [(0, 0, picture.width, picture.height // 2), (0, picture.height // 2, *picture.size)]
    for half, text in zip(halves, (FIRST, f"|{SECOND}"), strict=True):
        assert_same(picture.crop(half), alone(lines(text, only=True)))


def test_each_page_has_its_picture():
    pdf = pdf_of([lines(f"{FILLER}\n{FIRST}")], [lines(SECOND)])
    for png, text in zip(cut(pdf, ACROSS).pictures, (FIRST, f"|{SECOND}"), strict=True):
        assert_same(Image.open(io.BytesIO(png)).convert("RGB"), alone(lines(text, only=True)))


def box(grey, left=158, width=20):
    def draw(canvas):
        canvas.setFillGray(grey)
        canvas.rect(left, HEIGHT - 127, width, 11, stroke=0, fill=1)

    return draw


def invisible(canvas):
    canvas.addLiteral("3 Tr")
    lines()(canvas)


def clipped(canvas):
    path = canvas.beginPath()
    path.rect(0, 0, 200, HEIGHT)
    canvas.clipPath(path, stroke=0)
    lines()(canvas)


def covering_field(canvas):
    canvas.acroForm.textfield(name="cover", x=100, y=HEIGHT - 128, width=60, height=13)


@pytest.mark.parametrize(
    "page",
    [
        [lines(), box(0)],
        [box(0), lines()],
        [lines(), box(1)],
        [lines(), covering_field],
        [lines(), picture_of_text],
        [lines(ink=1)],
        [picture_of_text, invisible],
        [clipped],
    ],
)
def test_words_that_the_page_hides_are_never_revealed(page):
    made = cut(pdf_of(page))
    assert (made.pictures, made.refusal) == ((), NOT_SHOWN)


def test_words_that_are_cropped_away_are_never_revealed():
    crop = RectangleObject((0, 0, 200, HEIGHT))
    pdf = altered(pdf_of([lines()]), lambda page: setattr(page, "cropbox", crop))
    assert cut(pdf).refusal == NOT_SHOWN


def test_white_type_on_a_dark_ground_is_legible():
    def ground(canvas):
        canvas.setFillColorRGB(0, 0, 0.3)
        canvas.rect(0, 0, WIDTH, HEIGHT, fill=1)

    assert_same(snip(pdf_of([ground, lines(ink=1)])), alone(lines(only=True)))


def test_type_that_is_struck_twice_for_bold_has_a_snip():
    text = "|The pumps were stopped."
    pdf = pdf_of([lines(text), lines(text, left=60.2)])
    assert_same(snip(pdf, "The pumps were stopped."), alone(lines(text, only=True)))


def test_an_underline_stays_under_the_passage_and_nowhere_else():
    def underline(start, end):
        return lambda canvas: canvas.rect(start, HEIGHT - 101.8, end - start, 0.6, stroke=0, fill=1)

    text = "Mrs Quigley |must not| go"
    picture = trimmed(snip(pdf_of([lines(text), underline(60, 200)]), "must not")).convert("L")
    assert abs(picture.width - trimmed(alone(lines(text, only=True))).width) <= 2
    assert picture.crop((0, picture.height - 1, *picture.size)).getextrema()[1] < 128


def replaced(shown, read):
    def draw(canvas):
        canvas.addLiteral(f"/Span <</ActualText ({read})>> BDC")
        lines(shown)(canvas)
        canvas.addLiteral("EMC")

    return draw


@pytest.mark.parametrize(
    ("shown", "read", "passage"),
    [
        ("The pumps stopped. Mrs Quigley did it.",) * 2 + ("The pumps stopped.",),
        ("Mrs Quigley of 14 Mill Lane, who stopped the pumps", "She", "She"),
    ],
)
def test_glyphs_that_the_text_layer_only_stands_for_give_no_snip(shown, read, passage):
    assert cut(pdf_of([replaced(shown, read)]), passage).refusal == INSEPARABLE


def test_a_snip_does_not_depend_on_the_others():
    pdf = pdf_of([lines()])
    finder = Finder(read_pdf(pdf))
    texts = PASSAGE, "off a cliff flagging", "the crews logged", "jiffy bags"
    passages = [find(finder, text).characters for text in texts]
    assert cut_snips(pdf, passages) == [cut_snips(pdf, [runs])[0] for runs in passages]


def test_a_snip_is_small_sharp_and_without_metadata():
    (png,) = cut(pdf_of([lines()])).pictures
    picture = Image.open(io.BytesIO(png))
    assert picture.size == tuple(2 * side for side in picture_size(png))
    assert picture.info == {} and len(png) < 10_000


def giant(size, gap):
    def draw(canvas):
        canvas.setPageSize((14_000, 14_000))
        canvas.setFont("Vera", size)
        for number, line in enumerate(("The pumps were", "stopped at night.")):
            canvas.drawString(100 + number * gap, 7000 - number * 1.2 * size, line)

    return pdf_of([draw])


def test_a_giant_page_gives_a_bounded_picture(monkeypatch):
    assert snip(giant(1200, 0), "The pumps were stopped at night.").width < 600
    monkeypatch.setattr(limits, "SNIP_PIXELS", 1000)
    assert cut(giant(10, 0), "The pumps were stopped at night.").refusal == TOO_LARGE
