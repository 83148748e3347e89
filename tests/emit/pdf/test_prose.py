"""A chapter as authors write it: nothing stops the PDF, and nothing is lost or garbled."""

import base64
import re

import pytest
from msgspec.structs import replace

from anchorpress.model.drawings import drawing_file
from anchorpress.model.edition import Branding
from anchorpress.model.prose import Block, Image

from helpers import handmade
from helpers.rich_text import write_rich_text
from helpers.typeset import CHAPTER, REPORT, SIDECAR, picture, report_with, typeset
from helpers.vaults import make_edition, run

pytestmark = pytest.mark.slow

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="40">{}</svg>'
NO_FONT = "\U00013460"  # a hieroglyph that few fonts have
TYPST = '#read("x") #import "@preview/x:1.0.0" *a* _b_ $ @ref <label> \\u{41} // c /* d'


def sound(pdf):
    assert (pdf.conforms, pdf.remarks, pdf.outside_margins) == (True, [], [])
    return pdf


def with_pictures(**addresses):
    blocks = [Block("paragraph", (Image(name, f"Chart {name}"),)) for name in addresses]
    images = {name: f"{name}.svg" if b"<svg" in own else name for name, own in addresses.items()}
    files = {images[name]: own for name, own in addresses.items()}
    chapter = handmade.chapter("one", "One", [], blocks)
    return typeset(handmade.edition_of(chapter, images=images, files=files))


def svg_file(inner):
    return drawing_file(SVG.format(inner).encode())


def test_every_kind_of_text(vault):
    write_rich_text(vault)
    edition = make_edition(vault.root)
    text = sound(typeset(edition)).text
    for said in ("two whole sites", "The third was closed.", "Note: Method We read the log."):
        assert said in text
    assert "Use in m³" in text and "\\times" not in text
    assert "H₂O" in sound(typeset(edition, SIDECAR)).text


def test_typsts_own_markup_stays_text(vault):
    escaped = re.sub(r"([^\w\s]|_)", r"\\\1", TYPST)
    body = f"{escaped}\n\n## {escaped}\n\n`{TYPST}`\n\n| {escaped} |\n|-|\n| a |"
    pdf = sound(report_with(vault, body))
    assert "".join(pdf.page_with("We looked").split()).count("".join(TYPST.split())) == 4


def test_skipped_levels_and_empty_headings(vault):
    body = "##### Deep\n\n### Less\n\n##\n\n# Top\n\n###### Last\n\n> ## Quoted\n\n## [^1]"
    pdf = sound(report_with(vault, body))
    own = [(2, "Use"), (3, "Deep"), (3, "Less"), (2, "Top"), (3, "Last"), (2, "Leaks")]
    assert [*pdf.outline()][-7:-1] == own
    assert "Quoted" in pdf.text


def test_a_chapter_without_a_title(vault):
    vault.edit(CHAPTER, "# Findings\n", "")
    assert "We looked at two sites." in sound(report_with(vault, "")).text


def test_lists_and_quotations_of_any_depth(vault):
    items = "".join(f"{'  ' * depth}- item{depth}x\n" for depth in range(20))
    pdf = sound(
        report_with(vault, f"{items}\n{'> ' * 20}inner\n\n7. seven\n8. eight\n\n0) nil\n\n---")
    )
    assert re.findall(r"item(\d+)x", pdf.text) == [*map(str, range(20))]
    assert "inner 7. seven 8. eight 0. nil" in pdf.text


@pytest.mark.parametrize(
    "word", ["https://example.org/" + "a1b2c3" * 60, "x" * 400, "9" * 300, "a1-" * 90 + "c"]
)
def test_a_long_word_stays_on_the_page_wherever_it_is(vault, word):
    vault.edit(CHAPTER, "what worked", word)
    body = (
        f"{word} end\n\n### {word}\n\n```\n{word}\n```\n\n| a | b |\n|-|-|\n| {word} | `{word}` |"
    )
    pdf = sound(report_with(vault, body))
    assert "".join(pdf.text.split()).count(word) >= 6


def test_a_figure_is_never_broken_across_lines(vault):
    figures = "310.00", "1 234 567", "2025-01-31", "12.5 %", "10–12", "41 m³", "p. 118"
    body = (f"{'So ' * n}they drew {', '.join(figures)}, {', '.join(figures)}." for n in range(30))
    lines = [line for page in report_with(vault, "\n\n".join(body)).lines for line in page]
    assert [sum(line.count(figure) for line in lines) for figure in figures] == [60] * len(figures)


def test_a_character_without_a_font_is_named(vault):
    vault.edit(
        CHAPTER, "## Use", f"## Use {NO_FONT}\n\nA{NO_FONT}B \ue000 C\x01D e\u0301\ufeff ✓ Ωж"
    )
    result = run("build", vault.root, "-o", vault.site, "--pdf", expect=0)
    assert re.search(
        r"report.pdf: No font was found for U\+0001, U\+E000, .*U\+13460", result.stderr
    )
    pdf = typeset(make_edition(vault.root))
    assert pdf.conforms and "A[U+13460]B [U+E000] C[U+0001]D é ✓ Ωж" in pdf.text


@pytest.mark.parametrize(
    "words", ["👩🏽‍🔧 ❤️ 🇩🇪 1️⃣", "漢字かな 한글", "हिन्दी ภาษาไทย", "a\u202eb\u200dc\u2028d"]
)
def test_any_script_is_drawn_or_named(vault, words):
    pdf = report_with(vault, f"Before {words} after.")
    assert pdf.conforms and "after." in pdf.text
    assert ("[U+" in pdf.text) == any("No font was found" in each for each in pdf.remarks)


@pytest.mark.parametrize(("language", "words"), [("he", "שלום עולם"), ("ar", "مرحبا بالعالم")])
def test_a_chapter_from_right_to_left(vault, language, words):
    vault.edit(CHAPTER, "status:", f"lang: {language}\nstatus:")
    pdf = sound(report_with(vault, f"{words}[^1]"))
    boxes = pdf.boxes(pdf.page_of("looked at"))
    assert (
        min(box[0] for character, box in boxes if not character.isascii() and character in words)
        > 400
    )
    assert language in {tag.get("/Lang") for tag in pdf.tags()}


def test_words_are_hyphenated_in_the_chapters_language(vault):
    vault.edit(CHAPTER, "status:", "lang: de\nstatus:")
    lines = report_with(vault, "Wasserverlustbekämpfung " * 90).lines
    ends = {line.split()[-1] for page in lines for line in page if re.search(r"\w-$", line)}
    assert ends and {end[:-1] for end in ends} <= {
        "Was",
        "Wasser",
        "Wasserver",
        "Wasserverlust",
        "Wasserverlustbe",
        "Wasserverlustbekämp",
    }


def test_a_minus_after_a_hyphenation_is_copied_as_a_minus(vault):
    text = report_with(vault, f"{'Notwithstanding ' * 90}it is -3, *-4* or **-5**.").text
    assert "it is -3, -4 or -5." in text


def test_a_link_to_a_heading_leads_to_its_page(vault):
    pdf = report_with(
        vault, "First words on [[#Größe]].\n\n" + "Filler.\n\n" * 80 + "## Größe\n\nLast."
    )
    first, last = pdf.page_of("First words"), pdf.page_of("Größe Last.")
    assert first < last and last in pdf.pages_linked_from(first)


def test_an_embed_is_printed_with_what_is_known_of_it(vault):
    page = sound(report_with(vault, "![[10_markdown/documents/meter-log#^a1]]")).page_with(
        "We looked"
    )
    assert "Passage · the vault’s copy, never compared with the original After meters" in page


@pytest.mark.parametrize(
    "tex",
    [
        r"\frac{71}{93} + \sqrt{x} + \sqrt[3]{y} - 1{,}000.5",
        r"\sum_{i=1}^{n} x_i^2 \le \int_0^1 f'(t)\,dt \ne \lim_{n \to \infty} \sin x",
        r"\hat x \bar y \overline{ab} \vec v \underbrace{a+b}_{c} \mathbf x \mathrm{kg} \mathbb R",
        r"\binom{a}{b} \begin{pmatrix}1&2\\3\end{pmatrix} \left(\frac12\right. \not=",
        r"\begin{aligned}a&=b\\&=c\end{aligned}",
        r"f = \begin{cases}1&\text{if } x\\0&\text{else}\end{cases} \boxed{x} \cancel{y} {}^2",
    ],
)
def test_a_formula_is_typeset_and_described(vault, tex):
    pdf = sound(report_with(vault, f"So ${tex}$ holds.\n\n$${tex}$$"))
    assert [tag["/Alt"] for tag in pdf.tags("Formula")].count(tex) == 2
    assert "\\" not in pdf.text


def test_a_fraction_has_one_number_over_the_other(vault):
    pdf = report_with(vault, r"$$\frac{7}{6}$$")
    boxes = dict(reversed(pdf.boxes(pdf.page_of("We looked"))))
    assert abs(boxes["7"][0] - boxes["6"][0]) < 2 and boxes["7"][1] > boxes["6"][3]


@pytest.mark.parametrize(
    "tex", [r"\unknown{x}", r"\sqrt{" * 40 + "x" + "}" * 40, "+".join("x" * 200)]
)
def test_any_other_formula_is_shown_as_typed(vault, tex):
    assert tex in "".join(sound(report_with(vault, f"$${tex}$$")).text.split())


def test_pictures_of_each_kind_and_shape():
    kinds = {kind: picture(kind) for kind in ("PNG", "JPEG", "GIF", "WEBP", "AVIF")}
    odd = {"cmyk": picture("JPEG", mode="CMYK"), "deep": picture(mode="I;16")}
    shapes = {"tall": picture(size=(9, 9000)), "wide": picture(size=(9000, 9))}
    pdf = sound(with_pictures(**kinds, **odd, **shapes))
    assert [tag["/Alt"] for tag in pdf.tags("Figure")] == [
        f"Chart {n}" for n in kinds | odd | shapes
    ]


def test_a_picture_without_a_description(vault):
    vault.write("40_output/a.png", picture())
    (figure,) = sound(report_with(vault, "![](a.png)")).tags("Figure")
    assert figure["/Alt"] == "Picture without a description"


def test_a_broken_picture_is_given_in_words():
    broken = {"cut": picture(size=(99, 99))[:60], "text": b"text", "xml": svg_file("<a")}
    pdf = with_pictures(**broken)
    assert pdf.conforms
    for name in broken:
        assert f"[A picture that could not be drawn: Chart {name}]" in pdf.text
        assert (
            f"{REPORT}: The picture {name} cannot be drawn, and is given in words." in pdf.remarks
        )


def test_the_words_of_an_svg_are_kept_whatever_font_it_names():
    pdf = with_pictures(a=svg_file(f'<text y="20" font-family="Nonesuch">Quay {NO_FONT}</text>'))
    assert pdf.conforms and "Quay [U+13460]" in pdf.text


@pytest.mark.parametrize("place", ["inside", "uri", "path", "sibling"])
def test_an_svg_gets_the_pictures_inside_it_and_no_file(tmp_path, place):
    (private := tmp_path / "private.png").write_bytes(picture())
    inside = f"data:image/png;base64,{base64.b64encode(picture()).decode()}"
    address = {"inside": inside, "uri": private.as_uri(), "path": private, "sibling": "style.json"}
    about = replace(handmade.edition_of([]).about, branding=Branding(logo="logo.svg"))
    logo = svg_file(f'<image href="{address[place]}" width="9" height="9"/>')
    logos = {"images": {"logo.svg": "logo.svg"}, "files": {"logo.svg": logo}}
    pdf = sound(typeset(handmade.edition_of([], about=about, **logos)))
    assert len(pdf.reader.pages[0].images) == (place == "inside")
