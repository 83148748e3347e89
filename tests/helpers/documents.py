"""Make small Word, OpenDocument and EPUB files, and show what was read from them."""

import io
import zipfile

from anchorpress.originals.reading import read_original

WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_ROLES = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_WORD_SPACES = (
    'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"'
    f' xmlns:r="{_ROLES}" xmlns:mc="urn:mc" xmlns:a="urn:a"'
)
_ODF_SPACES = " ".join(
    f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for prefix, name in (
        *((name, name) for name in ("office", "text", "table", "style")),
        ("draw", "drawing"),
        ("svg", "svg-compatible"),
    )
)
_SIGNS = {"raised": "^{", "lowered": "_{", "marks": "*{", "struck": "~{"}


def zipped(parts):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def docx(body, namespace=WORD, prologue="", **parts):
    """Each further part has its keyword as role, name and ID."""

    def root(name, inner):
        return f'<w:{name} xmlns:w="{namespace}" {_WORD_SPACES}>{inner}</w:{name}>'

    def relations(targets):
        entries = (
            f'<Relationship Id="{role}" Type="{_ROLES}/{role}" Target="{target}"/>'
            for role, target in targets.items()
        )
        return f"<Relationships>{''.join(entries)}</Relationships>"

    return zipped(
        {
            "_rels/.rels": relations({"officeDocument": "/word/document.xml"}),
            "word/document.xml": prologue + root("document", f"<w:body>{body}</w:body>"),
            "word/_rels/document.xml.rels": relations({role: f"{role}.xml" for role in parts}),
            **{f"word/{role}.xml": root(role, inner) for role, inner in parts.items()},
        }
    )


def fodt(body, styles="", pages=""):
    return (
        f"<office:document {_ODF_SPACES}><office:styles>{styles}</office:styles>"
        f"<office:master-styles>{pages}</office:master-styles>"
        f"<office:body><office:text>{body}</office:text></office:body></office:document>"
    ).encode()


def xhtml(body, head=""):
    return (
        '<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops">'
        f"<head><title/>{head}</head><body>{body}</body></html>"
    )


def epub(chapters, others=None):
    """`chapters` are by their address, in the order of the spine. The manifest is sorted."""
    items = "".join(
        f'<item id="{name}" href="{name}" media-type="application/xhtml+xml"/>'
        for name in sorted(chapters)
    )
    spine = "".join(f'<itemref idref="{name}"/>' for name in chapters)
    container = '<container><rootfiles><rootfile full-path="b/c.opf"/></rootfiles></container>'
    return zipped(
        {
            "META-INF/container.xml": container,
            "b/c.opf": f"<package><manifest>{items}</manifest><spine>{spine}</spine></package>",
            **{f"b/{name.replace('%20', ' ')}": chapters[name] for name in sorted(chapters)},
            **(others or {}),
        }
    )


def read(content, name):
    return read_original(content.encode() if isinstance(content, str) else content, name, False)


def lines(content, name):
    """Each segment's text, with ^{raised}, _{lowered}, *{mark} and ~{struck} spans."""
    shown = []
    for segment in read(content, name).segments:
        letters = list(segment.text)
        for field, opening in _SIGNS.items():
            for start, end in getattr(segment, field):
                letters[start] = opening + letters[start]
                letters[end - 1] += "}"
        shown.append("".join(letters))
    return shown


def cells(content, name):
    """Each segment in a table, as its text with its table, row, column, columns and rows."""
    return [
        (segment.text, c.table, c.row, c.column, c.columns, c.rows)
        for segment in read(content, name).segments
        if (c := segment.cell)
    ]
