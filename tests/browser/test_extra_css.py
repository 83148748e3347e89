"""A vault's own style sheets, with their fonts and pictures, work under the pages' policy."""

import io

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from helpers import habits
from helpers.specimens import SETTINGS


def font():
    builder, file = FontBuilder(1000), io.BytesIO()
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0)), pen.lineTo((0, 500)), pen.lineTo((500, 0)), pen.closePath()
    builder.setupGlyphOrder([".notdef", "e"])
    builder.setupCharacterMap({ord("e"): "e"})
    builder.setupGlyf(dict.fromkeys([".notdef", "e"], pen.glyph()))
    builder.setupHorizontalMetrics({".notdef": (500, 0), "e": (500, 0)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "House", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    builder.save(file)
    return file.getvalue()


def test_the_last_sheet_wins_and_its_font_and_picture_load(vault, visit, serve_site):
    vault.write(SETTINGS, "extra-css: [style/one.css, style/two.css]\n")
    vault.write("style/fonts/house.ttf", font())
    vault.write("style/paper.png", habits.photograph("PNG", "camera"))
    vault.write("style/one.css", "body { --ap-paper: red; background-image: url(paper.png) }")
    vault.write(
        "style/two.css",
        "@font-face { font-family: House; src: url(fonts/house.ttf) }"
        "body { --ap-serif: House, serif; --ap-paper: rgb(250, 240, 230) }",
    )
    page = visit(serve_site(vault.build()) + "chapters/01-findings.html")
    style = page.evaluate("({ ...getComputedStyle(document.body) })")
    assert style["backgroundColor"] == "rgb(250, 240, 230)"
    assert "/audit/files/images/" in style["backgroundImage"]
    fonts = "document.fonts.ready.then((all) => [...all].map((f) => [f.family, f.status]))"
    assert page.evaluate(fonts) == [["House", "loaded"]]
