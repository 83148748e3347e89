"""What an original may hold beside its text keeps it from being published."""

import pytest

from anchorpress.originals.hidden.parts import hidden_part

from helpers.documents import docx, epub, fodt, xhtml, zipped
from helpers.pdfs import Text, pdf_of

COPY = "Meter log\nUse fell by 12%."
PARAGRAPH = "<w:p><w:r><w:t>Use fe</w:t></w:r><w:r><w:t>ll by 12%.</w:t></w:r></w:p>"
PAGE = "<p>Use fell by 12%.</p>"
UNSEEN = "text that its copy does not show"


def words(text):
    return f"<w:p><w:r><w:t>{text}</w:t></w:r></w:p>"


def odt(body, **parts):
    return zipped(
        {"mimetype": "", "content.xml": fodt(f"<text:p>Use fell</text:p>{body}"), **parts}
    )


def linked(canvas):
    canvas.linkURL("https://example.org", (0, 0, 50, 50))


@pytest.mark.parametrize(
    ("name", "content", "hidden"),
    [
        ("a.pdf", pdf_of([Text("Use fell by 12%."), linked]), None),
        ("a.docx", docx(PARAGRAPH, header=words("Meter log"), footer=words("Page 3")), None),
        ("a.docx", docx(PARAGRAPH, header=words("Mrs Quigley")), UNSEEN),
        ("a.docx", docx(PARAGRAPH, comments=f"<w:comment>{words('Use')}</w:comment>"), "comments"),
        ("a.docx", docx(f"<w:del>{words('fell')}</w:del>"), "tracked changes"),
        ("a.docx", docx("<w:p><w:r><w:rPr><w:vanish/></w:rPr></w:r></w:p>"), "hidden text"),
        ("a.docx", docx(PARAGRAPH, footer=words("Page 103 of 240")), None),
        ("a.docx", docx(PARAGRAPH, footer=words("0171 555 1234")), UNSEEN),
        ("a.odt", odt(""), None),
        ("a.odt", odt("<office:annotation/>"), "comments"),
        ("a.odt", odt("<text:deletion/>"), "tracked changes"),
        ("a.odt", odt("", **{"Object 1/data.bin": "x"}), "embedded files"),
        ("a.odt", odt("", **{"Pictures/a.png": "x"}), "more pictures than its copy"),
        ("a.epub", epub({"one.xhtml": xhtml(PAGE)}), None),
        ("a.epub", epub({"one.xhtml": xhtml(PAGE)}, {"b/cut.xhtml": xhtml("Quigley")}), UNSEEN),
        ("a.html", f"<style>p {{color: red}}</style>{PAGE}".encode(), None),
        ("a.html", f"{PAGE}<!-- Quigley -->".encode(), "comments"),
        ("a.html", f"{PAGE}<p hidden>Quigley</p>".encode(), UNSEEN),
        ("a.html", f"{PAGE}<input type=hidden value=Quigley>".encode(), UNSEEN),
        ("a.html", f"{PAGE}<script>run()</script>".encode(), "scripts or embedded files"),
        ("a.md", b"# Meter log\n\nUse [fell](https://example.org) by *12%*.", None),
        ("a.md", b"Use fell by 12%. %% Quigley %%", UNSEEN),
        ("a.md", b"---\nauthor: Quigley\n---\nUse fell by 12%.", UNSEEN),
        ("a.html", f"{PAGE}<p hidden>0755</p>".encode(), UNSEEN),
        ("a.html", f"{PAGE}<!-- 0755 -->".encode(), "comments"),
        ("a.md", b"Use fell by 12%. %% 555-123-456 %%", UNSEEN),
        ("a.srt", b"1000\r\n00:41:07,250 --> 00:41:09,500\r\nUse fell by 12%.", None),
        ("a.vtt", b"NOTE Quigley\n\nUse fell by 12%.", UNSEEN),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_each_kind_is_searched_for_what_it_can_hide(name, content, hidden):
    assert hidden_part(content, name, COPY, 0) == hidden
