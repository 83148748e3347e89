"""Pages, scans, limits and other programs."""

import os
import sys

import pytest

from anchorpress.originals.document import UnreadableOriginalError
from anchorpress.support import limits
from anchorpress.support.errors import AnchorpressError

from helpers.conversions import converted, passages_in
from helpers.pdfs import Text, pdf_of, scan_of
from helpers.systems import posix_only

SAID = ["Use fell in the north.", "Leaks rose by a third.", "Meters cost little.", "Wells ran dry."]
PDF = pdf_of(*([Text(words, top=300)] for words in SAID))
LINES = Text("The board met in the spring to review the use of water.\n" * 12)
SCAN = [scan_of(LINES)]


@pytest.mark.parametrize(
    ("pages", "numbers", "scope"),
    [
        (None, [1, 2, 3, 4], None),
        ("1-", [1, 2, 3, 4], None),
        ("3-", [3, 4], "Pages 3–4 of 4"),
        (" 4, 1–2,2", [1, 2, 4], "Pages 1–2, 4 of 4"),
        ("2", [2], "Page 2 of 4"),
    ],
)
def test_pages_count_by_their_place(pages, numbers, scope):
    result = converted(PDF, "a.pdf", pages=pages)
    assert [passage.text for passage in passages_in(result.body)] == [SAID[n - 1] for n in numbers]
    assert result.scope == scope


@pytest.mark.parametrize(
    ("pages", "error"),
    [
        *((pages, "cannot read") for pages in ("", "iv", "-3", "1,,2", "1-2-3", "9" * 20)),
        ("0", "has no page 0, only pages 1–4"),
        ("2-5", "has no page 5"),
        ("5-", "has no page 5"),
        ("3-2", "runs backwards"),
    ],
)
def test_a_bad_range_is_explained(pages, error):
    with pytest.raises(AnchorpressError, match=error):
        converted(PDF, "a.pdf", pages=pages)


def test_a_file_without_pages_has_none_to_choose():
    with pytest.raises(AnchorpressError, match="has no fixed pages"):
        converted("<p>Use fell.", "a.html", pages="1")


def test_a_scanned_page_is_left_out_and_named():
    content = pdf_of([Text(SAID[0], top=300)], SCAN)
    result = converted(content, "a.pdf")
    assert (result.body, result.scope) == (f"{SAID[0]} ^b1\n", "Page 1 of 2")
    assert result.warnings == ("Left out as scanned, with no text: page 2.",)
    with pytest.raises(UnreadableOriginalError, match="is a scan, with no text on page 2"):
        converted(content, "a.pdf", pages="2")


def test_a_recognised_text_layer_is_named():
    (warning,) = converted(pdf_of([*SCAN, LINES._replace(invisible=True)]), "a.pdf").warnings
    assert "page 1 comes from text recognition" in warning


@pytest.mark.parametrize(("content", "name"), [(pdf_of(SCAN), "a.pdf"), (b"\x89PNG", "a.png")])
def test_a_scan_is_refused_with_advice_unless_its_text_is_given(content, name):
    with pytest.raises(UnreadableOriginalError) as refusal:
        converted(content, name)
    assert "OCR" in refusal.value.fix
    assert converted(content, name, markdown="Use fell.").body == "Use fell. ^b1\n"


def test_given_text_says_which_pages_of_a_scan_it_holds():
    assert converted(pdf_of(SCAN, SCAN), "a.pdf", markdown="A", pages="2").scope == "Page 2 of 2"


def test_given_text_does_not_excuse_a_wrong_file():
    with pytest.raises(UnreadableOriginalError, match="is a web page"):
        converted("<html>Not found", "a.pdf", markdown="Use fell.")


def test_too_much_text_is_refused_with_advice(monkeypatch):
    monkeypatch.setattr(limits, "TEXT_BYTES", 64 * 1024 + 40)
    with pytest.raises(UnreadableOriginalError, match="too much for one note") as refusal:
        converted(PDF, "a.pdf")
    assert "--pages" in refusal.value.fix
    assert converted(PDF, "a.pdf", pages="1").scope == "Page 1 of 4"


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"converter": "word"}, "Choose one of anchorpress, pandoc, markitdown, docling"),
        ({"converter": "pandoc", "markdown": "A"}, "either --converter or --markdown"),
        ({"converter": "pandoc", "pages": "1"}, "converts a whole file"),
        ({"converter": "docling"}, "docling is not installed"),
    ],
)
def test_a_converter_that_cannot_run_is_explained(options, error, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(AnchorpressError, match=error):
        converted(PDF, "a.pdf", **options)


@pytest.fixture
def install(tmp_path, monkeypatch):
    def program(name, code):
        (tmp_path / name).write_text(
            f"#!{sys.executable}\nimport sys, time\nfrom pathlib import Path\n"
            "if sys.argv[1:] == ['--version']: print('Version: 3.1.4'); sys.exit()\n"
            "out = Path(sys.argv[sys.argv.index('--output') + 1])\n"
            f"out = out / 'original.md' if out.is_dir() else out\n{code}"
        )
        (tmp_path / name).chmod(0o755)
        monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")

    return program


@posix_only("a script that runs as a program")
@pytest.mark.parametrize("program", ["pandoc", "markitdown", "docling"])
def test_a_converter_works_on_a_copy_and_its_version_is_recorded(program, install):
    install(program, "out.write_text(f'{Path(sys.argv[-1]).read_text()}\\n\\n{sys.argv[1:]}')")
    result = converted("Up 5 %% or 6 %%.", "--a; $(b).txt", converter=program)
    text, arguments = (passage.text for passage in passages_in(result.body))
    assert text == "Up 5 %% or 6 %%."
    assert arguments.endswith("'original.txt']")
    assert ("'--sandbox'" in arguments) == (program == "pandoc")
    assert result.converter.startswith(f"{program} 3.1.4; block IDs by anchorpress ")


@posix_only("a script that runs as a program")
def test_a_section_that_a_converter_wrote_at_the_first_level_is_no_title(install):
    install("markitdown", "out.write_text('# Use\\n\\nA\\n\\n# Cost\\n')")
    result = converted("A", "a.txt", converter="markitdown")
    assert (result.title, result.body) == (None, "## Use\n\nA ^b1\n\n## Cost\n")


@posix_only("a script that runs as a program")
@pytest.mark.parametrize(
    ("code", "error"),
    [
        ("out.write_text('Half'); sys.exit('Bad zip')", "could not convert a.pdf: Bad zip"),
        ("sys.exit(3)", "ended with code 3"),
        ("", "wrote no Markdown"),
        ("out.write_text(' ')", "found no text in a.pdf"),
        ("out.write_bytes(b'\\xff')", "not UTF-8"),
        ("time.sleep(600)", "took longer than the limit"),
    ],
)
def test_a_converter_that_fails_is_explained(code, error, install, monkeypatch):
    install("pandoc", code)
    if "sleep" in code:
        monkeypatch.setattr(limits, "CONVERTER_SECONDS", 1)
    with pytest.raises(AnchorpressError, match=error):
        converted(PDF, "a.pdf", converter="pandoc")
