"""Picture a passage's own lines in a PDF.

No rectangle is cut from the page, since neighbours reach into any. `cutting` has PDFium draw the
passage's `glyphs` alone: it turns off every other page object, and `text_runs` moves the other
letters of a shared one off the page. `visibility` checks that the real page shows what was drawn.
"""
