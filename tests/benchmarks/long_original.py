"""A vault whose one source is a long PDF, with a statement on each of its passages."""

from make_vault import VaultWriter, link
from reportlab.lib.enums import TA_JUSTIFY
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Paragraph, SimpleDocTemplate

ORIGINAL = "00_sources/manual.pdf"
WORDS_PER_PASSAGE = (60, 160)  # 1,000 of them fill 200 pages


def make_vault(root, passages):
    """Returns the PDF's number of pages, about a fifth of `passages`, and one assertion's file."""
    writer = VaultWriter(root, notes=1, seed=0)
    prose, path = writer.prose, "10_markdown/documents/manual"
    texts = [
        f"{prose.paragraph(*WORDS_PER_PASSAGE)[:-1]} {writer.rng.uniform(1, 99):.1f}%."
        for _ in range(passages)
    ]
    fields = [
        "type: representation",
        "source-type: document",
        f'source: "{link(ORIGINAL)}"',
        "converter: Docling",
        "channel: collection",
        'metadata: {title: Manual, creator: Works, date: "2025-06-01", format: pdf,',
        '  identifier: "", license: CC0-1.0, confidential: false}',
    ]
    blocks = [f"{text} ^p{n}" for n, text in enumerate(texts)]
    writer.write_note(path, fields, ["# Manual", *blocks])
    statements = [f"{prose.sentence()} {link(f'{path}#^p{n}')} ^s{n + 1}" for n in range(passages)]
    fields = [f'representation: "{link(path)}"']
    writer.write_distillate(0, "document", "manual", "Manual", fields, statements)
    writer.plan_assertions(passages // 10)
    writer.write_topic_map(writer.topics[0], writer.assertions)
    for assertion in writer.assertions:
        writer.write_assertion(assertion, related=assertion)
    writer.write_chapter(0)
    return typeset(texts, root / ORIGINAL), root / f"{writer.assertions[0].path}.md"


def typeset(texts, file):
    """Justified and hyphenated, with a running head and a number between any two pages' text."""

    def head_and_number(canvas, document):
        canvas.setFont("Vera", 8)
        canvas.drawString(78, 800, "Manual of the works")
        canvas.drawCentredString(297, 40, str(document.page))

    pdfmetrics.registerFont(TTFont("Vera", "Vera.ttf"))
    style = ParagraphStyle("body", fontName="Vera", fontSize=11, leading=16, spaceAfter=8)
    style.alignment, style.hyphenationLang = TA_JUSTIFY, "en_GB"
    file.parent.mkdir()
    document = SimpleDocTemplate(str(file), invariant=True)
    paragraphs = [Paragraph(text, style) for text in texts]
    document.build(paragraphs, onFirstPage=head_and_number, onLaterPages=head_and_number)
    return document.page
