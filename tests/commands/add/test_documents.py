"""`add` keeps a document, writes its representation, and invents nothing."""

import json
import os
import sys
from hashlib import sha256

import pytest
from click.testing import CliRunner

from anchorpress.cli import add as add_command

from helpers.adding import (
    FIRST,
    NOTE,
    ORIGINAL,
    SECOND,
    add,
    empty_vault,
    fields_of,
    listed,
    saved,
    survey,
)
from helpers.documents import docx, epub, fodt, xhtml
from helpers.interrupted import assert_safe_to_interrupt
from helpers.pdfs import pdf_of
from helpers.systems import make_link, posix_only
from helpers.vaults import PROJECT, Vault, files_of, nodes_of, run


@pytest.fixture
def new(tmp_path):
    return empty_vault(tmp_path)


def errors(vault):
    return [finding for finding in vault.findings() if finding["severity"] == "error"]


def test_a_pdf_is_kept_converted_listed_and_found(new):
    file = saved(new, survey(title="Survey of leaks", author="Water Board"))
    shown = add(new, file, "--date", "2025-03", "--license", "CC0-1.0")
    assert (new.root / ORIGINAL).read_bytes() == file.read_bytes()
    assert new.read(f"{NOTE}.md").endswith(
        f"# Survey of leaks\n\n{' '.join(FIRST.split())} ^b1\n\n{SECOND} ^b2\n"
    )
    assert fields_of(new, NOTE)["metadata"] == {
        "title": "Survey of leaks",
        "creator": "Water Board",
        "date": "2025-03",
        "format": "pdf",
        "identifier": "",
        "license": "CC0-1.0",
        "confidential": False,
    }
    assert listed(new) == [ORIGINAL, f"{NOTE}.md"]
    assert "Found in the original: 2 of 2 passages." in shown
    assert "Taken from the file: creator “Water Board”" in shown and "Missing" not in shown
    assert errors(new) == []


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.docx", docx(f"<w:p><w:r><w:t>{SECOND}</w:t></w:r></w:p>")),
        ("a.fodt", fodt(f"<text:p>{SECOND}</text:p>")),
        ("a.HTML", f"<p>{SECOND}</p>"),
        ("a.epub", epub({"one.xhtml": xhtml(f"<p>{SECOND}</p>")})),
        ("a.txt", f"\ufeff{SECOND}\r\n"),
        ("a.md", f"{SECOND}\r\n"),
    ],
    ids=lambda value: value if len(value) < 9 else "",
)
def test_each_kind_of_document_is_added_once(new, name, content):
    file = saved(new, content, name)
    assert "1 of 1 passage." in add(new, file)
    assert f"{SECOND} ^b1" in new.read("10_markdown/documents/a.md")
    before = files_of(new.root)
    assert "in the vault already" in add(new, file)
    assert files_of(new.root) == before and errors(new) == []


def test_what_the_file_lacks_is_named_and_left_empty(new):
    assert "Missing: title, creator, date, license." in add(new, saved(new, survey()))
    metadata = fields_of(new, NOTE)["metadata"]
    assert [key for key, value in metadata.items() if value] == ["format"]


def test_a_terminal_is_asked_for_what_is_missing(new, monkeypatch):
    monkeypatch.setattr(add_command, "on_terminal", lambda: True)
    words = [str(new.root), str(saved(new, survey(title="Survey of leaks")))]
    asked = CliRunner().invoke(add_command.command, words, input="The board\n3/4/25\n2025\n\n")
    assert "Title" not in asked.output and "3/4/25 is no date" in asked.output
    metadata = fields_of(new, NOTE)["metadata"]
    assert (metadata["creator"], metadata["date"], metadata["license"]) == ("The board", "2025", "")


@pytest.mark.parametrize("date", ["31.03.2025", "2025-13", "2025-02-30", "spring"])
def test_a_date_must_have_one_reading(new, date):
    assert "is no date" in add(new, saved(new, survey()), "--date", date, expect=2)


def test_a_title_in_another_encoding_is_refused(new):
    assert "no text" in add(new, saved(new, survey()), "--title", "Caf\udce9", expect=2)


@pytest.mark.parametrize(
    "title", ['Leak log #2: "all" of [[it]] \\ *now* ^a1', "no", "5% of it", "{{x}} <b>"]
)
def test_a_title_stays_text(new, title):
    add(new, saved(new, survey()), "--title", f" {title}\n")
    new.write("anchorpress.yml", "sources: full\n")
    assert nodes_of(new.build())[NOTE]["title"] == title


def test_a_title_never_loses_words_to_a_comment(new):
    title = "5%% of it %% or so"
    assert "as a comment" in add(new, saved(new, survey()), "--title", title, expect=2)
    assert "Missing: title" in add(new, saved(new, survey(title=title)))


def test_nothing_of_a_confidential_file_is_published(new):
    file = saved(new, survey(title="Merger with Fellside", author="Fellside counsel"))
    add(new, file, "--confidential")
    new.write("anchorpress.yml", "sources: full\nfacsimiles: files\n")
    published = b"".join(files_of(new.build()).values())
    assert b"Fellside" not in published and b"Night flow" not in published
    assert NOTE in nodes_of(new.site)


def test_other_pages_of_a_confidential_file_are_confidential_and_share_its_original(new):
    file = saved(new, survey())
    add(new, file, "--pages", "1", "--confidential")
    add(new, file, "--pages", "2")
    assert fields_of(new, f"{NOTE}-pages-2")["metadata"]["confidential"] is True
    assert "14 leaks" not in new.read(f"{NOTE}-pages-2.md")
    assert os.listdir(new.root / "00_sources") == ["leak-survey.pdf"]


def test_a_scan_is_refused_with_advice(new):
    scan = PROJECT / "docs" / "card.png"
    file = saved(new, pdf_of([lambda canvas: canvas.drawImage(str(scan), 0, 0, 595, 842)]))
    before = files_of(new.root)
    assert "text recognition" in add(new, file, expect=2)
    assert files_of(new.root) == before


def test_given_markdown_is_held_against_the_original(new):
    wrong = saved(new, f"{FIRST}\n\n{SECOND.replace('3.5', '35')}\n", "converted.md")
    shown = add(new, saved(new, survey()), "--markdown", wrong)
    assert "1 of 2 passages" in shown and "original: “3.5”" in shown


@pytest.mark.parametrize("flags", [["--confidential"], ["--title", "Another"], ["--date", "2025"]])
def test_a_repeat_with_other_options_is_refused_and_not_ignored(new, flags):
    add(new, file := saved(new, survey()))
    before = files_of(new.root)
    advice = f"--supersedes {NOTE}" if flags[1:] else "`confidential: true` in its distillate"
    assert advice in add(new, file, *flags, expect=2)
    assert files_of(new.root) == before
    (new.root / f"{NOTE}.md").unlink()
    add(new, file, *flags)
    assert listed(new) == [ORIGINAL, f"{NOTE}.md"] and errors(new) == []


def test_another_file_of_the_same_name_overwrites_nothing(new):
    add(new, saved(new, survey()))
    before = files_of(new.root)
    add(new, saved(new, survey(SECOND)))
    del before["manifest.json"]
    assert before.items() <= files_of(new.root).items()
    assert fields_of(new, f"{NOTE}-2")["source"] == "[[00_sources/leak-survey-2.pdf]]"


def test_an_original_that_is_in_the_vault_stays_where_it_is(new):
    new.write(path := "00_sources/2025/Survey (final).pdf", survey())
    add(new, new.root / path)
    assert listed(new) == [path, "10_markdown/documents/survey-final.md"]


def test_a_clone_gets_its_original_back(new):
    add(new, file := saved(new, survey()))
    before = files_of(new.root)
    (new.root / ORIGINAL).unlink()
    add(new, file)
    assert files_of(new.root) == before


def test_a_new_file_never_becomes_the_original_of_another_source(vault):
    compared = run("locate", vault.root).output.splitlines()[:-1]
    for name in ("meter-log", "guide"):
        add(vault, saved(vault, survey(name), f"{name}.pdf"))
    assert run("locate", vault.root).output.splitlines()[:-1] == compared
    assert errors(vault) == []


def test_a_first_manifest_leaves_no_representation_out(vault):
    assert "also lists the 2 earlier" in add(vault, saved(vault, survey()))
    assert "W-MANIFEST" not in vault.codes() and errors(vault) == []


def test_no_edit_is_hidden_from_the_manifest(new):
    add(new, file := saved(new, survey()))
    new.edit(f"{NOTE}.md", "collection", "handover")
    add(new, file)
    add(new, saved(new, survey(SECOND), "other.pdf"))
    assert [finding["code"] for finding in errors(new)] == ["E-MANIFEST"]


def test_a_source_that_is_gone_but_cited_is_not_replaced(vault):
    (vault.root / "10_markdown/documents/meter-log.md").unlink()
    add(vault, saved(vault, survey(), "meter-log.pdf"))
    assert not (vault.root / "10_markdown/documents/meter-log.md").exists()


def test_a_revision_saved_over_its_original_gets_a_file_of_its_own(new):
    add(new, saved(new, survey()))
    new.write(ORIGINAL, survey(SECOND))
    shown = add(new, new.root / ORIGINAL, "--supersedes", NOTE, "--date", "2026-01-05")
    assert f"{ORIGINAL} has changed since the manifest listed it" in shown
    source = fields_of(new, f"{NOTE}-2026-01-05")["source"]
    assert source == "[[00_sources/leak-survey-2026-01-05.pdf]]"
    assert [finding["code"] for finding in errors(new)] == ["E-MANIFEST"]


def test_a_faulty_copy_fails_locate_until_it_is_replaced_and_no_longer_cited(new):
    file, faulty = saved(new, survey()), saved(new, FIRST.replace("14", "41"), "copy.md")
    add(new, file, "--markdown", faulty)
    run("ground", new.root, "b1", "--statement", "There were leaks.", expect=1)
    add(new, file, "--supersedes", NOTE, "--date", "2026-01-05")
    run("locate", new.root, expect=1)
    claim = ["--statement", "There were leaks.", "--assertion", "there-were-leaks"]
    run("ground", new.root, f"{NOTE}-2026-01-05#^b1", *claim, expect=0)
    assert f"{NOTE}-2026-01-05 replaces it." in run("locate", new.root, expect=0).stdout
    assert new.findings() == []


def test_locate_fails_as_check_warns_for_a_statement_that_no_assertion_cites(new):
    file, faulty = saved(new, survey()), saved(new, FIRST.replace("14", "41"), "copy.md")
    add(new, file, "--markdown", faulty)
    run("ground", new.root, "b1", "--statement", "There were leaks.", expect=1)
    for note in (new.root / "30_assertions").iterdir():
        note.unlink()
    add(new, file, "--supersedes", NOTE)
    assert "W-DIFFERS" in new.codes()
    assert "replaces it" not in run("locate", new.root, expect=1).stdout


def test_an_open_range_of_pages_is_named_as_one(new):
    assert f"created {NOTE}-pages-1-end.md" in add(new, saved(new, survey()), "--pages", "1-")


def test_a_file_is_known_under_another_ending_and_a_title_in_another_normal_form(new):
    add(new, saved(new, f"<p>{SECOND}</p>", "a.htm"), "--title", title := "Pru\u0308fung")
    assert "already" in add(new, saved(new, f"<p>{SECOND}</p>", "b.html"), "--title", title)


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems refuse such a name.")
def test_a_name_that_is_not_utf8_is_taken(new):
    add(new, saved(new, SECOND, os.fsdecode(b"Gr\xf6sse.txt")))
    assert "# Gr sse\n" in new.read("10_markdown/documents/grsse.md")


def test_an_empty_name_supersedes_nothing(new):
    assert "is no document" in add(new, saved(new, survey()), "--supersedes", "", expect=2)


def test_a_note_of_the_vault_is_no_new_source(vault):
    file = vault.root / "10_markdown/documents/meter-log.md"
    assert "is a note of this vault" in add(vault, file, expect=2)


def test_links_and_pictures_in_markdown_do_not_reach_into_the_vault(vault):
    text = "See [[meter-log]], ![[guide]] and [[a#^b1|this]].\n\nA ![chart](a.png) `[[b|c]]` fell."
    assert "2 of 2 passages" in add(vault, saved(vault, text, "a.md"))
    assert vault.read("10_markdown/documents/a.md").endswith(
        "See \\[\\[meter-log]], !\\[\\[guide]] and this. ^b1\n\nA  `[[b|c]]` fell. ^b2\n"
    )


def test_it_is_safe_to_interrupt(vault):
    assert_safe_to_interrupt(vault, "add", vault.root, saved(vault, survey()))


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.pdf", b"", "is empty"),
        ("a.pdf", b"%PDF-1.7 broken", "is damaged"),
        ("a.doc", b"x", "Save it as .docx"),
        ("a.bib", b"@book{a}", "no CSL JSON"),
        ("a", b"x", "cannot be read"),
        ("a.txt", "Größe".encode("latin-1"), "UTF-8"),
    ],
)
def test_a_bad_file_changes_nothing(vault, name, content, words):
    before = files_of(vault.root)
    assert words in add(vault, saved(vault, content, name), expect=2)
    assert files_of(vault.root) == before


def test_a_faulty_manifest_is_named_and_left_alone(new):
    new.write("manifest.json", '{"files": [,]}')
    assert "manifest.json:1" in add(new, saved(new, survey()), expect=2)
    assert not (new.root / "00_sources").exists()


@posix_only("links")
def test_nothing_is_written_through_a_link(new, tmp_path):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    make_link(new.root / "00_sources", elsewhere)
    assert "symbolic link" in add(new, saved(new, survey()), expect=2)
    assert os.listdir(elsewhere) == []


def test_a_folder_that_is_no_vault_is_refused(new, tmp_path):
    file = saved(new, survey())
    (other := Vault(tmp_path / "notes")).write("shopping.md", "Milk")
    assert "is not a vault" in add(other, file, expect=2)
    assert "built site" in add(Vault(new.build()), file, expect=2)
    assert "Only a Grounded Vault" in add(Vault(PROJECT / "examples" / "ksor"), file, expect=2)


def test_the_manifest_is_valid_json_with_plain_digests(new):
    add(new, file := saved(new, survey()))
    entry = json.loads(new.read("manifest.json"))["files"][0]
    assert entry == {"path": ORIGINAL, "sha256": sha256(file.read_bytes()).hexdigest()}


def test_the_metadata_of_a_new_version_is_changed_as_the_advice_says(new):
    add(new, saved(new, survey()))
    shown = add(new, file := saved(new, survey(SECOND), "b.pdf"), "--supersedes", NOTE)
    successor = shown.partition("add again with `--supersedes ")[2].partition("`")[0]
    assert "delete the note" not in shown
    add(new, file, "--supersedes", successor, "--date", "2025")
    assert fields_of(new, f"{successor}-2")["metadata"]["date"] == "2025"
