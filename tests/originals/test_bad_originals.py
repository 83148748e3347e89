"""A bad original gives one refusal that names the cause, and quotes nothing of the file."""

import struct
import subprocess
import sys
import zlib

import pytest

from anchorpress.originals.document import UnreadableOriginalError
from anchorpress.support import limits

from helpers.documents import docx, epub, fodt, lines, read, xhtml, zipped

WORDS = "<w:p><w:r><w:t>Zanzibar</w:t></w:r></w:p>"
OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on address space")


def repeated(text, rows, columns):
    cell = f'<table:table-cell table:number-columns-repeated="{columns}"><text:p>{text}</text:p>'
    row = f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-cell>'
    return fodt(f"<table:table>{row}</table:table-row></table:table>")


def with_directory_entry(content, offset, form, value):
    """Change a field of the last entry in a zip's directory."""
    changed = bytearray(content)
    struct.pack_into(form, changed, content.rindex(b"PK\1\2") + offset, value)
    return bytes(changed)


def zip_bomb():
    return zipped({"content.xml": bytes(limits.ORIGINAL_UNPACKED_BYTES + 1)})


def growing_entities():
    entities = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 10}">' for n in range(1, 12))
    return f'<!DOCTYPE d [<!ENTITY e0 "Zanzibar">{entities}]>'.encode() + fodt("&e11;")


def pdf_of(*streams):
    """Each stream has its settings and content. The first is the page's, and the rest are forms."""
    names = "".join(f"/F{n} {n + 4} 0 R" for n in range(1, len(streams)))
    font = "/Font<</T<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>"
    resources = f"/Resources<</XObject<<{names}>>{font}>>"
    page = f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R{resources}>>"
    objects = [b"<</Type/Catalog/Pages 2 0 R>>", b"<</Type/Pages/Kids[3 0 R]/Count 1>>"]
    objects.append(page.encode())
    for settings, data in streams:
        head = f"<</Subtype/Form/BBox[0 0 600 800]{settings}/Length {len(data)}>>stream\n"
        objects.append(head.encode() + data + b"\nendstream")
    body = b"".join(b"%d 0 obj\n%s\nendobj\n" % entry for entry in enumerate(objects, 1))
    return b"%PDF-1.7\n" + body + b"trailer<</Root 1 0 R>>\n%%EOF"


def pdf_bomb():
    packer = zlib.compressobj()
    first, block = (packer.compress(b" " * 2**24) + packer.flush(zlib.Z_FULL_FLUSH) for _ in "12")
    data = zlib.compress(first + block * 200)
    return pdf_of(("/Filter[/FlateDecode/FlateDecode]", data))


def nested_forms():
    forms = [("", b"/F%d Do " % (n + 1) * 10) for n in range(20)]
    return pdf_of(*forms, ("", b"BT /T 9 Tf (Zanzibar) Tj ET"))


CASES = [
    ("a.doc", lambda: OLE, "kind that cannot be read. Save it as .docx"),
    ("a.JPG", lambda: b"\xff\xd8\xff", "text recognition"),
    ("a", lambda: "Zanzibar", "Save it as a PDF"),
    ("a.pdf", lambda: b"", "is empty"),
    ("a.txt", lambda: bytes(limits.ORIGINAL_BYTES + 1), "larger than the limit of 200 MB"),
    ("a.pdf", lambda: "\n<!-- x --><!DOCTYPE HTML>Zanzibar", "ends in .pdf, but is a web page"),
    ("a.docx", lambda: "{\\rtf1 Zanzibar}", "is Rich Text"),
    ("a.docx", lambda: OLE, "old Office format"),
    ("a.html", lambda: "%PDF-1.4 Zanzibar", "but is a PDF"),
    ("a.txt", lambda: "version https://git-lfs.github.com/spec/v1\noid sha256:0", "git lfs pull"),
    ("a.docx", lambda: OLE + "EncryptedPackage".encode("utf-16-le"), "locked with a password"),
    ("a.odt", lambda: zipped({"META-INF/manifest.xml": "<encryption-data/>"}), "locked"),
    ("a.odt", lambda: with_directory_entry(zipped({"content.xml": "x"}), 8, "<H", 1), "locked"),
    (
        "a.epub",
        lambda: epub(
            {"a.xhtml": b"\x93\0"},
            {"META-INF/encryption.xml": '<e><CipherReference URI="b/a.xhtml"/></e>'},
        ),
        "copy protection",
    ),
    ("a.docx", lambda: docx(WORDS)[:-30], "is damaged, or is not a Word file"),
    ("a.docx", lambda: docx("<Zanzibar>"), "is damaged"),
    ("a.docx", lambda: zipped({"content.xml": fodt("")}), "is not a Word file"),
    ("a.odt", lambda: docx(WORDS), "is not an OpenDocument file"),
    ("a.epub", lambda: docx(WORDS), "is not an EPUB"),
    ("a.docx", lambda: docx(f"{WORDS}<w:altChunk/>"), "embedded file"),
    ("a.odt", zip_bomb, "unpacks to more than the limit of 100 MB"),
    ("a.odt", lambda: with_directory_entry(zip_bomb(), 24, "<I", 10), "is damaged"),
    ("a.fodt", growing_entities, "is damaged|has no text"),
    ("a.docx", lambda: docx("<w:sdt>" * 9000 + "</w:sdt>" * 9000), "nested deeper"),
    ("a.html", lambda: "<div>" * 5000 + "Zanzibar", "nested deeper"),
    ("a.html", lambda: "<div>" * 1_000_000 + "Zanzibar", "nested deeper"),
    ("a.md", lambda: "> " * 5000 + "Zanzibar", "limits for Markdown"),
    ("a.fods", lambda: repeated("Zanzibar", 10**30, 10**9), "more paragraphs, lines or cells"),
    ("a.fods", lambda: repeated("Zanzibar" * 1000, 100, 100), "more characters"),
    ("a.txt", lambda: "Zanzibar\f" * 5001, "more pages than the limit of 5,000"),
    ("a.txt", lambda: "Zanzibar é".encode("cp1252"), "not encoded in UTF-8"),
    ("a.md", lambda: "Zanzibar".encode("utf-16-le"), "not encoded in UTF-8"),
    ("a.html", lambda: "<p>Zanzibar é".encode("cp1252"), "names no other encoding"),
    ("a.txt", lambda: " \n\n", "has no text"),
    ("a.html", lambda: "<script>Zanzibar</script><table><tr><td>", "has no text"),
    ("a.epub", lambda: epub({"a.xhtml": xhtml('<img alt="Zanzibar"/>')}), "has no text"),
]


@pytest.mark.parametrize(("name", "make", "cause"), CASES)
def test_the_cause_is_named(name, make, cause):
    with pytest.raises(UnreadableOriginalError) as refusal:
        read(make(), name)
    refusal.value.args = (message := f"{refusal.value.problem}. {refusal.value.fix}",)
    refusal.match(cause)
    assert "Zanzibar" not in message


@pytest.mark.slow
@pytest.mark.parametrize("make", [pdf_bomb, nested_forms])
def test_a_pdf_that_takes_all_memory_is_stopped(make):
    with pytest.raises(UnreadableOriginalError, match=r"than the limit of|no text layer"):
        read(make(), "a.pdf")
    assert lines("The next is read.", "a.txt") == ["The next is read."]


@linux_only
@pytest.mark.parametrize("make", [pdf_bomb, nested_forms])
def test_so_it_is_under_a_cap_on_the_whole_command(make):
    script = """
import resource, sys
from anchorpress.originals.reading import read_original
resource.setrlimit(resource.RLIMIT_AS, (400 << 20, 400 << 20))
try:
    read_original(sys.stdin.buffer.read(), "a.pdf")
except Exception as error:
    print(error.problem)
print(read_original(b"next", "a.txt", keep=False).segments[0].text)
"""
    done = subprocess.run([sys.executable, "-c", script], input=make(), capture_output=True)
    assert done.stdout.endswith(b"more memory than is available\nnext\n")
    assert done.stderr == b""
