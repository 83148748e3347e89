"""The search that the leak tests use finds a word in every encoding that it supports."""

import base64
import gzip
import io
import json
import zipfile
from urllib.parse import quote

import pytest
import typst

from anchorpress.emit.search.files import index_files
from anchorpress.emit.search.hits import Entry

from helpers.leaks import found_in, marker

pytestmark = pytest.mark.slow

WORD = "Größenwahn-Akte"


def zipped(name, content):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return buffer.getvalue()


def pdf(body, word):
    """Typeset as the report is, on a page so narrow that the word is broken."""
    source = f"#let word = sys.inputs.word\n#set page(width: 70pt, margin: 2pt)\n{body}"
    return typst.compile(source.encode(), sys_inputs={"word": word})


FORMS = {
    "upper case": lambda word: word.upper(),
    "percent escapes": quote,
    "JSON escapes": json.dumps,
    "Markdown escapes": lambda word: word.replace("-", "\\-"),
    "entities": lambda word: word.encode("ascii", "xmlcharrefreplace"),
    "split by markup": lambda word: f"<mark>{word[:4]}</mark>{word[4:]}",
    "soft hyphen": lambda word: f"{word[:4]}&shy;{word[4:]}",
    "data address": lambda word: b"data:image/svg+xml;base64," + base64.b64encode(word.encode()),
    "gzip": lambda word: gzip.compress(word.encode() * 9),
    "zip in a zip": lambda word: zipped("inner.zip", zipped("a.txt", word * 9)),
    "name in a zip": lambda word: zipped("inner.zip", zipped(word, "")),
    "text of a PDF": lambda word: pdf("#word", word),
    "title of a PDF": lambda word: pdf("#set document(title: word)", word),
    "link in a PDF": lambda word: pdf('#link("https://example.org/" + word)[here]', word),
    "bookmark in a PDF": lambda word: pdf("#show heading: [x]\n#heading(word)", word),
    "alt text in a PDF": lambda word: pdf("#math.equation(alt: word, $x$)", word),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_word_is_found_in_each_form(form):
    assert list(found_in({"file": FORMS[form](WORD)}, [WORD, marker("absent")])) == [WORD]


def test_a_word_is_found_that_a_pdf_hyphenates():
    word = "notwithstandingness"
    assert list(found_in({"file": pdf("\\- #text(hyphenate: true, word)", word)}, [word])) == [word]


def test_names_of_files_and_empty_folders_are_searched(tmp_path):
    (tmp_path / marker("folder")).mkdir()
    (tmp_path / f".{marker('file')}.txt").touch()
    assert len(found_in(tmp_path, map(marker, ("folder", "file", "absent")))) == 2


def test_split_and_stemmed_terms_of_the_index_are_found():
    entry = Entry("", "", f"{WORD} meetings", {})
    shards = {n: c for n, c in index_files([entry]) if n.startswith("search/words/")}
    assert set(found_in(shards, [WORD, "meets", "absent"])) == {WORD, "meets"}


def test_a_folder_with_nothing_in_it_proves_nothing(tmp_path):
    with pytest.raises(AssertionError):
        found_in(tmp_path / "never-built", [WORD])
