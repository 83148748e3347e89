"""Whatever marks a file as private holds for its representation."""

import pytest

from anchorpress.originals.text_cache import Entry

from helpers.adding import NOTE, ORIGINAL, SECOND, add, empty_vault, fields_of, saved, survey
from helpers.systems import make_link, posix_only
from helpers.vaults import files_of


@pytest.fixture
def new(tmp_path):
    vault = empty_vault(tmp_path)
    vault.write("anchorpress.yml", "sources: full\naudiences: {board: The board}\n")
    return vault


def is_published(vault):
    return b"Night flow" in b"".join(files_of(vault.build()).values())


@pytest.mark.parametrize(
    ("head", "words"),
    [
        ("---\nconfidential: true\n---", "It is confidential, as the frontmatter of a.md says"),
        ("---\r\nmetadata:\r\n  Confidential: yes\r\n---", "It is confidential"),
        ("---\npublish: false\n---", "It is unpublished"),
        ("---\ntags: [private]\n---", "It is unpublished"),
        ("---\naudience: [board]\n---", "It is restricted to board"),
        ("---\ntitle: Use: a survey\nconfidential: true\n---", "It is confidential"),
        ("---\ndraft: true\ndraft: false\n---", "It is unpublished"),
        ("\n---\ndraft: true\n---", "It is unpublished"),
        ("+++\ndraft = true\n+++", "It is unpublished"),
    ],
)
def test_the_frontmatter_of_markdown_holds(new, head, words):
    file = saved(new, f"{head}\n\n{SECOND}\n", "a.md")
    assert words in add(new, file)
    assert "in the vault already" in add(new, file)
    assert not is_published(new)


def test_that_of_given_markdown_holds_too(new):
    given = saved(new, f"---\nprivate: true\n---\n{SECOND}\n", "a.md")
    add(new, saved(new, survey()), "--markdown", given)
    assert not is_published(new)


def test_frontmatter_that_withholds_nothing_leaves_it_public(new):
    add(new, saved(new, f"---\ndraft: false\naudience: public\n---\n{SECOND}\n", "a.md"))
    assert is_published(new)


def test_an_audience_that_the_vault_lacks_is_refused(new):
    file = saved(new, f"---\naudience: crews\n---\n{SECOND}\n", "a.md")
    assert "Declare it under `audiences`" in add(new, file, expect=2)


@pytest.mark.parametrize("name", ["Memo CONFIDENTIAL.pdf", "Q1_CONFIDENTIAL_memo.pdf"])
def test_a_warning_in_the_files_name_is_not_lost_with_that_name(new, name):
    assert "It is confidential" in add(new, saved(new, survey(), name))
    assert not is_published(new)


@pytest.mark.parametrize("path", ["00_sources/private/a.pdf", "_drafts/a.pdf"])
def test_a_private_folder_of_the_vault_holds(new, path):
    new.write(path, survey())
    assert f"since {path} says" in add(new, new.root / path)
    assert not is_published(new)


def test_it_holds_for_a_copy_from_elsewhere(new):
    new.write("00_sources/private/a.pdf", content := survey())
    add(new, saved(new, content))
    assert not is_published(new)


@posix_only("links")
def test_it_holds_through_a_link(new, tmp_path):
    new.write("private/a.pdf", survey())
    make_link(link := tmp_path / "b.pdf", new.root / "private/a.pdf")
    add(new, link)
    assert not is_published(new)


def test_the_folders_above_the_vault_say_nothing(tmp_path):
    (tmp_path / "private").mkdir()
    vault = empty_vault(tmp_path / "private")
    assert "confidential" not in add(vault, saved(vault, survey()))


def test_one_withheld_part_of_a_file_withholds_later_parts_and_the_cached_text(new):
    file = saved(new, survey("The crews found leaks.", "They mended them.", SECOND))
    cached = Entry(file.read_bytes(), "pdf")
    add(new, file, "--pages", "1")
    assert cached.load()
    shown = add(new, file, "--pages", "2", "--confidential")
    assert f"{NOTE}-pages-1 has text of it too, and is not confidential." in shown
    assert f"like {NOTE}-pages-2" in add(new, file, "--pages", "3")
    assert "in the vault already" in add(new, file, "--pages", "1")
    assert not cached.load() and not is_published(new)


def test_the_original_of_a_confidential_publication_is_confidential(vault):
    distillate = "20_distillates/publications/guide"
    vault.edit(f"{distillate}.md", "type: distillate", "type: distillate\nconfidential: true")
    vault.write("00_sources/guide.pdf", content := survey())
    shown = add(vault, saved(vault, content))
    assert f"also the original of {distillate}." in shown
    assert fields_of(vault, NOTE)["metadata"]["confidential"] is True


def test_a_clone_without_originals_knows_a_confidential_file(new):
    add(new, file := saved(new, survey()), "--confidential")
    (new.root / ORIGINAL).unlink()
    add(new, file.rename(file.with_name("b.pdf")), "--pages", "2")
    assert fields_of(new, "10_markdown/documents/b-pages-2")["metadata"]["confidential"]


def test_a_name_that_says_confidential_is_not_ignored_for_a_published_copy(new):
    add(new, saved(new, content := survey()))
    shown = add(new, saved(new, content, "Survey CONFIDENTIAL.pdf"), expect=2)
    assert f"{NOTE}, which is not confidential" in shown


def test_a_new_version_does_not_publish_the_pages_that_the_old_one_left_out(new):
    file, old = saved(new, survey("The crews found leaks.", SECOND)), f"{NOTE}-pages-1"
    add(new, file, "--pages", "1")
    assert "Choose its text with --pages" in add(new, file, "--supersedes", old, expect=2)
    assert not is_published(new)
    add(new, file, "--supersedes", old, "--pages", "1", "--date", "2025")
    assert not is_published(new)


def test_so_too_if_the_scope_stands_under_metadata(new):
    add(new, file := saved(new, survey()))
    new.edit(f"{NOTE}.md", "metadata:\n", "metadata:\n  scope: pp. 1-2\n")
    shown = add(new, file, "--supersedes", NOTE, "--date", "2025", expect=2)
    assert "has the scope “pp. 1-2”" in shown


def test_at_a_lower_level_the_wider_scope_is_only_named(tmp_path):
    vault = empty_vault(tmp_path)
    add(vault, file := saved(vault, survey("The crews found leaks.", SECOND)), "--pages", "1")
    shown = add(vault, file, "--supersedes", f"{NOTE}-pages-1")
    assert "has the scope “Page 1 of 2”. The new one holds the whole file." in shown
