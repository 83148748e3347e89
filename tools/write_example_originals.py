"""Typeset the example vault's originals from the files in example_originals/.

They are fiction, like the rest of that vault. The PDFs embed the Liberation fonts, which the SIL
Open Font License allows. The same fonts and libraries give the same bytes.

The project does not install its typesetter: run `pip install weasyprint==70.0` first.
"""

import os
import sys
import zipfile
from io import BytesIO
from pathlib import Path

from pypdf import PdfWriter
from weasyprint import CSS, HTML

TEXTS = Path(__file__).with_name("example_originals")
ORIGINALS = Path(__file__).parents[1] / "example_vault" / "00_sources"
OPEN_XML = "http://schemas.openxmlformats.org"
WORD_PACKAGE = {
    "[Content_Types].xml": f"""<Types xmlns="{OPEN_XML}/package/2006/content-types">
  <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
  <Override PartName="/word/document.xml"
    ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/>
</Types>""",
    "_rels/.rels": f"""<Relationships xmlns="{OPEN_XML}/package/2006/relationships">
  <Relationship Id="rId1" Target="word/document.xml"
    Type="{OPEN_XML}/officeDocument/2006/relationships/officeDocument"/>
</Relationships>""",
}


def pdf(text: Path) -> bytes:
    """Its pages are numbered as `<meta name="page-labels">` lists them, since some are extracts."""
    html = HTML(text)
    labels = html.etree_element.find(".//meta[@name='page-labels']").get("content").split()
    numbering = "".join(
        f"@page :nth({page}) {{ counter-reset: page {label} }}"
        for page, label in enumerate(labels, 1)
        if label.isdigit()
    )
    writer = PdfWriter(clone_from=BytesIO(html.write_pdf(stylesheets=[CSS(string=numbering)])))
    fonts = (font for page in writer.pages for font in page["/Resources"]["/Font"].values())
    if not all("Liberation" in font["/BaseFont"] for font in fonts):
        sys.exit("Install the Liberation fonts, version 2 (in Debian, fonts-liberation2).")
    if len(writer.pages) != len(labels):
        sys.exit(f"{text.name} has {len(writer.pages)} pages, and labels for {len(labels)}.")
    for page, label in enumerate(labels):
        if label.isdigit():
            writer.set_page_label(page, page, style="/D", start=int(label))
        else:
            writer.set_page_label(page, page, prefix=label)
    writer.write(content := BytesIO())
    return content.getvalue()


def docx(text: Path) -> bytes:
    parts = WORD_PACKAGE | {"word/document.xml": text.read_text("utf-8")}
    with zipfile.ZipFile(content := BytesIO(), "w") as package:
        for name, part in parts.items():
            package.writestr(zipfile.ZipInfo(name), part)  # dated 1980, not today
    return content.getvalue()


def main() -> None:
    os.environ["SOURCE_DATE_EPOCH"] = "0"  # or an embedded font may hold the time of this run
    ORIGINALS.mkdir(exist_ok=True)
    for text in sorted(TEXTS.glob("*.html")):
        (ORIGINALS / f"{text.stem}.pdf").write_bytes(pdf(text))
    for text in sorted(TEXTS.glob("*.xml")):
        (ORIGINALS / f"{text.stem}.docx").write_bytes(docx(text))


if __name__ == "__main__":
    main()
